"""The host's end of a worker process. `lgprobe.worker.serve` describes the protocol."""

import contextlib
import json
import os
import queue
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from packaging.utils import canonicalize_name

from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import BUNDLE, PACKAGE, Settings
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.stack import DEFAULT_LINE, is_stack_module
from lgprobe.host.running.job import PRELOAD, Job
from lgprobe.host.running.postgres_access import Access, own_schema

if TYPE_CHECKING:
    from lgprobe.host.environments.own_code import OwnProject
    from lgprobe.host.running.project_copy import ProjectCopy

_INHERITED = ("PATH", "SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
# Only with --allow-network: what a connection needs to get out and to trust the other end.
_NETWORK = ("HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE")
# Masking a shorter value, such as 1 or true, would garble unrelated text.
_SHORTEST_SECRET = 6
_SENT = ("source", "function", "arguments", "needs", "one_core", "keeps_process")
_START_SECONDS = 180
_STOP_SECONDS = 5


@dataclass(frozen=True, kw_only=True)
class Inventory:
    """What the worker found when it started."""

    python: str
    packages: Mapping[str, str]
    broken: Mapping[str, str]  # Preloaded modules that could not be imported, and why.
    strays: Sequence[str]


def worker_variables(settings: Settings, scratch: str) -> dict[str, str]:
    names = (*_INHERITED, *(_NETWORK if settings.allow_network else ()))
    return {
        **{name: value for name, value in os.environ.items() if name.upper() in names},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch),
        # On macOS, looking up the system's proxies crashes a forked process.
        **({} if settings.allow_network else {"no_proxy": "*"}),
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "TZ": "UTC",
        **settings.variables,
    }


class Worker:
    """Runs jobs with one interpreter, and starts it again when it has to."""

    def __init__(
        self,
        interpreter: str,
        settings: Settings,
        *,
        preload: Sequence[str] = PRELOAD,
        paths: Sequence[str] = (),
        masks: Mapping[str, str] | None = None,
        fork: bool = True,
        parent_folder: Path | None = None,
    ) -> None:
        secrets = {value: f"<{name}>" for name, value in settings.variables.items() if len(value) >= _SHORTEST_SECRET}
        self._interpreter, self._settings, self._parent_folder = interpreter, settings, parent_folder
        self._postgres: Access | None = None
        self._worth_preloading: list[str] = []
        self._cleanup = contextlib.ExitStack()
        self._opening = {
            "preload": list(preload),
            "subject": DEFAULT_LINE.module.partition(".")[0],
            "paths": list(paths),
            "masks": {**secrets, **(masks or {})},
            "network": settings.allow_network,
            "fork": fork,
        }

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._cleanup:
            self._stop()

    @property
    def scratch(self) -> str:
        """The folder that its jobs may write in. It goes when the worker does."""
        return self._scratch

    def interrupt(self) -> None:
        """End the job that another thread is waiting for."""
        self._send(None)

    def run(self, jobs: Sequence[Job]) -> list[Observation]:
        """An observation for each job, in order. A crash or a time-out fails that job alone."""
        groups: dict[object, list[int]] = {}
        for position, job in enumerate(jobs):
            groups.setdefault((job.group, job.project), []).append(position)
        seen: dict[int, Observation] = {}
        for positions in groups.values():
            seen.update(zip(positions, self.stream([jobs[position] for position in positions]), strict=True))
        return [seen[position] for position in range(len(jobs))]

    def stream(self, jobs: Sequence[Job]) -> Iterator[Observation]:
        """Run the jobs in one process for as long as it stays healthy, and yield each result as it comes."""
        done = 0
        while done < len(jobs):
            for position, observation in enumerate(self._in_one_process(jobs[done:])):
                if position and observation is self._died:
                    break  # An earlier job may be to blame, so this one gets a process of its own first.
                done += 1
                yield observation

    def _in_one_process(self, jobs: Sequence[Job]) -> Iterator[Observation]:
        if self._process.poll() is not None:
            self._stop()
            self._start()
        self._died: Observation | None = None
        confinement = self._confinement(jobs[0].project) if jobs[0].project else None
        preload, self._worth_preloading = self._worth_preloading, []
        self._send({"jobs": [self._request(job) for job in jobs], "confinement": confinement, "preload": preload})
        for job in jobs:
            seconds = job.timeout or self._settings.timeout
            message = self._receive(seconds)
            if message is None or "ended" in message:
                cause = self._cause_of_death(message, seconds)
                self._died = Observation("failed", detail=_with_refusals(cause, confinement))
                yield self._died
                return
            if job.shares_imports:
                self._worth_preloading += filter(is_stack_module, message["imported"])
            yield Observation.from_json(message["result"])
            if message["last"]:
                break
        self._await_end()

    def _request(self, job: Job) -> dict[str, Any]:
        request = {name: getattr(job, name) for name in _SENT}
        if not job.postgres:
            return {**request, "postgres": None}
        if self._postgres is None:
            self._postgres = self._cleanup.enter_context(own_schema(self._interpreter, self._settings))
        return {**request, "postgres": asdict(self._postgres)}

    def _confinement(self, project: OwnProject) -> dict[str, Any]:
        """Bring the copy of the project back to its first state, and return the worker's orders for using it."""
        from lgprobe.host.running.project_copy import ProjectCopy

        if project not in self._copies:
            self._copies[project] = ProjectCopy(project, self._scratch, self._settings)
        copy = self._copies[project]
        copy.refresh()
        return {
            "root": str(project.root),
            "workdir": str(project.workdir),
            "copy": copy.folder,
            "top": copy.top,
            "real_top": str(copy.real_top),
            "refusals": os.path.join(self._scratch, "refusals"),
            "network": self._settings.allow_network,
            "writes": self._settings.allow_writes,
        }

    def _cause_of_death(self, message: Mapping[str, Any] | None, seconds: float) -> str:
        if message is None:
            self._send(None)
            self._await_end()
            return f"it did not finish in {seconds:g} s (--timeout sets the limit)"
        if (status := message["ended"]) < 0:
            return f"it crashed the interpreter ({signal.strsignal(-status)})"
        return f"it ended the process with exit status {status}"

    def _await_end(self) -> None:
        while message := self._receive(_STOP_SECONDS):
            if "ended" in message:
                return
        self._process.kill()
        self._process.wait()

    def _start(self) -> None:
        self._scratch = os.path.realpath(tempfile.mkdtemp(prefix="lgprobe-", dir=self._parent_folder))
        self._copies: dict[OwnProject, ProjectCopy] = {}
        cached = (cache_folder(self._settings.cache, "bytecode"), BUNDLE / "probes")
        with tempfile.TemporaryFile() as errors:
            try:
                self._process = subprocess.Popen(
                    [self._interpreter, "-s", "-B", PACKAGE / "worker/boot.py", *cached],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=errors,
                    cwd=self._scratch,
                    env=worker_variables(self._settings, self._scratch),
                    start_new_session=True,  # Ctrl-C must not look like a probe that raised.
                )
            except OSError as error:
                shutil.rmtree(self._scratch, ignore_errors=True)
                raise CouldNotCheck(f"Its Python, {self._interpreter}, does not start: {error.strerror}.") from error
            self._messages: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()
            threading.Thread(target=_listen, args=(self._process, self._messages), daemon=True).start()
            self._send({**self._opening, "scratch": self._scratch})
            if not (ready := (self._receive(_START_SECONDS) or {}).get("ready")):
                self._stop()
                errors.seek(0)
                said = errors.read().decode(errors="replace").strip().splitlines()
                raise CouldNotCheck(
                    f"The worker did not start (it needs Python 3.10+): {said[-1] if said else 'it printed nothing'}"
                )
        packages = {str(canonicalize_name(name)): number for name, number in ready["packages"].items()}
        self.inventory = Inventory(
            python=ready["python"], packages=packages, broken=ready["broken"], strays=ready["strays"]
        )

    def _stop(self) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        # Waiting on the listener is exact; Popen.wait(timeout) polls.
        while self._process.poll() is None:
            if self._receive(_STOP_SECONDS) is None:
                self._process.kill()
                self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _send(self, message: object) -> None:
        assert self._process.stdin is not None
        with contextlib.suppress(OSError):  # The listener reports a worker that has gone.
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _receive(self, seconds: float) -> dict[str, Any] | None:
        try:
            return self._messages.get(timeout=seconds)
        except queue.Empty:
            return None


def _with_refusals(cause: str, confinement: Mapping[str, Any] | None) -> str:
    """A refused write may be why the user's code hung or crashed."""
    if confinement is None:
        return cause
    from lgprobe.worker.own_code.writes import explain_refusals, take_refusals

    refused = take_refusals(confinement["refusals"])
    return f"{cause}. Before that, {explain_refusals(refused)}" if refused else cause


def _listen(process: subprocess.Popen[bytes], messages: queue.SimpleQueue[dict[str, Any]]) -> None:
    assert process.stdout is not None
    with process.stdout:
        for line in process.stdout:
            if len(line) > 1:
                with contextlib.suppress(ValueError):  # Half a line from a child that was killed.
                    messages.put(json.loads(line))
    messages.put({"ended": process.wait()})
