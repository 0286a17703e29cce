"""Run the saver check in one environment."""

import os
import re
from dataclasses import dataclass, replace

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build
from lgprobe.host.environments.own_code import Reference
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe
from lgprobe.worker.checks.saver.result import OtherThreads, SaverResult
from lgprobe.worker.checks.saver.thread_ids import plain_prefix

# This version is known to touch only the threads that it names, and needs nothing but langgraph-checkpoint.
CONFORMANCE = {"langgraph-checkpoint-conformance": "0.0.2"}
_WITHHELD = re.compile(r"PYTHON\w*|VIRTUAL_ENV|LANG(SMITH|CHAIN)_(TRACING\w*|OTEL\w*|HANDLER)", re.IGNORECASE)
# The worker times each call. The limit for the whole check is only for a saver that stops the worker's clock too.
_TIMEOUTS_FOR_WHOLE_CHECK = 600


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, before the clean-up. Its argument is the prefix of the thread ids."""


@dataclass(frozen=True, kw_only=True)
class Subject:
    """The saver to check."""

    factory: Reference
    token: str  # A random UUID, from which the thread ids are made.
    disposable: bool  # The user says that its database holds nothing of value.


def with_conformance(environment: Environment, settings: Settings) -> Environment:
    """The environment with upstream's suite added, where that can be done."""
    if environment.existing:
        return environment
    extended = replace(environment, packages={**CONFORMANCE, **environment.packages})
    try:
        build(extended, settings)
    except CouldNotCheck:
        return environment  # The result says that the suite did not run.
    return extended


def holds_threads(subject: Subject, environment: Environment, settings: Settings) -> bool:
    """Whether the saver's database is seen to hold threads. This writes nothing."""
    try:
        seen = _observe("look", subject, environment, settings, series=0)
    except CouldNotCheck:
        return False
    return seen.kind == "returned" and seen.value == "some"


def run_check(
    subject: Subject, environment: Environment, settings: Settings, *, series: int, may_migrate: bool
) -> SaverResult:
    """`series` keeps this target's thread ids apart from those of the command's other targets."""
    prefix = plain_prefix(subject.token)
    try:
        seen = _observe("run", subject, environment, settings, series=series, may_migrate=may_migrate)
    except KeyboardInterrupt:
        raise Interrupted(prefix) from None
    if seen.kind != "returned":
        reason = f"The check did not finish: {seen.detail}"
        return SaverResult(unchecked=[reason], prefix=prefix, left_behind="any threads so far")
    if "wrong" in seen.value:
        raise WrongInput(seen.value["wrong"])
    if "at_risk" in seen.value:
        return not_opened(seen.value["at_risk"])
    return SaverResult.from_json(seen.value)


def not_opened(other_threads: OtherThreads) -> SaverResult:
    if other_threads == "some":
        danger = "The database holds threads, and a release that is not your project's own could migrate its tables."
    else:
        danger = "The saver cannot list its threads until setup() has run, which could migrate tables that hold some."
    advice = "Point the factory at an empty database, or at a copy and pass --disposable."
    return SaverResult(unchecked=[f"{danger} Nothing was checked or changed. {advice}"], other_threads=other_threads)


def _observe(
    function: str, subject: Subject, environment: Environment, settings: Settings, **options: object
) -> Observation:
    inherited = {**os.environ, **settings.variables}
    request = {
        "file": str(subject.factory.file),
        "name": subject.factory.name,
        "token": subject.token,
        "disposable": subject.disposable,
        "timeout": settings.timeout,
        "variables": {name: value for name, value in inherited.items() if not _WITHHELD.fullmatch(name)},
        "folder": os.getcwd(),
        **options,
    }
    job = Job(
        id="saver",
        source="lgprobe.worker.checks.saver.job",
        function=function,
        arguments=(request,),
        paths=subject.factory.paths,
        preload=(),
    )
    online = replace(settings, allow_network=True, timeout=settings.timeout * _TIMEOUTS_FOR_WHOLE_CHECK)
    return observe(environment, [job], online).observations[job.id]
