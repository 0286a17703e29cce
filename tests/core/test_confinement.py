"""The user's code runs on a copy of their project, and changes nothing else."""

import os
import re
import socket
import sqlite3
import tempfile
from pathlib import Path

import pytest

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build
from lgprobe.host.environments.own_code import OwnProject, project_around
from lgprobe.host.environments.savers import with_postgres_saver
from lgprobe.host.running import project_copy
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from support import environment, python_of, write

JOBS = """
import os, pathlib, shutil, socket, sqlite3, subprocess, sys, tempfile, time
HERE = pathlib.Path(__file__).parent

def write_beside(_):
    before = [(HERE / "data.txt").read_text(), os.path.exists("new"), os.listdir(pathlib.Path.home())]
    open("data.txt", "a").write("!")
    open("link.txt", "a").write("?")
    os.makedirs("new/deep")
    (pathlib.Path.home() / "notes").write_text("")
    with sqlite3.connect(HERE / "app.db") as database:
        database.execute("create table notes (text)")
    return before + [(HERE / "data.txt").read_text()]
def edit_in_place(_):
    before = open("data.txt").read()
    open("data.txt", "r+").write("DATA")
    return before
def add_from_c(_):
    import ctypes
    was_there = os.path.exists("from_c")
    time.sleep(0.02)  # Past a tick of the file system's clock.
    ctypes.CDLL(None).mkdir(b"from_c", 0o700)
    return was_there
def look_around(_):
    import helper
    return [__file__, helper.__file__, sorted(os.listdir()), open("../outside/keep.txt").read()]
def harmless(outside):
    import ctypes.util, platform
    os.makedirs(outside, exist_ok=True)
    open(os.devnull, "w").close()
    sqlite3.connect(":memory:"), sqlite3.connect(f"file:{outside}/real.db?mode=ro", uri=True)
    sqlite3.connect("one.db").executescript("vacuum; attach 'two.db' as two; create table two.notes (text)")
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "file").touch()
    platform.processor(), ctypes.util.find_library("c")
    return subprocess.check_output([sys.executable, "-c", "open('mine', 'w'); print(1)"], text=True).strip()
def swallowed(outside, statement):
    try:
        exec(statement)
    except Exception:
        return "carried on"
def crashes(outside):
    swallowed(outside, "open(outside + '/keep.txt', 'w')")
    os._exit(7)
def from_env_file(_):
    values = dict(line.strip().split("=", 1) for line in open(".env"))
    os.environ["ANYTHING"] = "set-by-the-code-91"
    del os.environ["ANYTHING"]
    return [*values.values(), "set-by-the-code-91", "postgresql+psycopg://app:pa/ss@db.example.org/app"]
"""
WRITES = {
    "open(outside + '/keep.txt', 'w')": "write to",
    "open('to_outside/keep.txt', 'r+')": "write to",
    "open('../outside/keep.txt', 'a')": "write to",
    "os.remove(outside + '/keep.txt')": "delete",
    "shutil.rmtree(outside)": "delete",
    "os.rename(outside + '/keep.txt', 'mine.txt')": "move",
    "os.replace('data.txt', outside + '/keep.txt')": "replace",
    "os.link(outside + '/keep.txt', 'mine.txt')": "link to",
    "os.mkdir(outside + '/new')": "create",
    "sqlite3.connect(outside + '/real.db')": "open the database",
    "sqlite3.connect('').execute(f'attach {outside + \"/real.db\"!r} as other')": "open the database",
    "sqlite3.dbapi2.connect('').execute(f'vacuum into {outside + \"/new.db\"!r}')": "open the database",
    "sqlite3.connect('').execute('attach ? as other', [outside + '/real.db'])": "attach a database",
    "subprocess.run(['rm', outside + '/keep.txt'])": "run the program rm",
    "os.system(f'echo > {outside}/keep.txt')": "run the program echo",
    "subprocess.run([sys.executable, '-c', f'open({outside!r} + \"/keep.txt\", \"w\")'])": "write to",
    "subprocess.run([sys.executable, '-I', '-c', ''])": "run the program python",
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    root, outside = tmp_path / "app", tmp_path / "outside"
    files = {"jobs.py": JOBS, "helper.py": "", "data.txt": "data", ".git/HEAD": "", "env/pyvenv.cfg": ""}
    files |= {"big/.lgprobeignore": "", ".env": "WHATEVER=zq81-Lm0x-77\nMODEL=gpt-4o\nLEVEL=WARNING\nDB_PASS=tiger\n"}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    write(outside / "keep.txt", "keep")
    sqlite3.connect(outside / "real.db").execute("create table rows (id)").connection.close()
    (root / "to_outside").symlink_to(outside)
    (root / "link.txt").symlink_to(root / "data.txt")
    return root


def run(root, *calls, **settings):
    outside, own = str(root.parent / "outside"), project_around(root)
    jobs = [
        Job(id=name, source=str(root / "jobs.py"), function=name, arguments=(outside, *more), group="g", project=own)
        for name, *more in calls
    ]
    with Worker(python_of(), Settings(**settings), preload=("helper",), paths=[str(root)]) as worker:
        return worker.run(jobs)


@pytest.mark.skipif(os.name == "nt", reason="calls the C library")
def test_no_kind_of_write_reaches_the_next_probe_of_a_file(project):
    seen = run(project, ["edit_in_place"], ["edit_in_place"], ["add_from_c"], ["add_from_c"])
    assert [item.value for item in seen] == ["data", "data", False, False]


def test_every_run_starts_from_a_fresh_copy_and_names_the_real_files(project):
    before = contents(project.parent)
    first, second, around, harmless = run(project, ["write_beside"], ["write_beside"], ["look_around"], ["harmless"])
    assert first.value == second.value == ["data", False, [], "data!?"]
    listed = [".env", "data.txt", "helper.py", "jobs.py", "link.txt", "to_outside"]
    assert around.value == [str(project / "jobs.py"), str(project / "helper.py"), listed, "keep"]
    assert harmless.value == "1", harmless.detail
    assert contents(project.parent) == before


def test_a_write_elsewhere_is_refused_and_reported_even_if_it_is_swallowed(project):
    before = contents(project.parent)
    *seen, crashed = run(project, *(["swallowed", statement] for statement in WRITES), ["crashes"])
    for item, verb in zip(seen, WRITES.values(), strict=True):
        assert item.kind == "failed" and f"tried to {verb}" in item.detail and "--allow-writes" in item.detail, item
    assert f"{project.parent / 'outside/keep.txt'} (jobs.py, line " in seen[0].detail
    assert "exit status 7" in crashed.detail and "keep.txt" in crashed.detail
    assert contents(project.parent) == before


def test_writes_can_be_allowed(project):
    run(project, ["swallowed", "open(outside + '/new.txt', 'w'), open('new.txt', 'w')"], allow_writes=True)
    assert (project.parent / "outside/new.txt").exists() and not (project / "new.txt").exists()


def test_values_are_masked_by_where_they_came_from(project):
    [seen] = run(project, ["from_env_file"])
    assert seen.value == ["<WHATEVER>", "gpt-4o", "WARNING", "<DB_PASS>", *seen.value[4:]]
    assert re.fullmatch(r"postgresql\+psycopg://app:<secret:\w{3}>@db.example.org/app", seen.value[5])
    assert re.fullmatch(r"<ANYTHING:\w{3}>", seen.value[4])


@pytest.mark.skipif(os.name == "nt", reason="needs Unix sockets")
def test_a_unix_socket_and_a_c_driver_are_refused_unless_allowed(project):
    source = """
        import socket, psycopg
        def by_socket(port, path): socket.socket(socket.AF_UNIX).connect(path)
        def by_driver(port, path): psycopg.connect(host="127.0.0.1", port=port, connect_timeout=2)
        async def by_async_driver(port, path): await psycopg.AsyncConnection.connect(host="127.0.0.1", port=port)
    """
    file, own = str(write(project / "connect.py", source)), project_around(project)
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        arguments = (listener.getsockname()[1], f"{folder}/socket")
        names = ("by_socket", "by_driver", "by_async_driver")
        jobs = [Job(id=name, source=file, function=name, arguments=arguments, project=own) for name in names]
        with socket.create_server(arguments[1], family=socket.AF_UNIX):
            with Worker(python_with_psycopg(), Settings(), preload=()) as worker:
                refused = [(seen.kind, seen.detail.partition(":")[0]) for seen in worker.run(jobs)]
                assert refused == [("failed", "NetworkRefused")] * 3
            with Worker(python_with_psycopg(), Settings(allow_network=True), preload=()) as worker:
                assert worker.run(jobs[:1])[0].kind == "returned"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def python_with_psycopg():
    return build(with_postgres_saver(environment(), Settings()), Settings())


@pytest.mark.quick
def test_a_project_over_the_limit_is_refused_before_anything_is_copied(project, tmp_path, monkeypatch):
    monkeypatch.setattr(project_copy, "MAX_BYTES", 10_000)
    write(project / "models/weights.bin", "x" * 10_000)
    (scratch := tmp_path / "scratch").mkdir()
    with pytest.raises(CouldNotCheck, match=r"largest part is models\. .*\.lgprobeignore"):
        project_copy.ProjectCopy(project_around(project), str(scratch), Settings())
    assert not contents(scratch)


@pytest.mark.quick
def test_which_folder_is_the_project(project, tmp_path, monkeypatch):
    monkeypatch.chdir(project / "big")
    assert project_around(project / "env") == OwnProject(root=project, workdir=project / "big")
    write(tmp_path / "loose/package/__init__.py", "")
    assert project_around(tmp_path / "loose/package") == OwnProject(root=tmp_path / "loose", workdir=tmp_path / "loose")
    monkeypatch.setattr(Path, "home", lambda: project)
    assert project_around(project / "big").root == project / "big"
