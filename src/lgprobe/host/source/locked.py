"""Which of a project's libraries build on LangGraph, and where their modules are."""

import contextlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.projects import specifiers
from lgprobe.host.environments.projects.dependents import MOST_PACKAGES_READ, ask_index
from lgprobe.host.environments.projects.environment import resolvable
from lgprobe.host.environments.projects.indexes import private
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.environments.solver import solve
from lgprobe.host.model.environment import version
from lgprobe.host.model.stack import is_related_name
from lgprobe.host.source.files import read_source
from lgprobe.host.source.libraries import files_of, library_folders
from lgprobe.host.source.reach import module_name
from lgprobe.host.source.vocabulary import FOUNDATION

# These run the project's graphs, which counts as a caller. A project imports little from them, and they are large.
_SERVER = ("langgraph-api", "langgraph-cli", "langgraph-runtime-inmem")


@dataclass(frozen=True, kw_only=True)
class Locked:
    packages: frozenset[str]  # All that the project has on either side, as far as we know.
    is_complete: bool  # Whether it surely has no others.
    sides: Sequence[Mapping[str, Path]]  # The modules of the libraries before the move and, if they differ, after.
    integrations: frozenset[str] = frozenset()  # The other packages that may build on langchain-core.
    # The source of some of those, file by file. One that we cannot get is left out.
    read_integrations: Callable[[Collection[str]], Mapping[str, Mapping[str, bytes]]] = lambda names: {}
    unread: frozenset[str]  # Packages that may build on LangGraph, and whose source we could not get.


def own_folders(pair: Pair) -> list[Path]:
    """The project's packages, and those that it takes from a folder."""
    project = pair.new or pair.old
    if project is None:
        return []
    folders = (*project.members, *(origin.folder for origin in project.origins.values()))
    return [folder for folder in dict.fromkeys(folders) if folder and folder.is_dir()]


def lock_fingerprint(pair: Pair) -> str:
    """Changes whenever `read_locked` may give something else."""
    projects = [
        [sorted(item.locked.items()), sorted(item.wanted), sorted(item.origins), item.complete]
        for item in (pair.old, pair.new)
        if item
    ]
    return repr([pair.before.pins, pair.after.pins, _moves(pair), projects])


def _moves(pair: Pair) -> dict[str, str]:
    return {item.package: item.after for item in pair.moved if item.after and version(item.after) != version("0")}


def read_locked(folder: Path, pair: Pair, settings: Settings) -> Locked:
    project = pair.old or pair.new
    wanted = set(project.wanted) if project else _declared(folder)
    before = {**pair.before.packages, **(project.locked if project else {})}
    unasked = private(project, settings) if project else set()
    before = {**_unpinned(wanted - before.keys() - unasked, before, pair, settings), **before}
    after = {**before, **pair.after.packages, **_moves(pair)}
    projects = [item for item in (pair.old, pair.new) if item]
    packages = wanted.union(*({*item.locked, *item.wanted, *item.origins} for item in projects))
    dependents = _dependents(after, unasked, pair, settings) - {*FOUNDATION, *_SERVER}
    dependents -= {name for name, origin in project.origins.items() if origin.folder} if project else set()
    # The project's own packages are in the lock's graph, but have no release.
    dependents &= packages | after.keys()
    sides, unread = [], {name for name in wanted - after.keys() if is_related_name(name)} | (dependents - after.keys())
    for versions, side in ((before, project), (after, pair.new or project)):
        chosen = {name: versions[name] for name in dependents & versions.keys()}
        folders = library_folders(chosen, pair.before.python, settings, project=side)
        unread |= chosen.keys() - folders.keys()
        modules = {module_name(file): root / file for name, root in folders.items() for file in files_of(root, name)}
        if modules not in sides:
            sides.append(modules)

    def read_integrations(names: Collection[str]) -> dict[str, dict[str, bytes]]:
        chosen = {name: before[name] for name in before.keys() & {*names}}
        return {
            name: {file: read_source(root / file) or b"" for file in files_of(root, name)}
            for name, root in library_folders(chosen, pair.before.python, settings, project=project).items()
        }

    # A provider that also depends on LangGraph is still loaded by name, where no import shows it.
    providers = {name for name in dependents if name.startswith("langchain-")}
    return Locked(
        packages=frozenset(packages),
        integrations=frozenset(_integrations(packages, project) - dependents - {*FOUNDATION, *_SERVER} | providers),
        read_integrations=read_integrations,
        is_complete=bool(projects) and all(item.complete for item in projects),
        sides=sides,
        unread=frozenset(unread),
    )


def _integrations(packages: set[str], project: Project | None) -> set[str]:
    if project and project.needs is not None:
        found = {name for name in packages if "langchain-core" in project.needs.get(name, ())}
        return found - {name for name, origin in project.origins.items() if origin.folder}
    return {name for name in packages if name.startswith("langchain-") or name == "langserve"} - {"langchain-protocol"}


def _declared(folder: Path) -> set[str]:
    with contextlib.suppress(WrongInput):
        return {item.name for item in specifiers.declared(folder)} - {"python"}
    return set()


def _unpinned(names: set[str], known: Mapping[str, str], pair: Pair, settings: Settings) -> dict[str, str]:
    """The releases that would be installed beside the old side, for packages that the project does not pin."""
    subject = f"{pair.before.subject}=={pair.before.release}"

    def ask(kept: Sequence[str]) -> dict[str, str]:
        return solve([subject, *kept], pythons.find(pair.before.python), settings, prefer=known)

    with contextlib.suppress(CouldNotCheck):
        return resolvable(sorted(names), ask)
    return {}


def _dependents(versions: Mapping[str, str], unasked: set[str], pair: Pair, settings: Settings) -> set[str]:
    """The packages that build on LangGraph, or may."""
    projects: list[Project] = [item for item in (pair.old, pair.new) if item]
    found = {item.package for item in pair.moved if item.in_stack and item.package in versions}
    if projects and all(item.needs is not None for item in projects):
        return found.union(*(item.stack_dependents() for item in projects))
    # What the probes' environment holds with no related name is there because LangGraph needs it.
    names = {name for name in versions if is_related_name(name) or name not in pair.before.packages} - {*FOUNDATION}
    lines = {name: f"{name}=={versions[name]}" for name in names - unasked}
    if len(lines) > MOST_PACKAGES_READ:
        raise CouldNotCheck(f"The lock has over {MOST_PACKAGES_READ:,} packages, and does not say what each needs.")
    answer = ask_index(lines, pair.before.python, settings, prefer=versions)
    return found.union(answer.dependent, answer.unknown, unasked, *(item.not_from_an_index for item in projects))
