"""Build environments in the cache, and notice when one has been damaged."""

import csv
import os
import shutil
import tempfile
from pathlib import Path

from packaging.utils import parse_wheel_filename

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder, locked
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.uv import UvFailed, uv
from lgprobe.host.model.environment import Environment, python_in

_SEAL = "lgprobe.seal"
# People and proxies add their own authorities to this file, and through a hard link that reaches every copy of it.
_MAY_BE_EDITED = "certifi/cacert.pem"


def folder_of(environment: Environment, settings: Settings) -> Path:
    return (
        cache_folder(settings.cache, "environments") / f"{environment.release}-py{environment.python}-{environment.key}"
    )


def build(environment: Environment, settings: Settings) -> str:
    """The environment's interpreter. It is built first if it is missing or damaged."""
    if environment.existing:
        return environment.interpreter
    folder = folder_of(environment, settings)
    try:
        if not _is_intact(folder):
            with locked(folder):
                if not _is_intact(folder):  # Another run may have built it while we waited.
                    _rebuild(environment, folder, settings)
    except OSError as error:
        raise CouldNotCheck(
            f"The cache at {settings.cache} cannot be written: {error.strerror}. Set LGPROBE_CACHE_DIR to move it."
        ) from error
    return str(python_in(folder))


def site_packages(folder: Path) -> Path | None:
    return next(folder.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"), None)


def _is_intact(folder: Path) -> bool:
    return python_in(folder).exists() and memo.load(folder / _SEAL) == _seal(folder)


def _rebuild(environment: Environment, folder: Path, settings: Settings) -> None:
    for stale in (folder, *folder.parent.glob(f"{folder.name}.draft*")):
        shutil.rmtree(stale, ignore_errors=True)
    # A uv that outlives a killed run goes on writing into its own draft, where it harms nothing.
    draft = Path(tempfile.mkdtemp(prefix=f"{folder.name}.draft", dir=folder.parent))
    try:
        interpreter = environment.interpreter or pythons.find(environment.python)
        uv("venv", "--python", interpreter, "--relocatable", "--no-project", draft)
        _install(environment, draft, settings)
        memo.store(draft / _SEAL, _seal(draft))
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _install(environment: Environment, draft: Path, settings: Settings) -> None:
    local = {parse_wheel_filename(Path(wheel).name)[0] for wheel in environment.wheels}
    pins = [pin for pin in environment.pins if pin.partition("==")[0] not in local]
    command = ["pip", "install", "--python", str(python_in(draft)), "--only-binary=:all:", *environment.wheels]
    if not environment.fill_in:
        command.append("--no-deps")
    project = Path(environment.project) if environment.project else settings.project

    def install(*options: str, offline: bool) -> None:
        uv(*command, *options, "-r", requirements=pins, offline=offline, project=project)

    try:
        try:
            # With a warm download cache this saves a request for each package.
            install(offline=True)
        except UvFailed:
            if settings.offline:
                raise CouldNotCheck("It has not been built yet. Run once without --offline.") from None
            install(offline=False)
        # Files are hard links into uv's cache, so damage to one environment can be damage to that.
        if not _matches_its_wheels(draft):
            install("--reinstall", "--no-cache", offline=settings.offline)
    except UvFailed as error:
        raise CouldNotCheck(f"It could not be installed from wheels: {error}") from error


def _matches_its_wheels(folder: Path) -> bool:
    root = site_packages(folder) or folder
    listed: dict[str, set[int]] = {}
    for record in root.glob("*.dist-info/RECORD"):
        for name, _, size in csv.reader(record.read_text(encoding="utf-8").splitlines()):
            if size and not name.startswith("..") and name != _MAY_BE_EDITED:
                listed.setdefault(name, set()).add(int(size))
    sizes = {name: size for name, size, _ in _files(str(root), "")}
    return all(sizes.get(name) in expected for name, expected in listed.items() if "__pycache__" not in name)


def _files(folder: str, prefix: str) -> list[tuple[str, int, int]]:
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                status = entry.stat()
                found.append((prefix + entry.name, status.st_size, int(status.st_mtime)))
            elif entry.name != "__pycache__":
                found += _files(entry.path, f"{prefix}{entry.name}/")
    return found


def _seal(folder: Path) -> str:
    """Changes when any installed file does."""
    try:
        files = sorted(item for item in _files(str(site_packages(folder) or folder), "") if item[0] != _MAY_BE_EDITED)
        return digest(repr(files), (folder / "pyvenv.cfg").read_bytes())
    except OSError:
        return "unreadable"
