"""`lgprobe saver` passes the official savers, and finds each planted fault as one finding."""

from pathlib import Path

import pytest

from support import NEWEST, environment, lgprobe, lgprobe_json, python_with

SAVERS = Path(__file__).with_name("savers.py")


@pytest.fixture
def check(tmp_path):
    def run(factory, *options, on=(NEWEST,), command=lgprobe_json, **env):
        targets = (f"--on={target}" for target in on)
        return command("saver", f"{SAVERS}:{factory}", *options, *targets, cwd=tmp_path, env=env)

    return run


def faults(done):
    return [item["id"] for item in done.json["findings"] if item["severity"] == "fault"]


@pytest.mark.parametrize("factory", ["memory", "async_sqlite"])
def test_the_official_savers_have_no_fault(check, factory):
    done = check(factory)
    assert (done.returncode, faults(done)) == (0, []), done.output
    assert "conformance suite: passed" in done.stdout


def test_the_official_postgres_saver_has_no_fault(check, postgres):
    packages = ("--with=langgraph-checkpoint-postgres==3.3.0", "--with=psycopg[binary]")
    done = check("postgres", *packages, SAVER_DSN=postgres)
    assert (done.returncode, faults(done)) == (0, []), done.output


def test_a_database_that_matters_is_left_as_it_was(check, tmp_path):
    def dump(code=""):
        opening = f"""
            from langgraph.checkpoint.base import empty_checkpoint
            from langgraph.checkpoint.sqlite import SqliteSaver
            with SqliteSaver.from_conn_string({str(tmp_path / "real.db")!r}) as saver:
                {code}
                print(*saver.conn.iterdump())
        """
        return python_with(environment(), opening)

    before = dump("saver.put({'configurable': {'thread_id': '1', 'checkpoint_ns': ''}}, empty_checkpoint(), {}, {})")
    done = check("sqlite", SAVER_FILE=tmp_path / "real.db")
    assert (done.returncode, faults(done)) == (0, []), done.output
    assert "INSERT" in before and dump() == before


@pytest.mark.parametrize(
    ("factory", "fault"),
    [
        ("IgnoresNamespaces", "latest_per_namespace"),
        ("SortsWritesAsText", "write_order"),
        ("ReadsOnePageOfHistory", "long_history"),
        ("DeletesByPrefix", "delete_spares_neighbours"),
        ("CountsVersions", "forks"),
    ],
)
def test_one_cause_is_one_finding(check, factory, fault):
    done = check(factory)
    assert (done.returncode, faults(done)) == (1, [fault]), done.output
    assert "silent fault" in done.stdout and "Likely cause" in done.stdout


@pytest.mark.parametrize(
    ("factory", "status", "message"),
    [
        ("Nothing", 1, "fault"),
        ("Hangs", 3, "timed out"),
        ("unreachable", 3, "connection refused"),
        ("no_saver", 2, "not a saver"),
        ("absent", 2, "absent"),
    ],
)
def test_a_saver_that_does_nothing_never_passes(check, factory, status, message):
    done = check(factory, "--timeout", "2", command=lgprobe)
    assert done.returncode == status and message in done.output, done.output


def test_credentials_reach_the_factory_and_no_output(check, tmp_path):
    done = check("Leaks", "--report", "report.md", SAVER_API_KEY="made-up-key-123")
    assert "refused the key" in done.stdout
    assert "made-up-key" not in done.output + str(done.json) + (tmp_path / "report.md").read_text(encoding="utf-8")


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


def test_the_pytest_helper():
    printed = python_with(
        environment(),
        f"""
        import runpy
        from lgprobe.testing import check_saver

        savers = runpy.run_path({str(SAVERS)!r})
        print(check_saver(savers["SortsWritesAsText"], known_faults=["write_order"]).saver)
        try:
            check_saver(savers["SortsWritesAsText"])
        except AssertionError as error:
            print(error)
        """,
        installed=True,
    )
    assert printed.startswith("SortsWritesAsText\n") and "known_faults=['write_order']" in printed
