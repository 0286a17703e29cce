"""The one confirmation: a difference is repeated before it is believed."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lgprobe.host.common.settings import Settings
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.values import describe
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import Column, worker_for

# A result that varies one time in six survives this many runs one time in twenty.
RUNS = 16
RUNS_IF_SLOW = 4
_SLOW_SECONDS = 0.75


def repeat[Item, Value](
    items: Sequence[Item],
    run: Callable[[Sequence[Item]], Sequence[Value]],
    *,
    is_settled: Callable[[Item, Value], bool] = lambda item, value: False,
) -> list[list[Value]]:
    """For each item, what it showed in each of its runs.

    `run` gives a value for each item in a list. It is called twice: with the items, and then with the items over
    and over for all the other runs, so that those can share a process. An item that `is_settled` by its first value
    is not run again.
    """
    if not items:
        return []
    started = time.monotonic()
    runs = [[value] for value in run(items)]
    is_slow = (time.monotonic() - started) / len(items) > _SLOW_SECONDS
    unsettled = [at for at, item in enumerate(items) if not is_settled(item, runs[at][0])]
    if positions := unsettled * ((RUNS_IF_SLOW if is_slow else RUNS) - 1):
        for at, value in zip(positions, run([items[at] for at in positions]), strict=True):
            runs[at].append(value)
    return runs


def confirm(column: Column, jobs: Sequence[Job], settings: Settings, **options: Any) -> Column:
    """Repeat each job away from the others. What it shows there counts, if it shows it every time."""
    environment = column.environment
    seen = results.recall(environment, jobs, settings, confirmed=True)
    if missing := [job for job in jobs if job.id not in seen]:
        with worker_for(environment, missing, settings, **options) as worker:
            seen |= _confirm_as_batch(worker, missing)
            seen |= {job.id: _confirm_alone(worker, job) for job in missing if job.id not in seen}
        results.remember(environment, missing, seen, settings, confirmed=True)
    return replace(column, observations={**column.observations, **seen})


def _confirm_as_batch(worker: Worker, jobs: Sequence[Job]) -> dict[str, Observation]:
    """Confirm the jobs that need a new process for each run, with one process for a whole group.

    Each job runs alone once. One that then shows anything else beside its group is left for `_confirm_alone`.
    """
    sizes = Counter(job.group for job in jobs)
    alone = {job.id: worker.run([job])[0] for job in jobs if job.group and sizes[job.group] > 1}
    batch = [job for job in jobs if job.id in alone and alone[job.id].is_sound]

    def in_rounds(many: Sequence[Job]) -> list[Observation]:
        return [seen for _ in range(len(many) // len(batch)) for seen in worker.run(batch)]

    return {
        job.id: alone[job.id]
        for job, runs in zip(batch, repeat(batch, in_rounds), strict=True)
        if all(seen == alone[job.id] for seen in runs)
    }


def _confirm_alone(worker: Worker, job: Job) -> Observation:
    def run(copies: Sequence[Job]) -> list[Observation]:
        # A process costs more than most probes, so a job that can share one repeats in one.
        return [worker.run([copy])[0] for copy in copies] if job.group else worker.run(copies)

    [(first, *others)] = repeat([job], run)
    for again in others:
        if first.is_sound and again != first:
            one, other = describe(first, beside=again), describe(again, beside=first)
            return Observation("unstable", detail=f"it gave {one} and then {other}")
    return first
