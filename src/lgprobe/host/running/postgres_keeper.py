"""A script that runs a throw-away PostgreSQL server until its input closes, and then deletes it.

Its arguments are the folder of the programs, and the place in the cache for what `initdb` makes.
It answers with one line of JSON, which has `socket_folder` or `error`.
"""

import contextlib
import fcntl
import json
import os
import pwd
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

_PREFIX = "lgprobe-postgres-"
_LOCK = "keeper.lock"
_START_SECONDS = 120
_INITDB = ("--username=lgprobe", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync", "--wal-segsize=1")
_SETTINGS = (
    "listen_addresses=",
    "port=5432",
    "fsync=off",
    "synchronous_commit=off",
    "full_page_writes=off",
    "autovacuum=off",
    "jit=off",
    "shared_buffers=32MB",
    "dynamic_shared_memory_type=mmap",  # In its own folder, so that nothing is left in /dev/shm.
    "timezone=UTC",
)


def main(programs: Path, template: Path) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with contextlib.ExitStack() as cleanup:
            _answer(socket_folder=str(_start(programs, template, cleanup)))
            sys.stdin.read()
    except (OSError, KeyError) as error:
        _answer(error=str(error))


def _start(programs: Path, template: Path, cleanup: contextlib.ExitStack) -> Path:
    parent = _temporary_folder()
    _remove_abandoned(parent)
    home = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    # The lock is taken under another name, so that a run beside this one never finds it free.
    lock = cleanup.enter_context((home / "new.lock").open("w"))
    cleanup.callback(shutil.rmtree, home, ignore_errors=True)
    fcntl.flock(lock, fcntl.LOCK_EX)
    (home / "new.lock").rename(home / _LOCK)

    private, log = home / "server", home / "log"
    data = private / "data"
    private.mkdir(mode=0o700)
    is_cached = _copy_template(template, data)
    options = {"cwd": private, "env": _variables(), "stdin": subprocess.DEVNULL, **_hand_over(home, private)}
    options |= {"stdout": cleanup.enter_context(log.open("w")), "stderr": subprocess.STDOUT}
    if not is_cached:
        if subprocess.call([programs / "initdb", *_INITDB, data], **options):
            raise OSError(_last_words(log))
        _save_template(data, template)

    settings = [f"--{setting}" for setting in _SETTINGS]
    server = subprocess.Popen([programs / "postgres", "-D", data, "-k", private, *settings], **options)
    cleanup.callback(server.wait)
    cleanup.callback(server.send_signal, signal.SIGQUIT)
    deadline = time.monotonic() + _START_SECONDS
    while not _is_ready(data):
        if server.poll() is not None or time.monotonic() > deadline:
            shutil.rmtree(template, ignore_errors=True)  # It may be damaged.
            raise OSError(_last_words(log))
        time.sleep(0.005)
    return private


def _temporary_folder() -> Path:
    """One that the server's account can enter, and whose path is short and plain enough for a socket and a DSN."""
    folder = Path(tempfile.gettempdir()).resolve()
    can_enter = os.geteuid() != 0 or all(part.stat().st_mode & 0o001 for part in (folder, *folder.parents))
    return folder if can_enter and re.fullmatch(r"[\w/.-]{1,50}", str(folder), re.ASCII) else Path("/tmp")


def _remove_abandoned(parent: Path) -> None:
    """Delete what a keeper that was itself killed left behind. A server stops once it finds its files gone."""
    for home in parent.glob(f"{_PREFIX}*"):
        with contextlib.suppress(OSError):
            if home.lstat().st_uid == os.geteuid() and not home.is_symlink():
                with (home / _LOCK).open() as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    shutil.rmtree(home)


def _variables() -> dict[str, str]:
    libraries = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH") if name in os.environ}
    return {"PATH": os.defpath, "LC_ALL": "C", **libraries}


def _hand_over(home: Path, private: Path) -> dict[str, Any]:
    """The server refuses to run as root. Give its folder to `nobody`, and return the options that start it so."""
    if os.geteuid() != 0:
        return {}
    account = pwd.getpwnam("nobody")
    for path in (*private.rglob("*"), private):
        os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
    home.chmod(0o711)
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def _copy_template(template: Path, data: Path) -> bool:
    try:
        shutil.copytree(template, data, symlinks=True, copy_function=shutil.copyfile)
    except OSError:
        shutil.rmtree(data, ignore_errors=True)
        return False
    data.chmod(0o700)
    return True


def _save_template(data: Path, template: Path) -> None:
    # Another run may have saved it first, or the cache is read-only.
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory(dir=template.parent) as draft:
        shutil.copytree(data, Path(draft, "data"), symlinks=True, copy_function=shutil.copyfile).rename(template)


def _is_ready(data: Path) -> bool:
    """The eighth line of the server's pid file is its status."""
    try:
        return (data / "postmaster.pid").read_bytes().splitlines()[7].strip() == b"ready"
    except OSError, IndexError:
        return False


def _last_words(log: Path) -> str:
    return " ".join(log.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-3:]) or "it printed nothing"


def _answer(**answer: str) -> None:
    with contextlib.suppress(OSError):  # The host has gone, and the server must still be removed.
        os.write(sys.stdout.fileno(), f"{json.dumps(answer)}\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
