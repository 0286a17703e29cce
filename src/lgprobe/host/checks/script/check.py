"""From the runs of a script on each release, find where its output changes and which package brings that."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lgprobe.host.checks.script.sweep import Release, Sweep, printed
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.model import noise
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.history import since_of
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.result import CheckResult
from lgprobe.host.running.blame import blame
from lgprobe.host.running.parallel import each
from lgprobe.host.running.runner import Column

CHECK = "script"
EVERY_RELEASE = "Every release"


@dataclass(frozen=True, kw_only=True)
class ScriptHistory:
    script: Path
    failures: Mapping[str, str]  # By the label of a release, or `EVERY_RELEASE`.
    labels: Sequence[str] = ()  # Of the releases that were compared, oldest first.
    first_output: str | None = None
    findings: Sequence[Finding] = ()  # One for each two neighbours whose output differs.


def find_steps(script: Path, sweep: Sweep, environments: Sequence[Environment]) -> ScriptHistory:
    releases = sweep.releases
    if problem := _why_nothing_ran([run for release in releases for run in release.runs]):
        return ScriptHistory(script=script, failures={**sweep.failures, EVERY_RELEASE: problem})
    failures = dict(sweep.failures)
    for release in releases:
        if _is_too_noisy(release.outputs):
            failures[release.environment.label] = "its output varies too much from run to run to be compared."
    pairs = [
        (before, after)
        for before, after in itertools.pairwise(releases)
        if before.is_repeated and after.is_repeated and noise.compare(before.outputs, after.outputs).differences
    ]
    if not pairs and not any(_ended_well(run) for release in releases for run in release.runs):
        failures[EVERY_RELEASE] = "the script stops with an error, so the rest of it was not compared."
    labels = [environment.label for environment in environments]
    findings = each(
        pairs,
        lambda pair: _finding(*pair, labels, sweep),
        sweep.settings,
        "Finding the packages responsible",
        sweep.progress,
    )
    return ScriptHistory(
        script=script,
        failures=failures,
        labels=[release.environment.label for release in releases],
        first_output=noise.masked(releases[0].outputs),
        findings=[finding for finding in findings if isinstance(finding, Finding)],
    )


def result_of(found: ScriptHistory) -> CheckResult:
    failures = [f"{label}: {reason}" for label, reason in found.failures.items()]
    return CheckResult(check=CHECK, findings=found.findings, failures=failures)


def _finding(before: Release, after: Release, labels: Sequence[str], sweep: Sweep) -> Finding:
    old, new = before.environment, after.environment
    try:
        packages = _packages_responsible(before, after, sweep)
    except CouldNotCheck:
        packages = []  # The change is still reported.
    skipped = labels[labels.index(old.label) + 1 : labels.index(new.label)]
    moves = [f"{name} {old.versions.get(name, 'absent')} -> {new.versions.get(name, 'absent')}" for name in packages]
    remarks = [" with ".join(moves) or "no single package found", *(f"{new.label} is {note}" for note in new.notes)]
    if skipped:
        remarks.append(f"no result on {', '.join(skipped)}")
    title = f"{old.label} -> {new.label}: {'; '.join(remarks)}"
    compared = noise.compare(before.outputs, after.outputs)
    outputs = Observation("returned", compared.before), Observation("returned", compared.after)
    return Finding(
        check=CHECK,
        id=new.label,
        title=title,
        impact="note",  # The user asked for this list, so there is nothing to review.
        evidence="seen",
        changes=(Change(id=sweep.job.id, title=title, before=outputs[0], after=outputs[1]),),
        since=since_of(packages, new),
        not_run=tuple(skipped),
        details={"before_release": old.label, "after_release": new.label},
    )


def _packages_responsible(before: Release, after: Release, sweep: Sweep) -> list[str]:
    job = sweep.job

    def is_like(trial: Observation, wanted: Observation) -> bool:
        side, other = (before, after) if wanted is before.runs[0] else (after, before)
        return noise.fits(side.outputs, printed(trial)) and not noise.fits(other.outputs, printed(trial))

    old, new = (
        Column(environment=release.environment, observations={job.id: release.runs[0]}) for release in (before, after)
    )
    return blame(old, new, [job], sweep.settings, matches=is_like)[job.id]


def _is_too_noisy(outputs: Sequence[str]) -> bool:
    """Whether the shape of the output varies, or nothing in it is steady."""
    compared = noise.compare(outputs, outputs)
    steady = compared.before.replace(noise.VARIES, "")
    return bool(compared.too_noisy or (compared.varying and not re.search(r"\w", steady)))


def _ended_well(seen: Observation) -> bool:
    return seen.kind == "returned" and "exception" not in seen.value and "exit_status" not in seen.value


def _why_nothing_ran(runs: Sequence[Observation]) -> str | None:
    """The reason, if no release got as far as anything worth comparing."""
    endings = [run.value for run in runs if run.kind == "returned"]
    if not endings:
        return runs[-1].detail if runs else "the script gave no result."
    errors = [ending.get("exception", "") for ending in endings]
    if all(error.startswith(("ImportError", "ModuleNotFoundError", "NameError")) for error in errors):
        return f"the script cannot start: {errors[-1]}. Add a missing package with --with."
    if all(error.startswith("FileNotFoundError") for error in errors):
        return f"the script lacks a file: {errors[-1]}."
    if all("NetworkRefused" in error or "Connect" in error.partition(":")[0] for error in errors):
        return f"the script needs the network: {errors[-1]}. Use a fake model, or --allow-network."
    if len(endings) == len(runs) and not any(any(ending.values()) for ending in endings):
        return "the script prints nothing. Print what you want compared."
    return None
