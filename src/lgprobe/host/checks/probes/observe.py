"""Observe the probes in each target, and confirm whatever the record does not already hold."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from lgprobe.host.catalogue.outcomes import Outcome, Row, judge, to_confirm
from lgprobe.host.catalogue.plan import Plan, applies, is_wanted, lacks_server
from lgprobe.host.catalogue.run import FailedTarget, Run
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import Target
from lgprobe.host.model.environment import Environment, version
from lgprobe.host.running import results
from lgprobe.host.running.confirm import confirm
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import each
from lgprobe.host.running.postgres_server import NO_SERVER, NoServer
from lgprobe.host.running.runner import Column, Observe, observe


def run_probes(
    targets: Sequence[Target | Environment],
    chosen: Plan,
    settings: Settings,
    progress: Progress = silent,
    observe: Observe = observe,
) -> Run:
    """A target that cannot be checked is reported in the result, and does not stop the others."""

    def observe_target(target: Target | Environment) -> Column | FailedTarget:
        def work() -> Column:
            environment = target if isinstance(target, Environment) else _resolve(target, chosen, settings)
            if not chosen.is_own:
                _refuse_too_old(environment)
            jobs = [probe.job for probe in chosen.probes if applies(probe, environment, settings)]
            workers = max(1, settings.jobs // len(targets))
            return observe(environment, jobs, replace(settings, workers_per_environment=workers))

        return _attempt(target.label, work)

    observed = each(targets, observe_target, settings, "Probing", progress)
    columns = [item for item in observed if isinstance(item, Column)]
    failed = [item for item in observed if isinstance(item, FailedTarget)]
    columns, rows, failed_later = _confirm_unexpected(columns, chosen, settings, progress)
    _forget_failed(rows, settings)
    return Run(
        histories=chosen.histories,
        environments=tuple(column.environment for column in columns),
        rows=tuple(rows),
        failed_targets=(*failed, *failed_later),
        cached=sum(column.cached for column in columns),
    )


def _resolve(target: Target, chosen: Plan, settings: Settings) -> Environment:
    environment = resolve(target, settings, own_code=chosen.is_own)
    if not any(is_wanted(probe, environment, settings) and lacks_server(probe, settings) for probe in chosen.probes):
        return environment
    if environment.line.needs_postgres:
        raise NoServer(NO_SERVER)
    return replace(environment, notes=(*environment.notes, f"without the probes of its Postgres saver. {NO_SERVER}"))


def _confirm_unexpected(
    columns: list[Column], chosen: Plan, settings: Settings, progress: Progress
) -> tuple[list[Column], list[Row], list[FailedTarget]]:
    def confirm_column(work: tuple[Column, list[Job]]) -> Column | FailedTarget:
        column, jobs = work
        return _attempt(column.environment.label, lambda: confirm(column, jobs, settings))

    confirmed: set[tuple[str, str]] = set()
    failed: list[FailedTarget] = []
    # A confirmation can overturn an observation, and so put its neighbour in doubt.
    while columns:
        rows = judge(chosen.probes, chosen.histories, columns)
        doubts: list[list[Job]] = [[] for _ in columns]
        for position, probe in to_confirm(rows):
            environment = columns[position].environment
            if (key := (f"{environment.label} {environment.key}", probe.id)) not in confirmed:
                confirmed.add(key)
                doubts[position].append(probe.job)
        if not any(doubts):
            return columns, rows, failed
        done = each(list(zip(columns, doubts, strict=True)), confirm_column, settings, "Confirming", progress)
        columns = [item for item in done if isinstance(item, Column)]
        failed += [item for item in done if isinstance(item, FailedTarget)]
    return [], [], failed


def _refuse_too_old(environment: Environment) -> None:
    oldest = environment.line.oldest_usable
    if version(environment.release) < version(oldest):
        raise CouldNotCheck(
            f"The probes need {environment.subject} {oldest} or later, and this is {environment.release}. "
            f"Move to {oldest} first, or compare your own probes with --probes."
        )


def _attempt(label: str, work: Callable[[], Column]) -> Column | FailedTarget:
    try:
        return work()
    except (CouldNotCheck, WrongInput) as error:
        return FailedTarget(label=label, reason=str(error), wrong_input=isinstance(error, WrongInput))


def _forget_failed(rows: Sequence[Row], settings: Settings) -> None:
    # An escaped exception is only known to be a failure once every environment has answered.
    for column in zip(*rows, strict=True):
        failed = [result for result in column if result.outcome is Outcome.FAILED]
        seen = {result.probe.id: result.observation for result in failed}
        results.remember(column[0].environment, [result.probe.job for result in failed], seen, settings)
