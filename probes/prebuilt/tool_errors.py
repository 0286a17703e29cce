"""`ToolNode`: tools that fail or pause."""

import sys
import threading
from pathlib import Path
from typing import Annotated, Any, Union

from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import MessagesState
from langgraph.prebuilt import InjectedState, ToolNode
from langgraph.types import Command, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import PATIENCE, Via, attempt, questions, show, sync_and_async, thread
from kit.agent import answers, as_tool, asks, call, tool_graph
from kit.faults import at_once, flaky, lone


def look_up() -> str:
    raise KeyError("name")


@tool
def add(number: int, state: Annotated[dict, InjectedState]) -> int:
    """Add one."""
    return number + 1


def failing(via: Via | None = None, **options: Any) -> object:
    graph = tool_graph(as_tool(look_up), **options)
    return answers(attempt((via(graph) if via else graph).invoke, asks()))


@sync_and_async
def probe_by_default(via: Via) -> object:
    """What does an exception in a tool do under the default settings?"""
    return failing(via)


@sync_and_async
def probe_settings(via: Via) -> object:
    """What does each value of `handle_tool_errors` do with a `KeyError`?"""
    values = {"True": True, "False": False, "text": "sorry", "matching": (LookupError,), "other": (OSError,)}
    return {name: failing(via, handle_tool_errors=value) for name, value in values.items()}


@sync_and_async
def probe_exception_class(via: Via) -> object:
    """Can `handle_tool_errors` be a single exception class?"""
    return {kind.__name__: failing(via, handle_tool_errors=kind) for kind in (KeyError, OSError)}


def probe_handler_annotation() -> object:
    """Does a handler's annotation choose the exceptions that it gets?"""

    def other(error: OSError) -> str:
        return "handled"

    def union(error: Union[OSError, KeyError]) -> str:
        return "handled"

    def no_exception(error: str) -> str:
        return "handled"

    def mixed_union(error: Union[KeyError, str]) -> str:
        return "handled"

    handlers = (lambda error: "handled", other, union, no_exception, mixed_union)
    return {handler.__name__: failing(handle_tool_errors=handler) for handler in handlers}


def probe_handler_with_pipe_union() -> object:
    """Can a handler be annotated `OSError | KeyError`?"""

    def handler(error: OSError | KeyError) -> str:
        return "handled"

    return failing(handle_tool_errors=handler)


@sync_and_async
def probe_unknown_tool(via: Via) -> object:
    """What answers a call of a tool that does not exist, even with error handling off?"""
    return answers(attempt(via(tool_graph(add, handle_tool_errors=False)).invoke, asks(call("missing"))))


@sync_and_async
def probe_invalid_arguments(via: Via) -> object:
    """What is the model told when its arguments are invalid, and does that show injected state?"""
    (answer,) = answers(via(tool_graph(add)).invoke({"messages": ["secret", *asks(call("add", n=1))["messages"]]}))
    text = answer["error"]
    return {"starts": text.splitlines()[0], "names the field": "number" in text, "shows the state": "'state'" in text}


def probe_invalid_arguments_unhandled() -> object:
    """What is raised for invalid arguments when error handling is off?"""
    return attempt(tool_graph(add, handle_tool_errors=False).invoke, asks(call("add", number="x")))


def probe_node_retry() -> object:
    """Does the node's retry policy see a tool's exception under the default settings?"""
    first_fails = flaky([], ConnectionError())
    node = ToolNode([as_tool(lambda: first_fails(1)["log"][0])])
    return answers(attempt(lone(node, MessagesState, retry_policy=at_once()).compile().invoke, asks()))


@sync_and_async
def probe_interrupt(via: Via) -> object:
    """Does `interrupt()` in a tool pass error handling, and does its finished sibling run again?

    Hazard: Every call of the node runs again on resume, finished ones too.
    """
    counted, done = flaky([]), threading.Event()

    def charge() -> str:
        result = counted(1)["log"][0]
        done.set()
        return result

    tools = as_tool(charge, "charge"), as_tool(lambda: done.wait(PATIENCE) and interrupt("?"), "ask")
    graph = via(tool_graph(*tools, saver=InMemorySaver(), handle_tool_errors=True))
    first = graph.invoke(asks(call("charge", "c1"), call("ask", "c2")), thread())
    return {"asks": questions(first), "resumed": answers(graph.invoke(Command(resume="yes"), thread()))}


@sync_and_async
def probe_invalid_answer(via: Via) -> object:
    """What happens when the answer to a tool's `interrupt()` fails its `response_schema`?

    Needs: langgraph.types:interrupt(response_schema)
    """
    ask = as_tool(lambda: interrupt("how many?", response_schema=int))
    graph = via(tool_graph(ask, saver=InMemorySaver(), handle_tool_errors="handled"))
    graph.invoke(asks(), thread())
    return [answers(attempt(graph.invoke, Command(resume=answer), thread())) for answer in ("many", 3)]


if __name__ == "__main__":
    show(globals())
