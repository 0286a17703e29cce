"""`lgprobe explain`: one probe and its recorded history, running nothing."""

import difflib
from dataclasses import replace

from lgprobe.host.catalogue import expectations
from lgprobe.host.catalogue.discovery import Probe, discover
from lgprobe.host.catalogue.plan import Plan
from lgprobe.host.catalogue.recorded import recorded_run, recorded_subjects
from lgprobe.host.catalogue.script.assemble import script
from lgprobe.host.catalogue.script.inline import Sources
from lgprobe.host.checks.probes import explanation
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.history import History
from lgprobe.host.model.phrases import some
from lgprobe.host.model.stack import DEFAULT_LINE
from lgprobe.host.model.verdict import Answer


def explain(wanted: str, settings: Settings) -> Answer:
    """The record of the one probe that `wanted` names: its id, its name, or a part of its id."""
    probe, history = _with_history(wanted, settings)
    chosen = Plan(probes=(probe,), histories={probe.id: history})
    subject = probe.subject or next(iter(recorded_subjects(settings, chosen)), DEFAULT_LINE.package)
    recorded = recorded_run(settings, chosen, subject=subject, with_variants=True)
    return Answer.informing(explanation.document(probe, recorded, settings))


def explain_as_script(wanted: str, settings: Settings) -> str:
    """A script that runs the probe with only the library installed."""
    probe, history = _with_history(wanted, settings)
    return script(probe, history, Sources(settings.probes_folder))


def _with_history(wanted: str, settings: Settings) -> tuple[Probe, History]:
    probes = discover(settings)
    probe = _find(wanted, probes)
    return probe, expectations.load(probes, [probe], replace(settings, keyword=probe.id))[probe.id]


def _find(wanted: str, probes: tuple[Probe, ...]) -> Probe:
    text = wanted.removeprefix("probes/").replace(".py::", "::").replace("::probe_", "::").removeprefix("probe_")
    exact = [probe for probe in probes if text in (probe.id, probe.name)]
    found = exact or [probe for probe in probes if text.lower().replace("-", "_") in probe.id.lower()]
    if len(found) == 1:
        return found[0]
    if found:
        listed = some([probe.id for probe in found], 12)
        raise WrongInput(f"{wanted!r} fits {len(found)} probes. Name one: {listed}.")
    by_name = {probe.name: probe.id for probe in probes}
    near = [by_name[name] for name in difflib.get_close_matches(text.rpartition("::")[2], by_name, 3, 0.5)]
    raise WrongInput(
        f"There is no probe {wanted!r}. " + (f"Nearest: {', '.join(near)}." if near else "Reports list their ids.")
    )
