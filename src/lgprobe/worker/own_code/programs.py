"""Which other programs confined code may start: those that only read, and this Python, which is confined too."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

# For each audit event, the positions of the command and of its environment variables.
EVENTS: dict[str, tuple[int, int | None]] = {
    "subprocess.Popen": (1, 3),
    "os.posix_spawn": (1, 2),
    "os.exec": (1, 2),
    "os.spawn": (2, 3),
    "os.system": (0, None),
    "os.startfile": (0, None),
}
_READERS = {"cat", "echo", "false", "getconf", "grep", "head", "id", "ls", "lsb_release", "lscpu", "nproc", "pwd"}
_READERS |= {"sleep", "sw_vers", "tail", "true", "uname", "wc", "which", "whoami"}
# LangSmith asks git for the revision, in any program that imports it.
_GIT_QUERIES = (["describe"], ["rev-parse"], ["log", "-1"], ["remote", "get-url"], ["version"], ["--version"])
# These run `ldconfig`, `file` and the like, to learn about the machine.
_INQUIRING_MODULES = {"ctypes.util", "platform", "uuid"}
_STARTING_MODULES = {"subprocess", "os", __name__, "lgprobe.worker.own_code.writes"}
# The start of a child that is confined like its parent, but does not tell it which files it changes.
CHILD_EVENTS = frozenset({"os.fork", "os.forkpty", "cpython.PyInterpreterState_New"})


def announce_spawning(_: str, module: ModuleType) -> None:
    """`multiprocessing.util` starts programs, its fork server among them, without the audit event of `subprocess`."""
    usual = module.spawnv_passfds

    def spawn(path: Any, args: Sequence[Any], passfds: Any) -> Any:
        sys.audit("subprocess.Popen", path, [path, *args[1:]], None, None)
        return usual(path, args, passfds)

    module.spawnv_passfds = spawn  # type: ignore[attr-defined]


def unsafe_program(event: str, arguments: tuple[Any, ...], startup_folder: str) -> str | None:
    """The name of the program that the event starts, unless it is safe. Its arguments may be secret."""
    command_at, variables_at = EVENTS[event]
    command = arguments[command_at]
    if _caller() in _INQUIRING_MODULES:
        return None
    if isinstance(command, (str, bytes, os.PathLike)):
        return _first_word(os.fsdecode(command))  # A line for a shell, which can redirect any program's output.
    program, *options = map(os.fsdecode, command)
    variables = arguments[variables_at] if variables_at else None
    if _only_reads(program, options) or _is_confined_python(program, options, variables, startup_folder):
        return None
    name = os.path.basename(program)
    return _first_word(options[1]) if name == "sh" and options[:1] == ["-c"] and options[1:] else name


def _first_word(line: str) -> str:
    return next((os.path.basename(word) for word in line.split() if "=" not in word), "sh")


def _caller() -> str:
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__") in _STARTING_MODULES:
        frame = frame.f_back
    return str(frame.f_globals.get("__name__"))


def _only_reads(program: str, options: list[str]) -> bool:
    name = os.path.basename(program)
    if name == "git":
        is_query = any(options[: len(query)] == query for query in _GIT_QUERIES)
        return is_query and not any(option.startswith("--output") for option in options)
    return name in _READERS


def _is_confined_python(
    program: str, options: Sequence[str], variables: Mapping[Any, Any] | None, startup_folder: str
) -> bool:
    if os.path.realpath(shutil.which(program) or program) != os.path.realpath(sys.executable):
        return False
    given = os.environ if variables is None else variables
    path = os.fsdecode(given.get("PYTHONPATH") or {**given}.get(b"PYTHONPATH", ""))
    # With any of -I, -E and -S, Python does not import `sitecustomize` from PYTHONPATH.
    flags = "".join(option for option in options if option[:1] == "-" and option[1:].isalpha())
    return startup_folder in path.split(os.pathsep) and not set(flags) & set("IES")
