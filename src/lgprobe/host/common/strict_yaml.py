"""YAML read strictly, keeping each value's place so that an error can name its file and line."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import read_text

_TAG = "tag:yaml.org,2002:"
_MAX_DEPTH = 200
# A loader would quietly turn 1.10 into 1.1 and 007 into 7.
_AMBIGUOUS = re.compile(r"[-+]?(\d+\.\d+0|0\d+)")


@dataclass(frozen=True)
class Node:
    path: Path
    raw: Any  # ruamel.yaml's node, or None for an empty file.
    key_line: int | None = None  # Where the key stands of which this is the value.

    @property
    def line(self) -> int:
        return self.key_line or (self.raw.start_mark.line + 1 if self.raw else 1)

    @property
    def is_sequence(self) -> bool:
        return bool(self.raw.id == "sequence")

    def fail(self, problem: str) -> NoReturn:
        raise WrongInput(f"{self.path}, line {self.line}: {problem}")

    def mapping(self, allowed: tuple[str, ...] | None = None) -> dict[str, Node]:
        if self.raw is None:
            return {}
        if self.raw.id != "mapping":
            self.fail("expected `key: value` pairs here.")
        pairs: dict[str, Node] = {}
        for raw_key, raw_value in self.raw.value:
            key = Node(self.path, raw_key)
            if raw_key.id != "scalar":
                key.fail("a key must be text.")
            if (name := raw_key.value) in pairs:
                key.fail(f"{name!r} is already on line {pairs[name].line}. Keep one of the two.")
            if allowed is not None and name not in allowed:
                key.fail(f"unknown key {name!r}. Use one of: {', '.join(allowed)}.")
            pairs[name] = Node(self.path, raw_value, key.line)
        return pairs

    def sequence(self) -> list[Node]:
        if not self.is_sequence:
            self.fail("expected a list here. Start each item with `- `.")
        return [Node(self.path, item) for item in self.raw.value]

    def text(self) -> str:
        if self.raw.id != "scalar":
            self.fail("expected text here. Put it in quotes.")
        if not isinstance(value := self.plain(), str):
            self.fail(f'expected text here. Write it in quotes: "{self.raw.value}".')
        return value

    def plain(self, depth: int = 0) -> Any:
        """The value as JSON data."""
        if depth > _MAX_DEPTH:
            self.fail(f"this is nested deeper than the limit of {_MAX_DEPTH} levels.")
        if self.raw.id == "mapping":
            return {name: node.plain(depth + 1) for name, node in self.mapping().items()}
        if self.is_sequence:
            return [node.plain(depth + 1) for node in self.sequence()]
        kind, text = str(self.raw.tag).removeprefix(_TAG), self.raw.value
        if kind in ("str", "timestamp"):
            return text
        if kind in ("null", "bool"):
            return None if kind == "null" else text.lower() == "true"
        if kind in ("int", "float") and re.fullmatch(r"[-+]?[\d.]+([eE][-+]?\d+)?", text):
            number = int(text) if kind == "int" else float(text)
            if _AMBIGUOUS.fullmatch(text):
                self.fail(f'{text} would be read as the number {number}. Write "{text}" for text, or {number}.')
            return number
        self.fail(f'{text!r} is not plain data. Write it in quotes: "{text}".')


def parse(path: Path, text: str) -> Node:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    try:
        root = YAML(typ="safe").compose(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        conflict = " Finish the merge first." if "\n<<<<<<<" in f"\n{text}" else " Check its indentation and quotes."
        raise WrongInput(
            f"{path}, line {mark.line + 1 if mark else 1}: not valid YAML ({problem}).{conflict}"
        ) from None
    _refuse_aliases(Node(path, root))
    return Node(path, root)


def read(path: Path) -> Node:
    return parse(path, read_text(path))


def _refuse_aliases(root: Node) -> None:
    # `accept` edits entries one by one, and a few aliases can stand for a billion values.
    seen, pending = set(), [root.raw] if root.raw else []
    while pending:
        raw = pending.pop()
        if id(raw) in seen:
            Node(root.path, raw).fail("this value is used again through an alias (*name). Write it out in each place.")
        seen.add(id(raw))
        if raw.id != "scalar":
            pending += raw.value if raw.id == "sequence" else [value for _, value in raw.value]
