"""`ToolRetryMiddleware`.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, ToolRetryMiddleware
from langgraph.types import interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.agents import Tools, call, ending, outline, replying, skipping_sleeps, tool_results, user


def run(via: Via, tools: Tools, retry: AgentMiddleware) -> Any:
    """The result or exception of a run in which the model calls `lookup` once."""
    return attempt(
        via(create_agent(replying(call("lookup", key="a"), "done"), tools.both, middleware=[retry])).invoke, user()
    )


@sync_and_async
def probe_recovers(via: Via) -> object:
    """With `ToolRetryMiddleware`, how often does a tool run that fails twice and then works?"""
    tools = Tools(TimeoutError(), TimeoutError(), "found")
    return {"results": tool_results(run(via, tools, ToolRetryMiddleware(initial_delay=0))), "runs": len(tools.ran)}


@sync_and_async
def probe_failure_text(via: Via) -> object:
    """With `ToolRetryMiddleware`, what is the model told when every attempt fails?"""
    return tool_results(run(via, Tools(RuntimeError("internal detail")), ToolRetryMiddleware(initial_delay=0)))


@sync_and_async
def probe_unlisted_error(via: Via) -> object:
    """With `ToolRetryMiddleware`, what happens to an exception that `retry_on` does not list?"""
    tools = Tools(KeyError("a"))
    return {
        "messages": outline(run(via, tools, ToolRetryMiddleware(retry_on=(TimeoutError,), initial_delay=0))),
        "runs": len(tools.ran),
    }


@sync_and_async
def probe_on_failure(via: Via) -> object:
    """With `ToolRetryMiddleware`, what do `on_failure="error"` and a function do after the last attempt?"""
    return [
        outline(run(via, Tools(KeyError()), ToolRetryMiddleware(max_retries=0, on_failure="error"))),
        tool_results(
            run(via, Tools(KeyError()), ToolRetryMiddleware(max_retries=0, on_failure=lambda error: "Sorry."))
        ),
    ]


@sync_and_async
def probe_first_on_failure_names(via: Via) -> object:
    """With `ToolRetryMiddleware`, do `on_failure="raise"` and `"return_message"` still work?"""
    return [
        ending(run(via, Tools(KeyError()), ToolRetryMiddleware(max_retries=0, on_failure=name)))
        for name in ("raise", "return_message")
    ]


@sync_and_async
def probe_other_tool(via: Via) -> object:
    """With `ToolRetryMiddleware`, is a tool retried that `tools` does not list?"""
    tools = Tools(KeyError())
    return {
        "ended": ending(run(via, tools, ToolRetryMiddleware(tools=["pay"], initial_delay=0))),
        "runs": len(tools.ran),
    }


@sync_and_async
def probe_interrupt(via: Via) -> object:
    """With `ToolRetryMiddleware`, does a tool's `interrupt()` pause the run, or is it retried?"""
    tools = Tools(lambda: interrupt("which?"))
    return {"ended": ending(run(via, tools, ToolRetryMiddleware(initial_delay=0))), "runs": len(tools.ran)}


@sync_and_async
def probe_model_error_in_tool(via: Via) -> object:
    """With `ToolRetryMiddleware`, is a tool retried that raises a model error which is not retryable?

    Needs: langchain_core.exceptions:ModelAuthenticationError
    """
    from langchain_core.exceptions import ModelAuthenticationError

    tools = Tools(ModelAuthenticationError("bad key"))
    return {"ended": ending(run(via, tools, ToolRetryMiddleware(initial_delay=0))), "runs": len(tools.ran)}


@sync_and_async
def probe_delays(via: Via) -> object:
    """With `ToolRetryMiddleware`, how long are the waits between attempts, without jitter?"""
    with skipping_sleeps() as delays:
        run(via, Tools(KeyError()), ToolRetryMiddleware(max_retries=4, max_delay=5, jitter=False))
    return delays


def probe_negative_options() -> object:
    """With `ToolRetryMiddleware`, which negative options are refused?"""
    return {
        name: attempt(lambda name=name: ToolRetryMiddleware(**{name: -1}).name)
        for name in ("max_retries", "initial_delay", "max_delay", "backoff_factor")
    }


@sync_and_async
def probe_context_overflow_in_tool(via: Via) -> object:
    """With `ToolRetryMiddleware`, is a tool retried that raises `ContextOverflowError`, and does the run go on?

    Needs: langchain_core.exceptions:ContextOverflowError
    """
    from langchain_core.exceptions import ContextOverflowError

    tools = Tools(ContextOverflowError("too long"))
    return {"ended": ending(run(via, tools, ToolRetryMiddleware(initial_delay=0))), "runs": len(tools.ran)}


if __name__ == "__main__":
    show(globals())
