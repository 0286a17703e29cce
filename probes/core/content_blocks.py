"""How the content of each provider is read as standard blocks."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, HumanMessage

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import blocks, tool_call


def reply(provider: str, content: Any, **metadata: Any) -> AIMessage:
    return AIMessage(content, response_metadata={"model_provider": provider, **metadata})


def probe_text_and_tool_call() -> object:
    """Which blocks does a plain reply with a tool call have?"""
    return blocks(AIMessage("hi", tool_calls=[tool_call("pay", amount=5)]))


def probe_v1_with_string_content() -> object:
    """Which blocks does a reply have that is marked `v1` and holds a string?"""
    return AIMessage("hi", response_metadata={"output_version": "v1"}).content_blocks


def probe_reasoning_in_additional_kwargs() -> object:
    """Is `reasoning_content` shown as a block?"""
    return blocks(AIMessage("hi", additional_kwargs={"reasoning_content": "hmm"}))


def probe_unknown_block() -> object:
    """What becomes of a block of an unknown type?"""
    return blocks(HumanMessage([{"type": "widget", "size": 1}]))


def probe_openai_image() -> object:
    """How is an OpenAI image read?"""
    return blocks(
        HumanMessage([{"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA", "detail": "low"}}])
    )


def probe_openai_short_forms() -> object:
    """Are an `image_url` that is a string, and an `input_image`, read as images?"""
    content = [{"type": kind, "image_url": "https://example.org/a.png"} for kind in ("image_url", "input_image")]
    return [block["type"] for block in HumanMessage(content).content_blocks]


def probe_openai_file_type() -> object:
    """Which MIME type does an OpenAI file that is no PDF get?"""
    block = {"type": "file", "file": {"filename": "a.csv", "file_data": "data:text/csv;base64,AAAA"}}
    return HumanMessage([block]).content_blocks[0].get("mime_type")


def probe_old_style_blocks() -> object:
    """How are blocks with a `source_type` read?"""
    image = {"type": "image", "source_type": "url", "url": "https://example.org/a.png"}
    text = {"type": "file", "source_type": "text", "text": "notes"}
    return [attempt(blocks, HumanMessage([block])) for block in (image, {**image, "id": "b1"}, text)]


def probe_anthropic_file_id() -> object:
    """Under which key is the id of an uploaded Anthropic file?"""
    return blocks(HumanMessage([{"type": "document", "source": {"type": "file", "file_id": "f1"}}]))


def probe_anthropic_incomplete_image() -> object:
    """What does an Anthropic image with no data give?"""
    return attempt(blocks, HumanMessage([{"type": "image", "source": {"type": "base64"}}]))


def probe_thinking() -> object:
    """How is a thinking block read, with and without the name of its provider?"""
    content = [{"type": "thinking", "thinking": "hmm", "signature": "s"}]
    return {"named": blocks(reply("anthropic", content)), "unnamed": blocks(AIMessage(content))}


def probe_anthropic_tool_use() -> object:
    """Which extra keys of an Anthropic tool call are kept?"""
    use = {
        "type": "tool_use",
        "id": "c1",
        "name": "pay",
        "input": {},
        "caller": {"type": "direct"},
        "toolset_name": "bank",
    }
    return blocks(reply("anthropic", [use]))


def probe_openai_function_call() -> object:
    """Which extra keys of an OpenAI function call are kept?"""
    call = {
        "type": "function_call",
        "call_id": "c1",
        "name": "pay",
        "arguments": "{}",
        "status": "completed",
        "namespace": "bank",
        "async": True,
    }
    return blocks(AIMessage([call], tool_calls=[tool_call("pay")], response_metadata={"model_provider": "openai"}))


def probe_openai_reasoning() -> object:
    """How is an OpenAI reasoning summary read?"""
    summary = [{"type": "summary_text", "text": text} for text in ("a", "b")]
    return blocks(reply("openai", [{"type": "reasoning", "id": "rs_1", "summary": summary}]))


def probe_refusals() -> object:
    """Which blocks does a refusal have, for each provider?"""
    replies = {
        "openai": AIMessage("", additional_kwargs={"refusal": "no"}, response_metadata={"model_provider": "openai"}),
        "anthropic": reply("anthropic", "no", stop_reason="refusal"),
        "google": reply("google_genai", "no", finish_reason="SAFETY"),
    }
    return {name: [block["type"] for block in message.content_blocks] for name, message in replies.items()}


def probe_reading_changes_the_message() -> object:
    """Does reading `content_blocks` change the message?"""
    messages = {
        "anthropic": reply("anthropic", [{"type": "widget", "index": 0}]),
        "bedrock": reply("bedrock_converse", "hi"),
    }
    for message in messages.values():
        blocks(message)
    return {name: message.content for name, message in messages.items()}


def probe_bedrock_redacted_reasoning() -> object:
    """Is Bedrock's redacted reasoning kept?"""
    return blocks(
        reply("bedrock_converse", [{"type": "reasoning_content", "reasoning_content": {"redacted_content": "x"}}])
    )


def probe_google_text() -> object:
    """How is a Gemini text block read?"""
    return blocks(reply("google_genai", [{"type": "text", "text": "hi"}]))


def probe_google_tool_call_index() -> object:
    """Does a streamed Gemini tool call keep an index?"""
    piece = {"name": "pay", "args": "{}", "id": "c1", "index": 0}
    chunk = AIMessageChunk("", tool_call_chunks=[piece], response_metadata={"model_provider": "google_genai"})
    return [block.get("index") for block in chunk.content_blocks]


def probe_provider_with_a_hyphen() -> object:
    """Are a provider's own blocks read when `model_provider` is spelt with a hyphen?"""
    thought = {"type": "reasoning_content", "reasoning_content": {"text": "hmm"}}
    return blocks(reply("bedrock-converse", [thought]))


def probe_reasoning_summary_without_provider() -> object:
    """How is OpenAI's reasoning summary read in a message that names no provider?"""
    return blocks(AIMessage([{"type": "reasoning", "id": "r1", "summary": [{"type": "summary_text", "text": "hmm"}]}]))


def probe_reading_grounded_text() -> object:
    """Does reading `content_blocks` write Gemini's citations into the message's own content?"""
    grounding = {
        "grounding_chunks": [{"web": {"uri": "https://example.org", "title": "Example"}}],
        "grounding_supports": [{"segment": {"start_index": 0, "end_index": 2}, "grounding_chunk_indices": [0]}],
    }
    message = reply("google_genai", [{"type": "text", "text": "hi"}], grounding_metadata=grounding)
    blocks(message)
    return sorted(message.content[0])


if __name__ == "__main__":
    show(globals())
