"""A chat model's `stream_events(version="v3")`.

Needs: langchain_core.runnables:Runnable.stream_events
"""

import copy
import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessageChunk

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import Provider, Recorder


def stream(*chunks: AIMessageChunk | str) -> Any:
    return Provider(chunks=list(chunks)).stream_events("hi", version="v3")


def call_in_pieces() -> list[AIMessageChunk]:
    pieces = [
        {"name": "pay", "id": "c1", "args": '{"a"', "index": 0},
        {"name": None, "id": None, "args": ": 1}", "index": 0},
    ]
    return [AIMessageChunk("", tool_call_chunks=[piece]) for piece in pieces]


def probe_events() -> object:
    """Which events does a reply of two words give?"""
    return [event["event"] for event in stream("a", "b")]


def probe_tool_call_deltas() -> object:
    """Does each delta of a tool call hold the new text, or all text so far?"""
    return [copy.deepcopy(event["delta"]) for event in stream(*call_in_pieces()) if "delta" in event]


def probe_tool_call_projection() -> object:
    """Which arguments does each item of `tool_calls` hold?"""
    return [item["args"] for item in stream(*call_in_pieces()).tool_calls]


def probe_block_start() -> object:
    """Does the start of a text block carry the block's id?"""
    chunk = AIMessageChunk([{"type": "text", "text": "a", "id": "b1", "index": 0}])
    return [event["content"] for event in stream(chunk) if event["event"] == "content-block-start"]


def probe_additional_kwargs() -> object:
    """Does the final message keep the `additional_kwargs` of the chunks?"""
    return stream(AIMessageChunk("a", additional_kwargs={"signature": "s"})).output.additional_kwargs


def probe_usage_details() -> object:
    """Does the final message keep the count of cached tokens?"""
    usage = {"input_tokens": 5, "output_tokens": 1, "total_tokens": 6, "input_token_details": {"cache_read": 4}}
    return stream(AIMessageChunk("a", usage_metadata=usage)).output.usage_metadata


def probe_finish_reason() -> object:
    """What does the final message say of why the reply ended?"""
    return stream(
        AIMessageChunk("a", response_metadata={"stop_reason": "max_tokens", "model_provider": "anthropic"})
    ).output.response_metadata


def probe_finish_event() -> object:
    """Which keys does the last event have?"""
    return sorted(list(stream(AIMessageChunk("a", response_metadata={"finish_reason": "length"})))[-1])


def probe_reasoning_then_text() -> object:
    """Do reasoning and text that come without an index both reach the final message?"""
    chunks = [
        AIMessageChunk([{"type": "reasoning", "reasoning": "hmm"}]),
        AIMessageChunk([{"type": "text", "text": "a"}]),
    ]
    return [block["type"] for block in stream(*chunks).output.content_blocks]


def probe_tool_call_start() -> object:
    """What does the start of a tool call's block hold?"""
    return [event["content"] for event in stream(*call_in_pieces()) if event["event"] == "content-block-start"]


def probe_call_without_arguments() -> object:
    """Which events does a streamed tool call with no arguments give?"""
    chunk = AIMessageChunk("", tool_call_chunks=[{"name": "now", "id": "c1", "args": "", "index": 0}])
    return [event["event"] for event in stream(chunk)]


def probe_pieces_of_call_without_arguments() -> object:
    """How many items does `tool_calls` give while a call with no arguments is streamed?"""
    chunk = AIMessageChunk("", tool_call_chunks=[{"name": "now", "id": "c1", "args": "", "index": 0}])
    return len(list(stream(chunk).tool_calls))


def probe_error_with_a_response() -> object:
    """What does `on_llm_error` get of the HTTP response when a provider's error ends the stream?"""

    class Response:
        status_code = 429

    class Refused(Exception):
        response = Response()

    recorder = Recorder()
    attempt(lambda: Provider(chunks=[Refused()]).stream_events("hi", recorder.config, version="v3").output)
    generations = recorder.kwargs["on_llm_error"]["response"].generations
    return [generation.message.response_metadata for group in generations for generation in group]


if __name__ == "__main__":
    show(globals())
