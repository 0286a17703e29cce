"""Report what stands in the way of the new side, whether it was yanked, and how each side was put together."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from pathlib import Path

from lgprobe.host.checks.install import forced
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index
from lgprobe.host.environments.pair.moved import is_release
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.pair.reach import Reach
from lgprobe.host.environments.projects.indexes import private
from lgprobe.host.environments.releases import yank_notes
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import POSTGRES_SAVER, SQLITE_SAVER

CHECK = "install"


def check(pair: Pair, settings: Settings) -> CheckResult:
    if pair.after.project:
        settings = replace(settings, project=Path(pair.after.project))
    not_checked, failures = list(_not_checked(pair)), []
    releases = _new_releases(pair, settings)
    try:
        yanked = index.yanks_among(releases, settings) if releases else {}
    except CouldNotCheck as error:
        yanked, unanswered = _yanks_among_installed(releases, pair, settings)
        which = some([f"{name} {releases[name]}" for name in unanswered])
        # The index must know a release that we installed from it, unless it may not be asked.
        if (
            not (settings.offline or pair.after.existing)
            and unanswered
            and set(unanswered) <= pair.after.packages.keys()
        ):
            failures.append(f"The index did not say whether {which} was yanked. {error}")
        else:
            not_checked.append(f"Whether {which} was yanked. {error}")
    reasons = {name: yanked[name] for name in releases if name in yanked}
    reach = pair.reach() if pair.reach else None
    return CheckResult(
        check=CHECK,
        findings=forced.findings(pair, settings),
        blockers=[*(blocker.text for blocker in pair.blockers), *(_how_far(reach) if reach else ())],
        warnings=[
            f"{name} {releases[name]} was yanked: {reason.rstrip('.') or 'no reason was given'}."
            for name, reason in reasons.items()
        ],
        failures=failures,
        not_checked=not_checked,
        notes=list(_notes(pair, reasons.values(), settings)),
        data={
            "yanked": next(iter(reasons.values()), None),
            "blockers": [asdict(blocker) for blocker in pair.blockers],
            "reachable": asdict(reach) if reach else None,
            "command": pair.command.text if pair.command else None,
        },
    )


def _yanks_among_installed(
    releases: Mapping[str, str], pair: Pair, settings: Settings
) -> tuple[dict[str, str], list[str]]:
    """The yanks, and the packages left out. One release that the index lacks must not hide the yank of another."""
    installed = {name: number for name, number in releases.items() if pair.after.packages.get(name) == number}
    if installed and len(installed) < len(releases):
        with contextlib.suppress(CouldNotCheck):
            return index.yanks_among(installed, settings), [name for name in releases if name not in installed]
    return {}, list(releases)


def _new_releases(pair: Pair, settings: Settings) -> dict[str, str]:
    """The releases on the index that the stack, and whatever else was asked for, moves to."""
    project = pair.new or pair.old
    unlisted = private(project, settings) if project and pair.moved else set()
    return {
        item.package: item.after
        for item in pair.moved
        if item.after and is_release(item.after) and item.package not in unlisted
        if item.asked or (item.in_stack and not item.assumed)
    }


def _how_far(reach: Reach) -> Iterator[str]:
    if reach.alone:
        yield f"The newest release reachable without touching anything else is {reach.alone}."
    else:
        yield "No newer release is reachable without touching anything else."
    if reach.moves:
        yield f"{reach.unblocked} is the newest that meets no blocker, and it also moves {some(reach.moves)}."


def _not_checked(pair: Pair) -> Iterator[str]:
    locked = {name for project in (pair.old, pair.new) if project for name in project.wanted}
    savers = {name for name in locked if name.startswith("langgraph-checkpoint-")} - {SQLITE_SAVER, POSTGRES_SAVER}
    if savers:
        yield f"Your saver from {some(sorted(savers))}: `lgprobe saver` checks one."
    # A package can cap only what it depends on, which most locks record.
    needs = (pair.old.needs if pair.old else None) or {}
    moved = {item.package for item in pair.moved}
    if unread := [name for name in pair.unread if name not in needs or needs[name] & moved]:
        yield f"Whether the new versions suit {some(unread)}, of which the index has no wheel that fits the lock."
    if (project := pair.old) and not pair.new:
        if project.elsewhere:
            yield f"Whether the new versions suit {some(list(project.elsewhere))}, which did not come from an index."
        if not project.complete and "langgraph-checkpoint" not in project.locked:
            yield f"Whether the new versions suit packages that you install and {project.source.name} does not list."


def _notes(pair: Pair, yanks: Iterable[str], settings: Settings) -> Iterator[str]:
    for project in (pair.old, pair.new):
        yield from (f"{note}." for note in (project.notes if project else ()))
    warnings = {note for reason in yanks for note in yank_notes(reason)}
    for environment in (pair.before, pair.after):
        notes = (note for note in environment.notes if note not in warnings)
        yield from (f"{environment.label} is {note.rstrip('.')}." for note in notes)
    if next((item.goes_down for item in pair.moved if item.in_stack), False):
        yield "This is a move to an older release."
    if settings.offline:
        yield "With --offline the package index was not asked, so there may be newer releases."
