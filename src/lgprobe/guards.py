"""Guards for production graphs: declared writes, a true restart, and a reducer for parallel writers.

This file needs only langgraph 0.6+ (with its langchain-core) and Python 3.10+, so you can copy it.
"""

from __future__ import annotations

import builtins
import contextlib
import copy
import dataclasses
import difflib
import functools
import inspect
import sys
import types
import typing
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

import langgraph.types
from langchain_core.runnables import Runnable, RunnableLambda
from langgraph.channels import LastValue
from langgraph.config import get_config
from langgraph.errors import ParentCommand
from langgraph.types import Command, Send

__all__ = ["CannotReset", "MergeConflict", "UndeclaredWrite", "afresh_input", "fresh_input", "merge_by_key", "writes"]

Node = TypeVar("Node")
Key = TypeVar("Key")
Value = TypeVar("Value")

UNSET = LastValue(object).checkpoint()  # What a channel holds before its first write.
_DICTS = (dict, getattr(builtins, "frozendict", dict))  # New in Python 3.15, and no subclass of dict.


# Each is a ValueError, which LangGraph's default retry policy does not retry.
class UndeclaredWrite(ValueError):
    """A node returned a key that its `@writes` does not list."""


class CannotReset(ValueError):
    """No input can restart this thread."""


class MergeConflict(ValueError):
    """Two updates gave one key different values."""


def writes(*keys: str) -> Callable[[Node], Node]:
    """Declare all that a node may write. Returning any other key raises `UndeclaredWrite`.

    It takes a function, a callable object or its class, or a runnable such as a `ToolNode` or a subgraph.
    """
    if not all(isinstance(key, str) for key in keys):
        raise TypeError('writes takes channel names: @writes("a", "b"), or @writes() for a node that writes nothing.')
    declared = frozenset(keys)

    def decorate(node: Any) -> Any:
        if isinstance(node, type):
            node.__call__ = _guard(node.__call__, declared, node.__name__)  # type: ignore[method-assign]
            return node
        if hasattr(node, "ainvoke"):
            return _GuardedRunnable(node, declared)
        name = getattr(node, "__name__", type(node).__name__)
        # LangGraph reads an object's type hints from its `__call__`.
        return _guard(node.__call__ if inspect.ismethod(node.__call__) else node, declared, name)

    return decorate


def _guard(function: Any, declared: frozenset[str], name: str) -> Any:
    def check(update: Any) -> Any:
        if type(update) is dict and declared.issuperset(update):
            return update
        if hasattr(update, "ainvoke"):  # LangGraph runs a runnable that a node returns.
            return _GuardedRunnable(update, declared)
        if undeclared := [key for key, _ in written(update) if key not in declared]:
            with contextlib.suppress(RuntimeError, KeyError):  # A test may call the node outside any graph.
                raise _undeclared(get_config()["metadata"]["langgraph_node"], undeclared, declared)
            raise _undeclared(name, undeclared, declared)
        return update

    # A subgraph's `Command(graph=Command.PARENT)` arrives as an exception, and becomes this node's update.
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return check(function(*args, **kwargs))
        except ParentCommand as handed_up:
            check(handed_up.args[0])
            raise

    async def acall(*args: Any, **kwargs: Any) -> Any:
        try:
            return check(await function(*args, **kwargs))
        except ParentCommand as handed_up:
            check(handed_up.args[0])
            raise

    def generate(*args: Any, **kwargs: Any) -> Any:
        yield from map(check, function(*args, **kwargs))

    async def agenerate(*args: Any, **kwargs: Any) -> Any:
        async for update in function(*args, **kwargs):
            yield check(update)

    guarded: Any = call
    if inspect.iscoroutinefunction(function):
        guarded = acall
    elif inspect.isgeneratorfunction(function):
        guarded = generate
    elif inspect.isasyncgenfunction(function):
        guarded = agenerate
    functools.update_wrapper(guarded, function)
    if sys.version_info >= (3, 14):  # There, `update_wrapper` loses annotations that were assigned.
        import annotationlib

        guarded.__annotate__ = lambda format: annotationlib.get_annotations(function, format=format)
    guarded.__name__, guarded.__writes__ = name, declared
    return guarded


class _GuardedRunnable(RunnableLambda):  # type: ignore[misc]
    """A `RunnableLambda`, because LangGraph looks for subgraphs in the `deps` of one. It adds no run to a trace."""

    def __init__(self, runnable: Any, declared: frozenset[str]) -> None:
        name = runnable.get_name()
        super().__init__(_guard(runnable.invoke, declared, name), _guard(runnable.ainvoke, declared, name), name=name)
        self._runnable = runnable

    @property
    def deps(self) -> list[Any]:
        return [self._runnable]

    def invoke(self, input: Any, config: Any = None, **kwargs: Any) -> Any:
        return self.func(input, config)

    async def ainvoke(self, input: Any, config: Any = None, **kwargs: Any) -> Any:
        return await self.afunc(input, config)

    # These go through `invoke` and `ainvoke`.
    stream, astream = Runnable.stream, Runnable.astream
    transform, atransform = Runnable.transform, Runnable.atransform


def _undeclared(node: str, keys: list[Any], declared: frozenset[str]) -> UndeclaredWrite:
    allowed = ", ".join(map(repr, sorted(declared))) or "nothing"
    return UndeclaredWrite(f"Node {node!r} wrote {with_nearest(keys, declared, 0)}, but it declares {allowed}.")


def with_nearest(keys: Iterable[Any], known: Collection[str], likeness: float = 0.6) -> str:
    """Such as `'anser' (nearest: 'answer'), 'x'`."""
    nearest = {key: difflib.get_close_matches(str(key), sorted(known), 1, likeness) for key in keys}
    return ", ".join(f"{key!r} (nearest: {near[0]!r})" if near else repr(key) for key, near in nearest.items())


def written(update: Any) -> list[tuple[Any, Any]]:
    """The keys and values that LangGraph takes from a node's result, before it drops those that are no channel."""
    if isinstance(update, dict):
        return list(update.items())
    if update is None or isinstance(update, Send):
        return []
    if isinstance(update, Command):
        inner = update.update
        if isinstance(inner, (list, tuple)) and all(isinstance(pair, tuple) and len(pair) == 2 for pair in inner):
            return list(inner)
        keyed = inner is None or isinstance(inner, dict) or any(map(inspect.get_annotations, type(inner).__mro__))
        return written(inner) if keyed else [("__root__", inner)]
    if isinstance(update, (list, tuple)) and not hasattr(update, "_fields"):
        return [pair for item in update for pair in written(item)]
    return _fields(update)


def _fields(update: Any) -> list[tuple[str, Any]]:
    kind = type(update)
    if hasattr(update, "model_fields_set"):
        # A field left at its default is written too, unless that default is None.
        unset = {name for name, field in kind.model_fields.items() if field.default is None} - update.model_fields_set
        return [(name, value) for name, value in update if value is not None or name not in unset]
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
    else:
        names = [name for base in kind.__mro__ for name in inspect.get_annotations(base)]
    return [(name, getattr(update, name)) for name in names if hasattr(update, name)]


def fresh_input(graph: Any, config: Any, state: Any, keep: Collection[str] = ()) -> dict[str, Any]:
    """The input that starts `state` on an old thread as if the thread were new, but for the channels in `keep`.

    A channel that `state` does not mention gets its empty value. Raises `CannotReset` if no input can do this.
    """
    # Read by its id, a checkpoint comes without the writes of an unfinished step, which a new input discards.
    return _restart(graph, graph.get_state(graph.get_state(config).config).values, state, keep)


async def afresh_input(graph: Any, config: Any, state: Any, keep: Collection[str] = ()) -> dict[str, Any]:
    """`fresh_input`, for a graph with an async saver."""
    latest = await graph.aget_state(config)
    return _restart(graph, (await graph.aget_state(latest.config)).values, state, keep)


def _restart(graph: Any, held: Mapping[str, Any], state: Any, keep: Collection[str]) -> dict[str, Any]:
    builder, given = graph.builder, dict(written(state))
    kept, inputs = {keep} if isinstance(keep, str) else set(keep), builder.schemas[builder.input_schema]
    subgraphs = graph.get_subgraphs(recurse=True)
    remembering = {path.partition("|")[0] for path, child in subgraphs if getattr(child, "checkpointer", None) is True}
    if unknown := sorted(kept - builder.channels.keys() - remembering):
        raise CannotReset(f"keep names {with_nearest(unknown, builder.channels)}, and the graph has no such channel.")
    if unknown := [key for key in given if key not in inputs]:
        raise CannotReset(f"state has {with_nearest(unknown, inputs)}, which the graph's input would drop.")
    problems = {name: "its subgraph has checkpointer=True" for name in sorted(remembering - kept) if held}
    for name, channel in builder.channels.items():
        if name not in kept and type(given.get(name)).__name__ == "Overwrite":
            given[name] = given[name].value
        if name in kept or name not in held:
            continue  # Never written, so a plain value is right. An `Overwrite` would be stored as it is.
        try:
            update = _reset(channel, held[name], given.get(name, UNSET), _default(builder.state_schema, name))
        except CannotReset as error:
            problems[name] = str(error)
            continue
        if update is not UNSET:
            given[name] = update
            if name not in inputs:
                problems[name] = "it is not in the graph's input schema"
    if problems:
        reasons = "; ".join(f"{name!r}: {reason}" for name, reason in problems.items())
        raise CannotReset(f"No input can reset {reasons}. Name it in keep, use a new thread, or delete this one.")
    return given


def _reset(channel: Any, held: Any, given: Any, default: Any) -> Any:
    """The update that takes a channel from `held` to what a new thread would hold. `UNSET` if it needs none."""
    if value_after(channel, held) is UNSET:
        return given  # It lasts for one step only.
    plain = isinstance(channel, LastValue)
    if plain and given is not UNSET:
        return given
    wanted = value_after(channel, UNSET, *([] if given is UNSET else [given]))
    if wanted is UNSET:
        # No input can unset a channel. For a reducer, the next best is a value that leaves a write as it is.
        blanks = [default] if default is not UNSET else _blanks(channel.ValueType)
        wanted = next((blank for blank in blanks if plain or _gives(channel, blank, held, held)), UNSET)
    if wanted is UNSET:
        raise CannotReset("it has no empty value, so state must give it one")
    if _same(held, wanted if given is UNSET else value_after(channel, UNSET)):
        return given
    if plain:
        return wanted
    if not hasattr(langgraph.types, "Overwrite"):
        raise CannotReset("this release has no Overwrite (langgraph 1.0.2 added it)")
    if not _gives(channel, held, overwrite := langgraph.types.Overwrite(wanted), wanted):
        raise CannotReset(f"a {type(channel).__name__} does not obey Overwrite")
    return overwrite


def value_after(channel: Any, held: Any, *updates: Any) -> Any:
    """What a channel that holds `held` would hold after one step with these updates. Nothing is changed."""
    trial = channel.from_checkpoint(held if held is UNSET else copy.deepcopy(held))
    trial.update(copy.deepcopy(updates))
    return trial.get() if trial.is_available() else UNSET


def _gives(channel: Any, held: Any, update: Any, wanted: Any) -> bool:
    try:
        return _same(value_after(channel, held, update), wanted)
    except Exception:
        return False


def _default(schema: Any, name: str) -> Any:
    """What a Pydantic or dataclass state shows for a channel that was never written."""
    if field := getattr(schema, "model_fields", {}).get(name):
        return UNSET if field.is_required() else field.get_default(call_default_factory=True)
    if field := getattr(schema, "__dataclass_fields__", {}).get(name):
        if field.default_factory is not dataclasses.MISSING:
            return field.default_factory()
        return UNSET if field.default is dataclasses.MISSING else field.default
    return UNSET


def _blanks(hint: Any) -> list[Any]:
    """The empty values of a type, None first."""
    kind, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
    if kind in (typing.Union, types.UnionType):
        return sorted((blank for arm in arguments for blank in _blanks(arm)), key=lambda blank: blank is not None)
    if getattr(kind, "__name__", "") in ("Annotated", "Required", "NotRequired", "ReadOnly"):
        return _blanks(arguments[0])
    if kind in (Any, object, type(None)):
        return [None]
    if getattr(kind, "__module__", "") == "collections.abc":
        return [concrete() for concrete in (list, dict, set) if issubclass(concrete, kind)]
    if isinstance(kind, type) and issubclass(kind, dict):  # A TypedDict too.
        return [{}]
    return [kind()] if kind in (str, bytes, int, float, bool, list, tuple, set, frozenset, *_DICTS) else []


def merge_by_key(left: Mapping[Key, Value] | None, right: Mapping[Key, Value] | None) -> dict[Key, Value]:
    """A reducer for parallel writers that each own their keys. The result is sorted by key.

    Writing a key again with an equal value is harmless; another value raises `MergeConflict`.
    """
    left, right = ({} if side is None else side for side in (left, right))
    merged = {**left, **right}
    if conflicts := [key for key in right if key in left and not _same(left[key], right[key])]:
        raise MergeConflict(f"Two updates give different values to {', '.join(map(repr, _sorted(conflicts)))}.")
    return {key: merged[key] for key in _sorted(merged)}


def _sorted(keys: Collection[Any]) -> list[Any]:
    try:
        return sorted(keys)
    except TypeError:
        return sorted(keys, key=lambda key: (type(key).__name__, repr(key)))


def _same(one: Any, other: Any) -> bool:
    """Equal, also after a trip through a checkpoint, which makes lists of tuples and new objects of NaN."""
    if isinstance(one, (list, tuple)) and isinstance(other, (list, tuple)):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, _DICTS) and isinstance(other, _DICTS):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if hasattr(one, "tolist") or hasattr(other, "tolist"):  # An array's `==` gives an array.
        return _same(*(side.tolist() if hasattr(side, "tolist") else side for side in (one, other)))
    return bool(one is other or one == other or (one != one and other != other))
