"""A `DeltaChannel` when two writers meet on one checkpoint: an update and a run, or a run and its retry.

Needs: langgraph.channels.delta
"""

import contextvars
import sys
import uuid
from pathlib import Path
from typing import Annotated, Any

from langgraph.channels import LastValue
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import StateGraph
from langgraph.pregel import NodeBuilder, Pregel
from langgraph.types import Command, interrupt
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, appends, attempt, chain, parallel, saved, show, sync_and_async, thread
from kit.delta import Delta, before, extend, reloaded, two_steps


class TwoLogs(Delta):
    notes: Annotated[list, DeltaChannel(extend)]


class FailingSaver(InMemorySaver):
    """Saves writes, but no checkpoint while it is `down`."""

    down = False

    def put(self, *args: Any, **kwargs: Any) -> Any:
        if self.down:
            raise OSError("disk full")
        return super().put(*args, **kwargs)


def changing_its_key() -> StateGraph:
    """Node `a`, then node `b`, which writes to `notes` on its first call and to `log` on its second."""
    updates = iter([{"notes": ["first"]}, {"log": ["second"]}])
    return chain(TwoLogs, a=appends("a"), b=lambda state: next(updates))


def counting(saver: InMemorySaver, reducer: Any = extend) -> Pregel:
    """A graph whose input goes straight into one `DeltaChannel` or another."""
    return Pregel(
        nodes={"count": NodeBuilder().subscribe_only("log").do(len).write_to("size")},
        channels={"log": DeltaChannel(extend), "notes": DeltaChannel(reducer), "size": LastValue(int)},
        input_channels=["log", "notes"],
        output_channels=["log", "size"],
        checkpointer=saver,
    )


def probe_update_during_a_run() -> object:
    """When `update_state` is called while a node runs, does each branch's `DeltaChannel` keep only its own writes?"""

    def run(as_node: str) -> Any:
        updates = []

        def b(state: dict) -> dict:
            outside_the_run = contextvars.Context()
            updates.append(outside_the_run.run(graph.update_state, thread(), {"log": ["edit"]}, as_node))
            return {"log": ["b"]}

        graph = saved(chain(Delta, a=appends("a"), b=b))
        graph.invoke({"log": []}, thread(), durability="sync")
        return {"run": sorted(reloaded(graph)), "update": sorted(reloaded(graph, updates[0]))}

    return {"as_the_running_node": run("b"), "as_another_node": run("a")}


@sync_and_async
def probe_update_as_a_task_result(via: Via) -> object:
    """In a graph with a `DeltaChannel`, does the history show an `update_state` as the result of the node's task?"""
    graph = via(saved(two_steps(), interrupt_before=["b"]))
    graph.invoke({"log": []}, thread())
    paused = graph.get_state(thread()).config
    graph.update_state(thread(), {"log": ["edit"]}, "b")
    return [task.result for task in graph.get_state(paused).tasks]


def probe_counters_after_a_snapshot() -> object:
    """Which counters does the metadata hold after an `update_state` that stores a snapshot of a `DeltaChannel`?"""

    class State(TypedDict):
        log: Annotated[list, DeltaChannel(extend, snapshot_frequency=1)]

    graph = saved(two_steps(State))
    graph.invoke({"log": []}, thread())
    graph.update_state(thread(), {"log": ["edit"]}, "b")
    return graph.get_state(thread()).metadata.get("counters_since_delta_snapshot")


def probe_input_after_a_refused_update() -> object:
    """Is input to a `DeltaChannel` stored after another key's reducer refused an `update_state` as `__input__`?"""

    def refusing(log: list, writes: list) -> list:
        if ["bad"] in writes:
            raise ValueError("refused")
        return extend(log, writes)

    graph = counting(InMemorySaver(), refusing)
    graph.invoke({"log": ["1"]}, thread())
    attempt(graph.update_state, thread(), {"notes": ["bad"]}, "__input__")
    graph.invoke({"log": ["2"]}, thread())
    return attempt(reloaded, graph)


def probe_input_after_a_failed_save() -> object:
    """Is input to a `DeltaChannel` stored after a run with input to another key failed to save its checkpoint?"""
    seen = {}
    for durability in ("sync", "exit"):
        saver = FailingSaver()
        graph = counting(saver)
        graph.invoke({"log": ["1"]}, thread(), durability=durability)
        saver.down = True
        attempt(graph.invoke, {"notes": ["lost"]}, thread(), durability=durability)
        saver.down = False
        result = graph.invoke({"log": ["2"]}, thread(), durability=durability)
        seen[durability] = {"run": result["log"], "reloaded": reloaded(graph)}
    return seen


def probe_resume_after_a_failed_save() -> object:
    """With `durability="exit"`, is a `DeltaChannel` write stored when its node reruns after a failed save?"""
    saver = FailingSaver()
    graph = changing_its_key().compile(saver, interrupt_before=["b"])
    graph.invoke({"log": []}, thread(), durability="exit")
    saver.down = True
    attempt(graph.invoke, None, thread(), durability="exit")
    saver.down = False
    return {"run": graph.invoke(None, thread(), durability="exit")["log"], "reloaded": reloaded(graph)}


def probe_resume_from_an_older_checkpoint() -> object:
    """Is a `DeltaChannel` write stored when a resume from an older checkpoint reruns a node that wrote another key?"""
    calls = iter([{"notes": ["first"]}, {"log": ["second"]}])

    def b(state: dict) -> dict:
        interrupt("?")
        return next(calls)

    graph = saved(chain(TwoLogs, a=appends("a"), b=b))
    graph.invoke({"log": []}, thread())
    graph.invoke(Command(resume="yes"), thread())
    return {"run": graph.invoke(Command(resume="yes"), before(graph, "b"))["log"], "reloaded": reloaded(graph)}


@sync_and_async
def probe_unsaved_write_beside_another_node(via: Via) -> object:
    """Does a run go on when one of two parallel nodes makes a `DeltaChannel` write that is refused before saving?"""
    graph = via(saved(parallel(Delta, a=appends({"role": "user"}), b=appends("b"))))
    result = attempt(graph.invoke, {"log": ["in"]}, thread())
    return {"run": result, "reloaded": sorted(reloaded(graph), key=str)}  # Some releases replay in a random order.


def probe_task_ids_on_exit() -> object:
    """With `durability="exit"`, is a new thread's input to a `DeltaChannel` saved under a task id that is a UUID?"""

    class Saver(InMemorySaver):
        def put_writes(self, config: Any, writes: Any, task_id: str, task_path: str = "") -> None:
            uuid.UUID(task_id)  # As a column of that type does.
            super().put_writes(config, writes, task_id, task_path)

    return attempt(counting(Saver()).invoke, {"log": ["1"]}, thread(), durability="exit")


if __name__ == "__main__":
    show(globals())
