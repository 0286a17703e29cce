"""Run programs in two environments at once, through the ordinary worker."""

import contextlib
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lgprobe.host.checks.explore.generate import features
from lgprobe.host.checks.explore.symptoms import Trace, Traces
from lgprobe.host.checks.explore.vocabulary import definitions
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.job import PRELOAD, Job
from lgprobe.host.running.parallel import each, together
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import open_worker
from lgprobe.worker.checks.explore import run
from lgprobe.worker.normalise import canonical

# Whatever is not imported before the worker forks is imported again for each batch.
_EVERYTHING = tuple(dict.fromkeys((*PRELOAD, run.__name__, *definitions.IMPORTS.values(), *definitions.IMPORTED_LATE)))
_SMALLEST_SHARE = 8  # A fork costs as much as three programs.


@dataclass(frozen=True, kw_only=True)
class Sides:
    before: Sequence[Worker]
    after: Sequence[Worker]
    are_identical: bool  # The very same installation, so that only chance can make them differ.

    def run(self, sources: Sequence[str], shaken: Sequence[bool] | None = None) -> list[Traces]:
        """Each program's two traces. Where `shaken` says so, threads switch all the time, which brings out races."""
        jobs = [
            Job(
                id="program",
                source=run.__name__,
                function="run_program",
                arguments=(source, is_shaken),
                one_core=not is_shaken,
            )
            for source, is_shaken in zip(sources, shaken or [False] * len(sources), strict=True)
        ]
        size = max(math.ceil(len(jobs) / len(self.before)), _SMALLEST_SHARE)
        shares = [jobs[start : start + size] for start in range(0, len(jobs), size)]
        tasks = [*zip(self.before, shares, strict=False), *zip(self.after, shares, strict=False)]
        seen = itertools.chain.from_iterable(together(tasks, lambda task: task[0].run(task[1])))
        traces = list(map(_trace, seen))
        return list(zip(traces[: len(jobs)], traces[len(jobs) :], strict=True))

    def absent(self) -> frozenset[str]:
        """The features that either side lacks."""
        job = Job(id="features", source=run.__name__, function="absent", arguments=(features(),))
        absent: set[str] = set()
        for worker in (self.before[0], self.after[0]):
            [seen] = worker.run([job])
            if seen.kind != "returned":
                raise CouldNotCheck(f"Could not tell which features there are: {seen.detail}.")
            absent.update(seen.value)
        return frozenset(absent)


def _trace(seen: Observation) -> Trace:
    return tuple(seen.value) if seen.kind == "returned" else (canonical({run.ENDING: seen.detail}),)


@contextlib.contextmanager
def open_sides(before: Environment, after: Environment, settings: Settings) -> Iterator[Sides]:
    with contextlib.ExitStack() as stack:

        def start(environment: Environment) -> Worker:
            return stack.enter_context(open_worker(environment, settings, preload=_EVERYTHING, paths=()))

        environments = [before, after] * max(settings.jobs // 2, 1)
        workers = []
        for environment, started in zip(environments, each(environments, start, settings, "Starting"), strict=True):
            if isinstance(started, CouldNotCheck):
                raise CouldNotCheck(f"{environment.label}: {started}") from started
            workers.append(started)
        yield Sides(before=workers[::2], after=workers[1::2], are_identical=_place(before) == _place(after))


def _place(environment: Environment) -> str:
    # The files of the user's own environment may differ from those that its versions name.
    return environment.interpreter if environment.existing else environment.key
