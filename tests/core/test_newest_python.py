"""The worker and the confinement on the newest Python, which has new ways to start code and to write files."""

import ast
import os
import re
import socket

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.build import build
from lgprobe.host.environments.own_code import project_around
from lgprobe.host.model.stack import is_stack_name
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from lgprobe.host.source.parsing import parse
from support import NEWEST, ROOT, environment, lgprobe, write

PYTHON = "3.15"
AGENT = """
lazy from langgraph.graph import START, StateGraph
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict
if TYPE_CHECKING:
    from decimal import Decimal
    from langchain_core.runnables import RunnableConfig

@dataclass
class Context:
    user: str
    budget: Decimal | None = None

class State(TypedDict):
    notes: dict

def write(state):
    return {"notes": frozendict(seen=[*part for part in ([1], [2])])}

def edit(state):
    state["notes"]["seen"].append(3)

def make(config: RunnableConfig):
    return StateGraph(State, context_schema=Context).add_sequence([write, edit]).add_edge(START, "write")
"""
JOBS = """
import concurrent.futures, multiprocessing, os, pathlib, subprocess, sys
lazy import socket, sqlite3
DONE = "done"  # A function that names no global would reach a subinterpreter without its module.

def execute(statement, outside, port):
    try:
        exec(statement)
    except OSError as error:
        return type(error).__name__
    return DONE

def start(way, statement, outside, port):
    if way == "here":
        return execute(statement, outside, port)
    if way == "interpreter":
        pool = concurrent.futures.InterpreterPoolExecutor(1)
    else:
        pool = concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context(way))
    with pool:
        return pool.submit(execute, statement, outside, port).result()
"""
WAYS = ["fork", "forkserver", "interpreter"]
CONNECT = "socket.socket().connect(('127.0.0.1', port))"


@pytest.fixture(scope="module")
def python():
    if not pythons.maybe(PYTHON):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Python {PYTHON} is not installed.")
    return build(environment(python=PYTHON), Settings())


@pytest.fixture
def run(python, tmp_path):
    file, outside = write(tmp_path / "app/jobs.py", JOBS), write(tmp_path / "outside/keep.txt", "keep").parent
    write(tmp_path / "app/data.txt", "data")
    own = project_around(file.parent)

    def run(calls, **settings):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            where = (str(outside), listener.getsockname()[1])
            jobs = [
                Job(id="job", source=str(file), function="start", arguments=(*call, *where), group="g", project=own)
                for call in calls
            ]
            with Worker(python, Settings(**settings), preload=()) as worker:
                return worker.run(jobs)

    return run


def test_no_write_gets_out(run, tmp_path):
    statements = [
        "pathlib.Path('data.txt').copy(outside + '/keep.txt')",
        "pathlib.Path('data.txt').move_into(outside)",
        "pathlib.Path(outside).move('mine')",
        "sqlite3.connect('').execute(f'attach {outside + '/new.db'!r} as other')",
        "del os.environ['PYTHONPATH']; multiprocessing.get_context('spawn').Process().start()",
    ]
    calls = [("here", statement) for statement in statements]
    for seen in run([*calls, *((way, "open(outside + '/keep.txt', 'w')") for way in WAYS)]):
        assert seen.kind == "failed" and "your code tried to" in seen.detail, seen
    assert {file.name: file.read_text() for file in (tmp_path / "outside").iterdir()} == {"keep.txt": "keep"}


@pytest.mark.parametrize("allow_writes", [False, True])
def test_a_child_stays_offline(run, allow_writes):
    seen = run([(way, CONNECT) for way in WAYS], allow_writes=allow_writes)
    assert [item.value for item in seen] == ["NetworkRefused"] * len(WAYS), seen


def test_what_a_child_writes_does_not_reach_the_next_job(run):
    edit = "assert open('data.txt').read() == 'data'; pathlib.Path('data.txt').write_text('DATA')"
    seen = run([(way, edit) for way in (*WAYS, "here")])
    assert [item.value for item in seen] == ["done"] * 4, seen


def test_a_child_may_connect_if_that_is_allowed(run):
    [seen] = run([("forkserver", CONNECT)], allow_network=True, allow_writes=True)
    assert seen.value == "done", seen


def test_annotations_may_name_what_is_never_imported(python, tmp_path):
    write(tmp_path / "agent.py", AGENT)
    done = lgprobe("audit", "agent.py:make", "--on", NEWEST, "--python", PYTHON, "--turns", 1, cwd=tmp_path)
    assert done.returncode == 1 and "`edit` changes `notes` in place" in done.stdout, done.output


def test_guards(python):
    cases = ROOT / "tests/guards/cases.py"
    names = re.findall(r"def (case_\w+)", cases.read_text(encoding="utf-8"))
    with Worker(python, Settings()) as worker:
        seen = worker.run([Job(id=name, source=str(cases), function=name) for name in names])
    assert seen and [item.detail for item in seen if item.kind != "returned"] == []


def test_a_release_whose_dependencies_lack_wheels_keeps_its_stack():
    old, recorded = environment("0.6.0", "3.14"), environment("0.6.0")
    assert old.packages["pydantic-core"] != recorded.packages["pydantic-core"]
    assert all(old.packages[name] == number for name, number in recorded.packages.items() if is_stack_name(name))
    assert "no wheels for Python 3.14" in old.notes[0]


def test_a_lock_that_lacks_wheels_is_told_what_to_do(tmp_path):
    write(tmp_path / "requirements.txt", "langgraph==0.6.0\npydantic-core==2.33.2")
    done = lgprobe("upgrade", NEWEST, "--python", "3.14", cwd=tmp_path)
    assert done.returncode == 3 and "pydantic-core 2.33.2 has no wheel" in done.stdout, done.output
    assert "pass --python 3.1" in done.stdout


@pytest.mark.quick
def test_the_newest_syntax_is_read_on_any_host():
    tree = parse("lazy import a\né = [*b for b in a.c], {**d for d in a.e}".encode())
    assert {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)} == {"c", "e"}
    assert parse(b"lazy import a\n[*b for b in]") is None
