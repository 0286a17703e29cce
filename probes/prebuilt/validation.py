"""`ValidationNode`, which checks tool calls without running them."""

import sys
import warnings
from pathlib import Path
from typing import Any

from langchain_core.messages import HumanMessage
from langgraph.prebuilt import ValidationNode
from pydantic import BaseModel

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.agent import as_tool, asks, call


class Pick(BaseModel):
    number: int


def validator(*schemas: Any, **options: Any) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        return ValidationNode(list(schemas), **options)


def probe_deprecation() -> object:
    """Does building a `ValidationNode` warn?"""
    return list(ValidationNode([Pick]).schemas_by_name)


def probe_valid_and_invalid() -> object:
    """How are a valid and an invalid call answered?"""
    node = validator(Pick, format_error=lambda error, call, schema: f"{type(error).__name__} for {schema.__name__}")
    result = node.invoke(asks(call("Pick", "c1", number="1"), call("Pick", "c2", number="x")))
    return [[item.content, item.status, item.additional_kwargs] for item in result["messages"]]


def probe_kinds_of_schema() -> object:
    """What can serve as a schema?"""

    def function(number: int) -> None: ...

    def check(schema: Any, name: str) -> object:
        (answer,) = validator(schema).invoke(asks(call(name, number="1"))["messages"])
        return answer.content

    with_model = as_tool(function).model_copy(update={"args_schema": Pick})
    schemas = {"function": function, "tool": with_model, "tool with a JSON schema": as_tool(function), "number": 1}
    return {kind: attempt(check, item, "function" if item is function else "act") for kind, item in schemas.items()}


def probe_unusable_input() -> object:
    """What happens with no message, no AI message, or a call of an unknown tool?"""
    inputs = {"empty": {"messages": []}, "human": [HumanMessage("hi")], "unknown tool": asks(call("missing"))}
    return {name: attempt(validator(Pick).invoke, given) for name, given in inputs.items()}


if __name__ == "__main__":
    show(globals())
