"""The one runner: observe jobs in an environment."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build
from lgprobe.host.model.environment import Environment, version
from lgprobe.host.model.observation import Observation
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import together
from lgprobe.host.running.process import Worker

# Starting a worker costs about as much as a hundred probes.
_JOBS_WORTH_A_WORKER = 100


@dataclass(frozen=True, kw_only=True)
class Column:
    """What one environment showed, by job id."""

    environment: Environment
    observations: Mapping[str, Observation]
    cached: int = 0


class CannotImport(CouldNotCheck):
    """The environment was built, and its subject raises when it is imported."""


Observe = Callable[[Environment, Sequence[Job], Settings], Column]


@contextlib.contextmanager
def open_worker(environment: Environment, settings: Settings, **options: Any) -> Iterator[Worker]:
    """A worker that is known to be in the environment asked for. `options` are those of `Worker`."""
    options.setdefault("paths", environment.paths)
    with Worker(build(environment, settings), settings, **options) as worker:
        found = worker.inventory
        wrong = [
            f"{name} {found.packages.get(name, 'missing')}, not {wanted}"
            for name, wanted in environment.packages.items()
            if name not in found.packages or version(found.packages[name]).public != version(wanted).public
        ]
        if found.python != environment.python:
            wrong.append(f"Python {found.python}, not {environment.python}")
        # The user's own environment may well hold an editable install of the subject.
        wrong += [f"{environment.subject} from {file}" for file in found.strays if not environment.existing]
        if wrong:
            raise CouldNotCheck(f"The worker found {'; '.join(wrong)}.")
        if environment.line.module in found.broken:
            raise CannotImport(f"{environment.subject} cannot be imported: {found.broken[environment.line.module]}")
        yield worker


def worker_for(
    environment: Environment, jobs: Sequence[Job], settings: Settings, **options: Any
) -> contextlib.AbstractContextManager[Worker]:
    """A worker with the paths and the preloaded modules of its jobs."""
    preload = list(dict.fromkeys(module for job in jobs for module in job.preload))
    usual = {"paths": [*environment.paths, *jobs[0].paths], "preload": preload}
    return open_worker(environment, settings, **usual | options)


def observe(environment: Environment, jobs: Sequence[Job], settings: Settings, **options: Any) -> Column:
    """Run each job once, unless the cache has its result."""

    def run(share: Sequence[Job]) -> dict[str, Observation]:
        with worker_for(environment, share, settings, **options) as worker:
            return dict(zip((job.id for job in share), worker.run(share), strict=True))

    cached = results.recall(environment, jobs, settings)
    seen: dict[str, Observation] = {}
    if missing := [job for job in jobs if job.id not in cached]:
        for part in together(_shares(missing, settings.workers_per_environment), run):
            seen |= part
        results.remember(environment, missing, seen, settings)
    return Column(environment=environment, observations={**cached, **seen}, cached=len(cached))


def _shares(jobs: Sequence[Job], most: int) -> list[list[Job]]:
    """Deal the jobs out among workers, a whole file at a time."""
    sources = dict.fromkeys(job.source for job in jobs)
    workers = max(1, min(most, len(sources), len(jobs) // _JOBS_WORTH_A_WORKER))
    worker_of = {source: place % workers for place, source in enumerate(sources)}
    return [[job for job in jobs if worker_of[job.source] == worker] for worker in range(workers)]
