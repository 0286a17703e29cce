"""What keeps a user from installing a release, in plain words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from lgprobe.host.environments.index import Release
from lgprobe.host.environments.pair.refusals import cap_of
from lgprobe.host.environments.projects.lock import Specifier
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.environments.projects.python import allows_python
from lgprobe.host.model.environment import version

_MINORS = [f"3.{minor}" for minor in range(6, 30)]


@dataclass(frozen=True, kw_only=True)
class Blocker:
    kind: Literal["specifier", "python", "cap"]
    package: str
    text: str
    lifted_by: str | None = None  # The nearest version of the package that is no longer in the way.


def violated(specifiers: Iterable[Specifier], packages: Mapping[str, str]) -> list[Specifier]:
    return [item for item in specifiers if item.name in packages and not item.allows(packages[item.name])]


def of_specifier(specifier: Specifier, needed: str, folder: Path) -> Blocker:
    name, wording, file = specifier.name, specifier.text, specifier.file
    asked = f"{name}{wording}" if wording[0] in "<>=!~" else f"{name} {wording}"
    where = file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file
    return Blocker(
        kind="specifier",
        package=name,
        text=f"Your {where} asks for {asked}. Widen it to allow {needed}.",
        lifted_by=needed,
    )


def of_cap(name: str, locked: str, lifted: str | None, refusal: str) -> Blocker:
    cap = cap_of(refusal, name)
    text = f"{name} {locked} needs {cap}." if cap else f"{name} {locked} is in the way: {refusal}"
    if lifted is None:
        return Blocker(kind="cap", package=name, text=f"{text} No release of it lifts that.")
    nearest = "oldest" if version(lifted) > version(locked) else "newest"
    return Blocker(
        kind="cap",
        package=name,
        text=f"{text} {name} {lifted} is the {nearest} release that lifts that.",
        lifted_by=lifted,
    )


def runs_on(release: Release, minor: str) -> bool:
    try:
        return SpecifierSet(release.requires_python or "").contains(f"{minor}.99")
    except InvalidSpecifier:
        return True  # Installers ignore it too.


def of_python(project: Project, release: Release, before: Mapping[str, str]) -> list[Blocker]:
    current = replace(release, version=before[release.package]) if release.package in before else None
    needs = f"{release.package} {release.version} needs Python {release.requires_python}"
    found = []
    if not runs_on(release, project.python):
        origin = f" (from {project.python_from})" if project.python_from else ""
        found.append(f"{needs}, and you use {project.python}{origin}. Move to a Python that it allows.")
    stated = [item for item in project.specifiers if item.name == "python"]
    if lost := _lost_pythons(stated, release, current):
        found.append(
            f"{needs}, and requires-python in your {stated[0].file.name} ({stated[0].text}) "
            f"still allows {lost[-1]}. Raise it."
        )
    return [Blocker(kind="python", package="python", text=text) for text in found]


def _lost_pythons(stated: Sequence[Specifier], release: Release, current: Release | None) -> list[str]:
    """The Pythons that the project allows and the release does not, less any that are ruled out already."""
    refused = [minor for minor in _MINORS if stated and allows_python(stated, minor) and not runs_on(release, minor)]
    return [minor for minor in refused if current is None or runs_on(current, minor)]
