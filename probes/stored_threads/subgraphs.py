"""Threads that hold a subgraph's progress or memory."""

from typing import Any

from langgraph.types import Command, interrupt

from kit import appends, chain, paused_at
from lgprobe.worker.checks.threads.storage import Storage


def _paused_inside(storage: Storage) -> Any:
    nodes = storage.counted(prepare=appends("prepared"), ask=lambda state: {"log": [interrupt("name?")]})
    return chain(child=chain(**nodes).compile(), **storage.counted(finish=appends("finished"))).compile(storage.saver)


def write_interrupt_in_subgraph(storage: Storage) -> None:
    """Does a thread that is paused inside a subgraph resume from there?

    Thread: paused inside a subgraph
    Triggers: subgraph and checkpointer
    """
    _paused_inside(storage).invoke({"log": []}, storage.thread)


def read_interrupt_in_subgraph(storage: Storage) -> Any:
    graph = _paused_inside(storage)
    inside = [task.state.values for task in graph.get_state(storage.thread, subgraphs=True).tasks]
    result = graph.invoke(Command(resume="A"), storage.thread)
    return {
        "subgraph_state": inside,
        "log": result["log"],
        "still_asks": paused_at(graph, result, storage.thread),
        "ran": storage.calls,
    }


def _calls_twice(storage: Storage, child: Any, turn: str, seen: list) -> Any:
    def call(state: Any) -> None:
        seen.extend(child.invoke({"log": [f"{turn} {number}"]})["log"] for number in (1, 2))

    return chain(call=call).compile(storage.saver)


def _pauses_on_second_call(storage: Storage, seen: list) -> Any:
    def prepare(state: Any) -> None:
        storage.calls.append(state["log"][0])

    def ask(state: Any) -> Any:
        return {"log": [interrupt("name?")]} if state["log"] == ["call 2"] else None

    return _calls_twice(storage, chain(prepare=prepare, ask=ask).compile(), "call", seen)


def write_interrupt_in_second_call(storage: Storage) -> None:
    """When a node calls a subgraph twice and the second call pauses, does the thread resume from there?

    Thread: paused in a node's second call of a subgraph
    Triggers: subgraph and checkpointer
    """
    _pauses_on_second_call(storage, []).invoke({"log": []}, storage.thread)


def read_interrupt_in_second_call(storage: Storage) -> Any:
    seen: list = []
    graph = _pauses_on_second_call(storage, seen)
    result = graph.invoke(Command(resume="A"), storage.thread)
    return {"calls_return": seen, "still_asks": paused_at(graph, result, storage.thread), "ran_again": storage.calls}


def _remembering() -> Any:
    return chain(note=appends()).compile(checkpointer=True)


def _with_memory(storage: Storage, turn: str) -> Any:
    child = _remembering()
    graph = chain(call=lambda state: {"log": [child.invoke({"log": [turn]})["log"]]}).compile(storage.saver)
    return graph.invoke({"log": []}, storage.thread)["log"][-1]


def write_persistent_subgraph(storage: Storage) -> None:
    """Does a `checkpointer=True` subgraph keep its memory?

    Thread: with a `checkpointer=True` subgraph
    Triggers: subgraph and checkpointer=True
    """
    _with_memory(storage, "old")


def read_persistent_subgraph(storage: Storage) -> Any:
    return {"subgraph_sees": _with_memory(storage, "new")}


def _nested_twice(storage: Storage, turn: str) -> list:
    seen: list = []
    _calls_twice(storage, chain(inner=_remembering()).compile(), turn, seen).invoke({"log": []}, storage.thread)
    return seen


def write_nested_persistent_subgraph(storage: Storage) -> None:
    """Does a `checkpointer=True` subgraph keep its memory, nested in a graph that one node calls twice?

    Thread: with a `checkpointer=True` subgraph inside a graph that a node calls twice
    Triggers: subgraph and checkpointer=True
    """
    _nested_twice(storage, "old")


def read_nested_persistent_subgraph(storage: Storage) -> Any:
    first, second = ([item for item in log if item.startswith("old")] for log in _nested_twice(storage, "new"))
    return {"first_call_remembers": first, "second_call_remembers": second}
