"""What `get_state` says of a thread, with the graph that wrote it. No node runs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lgprobe.worker.checks.database.jobs import not_loaded
from lgprobe.worker.checks.database.outline import Outliner
from lgprobe.worker.own_code.graphs import load_graph


class Graphs:
    def __init__(
        self, references: Sequence[Mapping[str, Any]], saver: Any, outliner: Outliner, *, online: bool
    ) -> None:
        self._outliner = outliner
        self._by_label: dict[str, Any] = {}
        self._channels: dict[str, set[str]] = {}  # Of each graph and its subgraphs.
        self._matches: dict[frozenset[str], str | None] = {}
        for reference in references:
            try:
                graph = load_graph(reference, online=online)
            except (Exception, SystemExit) as error:
                raise not_loaded(f"the graph {reference['label']}", error) from None
            self._by_label[reference["label"]] = graph.copy({"checkpointer": saver})
            parts = [graph, *(subgraph for _, subgraph in graph.get_subgraphs(recurse=True))]
            self._channels[reference["label"]] = {channel for part in parts for channel in part.channels}

    def match(self, channels: Iterable[str]) -> str | None:
        """The label of the graph that a thread with these channels belongs to."""
        stored = frozenset(channels)
        if stored not in self._matches:
            self._matches[stored] = best_match(
                stored, {name: {*graph.channels} for name, graph in self._by_label.items()}
            )
        return self._matches[stored]

    def state(self, label: str, config: Mapping[str, Any]) -> dict[str, Any]:
        return _outline(self._by_label[label].get_state(config, subgraphs=True), self._channels[label], self._outliner)


def best_match(stored: frozenset[str], graphs: Mapping[str, set[str]]) -> str | None:
    """A graph must have every key of the thread's state, and one of its nodes: others may have been removed since."""
    nodes = {name for name in stored if name.startswith("branch:to:")}
    keys = {name for name in stored if ":" not in name and not name.startswith("__")}
    fitting = [label for label, channels in graphs.items() if keys <= channels and (nodes & channels or not nodes)]
    return min(fitting, key=lambda label: (len(stored - graphs[label]), len(graphs[label])), default=None)


def _outline(state: Any, channels: set[str], outliner: Outliner) -> dict[str, Any]:
    """The values of results and interrupts are left out, since they are among the pending writes."""
    outline, values = outliner.outline, state.values
    if type(values) is not dict or not values.keys() <= channels:
        values = {"__root__": values}  # The keys of a `StateGraph(dict)` or of an entrypoint's result are content.
    tasks = sorted(state.tasks, key=lambda task: (task.name, task.id))
    return {
        "values": {channel: outline(item) for channel, item in values.items()},
        "next": outline(sorted(state.next)),
        "tasks": [_task(task, channels, outliner) for task in tasks],
    }


def _task(task: Any, channels: set[str], outliner: Outliner) -> dict[str, Any]:
    ids = [getattr(item, "id", None) or getattr(item, "interrupt_id", None) for item in task.interrupts]
    parts = {
        "name": task.name,
        "id": task.id,
        "error": task.error is not None,
        "result": getattr(task, "result", None) is not None,
        "interrupts": ids,
    }
    inner = {"state": _outline(task.state, channels, outliner)} if hasattr(task.state, "next") else {}
    return {**{name: outliner.outline(part) for name, part in parts.items()}, **inner}
