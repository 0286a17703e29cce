"""Find the package and the release that bring each cause, by running its smallest case in between the two sides."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index, pythons
from lgprobe.host.environments.solver import solve
from lgprobe.host.model.causes import Cause
from lgprobe.host.model.environment import Environment, moved, version
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.history import Since, since_of
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.stack import FAMILY
from lgprobe.host.model.symptoms import Recording, compare_case
from lgprobe.host.running.blame import blame, mixed
from lgprobe.host.running.job import Job
from lgprobe.host.running.recordings import Recorded, Rerun
from lgprobe.host.running.runner import Column

_AS_BEFORE, _AS_AFTER, _NEITHER = (Observation("returned", word) for word in ("before", "after", "neither"))
_MOST_ENVIRONMENTS = 20  # Each is built, and imports the user's code. After that, a cause is traced no further.


@dataclass(frozen=True, kw_only=True)
class Origin:
    since: Since = ()
    not_run: tuple[str, ...] = ()
    undone: bool = False

    def added_to(self, finding: Finding) -> Finding:
        return replace(finding, since=self.since, not_run=self.not_run, undone=self.undone)


def find_origins(
    causes: Sequence[Cause], before: Recorded, after: Recorded, rerun: Rerun, settings: Settings
) -> list[Origin]:
    """An origin for each cause. It is empty where no trial could tell."""
    if not causes:
        return []
    trials = _Trials(causes, before, after, rerun)
    old, new = before.environment, after.environment
    # A new release of the stack often needs its new dependencies. Where those bring nothing, they move first.
    moving = moved(old, new)
    others = [name for name in moving if name not in (*FAMILY, "python")]
    prepared = mixed(old, new, others) if 0 < len(others) < len(moving) else old
    jobs = [Job(id=str(number), source="", function="") for number in range(len(causes))]

    def observer(environment: Environment, asked: Sequence[Job], settings: Settings) -> Column:
        return Column(
            environment=environment,
            observations={job.id: trials.show(causes[int(job.id)], environment) for job in asked},
        )

    as_before = observer(prepared, jobs, settings).observations
    in_stack = [job for job in jobs if as_before[job.id] == _AS_BEFORE]
    origins = {}
    for start, asked in ((prepared, in_stack), (old, [job for job in jobs if job not in in_stack])):
        columns = (
            Column(environment=start, observations={job.id: _AS_BEFORE for job in asked}),
            Column(environment=new, observations={job.id: _AS_AFTER for job in asked}),
        )
        for number, packages in blame(*columns, asked, settings, observer=observer).items():
            origins[number] = _bisected(causes[int(number)], packages, start, trials, settings)
    return [origins[job.id] for job in jobs]


class _Trials:
    """Starting a process costs more than the cases do, so each environment runs all the examples, once."""

    def __init__(self, causes: Sequence[Cause], before: Recorded, after: Recorded, rerun: Rerun) -> None:
        self.before, self.after, self._rerun = before, after, rerun
        self._examples = list(dict.fromkeys(cause.example for cause in causes))
        self._recorded: dict[str, Mapping[str, Recording]] = {
            side.environment.key: side.cases for side in (before, after)
        }

    def show(self, cause: Cause, environment: Environment) -> Observation:
        if environment.key not in self._recorded and len(self._recorded) < _MOST_ENVIRONMENTS:
            self._recorded[environment.key] = {}
            with contextlib.suppress(CouldNotCheck):  # These versions do not work together.
                recordings = self._rerun(environment, self._examples)
                self._recorded[environment.key] = dict(zip(self._examples, recordings, strict=True))
        if (seen := self._recorded.get(environment.key, {}).get(cause.example)) is None:
            return _NEITHER
        old, new = self.before.cases[cause.example], self.after.cases[cause.example]
        for side, (one, other) in ((_AS_AFTER, (old, seen)), (_AS_BEFORE, (seen, new))):
            if any(symptom.key == cause.lead.key for symptom in compare_case([one], [other]).symptoms):
                return side
        return _NEITHER


def origin_of(packages: Sequence[str], before: Environment, after: Environment, settings: Settings) -> Origin:
    """What is known once the packages are: the change is in their newer release, or in one that was not run."""
    on_both = [name for name in packages if name in before.versions and name in after.versions]
    undone = bool(on_both) and all(after.versions[name] < before.versions[name] for name in on_both)
    older, newer = (after, before) if undone else (before, after)
    since = since_of(packages, newer)
    not_run = tuple(f"{name} {number}" for name in on_both for number in _between(name, older, newer, settings))
    return Origin(since=since, not_run=not_run, undone=undone)


def _bisected(
    cause: Cause, packages: Sequence[str], before: Environment, trials: _Trials, settings: Settings
) -> Origin:
    after = trials.after.environment
    origin = origin_of(packages, before, after, settings)
    if len(packages) != 1 or not origin.not_run:
        return origin
    [package] = packages
    older, newer, as_newer = (after, before, _AS_BEFORE) if origin.undone else (before, after, _AS_AFTER)
    first, candidates = newer.packages[package], _between(package, older, newer, settings)
    failed: list[str] = []
    # A release that runs beside neither side's other packages is passed over. Two of them end the search.
    while (untried := [release for release in candidates if release not in failed]) and len(failed) < 2:
        middle = untried[len(untried) // 2]
        donor = replace(newer, packages={**newer.packages, package: middle})
        mixes = with_its_needs(mixed(older, donor, [package]), package, settings), mixed(newer, donor, [package])
        shown = (trials.show(cause, mix) for mix in mixes)
        seen = next((side for side in shown if side != _NEITHER), None)
        at = candidates.index(middle)
        if seen is None:
            failed.append(middle)
        elif seen == as_newer:
            first, candidates = middle, candidates[:at]
        else:
            candidates = candidates[at + 1 :]
    return replace(origin, since=((package, first),), not_run=tuple(f"{package} {number}" for number in candidates))


def with_its_needs(mix: Environment, package: str, settings: Settings) -> Environment:
    """The mixture with whatever the package's release needs moved along, as an installer would move it."""
    settings = replace(settings, project=Path(mix.project)) if mix.project else settings
    try:
        needed = solve([f"{package}=={mix.packages[package]}"], pythons.find(mix.python), settings, prefer=mix.packages)
    except CouldNotCheck:
        return mix
    return replace(mix, packages={**mix.packages, **needed})


def _between(package: str, older: Environment, newer: Environment, settings: Settings) -> list[str]:
    """The oldest first. Empty if the index cannot be asked."""
    with contextlib.suppress(CouldNotCheck):
        listed = [] if package == "python" else index.releases(package, settings)
        stable = sorted((release.version for release in listed if release.is_stable), key=version)
        return [number for number in stable if older.versions[package] < version(number) < newer.versions[package]]
    return []
