"""A run: what each probe showed in each environment."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lgprobe.host.catalogue.outcomes import Outcome, Result, Row
from lgprobe.host.model.environment import Environment, order_oldest_first
from lgprobe.host.model.history import History


@dataclass(frozen=True, kw_only=True)
class FailedTarget:
    label: str
    reason: str
    wrong_input: bool = False

    def __str__(self) -> str:
        return f"{self.label}: {self.reason}"


@dataclass(frozen=True, kw_only=True)
class Run:
    histories: Mapping[str, History]
    environments: tuple[Environment, ...] = ()
    rows: tuple[Row, ...] = ()  # A row for each probe, with a column for each environment.
    failed_targets: tuple[FailedTarget, ...] = ()
    cached: int = 0  # How many results came from the cache.

    @cached_property
    def counts(self) -> Counter[Outcome]:
        return Counter(result.outcome for row in self.rows for result in row if result.outcome is not Outcome.LEFT_OUT)

    @cached_property
    def columns_oldest_first(self) -> list[int]:
        return order_oldest_first(self.environments)

    def by_subject(self) -> list[Run]:
        """A run for each package that names an environment, with those environments and the probes that ran in them."""
        runs = []
        for subject in dict.fromkeys(environment.subject for environment in self.environments):
            columns = [at for at, environment in enumerate(self.environments) if environment.subject == subject]
            rows = (tuple(row[column] for column in columns) for row in self.rows)
            runs.append(
                Run(
                    histories=self.histories,
                    environments=tuple(self.environments[column] for column in columns),
                    rows=tuple(row for row in rows if any(result.outcome is not Outcome.LEFT_OUT for result in row)),
                )
            )
        return runs

    @cached_property
    def idle(self) -> list[Environment]:
        """The environments in which no probe could run."""
        return [
            environment
            for column, environment in enumerate(self.environments)
            if all(row[column].outcome in (Outcome.UNSUPPORTED, Outcome.LEFT_OUT) for row in self.rows)
        ]

    def having(self, outcomes: Sequence[Outcome]) -> list[Result]:
        return [result for row in self.rows for result in row if result.outcome in outcomes]
