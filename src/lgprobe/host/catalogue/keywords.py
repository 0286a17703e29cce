"""`-k EXPR`: words joined by `and`, `or`, `not` and brackets, as in pytest."""

import ast
import re
from collections.abc import Callable

from lgprobe.host.common.errors import WrongInput


def matcher(expression: str) -> Callable[[str], bool]:
    """A test that is true of a text in which the words occur, in any case."""

    def quote(word: re.Match[str]) -> str:
        return word[0] if word[0] in ("and", "or", "not") else repr(word[0].lower())

    def holds(node: ast.expr, text: str) -> bool:
        match node:
            case ast.Constant(str(word)):
                return word in text
            case ast.UnaryOp(ast.Not(), operand):
                return not holds(operand, text)
            case ast.BoolOp(operator, operands):
                results = [holds(operand, text) for operand in operands]
                return all(results) if isinstance(operator, ast.And) else any(results)
        raise SyntaxError

    try:
        # Brackets round each word keep Python from joining two neighbouring strings.
        source = re.sub(r"[^\s()]+", lambda word: q if (q := quote(word)) == word[0] else f"({q})", expression)
        tree = ast.parse(source.strip(), mode="eval").body
        holds(tree, "")
    except SyntaxError, RecursionError, MemoryError:
        raise WrongInput(f"-k {expression!r} is not an expression. Try: -k 'subgraphs and not stream'") from None
    return lambda text: holds(tree, text.lower())
