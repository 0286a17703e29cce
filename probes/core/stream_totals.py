"""The whole message that is put together from a model's chunks."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessageChunk
from langchain_core.runnables import RunnableLambda

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show
from kit.core import Provider


def received(*chunks: AIMessageChunk) -> Any:
    """What a function gets that follows these chunks in a streamed chain."""
    return next(RunnableLambda(lambda message: message).transform(iter(chunks)))


def probe_mixed_content() -> object:
    """Which content does a function in a streamed chain get from chunks that mix strings and blocks?"""
    block = [{"type": "text", "text": "b", "index": 0}]
    kinds = {"text first": ["a", block, "c"], "block first": [block, "a", "c"], "empty": ["", block, "", block]}
    return {name: received(*map(AIMessageChunk, parts)).content for name, parts in kinds.items()}


def probe_ids() -> object:
    """Which id does a function in a streamed chain get from chunks with different ids?"""
    kinds = [["lc_a", "lc_run-b", "provider"], [None, "lc_run-b", "lc_a"], ["one", "two", "three"]]
    return [received(*(AIMessageChunk("a", id=name) for name in names)).id for names in kinds]


def probe_call_in_pieces() -> object:
    """Which tool calls does a function in a streamed chain get from pieces, with and without an index?"""

    def calls(index: int | None, last: int) -> Any:
        pieces = [{"name": "pay", "id": "c1", "args": '{"a"'}, {"args": ": 1"}, {"args": "2}"}]
        chunks = [AIMessageChunk("", tool_call_chunks=[{**piece, "index": index}]) for piece in pieces]
        chunks.insert(last, AIMessageChunk("", chunk_position="last"))
        message = received(*chunks)
        return [[item["args"] for item in message.tool_calls], len(message.invalid_tool_calls)]

    return {"index": calls(0, 3), "no index": calls(None, 3), "early end": calls(0, 1)}


def probe_clashing_metadata() -> object:
    """Which text does a function in a streamed chain get when the chunks' metadata cannot be merged?"""
    values = {"a": 1, "b": "one", "c": "two"}
    return received(*(AIMessageChunk(text, response_metadata={"key": value}) for text, value in values.items())).content


def probe_subclass_with_own_addition() -> object:
    """What is the `+` of an `AIMessageChunk` subclass given when a streamed chain adds up its chunks?"""
    operands = []

    class Counted(AIMessageChunk):
        def __add__(self, other: Any) -> Any:
            operands.append(type(other).__name__)
            return super().__add__(other)

    received(*map(Counted, "abcd"))
    return sorted(set(operands))


def probe_normalized_finish_reason() -> object:
    """Which `normalized_finish_reason` does a v3 stream's message have when the provider said "stop"?

    Needs: langchain_core.runnables:Runnable.stream_events
    """
    replies = {
        "text": AIMessageChunk("a"),
        "tool call": AIMessageChunk("", tool_call_chunks=[{"name": "pay", "id": "c1", "args": "{}", "index": 0}]),
        "refusal": AIMessageChunk([{"type": "refusal", "refusal": "no", "index": 0}]),
    }
    end = AIMessageChunk("", response_metadata={"normalized_finish_reason": "stop"})
    messages = {
        name: Provider(chunks=[reply, end]).stream_events("hi", version="v3").output for name, reply in replies.items()
    }
    return {name: message.response_metadata.get("normalized_finish_reason") for name, message in messages.items()}


if __name__ == "__main__":
    show(globals())
