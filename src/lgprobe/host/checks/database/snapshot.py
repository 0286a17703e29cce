"""The private folder for all that is read, and a consistent copy of a SQLite database that may be in use."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.worker.checks.database.jobs import DISK_FULL, NO_ROOM

_PREFIX = "lgprobe-database-"
_LOCK, _MARKER = "lock", "was-locked"
_BUSY_SECONDS = 30


@contextlib.contextmanager
def private_folder() -> Iterator[Path]:
    """A folder that only this user can enter. If this process is killed, the next run removes it."""
    _remove_abandoned()
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    try:
        with FileLock(folder / _LOCK):
            (folder / _MARKER).touch()
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned() -> None:
    for marker in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{_MARKER}"):
        if not marker.parent.is_symlink():
            with contextlib.suppress(OSError, Timeout):
                with FileLock(marker.with_name(_LOCK), timeout=0):
                    pass
                shutil.rmtree(marker.parent)


def copy_sqlite(source: Path, copy: Path) -> None:
    """It neither changes the database, its WAL or its folder, nor makes a writer in WAL mode wait."""
    try:
        if not _copy_if_idle(source, copy):
            _back_up(source, copy)
    except OSError as error:
        is_full = error.errno in NO_ROOM
        raise CouldNotCheck(DISK_FULL if is_full else f"it cannot be copied: {error.strerror}") from None
    except sqlite3.Error as error:
        is_full = error.sqlite_errorcode in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
        raise CouldNotCheck(DISK_FULL if is_full else f"it cannot be copied: {error}") from None


def _copy_if_idle(source: Path, copy: Path) -> bool:
    """Copy the files if no program has them open. SQLite would create files beside them even in order to read."""
    before = _states(source)
    if "-shm" in before or "-journal" in before:
        return False
    with contextlib.suppress(FileNotFoundError):
        for suffix in before:
            shutil.copyfile(f"{source}{suffix}", f"{copy}{suffix}")
        if _states(source) == before:
            return True
    _delete(copy)
    return False


def _states(database: Path) -> dict[str, tuple[int, int]]:
    states = {}
    for suffix in ("", "-wal", "-shm", "-journal"):
        with contextlib.suppress(FileNotFoundError):
            status = os.stat(f"{database}{suffix}")
            states[suffix] = (status.st_size, status.st_mtime_ns)
    return states


def _delete(copy: Path) -> None:
    for suffix in _states(copy):
        os.unlink(f"{copy}{suffix}")


def _back_up(source: Path, copy: Path) -> None:
    """First without even a mark in the WAL's shared index, which SQLite can manage only at some moments."""
    try:
        _back_up_from(f"{source.as_uri()}?mode=ro&readonly_shm=1", copy)
    except sqlite3.OperationalError:
        _delete(copy)
        _back_up_from(f"{source.as_uri()}?mode=ro", copy)


def _back_up_from(address: str, copy: Path) -> None:
    reading = sqlite3.connect(address, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)
    with contextlib.closing(reading), contextlib.closing(sqlite3.connect(copy)) as writing:
        writing.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
        # `backup` alone would wait for a lock for ever.
        reading.execute("BEGIN")
        reading.execute("SELECT count(*) FROM sqlite_master").fetchall()
        reading.backup(writing)
