"""Parse Python source and notebooks."""

import ast
import json
import re
import threading
import warnings

_ONE_AT_A_TIME = threading.Lock()  # `catch_warnings` is not safe in two threads.
_MAGIC = re.compile(r"(?m)^([ \t]*)(?:(?:\w+ *= *)?!|%(?:pip|conda|env|load_ext|autoreload|matplotlib|cd|ls)\b).*$")
_TIMING_MAGIC = re.compile(r"(?m)^([ \t]*)(?:%%(?:time|timeit|capture|writefile)\b.*$|%time(?:it)? +)")
_SHELL_CELL = re.compile(r"\s*%%(?:bash|sh|html|markdown|javascript|js|sql)\b")
_LAZY_IMPORT = re.compile(rb"(?m)^([ \t]*)lazy[ \t]+(?=(?:import|from)\b)")


def parse(source: bytes) -> ast.Module | None:
    """The syntax tree, with the lines of the source. None if it is not Python that we can read."""
    while True:
        try:
            with _ONE_AT_A_TIME, warnings.catch_warnings(action="ignore"):  # Such as for an invalid escape.
                return ast.parse(source)
        except SyntaxError as error:
            if (older := _in_older_syntax(source, error)) == source:
                return None
            source = older
        except ValueError, RecursionError, MemoryError:
            return None


def _in_older_syntax(source: bytes, error: SyntaxError) -> bytes:
    """The source with less of what is new in Python 3.15, which a project may use while lgprobe runs on 3.14."""
    if "unpacking cannot be used in" not in error.msg or not error.lineno or not error.offset:
        return _LAZY_IMPORT.sub(rb"\1", source)
    lines = source.splitlines(keepends=True)
    line, start = lines[error.lineno - 1].decode(errors="surrogateescape"), error.offset - 1
    rest = re.sub(r"^\*\*?", lambda stars: "_:" if stars[0] == "**" else " ", line[start:])
    lines[error.lineno - 1] = (line[:start] + rest).encode(errors="surrogateescape")
    return b"".join(lines)


def notebook_source(data: bytes) -> bytes | None:
    """A notebook's code cells, one after another. A magic that may run Python stays, so that parsing fails."""
    try:
        cells = ["".join(cell["source"]) for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
    except ValueError, LookupError, TypeError, RecursionError:
        return None
    code = "\n".join(cell for cell in cells if not _SHELL_CELL.match(cell))
    return _TIMING_MAGIC.sub(r"\1", _MAGIC.sub(r"\1pass", code)).encode(errors="replace")
