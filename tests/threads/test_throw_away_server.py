"""The throw-away Postgres server, and what `upgrade` and `run` do with one and without."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from lgprobe.host.checks.threads import check as threads
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.stack import DEFAULT_LINE, POSTGRES_LINE, POSTGRES_SAVER, is_imported_by
from lgprobe.host.running import postgres_server
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe
from lgprobe.host.workflows.run import run
from lgprobe.host.workflows.upgrade.request import Request
from lgprobe.host.workflows.upgrade.stages import upgrade
from support import environment, write

OLD, NEW = (f"{POSTGRES_SAVER}=={release}" for release in ("3.1.2", "3.3.1"))
HOLD_A_SERVER = """
from lgprobe.host.common.settings import Settings
from lgprobe.host.running import postgres_server
print(postgres_server.shared(Settings()).socket_folder, flush=True)
input()
"""


@pytest.fixture
def programs():
    if postgres_server.programs() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(postgres_server.NO_SERVER)
    yield
    postgres_server.stop()


@pytest.fixture
def no_programs(monkeypatch, tmp_path):
    monkeypatch.setenv("LGPROBE_POSTGRES_BIN", str(tmp_path))


@pytest.fixture
def locks(tmp_path):
    """Two projects that differ only in the saver, and that leave libpq to the system."""
    packages = {name: number for name, number in environment(NEW).packages.items() if name != "psycopg-binary"}
    packages["orjson"] = environment(OLD).packages["orjson"]
    for saver in ("3.1.2", "3.3.1"):
        lines = (f"{name}=={number}\n" for name, number in {**packages, POSTGRES_SAVER: saver}.items())
        write(tmp_path / saver / "requirements.txt", "".join(lines))
    return Request(origin=str(tmp_path / "3.1.2"), goal=str(tmp_path / "3.3.1"))


@pytest.mark.quick
def test_only_the_postgres_probes_import_the_saver_and_its_driver():
    for package in (POSTGRES_SAVER, "psycopg", "psycopg-pool"):
        assert is_imported_by(package, POSTGRES_LINE) and not is_imported_by(package, DEFAULT_LINE)
    assert is_imported_by("langgraph-checkpoint", POSTGRES_LINE) and not is_imported_by("langchain", POSTGRES_LINE)


def test_the_server_is_private_and_goes_when_its_owner_is_killed(programs):
    command = [sys.executable, "-c", HOLD_A_SERVER]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as owner:
        folder = Path(owner.stdout.readline().strip())
        server = psutil.Process(int((folder / "data/postmaster.pid").read_text().split()[0]))
        assert folder.stat().st_mode & 0o777 == 0o700 and server.uids().effective != 0
        assert (folder / "data/postmaster.pid").read_text().splitlines()[5] == ""  # The address that it listens on.
        owner.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 60
    while folder.parent.exists():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert not server.is_running()


def test_a_start_removes_what_a_killed_keeper_left_and_nothing_else(programs):
    running = Path(postgres_server.shared(Settings()).socket_folder)
    abandoned = write(running.parents[1] / f"lgprobe-postgres-test{os.getpid()}" / "keeper.lock", "").parent
    subprocess.run([sys.executable, "-c", HOLD_A_SERVER], input=b"\n", check=True, capture_output=True)
    assert running.exists() and not abandoned.exists()


def test_only_a_job_that_asks_reaches_the_server_and_it_stays_offline(programs, tmp_path):
    source = write(
        tmp_path / "jobs.py",
        """
        import socket
        from lgprobe.worker import postgres

        def query():
            with postgres.connect() as connection:
                return connection.execute("SELECT 1 AS one").fetchone()

        def look_up():
            query()
            socket.getaddrinfo("localhost", None)
        """,
    )
    cases = [("query", True), ("query", False), ("look_up", True)]
    jobs = [
        Job(id=f"{name} {asks}", source=str(source), function=name, preload=(), postgres=asks) for name, asks in cases
    ]
    given, *refused = observe(environment(NEW), jobs, Settings()).observations.values()
    assert given.value == {"one": 1} and all("NetworkRefused" in seen.detail for seen in refused)


@pytest.mark.slow
def test_an_upgrade_of_the_saver_is_probed_unasked(programs, locks):
    data = upgrade(locks, Settings(keyword="postgres/saver::write_order")).document.data
    [change] = data["changes"]
    assert change["probe"] == "postgres/saver::write_order" and "pending writes" in change["note"]
    assert data["failed"] == [] and [item["probed"] for item in data["moved"]] == [True]


def test_stored_threads_go_through_postgres_unasked_and_then_need_no_server(programs, monkeypatch):
    probes = [probe for probe in threads.discover(Settings()) if probe.name == "typed_values"]
    monkeypatch.setattr(threads, "discover", lambda settings: probes)
    pair = Pair(before=environment(OLD), after=environment(NEW), moved=())
    first = threads.check(pair, Settings(no_cache=True))
    assert [crossing["fate"] for crossing in first.data["stored_threads"]["results"]] == ["kept", "kept"]
    assert "Postgres" in str(first.blocks)
    monkeypatch.delattr(postgres_server, "shared")
    assert threads.check(pair, Settings()) == first


@pytest.mark.slow
def test_without_postgres_the_answer_says_what_to_install(no_programs, locks, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    answer = upgrade(locks, Settings())
    [change] = answer.document.data["changes"]
    assert (answer.verdict, change["check"]) == ("review", "unchecked") and "apt install" in change["note"]
    refused = run([NEW], Settings())
    assert refused.verdict == "could not check" and "apt install" in str(refused.document.data)
    project = run([locks.goal], Settings(keyword="postgres or misspelt_key"))
    assert project.verdict == "clear" and "apt install" in str(project.document.data)
