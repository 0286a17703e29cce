"""Turn any value into plain data that is equal from run to run, and keeps its types.

What JSON lacks becomes a one-key mapping such as ``{"$tuple": [1, 2]}``. What is random
becomes a token such as ``<id1>``.
"""

from __future__ import annotations

import collections.abc as abc
import dataclasses
import datetime as dt
import enum
import json
import math
import re
import time
from typing import Any

MAX_BYTES = 1_000_000
MAX_DEPTH = 60
_SHORT_WORD = 5
_DAY = 86_400
_now = time.time  # The user's tests may patch it, and count its calls.

_ID = re.compile(
    r"(?<![0-9a-f])(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32})(?![0-9a-f])", re.IGNORECASE
)
_CHANNEL_VERSION = re.compile(r"(?<!\d)(0{20}\d{12})\.[0-9a-f.]+(?:(?<=e)-\d+)?")
_ADDRESS = re.compile(r"(?<= at )0x[0-9a-fA-F]+")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:\d\d)?")
_ERROR_CODE = re.compile(r"/errors/([A-Z_]{4,})")
_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_EMPTY: tuple[object, ...] = (None, False, "", [], {}, ())

# Text that must not leave the worker (paths, secrets) and its stand-in, longest first.
MASKS: dict[str, str] = {}

# Subclasses of dict to show as plain dicts, because one probe reports them for all. The catalogue's kit fills this in.
SHOWN_AS_DICT: set[type] = set()


class TooLarge(Exception):
    """The value is past the limit on size or depth."""


def normalise(value: object) -> Any:
    """Return `value` as plain data, with its ids numbered from `<id1>`."""
    return Walk().visit(value)


def canonical(plain: object) -> str:
    """The text by which plain data is compared: `1`, `1.0` and `True` differ, key order does not."""
    return _CANONICAL.encode(plain)


def add_masks(masks: abc.Mapping[str, str]) -> None:
    """Text that is masked already keeps its stand-in."""
    merged = sorted({**masks, **MASKS}.items(), key=lambda item: -len(item[0]))
    MASKS.clear()
    MASKS.update(merged)


def mask(text: str) -> str:
    for hidden, stand_in in tuple(MASKS.items()):  # Another thread may add one.
        if len(hidden) > _SHORT_WORD:
            text = text.replace(hidden, stand_in)
        elif hidden in text:  # The password `test` is no reason to garble `latest`.
            pattern = rf"(?<![a-z]){hidden}(?![a-z])" if hidden.isalpha() else re.escape(hidden)
            text = stand_in.join(re.split(pattern, text))
    return text


def name_error(error: BaseException) -> str:
    """An exception's type and LangGraph error code. Its wording is left out: it changes for no reason."""
    code = _ERROR_CODE.search(str(error))
    return f"{type(error).__name__} [{code[1]}]" if code else type(error).__name__


def _is_now(seconds: float) -> bool:
    return abs(seconds - _now()) < _DAY


def _time_token(match: re.Match[str]) -> str:
    # A fixed date is data, and has to survive.
    near = {time.strftime("%Y-%m-%d", time.gmtime(_now() + days * _DAY)) for days in (-1, 0, 1)}
    return "<time>" if match[1] in near else match[0]


def _fields(value: Any) -> dict[str, Any] | None:
    """The fields of a dataclass or Pydantic model, or None for any other value."""
    kind = type(value)
    if dataclasses.is_dataclass(kind):
        defaults = {field.name: field.default for field in dataclasses.fields(kind)}
        fields = {name: getattr(value, name) for name in defaults if hasattr(value, name)}
    elif hasattr(kind, "model_fields") and hasattr(kind, "model_dump"):
        defaults = {name: field.default for name, field in kind.model_fields.items()}
        fields = dict(value)
    else:
        return None
    if not kind.__module__.startswith(("langgraph", "langchain")):
        return fields
    # Otherwise each new optional field upstream would change every observation that holds a message.
    return {name: item for name, item in fields.items() if not _says_nothing(name, item, defaults.get(name))}


def _says_nothing(name: str, item: object, default: object) -> bool:
    if name == "type" and isinstance(item, str):
        return item == default
    unset = default is None or not isinstance(default, (bool, int, float, str)) or not default
    return unset and any(type(item) is type(empty) and item == empty for empty in _EMPTY)


class Walk:
    def __init__(self, *, numbered: bool = True) -> None:
        self.ids: dict[str, str] = {}
        self.numbered = numbered
        self.parents: list[int] = []
        self.size = 0

    def visit(self, value: Any) -> Any:
        self.size += len(value) + 2 if isinstance(value, (str, bytes)) else 2
        if self.size > MAX_BYTES:
            raise TooLarge(f"the observation is over the limit of {MAX_BYTES:,} bytes")
        kind = type(value)
        if value is None or kind is bool or kind is int:
            return value
        if kind is str:
            return self.text(value)
        if kind is float:
            if not math.isfinite(value):
                return {"$float": repr(value)}
            return "<time>" if _is_now(value) else value
        if id(value) in self.parents:
            return "<cycle>"
        if len(self.parents) >= MAX_DEPTH:
            raise TooLarge(f"the observation is nested deeper than the limit of {MAX_DEPTH} levels")
        self.parents.append(id(value))
        try:
            if kind is list:
                return [self.visit(item) for item in value]
            if kind is dict or kind in SHOWN_AS_DICT:
                return self.mapping(value)
            if isinstance(value, BaseException):
                return {"$raised": name_error(value)}
            if isinstance(value, type):
                return {"$class": value.__name__}
            return {f"${kind.__name__}": self.contents(value)}
        finally:
            self.parents.pop()

    def contents(self, value: Any) -> Any:
        if isinstance(value, enum.Enum):
            return value.name
        if isinstance(value, tuple) and hasattr(value, "_asdict"):
            return self.mapping(value._asdict())
        if (fields := _fields(value)) is not None:
            return self.mapping(fields)
        if isinstance(value, abc.Mapping):
            return self.mapping(value)
        if isinstance(value, abc.Set):
            return [self.visit(item) for item in sorted(value, key=_order)]
        if isinstance(value, (bytes, bytearray)):
            return self.text(repr(bytes(value))[2:-1])
        if isinstance(value, dt.datetime):
            return self.text(value.isoformat())
        if isinstance(value, (abc.Sequence, abc.ValuesView)) and not isinstance(value, str):
            return [self.visit(item) for item in value]
        if callable(value) and hasattr(value, "__name__"):
            return str(value.__name__)
        if all(getattr(type(value), name) is getattr(object, name) for name in ("__repr__", "__str__")):
            # With no text of its own, only its attributes can show that it changed.
            slots = getattr(type(value), "__slots__", ())
            names = [*getattr(value, "__dict__", ()), *([slots] if isinstance(slots, str) else slots)]
            return self.mapping({name: getattr(value, name, None) for name in names if not name.startswith("_")})
        return self.visit(f"{value}")

    def mapping(self, value: abc.Mapping[Any, Any]) -> Any:
        # Ids are numbered in key order, so that the order of insertion cannot renumber them.
        pairs = {key: [self.visit(key), self.visit(value[key])] for key in sorted(value, key=_order)}
        names = [name for name, _ in pairs.values()]
        if all(isinstance(name, str) and not name.startswith("$") for name in names) and len(set(names)) == len(names):
            return dict(pairs[key] for key in value)
        return {"$dict": list(pairs.values())}

    def text(self, value: str) -> str:
        # A lone surrogate could not be written to any file.
        value = mask(value).encode(errors="backslashreplace").decode()
        if len(value) < 12:
            return value
        value = _CHANNEL_VERSION.sub(lambda match: f"<version{int(match[1])}>", value)
        value = _TIME.sub(_time_token, _ADDRESS.sub("<address>", value))
        return _ID.sub(self.id_token, value)

    def id_token(self, match: re.Match[str]) -> str:
        return self.ids.setdefault(match[0], f"<id{len(self.ids) + 1}>") if self.numbered else "<id>"


def _order(value: object) -> str:
    """A sort key that does not follow random ids."""
    if type(value) is str and len(value) < 32:
        return f'"{value}"'
    return canonical(Walk(numbered=False).visit(value))
