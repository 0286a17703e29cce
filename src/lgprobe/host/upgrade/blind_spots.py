"""`upgrade --blind-spots`: how much of what changed the probes execute."""

from dataclasses import asdict

from lgprobe.host import catalogue
from lgprobe.host.blind_spots.measure import measure
from lgprobe.host.environments.environment import Environment
from lgprobe.host.render import blind_spots as view
from lgprobe.host.settings import Settings
from lgprobe.host.upgrade.extras import Extra, Findings


def blind_spots(settings: Settings) -> Extra:
    def run(before: Environment, after: Environment) -> Findings:
        spots = measure(before, after, catalogue.select(catalogue.discover(settings), settings), settings)
        return Findings(
            summary=list(view.summary(spots)),
            section=lambda: view.section(spots),
            fields={"blind_spots": asdict(spots)},
        )

    return Extra("Blind spots", run)
