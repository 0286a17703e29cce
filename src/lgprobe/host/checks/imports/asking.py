"""Ask an environment about chains, and keep its replies."""

import contextlib
import functools
from collections.abc import Iterable, Sequence

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import PACKAGE, Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe
from lgprobe.worker.checks.imports import lookup
from lgprobe.worker.checks.imports.lookup import Reply

_CHAINS_IN_A_JOB = 2000  # An observation has a limit on its size.


@functools.cache
def code_files() -> list[str]:
    """Both halves of this check. What is cached is dropped when one of them changes."""
    return [str(path) for half in ("host", "worker") for path in sorted(PACKAGE.glob(f"{half}/checks/imports/*.py"))]


@functools.cache
def code_digest() -> str:
    return digest(*((PACKAGE / file).read_bytes() for file in code_files()))


def ask(environment: Environment, chains: Iterable[str], stack: Sequence[str], settings: Settings) -> dict[str, Reply]:
    """No worker is started if the cache has every reply."""
    wanted = sorted(set(chains))
    path = cache_folder(settings.cache, "results") / digest("imports", environment.key, code_digest(), *stack)
    is_cached = not environment.existing  # The user's own environment may change at any time.
    known = (memo.load(path) if wanted and is_cached and not settings.no_cache else None) or {}
    if missing := [chain for chain in wanted if chain not in known]:
        batches = [missing[start : start + _CHAINS_IN_A_JOB] for start in range(0, len(missing), _CHAINS_IN_A_JOB)]
        jobs = [
            Job(
                id=f"imports {number}",
                source=lookup.__name__,
                function="look_up",
                arguments=(list(stack), batch),
                preload=(),
            )
            for number, batch in enumerate(batches)
        ]
        seen = observe(environment, jobs, settings, paths=()).observations
        for job, batch in zip(jobs, batches, strict=True):
            if seen[job.id].kind != "returned":
                raise CouldNotCheck(f"Names could not be looked up in {environment.label}: {seen[job.id].detail}")
            known.update(zip(batch, seen[job.id].value, strict=True))
        if is_cached:
            with contextlib.suppress(CouldNotCheck):  # The cache may be read-only.
                memo.store(path, known)
    return {chain: Reply(**known[chain]) for chain in wanted}
