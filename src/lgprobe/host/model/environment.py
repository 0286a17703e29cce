"""An environment: a Python version, and every package's version."""

import functools
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version

from lgprobe.host.common.files import digest
from lgprobe.host.model.stack import DEFAULT_LINE, FAMILY, ReleaseLine, is_imported_by, line_of

DEFAULT_PYTHON = "3.11"


@dataclass(frozen=True, kw_only=True)
class Environment:
    label: str
    python: str  # major.minor
    packages: Mapping[str, str]  # By canonical name.
    interpreter: str = ""  # The Python to build it with or, if `existing`, its own. Empty: find one.
    existing: bool = False  # The user's virtual environment: never built, altered or cached.
    pinned_as: str | None = None  # Its name in the record, if a target always resolves to it.
    fill_in: bool = False  # Its pins come from another platform, so uv may add what this one needs.
    wheels: tuple[str, ...] = ()  # Local wheels that stand in for the packages of their name.
    paths: tuple[str, ...] = ()  # A project's folders, for `sys.path` when its own code runs.
    notes: tuple[str, ...] = ()  # What the user should know about it, such as that it was yanked.
    project: str = ""  # The folder whose index settings it is installed with. Empty for the working directory.
    subject: str = DEFAULT_LINE.package  # The package whose release names this environment.
    # Installed from a folder or a repository. On an index, the same name may be a stranger's, so they are never pinned.
    unpublished: tuple[str, ...] = ()
    probed: tuple[str, ...] = ()  # The lines whose probes `run` runs in it. Empty for all that it has.

    @property
    def line(self) -> ReleaseLine:
        return line_of(self.subject)

    @property
    def release(self) -> str:
        return self.packages[self.subject]

    @property
    def pins(self) -> list[str]:
        return [f"{name}=={version}" for name, version in sorted(self.packages.items()) if name not in self.unpublished]

    @functools.cached_property
    def key(self) -> str:
        """Equal for environments with the same contents, whatever they are called."""
        return digest(self.python, *self.pins, *(Path(wheel).read_bytes() for wheel in self.wheels))

    @functools.cached_property
    def versions(self) -> dict[str, Version]:
        """What a change point can be keyed on: the packages, and `python`."""
        return {name: version(text) for name, text in {**self.packages, "python": self.python}.items()}

    def to_json(self) -> dict[str, Any]:
        return {"target": self.label, "python": self.python, "packages": dict(self.packages), "notes": list(self.notes)}


@functools.cache
def version(text: str) -> Version:
    try:
        return Version(text)
    except InvalidVersion:  # An old package in the user's own environment.
        return Version("0")


def by_suspicion(names: Iterable[str]) -> list[str]:
    """Sort package names so that those most likely to be behind a change come first."""
    return sorted(names, key=lambda name: (FAMILY.index(name) if name in FAMILY else len(FAMILY), name))


def oldest_first(environments: Iterable[Environment], by: str = "") -> list[Environment]:
    """An order in which no environment follows one that is newer in every package.

    The package `by` counts first. The default is the subject, if all have the same.
    """
    listed = list(environments)
    return [listed[position] for position in order_oldest_first(listed, by)]


def order_oldest_first(environments: Sequence[Environment], by: str = "") -> list[int]:
    """The positions of the environments, in the order of `oldest_first`."""
    names = by_suspicion({name for environment in environments for name in environment.versions})
    subjects = {environment.subject for environment in environments}
    if by or len(subjects) == 1:
        names.insert(0, by or subjects.pop())
    keys = [[environment.versions.get(name, version("0")) for name in names] for environment in environments]
    return sorted(range(len(environments)), key=keys.__getitem__)


def moved(before: Environment, after: Environment) -> list[str]:
    """The packages of `after` that `before` lacks or has in another version."""
    return by_suspicion(name for name, now in after.versions.items() if before.versions.get(name) != now)


def gone(before: Environment, after: Environment) -> list[str]:
    """The packages that only `before` has."""
    return by_suspicion(before.packages.keys() - after.packages.keys())


def can_differ(line: ReleaseLine, before: Environment, after: Environment) -> bool:
    """Whether anything that the line's probes import differs between the two environments."""
    # A virtual environment or a local wheel may have been edited, whatever its version says.
    if any(side.existing or side.wheels for side in (before, after)):
        return True
    return any(is_imported_by(package, line) for package in (*moved(before, after), *moved(after, before)))


def python_in(folder: Path) -> Path:
    """The interpreter of a virtual environment."""
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
