"""A throw-away PostgreSQL server, from the programs on this machine, that listens only on a private Unix socket.

`postgres_keeper.py` runs it, and removes it when its input closes. So it goes however this process ends.
"""

import functools
import glob
import json
import os
import re
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings

NO_SERVER = (
    "There is no PostgreSQL here to start a throw-away server from. Install its server programs: "
    "`apt install postgresql`, `dnf install postgresql-server` or `brew install postgresql`."
)
_KEEPER = Path(__file__).with_name("postgres_keeper.py")
# Where packagers put the programs without adding them to PATH.
_USUAL_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/usr/local/pgsql/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/opt/local/lib/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
)


class NoServer(CouldNotCheck):
    """This machine has no PostgreSQL programs. The message says what to install."""


@dataclass(frozen=True, kw_only=True)
class ThrowAwayServer:
    socket_folder: str
    dsn: str  # Of a superuser, who needs no password: only we can enter the socket's folder.


_lock = threading.Lock()
_started: tuple[ThrowAwayServer, subprocess.Popen[str]] | None = None


def shared(settings: Settings) -> ThrowAwayServer:
    """The one server of this process, started at the first call. Work in a schema or a database of your own."""
    global _started
    with _lock:
        if _started is None or _started[1].poll() is not None:
            _started = _start(settings)
        return _started[0]


def stop() -> None:
    """Stop the server, if one was started, and wait until its files are gone."""
    global _started
    with _lock:
        if _started is not None:
            _started[1].communicate()
            _started = None


def programs() -> Path | None:
    """The folder that holds `initdb` and `postgres`. LGPROBE_POSTGRES_BIN names the only one to look in."""
    if os.name != "posix":
        return None
    if chosen := os.environ.get("LGPROBE_POSTGRES_BIN"):
        return Path(chosen).absolute() if _has_programs(Path(chosen)) else None
    return _search()


@functools.cache
def _search() -> Path | None:
    if (initdb := shutil.which("initdb")) and _has_programs(folder := Path(initdb).resolve().parent):
        return folder
    usual = [folder for pattern in _USUAL_FOLDERS for folder in glob.glob(pattern)]
    usual.sort(key=lambda folder: [int(number) for number in re.findall(r"\d+", folder)], reverse=True)
    if newest := next(filter(_has_programs, map(Path, usual)), None):
        return newest
    if pg_config := shutil.which("pg_config"):
        said = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True, check=False).stdout.strip()
        if said and _has_programs(Path(said)):
            return Path(said)
    return None


def _has_programs(folder: Path) -> bool:
    return all(os.access(folder / name, os.X_OK) for name in ("initdb", "postgres"))


def _start(settings: Settings) -> tuple[ThrowAwayServer, subprocess.Popen[str]]:
    if (folder := programs()) is None:
        raise NoServer(NO_SERVER)
    build = (folder / "postgres").stat()
    name = digest(str(folder), str(build.st_size), str(build.st_mtime_ns), _KEEPER.read_bytes())
    keeper = subprocess.Popen(
        [sys.executable, "-I", "-S", "-B", _KEEPER, folder, cache_folder(settings.cache, "postgres") / name],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="ascii",
        start_new_session=True,  # Ctrl-C must not reach it.
    )
    assert keeper.stdout is not None
    answer = json.loads(keeper.stdout.readline() or '{"error": "the process that runs it was ended"}')
    if "error" in answer:
        keeper.communicate()
        raise CouldNotCheck(f"A throw-away PostgreSQL server from {folder} did not start: {answer['error']}")
    dsn = f"host={answer['socket_folder']} port=5432 user=lgprobe dbname=postgres"
    return ThrowAwayServer(socket_folder=answer["socket_folder"], dsn=dsn), keeper
