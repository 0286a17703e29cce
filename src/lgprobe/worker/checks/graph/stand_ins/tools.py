"""Keep made-up arguments from real tools. A stand-in answers in place of the tool's own code, and only of that.

So `ToolNode` and langchain-core still check the arguments, inject state and make the `ToolMessage`.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import sys
import typing
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lgprobe.worker.checks.graph.stand_ins.classes import for_each_subclass, is_installed
from lgprobe.worker.checks.graph.stand_ins.examples import MARKER, example
from lgprobe.worker.checks.graph.stand_ins.functions import divert, layers
from lgprobe.worker.checks.graph.stand_ins.script import describe_tool
from lgprobe.worker.checks.graph.stand_ins.tally import TALLY
from lgprobe.worker.hints import signature, wrapping

_ENTRIES = ("invoke", "ainvoke", "run", "arun")
_FUNCTIONS = ("func", "coroutine")
# Their functions are left alone until something is made up, which with a fake model and an input is never.
_unguarded: list[Any] = []
_searched: set[str] = set()


def install(base: Any) -> None:
    """`base` is `BaseTool`."""
    for_each_subclass(base, lambda kind: _patch_class(kind, base))
    usual = base.__init__

    @functools.wraps(usual)
    def initialise(tool: Any, /, *args: Any, **kwargs: Any) -> None:
        usual(tool, *args, **kwargs)
        _unguarded.append(tool)
        if TALLY.models or TALLY.has_made_up_data:
            guard()

    base.__init__ = initialise


def guard(offered: Iterable[Any] = ()) -> None:
    """Guard the functions of all tools, since a node may call those itself. `offered` is what a model is given."""
    if TALLY.run_tools:
        return
    with contextlib.suppress(IndexError):
        while True:
            _guard_tool(_unguarded.pop())
    for item in offered:
        if isinstance(item, Mapping):
            if described := describe_tool(item):
                _guard_namesakes(described[0], described[1].get("properties", {}))
        elif not isinstance(item, type) and not hasattr(item, "_run"):
            for function in layers(item):
                _guard_function(function, getattr(item, "__name__", function.__name__))


def _guard_tool(tool: Any) -> None:
    for attribute in _FUNCTIONS:
        if callable(function := getattr(tool, attribute, None)):
            # A library's function, such as `json.dumps`, has other callers too.
            for layer in layers(function):
                if _is_own(layer):
                    _guard_function(layer, tool.name, tool)
            vars(tool)[attribute] = _guarded(function, tool, is_async=attribute == "coroutine")


def _is_own(function: Any) -> bool:
    return not is_installed(function.__code__.co_filename)


def _guard_namesakes(name: str, arguments: Iterable[str]) -> None:
    """A tool that is bound as a bare schema is run by the user's own dispatch, most often to a function of its name."""
    if name not in _searched:
        _searched.add(name)
        for function in _own_functions(name):
            with contextlib.suppress(TypeError):  # One that takes other arguments may be a node.
                signature(function).bind(**dict.fromkeys(arguments))
                _guard_function(function, name)


def _own_functions(name: str) -> Iterator[Any]:
    for module in list(sys.modules.values()):
        names = getattr(module, "__dict__", {})
        if not is_installed(names.get("__file__") or "site-packages") and inspect.isfunction(names.get(name)):
            yield from filter(_is_own, layers(names[name]))


def _guard_function(function: Any, name: str, tool: Any = None) -> None:
    divert(function, when=TALLY.keeps_from_tools, answer=lambda: _answer(name, tool, function))


def _guarded(function: Any, tool: Any = None, *, is_async: bool) -> Any:
    """Without `tool`, the function is a method of one."""

    def answer(args: tuple[Any, ...]) -> Any:
        owner = args[0] if tool is None else tool
        inner = getattr(owner, "func", None) or getattr(owner, "coroutine", None)
        return _answer(owner.name, owner, inner or function)

    def is_kept(args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
        given = {name: item for name, item in kwargs.items() if name not in ("config", "run_manager", "callbacks")}
        return TALLY.keeps_from_tools((args[1:] if tool is None else args, given))

    def call(*args: Any, **kwargs: Any) -> Any:
        return answer(args) if is_kept(args, kwargs) else function(*args, **kwargs)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return answer(args) if is_kept(args, kwargs) else await function(*args, **kwargs)

    return wrapping(function, call_async if is_async else call)


def _patch_class(kind: Any, base: Any) -> None:
    for name in ("_run", "_arun"):
        method = inspect.getattr_static(kind, name)
        if inspect.isfunction(method) and (name in vars(kind) or method is not vars(base)[name]):
            setattr(kind, name, _guarded(method, is_async=name == "_arun"))
    if not kind.__module__.startswith("langchain_core."):
        for name in _ENTRIES:
            if inspect.isfunction(method := vars(kind).get(name)):
                setattr(kind, name, _skipping(method, getattr(base, name)))


def _skipping(method: Any, inherited: Any) -> Any:
    """A class that overrides `invoke` or `run` may do its work right there."""

    def choose(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        return inherited if TALLY.keeps_from_tools(args[1:2] or kwargs) else method

    def call(*args: Any, **kwargs: Any) -> Any:
        return choose(args, kwargs)(*args, **kwargs)

    async def call_async(*args: Any, **kwargs: Any) -> Any:
        return await choose(args, kwargs)(*args, **kwargs)

    return functools.wraps(method)(call_async if inspect.iscoroutinefunction(method) else call)


def _answer(name: str, tool: Any, function: Any) -> Any:
    TALLY.tools.add(name)
    text = f"A {MARKER} result of {name}."
    if getattr(tool, "response_format", None) == "content_and_artifact":
        return text, None
    return _of_returned_type(function, text)


def _of_returned_type(function: Any, text: str) -> Any:
    """What the function says that it returns, if that is data: the node that called it may go on to read that."""
    from pydantic import TypeAdapter

    try:
        returned = typing.get_type_hints(function)["return"]
        if returned in (str, Any, type(None)) or "langgraph." in repr(returned) or "langchain" in repr(returned):
            return text
        adapter = TypeAdapter(returned)
        return adapter.validate_python(example(adapter.json_schema(), name="result"))
    except Exception:
        return text
