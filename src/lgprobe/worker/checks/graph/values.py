"""Look into state without changing it or relying on its `==`."""

from __future__ import annotations

import builtins
import collections
import dataclasses
import datetime as dt
import decimal
import enum
import pathlib
import uuid
from collections.abc import Iterator
from typing import Any

_SCALARS = frozenset({str, int, bool, bytes, type(None)})
_COMPARABLE = (str, int, enum.Enum, uuid.UUID, dt.date, dt.time, dt.timedelta, decimal.Decimal, pathlib.PurePath)
_SEQUENCES = (list, tuple, collections.deque, bytearray)
_DICTS = (dict, getattr(builtins, "frozendict", dict))  # New in Python 3.15, and no subclass of dict.
_DEEPEST = 60
_LONGEST_SHOWN = 60


def is_message(value: Any) -> bool:
    return hasattr(value, "additional_kwargs")


def is_history(value: Any) -> bool:
    """Whether it is a list of chat messages, in any of the forms that LangChain takes."""
    return isinstance(value, list) and bool(value) and all(map(_is_message_like, value))


def _is_message_like(item: Any) -> bool:
    if isinstance(item, dict):
        return "content" in item and ("role" in item or "type" in item)
    pair = isinstance(item, (list, tuple)) and len(item) == 2 and isinstance(item[0], str)
    return is_message(item) or (pair and item[0] in ("user", "human", "assistant", "ai", "system"))


def fields(value: Any) -> dict[Any, Any] | None:
    """The contents of a dict, a Pydantic model or a dataclass."""
    if isinstance(value, _DICTS):
        return dict(value)
    if hasattr(type(value), "model_fields"):
        return dict(vars(value))
    if dataclasses.is_dataclass(type(value)):
        return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
    return None


def freeze(value: Any, parents: tuple[int, ...] = ()) -> Any:
    """A copy that later changes do not reach. Unlike `normalise`, it masks nothing, and is quick."""
    if type(value) in _SCALARS or isinstance(value, _COMPARABLE):
        return value
    if isinstance(value, float):
        return ("float", f"{value:.12g}")  # A sum's last digits depend on the order of its terms.
    if id(value) in parents or len(parents) > _DEEPEST:
        return None
    parents = (*parents, id(value))
    if isinstance(value, _SEQUENCES):
        return [freeze(item, parents) for item in tuple(value)]
    if isinstance(value, (set, frozenset)):
        return frozenset(value)
    if is_message(value):  # LangGraph itself gives a message its id in place.
        return {name: freeze(item, parents) for name, item in vars(value).items() if item and name != "id"}
    if (contents := fields(value)) is not None:
        return {key: freeze(item, parents) for key, item in contents.items()}
    if hasattr(value, "tobytes"):
        return value.tobytes()
    return type(value).__name__  # Such as a client, whose inner changes are its own business.


def orderless(frozen: Any) -> Any:
    """Equal for frozen values that hold the same items in another order."""
    if isinstance(frozen, dict):
        return sorted((repr(key), repr(orderless(item))) for key, item in frozen.items())
    if isinstance(frozen, (list, frozenset)):
        return sorted(repr(orderless(item)) for item in frozen)
    return sorted(frozen) if isinstance(frozen, str) else frozen


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, (str, int, float, *_DICTS, set, *_SEQUENCES)) and not value)


def brief(value: Any) -> str:
    """A few words for a value. Text is whole or left out, as half a secret would escape its mask."""
    if isinstance(value, str) and len(value) > _LONGEST_SHOWN:
        return f"{len(value):,} characters"
    if isinstance(value, (str, int, float)) or is_empty(value):
        return repr(value)
    if isinstance(value, (*_DICTS, set, *_SEQUENCES)):
        noun = "message" if is_history(value) else "key" if isinstance(value, _DICTS) else "item"
        return f"{len(value):,} {noun}{'' if len(value) == 1 else 's'}"
    return f"a {type(value).__name__}"


def texts(value: Any, name: str = "", seen: set[int] | None = None, depth: int = 0) -> Iterator[tuple[str, str]]:
    """Each string in a value, with the key that holds it."""
    seen = set() if seen is None else seen
    if isinstance(value, str):
        yield name, value
    elif isinstance(value, bytes):
        yield name, value.decode(errors="replace")
    elif hasattr(type(value), "get_secret_value"):
        yield from texts(value.get_secret_value(), "secret")
    elif type(value) not in _SCALARS and id(value) not in seen and depth < _DEEPEST:
        seen.add(id(value))
        if isinstance(value, (set, frozenset, *_SEQUENCES)):
            inside = [(name, item) for item in value]
        elif type(value).__name__ in ("Send", "Overwrite"):
            inside = [(name, getattr(value, "arg", getattr(value, "value", None)))]
        else:
            contents = fields(value) or {}
            inside = [*contents.items(), *(("", key) for key in contents if isinstance(value, _DICTS))]
        for key, item in inside:
            yield from texts(item, key if isinstance(key, str) else "", seen, depth + 1)
