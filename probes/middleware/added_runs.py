"""Which runs the built-in middleware adds to a trace.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any
from unittest import mock

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, PIIMiddleware
from langsmith import tracing_context

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show
from kit.agents import Tools, call, replying, user


def wrapper_runs(middleware: Any) -> list[str]:
    """The runs of wrappers, as a stand-in for the LangSmith client receives them."""
    client = mock.MagicMock()
    agent = create_agent(replying(call("lookup", key="a"), "done"), Tools().both, middleware=[middleware])
    with tracing_context(enabled=True, client=client):
        agent.invoke(user())
    names = [sent.kwargs["name"] for sent in client.create_run.call_args_list]
    return [name for name in names if ".wrap_" in name]


def probe_approval() -> object:
    """Does `HumanInTheLoopMiddleware` add a run to the trace of a tool call that needs no review?"""
    return wrapper_runs(HumanInTheLoopMiddleware({"pay": True}))


def probe_pii() -> object:
    """Does a `PIIMiddleware` that only checks input add runs to the traces of model and tool calls?"""
    return wrapper_runs(PIIMiddleware("email"))


if __name__ == "__main__":
    show(globals())
