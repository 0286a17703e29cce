"""Choose the Python that a project runs on."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.projects.discovery import venvs
from lgprobe.host.environments.projects.documents import text_of, understood
from lgprobe.host.environments.projects.lock import Lock, Specifier
from lgprobe.host.model.environment import version

_MINOR = re.compile(r"(?<![\d.])3\.\d+")


def allows_python(allowed: Iterable[Specifier], minor: str) -> bool:
    """Whether the specifiers allow some patch release of that major.minor."""
    listed = [item for item in allowed if item.name == "python"]
    return any(all(item.allows(f"{minor}.{patch}") for item in listed) for patch in range(30))


def choose_python(
    lock: Lock, folders: Sequence[Path], allowed: Sequence[Specifier], settings: Settings, usual: str
) -> tuple[str, str]:
    """The project's major.minor, and what said so."""
    if settings.python:
        return settings.python, "--python"
    for text, origin in _stated(lock, folders):
        if found := _MINOR.search(text):
            if version(found[0]) < version(pythons.OLDEST):
                raise CouldNotCheck(
                    f"{origin} names Python {found[0]}, and probes need {pythons.OLDEST}+. Choose one with --python."
                )
            return found[0], origin
    if allows_python(allowed, usual) and pythons.maybe(usual):
        return usual, ""
    installed = pythons.installed()
    if minor := next((minor for minor in installed if allows_python(allowed, minor)), None):
        return minor, "" if allows_python(allowed, usual) else "requires-python"
    asked = " and ".join(item.text for item in allowed if item.name == "python")
    raise CouldNotCheck(
        f"The project needs Python {asked}, and none is installed (found {', '.join(installed)}). "
        "Install one, for example with `uv python install`, or choose another with --python."
    )


def _stated(lock: Lock, folders: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Each text that may name a Python, with the name of its file, first choice first."""
    for folder in folders:
        if (file := folder / ".python-version").is_file():
            yield re.sub("#.*", "", text_of(file)), file.name
    yield lock.python, lock.path.name
    for folder in folders:
        for venv in venvs(folder):
            yield "".join(re.findall(r"(?m)^version(?:_info)? *=.*", text_of(venv / "pyvenv.cfg"))), venv.name
    for folder in folders:
        if (file := folder / "langgraph.json").is_file():
            with understood(file):
                stated = str(json.loads(text_of(file)).get("python_version", ""))
            yield stated, file.name
