"""Stored threads in `lgprobe run`: from `pin` to each other target and back, compared with the record."""

import contextlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from lgprobe.host.checks.threads import findings, record, view
from lgprobe.host.checks.threads.crossing import jobs_for_target, read_back, unstable, with_failures
from lgprobe.host.checks.threads.findings import CHECK
from lgprobe.host.checks.threads.outcome import DIFFERENCES, Crossing, having
from lgprobe.host.checks.threads.probes import discover
from lgprobe.host.checks.threads.side import OpenSide, Side
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import Target
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import DEFAULT_LINE
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import Column, observe

BASE = "pin"


@dataclass(frozen=True, kw_only=True)
class ThreadsOfRun:
    result: CheckResult  # Its blocks show the drift, so its findings need no other display.
    snapshot: record.Snapshot | None  # Plain data for `record.updated`. None if the threads did not run.


class AlongsideRun:
    """Adds the threads' jobs to the workers that run the probes, which saves a worker for each target.

    It does nothing unless the whole catalogue runs and `pin` is a target.

        with AlongsideRun(targets, settings) as threads:
            columns = ...  # With `threads.observe` in place of `runner.observe`.
        ended = threads.finish(environments)
    """

    def __init__(self, targets: Sequence[Target], settings: Settings) -> None:
        self._settings = settings
        self._base: OpenSide | None = None
        self._by_target: dict[str, list[Crossing]] = {}
        base = next((target for target in targets if target.label == BASE), None)
        if base and not (settings.keyword or settings.probes):
            self._probes = discover(settings)
            with contextlib.suppress(CouldNotCheck, WrongInput):  # The run reports it, as it does for any target.
                self._base = OpenSide(Side(environment=resolve(base, settings)), settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._base:
            self._base.__exit__()

    def observe(self, environment: Environment, jobs: Sequence[Job], settings: Settings) -> Column:
        if not self._base or environment.label == BASE or environment.subject != DEFAULT_LINE.package:
            return observe(environment, jobs, settings)
        target = Side(environment=environment)
        own = jobs_for_target(self._probes, self._base, target)
        own_cached = len(results.recall(environment, own, settings))
        column = observe(environment, [*jobs, *own], settings)
        self._by_target[environment.label] = read_back(self._probes, self._base, target, column.observations)
        return Column(
            environment=environment,
            observations={job.id: column.observations[job.id] for job in jobs},
            cached=column.cached - own_cached,
        )

    def finish(self, environments: Sequence[Environment]) -> ThreadsOfRun:
        """Confirm and judge what the threads showed in the environments that could be checked."""
        crossings = [item for environment in environments for item in self._by_target.get(environment.label, ())]
        if not crossings:
            return ThreadsOfRun(result=CheckResult(check=CHECK, data=view.data([])), snapshot=None)
        recorded = record.read(self._settings.expectations_folder, self._settings)
        crossings = record.with_drift(with_failures(crossings, self._unstable(crossings, recorded)), recorded)
        result = CheckResult(
            check=CHECK,
            findings=findings.of_drift(crossings),
            failures=findings.failures(crossings),
            blocks=view.of_run(crossings),
            data=view.data(crossings),
        )
        return ThreadsOfRun(result=result, snapshot=record.snapshot(crossings, self._settings))

    def _unstable(self, crossings: Sequence[Crossing], recorded: Sequence[Crossing]) -> set[Hashable]:
        """Repeat each difference that is nowhere on record, with the first target that showed it."""
        known = {crossing.result_key for crossing in recorded}
        doubts: dict[str, list[Crossing]] = {}
        for crossing in having(crossings, *DIFFERENCES):
            if crossing.result_key not in known:
                known.add(crossing.result_key)
                doubts.setdefault(crossing.target.label, []).append(crossing)
        varying: set[Hashable] = set()
        for listed in doubts.values():
            base, target = Side(environment=listed[0].base), Side(environment=listed[0].target)
            varying |= unstable(listed, base, target, self._settings)
        return varying
