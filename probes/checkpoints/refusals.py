"""What is left of an update or a write that is refused before it is saved."""

import sys
from pathlib import Path
from typing import Annotated

from langgraph.graph import MessagesState
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, appends, attempt, chain, parallel, saved, show, sync_and_async, thread
from kit.conversation import texts, writes_messages


def refusing(log: list, write: list) -> list:
    if "bad" in write:
        raise ValueError("refused")
    return log + write


class Checked(TypedDict):
    log: Annotated[list, refusing]


@sync_and_async
def probe_update_refused_by_a_reducer(via: Via) -> object:
    """Can a paused thread go on after a reducer refused an `update_state` made as the next node?"""
    graph = via(saved(chain(Checked, a=appends("a"), b=appends("b")), interrupt_before=["b"]))
    graph.invoke({"log": ["in"]}, thread())
    return {
        "update": attempt(graph.update_state, thread(), {"log": ["bad"]}, "b"),
        "read": attempt(lambda: graph.get_state(thread()).values),
        "resumed": attempt(graph.invoke, None, thread()),
    }


@sync_and_async
def probe_bad_write_beside_another_node(via: Via) -> object:
    """What does a run do when one of two parallel nodes writes a message that cannot be given an id?"""
    bad = [{"role": ["user"], "content": "bad"}]
    graph = via(saved(parallel(MessagesState, a=writes_messages(bad), b=writes_messages([("ai", "b")]))))
    return texts(attempt(graph.invoke, {"messages": [("user", "in")]}, thread()))


if __name__ == "__main__":
    show(globals())
