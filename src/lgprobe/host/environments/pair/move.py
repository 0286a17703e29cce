"""Move some packages of a lock, and only what must move with them.

Every question is about the whole lock, so the answer is one that the user's installer accepts. What the goal needs
moves to the newest version that fits, as an installer would move it. Any other package moves as little as it can.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.environments.pair import blockers, refusals
from lgprobe.host.environments.pair.blockers import Blocker
from lgprobe.host.environments.pair.resolver import Resolver, bounded, requirements
from lgprobe.host.environments.projects.dependents import MOST_PACKAGES_READ
from lgprobe.host.environments.projects.environment import resolvable
from lgprobe.host.environments.projects.indexes import private
from lgprobe.host.environments.projects.lock import Specifier
from lgprobe.host.environments.solver import Unsatisfiable, solve
from lgprobe.host.model.environment import by_suspicion, version
from lgprobe.host.model.stack import is_related_name


@dataclass(frozen=True, kw_only=True)
class Move:
    before: Mapping[str, str]  # The lock, and what it leaves out.
    after: Mapping[str, str]
    blockers: tuple[Blocker, ...]
    broken: tuple[Specifier, ...]  # The user's specifiers that have to be widened.
    others: frozenset[str]  # The packages that were read, and that the goal does not need.
    unread: frozenset[str]  # Packages that may have a cap which could not be read.

    @property
    def stuck(self) -> set[str]:
        """The packages with a cap that no release lifts. They stay as they are."""
        return {item.package for item in self.blockers if item.kind == "cap" and item.lifted_by is None}


@dataclass(frozen=True, kw_only=True)
class _Search:
    resolver: Resolver
    before: Mapping[str, str]
    goal: Mapping[str, str]  # The version of each package that was asked for.
    others: frozenset[str]
    with_extras: frozenset[str]  # What the goal needs and the project has with extras, which need more.
    floors: frozenset[str]  # Packages that may not go down.
    stuck: tuple[tuple[str, str], ...] = ()  # Each package of which no release fits, and uv's explanation.

    @property
    def limits(self) -> list[str]:
        return requirements(bounded(">=", self.before, self.floors))

    def wanted(self, others: Mapping[str, str]) -> dict[str, str]:
        return {**bounded("==", self.goal), **dict.fromkeys(sorted(self.with_extras), ""), **others}


def move(resolver: Resolver, core: Mapping[str, str], goal: Mapping[str, str], *, today: bool = False) -> Move:
    """`goal` has a specifier for each package, of which the newest release that fits is meant.

    `core` are packages that are known to resolve. With `today`, what the goal needs moves to its newest too.
    """
    project = resolver.project
    read, unread = _read_lock(resolver, core)
    before = {**read, **resolver.prefer}
    resolver = replace(resolver, prefer=before, left_out=unread - goal.keys())
    afresh = before if today else goal
    try:
        alone = resolver.ask(goal, afresh=afresh)
        with_extras = sorted(name for name in alone.keys() & read.keys() - goal.keys() if project.wanted.get(name))
        if with_extras:
            alone = resolver.ask({**bounded("==", alone, goal), **dict.fromkeys(with_extras, "")}, afresh=afresh)
    except Unsatisfiable as error:
        raise CouldNotCheck(f"{', '.join(requirements(goal))} cannot be installed from wheels: {error}") from None
    if today:
        resolver = replace(resolver, prefer={name: number for name, number in before.items() if name not in alone})
    others = (read.keys() - alone.keys()) | _losing_preference(resolver, alone)
    search = _Search(
        resolver=resolver,
        before=before,
        goal={name: alone[name] for name in goal},
        others=frozenset(others),
        with_extras=frozenset(with_extras),
        floors=frozenset(read.keys() - goal.keys() - _lowered(before, alone)),
    )
    packages = resolver.maybe(search.wanted(bounded("==", before, others)), limits=search.limits)
    if packages is None:
        search, newest = _lift_caps(search)
        packages = _move_least(search, newest) or newest
    packages, broken = _respect_specifiers(search, packages)
    return Move(
        before=before,
        after={**before, **packages},
        blockers=(
            *dict.fromkeys(blockers.of_specifier(item, packages[item.name], project.folder) for item in broken),
            *_caps_in_the_way(search, packages),
        ),
        broken=tuple(broken),
        others=frozenset(others),
        unread=resolver.left_out,
    )


def _read_lock(resolver: Resolver, core: Mapping[str, str]) -> tuple[dict[str, str], frozenset[str]]:
    """The versions of all that resolves as it is locked; and the rest, which is private or has no wheel."""
    project = resolver.project
    candidates = project.wanted.keys() - core.keys()

    def ask(kept: Sequence[str]) -> dict[str, str]:
        wanted = {name: project.specifier(name) for name in (project.subject, *kept)}
        return replace(resolver, left_out=frozenset(candidates - {*kept})).ask(wanted)

    names = sorted(candidates - private(project, resolver.settings)) if candidates else []
    # uv refuses one private package at a time, and asks about all each time. With too many, the likeliest must do.
    dependents = project.stack_dependents()
    likeliest = [name for name in names if name in dependents or is_related_name(name)]
    read = (resolvable(names, ask) if len(names) <= MOST_PACKAGES_READ else {}) or resolvable(likeliest, ask)
    read |= core
    origins = project.not_from_an_index
    return {name: number for name, number in read.items() if name not in origins}, frozenset(candidates - read.keys())


def _changed(before: Mapping[str, str], after: Mapping[str, str]) -> set[str]:
    return {name for name in before.keys() & after.keys() if version(before[name]) != version(after[name])}


def _lowered(before: Mapping[str, str], after: Mapping[str, str]) -> set[str]:
    return {name for name in before.keys() & after.keys() if version(after[name]) < version(before[name])}


def _losing_preference(resolver: Resolver, packages: Mapping[str, str]) -> set[str]:
    """uv drops a preferred version if the first index that has it has no fitting wheel. Those have to be pinned."""
    if not (moving := sorted(_changed(resolver.prefer, packages) - resolver.asked)):
        return set()
    # With no dependencies to satisfy, a package moves only if uv has dropped its preference.
    alone = solve(moving, resolver.interpreter, resolver.settings, prefer=resolver.prefer, options=["--no-deps"])
    return _changed(resolver.prefer, alone)


def _lift_caps(search: _Search) -> tuple[_Search, dict[str, str]]:
    """Let every package move up. While that is not enough, let one go down or give it up as stuck."""
    afresh: set[str] = set()
    while True:
        wanted = dict.fromkeys(by_suspicion(search.others), "")
        try:
            return search, search.resolver.ask(search.wanted(wanted), limits=search.limits, afresh=afresh)
        except Unsatisfiable as error:
            refusal = str(error)
        named = refusals.named(refusal, search.floors | search.others)
        if refusals.lacks_wheel(refusal) and not named <= afresh:
            afresh |= named  # Without the preference, uv looks for the locked version on the other indexes too.
            continue
        caps = [(package, needed) for package, needed, _ in refusals.caps(refusal) if package != needed]
        capping, capped = {package for package, _ in caps}, {needed for _, needed in caps}
        going_down = _lowered(search.before, search.goal) | (search.before.keys() - search.floors - search.goal.keys())
        # Without a floor uv would lift a cap with a release from before the dependency existed. So a package goes
        # down only if it is capped itself, or needs one that goes down. Then all around it may have to follow.
        if any(package in search.floors and needed in going_down for package, needed in caps):
            search = replace(search, floors=frozenset())
            continue
        if lowered := (named - capping) & search.floors:
            search = replace(search, floors=search.floors - lowered)
            continue
        if not (culprits := named & search.others):
            goal = ", ".join(requirements(bounded("==", search.goal)))
            raise CouldNotCheck(f"{goal} does not fit with the rest of the lock: {refusal}")
        stuck = min(culprits, key=lambda name: (name not in capping, name in capped, name))
        search = replace(
            search,
            resolver=replace(search.resolver, left_out=search.resolver.left_out | {stuck}),
            others=search.others - {stuck},
            stuck=(*search.stuck, (stuck, refusal)),
        )


def _move_least(
    search: _Search, packages: Mapping[str, str], also: Collection[str] = (), limits: Sequence[str] = ()
) -> dict[str, str] | None:
    """Take the packages that went up, of `others` and of `also`, back to the oldest versions that fit."""
    held = search.others | search.with_extras | {*also}
    raised = held & (_changed(search.before, packages) - _lowered(search.before, packages))
    wanted = {**bounded("==", packages, held - raised), **bounded(">=", search.before, raised)}
    return search.resolver.maybe(search.wanted(wanted), limits=[*search.limits, *limits], lowest=True)


def _respect_specifiers(search: _Search, packages: dict[str, str]) -> tuple[dict[str, str], list[Specifier]]:
    """Keep within each of the user's specifiers that can be kept, and pass the others by as little as possible."""
    specifiers = search.resolver.project.specifiers
    # One that the lock already breaks is out of date, unless it is about the goal itself.
    stale = blockers.violated(specifiers, search.before)
    relevant = [item for item in specifiers if item not in stale or item.name in search.goal]
    waiting = [item for item in relevant if item.name not in search.goal and item.name not in search.others]
    kept: list[str] = []
    passed: list[str] = []
    while broken := blockers.violated(waiting, packages):
        waiting.remove(specifier := broken[0])
        for limit in (f"{specifier.name}{allowed}" for allowed in reversed(specifier.ranges)):
            if narrowed := _move_least(search, packages, passed, [*kept, limit]):
                packages = narrowed
                kept.append(limit)
                break
        else:
            passed.append(specifier.name)
            packages = _move_least(search, packages, passed, kept) or packages
    return packages, blockers.violated(relevant, packages)


def _caps_in_the_way(search: _Search, packages: Mapping[str, str]) -> Iterator[Blocker]:
    """The packages whose locked version refuses the new ones. One that is only too old for another is no blocker."""
    before, stuck = search.before, dict(search.stuck)
    resolver = replace(search.resolver, left_out=search.resolver.left_out - stuck.keys())
    for name in by_suspicion({*stuck, *(search.others & _changed(before, packages))}):
        locked = bounded("==", before, [name])
        new_versions = requirements(bounded("==", packages, packages.keys() - {name}))
        try:
            # The first question finds the cap on the goal itself, which says more than one on what moves with it.
            resolver.ask({**locked, **bounded("==", search.goal)})
            resolver.ask(locked, limits=new_versions)
        except Unsatisfiable as error:
            yield blockers.of_cap(name, before[name], packages.get(name), str(error))
        else:
            if name in stuck:
                yield blockers.of_cap(name, before[name], None, stuck[name])
