"""`lgprobe saver` passes the official savers, and finds each planted fault as one finding."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

import pytest

from lgprobe.host.checks.saver.check import with_conformance
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pythons
from lgprobe.host.environments.build import build
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from support import NEWEST, environment, lgprobe, lgprobe_json, python_with, write

SAVERS = Path(__file__).with_name("savers.py")
POSTGRES = ("langgraph-checkpoint-postgres==3.3.0", "psycopg[binary]")


@pytest.fixture
def check(tmp_path):
    def run(factory, *options, on=(NEWEST,), command=lgprobe_json, **env):
        targets = (f"--on={target}" for target in on)
        return command("saver", f"{SAVERS}:{factory}", *options, *targets, cwd=tmp_path, env=env)

    return run


def faults(done):
    return [item["id"] for item in done.json["findings"] if item["severity"] == "fault"]


@pytest.mark.slow
@pytest.mark.parametrize("factory", ["memory", "async_sqlite"])
def test_the_official_savers_have_no_fault(check, factory):
    done = check(factory)
    assert (done.returncode, faults(done)) == (0, []), done.output
    assert "conformance suite: passed" in done.stdout
    assert "Not checked: whether threads outlive the process" in done.stdout


@pytest.mark.slow
def test_the_official_postgres_saver_has_no_fault(check, postgres):
    done = check("postgres", *(f"--with={name}" for name in POSTGRES), SAVER_DSN=postgres)
    assert (done.returncode, faults(done)) == (0, []), done.output


@pytest.mark.slow
def test_a_saver_that_only_buffers_does_not_pass(check, postgres):
    idle = check("buffers_beside_postgres", *(f"--with={name}" for name in POSTGRES), SAVER_DSN=postgres)
    assert idle.returncode == 3 and "found nothing on the server" in idle.stdout, idle.output
    assert faults(check("flushes_when_closed")) == ["persistence"]


@pytest.mark.slow
def test_a_postgres_database_with_threads_is_not_migrated(check, postgres):
    settings = Settings(requirements=POSTGRES)
    with_postgres = resolve(parse_one(NEWEST, settings), settings)
    dsn = f"{postgres}?options=-csearch_path%3Dsaver_in_use"

    def on_database(code):
        opening = f"""
            from langgraph.checkpoint.base import empty_checkpoint
            from langgraph.checkpoint.postgres import PostgresSaver
            with PostgresSaver.from_conn_string({dsn!r}) as saver:
                run = saver.conn.execute
        """
        return python_with(with_postgres, opening + f"        {code}")

    migrations = "print(run('select count(*) from checkpoint_migrations').fetchone())"
    before = on_database(
        "run('create schema saver_in_use'); saver.setup(); "
        "saver.put({'configurable': {'thread_id': '1', 'checkpoint_ns': ''}}, empty_checkpoint(), {}, {}); "
        f"run('delete from checkpoint_migrations where v = (select max(v) from checkpoint_migrations)'); {migrations}"
    )
    done = check("existing_postgres", *(f"--with={name}" for name in POSTGRES), SAVER_DSN=dsn)
    assert on_database(f"{migrations}; run('drop schema saver_in_use cascade')") == before
    assert done.returncode == 3 and "The database holds threads" in done.stdout, done.output


@pytest.fixture
def database(tmp_path):
    """A file with one thread, and a `writes` table that the newest saver's setup() adds a column to."""
    with contextlib.closing(sqlite3.connect(tmp_path / "real.db")) as connection:
        connection.executescript(
            """
            CREATE TABLE checkpoints (
                thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata,
                PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id)
            );
            CREATE TABLE writes (
                thread_id, checkpoint_ns, checkpoint_id, task_id, idx, channel, type, value,
                PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
            );
            INSERT INTO checkpoints VALUES ('customer', '', '1', NULL, 'msgpack', x'80', '{}');
            """
        )
    return tmp_path / "real.db"


def threads_in(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return {thread_id for (thread_id,) in connection.execute("SELECT thread_id FROM checkpoints")}


@pytest.fixture
def project(tmp_path):
    """Makes the folder in which the command runs a project on the newest release, with upstream's suite installed."""
    python = build(with_conformance(environment(), Settings()), Settings())
    (tmp_path / ".venv").symlink_to(Path(python).parents[1])


def test_another_release_leaves_a_database_with_threads_as_it_was(check, database):
    before = database.read_bytes()
    done = check("sqlite", SAVER_FILE=database)
    assert done.returncode == 3 and "The database holds threads" in done.stdout, done.output
    assert database.read_bytes() == before


def test_the_projects_release_finds_the_threads_before_another_calls_the_factory(database, project, tmp_path):
    write(
        tmp_path / "own.py",
        """
        from importlib.metadata import version
        from langgraph.checkpoint.sqlite import SqliteSaver

        def make():
            with open("opened", "a") as log:
                print(version("langgraph"), file=log)
            return SqliteSaver.from_conn_string("real.db")
        """,
    )
    done = lgprobe("saver", "own.py:make", "--on=1.2.11", cwd=tmp_path)
    assert done.returncode == 3 and "The database holds threads" in done.stdout, done.output
    assert (tmp_path / "opened").read_text().split() == [NEWEST]


@pytest.mark.slow
@pytest.mark.parametrize(("factory", "seen"), [("DeletesEveryThread", "some"), ("HidesOtherThreads", "unknown")])
def test_nothing_is_deleted_where_other_threads_may_be(database, project, tmp_path, factory, seen):
    shutil.copy(SAVERS, tmp_path)
    done = lgprobe_json("saver", f"savers.py:{factory}", cwd=tmp_path, env={"SAVER_FILE": database})
    target = done.json["targets"][0]
    assert "customer" in threads_in(database)
    assert (done.returncode, faults(done), target["other_threads"]) == (3, [], seen), done.output
    unchecked = {outcome["scenario"] for outcome in target["outcomes"] if outcome["kind"] == "unchecked"}
    assert unchecked == {"delete_spares_neighbours", "delete_everything"}
    assert "without those of delete_thread" in done.stdout and "Left behind" in done.stdout


def test_an_empty_file_is_checked_in_full_and_left_empty(check, tmp_path):
    done = check("SyncOnly", SAVER_FILE=tmp_path / "new.db")
    assert (done.returncode, faults(done)) == (0, []), done.output
    kinds = {item["scenario"]: item["kind"] for item in done.json["targets"][0]["outcomes"] if item["api"] == "sync"}
    assert kinds["persistence"] == kinds["delete_everything"] == "held"
    assert threads_in(tmp_path / "new.db") == set()


def test_too_old_a_release_is_refused_before_any_target_runs(check):
    done = check("memory", on=(NEWEST, "0.4.8"), command=lgprobe)
    assert done.returncode == 2 and "needs langgraph 0.6.0 or later, and this is 0.4.8" in done.stderr


def test_each_cause_is_one_finding_and_silent_ones_come_first(check, tmp_path):
    done = check("SeveralFaults", SAVER_FILE=tmp_path / "new.db")
    silent = ["persistence", "latest_per_namespace", "write_order", "delete_spares_neighbours"]
    assert (done.returncode, faults(done)) == (1, [*silent, "before"]), done.output
    assert "silent fault" in done.stdout and "Likely cause" in done.stdout
    assert "loud fault" in done.stdout and "'<' not supported" in done.stdout


def test_a_slow_saver_is_checked_at_full_size_and_a_disposable_database_in_full(check, database):
    done = check("SlowAndReckless", "--disposable", SAVER_FILE=database)
    assert (done.returncode, faults(done)) == (1, ["long_history", "delete_spares_neighbours"]), done.output


@pytest.mark.parametrize(
    ("factory", "status", "message"),
    [
        ("Hangs", 3, "timed out"),
        ("no_saver", 2, "not a saver"),
        ("absent", 2, "absent"),
    ],
)
def test_a_saver_that_does_nothing_never_passes(check, factory, status, message):
    done = check(factory, "--timeout", "2", command=lgprobe)
    assert done.returncode == status and message in done.output, done.output


@pytest.mark.parametrize(("factory", "status"), [("Leaks", 1), ("leaks_at_once", 3)])
def test_credentials_reach_the_factory_and_no_output(check, tmp_path, factory, status):
    done = check(factory, "--report", "report.md", SAVER_API_KEY="made-up-key-123")
    assert done.returncode == status and "refused the key" in done.stdout, done.output
    printed = done.output + str(done.json) + (tmp_path / "report.md").read_text(encoding="utf-8")
    assert "app:<secret>@db.example.org" in printed
    assert [secret for secret in ("made-up-key", "pa/ss", "loaded later 42") if secret in printed] == []


def test_a_wrong_target_is_not_quoted_with_its_secrets(check):
    done = check("memory", on=["made-up-key-123/lock"], command=lgprobe, SAVER_API_KEY="made-up-key-123")
    assert done.returncode == 2 and "<SAVER_API_KEY>/lock" in done.stderr, done.output


def test_two_targets_show_what_the_upgrade_breaks(tmp_path):
    (tmp_path / "old.py").write_text(
        "from langgraph.checkpoint.memory import InMemorySaver\n"
        "class Untyped(InMemorySaver):\n"
        "    def put(self, *arguments):\n"
        "        self.serde.dumps({})\n"
        "        return super().put(*arguments)\n"
    )
    targets = (f"--on=0.6.11,langgraph-checkpoint=={number}" for number in ("2.1.2", "3.0.1"))
    done = lgprobe_json("saver", "old.py:Untyped", *targets, cwd=tmp_path)
    assert done.returncode == 1 and done.json["moves"][0]["breaks"] == ["basics"]
    assert [item["target"][-5:] for item in done.json["findings"] if "dumps" in str(item)] == ["3.0.1"]


@pytest.mark.slow
def test_the_pytest_helper():
    printed = python_with(
        environment(python=pythons.OWN),
        f"""
        import runpy
        import sys
        from lgprobe.testing import check_saver

        savers = runpy.run_path({str(SAVERS)!r})
        print(check_saver(savers["CountsVersions"], known_faults=["forks"]).faults[0].id)
        try:
            check_saver(savers["Nothing"])
        except AssertionError as error:
            print(error)
        loaded = [name.split(".") for name in sys.modules if name.startswith("lgprobe.host.")]
        print({{".".join(name[2:4]) for name in loaded if name[2] not in ("common", "model")}} - {{"checks"}})
        """,
        installed=True,
    )
    assert printed.startswith("forks\n") and "known_faults=['basics']" in printed
    assert printed.endswith("{'checks.saver'}\n")


def test_checking_a_reducer_or_ownership_loads_nothing_of_the_host():
    printed = python_with(
        environment(),
        """
        import sys
        from typing import TypedDict
        from langgraph.graph import START, StateGraph
        from lgprobe.guards import writes
        from lgprobe.testing import check_ownership, check_reducer

        State = TypedDict("State", {"count": int})
        node = writes("count")(lambda state: {"count": 1})
        print(check_ownership(StateGraph(State).add_node("one", node).add_edge(START, "one")))
        check_reducer(max, [1, 2, 3], laws=["associative"])
        print([name for name in sys.modules if name.startswith("lgprobe.host")])
        """,
    )
    assert printed == "{'count': ['one']}\n[]\n"
