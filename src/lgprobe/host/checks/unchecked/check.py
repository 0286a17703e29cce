"""Turn each moved package of the stack that no check exercised into a finding."""

import shlex
from collections.abc import Sequence

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Moved, Pair
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import FAMILY, LINES, POSTGRES_SAVER, SERVER_PACKAGES
from lgprobe.host.running.postgres_access import has_server
from lgprobe.host.running.postgres_server import NO_SERVER

CHECK = "unchecked"
_ASSUMED = "It counts as part of the stack because its dependencies could not be read, so it may depend on langgraph."


def check(pair: Pair, others: Sequence[CheckResult], upgrade: Sequence[str], settings: Settings) -> CheckResult:
    """`upgrade` is the command that asks for this move, to which the findings suggest options."""
    called = {package for result in others for package in result.exercised}
    exercised = frozenset(item.package for item in pair.moved if item.installed and item.package in called)
    ran_tests = any(result.check == "tests" for result in others)
    unchecked = [item for item in pair.moved if item.in_stack and item.package not in exercised]
    absent = [item.package for item in pair.moved if not item.in_stack and not item.installed]
    return CheckResult(
        check=CHECK,
        findings=[_finding(item, _advice(item, upgrade, settings, ran_tests=ran_tests)) for item in unchecked],
        exercised=exercised,
        not_checked=[f"Packages that move and that the probes do not install: {some(absent, 8)}."] if absent else [],
    )


def _finding(moved: Moved, advice: str) -> Finding:
    if moved.before is None:
        move = f"{moved.package} {moved.after} is added"
    elif moved.after is None:
        move = f"{moved.package} {moved.before} is removed"
    else:
        move = f"{moved.package} moves from {moved.before} to {moved.after}"
    gap = "no check ran its code"
    if moved.predates_its_probes:
        gap = f"its probes cannot run on releases before {LINES[moved.package].first_release}"
    finding_id, title = f"{CHECK}::{moved.package}", f"{move}, and {gap}."
    before, after = Observation("returned", moved.before), Observation("returned", moved.after)
    return Finding(
        check=CHECK,
        id=finding_id,
        title=title,
        impact="unknown",
        changes=(Change(id=finding_id, title=title, before=before, after=after),),
        note=f"{title} {advice}",
    )


def _advice(moved: Moved, upgrade: Sequence[str], settings: Settings, *, ran_tests: bool) -> str:
    if moved.package in SERVER_PACKAGES:
        return (
            "It belongs to LangGraph's server and its tools, which lgprobe does not run. To check it, start "
            "`langgraph dev` on the new versions, and run, interrupt and resume a thread there."
        )
    command = _command(moved, upgrade, settings)
    if moved.package == POSTGRES_SAVER and not has_server(settings):
        return f"{NO_SERVER} Or use a server of yours: `{command}`."
    advice = f"To check it, run `{command}`."
    if ran_tests:
        advice = f"None of your tests was seen to call it. {advice}"
    return f"{_ASSUMED} {advice}" if moved.assumed else advice


def _command(moved: Moved, upgrade: Sequence[str], settings: Settings) -> str:
    again = shlex.join(upgrade)
    if moved.package == POSTGRES_SAVER and not (has_server(settings) and moved.before and moved.after):
        return f"{again} --postgres DSN"
    is_in_catalogue = moved.package in FAMILY and moved.installed and not moved.predates_its_probes
    if is_in_catalogue and (settings.keyword or settings.probes):
        return again
    if "checkpoint" in moved.package or "saver" in moved.package:
        return "lgprobe saver FILE.py:FACTORY --on OLD_LOCK --on NEW_LOCK"
    return f"{again} --tests PATH"
