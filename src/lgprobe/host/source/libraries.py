"""Get at the source of locked libraries. Only wheels are unpacked, so nothing is built or run."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from packaging.utils import canonicalize_name

from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.build import site_packages
from lgprobe.host.environments.projects.indexes import foreign
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.environments.uv import UvFailed, uv


def library_folders(
    versions: Mapping[str, str], python: str, settings: Settings, *, project: Project | None = None
) -> dict[str, Path]:
    """For each package, a folder that holds it as site-packages would. One that cannot be had is left out.

    `project` gives the indexes to ask, and a virtual environment, which is read in place where it has that version.
    """
    found = _installed(versions, project) if project else {}
    root = cache_folder(settings.cache, "libraries")
    indexes = project.indexes if project else {}
    folders = {
        name: root / f"{name}-{digest(name, number, python, indexes.get(name, ''))}"
        for name, number in versions.items()
        if name not in found
    }
    missing = {name: versions[name] for name, folder in folders.items() if not _is_whole(folder, name)}
    if missing and project:
        missing = {name: missing[name] for name in missing.keys() - foreign(project, settings)}
    if missing:
        _unpack(missing, folders, python, settings, project.source.parent if project else settings.project)
    return found | {name: folder for name, folder in folders.items() if _is_whole(folder, name)}


def files_of(folder: Path, package: str) -> list[str]:
    """The package's Python files in a folder from `library_folders`, as paths such as `langchain/agents/factory.py`."""
    return [name for name in _recorded(folder, package) if name.endswith(".py")]


def _recorded(folder: Path, package: str) -> list[str]:
    """The files that the package's wheel installed, with its metadata but not its scripts."""
    for info in folder.glob("*.dist-info"):
        if _package_of(info) == package:
            try:
                lines = (info / "RECORD").read_text(encoding="utf-8").splitlines()
            except OSError, ValueError:
                return []
            names = (line.rsplit(",", 2)[0].strip('"') for line in lines)
            return [name for name in names if not name.startswith(("..", "/", "bin/"))]
    return []


def _package_of(info: Path) -> str:
    return canonicalize_name(info.stem.rpartition("-")[0])


def _is_whole(folder: Path, package: str) -> bool:
    """Whether it has been unpacked. A file that has gone since then is noticed when it is read."""
    return any(_package_of(info) == package for info in folder.glob("*.dist-info"))


def _installed(versions: Mapping[str, str], project: Project) -> dict[str, Path]:
    folder = site_packages(project.source) if project.existing else None
    if not folder or not project.existing:
        return {}
    return {name: folder for name, number in versions.items() if project.existing.packages.get(name) == number}


def _unpack(
    versions: Mapping[str, str], folders: Mapping[str, Path], python: str, settings: Settings, project: Path | None
) -> None:
    """Install them together, then give each its own folder. If uv refuses some, the rest are tried again."""
    root = folders[next(iter(versions))].parent
    try:
        with tempfile.TemporaryDirectory(prefix=f"{digest(*versions)}.draft", dir=root) as draft:
            _install(versions, Path(draft, "all"), python, settings, project)
            for name in versions:
                _move(name, Path(draft), folders[name])
    except UvFailed as error:
        refused = {name for name in versions if f"{name}=={versions[name]}" in str(error)}
        if refused and (rest := {name: versions[name] for name in versions.keys() - refused}):
            _unpack(rest, folders, python, settings, project)
    except OSError, CouldNotCheck:  # The cache is read-only, or there is no such Python.
        return


def _install(versions: Mapping[str, str], target: Path, python: str, settings: Settings, project: Path | None) -> None:
    pins = [f"{name}=={number}" for name, number in versions.items()]
    command = ["pip", "install", "--python", pythons.find(python), "--target", str(target)]
    command += ["--no-deps", "--only-binary=:all:", "-r"]
    try:
        uv(*command, requirements=pins, offline=True, project=project)  # This saves a request for each package.
    except UvFailed:
        if settings.offline:
            raise
        uv(*command, requirements=pins, project=project)


def _move(package: str, draft: Path, final: Path) -> None:
    for name in _recorded(draft / "all", package):
        if name.endswith((".py", ".pyi", "/RECORD", "/METADATA")):
            (draft / package / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(draft / "all" / name, draft / package / name)  # Two packages may share a file.
    if not _is_whole(final, package):  # Another run may have been faster.
        shutil.rmtree(final, ignore_errors=True)
        (draft / package).rename(final)
