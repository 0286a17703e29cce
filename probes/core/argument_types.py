"""The schema that a model is sent for each type of tool argument, and the value that the tool then gets."""

import dataclasses
import datetime
import enum
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import InjectedToolArg, create_retriever_tool, render_text_description, tool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel
from typing_extensions import NotRequired, TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import tool_call


class Size(enum.Enum):
    SMALL = "small"


@dataclasses.dataclass
class Point:
    x: int


class Address(BaseModel):
    city: str = "Oslo"


class Shelf(BaseRetriever):
    def _get_relevant_documents(self, query: str) -> list[Document]:
        return [Document("tea"), Document("milk")]


def parameters(schema: Any, **options: Any) -> Any:
    return attempt(lambda: convert_to_openai_tool(schema, **options)["function"]["parameters"])


@tool
def order(
    size: Size, day: datetime.date, point: Point, to: list[Address], pair: tuple[int, str], mode: Literal["a"] | None
) -> list[Any]:
    """Order."""
    return [type(value).__name__ for value in (size, day, point, to[0], pair, mode)]


def probe_schemas() -> object:
    """Which schema does an enum, a date, a dataclass, a list of models, a tuple and an optional literal get?"""
    return parameters(order)["properties"]


def probe_values() -> object:
    """Which types does a tool get for the JSON of an enum, a date, a dataclass, a model and a tuple?"""
    given = {"size": "small", "day": "2020-01-02", "point": {"x": 1}, "to": [{}], "pair": [1, "a"], "mode": None}
    return order.invoke(given)


def probe_strict_dict_and_union() -> object:
    """Which strict schema does a free-form dict and an optional model get?"""

    def send(labels: dict[str, str], to: Address | None) -> None:
        """Send."""

    return parameters(send, strict=True)["properties"]


def probe_strict_without_required_fields() -> object:
    """Does a strict schema forbid other keys when every argument has a default?"""
    return parameters(Address, strict=True).get("additionalProperties")


def probe_typed_dict_with_postponed_annotations() -> object:
    """Which schema does a `TypedDict` whose annotations are strings get?"""

    class Order(TypedDict):
        """An order."""

        count: "Annotated[int, ..., 'How many.']"

    return parameters(Order)


def probe_typed_dict_with_optional_keys() -> object:
    """Which keys are required in the schema of a `TypedDict` with `NotRequired`, and with `total=False`?"""

    class Some(TypedDict):
        count: int
        note: NotRequired[str]

    class Partial(TypedDict, total=False):
        note: str

    seen = [parameters(schema) for schema in (Some, Partial)]
    return [item if isinstance(item, Exception) else item.get("required") for item in seen]


def probe_type_that_is_defined_later() -> object:
    """Which arguments is the model told of when `args_schema` names a class that is not defined yet?"""

    class Arguments(BaseModel):
        count: int
        to: "Later"  # noqa: F821

    seen = attempt(lambda: parameters(tool("send", args_schema=Arguments, description="Send.")(lambda **_: None)))
    return seen if isinstance(seen, Exception) else sorted(seen["properties"])


def probe_variadic_arguments() -> object:
    """What is the schema of a tool with `**kwargs`, and does an unknown argument reach it?"""

    @tool
    def note(text: str, **kwargs: Any) -> dict[str, Any]:
        """Note."""
        return kwargs

    return {"told": sorted(parameters(note)["properties"]), "gets": attempt(note.invoke, {"text": "a", "other": 1})}


def probe_text_description() -> object:
    """How does `render_text_description` show a tool that has an injected argument?"""

    @tool
    def pay(amount: int, user: Annotated[str, InjectedToolArg]) -> None:
        """Pay."""

    return "user" in render_text_description([pay])


@sync_and_async
def probe_retriever_tool(via: Via) -> object:
    """What does a retriever's tool give, and is its function a plain one?"""
    search = create_retriever_tool(Shelf(), "search", "Search.", response_format="content_and_artifact")
    message = via(search).invoke(tool_call("search", query="a"))
    return {"content": message.content, "documents": len(message.artifact), "function": type(search.func).__name__}


if __name__ == "__main__":
    show(globals())
