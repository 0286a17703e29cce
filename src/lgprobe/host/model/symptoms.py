"""The differences between the recordings of one case, each with a key that it shares with others of its cause. Pure.

`lgprobe.worker.recording.recorder` says what a recording holds.
"""

import difflib
import functools
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lgprobe.host.model import noise
from lgprobe.host.model.diff import ABSENT, Difference, Path, differences, is_tag, path_text, type_of
from lgprobe.host.model.values import shorten, show
from lgprobe.worker.normalise import canonical

Recording = Mapping[str, Any]

# Causes come before their effects.
PARTS = ("schemas", "bindings", "store", "tools", "models", "nodes", "calls", "outcome", "runs")
_SETS = ("warnings", "logs")
_NOT_WALKED = (*_SETS, "bytes", "errors", "problems", "uses")
# Sizes follow every other change a little, and random version numbers make them vary.
_BYTES_FACTOR, _BYTES_MARGIN = 1.25, 1000
_TOKEN = re.compile(r"<varies[^>]*>|[^\W_]+|.", re.DOTALL)
_RANDOM = re.compile(r"<varies[^>]*>|(?=[^\W_]*\d)[^\W_]{6,}")
_ID_FIELD = re.compile(r"(?:.*_)?ids?")
_MOST_TOKENS = 1500
_MOST_EDITS = 8
_ERROR_WORDS = 6  # Failing tests whose errors start with the same words have one cause.
_LENGTH = 400


@dataclass(frozen=True, kw_only=True)
class Symptom:
    path: Path
    kind: str  # As in `Difference`.
    edit: tuple[str, str]  # The smallest parts that differ, exactly.
    before: Any  # Plain data, cut short if it is long.
    after: Any
    error: str = ""  # The words of the exception, if the new side raises.

    @property
    def part(self) -> str:
        return str(self.path[0])

    @functools.cached_property
    def fields(self) -> tuple[str, ...]:
        """The keys that lead to it from the entry of a call, node or tool."""
        keys = [step for step in self.path[2:] if isinstance(step, str) and not is_tag(step)]
        if keys[:1] == ["events"] and len(keys) > 1:
            keys[1] = keys[1].partition(" ")[0]  # The stream mode, without the node.
        return tuple(keys)

    @property
    def place(self) -> str:
        """Where it is, without what is particular to one case."""
        return path_text(self.path[:2] if self.part == "runs" else (self.part, *self.fields))

    @property
    def is_wording(self) -> bool:
        return self.kind == "reworded" and any(char.isalpha() for char in "".join(self.edit))

    @property
    def is_order(self) -> bool:
        return self.kind == "reordered"

    @property
    def raised(self) -> str:
        """The name of the exception that the new side raises here, if any."""
        return _error_name(self.after)

    @functools.cached_property
    def exact(self) -> str:
        # An edit of words is the same cause wherever the text ends up. `1` to `2` says nothing without its place.
        is_told_by_edit = self.is_wording or self.kind in ("raises", "no longer raises")
        where = "" if is_told_by_edit else self.fields[-1] if self.fields else self.place
        return canonical([where, self.kind, *self.edit])

    @functools.cached_property
    def key(self) -> str:
        """`exact`, without what may be random. It is the same from run to run."""
        return _RANDOM.sub("#", self.exact)

    @property
    def family(self) -> str:
        """Ids, warnings, log records and sizes have no effects, so each is grouped apart from the rest."""
        if self.part in (*_SETS, "bytes"):
            return self.part
        is_id = self.fields and _ID_FIELD.fullmatch(self.fields[-1])
        return "ids" if is_id and "<id>" in f"{self.before} {self.after}" else ""


@dataclass(frozen=True, kw_only=True)
class CaseComparison:
    symptoms: tuple[Symptom, ...]
    is_flaky: bool  # Its outcome or its route varies between the runs of one side, so a part was not compared.
    has_uncertain_masks: bool  # More runs could show that a masked part does differ.
    varying: tuple[Path, ...] = ()  # Where a part was masked.


def compare_case(before: Sequence[Recording], after: Sequence[Recording]) -> CaseComparison:
    """Each side has one or more recordings of the case. Only what varies between those of a side is masked."""
    old, new = ([_walked(recording) for recording in side] for side in (before, after))
    unsteady: list[Path] = []
    varying: tuple[Path, ...] = ()
    has_masked_words = False
    if len(old) == len(new) == 1:
        found = differences(old[0], new[0])
    else:
        compared = noise.compare(old, new, allow_flakes=True)
        found = [item for item in compared.differences if not _is_the_same_in_some_runs(item.path, old, new)]
        has_masked_words = compared.has_masked_words
        varying = tuple(compared.varying)
        unsteady = [*compared.too_noisy, *(path for path in compared.varying if path[:1] in (("runs",), ("outcome",)))]
        if unsteady:
            found = [item for item in found if _is_in_every_pair(item, old, new)]
    errors = {name: text for run in reversed(after) for name, text in run.get("errors", {}).items()}
    if explained := after[-1].get("errors", {}).get("AssertionError"):
        errors["AssertionError"] = explained  # pytest explains assertions only in the repeats.
    symptoms = [symptom for difference in found for symptom in _symptoms(difference, errors)]
    symptoms += [*_of_sets(before, after), *_of_bytes(before, after)]
    first_of_each: dict[str, Symptom] = {}
    has_new_outcome = any(symptom.part == "outcome" for symptom in symptoms)
    for symptom in sorted(symptoms, key=lambda symptom: _rank(symptom, has_new_outcome)):
        first_of_each.setdefault(symptom.exact, symptom)
    return CaseComparison(
        symptoms=tuple(first_of_each.values()),
        is_flaky=bool(unsteady),
        has_uncertain_masks=bool(unsteady or has_masked_words),
        varying=varying,
    )


def _walked(recording: Recording) -> dict[str, Any]:
    empty: dict[str, Any] = {part: {} for part in PARTS}
    return empty | {key: value for key, value in recording.items() if key not in _NOT_WALKED}


def _is_the_same_in_some_runs(path: Path, before: Sequence[Any], after: Sequence[Any]) -> bool:
    """A race may be lost on one side only, in so few runs. Then another run of that side is as on the other."""
    # Masking may have renamed a key or sorted a list, so whole lists are looked at, down to the first such key.
    keys = list(itertools.takewhile(lambda key: noise.VARIES not in key, (key for key in path if isinstance(key, str))))
    old, new = ({canonical(_along(run, keys)) for run in side} for side in (before, after))
    return bool(old & new)


def _along(value: Any, keys: Sequence[str]) -> Any:
    """What the keys lead to, through every item of each list on the way."""
    if keys and isinstance(value, list):
        return [_along(item, keys) for item in value]
    if keys and isinstance(value, dict):
        return {keys[0]: _along(value[keys[0]], keys[1:])} if keys[0] in value else {}
    return value


def _is_in_every_pair(difference: Difference, before: Sequence[Any], after: Sequence[Any]) -> bool:
    """In a flaky case, masks alone can make a difference. A real one has no run that is as on the other side."""
    old, new = ({canonical(_at(run, difference.path)) for run in side} for side in (before, after))
    return not old & new and "<varies" not in canonical([_short(difference.before), _short(difference.after)])


def _at(value: Any, path: Path) -> Any:
    for step in path:
        try:
            value = value[step]
        except LookupError, TypeError:
            return "<absent>"
    return value


def _rank(symptom: Symptom, has_new_outcome: bool) -> tuple[int, int]:
    """A sort key that puts a cause before its effects."""
    order = PARTS.index(symptom.part) if symptom.part in PARTS else len(PARTS)
    if symptom.family == "ids":
        return 0, len(symptom.path) if symptom.part == "calls" else 100  # The place that the user sees.
    # An exception explains all that is missing after it. The outermost is the one that the user meets.
    if symptom.kind in ("raises", "no longer raises") and symptom.part != "outcome":
        return 1, -order
    if symptom.part == "runs":
        return 4 if has_new_outcome else 2, not str(symptom.path[-1]).startswith(("tool ", "model "))
    is_whole_call = len(symptom.path) <= 2 and symptom.part != "outcome"  # `runs` says better that one is missing.
    return 5 if is_whole_call else 3, order


def _symptoms(difference: Difference, errors: Mapping[str, str]) -> Iterator[Symptom]:
    before, after = difference.before, difference.after
    kind: str = difference.kind
    if type_of(after) == "$raised":
        kind = "raises"
    elif type_of(before) == "$raised":
        kind = "no longer raises"
    if isinstance(before, str) and isinstance(after, str):
        kind, edits = "reworded", _edits(before, after)
    elif kind in ("raises", "no longer raises"):
        edits = [(_error_name(before), _error_name(after))]
        if difference.path == ("outcome",) and _error_name(after) not in ("", "AssertionError"):
            words = errors.get(_error_name(after), _error_name(after))
            edits = [(_error_name(before), " ".join(words.partition(" (")[0].split()[:_ERROR_WORDS]))]
    elif kind in ("added", "removed") and difference.path[0] != "runs":
        edits = [("", "")]  # A new key is one cause, whatever it holds in each case.
    else:
        if kind in ("longer", "shorter"):
            before, after = _without_common_ends(before, after)
        edits = [(_outline(before), _outline(after))]
    error = errors.get(_error_name(after), "")
    shown = _short(before, after), _short(after, before)
    for edit in edits:
        yield Symptom(path=difference.path, kind=kind, edit=edit, before=shown[0], after=shown[1], error=error)


def _error_name(value: Any) -> str:
    return str(value["$raised"]) if type_of(value) == "$raised" else ""


def _without_common_ends(before: Sequence[Any], after: Sequence[Any]) -> tuple[Any, Any]:
    start, end, shortest = 0, 0, min(len(before), len(after))
    while start < shortest and before[start] == after[start]:
        start += 1
    while end < shortest - start and before[-1 - end] == after[-1 - end]:
        end += 1
    return before[start : len(before) - end], after[start : len(after) - end]


@functools.lru_cache(maxsize=256)
def _edits(before: str, after: str) -> list[tuple[str, str]]:
    """Each run of words that was replaced, and what by."""
    old, new = _without_common_ends(_TOKEN.findall(before), _TOKEN.findall(after))
    edits = [("".join(old), "".join(new))]
    if len(old) + len(new) <= _MOST_TOKENS:
        steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        pieces = {("".join(old[a:b]), "".join(new[c:d])): None for step, a, b, c, d in steps if step != "equal"}
        if len(pieces) <= _MOST_EDITS:
            edits = list(pieces)
    return [(shorten(one, _LENGTH, other), shorten(other, _LENGTH, one)) for one, other in edits]


def _outline(value: Any) -> str:
    """A scalar as it is, and the shape of anything larger, whose contents may hold noise."""
    if value is ABSENT:
        return "absent"
    if isinstance(value, list):
        return f"[{', '.join(_outline(item) for item in value[:_MOST_EDITS])}]"
    if isinstance(value, dict):
        return f"{{{', '.join(sorted(value))}}}"
    return shorten(repr(value), _LENGTH)


def _short(value: Any, other: Any = None) -> Any:
    if value is ABSENT:
        return "<absent>"
    if isinstance(value, str):
        return shorten(value, _LENGTH, other if isinstance(other, str) else "")
    return value if len(canonical(value)) <= 3 * _LENGTH else shorten(show(value), _LENGTH)


def _of_sets(before: Sequence[Recording], after: Sequence[Recording]) -> Iterator[Symptom]:
    """A warning counts if every run of one side has it, and no run of the other."""
    for part in _SETS:
        old, new = ([set(map(_steady_words, run.get(part, ()))) for run in runs] for runs in (before, after))
        for text in sorted(set.intersection(*new) - set.union(*old)):
            yield Symptom(path=(part,), kind="added", edit=("", text), before="<absent>", after=text)
        for text in sorted(set.intersection(*old) - set.union(*new)):
            yield Symptom(path=(part,), kind="removed", edit=(text, ""), before=text, after="<absent>")


def _steady_words(warning: str) -> str:
    """The name of its class or logger stays as it is, digits and all."""
    source, colon, words = warning.partition(": ")
    return source + colon + _RANDOM.sub("#", words)


def _of_bytes(before: Sequence[Recording], after: Sequence[Recording]) -> Iterator[Symptom]:
    old, new = ([run.get("bytes", 0) for run in runs] for runs in (before, after))
    for kind, less, more in (("longer", old, new), ("shorter", new, old)):
        if min(more) > max(less) * _BYTES_FACTOR + _BYTES_MARGIN:
            yield Symptom(path=("bytes",), kind=kind, edit=("", ""), before=old[0], after=new[0])
