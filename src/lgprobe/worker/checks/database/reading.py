"""The job that loads one batch through the official saver or store, and writes a line for each record.

A line has three JSON values, with tabs between them: the record's key, its outline, and notes on what happened
while it was loaded. Both sides write the same records in the same order.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lgprobe.worker import network
from lgprobe.worker.checks.database import batches
from lgprobe.worker.checks.database.jobs import Problem, job, own_serializer
from lgprobe.worker.checks.database.outline import Outliner
from lgprobe.worker.checks.database.shapes import ITEM_SHAPES, THREAD_SHAPES, Latest
from lgprobe.worker.checks.database.storage import Key, config_of, open_storage
from lgprobe.worker.checks.database.watching import Watcher, raised
from lgprobe.worker.own_code.keys import set_variables

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_encode_sorted = json.JSONEncoder(sort_keys=True, default=repr).encode


@job
def read(orders: Mapping[str, Any], batch: batches.Batch, positions: Sequence[int] | None) -> Iterator[str]:
    """With `positions`, only those records of the batch."""
    reader = _reader(json.dumps(orders))
    reader.watcher.listen()
    yield from reader.items(batch, positions) if "first_item" in batch else reader.checkpoints(batch, positions)
    # psycopg leaves whole query results in reference cycles, which are too few objects to start a collection.
    gc.collect()
    gc.freeze()  # The next collection need not look at the user's modules again.
    if network.was_refused.is_set():  # The serializer would hide the refusal, on both sides alike.
        raise Problem(f"your code tried to connect while it was loaded; {network.REFUSAL}")


@functools.cache
def _reader(orders: str) -> _Reader:
    """One for all the batches that this process reads."""
    return _Reader(json.loads(orders))


class _Reader:
    def __init__(self, orders: Mapping[str, Any]) -> None:
        self._history, self._shapes = orders["history"], orders["shapes"]
        self._storage = open_storage(orders["place"])
        for env in [graph["env"] for graph in orders["graphs"]] or [None]:
            set_variables(env, online=orders["online"])
        self._saver = self._storage.saver(own_serializer(*orders["serde"]) if orders["serde"] else None)
        self._outliner = Outliner(show_values=orders["show_values"])
        self._graphs = None
        if orders["graphs"]:
            from lgprobe.worker.checks.database.states import Graphs  # It imports all of langgraph.

            self._graphs = Graphs(orders["graphs"], self._saver, self._outliner, online=orders["online"])
        self.watcher = Watcher(show_values=orders["show_values"])

    def checkpoints(self, batch: batches.Batch, positions: Sequence[int] | None) -> Iterator[str]:
        keys = batches.checkpoint_keys(self._storage, batch, history=self._history)
        latest = {*{key[:2]: key for key in reversed(keys)}.values()}
        forked = batches.forked_threads(self._storage, batch) if "forks" in self._shapes else set()
        for key in self._storage.read_ahead(keys if positions is None else [keys[at] for at in positions], latest):
            notes: dict[str, Any] = {}
            try:
                saved = self._saver.get_tuple(config_of(key))
                outline = self._outline(saved)
                if self._shapes and key in latest:
                    notes["shapes"] = self._shapes_of(key, saved, key.thread in forked)
                if not self._history and (channels := saved.metadata.get("counters_since_delta_snapshot")):
                    with self._loading_earlier_checkpoints(notes):
                        outline["deltas"] = self._deltas(key, sorted(channels))
                if self._graphs and not key.namespace:
                    self._add_state(key, saved, outline, notes, is_latest=key in latest)
            except (Exception, SystemExit) as error:
                self._storage.recover(error)
                outline, notes = raised(error), self.watcher.about(error)
            yield self._line(key, outline, notes)

    def _outline(self, saved: Any) -> dict[str, Any]:
        outline, checkpoint = self._outliner.outline, saved.checkpoint
        # Savers differ in how they order the writes of different tasks, and LangGraph sorts them again.
        pending = sorted(saved.pending_writes or (), key=lambda write: write[0])
        writes: dict[str, list[Any]] = {}
        for _, channel, value in pending:
            writes.setdefault(channel, []).append(outline(value))
        parent = saved.parent_config and saved.parent_config["configurable"]["checkpoint_id"]
        progress = [checkpoint["id"], parent, checkpoint["channel_versions"], checkpoint["versions_seen"]]
        return {
            "values": {channel: outline(value) for channel, value in checkpoint["channel_values"].items()},
            "writes": writes,
            "metadata": outline(saved.metadata),
            "versions": self._outliner.leaf("versions", _encode_sorted([progress, [write[:2] for write in pending]])),
        }

    def _add_state(
        self, key: Key, saved: Any, outline: dict[str, Any], notes: dict[str, Any], *, is_latest: bool
    ) -> None:
        assert self._graphs is not None
        label = self._graphs.match(saved.checkpoint["channel_versions"])
        if is_latest:
            notes |= {"graph": label, "unmatched": label is None}
        if label is None:
            return
        try:
            with self._loading_earlier_checkpoints(notes):
                # `get_state` applies the pending writes only if it is not asked for a checkpoint by id.
                outline["state"] = self._graphs.state(label, config_of(key, latest=is_latest))
        except Exception as error:
            self._storage.recover(error)
            outline["state"] = raised(error)
            notes |= {**self.watcher.about(error), "state_error": outline["state"]["$raised"]}

    def _deltas(self, key: Key, channels: list[str]) -> dict[str, Any]:
        """A `DeltaChannel` has no value in the latest checkpoint: it is rebuilt from a seed and the writes since."""
        if not hasattr(self._saver, "get_delta_channel_history"):
            return {}
        found = self._saver.get_delta_channel_history(config=config_of(key), channels=channels)
        deltas = {}
        for channel, history in found.items():
            writes = [value for _, _, value in sorted(history["writes"], key=lambda write: write[0])]
            deltas[channel] = self._outliner.outline([history.get("seed"), *writes])
        return deltas

    @contextlib.contextmanager
    def _loading_earlier_checkpoints(self, notes: dict[str, Any]) -> Iterator[None]:
        """They are loaded whole, so what the serializer says of a class may be about a value that is long gone."""
        notes |= self.watcher.take(self._outliner.types)
        try:
            yield
        finally:
            meanwhile = self.watcher.take(set())
            warned = {name: said for name, said in meanwhile.get("warned", {}).items() if not said[1]}
            notes["warned"] = notes.get("warned", {}) | warned
            notes["unimportable"] = notes.get("unimportable", {}) | meanwhile.get("unimportable", {})

    def _shapes_of(self, key: Key, saved: Any, is_forked: bool) -> list[str]:
        latest = Latest(
            namespace=key.namespace,
            checkpoint=saved.checkpoint,
            metadata=saved.metadata,
            writes=saved.pending_writes or [],
            is_forked=is_forked,
        )
        return [name for name in self._shapes if name in THREAD_SHAPES and THREAD_SHAPES[name](latest)]

    def items(self, batch: batches.Batch, positions: Sequence[int] | None) -> Iterator[str]:
        keys = batches.item_keys(self._storage, batch)
        outlines = self._item_outlines(keys)
        shapes = [name for name in self._shapes if name in ITEM_SHAPES]
        for at in range(len(keys)) if positions is None else positions:
            outline, notes = outlines[at]
            yield self._line(keys[at], outline, {**notes, "shapes": shapes})

    def _item_outlines(self, keys: Sequence[tuple[str, str]]) -> list[tuple[Any, dict[str, Any]]]:
        try:
            items = self._storage.items(keys)
            parts = [{name: getattr(item, name) for name in ("value", "created_at", "updated_at")} for item in items]
            return [({"item": {name: self._outliner.outline(part[name]) for name in part}}, {}) for part in parts]
        except Exception as error:
            self._storage.recover(error)
            if len(keys) == 1:
                return [(raised(error), self.watcher.about(error))]
        return [outline for key in keys for outline in self._item_outlines([key])]

    def _line(self, key: Sequence[str], outline: Any, notes: dict[str, Any]) -> str:
        notes = {name: note for name, note in notes.items() if note} | self.watcher.take(self._outliner.types)
        self._outliner.types.clear()
        return f"{_encode(key)}\t{_encode(outline)}\t{_encode(notes) if notes else '{}'}\n"
