"""Refuse whatever could change a file outside the scratch folder. This stops accidents; it is not a sandbox."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import sys
import urllib.parse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any, NoReturn

from lgprobe.worker import bytecode
from lgprobe.worker.observe import own_place
from lgprobe.worker.own_code import programs
from lgprobe.worker.own_code.copied import is_within
from lgprobe.worker.own_code.importing import when_imported

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_DEVICES = (os.devnull, "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/ptmx", "/dev/pts", "/dev/shm")
_MOST_NAMED = 3

# The file that lists what was refused. It is a file so that child processes can add to it, and so that
# the host can read it after a crash.
_log: str | None = None


class WriteRefused(PermissionError):
    """The user's code tried to change something outside the scratch folder."""


@dataclass(frozen=True, kw_only=True)
class _Target:
    """Where an audit event has a path that it is about to change."""

    verb: str
    path: int = 0  # The position among the event's arguments.
    dir_fd: int | None = None
    follows_link: bool = True


_EVENTS = {
    "os.remove": [_Target(verb="delete", dir_fd=1, follows_link=False)],
    "os.rmdir": [_Target(verb="delete", dir_fd=1, follows_link=False)],
    "shutil.rmtree": [_Target(verb="delete")],
    "os.mkdir": [_Target(verb="create", dir_fd=2)],
    "os.rename": [
        _Target(verb="move", dir_fd=2, follows_link=False),
        _Target(verb="replace", path=1, dir_fd=3, follows_link=False),
    ],
    "os.link": [_Target(verb="link to", dir_fd=2), _Target(verb="create", path=1, dir_fd=3)],
    "os.symlink": [_Target(verb="create", path=1, dir_fd=2, follows_link=False)],
    "os.truncate": [_Target(verb="write to")],
    "os.chmod": [_Target(verb="change", dir_fd=2)],
    "os.chown": [_Target(verb="change", dir_fd=3)],
    "os.utime": [_Target(verb="change", dir_fd=3)],
    "os.chflags": [_Target(verb="change")],
    "os.setxattr": [_Target(verb="change")],
    "os.removexattr": [_Target(verb="change")],
    "_winapi.CopyFile2": [_Target(verb="write to", path=1)],
}
# C libraries that open a database file with no audit event. Each is made to raise that of `sqlite3.connect`.
_DATABASES = {"dbm.gnu": "open", "dbm.ndbm": "open", "duckdb": "connect", "lancedb": "connect"}
_WATCHED = frozenset({"open", "sqlite3.connect", *_EVENTS, *programs.EVENTS, *programs.CHILD_EVENTS})


def refuse_outside(
    scratch: str, *, log: str, startup_folder: str, before_change: Callable[[str], object] = lambda path: None
) -> None:
    """`before_change` is given each path that may be changed. For a child, that is the whole scratch folder."""
    global _log
    _log = log
    writable = (scratch, *bytecode.FOLDERS, *_DEVICES)

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _WATCHED:
            return
        if event in programs.CHILD_EVENTS:
            before_change(scratch)
            return
        if event in programs.EVENTS:
            if program := programs.unsafe_program(event, arguments, startup_folder):
                _refuse(f"run the program {program}")
            before_change(scratch)
            return
        for verb, path in _changed_paths(event, arguments):
            if not any(is_within(path, folder) for folder in writable):
                _refuse(f"{verb} {path}")
            before_change(path)

    when_imported(["multiprocessing.util"], programs.announce_spawning)
    when_imported(_DATABASES, _announce_opening)
    when_imported(["sqlite3.dbapi2", "sqlite3"], _watch_attaching)
    when_imported(["uvloop"], _refuse_programs_of_uvloop)
    sys.addaudithook(on_event)


def _announce_opening(name: str, module: ModuleType) -> None:
    opener = getattr(module, _DATABASES[name])

    def opening(*args: Any, **kwargs: Any) -> Any:
        path = args[0] if args else kwargs.get("database") or kwargs.get("uri")
        is_read_only = args[1:2] in ((), ("r",)) if name.startswith("dbm") else kwargs.get("read_only")
        if path and not is_read_only:
            sys.audit("sqlite3.connect", path)
        return opener(*args, **kwargs)

    setattr(module, _DATABASES[name], opening)


def _watch_attaching(_: str, module: ModuleType) -> None:
    """`ATTACH` and `VACUUM INTO` open another file from inside SQLite, with no audit event."""
    connect: Callable[..., Any] = module.connect

    def authorize(action: int, file: str | None, *_: object) -> Any:
        if action == module.SQLITE_ATTACH:  # If this raises, SQLite refuses the statement.
            if file is None:
                _refuse("attach a database whose name is not written out in the SQL")
            sys.audit("sqlite3.connect", file)
        return module.SQLITE_OK

    @functools.wraps(connect)
    def connecting(*args: Any, **kwargs: Any) -> Any:
        connection = connect(*args, **kwargs)
        connection.set_authorizer(authorize)
        return connection

    module.connect = connecting  # type: ignore[attr-defined]


def _refuse_programs_of_uvloop(_: str, module: ModuleType) -> None:
    """It starts them from C, with no audit event."""
    module.Loop.subprocess_exec = module.Loop.subprocess_shell = lambda *_, **__: _refuse("run a program with uvloop")


def _changed_paths(event: str, arguments: tuple[Any, ...]) -> Iterator[tuple[str, str]]:
    if event == "open":
        path, _, flags = arguments
        if flags & _WRITING and not isinstance(path, int) and os.fsdecode(path) not in _DEVICES:
            yield "write to", os.path.realpath(os.fsdecode(path))
    elif event == "sqlite3.connect" and (file := _database_file(os.fsdecode(arguments[0]))):
        yield "open the database", os.path.realpath(file)
    for target in _EVENTS.get(event, ()):
        path = _resolved(target, arguments)
        # `makedirs(exist_ok=True)` asks for folders that exist, which changes nothing.
        if path and not (event == "os.mkdir" and os.path.exists(path)):
            yield target.verb, path


def _resolved(target: _Target, arguments: tuple[Any, ...]) -> str | None:
    if isinstance(arguments[target.path], int):
        return None  # An open file, which was checked when it was opened.
    path = os.fsdecode(arguments[target.path])
    if target.dir_fd is not None and (descriptor := arguments[target.dir_fd]) not in (None, -1):
        with contextlib.suppress(OSError):
            path = os.path.join(os.readlink(f"/proc/self/fd/{descriptor}"), path)
    if target.follows_link or not os.path.islink(path):
        return os.path.realpath(path)
    return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))


def _database_file(database: str) -> str | None:
    """The file that SQLite may write to. None for a database that is in memory or read-only."""
    if database.startswith("file:"):
        address = urllib.parse.urlsplit(database)
        if urllib.parse.parse_qs(address.query).get("mode") in (["ro"], ["memory"]):
            return None
        database = urllib.parse.unquote(address.path)
    return None if not database or database.startswith(":memory:") else database


def _refuse(action: str) -> NoReturn:
    attempt = " ".join(f"{action}{own_place()}".splitlines())
    assert _log is not None
    with open(_log, "a", encoding="utf-8", errors="backslashreplace") as file:
        print(attempt, file=file)
    raise WriteRefused(errno.EACCES, explain_refusals([attempt]))


def take_refusals(log: str | None = None) -> list[str]:
    """What was refused since the last call. A job that takes them must report them; otherwise they fail it."""
    try:
        with open(log or _log or "", "r+", encoding="utf-8") as file:
            refused = file.read().splitlines()
            file.truncate(0)
    except FileNotFoundError:
        return []
    return list(dict.fromkeys(refused))


def explain_refusals(refused: Sequence[str]) -> str:
    attempts = ", and to ".join(refused[:_MOST_NAMED])
    if len(refused) > _MOST_NAMED:
        attempts += f", and {len(refused) - _MOST_NAMED} more"
    return (
        f"your code tried to {attempts}. That was refused, because it may change only its copy of your project. "
        "Use a path relative to the project, or pass --allow-writes"
    )
