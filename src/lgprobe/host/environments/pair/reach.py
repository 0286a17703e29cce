"""How far a blocked project can go as it is."""

import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from lgprobe.host.environments import index
from lgprobe.host.environments.index import Release
from lgprobe.host.environments.pair import blockers
from lgprobe.host.environments.pair.move import Move
from lgprobe.host.environments.pair.resolver import Resolver, bounded
from lgprobe.host.model.environment import by_suspicion, version


@dataclass(frozen=True, kw_only=True)
class Reach:
    alone: str | None  # The newest release for which no other package moves.
    unblocked: str | None  # The newest that meets no blocker, if the subject's own dependencies may move.
    moves: tuple[str, ...] = ()  # Those dependencies.


def reach(resolver: Resolver, subject: str, move: Move) -> Reach:
    project, current = resolver.project, move.before
    resolver = replace(resolver, prefer=current, left_out=move.unread)
    releases = index.releases(subject, resolver.settings)
    between = [
        release
        for release in releases
        if release.is_stable
        and version(current[subject]) < version(release.version) <= version(move.after[subject])
        and not blockers.violated(project.specifiers, {subject: release.version})
        and release.yanked is None
    ]
    # Each look at a release's Python is a call to uv, and a later release never allows an older Python.
    end = bisect.bisect(between, False, key=lambda release: bool(blockers.of_python(project, release, current)))
    steps = [release.version for release in between[:end]]
    ranges = [
        f"{item.name}{allowed}"
        for item in project.specifiers
        for allowed in item.ranges
        if item.name in current.keys() - {subject} and allowed and current[item.name] in allowed
    ]

    def newest(candidates: Sequence[str], pins: Mapping[str, str]) -> dict[str, str]:
        best: dict[str, str] = {}
        # uv may give up a newer subject to keep another package as it is, so ask until there is none.
        while candidates:
            found = resolver.maybe({subject: _one_of(candidates, releases), **pins}, limits=ranges, afresh=[subject])
            if not found:
                break
            best = found
            candidates = [number for number in candidates if version(number) > version(found[subject])]
        return best

    if not (unblocked := newest(steps, bounded("==", current, move.others))):
        return Reach(alone=None, unblocked=None)
    number = unblocked.pop(subject)
    if moves := by_suspicion(name for name, new in unblocked.items() if current.get(name, new) != new):
        rest = bounded("==", current, current.keys() & unblocked.keys())
        if (alone := newest(steps[: steps.index(number) + 1], rest).get(subject)) != number:
            return Reach(alone=alone, unblocked=number, moves=tuple(moves))
    return Reach(alone=number, unblocked=number)


def _one_of(candidates: Sequence[str], releases: Sequence[Release]) -> str:
    """A specifier that allows just these of the stable releases."""
    first, last = version(candidates[0]), version(candidates[-1])
    between = (item.version for item in releases if item.is_stable and first < version(item.version) < last)
    return f">={first},<={last}" + "".join(f",!={number}" for number in between if number not in candidates)
