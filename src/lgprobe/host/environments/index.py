"""Which releases of a package exist, according to the user's package index."""

import datetime as dt
import difflib
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from packaging.specifiers import SpecifierSet

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index_queries
from lgprobe.host.environments.index_settings import index_settings
from lgprobe.host.environments.uv import UvFailed
from lgprobe.host.model.environment import version

# Asking about this many yanks takes about as long as asking about one.
_YANKS_AT_ONCE = 32
_locks: dict[str, threading.Lock] = {}  # By question.


@dataclass(frozen=True, kw_only=True)
class Release:
    """`yanked` and `requires_python` each cost a call to uv, so they are looked up when they are first read."""

    package: str
    version: str
    published: str | None  # RFC 3339, where the index tells.
    settings: Settings = field(repr=False, compare=False)

    @property
    def is_stable(self) -> bool:
        return not version(self.version).is_prerelease

    @property
    def settled(self) -> dt.datetime | None:
        """One day after it was published: the date of its dependencies."""
        return dt.datetime.fromisoformat(self.published) + dt.timedelta(days=1) if self.published else None

    @property
    def yanked(self) -> str | None:
        """The reason, which may be empty. None if it is not yanked."""
        numbers = list(_wheels(self.package, self.settings))
        start = numbers.index(self.version) // _YANKS_AT_ONCE * _YANKS_AT_ONCE
        try:
            return _yanks(self.package, numbers[start : start + _YANKS_AT_ONCE], self.settings).get(self.version)
        except UvFailed:  # A neighbour's wheels may be unusable.
            return _yanks(self.package, [self.version], self.settings).get(self.version)

    @property
    def requires_python(self) -> str | None:
        bound: str = _answer(
            ("python", self.package, self.version),
            lambda: index_queries.requires_python(self.package, self.version, self.settings),
            self.settings,
            for_ever=True,
        )
        return bound or None


def releases(package: str, settings: Settings) -> list[Release]:
    """Every release with a wheel, oldest first. Each command asks the index again: a stale list hides a release."""
    return [
        Release(package=package, version=number, published=published, settings=settings)
        for number, published in _wheels(package, settings).items()
    ]


def newest(package: str, settings: Settings, allowed: str = "") -> Release:
    """The newest stable release that is not yanked, among those that the specifier allows."""
    for release in reversed(releases(package, settings)):
        if release.is_stable and release.version in SpecifierSet(allowed) and release.yanked is None:
            return release
    if allowed:
        raise WrongInput(f"No stable release fits {package}{allowed}.")
    raise CouldNotCheck(f"The package index has no stable release of {package}.")


def find(package: str, wanted: str, settings: Settings) -> Release:
    known = releases(package, settings)
    for release in known:
        if version(release.version) == version(wanted):
            return release
    stable = [release.version for release in known if release.is_stable]
    below = [text for text in stable if version(text) < version(wanted)][-1:]
    above = [text for text in stable if version(text) > version(wanted)][:1]
    nearest = " and ".join(below + above or difflib.get_close_matches(wanted, [item.version for item in known], 2, 0))
    raise WrongInput(f"There is no {package} {wanted} with a wheel. Nearest: {nearest}.")


def nearest(package: str, wanted: str, settings: Settings) -> str:
    """A post-release of that version, or else the last stable release before it, or else the first after it."""
    stable = [release.version for release in releases(package, settings) if release.is_stable]
    not_newer = [text for text in stable if version(version(text).base_version) <= version(wanted)]
    return (not_newer[-1:] or stable or [wanted])[0]


def yanks_among(packages: Mapping[str, str], settings: Settings) -> dict[str, str]:
    """The reason, which may be empty, for each package whose version here is yanked. One call to uv answers for all."""
    question = ("yanks among", *(f"{name}=={number}" for name, number in sorted(packages.items())))
    return dict(_answer(question, lambda: index_queries.yanks_among(packages, settings), settings))


def _wheels(package: str, settings: Settings) -> dict[str, str | None]:
    def ask() -> dict[str, str | None]:
        if settings.offline:
            raise CouldNotCheck(f"The releases of {package} are not in the cache. Run once without --offline.")
        return index_queries.wheels(package, settings)

    return dict(_answer(("wheels", package), ask, settings))


def _yanks(package: str, numbers: list[str], settings: Settings) -> dict[str, str]:
    return dict(
        _answer(("yanks", package, *numbers), lambda: index_queries.yanks(package, numbers, settings), settings)
    )


def _answer(question: tuple[str, ...], ask: Callable[[], Any], settings: Settings, *, for_ever: bool = False) -> Any:
    """Ask once in a command, and keep the answer for --offline. One that holds `for_ever` is never asked again."""
    key = digest(*question, index_settings(settings.project).key)
    with _locks.setdefault(key, threading.Lock()):
        if key not in settings.index_answers:
            path = cache_folder(settings.cache, "index") / key
            answer = stored = memo.load(path)
            if stored is None or not (for_ever or settings.offline):
                answer = ask()
            if answer != stored:
                memo.store(path, answer)
            settings.index_answers[key] = answer
        return settings.index_answers[key]
