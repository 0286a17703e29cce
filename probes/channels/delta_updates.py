"""`DeltaChannel` with `update_state`, forks and `Overwrite`.

Needs: langgraph.channels.delta
"""

import sys
from pathlib import Path
from typing import Any

from langgraph.channels import EphemeralValue, LastValue
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END
from langgraph.pregel import NodeBuilder, Pregel
from langgraph.types import Command, Overwrite, StateUpdate, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, appends, attempt, chain, parallel, saved, show, sync_and_async, thread
from kit.delta import Delta, before, delta_state, extend, history, reloaded, snapshot_steps, two_steps

# Some releases replay the writes of one checkpoint in a random order, so logs that mix branches are sorted.


@sync_and_async
def probe_new_thread(via: Via) -> object:
    """Does `update_state` on a new thread store its `DeltaChannel` write?"""
    graph = via(saved(two_steps()))
    graph.update_state(thread(), {"log": ["seed"]}, "a")
    return {"history": history(graph), "continued": graph.invoke(None, thread())["log"]}


def probe_updates_count_towards_snapshot() -> object:
    """Do `update_state` calls count towards `snapshot_frequency`?"""
    graph = saved(chain(delta_state(snapshot_frequency=3), a=appends("a")))
    graph.invoke({}, thread())
    for edit in "123":
        graph.update_state(thread(), {"log": [edit]}, "a")
    return {"snapshot_steps": snapshot_steps(graph.checkpointer), "reloaded": reloaded(graph)}


@sync_and_async
def probe_bulk_update(via: Via) -> object:
    """Are two `DeltaChannel` updates in one superstep of `bulk_update_state` both stored?"""
    graph = via(saved(two_steps()))
    graph.invoke({"log": []}, thread())
    graph.bulk_update_state(thread(), [[StateUpdate({"log": ["u1"]}, "b"), StateUpdate({"log": ["u2"]}, "a")]])
    return reloaded(graph)


@sync_and_async
def probe_fork(via: Via) -> object:
    """Does a fork made with `update_state` share `DeltaChannel` writes with the branch that it left?"""
    graph = via(saved(two_steps()))
    graph.invoke({"log": []}, thread())
    original = graph.get_state(thread()).config
    fork = graph.update_state(before(graph, "b"), {"log": ["edit"]})
    return {"fork": sorted(reloaded(graph, fork)), "original": sorted(reloaded(graph, original))}


def probe_replay() -> object:
    """Does replaying from an old checkpoint store a node's `DeltaChannel` write twice?"""
    seen = {}
    for durability in ("sync", "exit"):
        graph = saved(two_steps())
        graph.invoke({"log": []}, thread())
        result = graph.invoke(None, before(graph, "b"), durability=durability)
        seen[durability] = {"run": result["log"], "reloaded": reloaded(graph)}
    return seen


def probe_new_input_on_old_checkpoint() -> object:
    """Does new input on an old checkpoint keep its `DeltaChannel` writes apart from the other branch?"""
    seen = {}
    for durability in ("sync", "exit"):
        graph = saved(chain(Delta, a=appends("a")))
        graph.invoke({"log": ["1"]}, thread())
        shared = graph.get_state(thread()).config
        graph.invoke({"log": ["2"]}, thread())
        original = graph.get_state(thread()).config
        graph.invoke({"log": ["3"]}, shared, durability=durability)
        seen[durability] = {"fork": sorted(reloaded(graph)), "original": sorted(reloaded(graph, original))}
    return seen


def probe_command_on_old_checkpoint() -> object:
    """Does `Command(update=...)` on an old checkpoint change the `DeltaChannel` of the original branch?"""
    graph = saved(two_steps())
    graph.invoke({"log": []}, thread())
    original = graph.get_state(thread()).config
    graph.invoke(Command(update={"log": ["edit"]}), before(graph, "b"))
    return {"fork": sorted(reloaded(graph)), "original": sorted(reloaded(graph, original))}


def probe_abandoned_step() -> object:
    """When new input abandons a paused step, does the finished node's `DeltaChannel` write come back on reload?"""

    def ask_once(state: dict) -> None:
        if "2" not in state["log"]:
            interrupt("?")

    graph = saved(parallel(Delta, ask=ask_once, side=appends("side")))
    graph.invoke({"log": ["1"]}, thread())
    return {"run": graph.invoke({"log": ["2"]}, thread())["log"], "reloaded": reloaded(graph)}


@sync_and_async
def probe_update_as_input(via: Via) -> object:
    """Is an `update_state` as `__input__` stored once in a `Pregel` graph's `DeltaChannel`?"""
    graph = via(_pregel())
    for turn in "12":
        graph.update_state(thread(), {"log": [turn]}, "__input__")
    return history(graph)


def probe_clearing_tasks() -> object:
    """Does `update_state(None, END)` keep a finished sibling's `DeltaChannel` write?"""
    graph = saved(parallel(Delta, ask=lambda state: interrupt("?"), side=appends("side")))
    graph.invoke({"log": ["in"]}, thread())
    graph.update_state(thread(), None, END)
    return reloaded(graph)


def probe_copied_checkpoint() -> object:
    """What does a `DeltaChannel` hold in a checkpoint copied with `__copy__`, and after running on from it?"""
    graph = saved(two_steps())
    graph.invoke({"log": ["in"]}, thread())
    copied = graph.update_state(before(graph, "b"), None, "__copy__")
    return {"copy": reloaded(graph, copied), "run": graph.invoke(None, copied)["log"], "reloaded": reloaded(graph)}


def probe_fork_of_another_key() -> object:
    """Does a fork that edits another key inherit `DeltaChannel` writes, or lose track of the last node?"""

    class State(Delta):
        note: str

    graph = saved(chain(State, a=lambda state: None, b=appends("b")))
    graph.invoke({"note": "start"}, thread())
    fork = graph.update_state(before(graph, "b"), {"note": "first edit"})
    fork = graph.update_state(fork, {"note": "second edit"})
    return {"log": reloaded(graph, fork), "next": graph.get_state(fork).next}


def probe_snapshot_wakes_subscriber() -> object:
    """Does a fork's snapshot of a `DeltaChannel` start a node that subscribes to it?"""
    graph = _pregel()
    graph.invoke({"go": 1}, thread())
    fork = graph.update_state(before(graph, "write"), 5, "other")
    return {"log": reloaded(graph, fork), "next": graph.get_state(fork).next}


def probe_overwrite() -> object:
    """What does a `DeltaChannel` hold after a node's `Overwrite`, and is a snapshot stored?"""
    graph = saved(chain(Delta, reset=lambda state: {"log": Overwrite(["new"])}, b=appends("b")))
    result = graph.invoke({"log": ["old"]}, thread())
    return {"run": result["log"], "reloaded": reloaded(graph), "snapshot_steps": snapshot_steps(graph.checkpointer)}


def probe_overwrite_in_parallel() -> object:
    """What happens to other writes to a `DeltaChannel` in the step of an `Overwrite`?"""

    def run(**nodes: Any) -> Any:
        return attempt(parallel(Delta, **nodes).compile().invoke, {"log": ["old"]})

    def reset(state: dict) -> dict:
        return {"log": Overwrite(["new"])}

    return {
        "with_appends": run(a=appends("a"), b=reset, c=appends("c")),
        "two_overwrites": run(a=reset, b=reset),
        "with_none": run(a=lambda state: {"log": Overwrite(None)}),
    }


@sync_and_async
def probe_overwrite_in_update_state(via: Via) -> object:
    """Does an `Overwrite` through `update_state` store a snapshot of a `DeltaChannel`?"""
    saver = InMemorySaver()
    graph = via(chain(Delta, a=appends("a")).compile(saver))
    graph.invoke({"log": ["old"]}, thread())
    graph.update_state(thread(), {"log": Overwrite(["new"])})
    return {"reloaded": reloaded(graph), "snapshot_steps": snapshot_steps(saver)}


def _pregel() -> Pregel:
    return Pregel(
        nodes={
            "write": NodeBuilder().subscribe_only("go").write_to(log=["written"]),
            "count": NodeBuilder().subscribe_only("log").do(len).write_to("size"),
            "other": NodeBuilder().subscribe_only("note").write_to("size"),
        },
        channels={
            "go": EphemeralValue(int),
            "log": DeltaChannel(extend),
            "size": LastValue(int),
            "note": LastValue(int),
        },
        input_channels=["go", "log"],
        output_channels=["log", "size"],
        checkpointer=InMemorySaver(),
    )


@sync_and_async
def probe_bulk_update_on_a_new_thread(via: Via) -> object:
    """Are two `DeltaChannel` updates in one superstep both stored on a thread that never ran?"""
    graph = via(saved(two_steps()))
    graph.bulk_update_state(thread(), [[StateUpdate({"log": [name]}, name) for name in "ab"]])
    return reloaded(graph)


@sync_and_async
def probe_counters_in_the_metadata(via: Via) -> object:
    """Which updates leave a `DeltaChannel`'s counters in the checkpoint's metadata?"""

    def has_counters(values: Any, as_node: str) -> bool:
        graph = via(saved(two_steps()))
        graph.invoke({"log": ["in"]}, thread())
        graph.update_state(thread(), values, as_node=as_node)
        return "counters_since_delta_snapshot" in graph.get_state(thread()).metadata

    return {"as_a_node": has_counters({"log": ["edit"]}, "b"), "as_end": has_counters(None, END)}


if __name__ == "__main__":
    show(globals())
