"""How `content_blocks` reads the citations, server tools and streamed pieces in each provider's replies."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import blocks, tool_call

URL = "https://example.org/a"


def reply(provider: str, content: Any, metadata: dict[str, Any] | None = None, **fields: Any) -> Any:
    message = AIMessage(content, response_metadata={"model_provider": provider, **(metadata or {})}, **fields)
    return attempt(blocks, message)


def piece(provider: str, content: Any, **fields: Any) -> Any:
    return attempt(blocks, AIMessageChunk(content, response_metadata={"model_provider": provider}, **fields))


def cited(*citations: dict[str, Any]) -> list[dict[str, Any]]:
    return [{"type": "text", "text": "tea", "citations": list(citations)}]


def probe_anthropic_citations() -> object:
    """How are an Anthropic reply's citations of a web page and of a document read?"""
    page = {"type": "web_search_result_location", "url": URL, "title": "A", "cited_text": "tea"}
    document = {"type": "char_location", "document_title": "B", "cited_text": "tea", "start_char_index": 0}
    return reply("anthropic", cited(page, document))


def probe_anthropic_citation_without_text() -> object:
    """How is an Anthropic citation with no `cited_text` read?"""
    return reply("anthropic", cited({"type": "page_location", "document_title": "B"}))


def probe_anthropic_server_tools() -> object:
    """How are the calls and results of tools that Anthropic runs read?"""
    error = {"type": "code_execution_tool_result_error", "error_code": "unavailable"}
    content = [
        {"type": "server_tool_use", "id": "s1", "name": "web_search", "input": {"query": "tea"}},
        {"type": "web_search_tool_result", "tool_use_id": "s1", "content": [{"url": URL}]},
        {"type": "code_execution_tool_result", "tool_use_id": "s2", "content": error},
        {"type": "mcp_tool_use", "id": "s3", "name": "find", "server_name": "docs", "input": {}},
        {"type": "mcp_tool_result", "tool_use_id": "s3", "is_error": True, "content": "down"},
        {"type": "redacted_thinking", "data": "x"},
    ]
    return reply("anthropic", content)


def probe_openai_annotations() -> object:
    """How are the annotations and the phase of an OpenAI reply's text read?"""
    annotations = [
        {"type": "url_citation", "url": URL, "title": "A", "start_index": 0, "end_index": 3},
        {"type": "file_citation", "file_id": "f1", "filename": "a.pdf", "index": 0},
    ]
    return reply("openai", [{"type": "text", "text": "tea", "annotations": annotations, "phase": "final_answer"}])


def probe_openai_server_tools() -> object:
    """How are the calls and results of tools that OpenAI runs read?"""
    content = [
        {"type": "web_search_call", "id": "s1", "status": "completed", "action": {"type": "search", "query": "tea"}},
        {"type": "file_search_call", "id": "s2", "status": "failed", "queries": ["tea"]},
        {"type": "code_interpreter_call", "id": "s3", "status": "completed", "code": "1", "outputs": []},
        {"type": "mcp_call", "id": "s4", "name": "find", "server_label": "docs", "arguments": "{}", "output": "tea"},
        {"type": "image_generation_call", "id": "s5", "result": "AAAA", "output_format": "png"},
    ]
    return reply("openai", content)


def probe_openai_tool_search() -> object:
    """Which kinds of block does a tool search that OpenAI runs give?"""
    content = [
        {"type": "tool_search_call", "id": "s1", "execution": "server", "arguments": {"query": "pay"}},
        {"type": "tool_search_output", "id": "s1", "execution": "server", "status": "completed", "tools": []},
    ]
    return [block["type"] for block in reply("openai", content)]


def probe_openai_old_reasoning() -> object:
    """How is reasoning read that langchain-openai 0.3 kept in `additional_kwargs`, when it has no `type`?"""
    reasoning = {"id": "rs_1", "summary": [{"type": "summary_text", "text": "hmm"}]}
    return reply("openai", [{"type": "text", "text": "tea"}], additional_kwargs={"reasoning": reasoning})


def probe_google_grounding() -> object:
    """Which citations does a Gemini reply that is grounded in a web page and in a map get?"""
    grounding = {
        "grounding_chunks": [{"web": {"uri": URL, "title": "A"}}, {"maps": {"uri": URL, "title": "Cafe"}}],
        "grounding_supports": [{"segment": {"text": "tea", "end_index": 3}, "grounding_chunk_indices": [0, 1]}],
    }
    return reply("google_genai", "tea", {"grounding_metadata": grounding})[0]["annotations"]


def probe_google_parts() -> object:
    """How are a Gemini reply's thoughts, code, files and images read?"""
    content = [
        {"type": "thinking", "thinking": "hmm", "signature": "s"},
        {"type": "executable_code", "executable_code": "1", "language": "python", "id": "s1"},
        {"type": "code_execution_result", "code_execution_result": "1", "outcome": 1, "tool_call_id": "s1"},
        {"type": "file_data", "file_uri": URL, "mime_type": "application/pdf"},
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,AAAA"}},
    ]
    return reply("google_genai", content)


def probe_groq() -> object:
    """How are a Groq reply's reasoning and executed tools read?"""
    executed = [{"type": "python", "arguments": '{"code": "1"}', "output": "1", "index": 0}]
    return reply("groq", "tea", additional_kwargs={"reasoning_content": "hmm", "executed_tools": executed})


def probe_bedrock() -> object:
    """How are the text, reasoning and tool call of a Bedrock reply read?"""
    reasoning = {"type": "reasoning_content", "reasoning_content": {"text": "hmm", "signature": "s"}}
    use = {"type": "tool_use", "id": "c1", "name": "pay", "input": {"amount": 5}}
    fields = {"metadata": {"model_name": "anthropic.claude"}, "tool_calls": [tool_call("pay", amount=5)]}
    return {
        "bedrock_converse": reply("bedrock_converse", [reasoning, use], **fields),
        "bedrock": reply("bedrock", [{"type": "text", "text": "tea"}, use], **fields),
    }


def probe_streamed_tool_call() -> object:
    """How is the first piece of each provider's streamed tool call read?"""
    use = [{"type": "tool_use", "id": "c1", "name": "pay", "input": {}, "index": 1}]
    contents = {
        "anthropic": use,
        "bedrock_converse": use,
        "openai": [{"type": "function_call", "call_id": "c1", "name": "pay", "arguments": "", "index": 1}],
        "google_genai": "",
        "groq": "",
    }
    pieces = [{"name": "pay", "id": "c1", "args": "", "index": 1}]
    return {provider: piece(provider, content, tool_call_chunks=pieces) for provider, content in contents.items()}


def probe_invalid_tool_call() -> object:
    """Which kinds of block does each provider's reply give when its tool call is malformed?"""
    invalid = [{"name": "pay", "args": "{", "id": "c1", "error": None}]
    return {
        provider: [block["type"] for block in reply(provider, "tea", invalid_tool_calls=invalid)]
        for provider in ("anthropic", "openai", "google_genai", "bedrock_converse", "groq", "other")
    }


def probe_google_streamed_thought() -> object:
    """Does a streamed piece of Gemini's thinking keep its `index`?"""
    return piece("google_genai", [{"type": "thinking", "thinking": "hmm", "index": 0}])


if __name__ == "__main__":
    show(globals())
