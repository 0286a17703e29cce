"""Give each observation an outcome against the record, and choose those that must be repeated. Pure."""

import enum
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.model.environment import Environment, order_oldest_first
from lgprobe.host.model.history import Entry, History, as_it_behaves, expected, holds
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.stack import OPTIONAL_FEATURES
from lgprobe.host.running.runner import Column

# Python's own words for a name or a submodule that a package lacks. Any other import error is a missing package.
_NAME_HAS_GONE = re.compile(r"cannot import name |No module named '\w+\.")

NOT_RUN = Observation("not run")


class Outcome(enum.StrEnum):
    AS_EXPECTED = "as expected"
    DRIFT = "drift"
    UNRECORDED = "unrecorded"
    UNSUPPORTED = "unsupported"
    UNSTABLE = "unstable"
    FAILED = "failed"
    LEFT_OUT = "left out"  # The probe is about another package than the environment is for.


TO_REVIEW = (Outcome.DRIFT, Outcome.UNRECORDED)
UNCHECKED = (Outcome.FAILED, Outcome.UNSTABLE)


@dataclass(frozen=True, kw_only=True)
class Result:
    """One probe in one environment."""

    probe: Probe
    environment: Environment
    observation: Observation
    expectation: Entry | None
    outcome: Outcome

    @property
    def is_comparable(self) -> bool:
        return self.observation.is_sound and not lacks_optional(self.observation, self.environment)

    @property
    def is_as_recorded(self) -> bool:
        return self.expectation is not None and self.expectation.observation == self.observation


# The results of one probe, a result for each column.
Row = tuple[Result, ...]


def lacks_optional(seen: Observation, environment: Environment) -> bool:
    """Whether the probe is unsupported only because an optional package or platform is absent."""
    return seen.kind == "unsupported" and any(
        seen.value.startswith(feature) and package not in environment.packages
        for feature, package in OPTIONAL_FEATURES.items()
    )


def judge(probes: Iterable[Probe], histories: Mapping[str, History], columns: Sequence[Column]) -> list[Row]:
    """A row for each probe that ran in any of the columns."""
    rows = []
    for probe in probes:
        history, seen = histories[probe.id], [column.observations.get(probe.id, NOT_RUN) for column in columns]
        if all(item == NOT_RUN for item in seen):
            continue
        ever_returns = any(item.kind == "returned" for item in (*seen, *(entry.observation for entry in history)))
        pairs = zip(columns, seen, strict=True)
        rows.append(tuple(_result(probe, column.environment, item, history, ever_returns) for column, item in pairs))
    return rows


def _result(probe: Probe, environment: Environment, seen: Observation, history: History, ever_returns: bool) -> Result:
    if seen == NOT_RUN:
        return Result(
            probe=probe, environment=environment, observation=seen, expectation=None, outcome=Outcome.LEFT_OUT
        )
    entry = expected(history, environment)
    if entry and entry.observation != seen:
        entry = expected(history, as_it_behaves(history, environment, seen))
    if seen.kind == "unsupported" and _is_before_the_feature(history, environment):
        entry = history[0]
    if lacks_optional(seen, environment):
        outcome = Outcome.UNSUPPORTED
    elif not seen.is_sound:
        outcome = Outcome(seen.kind)
    elif probe.is_own and _lacks_a_package(seen) and not (entry and entry.observation == seen):
        advice = "Lock the package, or add it with --with."
        seen, outcome = Observation("failed", detail=f"{seen.detail}. {advice}"), Outcome.FAILED
    elif not ever_returns:
        # A probe that returns in no environment, run or recorded, more likely has a typo than shows a behaviour.
        absent = f"it needs {seen.value}, which no environment run or recorded has. Is that misspelt?"
        seen, outcome = Observation("failed", detail=seen.detail or absent), Outcome.FAILED
    elif entry is None:
        outcome = Outcome.UNRECORDED
    elif entry.observation != seen:
        outcome = Outcome.DRIFT
    else:
        outcome = Outcome.UNSUPPORTED if seen.kind == "unsupported" else Outcome.AS_EXPECTED
    return Result(probe=probe, environment=environment, observation=seen, expectation=entry, outcome=outcome)


def _lacks_a_package(seen: Observation) -> bool:
    """Whether it raised because a package is not installed, which says nothing about how a release behaves."""
    return seen.is_import_error and not _NAME_HAS_GONE.search(seen.detail)


def _is_before_the_feature(history: History, environment: Environment) -> bool:
    """Whether the environment is older than the release that brought the probe's feature.

    A later change point may still hold there, if it is keyed on another package.
    """
    first_supported = next((entry for entry in history if entry.observation.kind != "unsupported"), None)
    return first_supported is not None and not holds(first_supported.since, environment)


def to_confirm(rows: Sequence[Row]) -> list[tuple[int, Probe]]:
    """The column and probe of each observation that has to be repeated before it is believed.

    What the record holds was confirmed when it was recorded. Of neighbouring environments that show
    the same unexpected observation, only the first and the last are repeated, since those bound the change.
    """
    orders = {
        subject: order_oldest_first([result.environment for result in rows[0]], by=subject or "")
        for subject in {row[0].probe.subject for row in rows}
    }
    wanted = []
    for row in rows:
        order = [column for column in orders[row[0].probe.subject] if row[column].outcome is not Outcome.LEFT_OUT]
        for rank, column in enumerate(order):
            result = row[column]
            if result.outcome in TO_REVIEW and result.observation.kind != "unsupported":
                neighbours = [row[other] for other in order[max(rank - 1, 0) : rank + 2]]
                if rank == 0 or any(other.observation != result.observation for other in neighbours):
                    wanted.append((column, result.probe))
    return wanted
