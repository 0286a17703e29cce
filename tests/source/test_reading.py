import ast
import json

import pytest

from lgprobe.host.source.files import read_source, remembered, source_files
from lgprobe.host.source.parsing import parse

pytestmark = pytest.mark.quick

NEWER = b'''\
type Pair[T] = tuple[T, T]
class Box[
    T,
]:
    def get[U: int](self, rows):
        return f"{rows["a"]:>{width()}} {f"{inner("x")}"}" "and" f"""
        {last(
        )}"""
try:
    t"{templated()}"
except KeyError, ValueError:
    handle()
lazy from langgraph.types import interrupt
'''


def test_newer_syntax_keeps_every_call_on_its_line():
    calls = {node.func.id: node.lineno for node in ast.walk(parse(NEWER)) if isinstance(node, ast.Call)}
    assert calls == {"width": 6, "inner": 6, "last": 7, "templated": 10, "handle": 12}
    assert parse(NEWER).body[-1].module == "langgraph.types"


@pytest.mark.parametrize("source", [b"def (", b"\0", b"print 'old'", b"\xff\xfe"])
def test_what_is_not_python_gives_no_tree(source):
    assert parse(source) is None


def test_a_notebook_gives_its_code_cells_without_shell_commands(tmp_path):
    cells = [("markdown", "# Title"), ("code", "%pip install x\n!ls\n%time run()"), ("code", "%%bash\nls -l")]
    path = tmp_path / "a.ipynb"
    path.write_text(json.dumps({"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells]}))
    assert read_source(path) == b"pass\npass\nrun()"
    path.write_text("{")
    assert read_source(path) is None


def test_listing_follows_links_once_and_leaves_out_environments(tmp_path):
    for name in ("app/a.py", "app/.hidden/b.py", "app/env/pyvenv.cfg", "app/env/c.py", "shared/d.ipynb"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "app/shared").symlink_to(tmp_path / "shared")
    (tmp_path / "app/loop").symlink_to(tmp_path / "app")
    assert source_files(tmp_path / "app") == [".hidden/b.py", "a.py", "shared/d.ipynb"]


def test_results_are_kept_by_content(tmp_path):
    seen = []
    for source in (b"a", b"a", b"b"):
        with remembered(tmp_path, "name", lambda source: seen.append(source) or len(source), []) as work:
            assert work(source) == 1
    assert seen == [b"a", b"b"]
