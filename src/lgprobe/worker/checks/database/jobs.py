"""What all jobs of this check share: how they answer, how they fail, and the user's serializer."""

from __future__ import annotations

import errno
import functools
import json
from collections.abc import Callable
from typing import Any

from lgprobe.worker.observe import explain
from lgprobe.worker.own_code.loading import WrongName, find
from lgprobe.worker.own_code.secrets import masked_error

DISK_FULL = "the disk is full. Set TMPDIR to a folder with room for two copies of the database"
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Problem(Exception):
    """The job cannot go on. The message is shown to the user, so it holds nothing that is stored."""


class WrongInput(Problem):
    """The user can fix it by giving another database or serializer."""


def job(function: Callable[..., Any]) -> Callable[..., Any]:
    """Make a job that writes its answer, if it has one, as JSON to the file `out`, and returns only its problem.

    A returned value would have its ids renumbered and its size limited. The text of an unexpected error may quote a
    stored value, so only its type is passed on.
    """

    @functools.wraps(function)
    def run(out: str, *arguments: Any) -> dict[str, Any] | None:
        try:
            answer = function(*arguments)
            with open(out, "w", encoding="ascii") as file:
                if isinstance(answer, dict):
                    json.dump(answer, file)
                else:
                    file.writelines(answer or ())
        except Problem as problem:
            return {"problem": str(problem), "wrong_input": isinstance(problem, WrongInput)}
        except Exception as error:
            return {"problem": _without_content(error), "wrong_input": False}
        return None

    return run


def _without_content(error: Exception) -> str:
    sqlstate = getattr(error, "sqlstate", None) or ""
    is_sqlite = type(error).__module__ == "sqlite3"
    if getattr(error, "errno", None) in NO_ROOM or sqlstate == "53100":
        return DISK_FULL
    # SQLite reports a quota, or a limit on a file's size, as an I/O error.
    if is_sqlite and str(error) in ("database or disk is full", "disk I/O error"):
        return DISK_FULL
    if is_sqlite and "malformed" in str(error):
        return "the file is corrupt. `PRAGMA integrity_check` shows where"
    # The classes of SQLSTATE for a broken connection and for a server that ended it.
    if type(error).__module__.startswith("psycopg") and sqlstate[:2] in ("", "08", "57"):
        return f"the connection to the server was lost ({type(error).__name__})"
    if sqlstate == "40001":
        return "the replica cancelled the read. Turn on its hot_standby_feedback, or read the primary"
    if sqlstate == "42501":
        return "the role may not read every row. It needs SELECT on the saver's and the store's tables"
    return f"it raised {type(error).__name__}"


def not_loaded(what: str, error: BaseException) -> Problem:
    """For the user's code. Its error can be shown, since nothing stored has been read yet."""
    if isinstance(error, WrongName):
        return WrongInput(str(error))
    return Problem(f"{what} cannot be loaded: {masked_error(explain(error))}")


@functools.cache
def own_serializer(file: str, name: str) -> Any:
    """What `--serde` names: a serializer, or a class or function that makes one."""
    try:
        found = find(file, name)
        if isinstance(found, type) or (callable(found) and not hasattr(found, "loads_typed")):
            found = found()
    except (Exception, SystemExit) as error:
        raise not_loaded("--serde", error) from None
    if not hasattr(found, "loads_typed"):
        raise WrongInput(f"--serde names a {type(found).__name__}, which has no `loads_typed`")
    return found
