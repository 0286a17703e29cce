"""Choose the packages that the worker looks into, and the locked libraries whose source is read."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build, site_packages
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.projects.dependents import ask_index
from lgprobe.host.environments.projects.indexes import private
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.model.environment import version
from lgprobe.host.model.stack import FAMILY, is_related_name
from lgprobe.host.source.libraries import library_folders

_STACK = (*FAMILY, "langgraph-sdk")
# What the others build on. The rest of the stack is read like any library too, since it can be left behind.
_FOUNDATION = frozenset({"langgraph", "langgraph-checkpoint", "langgraph-sdk", "langchain-core"})
_TOP_MODULE = re.compile(rb"(?m)^[ \t]*(?:from|import) +(\w+)")


def stack_of(pair: Pair) -> list[str]:
    return [name for name in _STACK if name in pair.before.packages]


def versions_after(pair: Pair, project: Project) -> dict[str, str]:
    """All that the project has from an index once it has moved."""
    versions = {**project.locked, **{item.package: item.after for item in pair.moved if item.package != "python"}}
    versions |= {name: pair.after.packages.get(name) for name in stack_of(pair)}
    return {name: number for name, number in versions.items() if number and version(number) != version("0")}


def related_by_name(versions: Mapping[str, str]) -> set[str]:
    """Such a library may have an optional part for the stack, without depending on it."""
    return {name for name in versions if is_related_name(name)} - _FOUNDATION


def dependents(versions: Mapping[str, str], sources: Iterable[bytes], project: Project, settings: Settings) -> set[str]:
    """The libraries that depend on the stack, directly or not."""
    needs = project.needs or {}
    found = {*_STACK, *(name for name in versions if name.startswith(("langchain-", "langgraph-")))}
    while more := {name for name in needs.keys() - found if needs[name] & found}:
        found |= more
    if project.needs is None:  # The lock does not tell, so the index is asked about what the project imports.
        imported = {name.decode().lower().replace("_", "-") for text in sources for name in _TOP_MODULE.findall(text)}
        if doubtful := imported & versions.keys() - found:
            lines = {name: f"{name}=={versions[name]}" for name in doubtful - {*private(project, settings)}}
            found |= ask_index(lines, project.python, settings, prefer={}).dependent
    return found & versions.keys() - _FOUNDATION


def fetch(libraries: Mapping[str, str], pair: Pair, project: Project, settings: Settings) -> dict[str, Path]:
    """The folder of each library that can be had. One that the new side holds is read there."""
    held = [name for name, number in libraries.items() if pair.after.packages.get(name) == number]
    folder = site_packages(Path(build(pair.after, settings)).parents[1]) if held else None
    found = dict.fromkeys(held, folder) if folder else {}
    others = {name: number for name, number in libraries.items() if name not in found}
    return found | library_folders(others, pair.after.python, settings, project=project)
