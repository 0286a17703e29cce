"""What one file of the project shows: its signs, and where the values of its calls go. Pure."""

import ast
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from lgprobe.host.source.parsing import parse
from lgprobe.host.source.reflection import MAY_REFLECT, first_reflection
from lgprobe.host.source.signs import Reader
from lgprobe.host.source.syntax import (
    Imports,
    called_name,
    defined_names,
    dotted_names,
    imports_in,
    last_name,
    makes_graph,
    statements,
)
from lgprobe.host.source.vocabulary import READ_BY_RULE, RUN_METHODS

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_REPEATS = (ast.For, ast.AsyncFor, ast.While, ast.ListComp, ast.DictComp, ast.GeneratorExp, ast.Lambda)
LAMBDA = "<lambda>"  # In place of a function's name.
_WRAPPING_METHODS = ("with_config", "with_retry", "with_types", "with_fallbacks", "pipe", "compile")
# Other libraries have these names too, so what they pass to a run is not read. They count as an unseen caller.
_UNREAD_METHODS = ("bind", "transform", "atransform", "copy")
_NODE_DECORATORS = {"tool", "task", "entrypoint", "wrap_tool_call", "wrap_model_call", "dynamic_prompt"}
_NODE_METHODS = {"_run", "_arun", "wrap_tool_call", "awrap_tool_call", "wrap_model_call", "awrap_model_call"}


@dataclass(frozen=True, kw_only=True)
class Facts:
    signs: dict[str, int]  # Each with its first line.
    references: dict[str, int]  # The dotted names that it imports or uses.
    # Signs that it has if another file changes one of its constants, with the name and line of each.
    if_changed: dict[str, dict[str, int]] = field(default_factory=dict)
    reflection: int = 0  # The line of its first use, if there is one.


@dataclass(frozen=True, kw_only=True)
class Flow:
    """Values are known by the last name of a variable, attribute or function, and a call's result by its position."""

    # Calls that may make a graph: [the result, the line, "" if it surely does and else what is called, the function].
    calls: list[list[Any]] = field(default_factory=list)
    repeated: list[str] = field(default_factory=list)  # Those results that are made in a loop.
    goes_to: dict[str, list[str]] = field(default_factory=dict)
    run: list[str] = field(default_factory=list)  # Invoked, streamed, or added to a graph as a node.
    run_in: dict[str, list[str]] = field(default_factory=dict)  # The functions that may run each value.
    nodes: list[str] = field(default_factory=list)  # Functions that may run as a node, tool or task.
    added: list[str] = field(default_factory=list)  # Values that are added to a graph as a node.
    handed_over: list[str] = field(default_factory=list)  # Values that go where they are not followed.
    attributes: list[str] = field(default_factory=list)  # Those that are assigned to, and the members of subclasses.
    decorated: list[str] = field(default_factory=list)
    passed_on: dict[str, int] = field(default_factory=dict)  # Names that are read and not called, each with a line.
    mentions: dict[str, list[str]] = field(default_factory=dict)  # The function of each read; twice if in a loop.


def facts_of(source: bytes) -> dict[str, Any] | None:
    """The fields of `Facts`. None if the source cannot be parsed."""
    if (tree := parse(source)) is None:
        return None
    try:
        imports = imports_in(tree)
        reader = Reader(imports)
        reader.read(tree)
        reflection = first_reflection(tree, imports) if MAY_REFLECT.search(source) else 0
    except RecursionError:
        return None
    # After the uses, whose lines say more. An import that the file does not use may be used from another.
    for node in statements(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for local, names in imports_in(ast.Module([node], [])).items():
                for name in names:
                    if isinstance(node, ast.ImportFrom):
                        reader.refer(name, node.lineno)
                        if local != name.rpartition(".")[2]:  # Another file may call it by its alias.
                            reader.signs.setdefault(f"{name.rpartition('.')[2]}(**)", node.lineno)
                    elif not any(used.startswith(name) for used in reader.references):
                        reader.refer(name, node.lineno)
    return {
        "signs": reader.signs,
        "references": reader.references,
        "if_changed": reader.if_changed,
        "reflection": reflection,
    }


def flow_of(source: bytes) -> dict[str, Any] | None:
    """The fields of `Flow`. None if the source cannot be parsed."""
    if (tree := parse(source)) is None:
        return None
    flow = Flow()
    try:
        imports = imports_in(tree)
        _trace(tree, flow, imports, function="", repeats=False)
    except RecursionError:
        return None
    for local, names in imports.items():
        for name in names:
            flow.goes_to.setdefault(original := name.rpartition(".")[2], []).append(local)
            if local != original:
                flow.mentions.setdefault(original, []).extend(flow.mentions.get(local, ()))
                if local in flow.passed_on:
                    flow.passed_on.setdefault(original, flow.passed_on[local])
    flow.handed_over.extend(name for name in flow.attributes if name not in flow.mentions)
    return vars(flow)


def _trace(node: ast.AST, flow: Flow, imports: Imports, *, function: str, repeats: bool) -> None:
    def send(value: ast.expr, target: str) -> None:
        for name in _values(value):
            flow.goes_to.setdefault(name, []).append(target)

    for item in _not_followed(node, imports):
        _hand_over(_values(item), flow, function)
    match node:
        case ast.Name(name, ast.Load()) | ast.Attribute(_, name, ast.Load()):
            flow.mentions.setdefault(name, []).extend([function, function] if repeats else [function])
            if name in RUN_METHODS and isinstance(node, ast.Attribute):
                for held in _values(node.value):
                    flow.run_in.setdefault(held, []).append(function)
        case ast.Attribute(_, name, ast.Store()):
            flow.attributes.append(name)
        case ast.ClassDef(bases=[_, *_]):  # Its base may read what it defines.
            flow.attributes.extend(name for member in node.body for name in defined_names(member))
        case ast.Call():
            _trace_call(node, flow, imports, function, repeats)
        case ast.Lambda():
            function = LAMBDA
        case ast.Assign(targets, value):
            for name in _values(ast.Tuple(targets)):
                send(value, name)
        case (
            ast.AnnAssign(target, _, ast.expr() as value)
            | ast.withitem(value, ast.expr() as target)
            | ast.For(target, value)
            | ast.comprehension(target, value)
        ):
            for name in _values(target):
                send(value, name)
        case ast.Return(ast.expr() as value) | ast.Yield(ast.expr() as value):
            send(value, function)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            for decorator in node.decorator_list:
                send(decorator, node.name)
                flow.decorated.append(node.name)
                _trace(decorator, flow, imports, function=function, repeats=repeats)
            if _may_be_a_node(node):
                flow.nodes.append(node.name)
            for child in (node.args, *node.body):
                _trace(child, flow, imports, function=node.name, repeats=repeats)
            return
    for inner in ast.iter_child_nodes(node):
        if isinstance(inner, (ast.Name, ast.Attribute)) and _is_passed_on(inner, node):
            flow.passed_on.setdefault(last_name(inner), inner.lineno)
            if _is_maker(inner, node):  # As in `partial(create_agent, model)`, which may make any number of graphs.
                flow.calls.append(["", inner.lineno, "", function])
                flow.repeated.append("")
        _trace(inner, flow, imports, function=function, repeats=repeats or isinstance(node, _REPEATS))


def _hand_over(values: Iterable[str], flow: Flow, function: str) -> None:
    for value in values:
        flow.handed_over.append(value)
        flow.run_in.setdefault(value, []).append(function)


def _not_followed(node: ast.AST, imports: Imports) -> list[ast.expr]:
    """The values that the node passes on in a way that `Flow` does not record."""
    match node:
        case ast.NamedExpr(_, value) | ast.AugAssign(_, _, value) | ast.DictComp(_, value) | ast.Lambda(_, value):
            return [value]
        case ast.ListComp(value) | ast.SetComp(value) | ast.GeneratorExp(value) | ast.YieldFrom(value):
            return [value]
        case ast.Assign([ast.Subscript(holder) | ast.Attribute(holder)], value) if dotted_names(holder, imports):
            return [value]
        case ast.arguments():
            return [*node.defaults, *filter(None, node.kw_defaults)]
    return []


def _trace_call(call: ast.Call, flow: Flow, imports: Imports, function: str, repeats: bool) -> None:
    name, result = called_name(call, imports), _position(call)
    imported = [item for item in dotted_names(call.func, imports) if item.split(".")[0] not in sys.stdlib_module_names]
    for callee in [""] if makes_graph(call, imports) else imported:
        flow.calls.append([result, call.lineno, callee, function])
        flow.repeated.extend([result] if repeats else [])
    arguments = [value for item in (*call.args, *(k.value for k in call.keywords)) for value in _values(item)]
    if name in RUN_METHODS and isinstance(call.func, ast.Attribute):
        flow.run.extend(_values(call.func.value))
    elif name in ("add_node", "add_sequence"):
        flow.run.extend(arguments)
        flow.nodes.extend(arguments)
        flow.added.extend(arguments)
    elif name in _UNREAD_METHODS and isinstance(call.func, ast.Attribute):
        _hand_over(_values(call.func.value), flow, function)
    is_of_the_stack = bool(imported) and all(item.partition(".")[0] in READ_BY_RULE for item in imported)
    if is_of_the_stack:  # It may wrap them.
        for value in arguments:
            flow.goes_to.setdefault(value, []).append(result)
    elif name not in ("add_node", "add_sequence", "print", "isinstance"):
        _hand_over(arguments, flow, function)


def _is_passed_on(node: ast.Name | ast.Attribute, parent: ast.AST) -> bool:
    is_called = isinstance(parent, ast.Call) and parent.func is node
    return isinstance(node.ctx, ast.Load) and not is_called and not isinstance(parent, ast.Attribute)


def _is_maker(node: ast.expr, parent: ast.AST) -> bool:
    if last_name(node) in ("Pregel", "RemoteGraph"):  # Elsewhere these are mostly annotations.
        return isinstance(parent, ast.ClassDef)
    is_method = isinstance(node, ast.Attribute) and node.attr == "compile" and last_name(node.value) != "re"
    return is_method or last_name(node) in ("create_agent", "create_react_agent", "create_deep_agent")


def _values(node: ast.expr) -> Iterator[str]:
    """The values that an expression may pass on."""
    match node:
        case ast.Call(ast.Attribute(value, method)) if method in (*_WRAPPING_METHODS, "values", "items"):
            yield _position(node)
            yield from _values(value)
        case ast.Call(function):
            yield _position(node)
            yield last_name(function)
        case ast.Await(value) | ast.Starred(value):
            yield from _values(value)
        case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(_, items) | ast.BoolOp(_, items):
            for item in items:
                yield from _values(item)
        case ast.IfExp(_, first, second) | ast.BinOp(first, ast.BitOr(), second):
            yield from _values(first)
            yield from _values(second)
        case ast.Name() | ast.Attribute() | ast.Subscript():
            yield last_name(node)


def _position(call: ast.Call) -> str:
    return f"{call.end_lineno}:{call.end_col_offset}"


def _may_be_a_node(function: _Function) -> bool:
    decorators = {last_name(item.func if isinstance(item, ast.Call) else item) for item in function.decorator_list}
    parameters = {item.arg for item in function.args.args}
    return bool(decorators & _NODE_DECORATORS or parameters & {"state", "runtime"} or function.name in _NODE_METHODS)
