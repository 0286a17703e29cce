"""Messages, their ids, and what is converted into one."""

import sys
from pathlib import Path

from langchain_core.load import dumpd
from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    HumanMessage,
    RemoveMessage,
    SystemMessage,
    ToolMessage,
    convert_to_messages,
    message_chunk_to_message,
    messages_from_dict,
    messages_to_dict,
)

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import contents


def probe_new_id() -> object:
    """Does a new message have an id?"""
    messages = [HumanMessage("hi"), AIMessage("hi"), SystemMessage("hi"), ToolMessage("hi", tool_call_id="c1")]
    return {message.type: message.id is not None for message in messages}


def probe_copies_share_an_id() -> object:
    """Do two copies of a template message share an id, so that one would replace the other?"""
    template = HumanMessage("")
    first, second = (template.model_copy(update={"content": text}) for text in ("first", "second"))
    return first.id is not None and first.id == second.id


def probe_equality() -> object:
    """Are two messages with the same text equal, and are their dumps?"""
    first, second = HumanMessage("hi"), HumanMessage("hi")
    return {"messages": first == second, "dumps": first.model_dump() == second.model_dump()}


def probe_equality_with_ids() -> object:
    """Do ids that the caller chose count when messages are compared?"""
    return {
        "other id": HumanMessage("hi", id="1") == HumanMessage("hi", id="2"),
        "removals": RemoveMessage(id="1") == RemoveMessage(id="2"),
    }


def probe_numeric_id() -> object:
    """What becomes of an id that is a number?"""
    return [HumanMessage("hi", id=7).id, ToolMessage("hi", tool_call_id=7).tool_call_id]


def probe_converted_id() -> object:
    """Does a message that is made from a string, a tuple or a dict get an id?"""
    return [
        message.id is not None
        for message in convert_to_messages(["hi", ("user", "hi"), {"role": "user", "content": "hi"}])
    ]


def probe_stored_without_id() -> object:
    """Does a message that was stored without an id get one when it is read?"""
    return messages_from_dict([{"type": "human", "data": {"content": "hi"}}])[0].id


def probe_dumped_fields() -> object:
    """Which fields does the dump of a message have?"""
    return {
        message.type: sorted(message.model_dump())
        for message in (AIMessage("hi"), ToolMessage("hi", tool_call_id="c1"))
    }


def probe_dict_round_trip() -> object:
    """Does a tool message survive `messages_to_dict` and `messages_from_dict`?"""
    message = ToolMessage("no", tool_call_id="c1", id="1", name="pay", status="error", artifact={"code": 7})
    return messages_from_dict(messages_to_dict([message]))


def probe_roles() -> object:
    """Which class does each role become?"""
    roles = ["user", "human", "assistant", "ai", "system", "developer", "critic"]
    return {role: attempt(lambda role=role: type(convert_to_messages([(role, "hi")])[0])) for role in roles}


def probe_malformed_input() -> object:
    """What does converting something that is no message raise?"""
    given = [("user", "hi", "extra"), {"content": "hi"}, {"role": "user"}, {"role": "tool", "content": "hi"}, 7]
    return [attempt(lambda item=item: contents(convert_to_messages([item]))) for item in given]


def probe_dict_with_usage() -> object:
    """Where does the `usage_metadata` of a message dict end up?"""
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3}
    [message] = convert_to_messages([{"role": "assistant", "content": "hi", "usage_metadata": usage}])
    return {"usage_metadata": message.usage_metadata, "additional_kwargs": message.additional_kwargs}


def probe_dict_with_invalid_calls() -> object:
    """Does a dumped reply keep its invalid tool calls when it is converted back?"""
    reply = AIMessage("", invalid_tool_calls=[{"name": "pay", "args": "{", "id": "c1", "error": "bad"}])
    return len(convert_to_messages([reply.model_dump()])[0].invalid_tool_calls)


def probe_dict_with_unknown_key() -> object:
    """Where does an unknown key of a message dict end up?"""
    return convert_to_messages([{"role": "user", "content": "hi", "channel": "sms"}])[0].additional_kwargs


def probe_tool_dict() -> object:
    """Does a tool message dict keep its status and its artifact?"""
    [message] = convert_to_messages(
        [{"role": "tool", "content": "no", "tool_call_id": "c1", "status": "error", "artifact": [1]}]
    )
    return {"status": message.status, "artifact": message.artifact}


def probe_openai_dict() -> object:
    """How is an OpenAI reply with a tool call and no content converted?"""
    call = {"id": "c1", "type": "function", "function": {"name": "pay", "arguments": '{"amount": 5}'}}
    [message] = convert_to_messages([{"role": "assistant", "content": None, "tool_calls": [call]}])
    return {"content": message.content, "tool_calls": message.tool_calls}


def probe_serialised_dict() -> object:
    """Is the output of `dumpd` accepted as a message?"""
    return attempt(lambda: contents(convert_to_messages([dumpd(HumanMessage("hi"))])))


def probe_tool_calls_in_additional_kwargs() -> object:
    """Are raw tool calls in `additional_kwargs` parsed, with empty arguments too?"""
    raw = [
        {"id": f"c{n}", "function": {"name": "pay", "arguments": text}} for n, text in enumerate(['{"a": 1}', "", "{"])
    ]
    message = AIMessage("", additional_kwargs={"tool_calls": raw})
    return {
        "valid": [call["id"] for call in message.tool_calls],
        "invalid": [call["id"] for call in message.invalid_tool_calls],
    }


def probe_tool_content() -> object:
    """What does a tool message make of content that is not text?"""
    return [ToolMessage(content, tool_call_id="c1").content for content in (7, {"a": 1}, [1, "b"], None)]


def probe_text() -> object:
    """What is the `text` of a message with several kinds of block?"""
    return str(AIMessage(["a", {"type": "text", "text": "b"}, {"type": "reasoning", "reasoning": "c"}]).text)


def probe_text_as_method() -> object:
    """Can `text` still be called as a method?"""
    return AIMessage("hi").text()


def probe_chunk_to_message() -> object:
    """What is left of a chunk that is turned into a message?"""
    chunk = AIMessageChunk("hi", id="1", tool_call_chunks=[{"name": "pay", "args": '{"a": 1}', "id": "c1", "index": 0}])
    return message_chunk_to_message(chunk)


def probe_dict_with_partial_usage() -> object:
    """Is a message dict accepted whose `usage_metadata` lacks some of the counts?"""
    message = {"role": "assistant", "content": "hi", "usage_metadata": {"total_tokens": 3}}
    return attempt(lambda: convert_to_messages([message])[0].additional_kwargs)


def probe_dict_with_nested_status() -> object:
    """Does a tool message dict take its status and artifact from its `additional_kwargs`?"""
    extra = {"status": "error", "artifact": [1]}
    [message] = convert_to_messages(
        [{"role": "tool", "content": "no", "tool_call_id": "c1", "additional_kwargs": extra}]
    )
    return {"status": message.status, "artifact": message.artifact}


def probe_dict_with_null_kwargs() -> object:
    """Is a message dict accepted whose `additional_kwargs` is `None`?"""
    return attempt(
        lambda: contents(convert_to_messages([{"role": "user", "content": "hi", "additional_kwargs": None}]))
    )


if __name__ == "__main__":
    show(globals())
