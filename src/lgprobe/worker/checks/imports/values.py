"""What can be known about a value of the stack without making one: its attributes, and what its methods return."""

from __future__ import annotations

import collections.abc
import contextlib
import dis
import functools
import inspect
import sys
import types
import typing
from dataclasses import dataclass
from typing import Any

from lgprobe.worker.hints import annotations_of

_LIKELY_SOURCES = ("builtins", "typing", "collections.abc", "langgraph", "langchain", "deepagents")
_YIELDING = (
    collections.abc.Iterator,
    collections.abc.AsyncIterator,
    collections.abc.Generator,
    collections.abc.AsyncGenerator,
    contextlib.AbstractContextManager,
    contextlib.AbstractAsyncContextManager,
)


@dataclass(frozen=True)
class Instance:
    """A value of a class that derives from all of these."""

    classes: tuple[type, ...]
    may_be_subclass: bool = False  # Only an annotation in the stack says so.

    @property
    def bases(self) -> list[type]:
        return list(dict.fromkeys(base for item in self.classes for base in item.__mro__ if base is not object))


@dataclass(frozen=True)
class Function:
    function: Any
    receiver: Instance | None = None  # What `Self` stands for.
    bound: bool = False


@dataclass(frozen=True)
class Yielding:
    """What a function with `@contextmanager` returns."""

    item: Value


# None is a value of which nothing is known.
Value = types.ModuleType | type | Instance | Function | Yielding | None


def value_of(thing: object) -> Value:
    if thing is None or isinstance(thing, (types.ModuleType, type)):
        return thing
    return Function(thing) if inspect.isroutine(thing) else Instance((type(thing),))


def declaring_class(instance: Instance, name: str) -> type | None:
    """The most basic class that has the attribute, so that all its subclasses name it alike."""
    return next((base for base in (object, *reversed(instance.bases)) if name in names_of(base)), None)


@functools.cache
def names_of(base: type) -> frozenset[str]:
    """What the class itself defines, annotates, or assigns in a method."""
    names = {*vars(base), *_annotations(base), *vars(base).get("__private_attributes__", ())}
    return frozenset(names | {*assigned_by(base)})


@functools.cache
def assigned_by(base: type) -> frozenset[str]:
    names: set[str] = set()
    for member in vars(base).values():
        function = inspect.unwrap(member) if inspect.isfunction(member) else None
        if inspect.isfunction(function) and dis.opmap["STORE_ATTR"] in function.__code__.co_code[::2]:
            names.update(item.argval for item in dis.get_instructions(function) if item.opname == "STORE_ATTR")
    return frozenset(names)


def may_have(instance: Instance, name: str) -> bool:
    """Whether `__getattr__` or a subclass may supply an attribute that its classes lack."""
    subclasses = list(instance.classes) if instance.may_be_subclass else []
    for subclass in subclasses:
        if name in names_of(subclass):
            return True
        subclasses += type.__subclasses__(subclass)
    return any("__getattr__" in vars(base) and not base.__module__.startswith("pydantic") for base in instance.bases)


def member_of(instance: Instance, name: str, *, on_class: bool = False) -> Value:
    for base in instance.bases:
        member = vars(base).get(name)
        if isinstance(member, (classmethod, staticmethod)):
            return Function(member.__func__, instance, bound=isinstance(member, classmethod))
        if inspect.isfunction(member):
            return Function(member, instance, bound=not on_class)
        if isinstance(member, (property, functools.cached_property)):
            getter = member.fget if isinstance(member, property) else member.func
            return None if on_class else result_of(Function(getter, instance))
        if member is not None and not hasattr(member, "__get__"):
            return value_of(member)
        if name in _annotations(base):
            return _described_by(_annotations(base)[name], base.__module__, instance)
        # An attribute is usually set from the constructor's parameter of the same name.
        if name in assigned_by(base) and (written := _annotations(vars(base).get("__init__")).get(name)):
            return _described_by(written, base.__module__, instance)
    return None


def result_of(called: Value) -> Value:
    if isinstance(called, type):
        return Instance((called,))
    if not isinstance(called, Function):
        return None
    function = inspect.unwrap(called.function)
    return _described_by(_annotations(function).get("return"), function.__module__, called.receiver)


def _annotations(owner: Any) -> dict[str, Any]:
    try:
        return annotations_of(owner)
    except (TypeError, ValueError):  # It is no class or function, or has a descriptor in their place.
        return {}


class _Namespace(dict[str, Any]):
    """Supplies names that a module imports only under TYPE_CHECKING, from another module that has them."""

    def __missing__(self, name: str) -> Any:
        for module, contents in list(sys.modules.items()):
            if module.startswith(_LIKELY_SOURCES) and name in getattr(contents, "__dict__", ()):
                return vars(contents)[name]
        return Any


def _described_by(annotation: Any, module: str, receiver: Instance | None) -> Value:
    annotation = getattr(annotation, "__forward_arg__", annotation)
    if isinstance(annotation, str):
        try:
            annotation = eval(annotation, {}, _Namespace(vars(sys.modules[module])))  # As `typing.get_type_hints` does.
        except Exception:
            return None
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if str(annotation) in ("typing.Self", "typing_extensions.Self"):
        return receiver
    if origin in (typing.Union, types.UnionType):
        options = [item for item in arguments if item is not type(None)]
        return _described_by(options[0], module, receiver) if len(options) == 1 else None
    if origin in (typing.Annotated, typing.ClassVar):
        return _described_by(arguments[0], module, receiver)
    if origin in _YIELDING and arguments:
        return Yielding(_described_by(arguments[0], module, receiver))
    described = origin or annotation
    is_class = isinstance(described, type) and described not in (Any, object, type)
    return Instance((described,), may_be_subclass=True) if is_class else None
