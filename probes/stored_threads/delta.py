"""Threads whose state is rebuilt from stored writes.

Needs: langgraph.channels.delta
"""

from typing import Any

from langgraph.types import Command, interrupt

from kit import appends, chain
from kit.delta import Delta, delta_state
from lgprobe.worker.checks.threads.storage import Storage


def _turn(storage: Storage, schema: type, said: str) -> Any:
    graph = chain(schema, reply=appends("reply")).compile(storage.saver)
    graph.invoke({"log": [said]}, storage.thread)
    return graph


def write_delta_channel(storage: Storage) -> None:
    """Is a `DeltaChannel` rebuilt from its stored writes?

    Thread: with a `DeltaChannel`
    Triggers: DeltaChannel and checkpointer
    """
    _turn(storage, Delta, "one")
    _turn(storage, Delta, "two")


def read_delta_channel(storage: Storage) -> Any:
    return _turn(storage, Delta, "three").get_state(storage.thread).values


def write_delta_snapshot(storage: Storage) -> None:
    """Is a `DeltaChannel` rebuilt from a snapshot and the writes after it?

    Thread: with a snapshot of a `DeltaChannel`
    Triggers: DeltaChannel and checkpointer
    """
    _turn(storage, delta_state(snapshot_frequency=3), "one")
    _turn(storage, delta_state(snapshot_frequency=3), "two")


def read_delta_snapshot(storage: Storage) -> Any:
    return _turn(storage, delta_state(snapshot_frequency=3), "three").get_state(storage.thread).values


def _asking(storage: Storage) -> Any:
    nodes = {"prepare": appends("prepared"), "ask": lambda state: {"log": [interrupt("name?")]}}
    return chain(Delta, **nodes).compile(storage.saver)


def write_delta_paused(storage: Storage) -> None:
    """Does a paused thread with a `DeltaChannel` finish with each write once?

    Thread: that is paused and has a `DeltaChannel`
    Triggers: DeltaChannel and checkpointer
    """
    _asking(storage).invoke({"log": ["start"]}, storage.thread)


def read_delta_paused(storage: Storage) -> Any:
    graph = _asking(storage)
    returned = graph.invoke(Command(resume="A"), storage.thread)["log"]
    return {"returned": returned, "reloaded": graph.get_state(storage.thread).values["log"]}


def write_delta_edited(storage: Storage) -> None:
    """Does a `DeltaChannel` keep what `update_state` added?

    Thread: whose `DeltaChannel` was edited
    Triggers: DeltaChannel and update_state
    """
    _turn(storage, Delta, "one").update_state(storage.thread, {"log": ["edit"]})


def read_delta_edited(storage: Storage) -> Any:
    return _turn(storage, Delta, "two").get_state(storage.thread).values
