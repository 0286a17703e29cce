"""Set-up for the probes of message channels.

Newer langchain-core gives each new message an id, so a probe that wants none passes `id=None`.
"""

from collections.abc import Callable
from typing import Annotated, Any

from langchain_core.messages import AIMessage, AIMessageChunk
from typing_extensions import TypedDict


def chat_state(channel: Any, kind: Any = list) -> type:
    """A schema whose `messages` go through this reducer or channel."""

    class Chat(TypedDict):
        messages: Annotated[kind, channel]

    return Chat


def reply(name: str, text: str | None = None) -> AIMessage:
    """A message whose id is `name`, as is its text unless one is given."""
    return AIMessage(text or name, id=name)


def writes_messages(messages: Any) -> Callable[[Any], dict[str, Any]]:
    """A node that writes this value to `messages`."""
    return lambda state: {"messages": messages}


def texts(state: Any) -> Any:
    """The text of each message of a state or list. An exception or any other value is left as it is."""
    messages = state.get("messages") if isinstance(state, dict) else state
    return [getattr(item, "content", item) for item in messages] if isinstance(messages, list) else messages


def with_ids(value: Any) -> Any:
    """The value with each message object cut down to its class and id."""
    if isinstance(value, list):
        return [with_ids(item) for item in value]
    return f"{type(value).__name__} id={value.id}" if hasattr(value, "content") else value


def edited_chunk() -> AIMessageChunk:
    """A streamed call to pay 5,000, whose `tool_calls` were then edited to pay 5."""
    part = {"name": "pay", "args": '{"amount": 5000}', "id": "c1", "index": 0}
    chunk = AIMessageChunk("", id="a", tool_call_chunks=[part])
    chunk.tool_calls[0]["args"]["amount"] = 5
    return chunk


def class_and_arguments(message: AIMessage) -> list[Any]:
    return [type(message).__name__, *(call["args"] for call in message.tool_calls)]
