"""What each probe has shown in every environment: in the last run, or else when it was recorded."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.catalogue.outcomes import TO_REVIEW, UNCHECKED, Row, judge
from lgprobe.host.catalogue.revise import Sighting
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import ledger, pins
from lgprobe.host.model.environment import Environment, oldest_first
from lgprobe.host.model.history import History, expected
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.confirm import confirm
from lgprobe.host.running.parallel import each
from lgprobe.host.running.runner import observe


def collect(
    rows: Sequence[Row], histories: Mapping[str, History], settings: Settings, progress: Progress
) -> dict[str, list[Sighting]]:
    """For each probe that ran, its sightings, oldest first.

    A result can differ from the record because the probe, or the user's code behind it, has changed. So the recorded
    environments beside each difference are observed again, and their neighbours too if they differ in turn.
    """
    recorded = ledger.read(settings.expectations_folder).environments
    read_pins = functools.cache(lambda name: pins.read(name, settings.expectations_folder))
    probes = {row[0].probe.id: row[0].probe for row in rows}
    sightings: dict[str, list[Sighting]] = {}
    for row in rows:
        probe_id = row[0].probe.id
        if fresh := _from_the_run(row):
            seen = _from_the_record(recorded.get(probe_id, frozenset()), histories[probe_id], read_pins) | fresh
            in_order = oldest_first((item.environment for item in seen.values()), by=row[0].probe.subject or "")
            sightings[probe_id] = [seen[environment.key] for environment in in_order]
    paths = tuple(dict.fromkeys(path for result in rows[0] for path in result.environment.paths))

    def work(doubt: tuple[Environment, list[str]]) -> dict[str, Sighting]:
        environment, ids = doubt
        return _observe_again(replace(environment, paths=paths), [probes[name] for name in ids], histories, settings)

    while doubts := _in_doubt(sightings, histories):
        observed = each(list(doubts.values()), work, settings, "Observing the other side again", progress)
        for key, again in zip(doubts, observed, strict=True):
            if isinstance(again, CouldNotCheck):
                raise CouldNotCheck(
                    f"Nothing was recorded: {doubts[key][0].label} has to be observed again, to tell a change of "
                    f"the packages from a change of the code. {again} Run it together with the other targets, or "
                    "delete the probe's expectation to start again."
                )
            for probe_id, sighting in again.items():
                sightings[probe_id] = [sighting if s.environment.key == key else s for s in sightings[probe_id]]
    return sightings


def _from_the_record(
    names: frozenset[str], history: History, read_pins: Callable[[str], Environment]
) -> dict[str, Sighting]:
    return {
        environment.key: Sighting(environment=environment, observation=entry.observation, is_fresh=False)
        for environment in map(read_pins, sorted(names))
        if (entry := expected(history, environment))
    }


def _from_the_run(row: Row) -> dict[str, Sighting]:
    seen: dict[str, Sighting] = {}
    for result in row:
        if not result.is_comparable:
            continue
        first = seen.setdefault(
            result.environment.key, Sighting(environment=result.environment, observation=result.observation)
        )
        if first.observation != result.observation:
            raise WrongInput(
                f"{first.environment.label} and {result.environment.label} have the same versions and differ in "
                f"{result.probe.id}, so no change point can tell them apart. Run one of them alone."
            )
    return seen


def _in_doubt(
    sightings: Mapping[str, Sequence[Sighting]], histories: Mapping[str, History]
) -> dict[str, tuple[Environment, list[str]]]:
    """By the key of each environment that has to be observed again: that environment, and the ids of its probes."""
    doubts: dict[str, tuple[Environment, list[str]]] = {}
    for probe_id, listed in sightings.items():
        for key, environment in {item.key: item for item in _beside_drift(listed, histories[probe_id])}.items():
            doubts.setdefault(key, (environment, []))[1].append(probe_id)
    return doubts


def _beside_drift(sightings: Sequence[Sighting], history: History) -> Iterator[Environment]:
    for position, sighting in enumerate(sightings):
        if sighting.is_fresh and _drifts(sighting.observation, sighting.environment, history):
            neighbours = sightings[max(position - 1, 0) : position + 2]
            yield from (neighbour.environment for neighbour in neighbours if not neighbour.is_fresh)


def _drifts(seen: Observation, environment: Environment, history: History) -> bool:
    entry = expected(history, environment)
    return entry is not None and entry.observation != seen


def _observe_again(
    environment: Environment, probes: Sequence[Probe], histories: Mapping[str, History], settings: Settings
) -> dict[str, Sighting]:
    column = observe(environment, [probe.job for probe in probes], settings)
    news = [result.probe.job for [result] in judge(probes, histories, [column]) if result.outcome in TO_REVIEW]
    results = [result for [result] in judge(probes, histories, [confirm(column, news, settings)])]
    if failed := next((result for result in results if result.outcome in UNCHECKED), None):
        raise CouldNotCheck(f"There, {failed.probe.id} is {failed.outcome}: {failed.observation.detail}")
    return {result.probe.id: Sighting(environment=environment, observation=result.observation) for result in results}
