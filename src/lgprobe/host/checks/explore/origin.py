"""Find the release that brought each case by bisection, and the package by moving one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from lgprobe.host.checks.explore import source
from lgprobe.host.checks.explore.causes import Case
from lgprobe.host.checks.explore.exploration import Origin
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.files import digest
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import PACKAGE, Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import RangeTarget, ReleaseTarget, spell_out
from lgprobe.host.model.environment import Environment, oldest_first, version
from lgprobe.host.model.history import since_of
from lgprobe.host.running.blame import blame
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import each
from lgprobe.host.running.runner import Column, observe
from lgprobe.worker.checks.explore import run


@dataclass(frozen=True, kw_only=True)
class _Span:
    """Jobs that show their new value at `new` and not at `old`."""

    old: Column
    between: Sequence[ReleaseTarget]
    new: Column
    jobs: Sequence[Job]


def origins(
    cases: Sequence[Case], before: Environment, after: Environment, settings: Settings, progress: Progress = silent
) -> list[Origin]:
    if not cases:
        return []
    jobs = [_job(case) for case in cases]
    ends = oldest_first([before, after])
    found = dict.fromkeys((job.id for job in jobs), Origin(old=ends[0].label, new=ends[1].label))
    columns = each(ends, lambda side: observe(side, jobs, settings), settings, "Finding the releases", progress)
    old, new = columns
    if not isinstance(old, Column) or not isinstance(new, Column):
        return [found[job.id] for job in jobs]
    differing = [job for job in jobs if old.observations[job.id] != new.observations[job.id]]
    spans, steps = (
        [_Span(old=old, between=_releases_between(ends[0], ends[1], settings), new=new, jobs=differing)],
        list[_Span](),
    )
    while spans := [span for span in spans if span.jobs]:
        steps += (span for span in spans if not span.between)
        wide = [span for span in spans if span.between]
        halves = each(wide, lambda span: _halve(span, settings), settings, "Finding the releases", progress)
        spans = [half for pair in halves if isinstance(pair, list) for half in pair]
    for named in each(steps, lambda step: _name(step, settings), settings, "Finding the packages", progress):
        found |= named if isinstance(named, dict) else {}
    return [found[job.id] for job in jobs]


def _job(case: Case) -> Job:
    """It looks at the differing part alone, so that other changes in the same view do not mislead."""
    sighting = case.sighting
    arguments = (source.traced(case.listing), sighting.step, [sighting.view, *sighting.difference.path])
    worker = [(PACKAGE / "worker" / name).read_bytes() for name in ("checks/explore/run.py", "trace/recorder.py")]
    return Job(
        id=f"explore {digest(repr(arguments))}",
        source=run.__name__,
        function="part_of_trace",
        arguments=arguments,
        digest=digest(*worker),
    )


def _releases_between(old: Environment, new: Environment, settings: Settings) -> list[ReleaseTarget]:
    if old.subject != new.subject:
        return []
    try:
        targets = spell_out(
            RangeTarget(label="the range", first=old.release, last=new.release, subject=old.subject), settings
        )
    except CouldNotCheck, WrongInput:
        return []  # The change is then placed between the two ends.
    return [item for item in targets if version(old.release) < version(item.release or "") < version(new.release)]


def _halve(span: _Span, settings: Settings) -> list[_Span]:
    at = len(span.between) // 2
    earlier, later = span.between[:at], span.between[at + 1 :]
    try:
        middle = observe(resolve(span.between[at], settings), span.jobs, settings)
    except CouldNotCheck:
        return [_Span(old=span.old, between=[*earlier, *later], new=span.new, jobs=span.jobs)]
    came = [job for job in span.jobs if middle.observations[job.id] == span.new.observations[job.id]]
    to_come = [job for job in span.jobs if job not in came]
    return [
        _Span(old=span.old, between=earlier, new=middle, jobs=came),
        _Span(old=middle, between=later, new=span.new, jobs=to_come),
    ]


def _name(step: _Span, settings: Settings) -> dict[str, Origin]:
    old, new = step.old.environment, step.new.environment
    return {
        job: Origin(old=old.label, new=new.label, since=since_of(packages, new))
        for job, packages in blame(step.old, step.new, step.jobs, settings).items()
    }
