"""Find where a file can get at a value or a class without naming it, which no flow of names shows. Pure."""

import ast
import re

from lgprobe.host.source.syntax import Imports, dotted_names

_BUILTINS = ("exec", "eval", "globals", "locals", "vars")
_IMPORTED = ("runpy", "sys.modules", "operator.attrgetter", "operator.methodcaller")
_DOTTED = {*_IMPORTED, *(f"builtins.{name}" for name in _BUILTINS)}
WORDS = sorted(name.rpartition(".")[2] for name in _DOTTED)
# Most of the words are common in prose. This spares parsing a file that has them only there.
MAY_REFLECT = re.compile(
    rb"runpy|attrgetter|methodcaller|builtins|\.modules\b|from sys import"
    rb"|(?:exec|eval|globals|locals|vars)\b(?:\s*\(|[ \t]*(?:[,)\]}#;]|\r?\n|\Z))"
)


def first_reflection(tree: ast.Module, imports: Imports) -> int:
    """Its line, or 0. Any use counts, since we cannot tell what it reaches, except `name in sys.modules`."""
    nodes = list(ast.walk(tree))
    tested = {item for node in nodes if isinstance(node, ast.Compare) for item in node.comparators}
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    variables = {node.arg for node in nodes if isinstance(node, ast.arg)}
    variables |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    lines = []
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in _BUILTINS and node.id not in imports:
            if node in called or node.id not in variables:
                lines.append(node.lineno)
        elif isinstance(node, (ast.Name, ast.Attribute)) and node not in tested and _is_reflective(node, imports):
            lines.append(node.lineno)
    return min(lines, default=0)


def _is_reflective(node: ast.Name | ast.Attribute, imports: Imports) -> bool:
    names = dotted_names(node, imports)
    if isinstance(node, ast.Name):
        names += [star.replace("*", node.id) for star in imports.get("*", ())]
    return any(name in _DOTTED or name.startswith("runpy.") for name in names)
