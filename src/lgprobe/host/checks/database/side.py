"""One side's worker, and how to call the jobs of `lgprobe.worker.checks.database` in it."""

import contextlib
import json
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.own_code import OwnProject
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import together
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import open_worker

JOBS = "lgprobe.worker.checks.database"
# Copying and migrating take as long as the database is large.
_WHOLE_DATABASE_SECONDS = 86_400
_TIMEOUTS_FOR_A_BATCH = 10

# Where a database is, as `open_storage` takes it. It may hold a password.
Place = Mapping[str, Any]


def all_to_the_end[Item, Result](items: Sequence[Item], work: Callable[[Item], Result]) -> list[Result]:
    """Like `together`, but an error waits for the other items, whose workers would otherwise be closed under them."""
    errors: list[Exception] = []

    def attempt(item: Item) -> list[Result]:
        try:
            return [work(item)]
        except Exception as error:
            errors.append(error)
            return []

    results = together(items, attempt)
    if errors:
        raise errors[0]
    return [result for [result] in results]


@dataclass(frozen=True, kw_only=True)
class Side:
    environment: Environment
    preload: Sequence[str]
    project: OwnProject
    paths: Sequence[str]
    folder: Path  # The private one. The worker's own is made inside it.
    settings: Settings

    @contextlib.contextmanager
    def opened(self) -> Iterator[OpenSide]:
        options = {"preload": self.preload, "paths": self.paths, "parent_folder": self.folder}
        with open_worker(self.environment, self.settings, **options) as worker:
            for module, error in worker.inventory.broken.items():
                raise CouldNotCheck(f"{module} cannot be imported in {self.environment.label}: {error}")
            yield OpenSide(self, worker)


@dataclass(frozen=True)
class OpenSide:
    side: Side
    worker: Worker

    def call(self, function: str, *arguments: Any, runs_own_code: bool = False) -> Any:
        """Run `MODULE.FUNCTION` on a whole database, and return its answer."""
        job = self._job(function, arguments, _WHOLE_DATABASE_SECONDS, runs_own_code)
        return _take_answer(self._file_of(job, self.worker.run([job])[0]))

    def call_and_hold(self, function: str, *arguments: Any) -> Any:
        """Like `call`, but the job's process then stays, with its connection, until the worker is closed."""
        job = self._job(function, arguments, _WHOLE_DATABASE_SECONDS, runs_own_code=False)
        waiting = Job(id="hold", source=f"{JOBS}.preparing", function="hold")
        return _take_answer(self._file_of(job, next(self.worker.stream([job, waiting]))))

    def read(self, orders: Mapping[str, Any], batches: Sequence[tuple[Any, Sequence[int] | None]]) -> Iterator[Path]:
        """For each batch and the positions to read in it, the file of its lines. All are read in one process."""
        seconds = self.side.settings.timeout * _TIMEOUTS_FOR_A_BATCH
        jobs = [self._job("reading.read", (orders, *batch), seconds, runs_own_code=True) for batch in batches]
        for job, seen in zip(jobs, self.worker.stream(jobs), strict=True):
            yield self._file_of(job, seen)

    def _job(self, function: str, arguments: Sequence[Any], seconds: float, runs_own_code: bool) -> Job:
        module, name = function.split(".")
        out = str(Path(self.worker.scratch, uuid.uuid4().hex))
        project = self.side.project if runs_own_code else None
        return Job(
            id=function,
            source=f"{JOBS}.{module}",
            function=name,
            arguments=(out, *arguments),
            project=project,
            timeout=seconds,
            keeps_process=True,
        )

    def _file_of(self, job: Job, seen: Observation) -> Path:
        if seen.kind != "returned":
            # The text of an exception may quote what is stored.
            why = f"it raised {seen.value}" if seen.kind == "raised" else seen.detail
            raise CouldNotCheck(f"on {self.side.environment.label}, {why}")
        if seen.value is not None:
            raise (WrongInput if seen.value["wrong_input"] else CouldNotCheck)(seen.value["problem"])
        return Path(job.arguments[0])


def _take_answer(file: Path) -> Any:
    text = file.read_text(encoding="ascii")
    file.unlink()
    return json.loads(text) if text else None
