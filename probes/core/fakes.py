"""The fake models and printed forms that an application's tests rely on."""

import sys
from pathlib import Path

from langchain_core.language_models import (
    FakeListChatModel,
    FakeListLLM,
    FakeMessagesListChatModel,
    GenericFakeChatModel,
    ParrotFakeChatModel,
)
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import contents, tool_call


@sync_and_async
def probe_replies_in_turn(via: Via) -> object:
    """What does each fake model give for three calls when it has two replies?"""
    models = [
        FakeListChatModel(responses=["a", "b"]),
        FakeMessagesListChatModel(responses=[AIMessage("a"), AIMessage("b")]),
        ParrotFakeChatModel(),
    ]
    seen = {type(model).__name__: contents([via(model).invoke("hi") for _ in range(3)]) for model in models}
    text_model = via(FakeListLLM(responses=["a", "b"]))
    return {**seen, "FakeListLLM": [text_model.invoke("hi"), *text_model.batch(["hi", "hi"])]}


@sync_and_async
def probe_streams(via: Via) -> object:
    """Which chunks do the fake models stream, and is a tool call among them?"""
    reply = AIMessage("a b", tool_calls=[tool_call("pay")])
    chunks = via(GenericFakeChatModel(messages=iter([reply]))).stream("hi")
    return {
        "generic": contents(chunks),
        "tool calls": sum(len(chunk.tool_calls) for chunk in chunks),
        "list": contents(via(FakeListChatModel(responses=["ab"])).stream("hi")),
    }


def probe_bind_tools() -> object:
    """Can tools be bound to a fake model?"""
    return attempt(lambda: type(GenericFakeChatModel(messages=iter([])).bind_tools([])))


def probe_pretty_repr() -> object:
    """How does `pretty_repr` show each kind of message, leaving out its rule of equals signs?"""
    messages = [
        HumanMessage([{"type": "text", "text": "tea"}], name="ada"),
        AIMessage("", tool_calls=[tool_call("pay", amount=5)]),
        ToolMessage("paid", tool_call_id="c1"),
    ]
    return [" ".join(message.pretty_repr().replace("=", "").split()) for message in messages]


if __name__ == "__main__":
    show(globals())
