"""`ModelRetryMiddleware`.

Needs: langchain.agents:create_agent
Needs: langchain.agents.middleware:ModelRetryMiddleware
"""

import sys
from pathlib import Path

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langgraph.types import interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.agents import RecordingModel, ending, replying, skipping_sleeps, user


def run(via: Via, model: RecordingModel, retry: AgentMiddleware) -> dict:
    result = attempt(via(create_agent(model, middleware=[retry])).invoke, user())
    return {"ended": ending(result), "model_calls": len(model.requests)}


@sync_and_async
def probe_recovers(via: Via) -> object:
    """With `ModelRetryMiddleware`, how often is a model called that fails twice and then replies?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    return run(via, replying(TimeoutError(), TimeoutError(), "done"), ModelRetryMiddleware(initial_delay=0))


@sync_and_async
def probe_every_attempt_fails(via: Via) -> object:
    """With `ModelRetryMiddleware`, how does the run end when every attempt fails?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    return run(via, replying(RuntimeError("internal detail")), ModelRetryMiddleware(initial_delay=0))


@sync_and_async
def probe_on_failure(via: Via) -> object:
    """With `ModelRetryMiddleware`, what do `on_failure="error"` and a function do after the last attempt?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    return [
        run(via, replying(TimeoutError()), ModelRetryMiddleware(max_retries=0, on_failure=choice))
        for choice in ("error", lambda error: "Sorry.")
    ]


@sync_and_async
def probe_unlisted_error(via: Via) -> object:
    """With `ModelRetryMiddleware`, what happens to an exception that `retry_on` does not accept?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    return run(
        via,
        replying(KeyError("a")),
        ModelRetryMiddleware(retry_on=lambda error: isinstance(error, TimeoutError), initial_delay=0),
    )


@sync_and_async
def probe_standard_errors(via: Via) -> object:
    """With `ModelRetryMiddleware`, are a rate limit and an authentication error retried by default?

    Needs: langchain_core.exceptions:ModelAuthenticationError
    Needs: langchain_core.exceptions:ModelRateLimitError
    """
    from langchain.agents.middleware import ModelRetryMiddleware
    from langchain_core.exceptions import ModelAuthenticationError, ModelRateLimitError

    return [
        run(via, replying(error, "done"), ModelRetryMiddleware(initial_delay=0))
        for error in (ModelRateLimitError("wait"), ModelAuthenticationError("bad key"))
    ]


@sync_and_async
def probe_interrupt(via: Via) -> object:
    """With `ModelRetryMiddleware`, does an `interrupt()` inside the model call pause the run, or is it retried?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    return run(
        via,
        replying(lambda: interrupt("go on?")),
        ModelRetryMiddleware(initial_delay=0, on_failure=lambda error: "failed"),
    )


@sync_and_async
def probe_delays(via: Via) -> object:
    """With `ModelRetryMiddleware`, how long are the waits between attempts, without jitter?"""
    from langchain.agents.middleware import ModelRetryMiddleware

    with skipping_sleeps() as delays:
        run(via, replying(TimeoutError()), ModelRetryMiddleware(max_retries=4, max_delay=5, jitter=False))
    return delays


@sync_and_async
def probe_context_overflow(via: Via) -> object:
    """With `ModelRetryMiddleware`, is a `ContextOverflowError` retried by default, and how does the run end?

    Needs: langchain_core.exceptions:ContextOverflowError
    """
    from langchain.agents.middleware import ModelRetryMiddleware
    from langchain_core.exceptions import ContextOverflowError

    retry = ModelRetryMiddleware(initial_delay=0, on_failure=lambda error: "failed")
    return run(via, replying(ContextOverflowError("too long")), retry)


if __name__ == "__main__":
    show(globals())
