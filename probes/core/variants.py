"""Less common forms of what the other probes of this area try in one form."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessageChunk
from langchain_core.prompts import PromptTemplate
from langchain_core.tools import StructuredTool
from langchain_core.utils.json import parse_and_check_json_markdown
from langchain_core.utils.json_schema import dereference_refs

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import Provider, Recorder, tool_call


class Named(Provider):
    model: str = "own"
    temperature: float = 0.5
    max_tokens: int = 10


def probe_blocks_of_a_tool_result() -> object:
    """Which kinds of block that a tool returns stay blocks, and are not turned into JSON text?"""
    kinds = "text image image_url audio video file document json search_result text-plain tool_reference resource"
    echo = StructuredTool(name="echo", args_schema={"properties": {}}, func=lambda kind: [{"type": kind}])
    return [kind for kind in kinds.split() if isinstance(echo.invoke(tool_call("echo", kind=kind)).content, list)]


def probe_reference_beside_other_keys() -> object:
    """Is a `$ref` resolved, and are the keys beside it kept, in a property, a list's items and a union?"""
    reference = {"$ref": "#/$defs/Size", "description": "Mine."}
    properties = {"a": reference, "b": {"items": reference}, "c": {"anyOf": [reference]}}
    schema = {"properties": properties, "$defs": {"Size": {"type": "integer", "description": "Theirs."}}}
    return dereference_refs(schema)["properties"]


def probe_settings_of_a_call() -> object:
    """Which model name, temperature, limit and stop words do callbacks get when a call overrides the model's own?"""
    recorder = Recorder()
    Named().invoke("hi", recorder.config, model="other", temperature=1.0, max_tokens=20, stop=["."])
    metadata = recorder.kwargs["on_chat_model_start"]["metadata"]
    return {key: metadata.get(f"ls_{key}") for key in ("model_name", "temperature", "max_tokens", "stop")}


def probe_blocks_with_and_without_an_index() -> object:
    """What do streamed blocks add up to when only one of them has an `index`?"""
    plain, indexed = [{"type": "text", "text": "a"}], [{"type": "text", "text": "b", "index": 0}]

    def added(left: list[Any], right: list[Any]) -> Any:
        return attempt(lambda: (AIMessageChunk(left) + AIMessageChunk(right)).content)

    return [added(plain, indexed), added(indexed, plain)]


def probe_added_templates() -> object:
    """Can a mustache template be added to another, to text and to an f-string template?"""
    mustache = PromptTemplate.from_template("{{a}}", template_format="mustache")
    others = {"mustache": mustache, "text": "{{a}}", "f-string": PromptTemplate.from_template("{a}")}
    return {name: attempt(lambda other=other: (mustache + other).format(a="tea")) for name, other in others.items()}


def probe_json_that_is_no_object() -> object:
    """What does `parse_and_check_json_markdown` do with an object, a list and a number?"""
    return [attempt(parse_and_check_json_markdown, text, ["a"]) for text in ('{"a": 1}', '["a"]', "1")]


if __name__ == "__main__":
    show(globals())
