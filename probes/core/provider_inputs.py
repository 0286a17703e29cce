"""Images, audio and files that a user sends, in each provider's form."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage, convert_to_openai_messages

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import Provider, blocks

URL = "https://example.org/a"
STANDARD = {
    "image by URL": {"type": "image", "url": URL},
    "image": {"type": "image", "base64": "AAAA", "mime_type": "image/png"},
    "audio": {"type": "audio", "base64": "AAAA", "mime_type": "audio/wav"},
    "file": {"type": "file", "base64": "AAAA", "mime_type": "application/pdf", "extras": {"filename": "a.pdf"}},
    "file by id": {"type": "file", "file_id": "f1"},
    "file by URL": {"type": "file", "url": URL},
}
OPENAI = {
    "audio": {"type": "input_audio", "input_audio": {"data": "AAAA", "format": "wav"}},
    "file": {"type": "file", "file": {"file_data": "data:application/pdf;base64,AAAA", "filename": "a.pdf"}},
    "file by id": {"type": "file", "file": {"file_id": "f1"}},
}


def read(block: dict[str, Any]) -> Any:
    return attempt(blocks, HumanMessage([block]))


def probe_old_style_block_with_an_id() -> object:
    """How is an image with a `source_type` and an `id` of its own read?"""
    return read({"type": "image", "source_type": "url", "url": URL, "id": "b1"})


def probe_old_style_block_without_data() -> object:
    """How is an image read that has a `source_type` and lacks that source?"""
    return read({"type": "image", "source_type": "base64", "mime_type": "image/png"})


def probe_openai_forms() -> object:
    """How are audio and files in OpenAI's form read?"""
    return {name: read(block) for name, block in OPENAI.items()}


def probe_responses_forms() -> object:
    """How are an image and a file in the form of OpenAI's Responses API read?"""
    return [read({"type": "input_image", "image_url": URL}), read({"type": "input_file", "file_id": "f1"})]


def probe_bedrock_forms() -> object:
    """How are an image, a document and a cache point in Bedrock's form read?"""
    return [
        read({"image": {"format": "png", "source": {"bytes": b"a"}}}),
        read({"document": {"format": "pdf", "name": "a", "source": {"bytes": b"a"}}}),
        read({"cachePoint": {"type": "default"}}),
    ]


def probe_sent_to_the_provider() -> object:
    """Which kinds of block is a provider sent for audio and files in OpenAI's form?"""
    model = Provider()
    model.invoke([HumanMessage(list(OPENAI.values()))])
    return [sorted(block) for block in model.calls[0]["messages"][0].content]


def probe_standard_blocks_for_openai() -> object:
    """What does `convert_to_openai_messages` make of each standard block of data?"""
    return {
        name: attempt(lambda block=block: convert_to_openai_messages(HumanMessage([block]))["content"])
        for name, block in STANDARD.items()
    }


def probe_reasoning_for_openai() -> object:
    """What does `convert_to_openai_messages` make of reasoning?"""
    given = [{"type": "thinking", "thinking": "hmm"}, {"type": "reasoning", "reasoning": "hmm"}]
    return [attempt(convert_to_openai_messages, AIMessage([block])) for block in given]


def probe_function_call_for_openai() -> object:
    """What does `convert_to_openai_messages` make of a `function_call` block?"""
    block = {"type": "function_call", "call_id": "c1", "name": "pay", "arguments": "{}"}
    return attempt(convert_to_openai_messages, AIMessage([block]))


if __name__ == "__main__":
    show(globals())
