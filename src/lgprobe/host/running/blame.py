"""Find the package behind a change, by moving one package at a time."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from packaging.utils import parse_wheel_filename

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment, gone, moved
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.stack import FAMILY
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import together
from lgprobe.host.running.runner import CannotImport, Column, observe

_CANNOT_IMPORT = "cannot be imported"
# These check each other's exact version when they are imported.
_PARTNERS = {"pydantic": "pydantic-core", "pydantic-core": "pydantic"}


def blame(
    before: Column,
    after: Column,
    jobs: Sequence[Job],
    settings: Settings,
    *,
    matches: Callable[[Observation, Observation], bool] = operator.eq,
    observer: Callable[..., Column] = observe,
    **options: Any,
) -> dict[str, list[str]]:
    """For each job that differs between the columns, the packages that bring its change.

    A package that only `before` has brings a change by its absence.
    The list is empty where no trial could tell. `matches` says whether what a trial showed counts as a column's
    observation. `observer` runs each trial, and is given the `options`, which are those of `Worker`.
    """
    old, new = before.environment, after.environment
    suspects, dropped = moved(old, new), gone(old, new)
    packages = [name for name in suspects if name != "python"]
    family = [name for name in dict.fromkeys([new.subject, *FAMILY]) if name in packages]
    found: dict[str, list[str]] = {job.id: [] for job in jobs}

    def trial(
        base: Environment, donor: Environment, names: Iterable[str], wanted: Column, on: Sequence[Job]
    ) -> list[Job]:
        seen = _observe_mix(mixed(base, donor, names), on, settings, observer, options) if on else {}
        return [job for job in on if job.id in seen and matches(seen[job.id], wanted.observations[job.id])]

    def unexplained() -> list[Job]:
        return [job for job in jobs if not found[job.id]]

    def each_alone(
        base: Environment, donor: Environment, names: Sequence[str], wanted: Column, on: Sequence[Job]
    ) -> list[tuple[str, Job]]:
        """A trial for each of the packages, all at once."""
        shown = together(names, lambda name: trial(base, donor, [name], wanted, on))
        return [(name, job) for name, listed in zip(names, shown, strict=True) for job in listed]

    def try_alone(names: Sequence[str]) -> None:
        for batch in _batches(names, settings.jobs):
            for name, job in each_alone(old, new, batch, after, unexplained()):
                found[job.id] = found[job.id] or [name]

    def try_putting_back() -> None:
        cured = trial(new, old, [], before, unexplained()) if dropped else []
        for name in dropped:
            donor = replace(old, packages={name: old.packages[name]})
            for job in trial(new, donor, [name], before, [job for job in cured if not found[job.id]]):
                found[job.id].append(name)
        for job in cured:
            found[job.id] = found[job.id] or dropped

    if len(suspects) <= 1:
        try_putting_back()
        return {job.id: found[job.id] or suspects for job in jobs}
    try_alone(family)
    try_putting_back()
    # A new release often cannot run beside its old siblings. Then ask which the change cannot do without.
    left = unexplained()
    for batch in _batches(family, settings.jobs):
        for name, job in each_alone(new, old, batch, before, left):
            found[job.id].append(name)
    by_family = trial(old, new, family, after, unexplained())
    for job in by_family:
        found[job.id] = family[:1] if family[:1] == [new.subject] else family
    try_alone([name for name in packages if name not in family])
    if "python" in suspects:
        for job in trial(old, new, packages, before, unexplained()):
            found[job.id] = ["python"]
    return found


def _batches(names: Sequence[str], size: int) -> list[Sequence[str]]:
    return [names[start : start + size] for start in range(0, len(names), size)]


def mixed(base: Environment, donor: Environment, names: Iterable[str]) -> Environment:
    taken = {name for given in names for name in (given, _PARTNERS.get(given, given)) if name in donor.packages}
    # A package that only the donor has may be a new dependency of what is taken.
    packages = {**donor.packages, **base.packages, **{name: donor.packages[name] for name in taken}}
    packages = {name: packages[name] for name in packages if name not in (*base.unpublished, *donor.unpublished)}
    wheels = [wheel for wheel in base.wheels if _package_of(wheel) not in taken]
    wheels += [wheel for wheel in donor.wheels if _package_of(wheel) in taken]
    interpreter = "" if base.existing else base.interpreter
    return replace(
        base, packages=packages, wheels=tuple(wheels), interpreter=interpreter, existing=False, fill_in=False
    )


def _observe_mix(
    mix: Environment,
    jobs: Sequence[Job],
    settings: Settings,
    observer: Callable[..., Column],
    options: Mapping[str, Any],
) -> Mapping[str, Observation]:
    if results.recall_value(mix, _CANNOT_IMPORT, mix.line.module, settings):
        return {}
    try:
        return observer(mix, jobs, settings, **options).observations
    except CannotImport:
        results.remember_value(mix, _CANNOT_IMPORT, mix.line.module, True, settings)
    except CouldNotCheck:
        pass  # They cannot be installed together, or not just now.
    return {}


def _package_of(wheel: str) -> str:
    return parse_wheel_filename(Path(wheel).name)[0]
