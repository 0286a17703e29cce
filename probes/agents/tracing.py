"""What callbacks and traces are shown of an agent and its middleware.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest import mock

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import AgentMiddleware, wrap_model_call
from langchain_core.callbacks import BaseCallbackHandler
from langgraph.runtime import Runtime
from langsmith import tracing_context

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show
from kit.agents import Tools, call, replying, user


class Watching(AgentMiddleware):
    def before_model(self, state: AgentState, runtime: Runtime) -> Any:
        return None

    def wrap_model_call(self, request: Any, handler: Callable) -> Any:
        return handler(request)


def traced_inputs(agent: Any) -> dict:
    """The input keys of each run, as a stand-in for the LangSmith client receives them."""
    client = mock.MagicMock()
    with tracing_context(enabled=True, client=client):
        agent.invoke(user())
    runs = [sent.kwargs for sent in client.create_run.call_args_list]
    return {run["name"]: sorted(run.get("inputs") or {}) for run in runs}


def probe_metadata_of_model_call() -> object:
    """Which of the agent's labels, and of the caller's metadata, does a model call carry?"""

    class Metadata(BaseCallbackHandler):
        seen = {}

        def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
            self.seen.update(details["metadata"])

    create_agent(replying("done"), name="clerk").invoke(
        user(), {"callbacks": [Metadata()], "metadata": {"user": "Ada"}}
    )
    return {key: Metadata.seen[key] for key in ("user", "lc_agent_name", "ls_agent_type") if key in Metadata.seen}


def probe_runs_in_trace() -> object:
    """Which runs does the trace of an agent with a hook and a wrapper hold, and with which inputs?"""
    return traced_inputs(create_agent(replying("done"), middleware=[Watching()]))


def probe_policy_of_middleware() -> object:
    """Which inputs does a middleware's `trace_policy` hide?

    Needs: langchain.agents.middleware:TracePolicy
    """
    from langchain.agents.middleware import TracePolicy, omit_payload

    class Hidden(Watching):
        trace_policy = TracePolicy(process_inputs=omit_payload)

    return traced_inputs(create_agent(replying("done"), middleware=[Hidden()]))


def probe_default_policy() -> object:
    """In an agent, which inputs does `configure_trace_policy` hide?

    Needs: langchain.agents.middleware:TracePolicy
    Needs: langchain.agents.middleware:configure_trace_policy
    """
    from langchain.agents.middleware import TracePolicy, configure_trace_policy, omit_payload

    agent = create_agent(replying("done"), middleware=[Watching()])
    configure_trace_policy(TracePolicy(process_inputs=omit_payload))
    try:
        return traced_inputs(agent)
    finally:
        configure_trace_policy(None)


def probe_metadata_of_agent() -> object:
    """Which integration does the agent's own run name in its metadata?"""

    class Metadata(BaseCallbackHandler):
        seen = []

        def on_chain_start(self, serialized: Any, inputs: Any, **details: Any) -> None:
            self.seen.append(details["metadata"])

    create_agent(replying("done")).invoke(user(), {"callbacks": [Metadata()]})
    return Metadata.seen[0].get("ls_integration")


def probe_inputs_of_tool_error_middleware() -> object:
    """Which inputs does the trace of `ToolErrorMiddleware` hold?

    Needs: langchain.agents.middleware:ToolErrorMiddleware
    """
    from langchain.agents.middleware import ToolErrorMiddleware

    middleware = [ToolErrorMiddleware(lambda error, request: "Sorry.")]
    agent = create_agent(replying(call("pay", amount=5), "done"), [Tools().pay], middleware=middleware)
    return traced_inputs(agent)["ToolErrorMiddleware.wrap_tool_call"]


def probe_inputs_of_refusal_middleware() -> object:
    """Which inputs does the trace of `ModelRefusalMiddleware` hold?

    Needs: langchain.agents.middleware:ModelRefusalMiddleware
    """
    from langchain.agents.middleware import ModelRefusalMiddleware

    agent = create_agent(replying("done"), middleware=[ModelRefusalMiddleware()])
    return traced_inputs(agent)["ModelRefusalMiddleware.wrap_model_call"]


def probe_edges_with_model_wrapper() -> object:
    """Which edges does the drawing of an agent with a tool and a `wrap_model_call` wrapper have?"""

    @wrap_model_call
    def passing(request: Any, handler: Callable) -> Any:
        return handler(request)

    graph = create_agent(replying("done"), [Tools().pay], middleware=[passing]).get_graph()
    return sorted(f"{edge.source} -> {edge.target}" for edge in graph.edges)


if __name__ == "__main__":
    show(globals())
