"""The jobs behind `lgprobe saver`. They run in the user's folder, with the user's variables."""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lgprobe.worker.checks.saver.result import OtherThreads
from lgprobe.worker.checks.saver.thread_ids import ThreadIds
from lgprobe.worker.hints import signature
from lgprobe.worker.own_code import origins
from lgprobe.worker.own_code.loading import WrongName, find
from lgprobe.worker.own_code.secrets import hide_in, masked


def look(request: dict[str, Any]) -> OtherThreads:
    """Whether the database holds threads. Nothing is written."""
    factory, ids = _prepare(request)
    from lgprobe.worker.checks.saver.migration import threads_at_risk

    return threads_at_risk(factory, ids, request["timeout"])


def run(request: dict[str, Any]) -> dict[str, Any]:
    """Returns a `SaverResult`, or `wrong` if the factory is not one, or `at_risk` if it must not be opened."""
    factory, ids = _prepare(request)
    # Only now, since langgraph reads some variables as it is imported.
    from lgprobe.worker.checks.saver.check import Plan, check

    timeout = request["timeout"]
    if not request["may_migrate"]:
        with _other_process() as run_there:
            if reply := run_there(functools.partial(_reason_to_stop, factory, ids, timeout)):
                return dict(reply)
    with _other_process() as run_there:
        plan = Plan(factory=factory, ids=ids, timeout=timeout, disposable=request["disposable"], run_reader=run_there)
        try:
            return asdict(check(plan))
        except WrongName as error:
            return {"wrong": masked(str(error))}


def _reason_to_stop(factory: Callable[[], Any], ids: ThreadIds, timeout: float) -> dict[str, Any] | None:
    """The job's reply, if the saver must not be opened as usual or cannot be."""
    from lgprobe.worker.checks.saver.check import factory_failed
    from lgprobe.worker.checks.saver.migration import threads_at_risk

    try:
        at_risk = threads_at_risk(factory, ids, timeout)
    except WrongName as error:
        return {"wrong": masked(str(error))}
    except Exception as error:
        return asdict(factory_failed(error))
    return None if at_risk == "none" else {"at_risk": at_risk}


def _prepare(request: dict[str, Any]) -> tuple[Callable[[], Any], ThreadIds]:
    os.environ.update(request["variables"])
    os.chdir(request["folder"])
    origins.watch(dict(os.environ))
    hide_in(Path(request["file"]).read_text(encoding="utf-8", errors="replace"))
    factory = functools.partial(_call_factory, request["file"], request["name"])
    return factory, ThreadIds(request["token"], request["series"])


def _call_factory(file: str, name: str) -> Any:
    factory = find(file, name)
    if not callable(factory):
        raise WrongName(f"{name} is not a function. Name one that takes no arguments and returns the saver.")
    try:
        signature(factory).bind()
    except TypeError:
        raise WrongName(f"{name} takes arguments. Name a function that takes none and returns the saver.") from None
    return factory()


@contextlib.contextmanager
def _other_process() -> Iterator[Callable[[Callable[[], Any]], Any]]:
    """Runs functions in a process that shares none of the user's modules or connections with this one."""
    from lgprobe.worker.checks.saver.check import run_here

    if not hasattr(os, "fork"):
        yield run_here
        return
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        process_id = pool.submit(os.getpid).result()  # This forks now, before any of the user's code has run.
        try:
            yield lambda function: pool.submit(function).result()
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process_id, signal.SIGKILL)  # A thread that the saver left running would keep it alive.
