"""Small questions about a syntax tree: what a name stands for, and what an expression may be. Pure."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from lgprobe.host.source.vocabulary import GRAPH_MAKERS, RUN_METHODS

Imports = Mapping[str, Sequence[str]]  # Each local name, with the dotted names that it may stand for.
_HAVE_OTHER_COMPILE = ("re", "regex", "_re", "torch", "py_compile", "builtins")
_READS_OF_STATE = ("get_state", "get_state_history", "update_state", "bulk_update_state", "get_tuple", "get", "list")
# These take a config and do not change it.
_LEAVE_A_CONFIG = {"print", "with_config", *RUN_METHODS, *_READS_OF_STATE, *(f"a{name}" for name in _READS_OF_STATE)}


def imports_in(tree: ast.Module) -> dict[str, list[str]]:
    """Imports at any depth. A relative one keeps its dots, and those with a star are listed under `*`."""
    found: dict[str, list[str]] = {}
    for node in statements(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                root = alias.name.partition(".")[0]
                found.setdefault(alias.asname or root, []).append(alias.name if alias.asname else root)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (f"{node.module}." if node.module else "")
            for alias in node.names:
                found.setdefault(alias.asname or alias.name, []).append(module + alias.name)
    return found


def statements(parent: ast.AST) -> Iterator[ast.AST]:
    """Every statement, without the cost of walking through expressions."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        for node in getattr(parent, field, ()):
            yield node
            yield from statements(node)


def local_names(function: ast.FunctionDef | ast.AsyncFunctionDef) -> set[str]:
    """Its parameters, and the variables of its own assignments and loops, unless it also imports or shares them."""
    names = {item.arg for item in (*function.args.posonlyargs, *function.args.args, *function.args.kwonlyargs)}
    waiting: list[ast.AST] = list(function.body)
    for node in waiting:
        match node:
            case ast.Assign([ast.Name(name)]) | ast.For(ast.Name(name)) | ast.AsyncFor(ast.Name(name)):
                names.add(name)
        if not isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            waiting += (child for child in ast.iter_child_nodes(node) if not isinstance(child, ast.expr))
    sharing = (node for node in statements(function) if isinstance(node, (ast.Global, ast.Nonlocal)))
    shared = {name for node in sharing for name in node.names}
    return names - shared - imports_in(ast.Module(function.body, [])).keys()


def last_name(node: ast.AST) -> str:
    if isinstance(node, ast.Subscript):
        return last_name(node.value)
    return node.attr if isinstance(node, ast.Attribute) else node.id if isinstance(node, ast.Name) else ""


def defined_names(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
            return [name]
        case ast.Assign(targets):
            return [last_name(target) for target in targets]
        case ast.AnnAssign(target, _, ast.expr()):
            return [last_name(target)]
    return []


def names_in_text(text: str, line: int) -> Iterator[ast.expr]:
    """Each name and dotted name of an annotation that is written as a string."""
    for dotted in re.findall(r"\w+(?:\.\w+)*", text):
        first, *rest = dotted.split(".")
        node: ast.expr = ast.Name(first, lineno=line, end_lineno=line)
        for attribute in rest:
            node = ast.Attribute(node, attribute, lineno=line, end_lineno=line)
        yield node


def dotted_names(node: ast.AST, imports: Imports) -> list[str]:
    """What an expression such as `types.Send` may stand for. Empty unless it starts with an imported name."""
    if isinstance(node, ast.Attribute):
        return [f"{name}.{node.attr}" for name in dotted_names(node.value, imports)]
    return list(imports.get(node.id, ())) if isinstance(node, ast.Name) else []


def called_name(call: ast.Call, imports: Imports) -> str:
    """The callable's own name, whatever it was imported as."""
    names = dotted_names(call.func, imports)
    return names[0].rpartition(".")[2] if names else last_name(call.func)


def makes_graph(call: ast.Call, imports: Imports) -> bool:
    name = called_name(call, imports)
    if name != "compile":
        return name in GRAPH_MAKERS
    return isinstance(call.func, ast.Attribute) and last_name(call.func.value) not in _HAVE_OTHER_COMPILE


def calls_repeatedly(function: ast.AST, name: str, imports: Imports) -> bool:
    """Whether the function plainly calls an imported name twice, or in a loop."""
    if not any(dotted.endswith(f".{name}") for names in imports.values() for dotted in names):
        return False

    def calls(parent: ast.AST) -> int:
        return sum(isinstance(node, ast.Call) and called_name(node, imports) == name for node in ast.walk(parent))

    loops = (node for node in ast.walk(function) if isinstance(node, (ast.For, ast.While, ast.ListComp)))
    return calls(function) > 1 or any(map(calls, loops))


def literals(node: ast.expr, keyword: str) -> list[str]:
    """The values that an expression may have or hold. `?` stands for any, and `()` says that it is no list."""
    if isinstance(node, ast.Constant):
        return [repr(node.value)[:40]]
    if isinstance(node, (ast.List, ast.Tuple, ast.Set)):
        held = [text for item in node.elts for text in literals(item, keyword)]
        return held if isinstance(node, ast.List) else [*held, "()"]
    if isinstance(node, ast.IfExp):
        return [*literals(node.body, keyword), *literals(node.orelse, keyword)]
    if isinstance(node, ast.Call) and keyword != "checkpointer" and (node.args or not _is_dict(node)):
        return ["?"]  # Such as a member of an enum, a subclass of dict, or `RunnableConfig(loaded)`.
    return [] if _is_plain_object(node) else ["?"]


def _is_plain_object(node: ast.expr) -> bool:
    """Whether it is an instance of a class, or a dict whose keys are all written out."""
    match node:
        case ast.Dict(keys):
            return all(isinstance(key, ast.Constant) for key in keys)
        case ast.Call(function, _, keywords) if all(item.arg for item in keywords):
            is_saver = last_name(function) == "from_conn_string"
            return is_saver or last_name(function)[:1].isupper()
    return isinstance(node, ast.Lambda)


def constants_in(tree: ast.Module) -> dict[str, list[ast.expr]]:
    """The names that the file binds only to literals and plain objects, and does not update, with those values."""
    values: dict[str, list[ast.expr]] = {}
    bindings: Counter[str] = Counter()
    other_reads: Counter[str] = Counter()  # Those after which a dict may be changed under another name.
    for node in ast.walk(tree):
        other_reads.subtract(item.id for item in _only_read(node) if isinstance(item, ast.Name))
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.alias(_, str(name)) | ast.alias(name):
                bindings[name] += 1
            case ast.MatchAs(_, str(name)):
                bindings[name] += 1
            case ast.Attribute(value, "update" | "setdefault"):
                bindings[last_name(value)] += 1
            case ast.Subscript(value, key, ast.Store()) if not isinstance(key, ast.Constant):
                bindings[last_name(value)] += 1
            case ast.Name(name, ast.Load()):
                other_reads[name] += 1
            case (
                ast.Assign([ast.Name(name)], value)
                | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                | ast.withitem(value, ast.Name(name))
            ) if isinstance(value, ast.Constant) or _is_plain_object(value):
                values.setdefault(name, []).append(value)
    filled = {name for name in values if other_reads[name] and any(map(_is_dict, values[name]))}
    return {name: found for name, found in values.items() if len(found) == bindings[name] and name not in filled}


def _only_read(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Call(function, arguments, keywords) if last_name(function) in _LEAVE_A_CONFIG:
            return [*arguments, *(item.value for item in keywords)]
        case ast.Subscript(ast.Subscript(value, ast.Constant("configurable"))):
            return [value]
        case ast.Subscript(_, ast.Constant("configurable")):
            return []
        case ast.Subscript(value) | ast.Attribute(value, "get") | ast.FormattedValue(value):
            return [value]
        case ast.Dict(_, values):
            return values
    return []


def _is_dict(node: ast.expr) -> bool:
    return isinstance(node, ast.Dict) or (isinstance(node, ast.Call) and last_name(node.func) == "RunnableConfig")


def leading_text(node: ast.expr) -> str:
    """The literal start of a string that is put together. Empty if it has none."""
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.JoinedStr([first, *_]) | ast.BinOp(first) | ast.Call(ast.Attribute(first, "format")):
            return leading_text(first)
    return ""
