"""Whether a call's arguments fit a function, and whether a base class's calls fit a method that overrides its own."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
import re
from collections.abc import Iterable, Iterator, Sequence
from inspect import Parameter
from typing import Any

from lgprobe.worker.checks.imports.chains import arguments_of
from lgprobe.worker.hints import signature

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_NAMED = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_LOOKS_AT_SIGNATURE = re.compile(r"signature\(|accepts_")
TOO_MANY = "*"

# By the argument at fault: `unknown`, `required` or `twice`. An excess of positional ones is under TOO_MANY.
Misfits = dict[str, str]


def misfits(parameters: Sequence[Parameter], arguments: str) -> Misfits:
    count, *keywords = arguments.strip("()").split(",")
    kinds = {item.kind for item in parameters}
    positional = [item.name for item in parameters if item.kind in _POSITIONAL]
    named = {item.name for item in parameters if item.kind in _NAMED}
    filled = positional[: int(count)]
    found = {name: "twice" for name in keywords if name in filled and name in named}
    if int(count) > len(positional) and Parameter.VAR_POSITIONAL not in kinds:
        found[TOO_MANY] = "too many"
    if Parameter.VAR_KEYWORD not in kinds:
        found |= {name: "unknown" for name in keywords if name.isidentifier() and name not in named}
    for item in parameters:
        may_be_unpacked = "**" in keywords or ("*" in keywords and item.kind in _POSITIONAL)
        if _is_required(item) and not may_be_unpacked and item.name not in (*filled, *keywords):
            found[item.name] = "required"
    return found


def misfits_of_function(function: Any, arguments: str, *, bound: bool) -> Misfits:
    parameters = list(signature(function).parameters.values())
    if bound and parameters and parameters[0].kind in _POSITIONAL:
        del parameters[0]
    rest = next((item.name for item in parameters if item.kind is Parameter.VAR_KEYWORD), None)
    found = misfits(parameters, arguments)
    if rest and (unnamed := {*_keywords(arguments)} - {item.name for item in parameters}):
        found |= dict.fromkeys(sorted(unnamed) if _keeps_to_itself(inspect.unwrap(function), rest) else (), "unknown")
    # A decorator, or the function itself, may take an old name out of `**kwargs`.
    literals = set(_literals(function))
    return {name: fault for name, fault in found.items() if fault != "unknown" or name not in literals}


def misfits_of_model(model: Any, arguments: str) -> Misfits:
    """A Pydantic model's constructor takes `**kwargs`, and its fields say which."""
    found = misfits(list(signature(model.__init__).parameters.values())[1:], arguments)
    validators = model.__pydantic_decorators__
    if any(item.info.mode != "after" for item in validators.model_validators.values()):
        return found  # Such a validator may add or take any argument.
    constructors = [vars(base)["__init__"] for base in model.__mro__[:-1] if "__init__" in vars(base)]
    handled = {name for function in constructors for name in signature(function).parameters}
    handled.update(name for function in constructors for name in _literals(function))
    given = set(_keywords(arguments))
    for name, field in model.model_fields.items():
        if field.is_required() and "*" not in arguments and not {name, field.alias} & (given | handled):
            found[name] = "required"
        handled |= {name, field.alias}
    if model.model_config.get("extra") != "allow":
        found |= dict.fromkeys(sorted(given - handled), "unknown")
    return found


def misfits_of_override(bases: Iterable[type], name: str, written: str) -> Misfits:
    """`written` is the overriding method's parameters. The base classes' own calls and declaration must fit them."""
    parameters = _parse_parameters(written)
    found: Misfits = {}
    declarations = []
    for base in bases:
        if inspect.isfunction(declared := vars(base).get(name)):
            declarations.append(declared)
        for arguments in _calls_on_self(base, name):
            found |= misfits(parameters, arguments)
    if declarations:  # Other parts of the stack call it too, and pass at least what it requires.
        required = [item for item in signature(declarations[0]).parameters.values() if _is_required(item)]
        count = sum(item.kind in _POSITIONAL for item in required[1:])
        keywords = [item.name for item in required if item.kind is Parameter.KEYWORD_ONLY]
        found |= misfits(parameters, ",".join([str(count), "**", *keywords]))
    return found


def _is_required(item: Parameter) -> bool:
    return item.default is Parameter.empty and item.kind in (*_POSITIONAL, *_NAMED)


def _keywords(arguments: str) -> list[str]:
    return [name for name in arguments.strip("()").split(",") if name.isidentifier()]


def _parse_parameters(written: str) -> list[Parameter]:
    parameters = []
    kind: Any = Parameter.POSITIONAL_OR_KEYWORD
    for name in written.split(","):
        if name == "**kwargs":
            parameters.append(Parameter("kwargs", Parameter.VAR_KEYWORD))
        elif name.startswith("*"):
            parameters += [Parameter("args", Parameter.VAR_POSITIONAL)] if name == "*args" else []
            kind = Parameter.KEYWORD_ONLY
        else:
            parameters.append(Parameter(name.rstrip("="), kind, default=None if "=" in name else Parameter.empty))
    return parameters


def _literals(function: Any) -> Iterator[str]:
    """The strings and keyword names in the code of the function and of its decorators."""
    while function is not None:
        for constant in getattr(getattr(function, "__code__", None), "co_consts", ()):
            items = constant if isinstance(constant, (tuple, frozenset)) else [constant]
            yield from (item for item in items if isinstance(item, str))
        function = getattr(function, "__wrapped__", None)


@functools.cache
def _keeps_to_itself(function: Any, rest: str) -> bool:
    """Whether the function only takes certain names out of `**rest`, and refuses or ignores all others."""
    definition = _definition(function)
    if definition is None or getattr(function, "__isabstractmethod__", False):
        return False
    mentions, harmless = set(), set()
    for node in ast.walk(definition):
        if isinstance(node, ast.Name) and node.id == rest:
            mentions.add(node)
        elif isinstance(node, ast.Attribute) and node.attr in ("get", "pop"):
            harmless.add(node.value)
        elif isinstance(node, ast.If):
            harmless.add(node.test)
        elif isinstance(node, ast.Raise):
            harmless.update(item for item in ast.walk(node) if isinstance(item, ast.Name))
    return bool(mentions) and mentions <= harmless  # One that never reads it leaves it to subclasses.


def _calls_on_self(base: type, name: str) -> Iterator[str]:
    for member in vars(base).values():
        function = inspect.unwrap(member) if inspect.isfunction(member) else None
        if not inspect.isfunction(function) or name not in function.__code__.co_names:
            continue
        definition = _definition(function)
        if definition is None or _LOOKS_AT_SIGNATURE.search(ast.unparse(definition)):
            continue
        for node in ast.walk(definition):
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name(id="self"), attr=called)) if called == name:
                    yield arguments_of(node)


@functools.cache
def _definition(function: Any) -> ast.AST | None:
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    source = "".join(inspect.getblock(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 :]))
    try:
        return ast.parse(f"if True:\n{source}" if source[:1].isspace() else source)
    except SyntaxError:  # A lambda within a longer expression.
        return None
