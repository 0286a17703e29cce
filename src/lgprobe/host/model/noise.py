"""Compare two sides of plain data, apart from what varies between the runs of each side. Pure.

All runs of both sides are walked together, down to single words and numbers inside text and keys. A part is masked
only if it varies on both sides. One that varies on one side only is a difference.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from lgprobe.host.model.diff import Difference, Path, differences, type_of
from lgprobe.host.model.values import shorten, show
from lgprobe.worker.normalise import canonical

VARIES = "<varies>"

Runs = Sequence[Any]  # What one part was in each run of one side.
Masked = tuple[Any, Any]  # One part before and after, without its noise.

_DURATION = r"\d+(?:\.\d+)? ?(?:[mun]?s|secs?|seconds?)(?![\w+/-])"
_TOKEN = re.compile(r"\d+\.\d+(?:e[-+]?\d+)?|\de-\d+|[^\W_]+")
_PUNCTUATION = r""",;:'"()\[\]{}<>=&?|"""
# Text is split into lines, a line into words, a word into tokens, and a token into letters and digits.
_SPLITS = (
    re.compile(r"[^\n]+|\n"),
    re.compile(rf"{_DURATION}|[^\s{_PUNCTUATION}]+|\s+|."),
    re.compile(f"{_TOKEN.pattern}|."),
    re.compile(r"[\d.]+|[^\d.]+"),
)
_LINES, _WORDS, _TOKENS, _DIGITS = range(len(_SPLITS))
_ADJACENT_MASKS = re.compile(rf"{VARIES}(?:[-_]*{VARIES})+")
_OPTIONAL_KEYS = f"{VARIES} keys"  # Stands for the keys that only some runs have.
_MOST_EXAMPLES = 3


@dataclass(frozen=True, kw_only=True)
class Comparison:
    before: Any  # With `VARIES` in place of each part that varies.
    after: Any
    differences: tuple[Difference, ...]
    varying: tuple[Path, ...]  # The values in which something was masked.
    too_noisy: tuple[Path, ...]  # Those whose length or type varies on both sides. They are never "the same".
    has_masked_words: bool  # Only many runs can show whether both sides pick among the same words.


def compare(before: Runs, after: Runs, *, allow_flakes: bool = False) -> Comparison:
    """Each side is a list of runs, and each run is plain data.

    With `allow_flakes`, a part that varies on one side only is noise too, if some run has it as on the other side.
    """
    walk = _Walk(allow_flakes=allow_flakes)
    old, new = walk.mask(before, after, ())
    return Comparison(
        before=old,
        after=new,
        differences=tuple(differences(old, new)),
        varying=tuple(dict.fromkeys(walk.varying)),
        too_noisy=tuple(dict.fromkeys(walk.too_noisy)),
        has_masked_words=walk.has_masked_words,
    )


def masked(runs: Runs) -> Any:
    """What the runs of one side have in common."""
    return _Walk().mask(runs, runs, ())[0]


def fits(runs: Runs, value: Any) -> bool:
    """Whether `value` could be one more of these runs."""
    walk = _Walk(after_is_sample=True)
    old, new = walk.mask(runs, [value], ())
    return canonical(old) == canonical(new) and not walk.too_noisy


def varies(runs: Runs) -> bool:
    first = canonical(runs[0])
    return any(canonical(run) != first for run in runs[1:])


@dataclass(kw_only=True)
class _Walk:
    after_is_sample: bool = False  # A single run, which cannot show whether it varies.
    allow_flakes: bool = False
    varying: list[Path] = field(default_factory=list)
    too_noisy: list[Path] = field(default_factory=list)
    has_masked_words: bool = False

    def mask(self, before: Runs, after: Runs, path: Path, level: int = _LINES) -> Masked:
        if not varies(before) and not varies(after):
            return before[0], after[0]
        if len({type_of(run) for run in (*before, *after)}) > 1:
            return self._mixed_types(before, after, path)
        if isinstance(before[0], dict):
            return self._dicts(before, after, path)
        if isinstance(before[0], list):
            return self._sequences(before, after, path, lambda old, new, at: self.mask(old, new, (*path, at)))
        if isinstance(before[0], str):
            return self._texts(before, after, path, level)
        return self._whole(before, after, path)

    def _whole(self, before: Runs, after: Runs, path: Path, *, is_structure: bool = False) -> Masked:
        """A part that cannot be split further. It is noise, or else each side that varies gives examples."""
        if not self._is_noise(before, after):
            return _examples(before), _examples(after)
        (self.too_noisy if is_structure else self.varying).append(path)
        self.has_masked_words |= any(map(_is_word, [*before, *after]))
        return VARIES, VARIES

    def _is_noise(self, before: Runs, after: Runs) -> bool:
        old, new = ({canonical(run) for run in side} for side in (before, after))
        if self.after_is_sample:
            return len(old) > 1 and (new <= old or not all(map(_is_word, [*before, *after])))
        if self.allow_flakes and old & new:
            return True
        if len(old) > 1 and len(new) > 1:
            return not _has_other_choices(before, after) and not _has_other_choices(after, before)
        # A rounded timing can come out the same in every run of one side.
        return bool(old & new) and all(map(_is_duration, [*before, *after]))

    def _mixed_types(self, before: Runs, after: Runs, path: Path) -> Masked:
        old, new = ({type_of(run) for run in side} for side in (before, after))
        if len(old) == len(new) == 1 and old | new != {"int", "float"}:
            one, other = masked(before), masked(after)
            return (one, other) if one != other else (_examples(before), _examples(after))
        has_parts = any(isinstance(run, (dict, list)) for run in (*before, *after))
        return self._whole(before, after, path, is_structure=has_parts)

    def _dicts(self, before: Runs, after: Runs, path: Path) -> Masked:
        old, new = _by_key(before), _by_key(after)
        if self.after_is_sample and (together := _by_key([*before, *after])).keys() == old.keys():
            new = {key: runs[-1:] for key, runs in together.items()}
        masked_old = {key: masked(runs) for key, runs in old.items() if key not in new}
        masked_new = {key: masked(runs) for key, runs in new.items() if key not in old}
        for key in (key for key in old if key in new):
            if VARIES in key:
                (self.too_noisy if key == _OPTIONAL_KEYS else self.varying).append(path)
            masked_old[key], masked_new[key] = self.mask(old[key], new[key], (*path, key))
        return {key: masked_old[key] for key in old}, {key: masked_new[key] for key in new}

    def _texts(self, before: Runs, after: Runs, path: Path, level: int) -> Masked:
        texts = [*before, *after]
        if level > _DIGITS or all(map(_is_duration, texts)):
            return self._whole(before, after, path)
        # `order12` has a steady part. A random id such as `a7f3` has none.
        if level == _DIGITS and any(
            varies([re.sub(r"[\d.]+", "0", text) for text in side]) for side in (before, after)
        ):
            return self._whole(before, after, path)
        old, new = ([_SPLITS[level].findall(text) for text in side] for side in (before, after))
        if level == _DIGITS and len(old[0]) != len(new[0]):
            return self._whole(before, after, path)
        pieces = self._sequences(old, new, path, lambda one, other, _: self.mask(one, other, path, level + 1), level)
        one, other = (_ADJACENT_MASKS.sub(VARIES, "".join(side)) for side in pieces)
        return one, other

    def _sequences(
        self, before: Runs, after: Runs, path: Path, mask_item: Callable[[Runs, Runs, int], Masked], level: int = -1
    ) -> Masked:
        """Lists or, with a `level`, the pieces of texts."""
        if any(varies([len(run) for run in side]) for side in (before, after)):
            return self._uneven(before, after, path, level)
        if len(before[0]) != len(after[0]):
            if level < _LINES:
                return masked(before), masked(after)
            return [masked(["".join(run) for run in before])], [masked(["".join(run) for run in after])]
        old, new = _shuffled_positions(before), _shuffled_positions(after)
        if (old and (new or self.after_is_sample)) or (self.allow_flakes and (old or new)):
            self.varying.append(path)
            before, after = _sorted_at(before, sorted(old | new)), _sorted_at(after, sorted(old | new), like=before)
        pairs = [mask_item(_column(before, at), _column(after, at), at) for at in range(len(before[0]))]
        return [pair[0] for pair in pairs], [pair[1] for pair in pairs]

    def _uneven(self, before: Runs, after: Runs, path: Path, level: int) -> Masked:
        """Sequences whose length varies. Their steady start and end are still compared."""
        shortest = min(len(run) for run in (*before, *after))

        def count_steady(positions: range) -> int:
            unsteady = (varies(_column(before, at)) or varies(_column(after, at)) for at in positions)
            return next((count for count, is_unsteady in enumerate(unsteady) if is_unsteady), len(positions))

        head = count_steady(range(shortest))
        tail = count_steady(range(-1, head - shortest - 1, -1))
        middles = [[run[head : len(run) - tail] for run in side] for side in (before, after)]
        if level >= _LINES:
            middles = [["".join(run) for run in side] for side in middles]
        # A random token may hold dashes, so the number of its pieces says nothing.
        old, new = self._whole(middles[0], middles[1], path, is_structure=level < _TOKENS)
        if level >= _TOKENS and old == new == VARIES:
            old = _keeping_steady_tokens(middles[0])
            new = _keeping_steady_tokens(middles[0] + middles[1] if self.after_is_sample else middles[1])
        one, other = before[0], after[0]
        return [*one[:head], old, *one[len(one) - tail :]], [*other[:head], new, *other[len(other) - tail :]]


def _column(runs: Runs, position: int | str) -> list[Any]:
    return [run[position] for run in runs]


def _is_duration(value: Any) -> bool:
    return isinstance(value, str) and re.fullmatch(_DURATION, value) is not None


def _is_word(value: Any) -> bool:
    return value is None or isinstance(value, bool) or (isinstance(value, str) and value.isalpha())


def _has_other_choices(runs: Runs, others: Runs) -> bool:
    """Whether both pick among a few words, and half of `runs` picked one that `others` never did."""
    if not all(all(map(_is_word, side)) and len(set(side)) <= len(side) / 3 for side in (runs, others)):
        return False
    return sum(run not in others for run in runs) >= len(runs) / 2


def _examples(runs: Runs) -> Any:
    if not varies(runs):
        return runs[0]
    distinct = sorted({run if isinstance(run, str) else show(run) for run in runs})
    return f"<varies: {' | '.join(shorten(text, 60) for text in distinct[:_MOST_EXAMPLES])}>"


def _common(runs: Iterable[Iterable[str]]) -> set[str]:
    return set.intersection(*map(set, runs))


def _tokens(value: Any) -> list[str]:
    """The words and numbers in a value."""
    if isinstance(value, str):
        return _TOKEN.findall(value)
    if isinstance(value, dict):
        return _tokens([[key, value[key]] for key in sorted(value)])
    if isinstance(value, list):
        return [token for item in value for token in _tokens(item)]
    return [canonical(value)]


def _keeping_steady_tokens(texts: Runs) -> str:
    """A mask for texts that cannot be aligned, around each word that is in all of them."""
    steady = _common(map(_tokens, texts))
    return VARIES + "".join(token + VARIES for token in _tokens(texts[0]) if token in steady and len(token) > 1)


def _item_key(runs: Runs) -> Callable[[Any], str]:
    """A function that gives an item of these lists the same key in every run, whatever noise it holds."""
    steady_items, steady_tokens = _common(map(canonical, run) for run in runs), _common(map(_tokens, runs))

    def key(item: Any) -> str:
        text = canonical(item)
        tokens = sorted(token for token in _tokens(item) if token in steady_tokens)
        return canonical([tokens, text if text in steady_items else ""])

    return key


def _shuffled_positions(runs: Runs) -> set[int]:
    """The positions among which the same items change places from run to run."""
    unsteady = [at for at in range(len(runs[0])) if varies(_column(runs, at))]
    if len(unsteady) < 2:
        return set()
    items = [[run[at] for at in unsteady] for run in runs]
    key = _item_key(items)
    keys = [[key(item) for item in run] for run in items]
    if varies([sorted(run) for run in keys]):
        return set()
    return {at for index, at in enumerate(unsteady) if varies(_column(keys, index))}


def _sorted_at(runs: Runs, positions: Sequence[int], like: Runs = ()) -> list[list[Any]]:
    """Each run with the items at `positions` sorted. A single run borrows from `like` what is steady."""
    key = _item_key([[run[at] for at in positions] for run in (runs if len(runs) > 1 else like)])
    result = []
    for run in runs:
        in_order = dict(zip(positions, sorted((run[at] for at in positions), key=key), strict=True))
        result.append([in_order.get(at, item) for at, item in enumerate(run)])
    return result


def _by_key(runs: Runs) -> dict[str, list[Any]]:
    """Each key's value in each run. Keys that vary are masked, and numbered where they then look alike."""
    columns = {key: _column(runs, key) for key in runs[0] if all(key in run for run in runs)}
    extras = [[[key, item] for key, item in run.items() if key not in columns] for run in runs]
    if varies([len(pairs) for pairs in extras]):
        return {**columns, _OPTIONAL_KEYS: [VARIES] * len(runs)}
    of_name, of_value = (_item_key([_column(pairs, part) for pairs in extras]) for part in (0, 1))
    in_order = [sorted(pairs, key=lambda pair: (of_name(pair[0]), of_value(pair[1]))) for pairs in extras]
    seen: Counter[str] = Counter()
    for pairs in zip(*in_order, strict=True):
        name = masked(_column(pairs, 0))
        name = name if VARIES in name else f"{name} {VARIES}"
        seen[name] += 1
        columns[name if seen[name] == 1 else f"{name} #{seen[name]}"] = _column(pairs, 1)
    return columns
