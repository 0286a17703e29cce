"""`ToolNode` with `wrap_tool_call`.

Needs: langgraph.prebuilt:ToolNode(wrap_tool_call)
"""

import sys
from pathlib import Path
from typing import Annotated, Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import MessagesState
from langgraph.prebuilt import InjectedState, ToolNode, ToolRuntime
from langgraph.types import Command, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, chain, questions, show, sync_and_async, thread
from kit.agent import answers, as_tool, asks, call, tool_graph

ECHO = as_tool(lambda value="original": value)


class Account(MessagesState):
    user: str


@tool
def who(user: Annotated[str, InjectedState("user")], runtime: ToolRuntime) -> str:
    """Name the user."""
    return f"injected {user}, runtime {runtime.state['user']}"


def passes_on(request: Any, execute: Any) -> Any:
    return execute(request)


def wrapped(via: Via | None, wrapper: Any, name: str = "act", **options: Any) -> object:
    graph = tool_graph(ECHO, who, schema=Account, wrap_tool_call=wrapper, **options)
    return answers(attempt((via(graph) if via else graph).invoke, {**asks(call(name)), "user": "ann"}))


@sync_and_async
def probe_override_arguments(via: Via) -> object:
    """Can a wrapper run a tool twice, the second time with other arguments?"""

    def wrapper(request: Any, execute: Any) -> Any:
        return execute(request.override(tool_call=call(value=f"after {execute(request).content}")))

    return wrapped(via, wrapper)


@sync_and_async
def probe_override_state(via: Via) -> object:
    """Does `request.override(state=...)` reach the tool?"""
    return wrapped(via, lambda request, execute: execute(request.override(state={"user": "bob"})), "who")


def probe_assignment() -> object:
    """Can a wrapper assign to the request's attributes?"""

    def wrapper(request: Any, execute: Any) -> Any:
        request.tool_call = call(value="assigned")
        return execute(request)

    return wrapped(None, wrapper)


@sync_and_async
def probe_unregistered_tool(via: Via) -> object:
    """Can a wrapper supply a tool that the node does not have, and are its arguments injected?"""
    node = ToolNode(
        [], wrap_tool_call=lambda request, execute: execute(request.override(tool=who)), handle_tool_errors="failed"
    )
    return answers(attempt(via(chain(Account, tools=node).compile()).invoke, {**asks(call("who")), "user": "ann"}))


@sync_and_async
def probe_async_wrapper(via: Via) -> object:
    """Which wrapper runs through each API when there is a sync and an async one?"""

    async def in_async(request: Any, execute: Any) -> Any:
        return await execute(request.override(tool_call=call(value="async wrapper")))

    return wrapped(
        via, lambda request, execute: ToolMessage("sync wrapper", tool_call_id="c1"), awrap_tool_call=in_async
    )


def probe_only_an_async_wrapper() -> object:
    """Does a sync run use `awrap_tool_call` when there is no sync wrapper?

    Hazard: The wrapper is skipped, so a check that lives in it does not run.
    """

    async def refuses(request: Any, execute: Any) -> Any:
        return ToolMessage("refused", tool_call_id="c1")

    return wrapped(None, None, awrap_tool_call=refuses)


@sync_and_async
def probe_wrapper_raises(via: Via) -> object:
    """Does `handle_tool_errors` cover a `KeyError` of the wrapper, even when it names other classes?"""
    values = {"False": False, "other classes": (OSError,)}
    return {name: wrapped(via, lambda *_: {}["key"], handle_tool_errors=value) for name, value in values.items()}


@sync_and_async
def probe_interrupt(via: Via) -> object:
    """Does a tool's `interrupt()` pause the run when there is a wrapper and error handling?"""
    ask = as_tool(lambda: interrupt("?"))
    graph = tool_graph(ask, saver=InMemorySaver(), wrap_tool_call=passes_on, handle_tool_errors="handled")
    result = via(graph).invoke(asks(), thread())
    return {"asks": questions(result), "answers": answers(result)}


def probe_parent_command() -> object:
    """Does `Command.PARENT` from a graph inside a tool pass a wrapper with error handling?"""
    inner = chain(leave=lambda state: Command(graph=Command.PARENT, update={"messages": ["arrived"]})).compile()
    graph = tool_graph(as_tool(lambda: inner.invoke({})), wrap_tool_call=passes_on, handle_tool_errors="handled")
    return graph.invoke(asks())["messages"][-1].content


@sync_and_async
def probe_invalid_answer(via: Via) -> object:
    """What happens when the answer to a wrapper's `interrupt()` fails its `response_schema`?

    Needs: langgraph.types:interrupt(response_schema)
    """

    def approve(request: Any, execute: Any) -> Any:
        return interrupt("approve?", response_schema=bool) and execute(request)

    graph = via(tool_graph(ECHO, saver=InMemorySaver(), wrap_tool_call=approve, handle_tool_errors="handled"))
    graph.invoke(asks(), thread())
    return answers(attempt(graph.invoke, Command(resume="perhaps"), thread()))


if __name__ == "__main__":
    show(globals())
