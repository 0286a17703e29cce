"""What a model is told about a tool."""

import sys
from pathlib import Path
from typing import Annotated, Any

from langchain_core.runnables import RunnableConfig, RunnableLambda
from langchain_core.tools import (
    InjectedToolArg,
    StructuredTool,
    convert_runnable_to_tool,
    create_schema_from_function,
    tool,
)
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show


def descriptions(subject: Any) -> dict[str, Any]:
    return {name: schema.get("description") for name, schema in subject.args.items()}


def probe_description() -> object:
    """Which text describes a tool whose docstring has an `Args` section?"""

    def pay(amount: int) -> None:
        """Pay someone.

        Args:
            amount: In cents.
        """

    return {"plain": tool(pay).description, "parsed": tool(pay, parse_docstring=True).description}


def probe_no_docstring() -> object:
    """Can a function with no docstring be a tool?"""

    def pay(amount: int) -> None: ...

    return attempt(lambda: tool(pay).description)


def probe_description_without_schema() -> object:
    """Which description does a tool get with `infer_schema=False`?"""

    def echo(text: str) -> None:
        """Repeat the text."""

    return [tool(echo, infer_schema=False).description, tool(echo, infer_schema=False, description="Mine.").description]


def probe_wrapped_argument_line() -> object:
    """Does a second line with a colon continue an argument's description?"""

    def pay(amount: int) -> None:
        """Pay someone.

        Args:
            amount: In cents.
                Example: 500
        """

    return attempt(lambda: descriptions(tool(pay, parse_docstring=True)))


def probe_undocumented_runtime() -> object:
    """Must a parsed docstring describe an argument that is called `runtime`?"""

    def ping(runtime: Annotated[object, InjectedToolArg]) -> None:
        """Ping."""

    return attempt(lambda: tool(ping, parse_docstring=True).description)


def probe_annotated_descriptions() -> object:
    """Are descriptions taken from `Annotated`?"""

    @tool
    def pay(amount: Annotated[int, "In cents."], to: Annotated[str, Field(description="A name.")]) -> None:
        """Pay."""

    return descriptions(pay)


def probe_constraints() -> object:
    """Do the bounds of a field reach the model?"""

    @tool
    def pay(amount: Annotated[int, Field(gt=0, le=100)]) -> None:
        """Pay."""

    return convert_to_openai_tool(pay)["function"]["parameters"]["properties"]


def probe_default_factory() -> object:
    """Is a field with a `default_factory` required of the model?"""

    class Search(BaseModel):
        text: str
        tags: list[str] = Field(default_factory=list)

    search = StructuredTool(name="search", description="Search.", args_schema=Search)
    return convert_to_openai_tool(search)["function"]["parameters"]["required"]


def probe_alias() -> object:
    """Under which name is a field with an alias shown?"""

    class Mail(BaseModel):
        sender: str = Field(alias="from")

    send = StructuredTool(name="send", description="Send.", args_schema=Mail)
    return list(convert_to_openai_tool(send)["function"]["parameters"]["properties"])


def probe_hidden_arguments() -> object:
    """Where do injected arguments and the config show?"""

    @tool
    def pay(amount: int, user: Annotated[str, InjectedToolArg], config: RunnableConfig) -> None:
        """Pay."""

    return {"args": list(pay.args), "model": list(convert_to_openai_tool(pay)["function"]["parameters"]["properties"])}


def probe_injected_with_filter() -> object:
    """Is an injected argument left out when `filter_args` is given too?"""

    def pay(amount: int, note: str, user: Annotated[str, InjectedToolArg]) -> None: ...

    ignored = ["note"]
    schema = create_schema_from_function("pay", pay, filter_args=ignored, include_injected=False)
    return {"fields": list(schema.model_fields), "filter_args": ignored}


def probe_schema_without_properties() -> object:
    """What are the `args` of a tool whose JSON schema has no properties?"""
    return attempt(lambda: StructuredTool(name="ping", description="Ping.", args_schema={"type": "object"}).args)


def probe_edited_schema() -> object:
    """Does an edit to one copy of a tool's JSON schema show in the next?"""

    @tool
    def pay(amount: int, note: str) -> None:
        """Pay."""

    del pay.tool_call_schema.model_json_schema()["properties"]["note"]
    return list(pay.tool_call_schema.model_json_schema()["properties"])


def probe_changed_description() -> object:
    """Is the model told of a description that is changed after the tool's first use?"""

    @tool
    def pay(amount: int) -> None:
        """Old."""

    convert_to_openai_tool(pay)
    pay.description = "New."
    return convert_to_openai_tool(pay)["function"]["description"]


def probe_dump_as_json() -> object:
    """Can a tool be dumped as JSON?"""

    @tool
    def pay(amount: int) -> None:
        """Pay."""

    return not isinstance(attempt(pay.model_dump, mode="json"), Exception)


def probe_runnable_as_tool() -> object:
    """Which arguments does a runnable with a `TypedDict` input have as a tool?"""

    class Order(TypedDict):
        item: str

    def buy(order: Order) -> str:
        return order["item"]

    return list(convert_runnable_to_tool(RunnableLambda(buy)).args)


def probe_description_without_schema_or_docstring() -> object:
    """Is `description` enough for a function with no docstring, with `infer_schema=False`?"""

    def echo(text: str) -> None:
        pass

    return attempt(lambda: tool(echo, infer_schema=False, description="Mine.").description)


if __name__ == "__main__":
    show(globals())
