"""Threads that stopped part of the way, or have branches."""

import contextlib
from typing import Any

from langgraph.graph import START, StateGraph

from kit import Log, appends, chain, parallel
from lgprobe.worker.checks.threads.storage import Storage


def _reviewed(storage: Storage) -> Any:
    nodes = storage.counted(draft=appends("draft"), send=lambda state: {"log": [f"sent {state['log'][-1]}"]})
    return chain(**nodes).compile(storage.saver, interrupt_before=["send"])


def write_edited_breakpoint(storage: Storage) -> None:
    """Does a thread that was edited at a breakpoint resume with the edit?

    Thread: that was edited at a breakpoint
    Triggers: checkpointer and breakpoint or checkpointer and update_state
    """
    graph = _reviewed(storage)
    graph.invoke({"log": []}, storage.thread)
    graph.update_state(storage.thread, {"log": ["edit"]})


def read_edited_breakpoint(storage: Storage) -> Any:
    graph = _reviewed(storage)
    following = graph.get_state(storage.thread).next
    return {"next": following, "log": graph.invoke(None, storage.thread)["log"], "ran": storage.calls}


def write_breakpoint_edited_later(storage: Storage) -> None:
    """Can a thread that is paused at a breakpoint be edited, and resume with the edit?

    Thread: that waits at a breakpoint to be edited
    Triggers: checkpointer and breakpoint or checkpointer and update_state
    """
    _reviewed(storage).invoke({"log": []}, storage.thread)


def read_breakpoint_edited_later(storage: Storage) -> Any:
    graph = _reviewed(storage)
    graph.update_state(storage.thread, {"log": ["edit"]})
    return {"log": graph.invoke(None, storage.thread)["log"], "ran": storage.calls}


def _siblings(storage: Storage, flaky: Any) -> Any:
    return parallel(**storage.counted(charge=appends("charged"), flaky=flaky)).compile(storage.saver)


def write_failed_step(storage: Storage) -> None:
    """One node failed after its sibling had finished. Does a retry run the failed one alone?

    Thread: in which one of two parallel nodes failed
    Triggers: checkpointer
    """

    def flaky(state: Any) -> None:
        raise ConnectionError

    with contextlib.suppress(ConnectionError):
        # One at a time, in name order.
        _siblings(storage, flaky).invoke({"log": []}, {**storage.thread, "max_concurrency": 1})


def read_failed_step(storage: Storage) -> Any:
    graph = _siblings(storage, appends("recovered"))
    failed = [task.name for task in graph.get_state(storage.thread).tasks if task.error]
    return {"failed": failed, "log": graph.invoke(None, storage.thread)["log"], "ran": sorted(storage.calls)}


def _joining(storage: Storage) -> Any:
    builder = StateGraph(Log)
    for name in ("quick", "slow", "slower", "join"):
        builder.add_node(name, appends(name))
    builder.add_edge(START, "quick").add_edge(START, "slow").add_edge("slow", "slower")
    return builder.add_edge(["quick", "slower"], "join").compile(storage.saver, interrupt_before=["slower"])


def write_half_met_join(storage: Storage) -> None:
    """A node waits for two branches, and one has finished. Does it run when the other does?

    Thread: in which a node waits for its second branch
    Triggers: checkpointer
    """
    _joining(storage).invoke({"log": []}, storage.thread)


def read_half_met_join(storage: Storage) -> Any:
    return {"log": _joining(storage).invoke(None, storage.thread)["log"]}


def _two_steps(storage: Storage) -> Any:
    return chain(a=appends("a"), b=appends("b")).compile(storage.saver)


def write_forks(storage: Storage) -> None:
    """Does a forked thread keep both branches and its history, and can it be forked again?

    Thread: that was forked
    Triggers: checkpointer and replay
    """
    graph = _two_steps(storage)
    graph.invoke({"log": []}, storage.thread)
    end, middle, *_ = graph.get_state_history(storage.thread)
    graph.invoke(None, graph.update_state(middle.config, {"log": ["fork"]}, as_node="a"))
    storage.client.update(end=end.config, middle=middle.config)


def read_forks(storage: Storage) -> Any:
    graph = _two_steps(storage)
    history = [state.values.get("log") for state in graph.get_state_history(storage.thread)]
    again = graph.invoke(None, graph.update_state(storage.client["middle"], {"log": ["second fork"]}, as_node="a"))
    return {"history": history, "second_fork": again["log"], "original": graph.get_state(storage.client["end"]).values}
