"""Where two traces differ. Pure."""

import enum
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from lgprobe.host.model.values import shorten, show
from lgprobe.worker.normalise import canonical

Path = tuple[str | int, ...]
Kind = Literal["added", "removed", "longer", "shorter", "reordered", "raises", "no longer raises", "changed"]


class Absent(enum.Enum):
    ABSENT = "absent"


ABSENT = Absent.ABSENT


@dataclass(frozen=True, kw_only=True)
class Difference:
    path: Path  # Keys, and positions in the list of the first trace.
    kind: Kind
    before: Any  # Plain data, or ABSENT.
    after: Any

    @property
    def where(self) -> str:
        return path_text(self.path)

    @property
    def sides(self) -> tuple[str, str]:
        """Before and after, each as one short line."""
        before, after = ("absent" if side is ABSENT else shorten(show(side)) for side in (self.before, self.after))
        return before, after


def path_text(path: Path) -> str:
    """Such as `state.values.log[2]`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path if not is_tag(step))
    return "".join(steps).removeprefix(".")


def is_tag(step: str | int) -> bool:
    """Whether a step only names a type, as `$tuple` does."""
    return isinstance(step, str) and step.startswith("$")


def differences(before: Any, after: Any) -> list[Difference]:
    """Each smallest part in which two pieces of plain data differ. Empty only if they are the same."""
    return list(_walk(before, after, ()))


def _walk(before: Any, after: Any, path: Path) -> Iterator[Difference]:
    if canonical(before) == canonical(after):
        return
    types = type_of(before), type_of(after)
    if types[0] != types[1] and "$raised" in types:
        yield Difference(
            path=path, kind="raises" if types[1] == "$raised" else "no longer raises", before=before, after=after
        )
    elif types[0] != types[1] or types[0] == "$raised" or not isinstance(before, (dict, list)):
        yield Difference(path=path, kind="changed", before=before, after=after)
    elif isinstance(before, list):
        yield from _lists(before, after, path)
    else:
        for key in {**before, **after}:
            if key not in before:
                yield Difference(path=(*path, key), kind="added", before=ABSENT, after=after[key])
            elif key not in after:
                yield Difference(path=(*path, key), kind="removed", before=before[key], after=ABSENT)
            else:
                yield from _walk(before[key], after[key], (*path, key))


def type_of(value: Any) -> str:
    """The name of a value's type, or its tag if it has one."""
    if isinstance(value, dict) and len(value) == 1 and is_tag(tag := next(iter(value))):
        return str(tag)
    return type(value).__name__


def _lists(before: list[Any], after: list[Any], path: Path) -> Iterator[Difference]:
    if len(before) != len(after):
        yield Difference(
            path=path, kind="longer" if len(after) > len(before) else "shorter", before=before, after=after
        )
        return
    removed, added = _unmatched(before, after), _unmatched(after, before)
    if not removed:
        yield Difference(path=path, kind="reordered", before=before, after=after)
    for old, new in zip(removed, added, strict=True):
        yield from _walk(before[old], after[new], (*path, old))


def _unmatched(items: Sequence[Any], others: Sequence[Any]) -> list[int]:
    """The positions of the items that have no equal among `others`, a list of the same length."""
    mine, theirs = list(map(canonical, items)), list(map(canonical, others))
    moved = [position for position, text in enumerate(mine) if text != theirs[position]]
    available, unmatched = Counter(theirs[position] for position in moved), []
    for position in moved:
        available[mine[position]] -= 1
        if available[mine[position]] < 0:
            unmatched.append(position)
    return unmatched
