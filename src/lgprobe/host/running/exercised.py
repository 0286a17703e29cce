"""Measure which packages' code some jobs really run. Being installed or imported is not enough."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import worker_for

_TRACER = "lgprobe.worker.exercised"
_JOBS_AT_A_TIME = 24


def exercised(
    environment: Environment, jobs: Sequence[Job], packages: Collection[str], settings: Settings, **options: Any
) -> frozenset[str]:
    """Those of the packages that a job calls into. Tracing is slow, so it stops once all have been seen.

    Put the likeliest jobs first. `options` are those of `Worker`.
    """
    wanted = sorted(environment.packages.keys() & {*packages})
    if not wanted or not jobs:
        return frozenset()
    digests = [job.digest or "" for job in jobs]
    question = f"exercised {digest(*wanted, *(job.id for job in jobs))}"
    basis = digest(*digests) if all(digests) else None
    if (stored := results.recall_value(environment, question, basis, settings)) is not None:
        return frozenset(stored)
    found: set[str] = set()
    with worker_for(environment, jobs, settings, **options) as worker:
        for start in range(0, len(jobs), _JOBS_AT_A_TIME):
            if waiting := [name for name in wanted if name not in found]:
                for seen in worker.run([_traced(job, waiting) for job in jobs[start : start + _JOBS_AT_A_TIME]]):
                    found.update(seen.value if seen.kind == "returned" else ())
    results.remember_value(environment, question, basis, sorted(found), settings)
    return frozenset(found)


def _traced(job: Job, packages: Sequence[str]) -> Job:
    arguments = (packages, job.source, job.function, job.arguments)
    return replace(job, source=_TRACER, function="packages_called", arguments=arguments)
