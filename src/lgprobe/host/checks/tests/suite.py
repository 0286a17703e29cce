"""The user's suite: what the options name, the project around it, and the environments that can run it."""

import re
import shlex
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.own_code import OwnProject, importable_from, project_around
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.solver import solve
from lgprobe.host.model.environment import Environment


@dataclass(frozen=True, kw_only=True)
class Suite:
    paths: tuple[str, ...]  # Absolute. One may end in `::TEST`.
    arguments: tuple[str, ...]
    project: OwnProject
    importable: tuple[str, ...]  # Both sides run the same code: that of the project which holds the tests.


@dataclass(frozen=True, kw_only=True)
class TestsRequest:
    paths: tuple[str, ...]
    arguments: tuple[str, ...]


def parse_tests(paths: Iterable[str], arguments: Iterable[str], project: Path | None) -> TestsRequest:
    """A path is looked for from the current folder, and then from the project's."""
    try:
        words = tuple(word for text in arguments for word in shlex.split(text))
    except ValueError as error:
        raise WrongInput(f"--pytest-args cannot be split into words: {str(error).lower()}.") from error
    found = []
    for text in paths:
        name, mark, test = text.partition("::")
        candidates = (folder / Path(name).expanduser() for folder in (Path.cwd(), project or Path.cwd()))
        if not name or (path := next((path for path in candidates if path.exists()), None)) is None:
            raise WrongInput(f"--tests: there is no file or folder {name!r}. Give its path from the current folder.")
        found.append(f"{path.resolve()}{mark}{test}")
    return TestsRequest(paths=tuple(dict.fromkeys(found)), arguments=words)


def suite_of(request: TestsRequest, pair: Pair) -> Suite:
    projects = [project for project in (pair.new, pair.old) if project]
    files = [Path(path.partition("::")[0]) for path in request.paths]
    folder = files[0] if files[0].is_dir() else files[0].parent
    around = project_around(folder)
    if holder := next((item for item in projects if folder.is_relative_to(item.folder.resolve())), None):
        root, importable = holder.folder.resolve(), holder.paths
        around = OwnProject(root=root, workdir=Path.cwd() if Path.cwd().is_relative_to(root) else root)
    else:
        importable = (*importable_from(folder)[1:], *(projects[0].paths if projects else ()))
    if outside := [file for file in files if not file.is_relative_to(around.root)]:
        raise WrongInput(f"--tests: {outside[0]} is outside the project {around.root}. Check one project at a time.")
    return Suite(paths=request.paths, arguments=request.arguments, project=around, importable=tuple(importable))


def with_pytest(environment: Environment, settings: Settings) -> Environment:
    """A project that does not lock pytest gets the newest, and the plugin that runs async tests."""
    if "pytest" in environment.packages:
        return environment
    if environment.existing:
        raise CouldNotCheck(f"{environment.label} has no pytest. Install your test dependencies there.")
    interpreter = environment.interpreter or pythons.find(environment.python)
    added = solve(["pytest", "pytest-asyncio"], interpreter, settings, prefer=environment.packages)
    return replace(environment, packages={**added, **environment.packages}, pinned_as=None)


def metadata_files(folders: Iterable[str]) -> dict[str, str]:
    """What installing the project's own packages would add: their versions and entry points. Nothing is built."""
    return dict(file for folder in folders for file in _metadata_of(Path(folder, "pyproject.toml")))


def _metadata_of(manifest: Path) -> Iterator[tuple[str, str]]:
    try:
        document = tomllib.loads(manifest.read_text(encoding="utf-8-sig"))
        table: dict[str, Any] = document.get("project") or document["tool"]["poetry"]
        name, groups = str(table["name"]), dict(table.get("entry-points") or table.get("plugins") or {})
        sections = [
            f"[{group}]\n" + "".join(f"{key} = {value}\n" for key, value in entries.items())
            for group, entries in groups.items()
        ]
    except OSError, ValueError, LookupError, TypeError, AttributeError:
        return
    folder = f"{re.sub(r'[^A-Za-z0-9]+', '_', name)}-0.dist-info"
    yield f"{folder}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {table.get('version', '0')}\n"
    yield f"{folder}/entry_points.txt", "\n".join(sections)
