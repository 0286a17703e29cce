"""Ask the index which packages depend on a root of the stack, for sources that do not record dependencies."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.projects.environment import as_file
from lgprobe.host.environments.solver import Unsatisfiable, solve
from lgprobe.host.model.stack import STACK_ROOTS, is_related_name, is_stack_name

# The index is not asked about more of a lock's packages at once.
MOST_PACKAGES_READ = 1000
_NO_WHEELS = re.compile(r"Wheels are required for `([\w-]+)`")
_NOT_FOUND = re.compile(r"([\w-]+) was not found in the package registry")


@dataclass(kw_only=True)
class Dependents:
    dependent: set[str] = field(default_factory=set)
    unknown: set[str] = field(default_factory=set)  # The index could not tell.


def ask_index(lines: Mapping[str, str], python: str, settings: Settings, *, prefer: Mapping[str, str]) -> Dependents:
    """`lines` has a requirement for each package. A group is split until it brings no root in, or is one package."""
    found = Dependents()
    # Most packages depend on no root, so one question usually settles all but those with a related name.
    related = {name for name in lines if is_related_name(name)}
    groups = [related, lines.keys() - related]
    while groups:
        names = groups.pop()
        if not names:
            continue
        try:
            closure = _closure({name: lines[name] for name in sorted(names)}, python, settings, prefer)
        except Unsatisfiable as error:
            named = {*_NO_WHEELS.findall(str(error)), *_NOT_FOUND.findall(str(error))}
            if refused := names if len(names) == 1 else names & named:
                found.unknown |= refused
                groups.append(names - refused)
            else:
                groups += _halves(names)
        except CouldNotCheck:  # The index cannot be reached, so smaller questions would fail too.
            found.unknown |= names
        else:
            if closure.isdisjoint(STACK_ROOTS):
                continue
            if len(names) == 1:
                found.dependent |= names
            else:
                groups += _halves(names)
    return found


def _halves(names: set[str]) -> list[set[str]]:
    listed = sorted(names)
    return [set(listed[::2]), set(listed[1::2])]


def _closure(lines: Mapping[str, str], python: str, settings: Settings, prefer: Mapping[str, str]) -> set[str]:
    """All that installing these packages together would bring."""
    left_out: set[str] = set()
    while True:
        options = as_file("--excludes", left_out, settings)
        try:
            return set(solve(list(lines.values()), pythons.find(python), settings, prefer=prefer, options=options))
        except Unsatisfiable as error:
            # Many packages need an old helper that has no wheel. Its own needs cannot be read without running it.
            helpers = {name for name in _NO_WHEELS.findall(str(error)) if not is_stack_name(name)} - lines.keys()
            if helpers <= left_out:
                raise
            left_out |= helpers
