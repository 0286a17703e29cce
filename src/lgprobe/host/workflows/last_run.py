"""The last run from this folder, kept in the cache for `accept`."""

from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from lgprobe.host.catalogue.plan import Plan, applies, plan
from lgprobe.host.catalogue.run import Run
from lgprobe.host.checks.threads.record import Snapshot
from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder, locked
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.history import History
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.runner import Column


@dataclass(frozen=True, kw_only=True)
class LastRun:
    settings: Settings
    plan: Plan
    columns: list[Column]
    threads: Snapshot | None


def of(run: Run, threads: Snapshot | None, settings: Settings) -> LastRun:
    """The run in the form that `accept` takes, without a detour through the cache."""
    columns = [
        Column(
            environment=environment, observations={row[column].probe.id: row[column].observation for row in run.rows}
        )
        for column, environment in enumerate(run.environments)
    ]
    chosen = Plan(probes=tuple(row[0].probe for row in run.rows), histories=run.histories)
    return LastRun(settings=settings, plan=chosen, columns=columns, threads=threads)


def lock(settings: Settings) -> AbstractContextManager[object]:
    """Held while the expectations folder is written."""
    return locked(cache_folder(settings.cache, "runs") / digest(str(settings.expectations_folder)))


def _path(settings: Settings) -> Path:
    return cache_folder(settings.cache, "runs") / digest(str(Path.cwd().resolve()))


def _history_digest(history: History) -> str:
    # Notes are left out: writing one does not outdate a run.
    return digest(repr([(entry.since, entry.until, entry.observation.key) for entry in history]))


def _identity(seen: Observation) -> tuple[str, str]:
    # All unsupported observations are equal, yet each names its own feature.
    return seen.key, seen.value if seen.kind == "unsupported" else seen.detail


def forget(settings: Settings) -> None:
    """Delete the stored run. If the next one is cut short, `accept` must not record an older one in its place."""
    if _path(settings).is_file():
        _path(settings).unlink(missing_ok=True)


def save(run: Run, threads: Snapshot | None, settings: Settings) -> None:
    distinct = {_identity(result.observation): result.observation for row in run.rows for result in row}
    numbers = {key: number for number, key in enumerate(distinct)}
    stored = {
        "probes_folder": settings.probes and str(settings.probes_folder),
        "expectations_folder": str(settings.expectations_folder),
        "keyword": settings.keyword,
        "environments": [asdict(environment) for environment in run.environments],
        "observations": [item.to_json() for item in distinct.values()],
        "threads": threads,
        "probes": {
            row[0].probe.id: {
                "source": row[0].probe.fingerprint,
                "history": _history_digest(run.histories[row[0].probe.id]),
                "seen": [numbers[_identity(result.observation)] for result in row],
            }
            for row in run.rows
        },
    }
    memo.store(_path(settings), stored)


def load(given: Settings) -> LastRun:
    """Raise WrongInput if there is none, or if a probe or an expectation has changed since."""
    stored = memo.load(_path(given))
    if not stored or not stored["probes"]:
        raise WrongInput("There is no finished run from this folder to accept. Run `lgprobe run` first.")
    probes_folder = stored["probes_folder"] and Path(stored["probes_folder"])
    settings = replace(
        given, probes=probes_folder, expectations=Path(stored["expectations_folder"]), keyword=stored["keyword"]
    )
    other_probes = given.probes and given.probes_folder != probes_folder
    if other_probes or (given.expectations and given.expectations_folder != settings.expectations):
        raise WrongInput(f"The last run used {settings.probes_folder} and {settings.expectations}. Run again first.")
    environments = list(map(_environment, stored["environments"]))
    planned = plan(settings)
    probes = [probe for probe in planned.probes if any(applies(probe, item, settings) for item in environments)]
    now = replace(planned, probes=tuple(probes))
    for probe in now.probes:
        then = stored["probes"].get(probe.id)
        if then is None or then["source"] != probe.fingerprint:
            raise WrongInput(f"The last run is older than the probe {probe.id}. Run again first.")
        if then["history"] != _history_digest(now.histories[probe.id]):
            raise WrongInput(f"The last run is older than the expectation of {probe.id}. Run again first.")
    observations = [Observation.from_json(item) for item in stored["observations"]]
    columns = [
        Column(
            environment=environment,
            observations={probe.id: observations[stored["probes"][probe.id]["seen"][column]] for probe in probes},
        )
        for column, environment in enumerate(environments)
    ]
    return LastRun(settings=settings, plan=now, columns=columns, threads=stored["threads"])


def _environment(fields: dict[str, Any]) -> Environment:
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()
    }
    return Environment(**values)
