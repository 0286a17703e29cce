"""Make up a graph's input and context from their schemas."""

from __future__ import annotations

import contextlib
import dataclasses
import typing
from typing import Any

from pydantic import TypeAdapter

from lgprobe.worker.checks.graph.stand_ins.examples import MARKER, example
from lgprobe.worker.hints import annotations_of

_MESSAGES = [{"role": "user", "content": f"A {MARKER} request."}]


def made_up_input(graph: Any, *, in_full: bool) -> Any:
    """At first only what is surely an input, since most of a state is for its nodes to write.

    That is a user's message, and what the schema demands. `in_full` adds every field that has no default.
    """
    builder = getattr(graph, "builder", None)
    if builder is None:  # The functional API.
        return example(graph.get_input_jsonschema(), name="input")
    schema = builder.input_schema
    if "__root__" in builder.channels:
        return _MESSAGES
    fields = _fields(schema)
    is_own_schema = schema is not builder.state_schema and not schema.__module__.startswith(("langchain", "langgraph"))
    required = _required(schema, typed_dict=is_own_schema)
    if in_full and _is_typed_dict(schema):
        required = {name for name in fields if name in builder.channels}
    made = {}
    for name, kind in fields.items():
        if name == "messages":
            made[name] = _MESSAGES
        elif name in required:
            made |= _field(name, kind)
    return made


def made_up_context(schema: Any) -> dict[str, Any]:
    """The fields that the context demands."""
    made: dict[str, Any] = {}
    for name, kind in _fields(schema).items():
        if name in _required(schema, typed_dict=True):
            made |= _field(name, kind)
    return made


def _is_typed_dict(schema: Any) -> bool:
    return hasattr(schema, "__required_keys__")


def _fields(schema: Any) -> dict[str, Any]:
    if hasattr(schema, "model_fields"):
        return {name: field.rebuild_annotation() for name, field in schema.model_fields.items()}
    try:
        return typing.get_type_hints(schema)
    except Exception:
        # One name that only TYPE_CHECKING imports fails them all. Those that are not evaluated count as text.
        bases = reversed(getattr(schema, "__mro__", ()))
        written = {name: kind for base in bases for name, kind in annotations_of(base).items()}
        return {name: str if isinstance(kind, (str, typing.ForwardRef)) else kind for name, kind in written.items()}


def _required(schema: Any, *, typed_dict: bool) -> set[str]:
    if hasattr(schema, "model_fields"):
        return {name for name, field in schema.model_fields.items() if field.is_required()}
    if dataclasses.is_dataclass(schema):
        fields = dataclasses.fields(schema)
        return {item.name for item in fields if item.default is item.default_factory is dataclasses.MISSING}
    return set(getattr(schema, "__required_keys__", ())) if typed_dict else set()


def _field(name: str, kind: Any) -> dict[str, Any]:
    """Empty for a type that is not data, such as a client."""
    while getattr(typing.get_origin(kind), "_name", "") in ("Required", "NotRequired"):
        [kind] = typing.get_args(kind)
    if "Message" in repr(kind) and typing.get_origin(kind) is not None:
        return {name: []}
    with contextlib.suppress(Exception):
        adapter = TypeAdapter(kind)
        return {name: adapter.validate_python(example(adapter.json_schema(), name=name))}
    if _is_typed_dict(kind):  # Before Python 3.12, pydantic refuses that of `typing`.
        return {name: made_up_context(kind)}
    return {name: []} if typing.get_origin(kind) is list else {}
