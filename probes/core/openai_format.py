"""Messages and tools as they are sent to a provider."""

import copy
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from langchain_core.messages import AIMessage, HumanMessage, ToolMessage, convert_to_openai_messages
from langchain_core.tools import Tool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool, tool_example_to_messages
from langchain_core.utils.json_schema import dereference_refs
from pydantic import BaseModel
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import tool_call


class Address(BaseModel):
    """Where to."""

    city: str
    floor: int = 0


@tool
def ship(to: Address, express: bool = False) -> str:
    """Ship a parcel."""
    return "shipped"


def parameters(given: Any, **options: Any) -> dict:
    return convert_to_openai_tool(given, **options)["function"]["parameters"]


def sent(block: dict) -> object:
    return attempt(lambda: convert_to_openai_messages([HumanMessage([block])])[0]["content"])


def probe_tool_turn() -> object:
    """How are a tool call and its result sent?"""
    return convert_to_openai_messages(
        [AIMessage("", tool_calls=[tool_call("pay", to="Zoë")]), ToolMessage("paid", tool_call_id="c1", name="pay")]
    )


def probe_unknown_block() -> object:
    """Is a block of an unknown type sent?"""
    return sent({"type": "widget"})


def probe_image_detail() -> object:
    """Is the `detail` of an image sent?"""
    return sent({"type": "image", "url": "https://example.org/a.png", "extras": {"detail": "low"}})


def probe_file_without_a_name() -> object:
    """How is a file with no name sent?"""
    return sent({"type": "file", "base64": "AAAA", "mime_type": "application/pdf"})


def probe_conversion_changes_the_message() -> object:
    """Does converting a file with no name change the original message?"""
    message = HumanMessage([{"type": "file", "file": {"file_data": "data:application/pdf;base64,AAAA"}}])
    convert_to_openai_messages([message])
    return sorted(message.content[0]["file"])


def probe_anthropic_tool_result() -> object:
    """How is an Anthropic tool result sent?"""
    return convert_to_openai_messages([HumanMessage([{"type": "tool_result", "tool_use_id": "c1", "content": "paid"}])])


def probe_simple_tool() -> object:
    """How is a simple tool described?"""

    @tool
    def weather(city: str, unit: Literal["C", "F"] = "C", days: int | None = None) -> str:
        """Give the forecast."""
        return "sun"

    return convert_to_openai_tool(weather)


def probe_nested_model() -> object:
    """How is a nested model described?"""
    return parameters(ship)["properties"]["to"]


def probe_strict_required() -> object:
    """Are optional arguments required in a strict schema?"""
    return parameters(ship, strict=True)["required"]


def probe_strict_nested_required() -> object:
    """Are the optional fields of a nested model required in a strict schema?"""
    return parameters(ship, strict=True)["properties"]["to"]["required"]


def probe_strict_changes_the_input() -> object:
    """Does a strict conversion change the dict that it is given?"""
    schema = {
        "name": "ship",
        "parameters": {"type": "object", "properties": {"to": {"type": "object", "properties": {}}}},
    }
    before = copy.deepcopy(schema)
    convert_to_openai_tool(schema, strict=True)
    return schema != before


def probe_argument_named_title() -> object:
    """Does an argument that is called `title` survive?"""

    @tool
    def publish(title: str, properties: str) -> str:
        """Publish."""
        return title

    return parameters(publish)["properties"]


def probe_typed_dict() -> object:
    """How is a `TypedDict` described?"""

    class Order(TypedDict):
        """An order."""

        item: Annotated[str, ..., "What to buy"]
        count: "int"

    return attempt(parameters, Order)


def probe_single_input_tool() -> object:
    """How is a `Tool` with no schema described?"""
    return parameters(Tool(name="echo", func=str, description="Echo."))


def probe_schema_without_title() -> object:
    """What does a JSON schema with no title give?"""
    return attempt(convert_to_openai_tool, {"type": "object", "properties": {}})


def probe_built_in_tools() -> object:
    """Which of the provider's own tools are passed through?"""
    kinds = ["web_search", "mcp", "tool_search", "computer", "apply_patch", "shell"]
    return [kind for kind in kinds if attempt(convert_to_openai_tool, {"type": kind}) == {"type": kind}]


def probe_escaped_reference() -> object:
    """Is a `$ref` with an escaped slash resolved?"""
    schema = {"properties": {"a": {"$ref": "#/$defs/a~1b"}}, "$defs": {"a/b": {"type": "string"}}}
    return attempt(lambda: dereference_refs(schema)["properties"])


def probe_recursive_reference() -> object:
    """What does a schema that refers to itself become?"""
    node = {"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}}
    return dereference_refs({"properties": {"head": {"$ref": "#/$defs/Node"}}, "$defs": {"Node": node}})["properties"]


def probe_example_with_too_few_outputs() -> object:
    """What does an example with two calls and one output give?

    Alone: A beta function warns once in a process.
    """
    calls = [Address(city="Oslo"), Address(city="Rome")]
    return attempt(lambda: [message.type for message in tool_example_to_messages("hi", calls, ["ok"])])


def probe_refusal_blocks() -> object:
    """What is OpenAI sent of a refusal block with extras, and of an empty one?"""
    refusals = [{"type": "refusal", "refusal": "no", "extras": {"category": "a"}}, {"type": "refusal", "refusal": ""}]
    return attempt(convert_to_openai_messages, AIMessage(refusals))


if __name__ == "__main__":
    show(globals())
