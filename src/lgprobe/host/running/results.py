"""Observations in the cache, by environment and by the source of the probe, its kit and the worker."""

import functools
import platform
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder, locked
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import PACKAGE, Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.job import Job


@functools.cache
def _worker_digest() -> str:
    sources = [*sorted((PACKAGE / "worker").glob("*.py")), Path(__file__).with_name("process.py")]
    return digest(platform.system(), *(path.read_bytes() for path in sources))


def _path(environment: Environment, settings: Settings) -> Path | None:
    # The key cannot hold the state of the user's environment or of the network, and should not hold secrets.
    if environment.existing or settings.variables or settings.allow_network:
        return None
    return cache_folder(settings.cache, "results") / digest(environment.key, _worker_digest())


def _cacheable(jobs: Iterable[Job], settings: Settings) -> list[Job]:
    # Nor can it hold the state of the user's server.
    return [job for job in jobs if job.digest and not (job.postgres and settings.postgres)]


def recall(
    environment: Environment, jobs: Iterable[Job], settings: Settings, *, confirmed: bool = False
) -> dict[str, Observation]:
    path = _path(environment, settings)
    stored = (memo.load(path) if path and not settings.no_cache else None) or {}
    return {
        job.id: Observation.from_json(entry)
        for job in _cacheable(jobs, settings)
        if (entry := stored.get(job.id)) and entry["digest"] == job.digest and entry["confirmed"] >= confirmed
    }


def remember(
    environment: Environment,
    jobs: Iterable[Job],
    seen: Mapping[str, Observation],
    settings: Settings,
    *,
    confirmed: bool = False,
) -> None:
    """Store what is sound, and drop what was stored for any job that has now failed or been unstable."""
    cacheable = _cacheable(jobs, settings)
    if not cacheable or not (path := _path(environment, settings)):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path):
        stored = memo.load(path) or {}
        for job in cacheable:
            stored.pop(job.id, None)
            if seen[job.id].is_sound:
                stored[job.id] = {**seen[job.id].to_json(), "digest": job.digest, "confirmed": confirmed}
        memo.store(path, stored)


def recall_value(environment: Environment, name: str, basis: str | None, settings: Settings) -> Any:
    """What was stored under this name and basis, or None. It is kept by the same rules as a probe's result."""
    seen = recall(environment, [_entry(name, basis)], settings)
    return seen[name].value if seen else None


def remember_value(environment: Environment, name: str, basis: str | None, value: Any, settings: Settings) -> None:
    """`basis` is a digest of all else that the value depends on. With None, nothing is stored."""
    remember(environment, [_entry(name, basis)], {name: Observation("returned", value)}, settings)


def _entry(name: str, basis: str | None) -> Job:
    return Job(id=name, source="", function="", digest=basis)
