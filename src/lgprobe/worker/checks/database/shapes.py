"""Recognise, in a stored thread, the shape that a stored-thread probe writes.

In doubt a thread has the shape: nothing stored says how a client will resume it, for one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

_NO_TASK = "00000000-0000-0000-0000-000000000000"  # It holds a resume value that was given without an id.


@dataclass(frozen=True, kw_only=True)
class Latest:
    """The latest checkpoint of one namespace of a thread."""

    namespace: str
    checkpoint: Mapping[str, Any]
    metadata: Mapping[str, Any]
    writes: list[tuple[str, str, Any]]  # Pending: task, channel and value.
    is_forked: bool

    def tasks_with(self, channel: str) -> set[str]:
        return {task for task, written, _ in self.writes if written == channel}

    def holds(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self.checkpoint["channel_values"])


def has_node_to_run(checkpoint: Mapping[str, Any]) -> bool:
    values = checkpoint["channel_values"]
    if "__start__" in values or values.get("__pregel_tasks") or checkpoint.get("pending_sends"):
        return True
    updated = checkpoint.get("updated_channels") or ()
    return any(name.startswith("branch:") for name in values) or any(name.startswith("join:") for name in updated)


def _interrupted(latest: Latest) -> set[str]:
    """The tasks that wait. One that has since finished has other writes beside its interrupt."""
    finished = {
        task for task, channel, _ in latest.writes if channel not in ("__interrupt__", "__resume__", "__error__")
    }
    return latest.tasks_with("__interrupt__") - finished


def _at_first_interrupt(latest: Latest) -> bool:
    return bool(_interrupted(latest) - latest.tasks_with("__resume__"))


def _at_later_interrupt(latest: Latest) -> bool:
    return bool(_interrupted(latest) & latest.tasks_with("__resume__"))


def _resumed_without_id(latest: Latest) -> bool:
    return _at_later_interrupt(latest) and _NO_TASK in latest.tasks_with("__resume__")


def _resumed_by_id(latest: Latest) -> bool:
    """By id, at least once: a task has more resume values than the one that may have come without an id."""
    lists = [value for task, channel, value in latest.writes if channel == "__resume__" and task != _NO_TASK]
    is_unsure = len(lists) > 1 or any(isinstance(values, list) and len(values) > 1 for values in lists)
    return _at_later_interrupt(latest) and (is_unsure or not _resumed_without_id(latest))


def _at_breakpoint(latest: Latest) -> bool:
    return not latest.writes and has_node_to_run(latest.checkpoint)


def _is_edited(latest: Latest) -> bool:
    return latest.metadata.get("source") == "update"


def _has_delta_channel(latest: Latest) -> bool:
    """Right after a snapshot there is no count of the writes since."""
    snapshots = (type(value).__name__ == "_DeltaSnapshot" for value in latest.checkpoint["channel_values"].values())
    return bool(latest.metadata.get("counters_since_delta_snapshot")) or any(snapshots)


def _is_persistent_subgraph(latest: Latest) -> bool:
    """Any other subgraph has a task's id in its namespace, as in `node:ID`."""
    return bool(latest.namespace) and ":" not in latest.namespace


def _is_nested_persistent_subgraph(latest: Latest) -> bool:
    return _is_persistent_subgraph(latest) and sum(not part.isdigit() for part in latest.namespace.split("|")) > 1


def _holds_typed_values(latest: Latest) -> bool:
    def is_typed(value: Any) -> bool:
        if type(value) in (list, dict):
            return any(map(is_typed, value.values() if type(value) is dict else value))
        return value is not None and type(value) not in (str, int, float, bool) and not _is_message(value)

    return is_typed([value for name, value in latest.checkpoint["channel_values"].items() if ":" not in name])


def _is_message(value: Any) -> bool:
    return type(value).__module__.startswith("langchain_core.messages")


def _holds_messages(latest: Latest) -> bool:
    values = latest.checkpoint["channel_values"].values()
    return any(_is_message(item) for value in values for item in (value if type(value) is list else [value]))


# By the name of the probe.
THREAD_SHAPES: dict[str, Callable[[Latest], bool]] = {
    "first_interrupt": _at_first_interrupt,
    "first_interrupt_by_id": _at_first_interrupt,
    "second_interrupt": _resumed_without_id,
    "second_interrupt_by_id": _resumed_without_id,
    "both_interrupts_by_id": _resumed_by_id,
    "under_send": lambda latest: bool(
        _interrupted(latest) and latest.checkpoint["channel_values"].get("__pregel_tasks")
    ),
    "functional_api": lambda latest: latest.holds("__previous__") or bool(latest.tasks_with("__return__")),
    "edited_breakpoint": lambda latest: _at_breakpoint(latest) and _is_edited(latest),
    "breakpoint_edited_later": _at_breakpoint,
    "failed_step": lambda latest: bool(latest.tasks_with("__error__")),
    "half_met_join": lambda latest: any(
        name.startswith("join:") and value for name, value in latest.checkpoint["channel_values"].items()
    ),
    "forks": lambda latest: latest.is_forked,
    "interrupt_in_subgraph": lambda latest: bool(latest.namespace and _interrupted(latest)),
    "interrupt_in_second_call": lambda latest: (
        bool(_interrupted(latest)) and any(part.isdigit() for part in latest.namespace.split("|"))
    ),
    "persistent_subgraph": _is_persistent_subgraph,
    "nested_persistent_subgraph": _is_nested_persistent_subgraph,
    "delta_channel": _has_delta_channel,
    "delta_snapshot": _has_delta_channel,
    "delta_edited": _has_delta_channel,
    "delta_paused": lambda latest: _has_delta_channel(latest) and bool(_interrupted(latest)),
    "typed_values": _holds_typed_values,
    "pydantic_state": lambda latest: has_node_to_run(latest.checkpoint) and _holds_typed_values(latest),
    "messages": _holds_messages,
}
# This probe writes ordinary items, so every item of the store has its shape.
ITEM_SHAPES = frozenset({"store"})
SHAPES = ITEM_SHAPES.union(THREAD_SHAPES)
