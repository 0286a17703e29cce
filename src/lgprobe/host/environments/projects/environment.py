"""The environment that stands for a project: what it has locked, as far as the probes need it."""

import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest, write_text
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index, pins, pythons, wheels
from lgprobe.host.environments.projects.indexes import foreign, private
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.environments.resolve import installed_with
from lgprobe.host.environments.solver import Unsatisfiable, solve
from lgprobe.host.environments.targets import ProjectTarget
from lgprobe.host.model.environment import Environment, by_suspicion, version
from lgprobe.host.model.phrases import some
from lgprobe.host.model.stack import DEFAULT_LINE, LINES, POSTGRES_SAVER, SQLITE_SAVER, is_stack_name

_WITH_SAVER = (SQLITE_SAVER, "aiosqlite", "sqlite-vec", "orjson")
_MOST_REFUSALS = 25
_NO_SUCH_VERSION = re.compile(r"there is no version of ([\w.-]+)(?:\[[^\]]*\])?(?:\{[^}]*\})?==")


class _NotOnTheIndex(CouldNotCheck):
    def __init__(self, project: Project, package: str) -> None:
        release = f"{package} {project.locked[package]}"
        super().__init__(
            f"{project.source.name} locks {release}, which the package index lacks. "
            "Use an index that has it, or name a virtual environment that has it."
        )
        self.package = package


def resolve_project(target: ProjectTarget, settings: Settings, *, own_code: bool = False) -> Environment:
    """With `own_code`, it holds all of the project's third-party packages, and has the project on its path."""
    as_read = read_project(target.path, settings)
    project = with_stand_ins(as_read, settings)
    environment = environment_of(project, target.label, settings, own_code=own_code)
    # Only `upgrade` shows a project's own notes.
    stand_ins = [f"not quite as locked: {note}" for note in project.notes if note not in as_read.notes]
    return replace(environment, notes=(*environment.notes, *stand_ins))


def with_stand_ins(project: Project, settings: Settings, *, never: Collection[str] = ()) -> Project:
    """The project, with the nearest release in place of each dependency of the stack that the index lacks.

    A mirror may lack a release that exists. Nothing stands in for a package of the stack, or for one in `never`.
    """
    while not project.existing:
        try:
            own_dependencies(project, settings, {})
            break
        except _NotOnTheIndex as error:
            name, locked = error.package, project.locked[error.package]
            is_replaceable = not is_stack_name(name) and name not in (*LINES, *never)
            if not is_replaceable or (nearest := index.nearest(name, locked, settings)) == locked:
                raise
            note = f"{name} {nearest} stands in for {locked}, which the package index lacks"
            project = replace(project, locked={**project.locked, name: nearest}, notes=(*project.notes, note))
    return project


def environment_of(
    project: Project,
    label: str,
    settings: Settings,
    *,
    own_code: bool = False,
    like: Environment | None = None,
    keep: Mapping[str, str] | None = None,
) -> Environment:
    """What we add for the probes is as in `like`, and what the project leaves open is as in `keep`, where they fit."""
    paths = project.paths if own_code else ()
    if project.existing:
        return installed_with(replace(project.existing, label=label, paths=paths), settings)
    interpreter, usual = pythons.find(project.python), like.packages if like else {}
    packages, notes = own_dependencies(project, settings, keep or {})
    if own_code:
        packages = _everything(project, packages, interpreter, settings)
        if missing := sorted({*project.wanted, *project.elsewhere} - packages.keys()):
            notes.append(f"without {some(missing)}: only wheels from pip's or uv's configured indexes are installed")
    if like and not own_code and _adds_only_a_saver(like, packages, project):
        packages = dict(usual)
    if SQLITE_SAVER not in packages and DEFAULT_LINE.package in packages:
        packages = _with_saver(project, packages, usual, interpreter, settings)
    if POSTGRES_SAVER in packages and "psycopg-binary" not in packages:
        packages = _with_libpq(packages, interpreter, settings)
    if settings.requirements:
        added = [project.subject_pin, *settings.requirements]
        packages |= solve(added, interpreter, settings, prefer={**usual, **project.locked, **packages})
    environment = Environment(
        label=label,
        python=project.python,
        packages=packages,
        interpreter=interpreter,
        paths=paths,
        notes=tuple(notes),
        subject=project.subject,
    )
    return installed_with(environment, settings)


def savers(project: Project) -> list[str]:
    """The project's savers that we can run."""
    names = (SQLITE_SAVER, POSTGRES_SAVER, "psycopg-binary") if POSTGRES_SAVER in project.wanted else (SQLITE_SAVER,)
    return [name for name in names if name in project.wanted]


def own_dependencies(project: Project, settings: Settings, keep: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """The packages that have probes, with what they need, at the locked versions; and notes on them."""
    interpreter, name = pythons.find(project.python), project.source.name
    roots = [project.subject_pin, *savers(project), *(name for name in LINES if name in project.wanted)]
    # What was resolved to locked versions alone holds for ever, and for any lock that has those versions.
    remembered = cache_folder(settings.cache, "solved") / digest(*roots, project.python, sys.platform)
    if (stored := memo.load(remembered)) and stored.items() <= project.locked.items():
        return stored, []
    claimed = {package: origin.version for package, origin in project.origins.items() if origin.version}
    prefer, notes = {**claimed, **keep}, []
    try:
        packages = solve(roots, interpreter, settings, prefer=prefer, options=held(project, settings))
        if packages.items() <= project.locked.items():
            memo.store(remembered, packages)
    except Unsatisfiable as error:
        try:
            forced = as_file("--overrides", pinned(project.locked), settings)
            packages = solve(roots, interpreter, settings, prefer=prefer, options=forced)
        except Unsatisfiable as forced_error:
            if (lacking := _NO_SUCH_VERSION.search(str(forced_error))) and lacking[1] in project.locked:
                raise _NotOnTheIndex(project, lacking[1]) from None
            raise CouldNotCheck(_not_installable(project, str(error))) from None
        if not project.overridden:
            notes.append(f"as locked, though the versions in {name} conflict: {error}")
    unlocked = by_suspicion(packages.keys() - project.locked.keys())
    for package in unlocked:
        if origin := project.origins.get(package):
            notes.append(f"with the release {package} {packages[package]} in place of {origin.label}, which is not run")
    if missing := [package for package in unlocked if package not in project.origins and package not in keep]:
        notes.append(f"with today's {some(missing)}, which {name} does not pin to a release")
    return packages, notes


def _not_installable(project: Project, refusal: str) -> str:
    opening = f"What {project.source.name} locks cannot be installed on Python {project.python}"
    if not (release := wheels.without_wheel(refusal)):
        return f"{opening}: {refusal}"
    package, advice = release.partition(" ")[0], wheels.other_python(refusal, project.python)
    return (
        f"{opening}: {release} has no wheel for it, and only wheels are installed. "
        f"Lock a release of {package} that has one, or {advice}."
    )


def unpinned_versions(
    project: Project, core: Mapping[str, str], keep: Mapping[str, str], settings: Settings
) -> dict[str, str]:
    """What installing the project would give for the packages that it does not pin, beyond those in `core`.

    A package that cannot be resolved has its specifier in place of a version.
    """
    others = project.wanted.keys() - core.keys()
    unpinned = others - project.locked.keys()
    # A file that leaves out the subject's dependencies leaves out those of its other packages too.
    lists_everything = core.keys() <= {*project.locked, *project.origins}
    if not (names := unpinned if lists_everything else others):
        return {}
    unasked = {*project.not_from_an_index, *private(project, settings)}
    options = [*held(project, settings), *as_file("--excludes", unasked, settings)]

    def ask(kept: Sequence[str]) -> dict[str, str]:
        lines = [project.subject_pin, *map(project.requirement, kept)]
        return solve(lines, pythons.find(project.python), settings, prefer={**keep, **core}, options=options)

    found = resolvable(sorted(names - unasked), ask)
    specifiers = {name: project.allowed(name) or "unpinned" for name in unpinned}
    return specifiers | {name: number for name, number in found.items() if name in unpinned or is_stack_name(name)}


def pinned(packages: Mapping[str, str]) -> list[str]:
    return [f"{name}=={number}" for name, number in sorted(packages.items())]


def as_file(option: str, lines: Iterable[str], settings: Settings) -> list[str]:
    """An option of uv that takes a file. It gets only lines that we have parsed and written again."""
    if not (text := "".join(f"{line}\n" for line in sorted(lines))):
        return []
    write_text(path := cache_folder(settings.cache, "solved") / f"{digest(text)}.txt", text)
    return [f"{option}={path.as_uri()}"]  # uv splits a path at its spaces.


def held(project: Project, settings: Settings) -> list[str]:
    """Options that keep each package as locked or, if it is not, within the user's specifiers."""
    loose = [item for item in project.specifiers if item.name not in project.locked and item.name != "python"]
    ranges = [f"{item.name}{item.ranges[0]}" for item in loose if len(item.ranges) == 1 and item.ranges[0]]
    return as_file("--constraints", [*pinned(project.locked), *ranges], settings)


def resolvable(names: Sequence[str], ask: Callable[[Sequence[str]], dict[str, str]]) -> dict[str, str]:
    """The answer for as many of the packages as uv takes. It refuses one that is private, or has no wheel."""
    for _ in range(_MOST_REFUSALS):
        try:
            return ask(names) if names else {}
        except Unsatisfiable as error:
            # Where the explanation gives versions, its other words are not names.
            refused = {*re.findall(r"([\w-]+)(?:\[[^\]]*\])?==", str(error))} & {*names}
            if not (refused := refused or {*re.findall(r"[\w-]+", str(error))} & {*names}):
                break
            names = [name for name in names if name not in refused]
    return {}


def _everything(project: Project, core: dict[str, str], interpreter: str, settings: Settings) -> dict[str, str]:
    names = sorted(project.wanted.keys() - core.keys() - foreign(project, settings))

    def ask(kept: Sequence[str]) -> dict[str, str]:
        left_out = [*project.not_from_an_index, *(project.wanted.keys() - core.keys() - {*kept})]
        options = ["--no-deps"] if project.complete else held(project, settings)
        lines = [project.subject_pin, *map(project.requirement, kept)]
        return solve(
            lines, interpreter, settings, prefer=core, options=options + as_file("--excludes", left_out, settings)
        )

    return {**resolvable(names, ask), **core}


def _adds_only_a_saver(other: Environment, packages: Mapping[str, str], project: Project) -> bool:
    """Whether the other side is these same packages, with a SQLite saver that the project's lock allows."""
    added = {name: number for name, number in other.packages.items() if name not in packages}
    if other.existing or other.python != project.python or not packages.items() <= other.packages.items():
        return False
    is_allowed = all(project.locked.get(name, number) == number for name, number in added.items())
    return is_allowed and SQLITE_SAVER in added and added.keys().isdisjoint(LINES)


def _with_saver(
    project: Project, packages: dict[str, str], usual: Mapping[str, str], interpreter: str, settings: Settings
) -> dict[str, str]:
    """Add a SQLite saver for the probes, if one fits. It moves nothing of the project's."""
    recorded = pins.committed(version(packages[DEFAULT_LINE.package]).base_version, settings)
    known = {**(recorded.packages if recorded else {}), **usual}
    preferred = {name: known[name] for name in _WITH_SAVER if name in known}
    options = as_file("--constraints", pinned({**project.locked, **packages}), settings)
    try:
        # Before 3.2.0 its store imports orjson without declaring it, and newer langsmith no longer brings that in.
        return {**solve([SQLITE_SAVER, "orjson"], interpreter, settings, prefer=preferred, options=options), **packages}
    except Unsatisfiable:
        return packages  # Its probes are counted as not run.


def _with_libpq(packages: dict[str, str], interpreter: str, settings: Settings) -> dict[str, str]:
    """Add the wheel that brings libpq. The project may get that library from an image which this machine is not."""
    try:
        return {**solve([f"psycopg-binary=={packages['psycopg']}"], interpreter, settings), **packages}
    except Unsatisfiable:
        return packages  # psycopg then looks for the system's.
