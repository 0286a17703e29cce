"""Turn expressions and annotations into chains, and note each reference on the way."""

import ast
import builtins
import contextlib
from collections import ChainMap
from collections.abc import Iterator
from dataclasses import dataclass, field

from lgprobe.host.checks.imports import guards
from lgprobe.host.checks.imports.summary import HERE, MENTION, SUPER, Reference, Symbol
from lgprobe.worker.checks.imports.chains import INSTANCE, RESULT, arguments_of

_MOST_STEPS = 60
_WRAPPERS = ("Optional", "Annotated", "ClassVar", "Final")


@dataclass(kw_only=True)
class Scope:
    names: ChainMap[str, str]  # The chain of each variable. Empty where its value is not evident.
    symbols: dict[str, Symbol] | None = None  # Where a module or a class body keeps what it defines.
    path: str = ""  # The chain of the module or class whose body this is.
    within: str = ""
    own_class: str = ""  # In a method.
    members: dict[str, Symbol] = field(default_factory=dict)  # Those of `own_class`.
    guards: frozenset[str] = frozenset()
    fallback_for: tuple[str, ...] = ()
    function: Symbol = field(default_factory=Symbol)


class ExpressionReader:
    def __init__(self, source: bytes) -> None:
        self.lines = source.splitlines()
        self.scope = Scope(names=ChainMap(), symbols={}, path=HERE)
        self.references: list[Reference] = []
        self.stars: list[str] = []
        self.version_flags: set[str] = set()
        self._mentioned: set[tuple[str, str]] = set()

    def note(self, chain: str, node: ast.expr | ast.stmt | ast.alias, kind: str) -> None:
        scope = self.scope
        is_guarded = (
            kind in scope.guards or chain.rpartition(" ")[0] in scope.guards or scope.guards >= guards.EVERYTHING
        )
        line = (node.end_lineno if isinstance(node, ast.Attribute) else None) or node.lineno
        self.references.append(Reference(chain, line, kind, scope.within, is_guarded, list(scope.fallback_for)))

    @contextlib.contextmanager
    def guarded(self, more: frozenset[str]) -> Iterator[None]:
        scope, before = self.scope, self.scope.guards
        scope.guards = before | more
        yield
        scope.guards = before

    def guards_of(self, test: ast.expr) -> frozenset[str]:
        text = b"".join(self.lines[test.lineno - 1 : test.end_lineno])
        if not guards.MAY_GUARD.search(text) and not any(flag.encode() in text for flag in self.version_flags):
            return frozenset()
        nodes = list(ast.walk(test))
        if guards.asks_for_version(nodes, self.version_flags):
            return guards.EVERYTHING
        return frozenset(filter(None, map(self.named, guards.inspected(nodes))))

    def read(self, node: ast.AST) -> str:
        """The expression's chain. Empty if its value is not evident."""
        if isinstance(node, ast.Constant):
            return ""
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, ast.Attribute):
            if not (owner := self.read(node.value)) or owner.count(" ") > _MOST_STEPS:
                return ""
            self.note(f"{owner} {node.attr}", node, guards.ATTRIBUTE)
            return f"{owner} {node.attr}"
        if isinstance(node, ast.Call):
            return self._call(node)
        if isinstance(node, ast.Await):
            return self.read(node.value)
        if isinstance(node, ast.NamedExpr):
            self.scope.names[node.target.id] = self.read(node.value)
            return self.scope.names[node.target.id]
        if isinstance(node, ast.BoolOp):
            with self.guarded(self.guards_of(node)):
                return [self.read(value) for value in node.values][-1]  # The last is the default.
        if isinstance(node, ast.IfExp):
            with self.guarded(self.guards_of(node.test)):
                _, first, second = self.read(node.test), self.read(node.body), self.read(node.orelse)
            return first or second
        if isinstance(node, (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
            self._inner_scope(node)
        else:
            self._read_parts(node)
        return ""

    def _read_parts(self, node: ast.AST) -> None:
        for name in node._fields:
            part = getattr(node, name, None)
            for child in part if isinstance(part, list) else (part,):
                if isinstance(child, ast.AST) and child._fields:
                    self.read(child)

    def _inner_scope(self, node: ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp) -> None:
        if isinstance(node, ast.Lambda):
            clauses, hidden = [], [item.arg for item in ast.walk(node.args) if isinstance(item, ast.arg)]
        else:
            clauses = node.generators
            hidden = [item.id for clause in clauses for item in ast.walk(clause.target) if isinstance(item, ast.Name)]
        outer = self.scope.names
        self.scope.names = outer.new_child(dict.fromkeys(hidden, ""))
        with self.guarded(frozenset().union(*(self.guards_of(test) for clause in clauses for test in clause.ifs))):
            self._read_parts(node)
        self.scope.names = outer

    def _name(self, node: ast.Name) -> str:
        chain = self._lookup(node.id)
        if chain is None and self.stars and not hasattr(builtins, node.id):
            self.note(chain := f"{HERE} {node.id}", node, guards.ATTRIBUTE)
        if chain and chain.count(" ") == 1 and (chain, self.scope.within) not in self._mentioned:
            self._mentioned.add((chain, self.scope.within))
            self.note(chain, node, MENTION)
        return chain or ""

    def _lookup(self, name: str) -> str | None:
        for names in self.scope.names.maps:  # `ChainMap.get` takes three times as long.
            if name in names:
                return names[name]
        return None

    def _call(self, node: ast.Call) -> str:
        called = self.read(node.func)
        given = [self.read(argument) for argument in node.args]
        keywords = {keyword.arg: self.read(keyword.value) for keyword in node.keywords}
        name = guards.last_name(node.func)
        if called:
            self.note(f"{called} {arguments_of(node)}", node, guards.CALL)
            if called.endswith(f"{SUPER} __init__"):
                # `super().__init__(serde=Own())` tells what `self.serde` is.
                made = {name: chain for name, chain in keywords.items() if name and chain.endswith(RESULT)}
                for attribute, chain in made.items():
                    self.scope.members.setdefault(attribute, {"value": chain})
            return f"{called} {RESULT}"
        if name == "super" and self.scope.own_class:
            return f"{self.scope.own_class} {SUPER}"
        if name == "cast" and len(given) == 2:
            return self.instance_of(node.args[0])
        text = node.args[-1].value if node.args and isinstance(node.args[-1], ast.Constant) else None
        if not isinstance(text, str) or not all(part.isidentifier() for part in text.split(".")):
            return ""
        if name == "import_module" and len(given) == 1:
            self.note(text, node, guards.IMPORT)
            return text
        if name == "getattr" and len(given) == 2 and given[0]:
            self.note(f"{given[0]} {text}", node, guards.ATTRIBUTE)
            return f"{given[0]} {text}"
        return ""

    def named(self, node: ast.expr) -> str:
        """The chain of a dotted name, without type arguments. No reference is noted."""
        if isinstance(node, ast.Subscript):
            return self.named(node.value)
        if isinstance(node, ast.Attribute):
            return f"{owner} {node.attr}" if (owner := self.named(node.value)) else ""
        return self._lookup(node.id) or "" if isinstance(node, ast.Name) else ""

    def instance_of(self, annotation: ast.expr | None) -> str:
        """The chain of a value with that annotation, if it names one class, or one and None."""
        if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
            try:
                annotation = ast.parse(annotation.value, mode="eval").body
            except SyntaxError, ValueError:
                return ""
        if isinstance(annotation, ast.BinOp):
            options = [item for item in (annotation.left, annotation.right) if getattr(item, "value", "") is not None]
            return self.instance_of(options[0]) if len(options) == 1 else ""
        if isinstance(annotation, ast.Subscript) and guards.last_name(annotation.value) in _WRAPPERS:
            inner = annotation.slice
            return self.instance_of(inner.elts[0] if isinstance(inner, ast.Tuple) and inner.elts else inner)
        return f"{chain} {INSTANCE}" if annotation and (chain := self.named(annotation)) else ""
