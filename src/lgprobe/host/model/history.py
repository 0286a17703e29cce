"""A probe's history: a first observation, then change points."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from lgprobe.host.model.environment import Environment, version
from lgprobe.host.model.observation import Observation

# In the order in which a reader should see them.
Impact = Literal["silent", "loud", "deprecation", "fix", "new"]
IMPACTS: tuple[Impact, ...] = get_args(Impact)

# What a change can do to an application that it reaches, the worst first.
Harm = Literal["lost data", "skipped approval", "leak", "repeated work", "wrong result", "error", "cost", "cosmetic"]
HARMS: tuple[Harm, ...] = get_args(Harm)

# Alternatives, each with all the features that a program must use for a change to reach it. Empty if not known.
Triggers = tuple[tuple[str, ...], ...]

# Packages, and the version of each from which an entry holds.
Since = tuple[tuple[str, str], ...]
# In place of a version: the entry holds where that package is not installed.
ABSENT = "absent"


@dataclass(frozen=True, kw_only=True)
class Entry:
    observation: Observation
    since: Since = ()
    impact: Impact | None = None
    note: str = ""
    source: str = ""
    not_run: tuple[str, ...] = ()  # Releases just before `since` on which the change may already be.
    harm: Harm | None = None
    triggers: Triggers = ()
    until: Since = ()  # It stops holding where all of these do. For releases that do not work together.
    cause: str = ""  # The name that it shares with the other change points of the same upstream change.
    ends: str = ""  # The name of the cause that it fixes.
    unannounced: bool = False  # Upstream's release notes were read, and do not mention it.
    line: int | None = None  # Where it stands in its file, if it does yet.


History = tuple[Entry, ...]


def parse_triggers(text: str) -> Triggers:
    """From the form `a and b or c`."""
    return tuple(tuple(alternative.split(" and ")) for alternative in text.split(" or ")) if text else ()


def holds(since: Since, environment: Environment) -> bool:
    has = environment.versions
    return all(
        package not in has if first == ABSENT else package in has and has[package] >= version(first)
        for package, first in since
    )


def since_of(packages: Iterable[str], environment: Environment) -> Since:
    """These packages as the environment has them."""
    return tuple((name, str(environment.versions.get(name, ABSENT))) for name in packages)


def is_in_force(entry: Entry, environment: Environment) -> bool:
    return holds(entry.since, environment) and not (entry.until and holds(entry.until, environment))


def position(history: Sequence[Entry], environment: Environment) -> int:
    """The index of the last entry that holds."""
    return next(index for index in reversed(range(len(history))) if is_in_force(history[index], environment))


def expected(history: Sequence[Entry], environment: Environment) -> Entry | None:
    return history[position(history, environment)] if history else None


def as_it_behaves(history: Sequence[Entry], environment: Environment, seen: Observation) -> Environment:
    """The environment with its pre-releases counted as their releases, if only then `seen` is on record.

    A pre-release has some of the changes of its release, and the record does not say which.
    """
    if not history or history[position(history, environment)].observation == seen:
        return environment
    early = {name: number.base_version for name, number in environment.versions.items() if number.is_prerelease}
    released = replace(environment, packages={**environment.packages, **early})
    return released if history[position(history, released)].observation == seen else environment


def spell(since: Since) -> str:
    return ", ".join(f"without {package}" if first == ABSENT else f"{package} {first}" for package, first in since)
