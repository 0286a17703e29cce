"""Run the jobs of a plan in one environment."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from typing import Any

from lgprobe.host.checks.graph.plan import Plan
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment, version
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import titled
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import open_worker
from lgprobe.worker.checks.graph.replies import unpack

CHECK = "graph"

_AUDIT = "lgprobe.worker.checks.graph.run"
_RECORD = "lgprobe.worker.checks.graph.record"
_OLDEST_SERIES = (0, 6)

Reply = dict[str, Any]


def too_old(environments: Sequence[Environment]) -> str | None:
    old = (item for item in environments if version(item.release).release[:2] < _OLDEST_SERIES)
    return next((f"needs langgraph 0.6.0 or newer, and {titled(item)} is older" for item in old), None)


def open_for(
    plan: Plan, environment: Environment, sides: Sequence[Environment], settings: Settings
) -> AbstractContextManager[Worker]:
    """Where the sides are two checkouts of a project, both import the code of the one that holds the graph."""
    root = plan.graph.project.root
    own = [path for side in sides for path in side.paths if Path(path).resolve().is_relative_to(root)]
    paths = tuple(dict.fromkeys((*own, *plan.graph.paths, *environment.paths)))
    return open_worker(environment, settings, paths=paths, preload=("langgraph.graph", _AUDIT, _RECORD))


def audit(worker: Worker, plan: Plan, settings: Settings) -> Reply:
    [seen] = worker.run([_job(_AUDIT, "audit", plan, settings)])
    return _reply(seen)


def record(worker: Worker, plans: Sequence[Plan], settings: Settings, *, measure: Sequence[str] = ()) -> list[Reply]:
    """A reply for each plan, all of one graph. With `measure`, one more: which of those packages the first calls."""
    jobs = [_job(_RECORD, "record", plan, settings) for plan in plans]
    if measure:
        jobs.append(_job(_RECORD, "exercised", plans[0], settings, list(measure)))
    load = _job(_RECORD, "load", plans[0], settings)
    replies: list[Reply] = []
    for job, seen in zip([load, *jobs], worker.stream([load, *jobs]), strict=True):
        if job is load and seen.kind != "returned":
            raise CouldNotCheck(f"The graph could not be loaded: {seen.detail}.")
        if job is not load:
            replies.append(_reply(seen))
    return [
        _reply(worker.run([load, job])[1]) if reply.get("needs_new_process") else reply
        for job, reply in zip(jobs, replies, strict=True)
    ]


def with_guess(plan: Plan, reply: Reply) -> Plan | None:
    """The plan to try next, if the run raised and the worker has another guess at what the graph needs."""
    guess = reply.get("guess")
    return replace(plan, guesses=(*plan.guesses, guess)) if guess and guess not in plan.guesses else None


def _job(module: str, function: str, plan: Plan, settings: Settings, *more: Any) -> Job:
    """Its group gives it a process of its own."""
    arguments = (plan.to_json(online=settings.allow_network), *more)
    return Job(
        id=function, source=module, function=function, arguments=arguments, group=module, project=plan.graph.project
    )


def _reply(seen: Observation) -> Reply:
    reply = unpack(seen.value) if seen.kind == "returned" else {"crashed": seen.detail}
    if "crashed" in reply:
        raise CouldNotCheck(f"The graph gave no result: {reply['crashed']}.")
    return reply
