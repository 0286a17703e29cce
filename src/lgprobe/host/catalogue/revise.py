"""Extend a history so that every environment selects the observation that it showed. Pure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.model.environment import Environment, by_suspicion, gone, moved
from lgprobe.host.model.history import Entry, History, Since, holds, position, since_of
from lgprobe.host.model.observation import Observation


@dataclass(frozen=True, kw_only=True)
class Sighting:
    environment: Environment
    observation: Observation
    is_fresh: bool = True  # False if it is only what the record holds.


# Given the sightings on each side of a change, the packages that are responsible for it.
Blame = Callable[[Sighting, Sighting], Sequence[str]]


def revise(history: History, sightings: Sequence[Sighting], blame: Blame) -> History:
    """`sightings` are oldest first, and include the recorded environments that did not run again."""
    entries = list(history) or [Entry(observation=sightings[0].observation)]
    in_use = {id(entries[position(entries, seen.environment)]) for seen in sightings}
    # No environment that we know of selects these, so nothing that we saw speaks against them.
    untouched = [entry for entry in entries if id(entry) not in in_use]
    for index, seen in enumerate(sightings):
        at = position(entries, seen.environment)
        if entries[at].observation == seen.observation:
            continue
        # Where releases clash, the last entries hold whatever is put before them.
        earlier = [other for other in sightings[:index] if not entries[position(entries, other.environment)].until]
        agreeing = [other for other in sightings[:index] if position(entries, other.environment) == at]
        still_true = any(
            other.observation == entries[at].observation and position(entries, other.environment) == at
            for other in sightings[index + 1 :]
        )
        since = _since(agreeing[-1], seen, earlier, blame) if agreeing else entries[at].since
        if until := _until(since, seen, sightings[index + 1 :], blame):
            entries.append(Entry(observation=seen.observation, since=since, until=until))
        elif agreeing:
            entries.insert(at + 1, Entry(observation=seen.observation, since=since))
        elif still_true:
            # The old entry is moved up to where it is next seen, and takes its note along.
            entries.insert(at + 1, Entry(observation=seen.observation, since=since, until=entries[at].until))
        else:
            entries[at] = replace(entries[at], observation=seen.observation)
    return _tidy(entries, sightings, untouched)


def _since(before: Sighting, seen: Sighting, earlier: Sequence[Sighting], blame: Blame) -> Since:
    """The blamed packages, and as many more as it takes to leave every earlier environment alone."""
    environment = seen.environment
    names = list(blame(before, seen))

    def since() -> Since:
        return since_of(by_suspicion(names), environment)

    for other in earlier:
        if other.observation != seen.observation and (not names or holds(since(), other.environment)):
            older = other.environment.versions
            newer = [
                n for n in moved(other.environment, environment) if n not in older or older[n] < environment.versions[n]
            ]
            newer += gone(other.environment, environment)
            if not newer:
                raise WrongInput(
                    f"{other.environment.label} and {environment.label} have the same versions and behave differently, "
                    "so no change point can tell them apart. Run one of them alone."
                )
            names.append(newer[0])
    return since()


def _until(since: Since, seen: Sighting, later: Sequence[Sighting], blame: Blame) -> Since:
    """If an import fails only beside older releases of other packages, the releases of those from which it works."""
    if not (since and seen.observation.is_import_error):
        return ()
    working = [other for other in later if holds(since, other.environment) and other.observation != seen.observation]
    if not working:
        return ()
    names = [name for name in blame(seen, working[0]) if name not in dict(since)]
    if not all(name in other.environment.versions for name in names for other in working):
        return ()
    until = tuple((name, str(min(other.environment.versions[name] for other in working))) for name in names)
    return () if holds(until, seen.environment) else until


def _tidy(entries: list[Entry], sightings: Sequence[Sighting], untouched: list[Entry]) -> History:
    """Drop each entry that changes nothing, and hand what was written on it to the entry that replaces it."""

    def is_right(trial: list[Entry]) -> bool:
        return not trial[0].since and all(
            trial[position(trial, seen.environment)].observation == seen.observation for seen in sightings
        )

    for index in reversed(range(len(entries))):
        entry, rest = entries[index], entries[:index] + entries[index + 1 :]
        if any(entry is kept for kept in untouched) or not rest or not is_right(rest):
            continue
        heirs = [at for at, other in enumerate(rest) if other.line is None and other.observation == entry.observation]
        if entry.line is not None and heirs:
            heir = min(heirs, key=lambda at: abs(at - index))
            rest[heir] = replace(entry, since=rest[heir].since, until=rest[heir].until)
        return _tidy(rest, sightings, untouched)  # An entry that only undid this one can go too.
    return tuple(entries)
