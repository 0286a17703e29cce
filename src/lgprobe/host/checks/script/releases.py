"""The releases on which a script runs."""

import re
from dataclasses import replace
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import RangeTarget, ReleaseTarget, parse_one, spell_out
from lgprobe.host.model.environment import Environment, oldest_first, version
from lgprobe.host.model.stack import line_of, release_name
from lgprobe.host.running.parallel import each


def releases_between(
    package: str, first: str | None, last: str | None, settings: Settings, progress: Progress
) -> tuple[list[Environment], dict[str, str]]:
    """Both ends as they were named, and every stable release of the package between them.

    Also returns, by label, why each release that is left out could not be resolved.
    """
    start, end = (_end(text, package, settings) if text else None for text in (first, last))
    if start and end and version(start.release) > version(end.release):
        raise WrongInput(f"--from {first} is newer than --to {last}. Swap them.")
    oldest = start.release if start else line_of(package).first_release
    span = RangeTarget(label="the range", first=oldest, last=end.release if end else None, subject=package)
    ends = [environment for environment in (start, end) if environment]
    targets = [] if start and end and start.release == end.release else spell_out(span, settings)

    def resolved(target: ReleaseTarget) -> Environment:
        return resolve(target, settings)

    found = each(targets, resolved, settings, "Resolving", progress)
    failures = {
        target.label: str(item) for target, item in zip(targets, found, strict=True) if isinstance(item, CouldNotCheck)
    }
    between = [item for item in found if isinstance(item, Environment) and item.key not in [end.key for end in ends]]
    ordered = oldest_first([*ends, *between])
    if not ordered:
        raise CouldNotCheck(next(iter(failures.values()), "There is no release in that range."))
    if start and end and ordered.index(start) > ordered.index(end):
        return [start, end], failures
    return ordered[ordered.index(start) if start else 0 : ordered.index(end) + 1 if end else None], failures


def _end(text: str, package: str, settings: Settings) -> Environment:
    """A bare release is one of the package's. Any other target stands at the version of the package that it has."""
    is_bare = re.match(r"\d|latest\b", text) and not Path(text).exists()
    found = resolve(parse_one(release_name(package, text) if is_bare else text, settings), settings, own_code=True)
    if package not in found.packages:
        raise WrongInput(f"{text} has no {package}, so it cannot be an end of that package's releases.")
    return replace(found, subject=package)
