"""Add up the records, keeping for each cause only who has it and one example. Pure."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from lgprobe.host.checks.database.compare import Cause, Record, Symptom, symptoms, type_name, unbuilt_classes
from lgprobe.host.model.diff import Difference

_MOST_PATHS = 100


@dataclass
class Holders:
    """The threads and the store's items that have something."""

    # A thread that is read again may stand twice. A set would take several times the memory.
    _threads: list[str] = field(default_factory=list)
    _items: list[tuple[str, str]] = field(default_factory=list)

    def add(self, key: Sequence[str]) -> None:
        if len(key) == 2:
            self._items.append((key[0], key[1]))
        elif not self._threads or self._threads[-1] != key[0]:
            self._threads.append(key[0])

    def extend(self, other: Holders) -> None:
        self._threads += other._threads
        self._items += other._items

    def __bool__(self) -> bool:
        return bool(self._threads or self._items)

    @property
    def threads(self) -> list[str]:
        self._threads.sort()
        return [thread for at, thread in enumerate(self._threads) if not at or thread != self._threads[at - 1]]

    @property
    def items(self) -> list[tuple[str, str]]:
        return sorted(set(self._items))


@dataclass(kw_only=True)
class Affected:
    """All that is kept of one cause."""

    example: Symptom
    example_key: list[str]
    holders: Holders = field(default_factory=Holders)
    variants: set[tuple[str, str]] = field(default_factory=set)
    paths: set[str] = field(default_factory=set)
    unbuilt: set[str] = field(default_factory=set)  # Classes that these records hold and that one side did not build.


@dataclass(frozen=True, order=True)
class Unreadable:
    """Why neither side could load a record."""

    error: str  # Such as `raises ValueError`.
    encoding: str  # The row's, if the default serializer does not read it.


class Tally:
    def __init__(self) -> None:
        self.checkpoints = self.items = 0
        self.causes: dict[Cause, Affected] = {}
        self.unreadable: dict[Unreadable, Holders] = defaultdict(Holders)
        self.stateless: dict[str, Holders] = defaultdict(Holders)  # By the error of `get_state` on both sides.
        self.unimportable: dict[str, Holders] = defaultdict(Holders)  # By module.
        self.import_errors: dict[str, str] = {}
        self.broken: dict[str, Holders] = defaultdict(Holders)  # By the class that neither side builds.
        self.shapes: dict[str, Holders] = defaultdict(Holders)  # By the name of the probe.
        self.graphs: Counter[str] = Counter()  # Threads, by the graph that they match.
        self.unmatched = Holders()

    def add(self, old: Record, new: Record, found: Sequence[Difference]) -> None:
        """`found` is what differs, less any noise."""
        listed = symptoms(old, new, found) if found or old.notes != new.notes else []
        for symptom in listed:
            self._add_symptom(symptom, old, new)
        if "$raised" in old.outline and "$raised" in new.outline:
            self.unreadable[Unreadable(type_name(new.outline), new.notes.get("encoding", ""))].add(old.key)
        if error := old.notes.get("state_error") and new.notes.get("state_error"):
            self.stateless[error].add(old.key)
        for module, error in new.notes.get("unimportable", {}).items():
            if module in old.notes.get("unimportable", ()):
                self.unimportable[module].add(old.key)
                self.import_errors[module] = error
        if "$raised" not in new.outline and not any(symptom.cause.kind == "type" for symptom in listed):
            for name in {*unbuilt_classes(old)} & {*unbuilt_classes(new)}:
                self.broken[name].add(old.key)
        for name in {*old.notes.get("shapes", ()), *new.notes.get("shapes", ())}:
            self.shapes[name].add(old.key)
        if graph := old.notes.get("graph") or new.notes.get("graph"):
            self.graphs[graph] += 1
        elif old.notes.get("unmatched"):
            self.unmatched.add(old.key)

    def _add_symptom(self, symptom: Symptom, old: Record, new: Record) -> None:
        affected = self.causes.get(symptom.cause)
        if affected is None:
            affected = self.causes[symptom.cause] = Affected(example=symptom, example_key=old.key)
        elif old.key < affected.example_key:
            affected.example, affected.example_key = symptom, old.key
        affected.holders.add(old.key)
        affected.variants.add(symptom.variant)
        if symptom.path and len(affected.paths) < _MOST_PATHS:
            affected.paths.add(symptom.path)
        if symptom.cause.kind == "type":
            affected.unbuilt.update(unbuilt_classes(old), unbuilt_classes(new))
