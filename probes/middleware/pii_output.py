"""`PIIMiddleware` on the model's replies and on tool results.

Needs: langchain.agents:create_agent
"""

import json
import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import PIIMiddleware, ToolRetryMiddleware
from langchain.agents.structured_output import ProviderStrategy
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, ending, ignoring_warnings, outline, replying, tool_results, user

ADDRESS = "ada@example.org"


@sync_and_async
def probe_what_each_option_covers(via: Via) -> object:
    """With `PIIMiddleware`, which messages does each `apply_to_*` option redact?"""
    seen = {}
    for name, options in {
        "default": {},
        "output": {"apply_to_input": False, "apply_to_output": True},
        "tool results": {"apply_to_input": False, "apply_to_tool_results": True},
    }.items():
        agent = create_agent(
            replying(call("lookup", key="a"), ADDRESS),
            [Tools(ADDRESS).lookup],
            middleware=[PIIMiddleware("email", **options)],
        )
        seen[name] = [
            message.type for message in via(agent).invoke(user(ADDRESS))["messages"] if "REDACTED" in message.content
        ]
    return seen


def probe_fields_of_reply() -> object:
    """With `PIIMiddleware`, does a redacted reply keep its usage and metadata?"""
    reply = AIMessage(
        ADDRESS,
        usage_metadata={"input_tokens": 1, "output_tokens": 2, "total_tokens": 3},
        response_metadata={"stop": "end"},
    )
    message = create_agent(replying(reply), middleware=[PIIMiddleware("email", apply_to_output=True)]).invoke(user())[
        "messages"
    ][-1]
    return message.model_copy(update={"id": None})


def probe_fields_of_tool_result() -> object:
    """With `PIIMiddleware`, does a redacted tool result keep its status and artifact?"""
    tools = Tools(ToolMessage(ADDRESS, tool_call_id="c1", status="error", artifact={"code": 550}))
    agent = create_agent(
        replying(call("lookup", key="a"), "done"),
        [tools.lookup],
        middleware=[PIIMiddleware("email", apply_to_tool_results=True)],
    )
    return agent.invoke(user())["messages"][2].model_copy(update={"id": None})


def probe_other_blocks() -> object:
    """With `PIIMiddleware`, in which kinds of block does an address in a tool result reach the model?"""
    blocks = {
        "text": {"type": "text", "text": ADDRESS},
        "json": {"type": "json", "json": {"to": ADDRESS}},
        "nested": {"type": "search_result", "content": [{"type": "text", "text": ADDRESS}]},
    }
    seen = []
    for name, block in blocks.items():
        model, tools = replying(call("lookup", key="a"), "done"), Tools(ToolMessage([block], tool_call_id="c1"))
        create_agent(model, [tools.lookup], middleware=[PIIMiddleware("email", apply_to_tool_results=True)]).invoke(
            user()
        )
        if ADDRESS in str(tool_results(model.requests[-1])):
            seen.append(name)
    return seen


def probe_tool_arguments() -> object:
    """With `PIIMiddleware`, does `apply_to_output` redact an address in a tool call's arguments?"""
    tools = Tools()
    create_agent(
        replying(call("lookup", key=ADDRESS), "done"),
        [tools.lookup],
        middleware=[PIIMiddleware("email", apply_to_output=True)],
    ).invoke(user())
    return tools.ran


@sync_and_async
def probe_streamed_tokens(via: Via) -> object:
    """With `PIIMiddleware`, which tokens are streamed under `apply_to_output`?"""
    agent = create_agent(replying(f"write to {ADDRESS}"), middleware=[PIIMiddleware("email", apply_to_output=True)])
    return [chunk.content for chunk, _ in via(agent).stream(user(), stream_mode="messages") if chunk.content]


@sync_and_async
def probe_tokens_with_input_only(via: Via) -> object:
    """With `PIIMiddleware`, are tokens streamed when only the input is checked?"""
    agent = create_agent(replying("all done"), middleware=[PIIMiddleware("email")])
    return [chunk.content for chunk, _ in via(agent).stream(user(), stream_mode="messages") if chunk.content]


@sync_and_async
def probe_streamed_tool_result(via: Via) -> object:
    """With `PIIMiddleware`, what does the tools' update hold of an address in a plain result, and in a `Command`?"""
    tools = Tools(ADDRESS, Command(update={"messages": [ToolMessage(ADDRESS, tool_call_id="c2")]}))
    model = replying(call("lookup", key="a"), call("lookup", key="b"), "done")
    agent = create_agent(model, [tools.lookup], middleware=[PIIMiddleware("email", apply_to_tool_results=True)])
    return [
        tool_results(update["tools"])
        for update in via(agent).stream(user(), stream_mode="updates")
        if "tools" in update
    ]


@sync_and_async
def probe_tags_of_tool(via: Via) -> object:
    """With `PIIMiddleware`, which tags does a tool run with under `apply_to_tool_results`?"""

    class Tags(BaseCallbackHandler):
        seen = []

        def on_tool_start(self, serialized: Any, text: str, **details: Any) -> None:
            self.seen.extend(tag for tag in details["tags"] if not tag.startswith("seq:"))

    agent = create_agent(
        replying(call("pay", amount=5), "done"),
        [Tools().pay],
        middleware=[PIIMiddleware("email", apply_to_tool_results=True)],
    )
    via(agent).invoke(user(), {"callbacks": [Tags()]})
    return Tags.seen


def probe_return_direct_result() -> object:
    """With `PIIMiddleware`, is the result of a `return_direct` tool redacted?"""
    tools = Tools(ADDRESS, return_direct=True)
    return ending(
        create_agent(
            replying(call("lookup", key="a")),
            [tools.lookup],
            middleware=[PIIMiddleware("email", apply_to_tool_results=True)],
        ).invoke(user())
    )


def probe_hashed_twice() -> object:
    """With `PIIMiddleware`, are a reply and a tool result hashed once, when the pattern matches its own replacement?"""
    pii = PIIMiddleware(
        "token", detector=r"[0-9a-f]{8}", strategy="hash", apply_to_output=True, apply_to_tool_results=True
    )
    result = create_agent(
        replying(call("lookup", key="a"), "deadbeef"), [Tools("deadbeef").lookup], middleware=[pii]
    ).invoke(user())
    return {"reply": ending(result), "results": tool_results(result)}


def probe_blocked_reply_in_thread() -> object:
    """With `PIIMiddleware`, is a reply that was blocked left in the thread?"""
    agent = create_agent(
        replying(ADDRESS),
        middleware=[PIIMiddleware("email", strategy="block", apply_to_output=True)],
        checkpointer=InMemorySaver(),
    )
    return {
        "ended": ending(attempt(agent.invoke, user(), thread())),
        "stored": outline(agent.get_state(thread()).values),
    }


def probe_structured_response() -> object:
    """With `PIIMiddleware`, is an address in a structured response redacted?"""
    schema = {"title": "Contact", "type": "object"}
    agent = create_agent(
        replying(json.dumps({"to": ADDRESS})),
        response_format=ProviderStrategy(schema),
        middleware=[PIIMiddleware("email", apply_to_output=True)],
    )
    return agent.invoke(user())["structured_response"]


@ignoring_warnings()
def probe_event_stream() -> object:
    """With `PIIMiddleware`, which kinds of event of `stream_events(version="v3")` hold the raw address?

    Needs: langgraph.stream
    """
    pii = PIIMiddleware("email", apply_to_tool_results=True)
    agent = create_agent(
        replying(call("lookup", key=ADDRESS), f"write to {ADDRESS}"), [Tools(ADDRESS).lookup], middleware=[pii]
    )
    return sorted({event["method"] for event in agent.stream_events(user(), version="v3") if ADDRESS in str(event)})


@ignoring_warnings()
def probe_tool_events() -> object:
    """With `PIIMiddleware`, what do the tool events of `stream_events(version="v3")` hold of an address?

    Needs: langgraph.stream
    """
    tools = Tools(ADDRESS, ValueError(ADDRESS))
    model = replying(call("lookup", key=ADDRESS), call("lookup", key="b"), "done")
    middleware = [ToolRetryMiddleware(max_retries=0), PIIMiddleware("email", apply_to_output=True)]
    run = create_agent(model, [tools.lookup], middleware=middleware).stream_events(user(), version="v3")
    events = [event["params"]["data"] for event in run if event["method"] == "tools"]
    return [f"{event['event']}: {'raw' if ADDRESS in str(event) else 'clean'}" for event in events]


@ignoring_warnings()
def probe_arguments_in_event_stream() -> object:
    """With `PIIMiddleware`, how much of a tool call's arguments do the deltas of `stream_events(version="v3")` hold?

    Needs: langgraph.stream
    """
    model = replying(call("lookup", key=f"{ADDRESS} {'x' * 120}"), "done")
    agent = create_agent(model, [Tools().lookup], middleware=[PIIMiddleware("email", apply_to_tool_results=True)])
    payloads = [
        event["params"]["data"][0]
        for event in agent.stream_events(user(), version="v3")
        if event["method"] == "messages"
    ]
    deltas = [payload["delta"] for payload in payloads if isinstance(payload, dict) and "delta" in payload]
    return [delta.get("fields", delta)["args"] for delta in deltas if "args" in delta.get("fields", delta)]


@ignoring_warnings()
def probe_card_in_event_stream() -> object:
    """With `PIIMiddleware`, what do the text deltas of `stream_events(version="v3")` hold of card numbers?

    Needs: langgraph.stream
    """

    def streamed(numbers: str) -> str:
        pii = PIIMiddleware("credit_card", strategy="mask", apply_to_tool_results=True)
        agent = create_agent(replying(f"{numbers} {'x' * 200}"), middleware=[pii])
        events = agent.stream_events(user(), version="v3")
        payloads = [event["params"]["data"][0] for event in events if event["method"] == "messages"]
        deltas = [payload["delta"] for payload in payloads if isinstance(payload, dict) and "delta" in payload]
        return "".join(delta.get("text", "") for delta in deltas).rstrip("x ")[:60]

    return {"one": streamed("4111 1111 1111 1111"), "long run": streamed(" ".join(["4242"] * 40))}


if __name__ == "__main__":
    show(globals())
