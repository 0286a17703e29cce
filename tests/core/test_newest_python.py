"""The worker and the confinement on the newest Python, which has new ways to start code and to write files."""

import os
import socket

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.build import build
from lgprobe.host.environments.own_code import project_around
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from support import environment, write

PYTHON = "3.15"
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
