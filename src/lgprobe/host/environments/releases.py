"""What a release target means: `1.2.11`, `1.2.11@today`, `latest`, with or without moved packages."""

import datetime as dt
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.environments import index, ledger, pins, pythons, wheels
from lgprobe.host.environments.solver import Unsatisfiable, solve
from lgprobe.host.environments.targets import ReleaseTarget, requirement
from lgprobe.host.model.environment import DEFAULT_PYTHON, Environment
from lgprobe.host.model.phrases import some
from lgprobe.host.model.stack import is_stack_name, line_of, release_name

_EXACT = re.compile(r"([\w.-]+)==([\w.]+)")


def resolve_release(target: ReleaseTarget, settings: Settings) -> Environment:
    target = replace(target, release=target.release or index.newest(target.subject, settings, target.allowed).version)
    problems: list[tuple[str, Unsatisfiable]] = []
    for minor, interpreter, may_replace in _attempts(settings, problems):
        try:
            environment = _on_python(target, minor, interpreter, settings, may_replace=may_replace)
        except Unsatisfiable as error:
            problems.append((minor, error))
            continue
        notes = list(environment.notes)
        if minor != (settings.python or DEFAULT_PYTHON):
            notes.append(f"on Python {minor}, as {DEFAULT_PYTHON} is not installed or has no wheels for it")
        if settings.offline and target.today:
            notes.append("as last seen: with --offline the package index was not asked")
        return replace(environment, notes=tuple(notes))
    for move in (*target.moves, *settings.requirements):
        if exact := _EXACT.fullmatch(move):
            index.find(exact[1], exact[2], settings)  # A version that does not exist has a better message.
    minor, problem = problems[0]
    if release := wheels.without_wheel(str(problem)):
        raise Unsatisfiable(
            f"{release} has no wheel for Python {minor}, and only wheels are installed. "
            f"To check it, {wheels.other_python(str(problem), minor)}."
        )
    raise problem


def _attempts(settings: Settings, problems: Sequence[tuple[str, Unsatisfiable]]) -> Iterator[tuple[str, str, bool]]:
    """Each Python with the dependencies of the release's day. Failing that, those that lacked a wheel, with others."""
    yield from ((minor, interpreter, False) for minor, interpreter in pythons.candidates(settings.python))
    for minor, error in list(problems):
        if minor != DEFAULT_PYTHON and wheels.lacks_any(str(error)):
            yield minor, pythons.find(minor), True


def yank_notes(reason: str | None) -> tuple[str, ...]:
    return () if reason is None else (f"yanked: {reason}" if reason else "yanked",)


def _on_python(
    target: ReleaseTarget, minor: str, interpreter: str, settings: Settings, *, may_replace: bool
) -> Environment:
    """The release's environment from the record if it is there, and from the index if not."""
    name, plain_name = _name(target), release_name(target.subject, str(target.release))
    recorded = pins.committed(name, settings) if name else None
    base = recorded or (None if target.today else pins.committed(plain_name, settings))
    if base:
        is_as_recorded = minor == base.python or may_replace
        packages = dict(base.packages) if is_as_recorded else solve(base.pins, interpreter, settings)
        notes = yank_notes(ledger.read(BUNDLE / "expectations").yanked.get(plain_name))
    else:
        release = index.find(target.subject, str(target.release), settings)
        if release.version != target.release:  # Such as 1.2 for 1.2.0.
            return _on_python(
                replace(target, release=release.version), minor, interpreter, settings, may_replace=may_replace
            )
        notes = yank_notes(release.yanked)
        if not target.today and release.settled is None:
            raise CouldNotCheck(
                f"The package index gives no upload times, so the dependencies of {release.version} cannot be dated. "
                f"Use {plain_name}@today, or a recorded release."
            )
        if not target.today and not _day_of(release):
            target, name = replace(target, today=True), None
            notes += ("under a day old, so with today's dependencies",)
        if target.today:
            packages = solve([*_wanted(target), *target.moves, *_added(settings)], interpreter, settings)
        else:
            options = [f"--python-version={DEFAULT_PYTHON}"] if may_replace else []
            packages = solve(_wanted(target), interpreter, settings, as_of=_day_of(release), options=options)
    if not target.today:
        if may_replace:
            of_its_day, packages = packages, _with_wheels(target, packages, interpreter, settings)
            replaced = [
                f"{name} {packages[name]}"
                for name in of_its_day
                if packages.get(name, of_its_day[name]) != of_its_day[name]
            ]
            notes += (f"with {some(replaced)}, as the releases of its day have no wheels for Python {minor}",)
        if target.moves and not recorded:
            packages = solve([*_wanted(target), *target.moves], interpreter, settings, prefer=packages)
        if settings.requirements:
            packages, undated = _with_added(target, packages, interpreter, settings)
            notes += tuple(f"with today's {text}, as none of that day was found to fit" for text in undated)
    return Environment(
        label=target.label,
        python=minor,
        packages=packages,
        interpreter=interpreter,
        pinned_as=name if minor == DEFAULT_PYTHON and not settings.requirements else None,
        fill_in=base is not None and sys.platform != "linux",
        notes=notes,
        subject=target.subject,
        probed=_probed(target, settings),
    )


def _with_wheels(
    target: ReleaseTarget, packages: Mapping[str, str], interpreter: str, settings: Settings
) -> dict[str, str]:
    """The same stack, and each of the other packages as it is unless it must move for this Python."""
    kept = (name for name in packages if is_stack_name(name) or name == target.subject)
    return solve(
        [*_wanted(target), *(f"{name}=={packages[name]}" for name in kept)], interpreter, settings, prefer=packages
    )


def _name(target: ReleaseTarget) -> str | None:
    """The target's name in the record. None if it does not mean the same for ever."""
    if target.today or not all(map(_EXACT.fullmatch, target.moves)):
        return None
    return ",".join((release_name(target.subject, str(target.release)), *target.moves))


def _probed(target: ReleaseTarget, settings: Settings) -> tuple[str, ...]:
    """The subject's own probes, and those of each package that the user has named."""
    named = [requirement(text).name for text in (*target.moves, *settings.requirements)]
    return target.subject, *line_of(target.subject).also_probed, *named


def _wanted(target: ReleaseTarget) -> list[str]:
    return [f"{target.subject}=={target.release}", *line_of(target.subject).companions]


def _added(settings: Settings) -> list[str]:
    return [str(requirement(text)) for text in settings.requirements]


def _day_of(release: index.Release) -> str | None:
    """The date of its dependencies, if that is known and has passed."""
    return release.settled.isoformat() if release.settled and release.settled <= dt.datetime.now(dt.UTC) else None


def _with_added(
    target: ReleaseTarget, packages: dict[str, str], interpreter: str, settings: Settings
) -> tuple[dict[str, str], list[str]]:
    """The packages with those of --with as of the release's day; and the requirements that needed a later release."""
    added, wanted = _added(settings), [*_wanted(target), *target.moves]
    listed = {release.version: release for release in index.releases(target.subject, settings)}
    day = _day_of(listed[str(target.release)]) if target.release in listed else None
    # What is there already is held by version, not by date: it may have been moved, or be on an index without dates.
    held = [f"{name}<={number}" for name, number in sorted(packages.items())]
    any_day = [f"--exclude-newer-package={name}=false" for name in sorted(packages)]

    def on_that_day(requirements: Sequence[str]) -> dict[str, str] | None:
        if day is None:
            return None
        lines = [*wanted, *requirements, *held]
        try:
            return solve(lines, interpreter, settings, as_of=day, prefer=packages, options=any_day)
        except Unsatisfiable:
            return None

    if dated := on_that_day(added):
        return dated, []
    fitting: list[str] = []
    preferred = packages
    for text in added:
        if dated := on_that_day([*fitting, text]):
            fitting, preferred = [*fitting, text], dated
    undated = [text for text in added if text not in fitting and not _EXACT.fullmatch(text)]
    return solve([*wanted, *added], interpreter, settings, prefer=preferred), undated
