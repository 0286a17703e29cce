"""The two environments of an upgrade, and what stands between them."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair import blockers
from lgprobe.host.environments.pair.blockers import Blocker
from lgprobe.host.environments.pair.command import Command, command
from lgprobe.host.environments.pair.goal import asked_for
from lgprobe.host.environments.pair.moved import Moved as Moved
from lgprobe.host.environments.pair.moved import Side, find_moved
from lgprobe.host.environments.pair.planning import plan_move, release_of
from lgprobe.host.environments.pair.reach import Reach
from lgprobe.host.environments.projects.environment import (
    environment_of,
    own_dependencies,
    unpinned_versions,
    with_stand_ins,
)
from lgprobe.host.environments.projects.project import NotPinned, Project
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.environments.projects.venv import read_venv
from lgprobe.host.environments.resolve import installed_with, resolve, with_indexes_of
from lgprobe.host.environments.targets import ProjectTarget, ReleaseTarget, Target, VenvTarget, requirement
from lgprobe.host.model.environment import DEFAULT_PYTHON, Environment, version
from lgprobe.host.model.stack import DEFAULT_LINE, LINES, is_stack_name, release_name

# Called with the old side, and packages that are sure to move.
OnBefore = Callable[[Environment, Collection[str]], object]


@dataclass(frozen=True, kw_only=True)
class Pair:
    before: Environment
    after: Environment
    moved: tuple[Moved, ...]
    old: Project | None = None
    new: Project | None = None
    blockers: tuple[Blocker, ...] = ()
    command: Command | None = None  # What makes the move. None if the user has made it, or nothing can.
    unread: tuple[str, ...] = ()  # Packages whose caps could not be read.
    reach: Callable[[], Reach] | None = None  # Left for later, as the probes need not wait for it.


def resolve_pair(
    origin: Target,
    goal: Target,
    settings: Settings,
    *,
    own_code: bool,
    on_before: OnBefore = lambda before, moving: None,
) -> Pair:
    """With `own_code`, a project's side holds all of its packages and has its folders on the path.

    `on_before` is given the old side, if that is known while the index is still being asked about the new.
    """
    settings = with_indexes_of([goal, origin], settings)
    new = _read(goal, origin, settings, DEFAULT_PYTHON)
    old = _read(origin, goal, settings, new.python if new else DEFAULT_PYTHON)
    if old and isinstance(goal, ReleaseTarget):
        return _project_to_release(with_stand_ins(old, settings), goal, settings, own_code, on_before)
    if isinstance(origin, ReleaseTarget) and isinstance(goal, ReleaseTarget) and origin.subject != goal.subject:
        return _within_release(origin, goal, settings)
    if new:
        _require_up_to_date(new, old)
    # A change of Python that nobody asked for would show as changes of the stack.
    if stated := old or new:
        settings = replace(settings, python=stated.python)
    # A stand-in for a package that moves could hide what the move does.
    relocked = _relocked(old, new) if old and new else []
    if old:
        old = with_stand_ins(old, settings, never=relocked)
        before = environment_of(old, _label(origin, old, new), settings, own_code=own_code)
    else:
        before = resolve(origin, settings)
    if sure_to_move := [name for name in relocked if name in before.packages]:
        on_before(before, sure_to_move)
    keep = _staying(before, old, new) if new else {}
    if new:
        new = with_stand_ins(new, settings, never=relocked)
        after = environment_of(new, _label(goal, new, old), settings, own_code=own_code, like=before, keep=keep)
    else:
        after = resolve(goal, settings)
    if old and new:
        sides = _as_locked(before, old, {}, settings), _as_locked(after, new, keep, settings)
    else:
        sides = _as_installed(before, origin, old, settings), _as_installed(after, goal, new, settings)
    moved = find_moved(*sides, settings, list(asked_for(goal)))
    # Between two releases the rest moves only because time has passed.
    versions = _to_install([item for item in moved if item.in_stack or item.asked])
    how = command(None, versions) if versions and isinstance(goal, ReleaseTarget) else None
    return Pair(before=before, after=after, moved=moved, old=old, new=new, command=how)


def _read(target: Target, other: Target, settings: Settings, usual_python: str) -> Project | None:
    if not isinstance(target, ProjectTarget):
        return read_venv(target.folder, settings) if isinstance(target, VenvTarget) else None
    read = functools.partial(read_project, target.path, settings, usual_python=usual_python, other_side=_path(other))
    try:
        return read()
    except NotPinned:
        # A project that does not pin langgraph can still move another package that has probes.
        if isinstance(other, ReleaseTarget) and other.subject in LINES.keys() - {DEFAULT_LINE.package}:
            return read(subject=other.subject)
        raise


def _path(target: Target) -> Path | None:
    if isinstance(target, VenvTarget):
        return target.folder.parent.resolve() / target.folder.name
    return target.path if isinstance(target, ProjectTarget) else None


def _label(target: Target, project: Project, other: Project | None) -> str:
    """The file that was read, unless the other side's has the same name."""
    return target.label if other and other.source.name == project.source.name else project.source.name


def _require_up_to_date(new: Project, old: Project | None) -> None:
    """Raise if the upgrade changed a specifier of the stack and not the lock, which would show nothing moving."""
    known = {(item.name, item.text) for item in blockers.violated(old.specifiers, old.locked)} if old else set()
    in_stack = new.stack_dependents()
    for item in blockers.violated(new.specifiers, new.locked):
        is_deliberate = item.name in new.overridden or item.file == new.source or (item.name, item.text) in known
        if (is_stack_name(item.name) or item.name in in_stack) and not is_deliberate:
            raise WrongInput(
                f"{new.shown} is out of date: it has {item.name} {new.locked[item.name]}, and {item.file.name} "
                f"asks for {item.text}. Update it, and run this again."
            )


def _relocked(old: Project, new: Project) -> list[str]:
    """The packages that the two projects lock at different versions."""
    in_both = old.locked.keys() & new.locked.keys()
    return [name for name in sorted(in_both) if version(old.locked[name]) != version(new.locked[name])]


def _staying(before: Environment, old: Project | None, new: Project) -> dict[str, str]:
    """What the new side keeps unless it must move: installed packages, and releases that stand in for other code."""
    installed = {name: old.locked[name] for name in old.from_venv & old.locked.keys()} if old else {}
    return installed | {name: before.packages[name] for name in new.origins.keys() & before.packages.keys()}


def _origin_labels(project: Project) -> dict[str, str]:
    return {name: origin.label for name, origin in project.origins.items()}


def _core(project: Project, keep: Mapping[str, str], settings: Settings) -> dict[str, str]:
    """The subject, what it needs, and the project's savers. A virtual environment lists them all itself."""
    return {} if project.existing else own_dependencies(project, settings, keep)[0]


def _as_locked(environment: Environment, project: Project, keep: Mapping[str, str], settings: Settings) -> Side:
    """Between two projects, what moves is what they say, whether or not the environments hold it."""
    core = _core(project, keep, settings)
    unpinned = unpinned_versions(project, core, keep, settings)
    versions = {**unpinned, **core, **project.locked, **_origin_labels(project)}
    return Side(environment=environment, project=project, versions=versions, settled=core.keys())


def _as_installed(environment: Environment, target: Target, project: Project | None, settings: Settings) -> Side:
    """Beside a bare release, what moves is what the environments hold."""
    packages = environment.packages
    labels = _origin_labels(project) if project else {}
    versions = {name: labels.get(name, number) for name, number in packages.items()}
    # They hold only the stack and what it needs, unless the user's packages were added.
    added = [*(requirement(line).name for line in settings.requirements), *asked_for(target)]
    has_others = environment.existing or environment.paths or not all(map(is_stack_name, added))
    return Side(
        environment=environment,
        project=replace(project, variants={}) if project else None,
        versions=versions,
        settled=() if has_others else packages.keys(),
    )


def _project_to_release(
    project: Project, goal: ReleaseTarget, settings: Settings, own_code: bool, on_before: OnBefore
) -> Pair:
    release = release_of(goal, settings)
    before = environment_of(project, project.source.name, settings, own_code=own_code)
    if before.packages.get(goal.subject, release.version) != release.version:
        on_before(before, [goal.subject])
    core = _core(project, {}, settings)
    planned = plan_move(project, core, goal, release, settings)
    found, future = planned.move, planned.project

    keep = _staying(before, None, future)
    label = goal.label if goal.release or goal.moves else release_name(goal.subject, release.version)
    after = environment_of(future, label, settings, own_code=own_code, like=before, keep=keep)
    old_versions = {**found.before, **_origin_labels(project)}
    # If the release that stands in for a package had to move, the package itself will have to.
    outgrown = {name: after.packages[name] for name in keep if after.packages.get(name, keep[name]) != keep[name]}
    new_versions = {**old_versions, **found.after, **outgrown}
    needed = {*core, *_core(future, keep, settings)}
    moved = find_moved(
        Side(environment=before, project=replace(project, variants={}), versions=old_versions, settled=needed),
        Side(environment=after, project=future, versions=new_versions, settled=needed),
        settings,
        list(asked_for(goal)),
    )
    added = [item.package for item in moved if item.asked and item.before is None]
    versions = _to_install(moved) | {item.name: found.after[item.name] for item in found.broken}
    return Pair(
        before=before,
        after=after,
        moved=moved,
        old=project,
        blockers=planned.blockers,
        command=command(project, versions, found.broken, added) if versions and not found.stuck else None,
        unread=tuple(sorted(found.unread)),
        reach=planned.reach,
    )


def _within_release(origin: ReleaseTarget, goal: ReleaseTarget, settings: Settings) -> Pair:
    """Move other packages in a release's environment, as if a project had locked that."""
    before = resolve(origin, settings)
    project = Project(
        folder=Path.cwd(),
        source=Path(origin.label),
        subject=before.subject,
        python=before.python,
        python_from="",
        locked=before.packages,
        wanted=dict.fromkeys(before.packages, ""),
        needs=None,
    )
    planned = plan_move(project, before.packages, goal, release_of(goal, settings), settings)
    after = Environment(
        label=goal.label, python=planned.project.python, packages=planned.move.after, subject=before.subject
    )
    after = installed_with(replace(after, fill_in=before.fill_in), settings)
    sides = _as_installed(before, origin, None, settings), _as_installed(after, goal, None, settings)
    moved = find_moved(*sides, settings, list(asked_for(goal)))
    # Nobody has locked these versions, so a cap that another release lifts is in nobody's way.
    stuck = tuple(item for item in planned.blockers if item.package in planned.move.stuck)
    how = command(None, _to_install(moved)) if moved and not stuck else None
    return Pair(before=before, after=after, moved=moved, blockers=stuck, command=how)


def _to_install(moved: Sequence[Moved]) -> dict[str, str]:
    """The new versions that an installer has to be told. It finds a helper that is merely added by itself."""
    told = (item for item in moved if item.package != "python" and (item.before or item.in_stack or item.asked))
    return {item.package: item.after for item in told if item.after}
