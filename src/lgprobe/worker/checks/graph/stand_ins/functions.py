"""Divert the calls of a function, by whatever name or table its caller has it."""

from __future__ import annotations

import functools
import inspect
import types
from collections.abc import Callable, Iterator
from typing import Any

from lgprobe.worker.hints import signature

_MARK = "_lgprobe_diverted"
_MOST_LAYERS = 20
# A function can take only code with as many free variables as it has. The default of `_target` is where calls go.
_TEMPLATE = """
def outer({free}):
    {define} diverted(*args, _target, **kwargs):
        if False:
            [{free}]
        return {wait} _target(*args, **kwargs)
    return diverted
"""


def layers(thing: Any) -> Iterator[types.FunctionType]:
    """The Python functions in a callable, through decorators, partials and methods, from the outside in."""
    for _ in range(_MOST_LAYERS):
        if inspect.isfunction(thing):
            yield thing
            thing = getattr(thing, "__wrapped__", None)
        elif inspect.ismethod(thing):
            thing = thing.__func__
        elif isinstance(thing, functools.partial):
            thing = thing.func
        elif callable(thing) and not isinstance(thing, type):
            thing = getattr(thing, "__wrapped__", None) or vars(type(thing)).get("__call__")
        else:
            return


def divert(function: types.FunctionType, *, when: Callable[[object], bool], answer: Callable[[], Any]) -> None:
    """From now on the function gives `answer()` whenever `when` holds for its arguments.

    Its code is replaced, since the application already holds the function itself, in places that cannot be found.
    """
    if getattr(function, _MARK, None) is function:
        return
    code = function.__code__
    original = types.FunctionType(
        code, function.__globals__, function.__name__, function.__defaults__, function.__closure__
    )
    original.__kwdefaults__ = function.__kwdefaults__

    def target(*args: Any, **kwargs: Any) -> Any:
        return answer() if when((args, kwargs)) else original(*args, **kwargs)

    async def async_target(*args: Any, **kwargs: Any) -> Any:
        return answer() if when((args, kwargs)) else await original(*args, **kwargs)

    is_async = bool(code.co_flags & inspect.CO_COROUTINE)
    diverted = _code_with(len(code.co_freevars), is_async).replace(co_filename=code.co_filename, co_name=code.co_name)
    vars(function).update({_MARK: function, "__signature__": signature(function)})
    function.__kwdefaults__ = {**(function.__kwdefaults__ or {}), "_target": async_target if is_async else target}
    function.__code__ = diverted


@functools.cache
def _code_with(free_variables: int, is_async: bool) -> types.CodeType:
    free = ", ".join(f"free_{number}" for number in range(free_variables))
    source = _TEMPLATE.format(free=free, define="async def" if is_async else "def", wait="await" if is_async else "")
    names: dict[str, Any] = {}
    exec(source, names)
    code: types.CodeType = names["outer"](*[None] * free_variables).__code__
    return code
