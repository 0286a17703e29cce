"""What the throw-away savers hold: bytes by channel, secrets, and values that cannot be stored."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from lgprobe.worker.checks.graph import adapter, places
from lgprobe.worker.checks.graph.events import Step
from lgprobe.worker.checks.graph.hazard import Hazard, Place
from lgprobe.worker.checks.graph.isolation import UNSERIALISABLE
from lgprobe.worker.checks.graph.subject import Subject
from lgprobe.worker.checks.graph.values import texts
from lgprobe.worker.own_code.secrets import hide, hide_variables, secrets_in, with_checksum


@dataclass(frozen=True)
class _Record:
    prefix: str
    channel: str
    kind: str
    data: bytes


def _records(subject: Subject) -> Iterator[_Record]:
    for saver in subject.stand_ins.savers:
        for namespace, channel, stored in adapter.stored_in(saver):
            nodes = (part.partition(":")[0] for part in namespace.split("|"))
            prefix = "".join(f"{node}/" for node in nodes if node and not node.isdigit())
            yield _Record(prefix, channel, *stored)


def bytes_by_channel(subject: Subject) -> dict[str, int]:
    """Every stored version of each channel, and every stored write to it."""
    sizes: Counter[str] = Counter()
    for record in _records(subject):
        if not adapter.is_bookkeeping(record.channel):
            sizes[record.prefix + record.channel] += len(record.data)
    return {name: size for name, size in sizes.items() if size}


@dataclass
class Stored:
    _secrets: dict[str, str] = field(default_factory=dict)  # What each looks like.
    _read: set[tuple[str, str]] = field(default_factory=set)
    _writes: dict[tuple[str, str], list[tuple[str | None, Place | None, Any]]] = field(default_factory=dict)

    def learn(self, value: Any, name: str = "") -> None:
        """Hide each secret in the value, and remember to look for it in what is stored."""
        for key, text in texts(value, name):
            if (key, text) not in self._read:
                self._read.add((key, text))
                for secret, kind in secrets_in(text, key):
                    self._secrets.setdefault(secret, kind)
                    hide(secret, with_checksum(secret))

    def before_step(self, step: Step) -> None:
        for name, writes in step.writes.items():
            for write in writes:
                self.learn(write.value, name)
                call = write.call
                origin = (call.path, places.write_of(call.code, name)) if call else (None, None)
                self._writes.setdefault((step.prefix, adapter.label_of(name)), []).append((*origin, write.value))

    def hazards(self, subject: Subject) -> Iterator[Hazard]:
        variables = {secret: f"the value of ${name}" for secret, name in hide_variables().items()}
        records = list(_records(subject))
        for secret, kind in {**self._secrets, **variables}.items():
            raw = secret.encode(errors="replace")
            holders = dict.fromkeys((record.prefix, record.channel) for record in records if raw in record.data)
            # Whatever a channel holds is also in the input or payload that brought it, and in subgraphs that get it.
            named = [holder for holder in holders if not holder[1].startswith("(")] or list(holders)
            for prefix, channel in named:
                if not any(prefix.startswith(outer) for outer, same in named if same == channel and outer != prefix):
                    yield self._secret(subject, prefix, channel, secret, kind)
        for prefix, channel in dict.fromkeys((r.prefix, r.channel) for r in records if r.kind == UNSERIALISABLE):
            node, place, _ = self._writes.get((prefix, channel), [(None, None, None)])[0]
            # A saver that the user wrote may have its own way to store it.
            fault = type(subject.own_saver).__module__.startswith("langgraph.")
            title = f"`{prefix}{channel}` holds a value that cannot be serialised"
            detail = "With one of LangGraph's savers, the run fails there. Pass it in the run's context."
            yield Hazard("unserialisable", "fault" if fault else "note", title, detail, node, channel, place)

    def _secret(self, subject: Subject, prefix: str, channel: str, secret: str, kind: str) -> Hazard:
        writes = self._writes.get((prefix, channel), ())
        origins = ((node, place) for node, place, value in writes if any(secret in text for _, text in texts(value)))
        node, place = next(origins, (None, None))
        title = f"`{prefix}{channel}` is stored readably, and holds what looks like {kind}"
        source = "LangGraph copies `configurable` into it. " if channel == adapter.METADATA else ""
        detail = f"{source}Whoever can read the checkpoints can read it. Pass it in the run's context."
        place = place or places.declaration_of(subject.graph.builder, channel)
        return Hazard("secret", "fault", title, detail, node, channel, place)
