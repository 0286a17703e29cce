"""The Pythons that are installed. None is ever downloaded."""

import functools
import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.environments.uv import uv
from lgprobe.host.model.environment import DEFAULT_PYTHON, version

OWN = "{}.{}".format(*sys.version_info)
OLDEST = "3.10"


@functools.cache
def installed() -> Mapping[str, str]:
    """An interpreter for each major.minor that the worker can run on, oldest first."""
    found = {OWN: sys.executable}
    # pyenv's come first: uv sees them only through shims, which run no version but the selected one.
    for minor, path in _from_pyenv():
        found.setdefault(minor, path)
    for python in json.loads(uv("python", "list", "--only-installed", "--output-format=json").printed):
        minor = "{major}.{minor}".format(**python["version_parts"])
        if python["implementation"] == "cpython" and python["variant"] == "default":
            found.setdefault(minor, python["path"])
    return {minor: found[minor] for minor in sorted(found, key=version) if version(minor) >= version(OLDEST)}


def _from_pyenv() -> Iterator[tuple[str, str]]:
    """The major.minor and the interpreter of each CPython release that pyenv holds, newest first."""
    root = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    for folder in sorted(root.glob("versions/*"), key=lambda folder: version(folder.name), reverse=True):
        interpreter = folder / ("python.exe" if os.name == "nt" else "bin/python")
        if (name := re.fullmatch(r"(3\.\d+)\.\d+", folder.name)) and os.access(interpreter, os.X_OK):
            yield name[1], str(interpreter)


def find(minor: str) -> str:
    if (path := maybe(minor)) is None:
        raise CouldNotCheck(
            f"Python {minor} is not installed (found {', '.join(installed())}). "
            f"Install it, for example with `uv python install {minor}`, or choose another with --python."
        )
    return path


def maybe(minor: str) -> str | None:
    """The interpreter for that major.minor, if one is installed."""
    if minor == OWN:
        return sys.executable
    if version(minor) < version(OLDEST):
        return None
    # Listing them all runs every shim of pyenv, which takes over a second.
    return next((path for name, path in _from_pyenv() if name == minor), None) or installed().get(minor)


def candidates(asked: str | None) -> Iterator[tuple[str, str]]:
    """The Pythons to try for a release, as major.minor and interpreter, first choice first."""
    if asked:
        yield asked, find(asked)
        return
    if usual := maybe(DEFAULT_PYTHON):
        yield DEFAULT_PYTHON, usual
    yield from ((minor, path) for minor, path in installed().items() if minor != DEFAULT_PYTHON)
