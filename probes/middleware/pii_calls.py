"""What `PIIMiddleware` changes about the model and tool calls that it checks.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import PIIMiddleware, ToolRetryMiddleware, after_model, wrap_model_call
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage
from langchain_core.tools import BaseTool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.runtime import Runtime

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, ending, ignoring_warnings, in_both_orders, outline, replying, tool_results, user

ADDRESS = "ada@example.org"


@sync_and_async
def probe_tool_that_keeps_state(via: Via) -> object:
    """With `PIIMiddleware` on tool results, does a tool object keep what it assigns to its own fields?"""

    class Counter(BaseTool):
        name: str = "count"
        description: str = "Count the calls."
        calls: int = 0

        def _run(self) -> int:
            self.calls += 1
            return self.calls

    model = replying(call("count"), call("count"), "done")
    agent = create_agent(model, [Counter()], middleware=[PIIMiddleware("email", apply_to_tool_results=True)])
    return tool_results(via(agent).invoke(user()))


def probe_resume_after_blocked_result() -> object:
    """With `PIIMiddleware`, is a blocked tool result stored, and does the tool run again when the thread is resumed?"""
    tools = Tools(ADDRESS)
    agent = create_agent(
        replying(call("lookup", key="a"), "done"),
        [tools.lookup],
        middleware=[PIIMiddleware("email", strategy="block", apply_to_tool_results=True)],
        checkpointer=InMemorySaver(),
    )
    attempt(agent.invoke, user(), thread())
    attempt(agent.invoke, None, thread())
    return {"stored": outline(agent.get_state(thread()).values), "runs": len(tools.ran)}


def probe_blocked_subagent_and_retry() -> object:
    """Does `ToolRetryMiddleware` retry a tool whose subagent is stopped by `PIIMiddleware`, and does the run go on?"""
    subagent = create_agent(replying("done"), middleware=[PIIMiddleware("email", strategy="block")])
    tools = Tools(lambda: subagent.invoke(user(ADDRESS)))
    model = replying(call("lookup", key="a"), "done")
    agent = create_agent(model, [tools.lookup], middleware=[ToolRetryMiddleware(max_retries=1, initial_delay=0)])
    return {"ended": ending(attempt(agent.invoke, user())), "runs": len(tools.ran)}


def probe_reply_seen_by_hook() -> object:
    """With `PIIMiddleware`, does an `after_model` hook see the raw reply or the redacted one?"""
    seen = []

    @after_model
    def audit(state: AgentState, runtime: Runtime) -> Any:
        seen.append(state["messages"][-1].content)

    def run(middleware: list) -> str:
        create_agent(replying(ADDRESS), middleware=middleware).invoke(user())
        return seen[-1]

    return in_both_orders(run, audit, PIIMiddleware("email", apply_to_output=True))


def probe_tags_of_model_call() -> object:
    """With `PIIMiddleware`, which tags does the model run with under `apply_to_output`?"""

    class Tags(BaseCallbackHandler):
        seen = []

        def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
            self.seen.extend(tag for tag in details["tags"] if not tag.startswith("seq:"))

    agent = create_agent(replying("done"), middleware=[PIIMiddleware("email", apply_to_output=True)])
    agent.invoke(user(), {"callbacks": [Tags()]})
    return Tags.seen


@ignoring_warnings()
def probe_reply_in_event_stream() -> object:
    """With `PIIMiddleware`, which message events does `stream_events(version="v3")` give under `apply_to_output`?

    Needs: langgraph.stream
    """
    agent = create_agent(replying("all done"), middleware=[PIIMiddleware("email", apply_to_output=True)])
    events = agent.stream_events(user(), version="v3")
    payloads = [event["params"]["data"][0] for event in events if event["method"] == "messages"]
    return sorted({payload["event"] if isinstance(payload, dict) else "whole message" for payload in payloads})


def probe_address_in_reasoning() -> object:
    """With `PIIMiddleware`, is an address in a reply's reasoning block redacted under `apply_to_output`?"""
    reply = AIMessage([{"type": "reasoning", "reasoning": f"Write to {ADDRESS}"}, {"type": "text", "text": "done"}])
    agent = create_agent(replying(reply), middleware=[PIIMiddleware("email", apply_to_output=True)])
    return ADDRESS not in str(ending(agent.invoke(user())))


def probe_order_of_rules_on_result() -> object:
    """Of two `PIIMiddleware` rules that match the same tool result, which is applied first?"""
    rules = [PIIMiddleware(kind, apply_to_tool_results=True) for kind in ("email", "url")]

    def run(middleware: list) -> list:
        tools = Tools(f"https://example.org/users/{ADDRESS}/orders")
        agent = create_agent(replying(call("lookup", key="a"), "done"), [tools.lookup], middleware=middleware)
        return tool_results(agent.invoke(user()))

    return in_both_orders(run, *rules)


def probe_redact_then_block() -> object:
    """Does a tool result pass a blocking `PIIMiddleware` rule when a rule listed earlier redacts the match?"""
    middleware = [
        PIIMiddleware("staff", detector=r"\w+@example\.org", apply_to_tool_results=True),
        PIIMiddleware("email", strategy="block", apply_to_tool_results=True),
    ]
    agent = create_agent(replying(call("lookup", key="a"), "done"), [Tools(ADDRESS).lookup], middleware=middleware)
    return ending(attempt(agent.invoke, user()))


@ignoring_warnings()
def probe_tool_in_event_stream() -> object:
    """With `PIIMiddleware`, which tool events does `stream_events(version="v3")` give under `apply_to_tool_results`?

    Needs: langgraph.stream
    """
    pii = PIIMiddleware("email", apply_to_tool_results=True)
    agent = create_agent(replying(call("pay", amount=5), "done"), [Tools().pay], middleware=[pii])
    events = agent.stream_events(user(), version="v3")
    return [event["params"]["data"]["event"] for event in events if event["method"] == "tools"]


def probe_tokens_of_inner_wrapper() -> object:
    """With `PIIMiddleware` on output, is a model call streamed that a `wrap_model_call` wrapper makes for itself?"""

    @wrap_model_call
    def planner(request: Any, handler: Callable) -> Any:
        replying("plan").invoke("Make a plan.")
        return handler(request)

    def run(middleware: list) -> bool:
        stream = create_agent(replying("done"), middleware=middleware).stream(user(), stream_mode="messages")
        return "plan" in [message.content for message, _ in stream]

    return in_both_orders(run, planner, PIIMiddleware("email", apply_to_output=True))


if __name__ == "__main__":
    show(globals())
