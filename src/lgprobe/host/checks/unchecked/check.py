"""Make a finding of each moved package of the stack that no check exercised, or that is newer than the record."""

import shlex
from collections.abc import Iterator, Sequence

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pins
from lgprobe.host.environments.pair.pair import Moved, Pair
from lgprobe.host.model.environment import version
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import FAMILY, LINES, POSTGRES_SAVER, SERVER_PACKAGES
from lgprobe.host.running.postgres_access import has_server
from lgprobe.host.running.postgres_server import NO_SERVER

CHECK = "unchecked"
_OWN_CODE_CHECKS = ("tests", "graph")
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
        findings=[
            *(_not_exercised(item, _advice(item, upgrade, settings, ran_tests=ran_tests)) for item in unchecked),
            *_newer_than_the_record(
                [item for item in pair.moved if item.package in exercised], others, upgrade, settings
            ),
        ],
        exercised=exercised,
        not_checked=[f"Packages that move and that the probes do not install: {some(absent, 8)}."] if absent else [],
    )


def _not_exercised(moved: Moved, advice: str) -> Finding:
    if moved.before is None:
        move = f"{moved.package} {moved.after} is added"
    elif moved.after is None:
        move = f"{moved.package} {moved.before} is removed"
    else:
        move = f"{moved.package} moves from {moved.before} to {moved.after}"
    gap = "no check ran its code"
    if moved.predates_its_probes:
        gap = f"its probes cannot run on releases before {LINES[moved.package].first_release}"
    return _finding(moved, f"{move}, and {gap}.", advice)


def _newer_than_the_record(
    moved: Sequence[Moved], others: Sequence[CheckResult], upgrade: Sequence[str], settings: Settings
) -> Iterator[Finding]:
    """The probes miss most changes of a release that came out after they were written. The user's code is better."""
    if settings.keyword or settings.probes:
        return  # The user has chosen what to look at.
    by_own_code = {package for result in others if result.check in _OWN_CODE_CHECKS for package in result.exercised}
    for item in moved:
        if not item.in_stack or item.package in by_own_code or not (newest := pins.newest_recorded(item.package)):
            continue
        release = max(filter(None, (item.before, item.after)), key=version)
        if version(version(release).public) > version(newest):
            yield _finding(
                item,
                f"{item.package} {release} is newer than lgprobe's record, which ends at {newest}.",
                "The probes ran on it, but they miss many changes of a release that they were not written for. "
                f"Update lgprobe, or run `{shlex.join(upgrade)} --tests PATH`, or read its release notes.",
            )


def _finding(moved: Moved, title: str, advice: str) -> Finding:
    finding_id = f"{CHECK}::{moved.package}"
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
