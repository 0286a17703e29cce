"""How far a blocked project can go as it is."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from lgprobe.host.environments.environment import by_suspicion, version
from lgprobe.host.environments.index import Release
from lgprobe.host.projects.environment import pinned
from lgprobe.host.upgrade import blockers
from lgprobe.host.upgrade.move import Move
from lgprobe.host.upgrade.questions import Resolver


@dataclass(frozen=True)
class Reach:
    alone: str | None  # The newest release for which no other package moves.
    unblocked: str | None  # The newest that meets no blocker, if langgraph's own dependencies may move.
    moves: tuple[str, ...] = ()  # Those dependencies.


def reach(resolver: Resolver, current: Mapping[str, str], move: Move, releases: Sequence[Release]) -> Reach:
    project, now = resolver.project, version(current["langgraph"])
    installed = next((release for release in releases if version(release.version) == now), None)
    steps = [
        release.version
        for release in releases
        if release.is_stable
        and release.yanked is None
        and now < version(release.version) <= version(move.packages["langgraph"])
        and not blockers.violated(project.specifiers, {"langgraph": release.version})
        and not blockers.of_python(project, release, installed)
    ]
    held = resolver.lines(move.held)
    ranges = [
        f"{item.name}{allowed}"
        for item in project.specifiers
        for allowed in item.ranges
        if item.name in move.scope - {"langgraph"} and allowed and current.get(item.name, "0") in allowed
    ]

    def newest(candidates: list[str], constraints: Iterable[str]) -> str | None:
        best = None
        # uv may give up a newer langgraph to keep another package as it is, so ask until there is none.
        while candidates and (
            found := resolver.maybe(
                _one_of(candidates, releases), held, within=move.scope, constraints=constraints, afresh=["langgraph"]
            )
        ):
            best, answers[found["langgraph"]] = found["langgraph"], answers.get(found["langgraph"], found)
            candidates = [number for number in candidates if version(number) > version(best)]
        return best

    answers: dict[str, Mapping[str, str]] = {}
    if not (unblocked := newest(steps, ranges)):
        return Reach(None, None)
    moves = [name for name, new in answers[unblocked].items() if name != "langgraph" and current.get(name, new) != new]
    if not moves:
        return Reach(unblocked, unblocked)
    rest = pinned({name: current[name] for name in move.scope & current.keys() - {"langgraph"}})
    alone = newest(steps[: steps.index(unblocked) + 1], rest)
    return Reach(alone, unblocked, () if alone == unblocked else tuple(by_suspicion(moves)))


def _one_of(candidates: Sequence[str], releases: Sequence[Release]) -> str:
    first, last = version(candidates[0]), version(candidates[-1])
    between = (item.version for item in releases if item.is_stable and first < version(item.version) < last)
    return f"langgraph>={first},<={last}" + "".join(f",!={number}" for number in between if number not in candidates)
