"""Unreleased code: `git+URL@REF` or a checkout, with its sibling packages from the same commit."""

import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from lgprobe.host.common.cache import cache_folder, locked
from lgprobe.host.common.credentials import without_credentials
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.solver import solve
from lgprobe.host.environments.targets import SourceTarget
from lgprobe.host.environments.uv import UvFailed, uv
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.stack import LINES

_LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "tests", "dist", "build", "node_modules")
_GIT_SECONDS = 900


def resolve_source(target: SourceTarget, settings: Settings) -> Environment:
    line = LINES[target.subject]
    assert line.checkout, "Only a line with a checkout is parsed as a source target."
    with tempfile.TemporaryDirectory(prefix="lgprobe-", ignore_cleanup_errors=True) as scratch:
        if target.location.startswith("git+"):
            checkout = Path(scratch, "clone")
            origin = f"commit {_clone(target.location.removeprefix('git+'), checkout, settings)}"
        else:
            checkout, origin = Path(target.location), "the checkout as it stands"
        if not (checkout / line.checkout.folder / "pyproject.toml").is_file():
            raise WrongInput(f"{target.label} has no {line.checkout.folder}, so it is not {line.package}'s repository.")
        folders = (line.checkout.folder, *line.checkout.siblings)
        present = [name for name in folders if (checkout / name / "pyproject.toml").is_file()]
        # Build from a copy: a build backend may write into the folder that it is given.
        copies = [shutil.copytree(checkout / name, Path(scratch, name), ignore=_LEFT_OUT) for name in present]
        wheels = [_wheel(copy, settings) for copy in copies]
    built = {str(name): str(number) for name, number, _, _ in (parse_wheel_filename(wheel.name) for wheel in wheels)}
    needed = [text for wheel in wheels for text in _requirements(wheel)] + [*line.companions, *settings.requirements]
    from_index = sorted({text for text in needed if canonicalize_name(Requirement(text).name) not in built})
    minor, interpreter = next(pythons.candidates(settings.python))
    packages = solve(from_index, interpreter, settings) | built
    notes = (f"unreleased code, from {origin}",)
    return Environment(
        label=target.label,
        python=minor,
        packages=packages,
        interpreter=interpreter,
        wheels=tuple(map(str, wheels)),
        notes=notes,
        subject=line.package,
    )


def _clone(location: str, folder: Path, settings: Settings) -> str:
    """Check out `URL[@REF]`, and return its commit."""
    scheme, _, rest = location.partition("://")
    host, slash, path = rest.partition("/")  # An @ in the host part is a user name.
    path, _, ref = path.partition("#")[0].partition("@")
    if not slash or not scheme.isalpha() or ref.startswith("-"):
        raise WrongInput("Write a git target like git+https://example.org/langgraph.git@main.")
    if settings.offline and scheme != "file":
        raise CouldNotCheck("A repository cannot be fetched with --offline.")
    url = f"{scheme}://{host}/{path}"
    folder.mkdir()
    _git(folder, "init")
    try:
        _git(folder, "fetch", "--depth=1", "--", url, ref or "HEAD")
        ref = "FETCH_HEAD"
    except CouldNotCheck:
        if not all(char in "0123456789abcdef" for char in ref or "HEAD"):
            raise
        _git(folder, "fetch", "--", url, "+refs/heads/*:refs/remotes/all/*")  # A short commit id cannot be asked for.
    _git(folder, "checkout", "--detach", ref)
    return _git(folder, "rev-parse", "--short=12", "HEAD").strip()


def _git(folder: Path, *arguments: str) -> str:
    # Inside a git hook, these would point every command at the user's own repository.
    variables = {k: v for k, v in os.environ.items() if k not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")}
    try:
        done = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env={**variables, "GIT_TERMINAL_PROMPT": "0"},
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_GIT_SECONDS,
        )
    except FileNotFoundError:
        raise CouldNotCheck("git is not installed.") from None
    except subprocess.TimeoutExpired:
        raise CouldNotCheck(f"git {arguments[0]} did not finish in {_GIT_SECONDS} s.") from None
    if done.returncode:
        raise CouldNotCheck(f"git {arguments[0]} failed: {without_credentials(' '.join(done.stderr.split()))}")
    return done.stdout


def _wheel(source: Path, settings: Settings) -> Path:
    files = sorted(path for path in source.rglob("*") if path.is_file())
    contents = (part for path in files for part in (path.relative_to(source).as_posix(), path.read_bytes()))
    folder = cache_folder(settings.cache, "wheels") / f"{source.name}-{digest(*contents)}"
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        if not any(map(zipfile.is_zipfile, folder.glob("*.whl"))):
            try:
                uv("build", "--wheel", "--no-sources", "--out-dir", folder, source, offline=settings.offline)
            except UvFailed as error:
                raise CouldNotCheck(f"The package in {source.name}/ does not build: {error}") from error
    return next(folder.glob("*.whl"))


def _requirements(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        name = next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        return [text for text in parse_email(archive.read(name))[0].get("requires_dist", []) if "extra ==" not in text]
