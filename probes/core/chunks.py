"""Adding up the chunks of a streamed reply."""

import sys
from pathlib import Path

from langchain_core.messages import AIMessageChunk
from langchain_core.messages.ai import add_usage
from langchain_core.runnables.utils import AddableDict
from langchain_core.utils.json import parse_partial_json

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show


def call_chunk(args: str, *, name: str | None = None, id: str | None = None, index: int | None = 0) -> AIMessageChunk:
    return AIMessageChunk("", tool_call_chunks=[{"name": name, "args": args, "id": id, "index": index}])


def merged_metadata(left: dict, right: dict) -> object:
    return attempt(
        lambda: (
            (AIMessageChunk("", response_metadata=left) + AIMessageChunk("", response_metadata=right)).response_metadata
        )
    )


def probe_left_side_unchanged() -> object:
    """Does adding a text chunk change the chunk on the left?"""
    left = AIMessageChunk(["a"])
    left + AIMessageChunk("b")
    return left.content


def probe_blocks_by_index() -> object:
    """Are blocks with the same index joined?"""
    chunks = [
        AIMessageChunk([{"type": "text", "text": text, "index": index}])
        for text, index in [("a", 0), ("b", 1), ("c", 0)]
    ]
    return (chunks[0] + chunks[1] + chunks[2]).content


def probe_text_then_block() -> object:
    """Can a block be added to plain text that holds the word "index"?"""
    return attempt(
        lambda: (
            (
                AIMessageChunk("the index")
                + AIMessageChunk([])
                + AIMessageChunk([{"type": "text", "text": "b", "index": 0}])
            ).content
        )
    )


def probe_winning_id() -> object:
    """Which id does the sum of two chunks get?"""
    pairs = [("lc_run--1", "msg_1"), ("msg_1", "msg_2"), ("lc_auto", "lc_run--1"), (None, "msg_1")]
    return [(AIMessageChunk("a", id=left) + AIMessageChunk("b", id=right)).id for left, right in pairs]


def probe_split_tool_call() -> object:
    """Is a tool call put together from its pieces?"""
    return (call_chunk('{"amount"', name="pay", id="c1") + call_chunk(": 5}")).tool_calls


def probe_parallel_calls_with_one_index() -> object:
    """Do two tool calls with different ids and the same index stay apart?"""
    total = call_chunk('{"a": 1}', name="pay", id="c1") + call_chunk('{"b": 2}', name="ship", id="c2")
    return [[call["id"], call["name"]] for call in total.tool_call_chunks]


def probe_continuation_with_empty_id() -> object:
    """Does a piece whose id is an empty string continue the tool call?"""
    total = call_chunk('{"amount"', name="pay", id="c1") + call_chunk(": 5}", name="", id="")
    return [call["args"] for call in total.tool_calls]


def probe_calls_without_index() -> object:
    """Are pieces with no index joined?"""
    return len((call_chunk("{", name="pay", id="c1", index=None) + call_chunk("}", index=None)).tool_call_chunks)


def probe_unfinished_arguments() -> object:
    """What does a tool call look like when the stream ends in the middle of its arguments?"""
    total = call_chunk('{"amount": 50, "to": "ad', name="pay", id="c1") + AIMessageChunk("", chunk_position="last")
    return {"valid": [call["args"] for call in total.tool_calls], "invalid": len(total.invalid_tool_calls)}


def probe_odd_arguments() -> object:
    """Which streamed arguments make a valid tool call?"""
    return {
        text: [call["args"] for call in call_chunk(text, name="pay", id="c1").tool_calls]
        for text in ("", "null", "[1]", "oops")
    }


def probe_partial_json() -> object:
    """How is JSON repaired that is cut off or has text after it?"""
    texts = [
        '{"a": [1, 2',
        '{"a": 1, "b',
        '{"a": tr',
        '{"a": "x\\',
        '{"a": 1} and more',
        '{"a": 1,, "b": 2}',
        '{"a": "x\ny"}',
        "]",
    ]
    return [attempt(parse_partial_json, text) for text in texts]


def probe_server_call_without_arguments() -> object:
    """Is a server tool call with no arguments complete when the stream ends?"""
    block = {"type": "server_tool_call_chunk", "name": "search", "args": "", "id": "s1"}
    return AIMessageChunk([block], chunk_position="last", response_metadata={"output_version": "v1"}).content


def probe_usage() -> object:
    """How is token usage added up?"""
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3, "input_token_details": {"cache_read": 1}}
    return [
        (AIMessageChunk("a", usage_metadata=usage) + AIMessageChunk("b", usage_metadata=usage)).usage_metadata,
        add_usage(None, None),
    ]


def probe_repeated_strings() -> object:
    """What becomes of a string that two chunks both have in their metadata?"""
    metadata = {"model_name": "m", "finish_reason": "stop", "model_provider": "p", "id": "r1"}
    return merged_metadata(metadata, metadata)


def probe_differing_numbers() -> object:
    """What becomes of numbers that differ between the metadata of two chunks?"""
    return merged_metadata({"created": 100, "tokens": 1}, {"created": 101, "tokens": 2})


def probe_differing_booleans() -> object:
    """What becomes of a flag that differs between the metadata of two chunks?"""
    return merged_metadata({"done": False}, {"done": True})


def probe_differing_types() -> object:
    """What becomes of a key whose type differs between the metadata of two chunks?"""
    return [
        merged_metadata({"a": 1}, {"a": "1"}),
        merged_metadata({"a": 0.5}, {"a": 0.7}),
        merged_metadata({"a": 1}, {"a": None}),
    ]


def probe_dict_chunks_that_clash() -> object:
    """What is the sum of two dict chunks whose values cannot be added?"""
    return attempt(lambda: dict(AddableDict(a=1) + AddableDict(a="b")))


def probe_fractional_usage() -> object:
    """Can token usage that holds a float, such as a cost, be added up?"""
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3, "input_token_details": {"cost": 0.25}}
    return attempt(add_usage, usage, usage)


if __name__ == "__main__":
    show(globals())
