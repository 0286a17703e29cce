"""The signs that a piece of source leaves: what it names, calls and passes. Pure.

| Sign | Left by |
| --- | --- |
| `Name` | an imported name, under whatever alias |
| `.name` | an attribute or method |
| `def name` | a function that does something, or an attribute of a class |
| `"name"` | a string that is one word |
| `key=`, `key='x'`, `key=?` | a keyword, dict key, attribute or class default; with a literal; with anything else |
| `call(key=)` and so on | the same, for one callable |
| `call(**)` | a use of the callable that may pass any keyword |
"""

import ast
import functools
import re
from collections.abc import Callable, Collection, Iterable

from lgprobe.host.source.syntax import (
    Imports,
    called_name,
    calls_repeatedly,
    constants_in,
    defined_names,
    dotted_names,
    last_name,
    leading_text,
    literals,
    local_names,
    makes_graph,
    names_in_text,
)
from lgprobe.host.source.vocabulary import (
    COMMON_NAMES,
    COMPUTED_IMPORT,
    DYNAMIC,
    LOADERS,
    PLAIN_CLASS,
    POSITIONAL,
    REPEATED_INTERRUPT,
    RUNTIME_PARAMETER,
    STACK_MODULE,
    STORE_PARAMETER,
)

_DOTTED = re.compile(r"\w+(?:[.:]\w+)+")
_IMPORTERS = ("import_module", "__import__", "importorskip")
_UNRELATED_KEYWORDS = {("field", "metadata"), ("Field", "metadata")}  # Those of dataclasses and Pydantic.
_DATA_BASES = {"object", "Generic", "ABC", "Struct", "BaseModel", "BaseSettings", "Enum", "StrEnum", "NamedTuple"}
_WORTH_TRACING = ("config", "configurable", "checkpointer", "stream_mode", "durability", "version")


class Reader(ast.NodeVisitor):
    """Collects signs and references, each with its first line."""

    def __init__(self, imports: Imports, *, defined: Collection[str] = (), is_library: bool = False) -> None:
        self.signs: dict[str, int] = {}
        self.references: dict[str, int] = {}  # Dotted names, and the names in `defined`.
        self.graphs = 0  # How many calls make one.
        self.forwarded: dict[str, int] = {}  # Signs that count only if the caller passes that keyword on.
        self.if_changed: dict[str, dict[str, int]] = {}  # Signs that count if another file changes that constant.
        self._imports, self._defined, self._is_library = imports, defined, is_library
        self._optional: Collection[str] = ()
        self._root: ast.Module | None = None
        self._functions: list[Callable[[], Collection[str]]] = []  # The local names of those that we are in.
        self._constants: dict[str, list[ast.expr]] | None = None

    def read(self, node: ast.AST) -> None:
        if self._is_library and isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            keywords = zip(node.args.kwonlyargs, node.args.kw_defaults, strict=True)
            unset = {item.arg for item, default in keywords if default is None or _is_none(default)}
            stores = (item for item in ast.walk(node) if isinstance(item, ast.Name) and isinstance(item.ctx, ast.Store))
            self._optional = unset - {item.id for item in stores}
        self._root = node if isinstance(node, ast.Module) else None
        self.visit(node)

    def refer(self, dotted: str, line: int) -> None:
        self.references.setdefault(dotted, line)
        is_related = bool(STACK_MODULE.search(dotted.partition(".")[0])) or dotted.startswith(".")
        for name in dotted.split("."):
            if is_related or name not in COMMON_NAMES:
                self.signs.setdefault(name, line)

    def visit_Expr(self, node: ast.Expr) -> None:
        if not isinstance(node.value, ast.Constant):  # A docstring says nothing of what is used.
            self.visit(node.value)

    def visit_Name(self, node: ast.Name) -> None:
        if (node.id in self._imports or node.id in self._defined) and not self._is_local(node.id):
            self._use(node, as_value=True)

    def visit_Attribute(self, node: ast.Attribute) -> None:
        if isinstance(node.ctx, ast.Store):
            self._assign_attribute(node.value, ast.Constant(node.attr))
        if node.attr == "__dict__":
            self._notice_search_in(dotted_names(node.value, self._imports), node.lineno)
        self._use(node, as_value=True)

    def visit_Call(self, node: ast.Call) -> None:
        name = called_name(node, self._imports)
        self._use(node.func, as_value=False)
        if makes_graph(node, self._imports):
            self.graphs += 1
        elif name == "compile":
            name = "re_compile"
        if name in ("isinstance", "issubclass") and len(node.args) == 2:
            self.visit(node.args[0])
            if not self._is_library:  # A library may test for many classes that the project never makes.
                self._annotation(node.args[1])
            return
        self._notice_reflection(name, node)
        positional = POSITIONAL.get(name, ("",))
        is_spread = any(isinstance(item, ast.Starred) for item in node.args) or not all(k.arg for k in node.keywords)
        if name == "setattr" and len(node.args) == 3 and not is_spread:
            self._assign_attribute(node.args[0], node.args[1])
        elif is_spread or len(node.args) > len(positional):
            self.signs.setdefault(f"{name}(**)", node.lineno)
        given = [*zip(positional, node.args, strict=False), *((item.arg, item.value) for item in node.keywords)]
        for keyword, value in given:
            if keyword:
                self._pass(keyword, value, name)
        self._visit_all([*node.args, *(item.value for item in node.keywords)])

    def visit_BinOp(self, node: ast.BinOp) -> None:
        for side in (node.left, node.right):
            is_union_of_classes = isinstance(node.op, ast.BitOr) and last_name(side)[:1].isupper()
            (self._annotation if is_union_of_classes else self.visit)(side)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        start = node.values[0] if node.values else None
        can_import = not self._imports.keys().isdisjoint(("importlib", "import_module"))
        if can_import and isinstance(start, ast.Constant) and re.fullmatch(r"langgraph[\w.]*\.", str(start.value)):
            self.signs.setdefault(DYNAMIC, node.lineno)
        self.generic_visit(node)

    def visit_Dict(self, node: ast.Dict) -> None:
        for key, value in zip(node.keys, node.values, strict=True):
            if isinstance(key, ast.Constant) and isinstance(key.value, str) and key.value.isidentifier():
                self._pass(key.value, value)
                self.signs.setdefault(f'"{key.value}"', key.lineno)
            elif key:
                self.visit(key)
            self.visit(value)

    def visit_Assign(self, node: ast.Assign) -> None:
        for target in node.targets:
            if isinstance(target, ast.Attribute):
                self._pass(target.attr, node.value)
        self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> None:
        if not isinstance(text := node.value, str):
            return
        words = text.split() if "importlib" in self._imports else [text]  # It may list names to look up.
        if all(word.isidentifier() for word in words):
            for word in words:
                self.signs.setdefault(f'"{word}"', node.lineno)
        elif STACK_MODULE.search(text):  # A path to import, or source to execute.
            if _DOTTED.fullmatch(text):
                self.refer(text.replace(":", "."), node.lineno)
            for module, names in re.findall(r"from +([\w.]+) +import +\(?([\w, ]+)", text):
                for name in names.replace(",", " ").split():
                    self.refer(f"{module}.{name}", node.lineno)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
        if not _is_placeholder(node):
            self.signs.setdefault(f"def {node.name}", node.lineno)
        arguments = node.args
        parameters = [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]
        if any(item.arg == "store" for item in parameters) and not self._is_library:
            self.signs.setdefault(STORE_PARAMETER, node.lineno)
        untyped = {item.arg for item in parameters if not item.annotation or last_name(item.annotation) == "Any"}
        if "runtime" in untyped and "state" not in untyped and not self._is_library:
            self.signs.setdefault(RUNTIME_PARAMETER, node.lineno)
        if not self._is_library and calls_repeatedly(node, "interrupt", self._imports):
            self.signs.setdefault(REPEATED_INTERRUPT, node.lineno)
        for annotation in filter(None, [node.returns, *(item.annotation for item in parameters)]):
            self._annotation(annotation)
        for decorator in node.decorator_list:
            if isinstance(decorator, ast.Call):
                self.visit(decorator)
            else:
                self._use(decorator, as_value=False)
        self._visit_all([*arguments.defaults, *filter(None, arguments.kw_defaults)])
        self._functions.append(functools.cache(lambda: local_names(node)))
        self._visit_all(node.body)
        self._functions.pop()

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> None:
        self.visit_FunctionDef(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self._annotation(node.annotation)
        if node.value:
            self.visit_Assign(ast.Assign([node.target], node.value))

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        may_set_options = not {*map(last_name, node.bases)} <= _DATA_BASES
        for item in node.body:
            if isinstance(item, (ast.Assign, ast.AnnAssign)) and item.value:
                for name in defined_names(item):
                    self.signs.setdefault(f"def {name}", item.lineno)  # It may stand in for a method.
                    if may_set_options:  # As a subclass of `BaseTool` does, in place of passing keywords.
                        self._pass(name, item.value)
        has_fields = any(isinstance(item, ast.AnnAssign) for item in node.body)
        decorators = {last_name(item.func if isinstance(item, ast.Call) else item) for item in node.decorator_list}
        is_plain = {*map(last_name, node.bases)} <= {"object", "Generic", "ABC", "Struct"}
        if has_fields and is_plain and "dataclass" not in decorators:
            self.signs.setdefault(PLAIN_CLASS, node.lineno)
        self.generic_visit(node)

    def _is_local(self, name: str) -> bool:
        """Whether a variable hides an import, as in `for tool in tools`. Only everyday words are worth the search."""
        return name in COMMON_NAMES and bool(self._functions) and name in self._functions[-1]()

    def _visit_all(self, nodes: Iterable[ast.AST]) -> None:
        for node in nodes:
            self.visit(node)

    def _annotation(self, node: ast.expr) -> None:
        """A name in an annotation is used, but not called."""
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            for name in names_in_text(node.value, node.lineno):
                self._use(name, as_value=False)
        elif isinstance(node, (ast.Subscript, ast.Tuple, ast.BinOp, ast.List)):
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.expr):
                    self._annotation(child)
        else:
            self._use(node, as_value=False)

    def _use(self, node: ast.expr, *, as_value: bool) -> None:
        """A callable that is used as a value can be called later, under another name and with any keyword."""
        if not isinstance(node, (ast.Name, ast.Attribute)):
            self.visit(node)
            return
        line, dotted = node.end_lineno or node.lineno, dotted_names(node, self._imports)
        for name in dotted:
            self.refer(name, line)
        if as_value:
            for name in dotted or {last_name(node)} - COMMON_NAMES:
                self.signs.setdefault(f"{name.rpartition('.')[2]}(**)", line)
        while isinstance(node, ast.Attribute):
            self.signs.setdefault(f".{node.attr}", line)
            if node.attr not in COMMON_NAMES and (node.attr[0].isupper() or "_" in node.attr) and not self._is_library:
                self.signs.setdefault(node.attr, line)  # It may come from a module that was passed around.
            node = node.value
        if not isinstance(node, ast.Name):
            self.visit(node)
        elif node.id in self._defined:
            self.references.setdefault(node.id, line)

    def _pass(self, keyword: str, value: ast.expr, callable_name: str = "") -> None:
        if _is_none(value):
            return
        is_forwarded = isinstance(value, ast.Name) and value.id == keyword and keyword in self._optional
        signs = self.forwarded if is_forwarded else self.signs
        values = [value]
        if isinstance(value, ast.Name) and keyword in _WORTH_TRACING and self._root:
            self._constants = constants_in(self._root) if self._constants is None else self._constants
            values = self._constants.get(value.id, values)
            if value.id in self._constants and not any(value.id in local() for local in self._functions):
                for sign in (f"{keyword}=?", f"{callable_name}({keyword}=?)"):
                    self.if_changed.setdefault(sign, {}).setdefault(value.id, value.lineno)
        for text in ("", *(text for item in values for text in literals(item, keyword))):
            if (callable_name, keyword) not in _UNRELATED_KEYWORDS:
                signs.setdefault(f"{keyword}={text}", value.lineno)
            if callable_name:
                signs.setdefault(f"{callable_name}({keyword}={text})", value.lineno)

    def _assign_attribute(self, target: ast.expr, attribute: ast.expr) -> None:
        if last_name(target) != "self":
            sign = f"setattr({attribute.value!s}=)" if isinstance(attribute, ast.Constant) else "setattr(**)"
            self.signs.setdefault(sign, target.lineno)

    def _notice_reflection(self, name: str, node: ast.Call) -> None:
        first, second = (*node.args, None, None)[:2]
        if name in _IMPORTERS and isinstance(first, ast.Constant) and isinstance(first.value, str):
            self.refer(f"{first.value}.*", node.lineno)
        if name == "getattr" and first and isinstance(second, ast.Constant):
            for dotted in dotted_names(first, self._imports):
                self.refer(f"{dotted}.{second.value!s}", node.lineno)
        if name in ("getattr", "vars", "getmembers") and first and not isinstance(second, ast.Constant):
            modules = dotted_names(first, self._imports) or [item for item in self.references if item.endswith("*")]
            self._notice_search_in(modules, node.lineno)
        is_loader = name in LOADERS and (name == "__import__" or dotted_names(node.func, self._imports))
        if is_loader and first and not isinstance(first, ast.Constant) and not self._is_library:
            start = leading_text(first)
            if not start or STACK_MODULE.match(start):
                self.signs.setdefault(COMPUTED_IMPORT, node.lineno)

    def _notice_search_in(self, modules: Iterable[str], line: int) -> None:
        for module in modules:
            if STACK_MODULE.match(module) and module.islower() and module.rpartition(".")[2] not in COMMON_NAMES:
                self.signs.setdefault(DYNAMIC, line)


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _is_placeholder(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """Whether it is only there to be overridden."""
    last = function.body[-1]
    if isinstance(last, ast.Raise):
        is_straight = all(isinstance(item, (ast.Expr, ast.Assign)) for item in function.body[:-1])
        return is_straight and "NotImplementedError" in ast.unparse(last)
    return len(function.body) == 1 and isinstance(last, ast.Expr) and isinstance(last.value, ast.Constant)
