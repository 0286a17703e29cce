"""One call for the worker to make."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lgprobe.host.model.stack import DEFAULT_LINE

if TYPE_CHECKING:
    from lgprobe.host.environments.own_code import OwnProject

PRELOAD = DEFAULT_LINE.preload


@dataclass(frozen=True, kw_only=True)
class Job:
    id: str
    source: str  # The path of a `.py` file, or the name of a module.
    function: str
    arguments: tuple[Any, ...] = ()  # JSON data. It reaches the worker through a pipe, so it may be secret.
    needs: tuple[str, ...] = ()
    group: str = ""  # Jobs of one group share a process. One with no group must leave its process as it found it.
    digest: str | None = None  # Of everything that the result depends on. None: never cache it.
    # For `observe` and `confirm`: folders to put on `sys.path`, which are taken from the first job,
    # and modules to import once, before any fork.
    paths: tuple[str, ...] = ()
    preload: tuple[str, ...] = PRELOAD
    # Whether the stack's modules that it imports are then imported once, for all later jobs of its worker.
    shares_imports: bool = False
    one_core: bool = False  # Whether a long list of such jobs may be kept on one core. Not for the user's code.
    postgres: bool = False  # Whether it gets a schema on a server, which it reaches through `worker/postgres.py`.
    timeout: float | None = None  # In seconds, in place of --timeout.
    keeps_process: bool = False  # Whether the next job goes on in its process, whatever files or threads it left.
    # Set for the user's code. It then runs on a fresh copy of the project, may write nowhere else, and has its
    # secrets masked. In the worker, `in_copy` turns a path among the arguments into that of its copy.
    project: OwnProject | None = None
