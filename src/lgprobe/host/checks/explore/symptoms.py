"""How two traces of one program differ, in terms that carry over to other programs. Pure."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lgprobe.host.checks.explore.listing import CHANNELS
from lgprobe.host.model.diff import Difference, differences, is_tag
from lgprobe.worker.checks.explore.run import CALLS, ENDING, LOGS, SKIPPED, WARNINGS

Trace = Sequence[str]  # A line of JSON for building the graph, and one for each step.
Traces = tuple[Trace, Trace]  # Of one run on each side.

# Once one of these differs, the two runs have parted, and what differs later may only follow from that.
_DECISIVE = (ENDING, "the result", "state.values", CALLS)
_VERSION = re.compile(r"\d+\.\d+\.\d+[\w.+]*")  # Some metadata names the packages' versions. That is not a change.
_DATA_KEYS = (*CHANNELS, "__interrupt__")


@dataclass(frozen=True, order=True, kw_only=True)
class Symptom:
    """A difference, less what is particular to its program: positions, node names and values."""

    view: str  # Empty for a field that came, went or changed type: that is the same change in every view.
    where: tuple[str, ...]
    kind: str

    @property
    def is_decisive(self) -> bool:
        return self.view in _DECISIVE

    @property
    def is_incidental(self) -> bool:
        """Whether it leaves the course of the run as it was."""
        return self.view in ("", WARNINGS, LOGS)


@dataclass(frozen=True, kw_only=True)
class Sighting:
    step: int
    view: str
    difference: Difference
    symptom: Symptom


def sightings(before: Trace, after: Trace) -> list[Sighting]:
    """By step; and within a step, the incidental ones, then the decisive ones, then the rest."""
    found: list[Sighting] = []
    for step, lines in enumerate(zip(before, after, strict=False)):
        if lines[0] == lines[1]:
            continue
        old, new = map(json.loads, lines)
        if SKIPPED in (old[ENDING], new[ENDING]):
            if old[ENDING] == new[ENDING]:
                continue
            break  # The step aims at something that one side lacks. A look at the state shows that better.
        if old[ENDING] != new[ENDING]:
            return [*found, *_in_view(step, ENDING, old, new)]
        found += sorted((item for view in sorted({*old, *new}) for item in _in_view(step, view, old, new)), key=_rank)
    if len(before) != len(after) and not found:  # One side failed as it closed its saver or its event loop.
        step = min(len(before), len(after))
        old, new = (json.loads(trace[step]) if trace[step:] else {ENDING: None} for trace in (before, after))
        return list(_in_view(step, ENDING, old, new))
    return found


def view_of(trace: Trace, step: int, view: str) -> Any:
    return json.loads(trace[step]).get(view, []) if trace[step:] else None


def _rank(sighting: Sighting) -> int:
    if sighting.symptom.is_incidental:
        return -1
    return _DECISIVE.index(sighting.view) if sighting.symptom.is_decisive else len(_DECISIVE)


def _in_view(step: int, view: str, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Sighting]:
    for difference in differences(old.get(view, []), new.get(view, [])):
        if not all(
            isinstance(side, str) and _VERSION.fullmatch(side) for side in (difference.before, difference.after)
        ):
            yield Sighting(step=step, view=view, difference=difference, symptom=_symptom(view, difference))


def _symptom(view: str, difference: Difference) -> Symptom:
    keys = [key for key in difference.path if isinstance(key, str) and not is_tag(key)]
    where = tuple("<node>" if len(key) == 1 else key for key in keys)
    before, after, kind = difference.before, difference.after, difference.kind
    if view in (WARNINGS, LOGS):
        return Symptom(view=view, where=where, kind=kind)
    if view == CALLS:
        return Symptom(
            view=view, where=(), kind="more" if kind == "added" or (kind == "changed" and after > before) else "fewer"
        )
    if view == ENDING or "raises" in kind:
        return Symptom(view=view, where=where, kind=f"{_ending(before)} to {_ending(after)}")
    if kind in ("added", "removed") and where and where[-1] not in (*_DATA_KEYS, "<node>"):
        return Symptom(view="", where=where[-1:], kind=kind)
    if kind == "changed" and _type(before) != _type(after):
        is_field = before is not None and after is not None and bool(where) and where[-1] not in _DATA_KEYS
        return Symptom(view="" if is_field else view, where=where[-1:], kind=f"{_type(before)} to {_type(after)}")
    return Symptom(view=view, where=where[-2:], kind=kind)


def _type(value: Any) -> str:
    tag = next(iter(value), "") if isinstance(value, dict) else ""
    return tag if is_tag(tag) else type(value).__name__


def _ending(value: Any) -> str:
    return str(value) if _type(value) in ("$raised", "str") else _type(value)
