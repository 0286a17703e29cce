"""Retry policies."""

import operator
import random
import sys
import time
import types
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.types import Command, RetryPolicy, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import (
    Log,
    Via,
    appends,
    attempt,
    chain,
    parallel,
    paused_at,
    saved,
    show,
    sync_and_async,
    thread,
)
from kit.clock import replaced, simulated_time
from kit.faults import fails, flaky, retry_without_wait, single_node


@sync_and_async
def probe_attempts(via: Via) -> object:
    """How often does a node that keeps failing run, with and without a policy?"""
    seen = {}
    for name, policy in {"no policy": None, "default policy": retry_without_wait()}.items():
        calls: list[object] = []
        graph = single_node(flaky(calls, *[ConnectionError()] * 9), retry_policy=policy).compile()
        seen[name] = {"result": attempt(via(graph).invoke, {"log": []}), "calls": len(calls)}
    return seen


def probe_retried_by_default() -> object:
    """Which built-in exceptions does the default `RetryPolicy` retry?

    Hazard: `TimeoutError` is an `OSError`, so the default policy does not retry it.
    Triggers: retry policy
    """
    kinds = [Exception, ConnectionResetError, TimeoutError, OSError, ValueError, TypeError, KeyError, RuntimeError]
    kinds += [ZeroDivisionError, ImportError, NameError, SyntaxError, ReferenceError, StopIteration, AttributeError]
    return {kind.__name__: RetryPolicy().retry_on(kind()) for kind in kinds}


def probe_http_errors_by_default() -> object:
    """Which HTTP statuses does the default `RetryPolicy` retry, from httpx and from requests?

    Hazard: Every `requests.HTTPError` is retried, even a 404.
    Needs: httpx, requests
    Triggers: retry policy
    """
    import httpx
    import requests

    retried: dict[str, list[int]] = {"httpx": [], "requests": []}
    for status in (404, 429, 500, 503):
        response = requests.Response()
        response.status_code = status
        errors = {
            "httpx": httpx.HTTPStatusError("", request=None, response=httpx.Response(status)),
            "requests": requests.HTTPError(response=response),
        }
        for client, error in errors.items():
            retried[client] += [status] if RetryPolicy().retry_on(error) else []
    return retried


def probe_retry_on_forms() -> object:
    """Which forms of `retry_on` retry a `KeyError` and then let a `ValueError` propagate?

    Needs: kit:ACCEPTS_EMPTY_INPUT
    """
    forms = {"class": KeyError, "list": [OSError, LookupError], "function": lambda error: not error.args, "number": 1}
    return {
        name: attempt(
            single_node(flaky([], KeyError(), ValueError(1)), retry_policy=retry_without_wait(retry_on=form))
            .compile()
            .invoke,
            {},
        )
        for name, form in forms.items()
    }


@sync_and_async
def probe_several_policies(via: Via) -> object:
    """Does each of a node's several retry policies count its own attempts?"""
    calls: list[object] = []
    policies = [
        retry_without_wait(retry_on=KeyError, max_attempts=5),
        retry_without_wait(retry_on=Exception, max_attempts=3),
    ]
    graph = single_node(flaky(calls, KeyError(), KeyError(), KeyError(), ValueError()), retry_policy=policies).compile()
    return {"result": attempt(via(graph).invoke, {"log": []}), "calls": len(calls)}


@simulated_time
async def probe_backoff() -> object:
    """How long are the waits between attempts, without jitter and with the most jitter?"""
    seen = {}
    for jitter in (False, True):
        starts: list[float] = []
        slept: list[float] = []
        policy = RetryPolicy(initial_interval=1, backoff_factor=3, max_interval=5, max_attempts=4, jitter=jitter)

        def node(state: Log, starts: list[float] = starts) -> None:
            starts.append(time.monotonic())
            if len(starts) % 4:
                raise ConnectionError

        graph = single_node(node, retry_policy=policy).compile()
        with replaced(random, "uniform", max):
            await graph.ainvoke({"log": []})
            waited = list(map(operator.sub, starts[1:], starts))
            with replaced(time, "sleep", slept.append):
                graph.invoke({"log": []})
        seen["jitter" if jitter else "plain"] = {"sync": [float(wait) for wait in slept], "async": waited}
    return seen


def probe_input_after_a_failed_attempt() -> object:
    """Does a retry see what the failed attempt changed in its input?

    Hazard: Each attempt gets the same state object, so a change made in place survives the failure.
    Triggers: retry policy
    """
    first_fails = flaky([], ConnectionError())

    def node(state: Log) -> object:
        state["log"].append("in place")
        return first_fails(state)

    return single_node(node, retry_policy=retry_without_wait()).compile().invoke({"log": []})


def probe_stream_of_a_failed_attempt() -> object:
    """What does a stream show of an attempt that failed?"""
    first_fails = flaky([], ConnectionError())
    graph = single_node(
        lambda state: get_stream_writer()("working") or first_fails(state), retry_policy=retry_without_wait()
    ).compile()
    return list(graph.stream({"log": []}, stream_mode=["custom", "updates"]))


@sync_and_async
def probe_attempt_number(via: Via) -> object:
    """What does `execution_info` tell a node about its attempts?

    Needs: langgraph.runtime:ExecutionInfo
    """
    from langgraph.runtime import Runtime

    seen = []

    def node(state: Log, runtime: Runtime) -> None:
        seen.append(runtime.execution_info)
        fails(state)

    attempt(via(single_node(node, retry_policy=retry_without_wait()).compile()).invoke, {"log": []})
    times = {info.node_first_attempt_time for info in seen}
    return {"attempts": [info.node_attempt for info in seen], "first_attempt_times": list(times)}


@sync_and_async
def probe_after_an_answered_interrupt(via: Via) -> object:
    """Does a node that fails after its `interrupt()` was resumed keep the resume value when it is retried?"""
    first_fails = flaky([], ConnectionError())

    def node(state: Log) -> object:
        return {"log": [interrupt("approve?"), *first_fails(state)["log"]]}

    graph = via(saved(single_node(node, retry_policy=retry_without_wait())))
    graph.invoke({"log": []}, thread())
    result = graph.invoke(Command(resume="yes"), thread())
    return {"log": result["log"], "asks": paused_at(graph, result, thread())}


def probe_interrupt_is_not_retried() -> object:
    """Does a policy that retries every exception retry an `interrupt()`?"""
    calls = []
    graph = saved(
        single_node(
            lambda state: calls.append(1) or interrupt("?"), retry_policy=retry_without_wait(retry_on=Exception)
        )
    )
    return {"asks": paused_at(graph, graph.invoke({"log": []}, thread()), thread()), "calls": len(calls)}


def probe_subgraph() -> object:
    """Does a retried subgraph run its finished nodes again, with and without a checkpointer?

    Hazard: A retry starts the subgraph from its first node, even with a checkpointer.
    Triggers: retry policy and subgraph
    """
    seen = {}
    for name, saver in {"no checkpointer": None, "checkpointer": InMemorySaver()}.items():
        child = chain(first=flaky([]), second=flaky([], ConnectionError())).compile()
        seen[name] = (
            single_node(child, retry_policy=retry_without_wait()).compile(saver).invoke({"log": []}, thread())["log"]
        )
    return seen


@sync_and_async
def probe_graph_wide_policy(via: Via) -> object:
    """Does a compiled graph's `retry_policy` cover nodes that have none?"""
    graph = parallel(a=flaky([], ConnectionError()), b=appends("b")).compile()
    graph.retry_policy = [retry_without_wait()]
    return attempt(via(graph).invoke, {"log": []})


def probe_httpx2_errors_by_default() -> object:
    """Which HTTP statuses does the default `RetryPolicy` retry from httpx2?

    Alone: it stands in for httpx2 where that is not installed.
    """
    try:
        import httpx2
    except ModuleNotFoundError:
        httpx2 = sys.modules["httpx2"] = types.ModuleType("httpx2")
        httpx2.HTTPStatusError = type("HTTPStatusError", (Exception,), {})

    def is_retried(status: int) -> bool:
        error = httpx2.HTTPStatusError.__new__(httpx2.HTTPStatusError)
        error.response = types.SimpleNamespace(status_code=status)
        return RetryPolicy().retry_on(error)

    return [status for status in (404, 429, 500, 503) if is_retried(status)]


if __name__ == "__main__":
    show(globals())
