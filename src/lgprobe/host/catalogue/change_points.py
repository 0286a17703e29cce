"""Revise many histories at once, and find the packages behind their new change points."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace

from packaging.version import Version

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.catalogue.revise import Sighting, revise
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index
from lgprobe.host.model.environment import version
from lgprobe.host.model.history import ABSENT, Entry, History
from lgprobe.host.running.blame import blame
from lgprobe.host.running.parallel import each
from lgprobe.host.running.runner import Column


def revise_all(
    probes: Sequence[Probe],
    histories: Mapping[str, History],
    sightings: Mapping[str, list[Sighting]],
    settings: Settings,
    progress: Progress,
) -> dict[str, History]:
    """Each probe's new history.

    Blame needs trial environments, which are best shared between probes. So revise with the blame that is known,
    find what was missing for all probes together, and revise again.
    """
    blamed: dict[tuple[str, str, str], Sequence[str]] = {}
    waiting: dict[tuple[str, str], list[tuple[Probe, Sighting, Sighting]]] = {}

    def blamed_so_far(probe: Probe, before: Sighting, after: Sighting) -> Sequence[str]:
        pair = before.environment.key, after.environment.key
        if (probe.id, *pair) not in blamed:
            blamed[probe.id, *pair] = ()
            waiting.setdefault(pair, []).append((probe, before, after))
        return blamed[probe.id, *pair]

    def find_packages(changes: list[tuple[Probe, Sighting, Sighting]]) -> None:
        _, old, new = changes[0]
        before = Column(
            environment=old.environment, observations={probe.id: seen.observation for probe, seen, _ in changes}
        )
        after = Column(
            environment=new.environment, observations={probe.id: seen.observation for probe, _, seen in changes}
        )
        for probe_id, names in blame(before, after, [probe.job for probe, _, _ in changes], settings).items():
            blamed[probe_id, old.environment.key, new.environment.key] = names

    while True:
        revised = {p.id: revise(histories[p.id], sightings[p.id], functools.partial(blamed_so_far, p)) for p in probes}
        if not waiting:
            return {
                key: tuple(_with_releases_not_run(entry, sightings[key], settings) for entry in revised[key])
                for key in revised
            }
        each(list(waiting.values()), find_packages, settings, "Finding the packages responsible", progress)
        waiting.clear()


def _with_releases_not_run(entry: Entry, sightings: Sequence[Sighting], settings: Settings) -> Entry:
    """The entry, listing the releases just before its change point that were never run."""
    not_run = []
    for package, first in entry.since:
        if first == ABSENT:
            continue
        ran = [seen.environment.versions[package] for seen in sightings if package in seen.environment.packages]
        if below := [number for number in ran if number < version(first)]:
            try:
                stable = [release.version for release in index.releases(package, settings) if release.is_stable]
            except CouldNotCheck:
                return entry
            numbers = {*map(version, stable), *_skipped_patches(version(first))}
            not_run += [f"{package} {number}" for number in sorted(numbers) if max(below) < number < version(first)]
    return replace(entry, not_run=tuple(not_run))


def _skipped_patches(release: Version) -> list[Version]:
    """The earlier patches of its series. An index may lack a release that exists."""
    return [Version(f"{release.major}.{release.minor}.{patch}") for patch in range(min(release.micro, 1000))]
