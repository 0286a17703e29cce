"""`--database FILE`, from `pin` to the newest release."""

import contextlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from lgprobe.host.checks.database.snapshot import copy_sqlite
from lgprobe.host.checks.database.tally import Holders
from lgprobe.host.checks.threads import check as threads
from lgprobe.host.checks.threads.probes import discover
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.marks import mark_of
from lgprobe.host.model.verdict import decide
from lgprobe.host.workflows.upgrade import view
from lgprobe.host.workflows.upgrade.held_threads import with_holders
from lgprobe.host.workflows.upgrade.review import Review
from lgprobe.worker.checks.database.shapes import SHAPES
from support import NEWEST, ROOT, environment, lgprobe_json, write

PRIVATE = "ann-owes-400"
UPGRADE = ("upgrade", NEWEST, "--from", "pin", "-k", "misspelt_key", "--database", "shop.db")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def by_id(result):
    return {finding.id.partition("::")[2]: finding for finding in result.findings}


@pytest.mark.slow
def test_the_command_names_threads_shows_no_value_and_removes_what_a_killed_run_left(shop, fill):
    fill("shop.db", "ordinary", "changing", "ledger")
    before, temporary = contents(shop), shop.with_name("tmp")
    env = {**os.environ, "TMPDIR": str(temporary)}
    with subprocess.Popen([sys.executable, "-m", "lgprobe", *UPGRADE], env=env, stdout=subprocess.DEVNULL) as killed:
        while not (copies := list(temporary.glob("*/before.db"))):
            assert killed.poll() is None
            time.sleep(0.01)
        killed.kill()
    assert contents(shop) == before and copies[0].parent.stat().st_mode & 0o077 == 0

    graphs = ("--graph", "shop.py:builder", "--graph", "shop.py:ledger")
    done = lgprobe_json(*UPGRADE, *graphs, "--all", "--report", "../report.md", cwd=shop, env=env)
    (shop / "result.json").unlink()
    assert contents(shop) == before and not list(temporary.glob("lgprobe-database-*"))
    assert PRIVATE not in done.output + json.dumps(done.json) + shop.with_name("report.md").read_text(encoding="utf-8")
    assert (done.returncode, done.json["failed"]) == (1, []) and "and your 17 stored threads" in done.stdout
    found = {item["probe"].partition("::")[2]: item for item in done.json["changes"] if item["check"] == "database"}
    assert {name: (item["evidence"], item["threads"]) for name, item in found.items()} == {
        "type_None_dict": ("seen", ["job"]),
        "type_None_list": ("seen", ["ledger", "pairs-1", "pairs-2"]),
        "state_next_empty_not_empty": ("seen", ["second-interrupt"]),
    }
    assert found["type_None_dict"]["classes"] == ["shop.Job"]
    assert found["type_None_list"]["paths"] == [
        "deltas.log[][]",
        "state.values.__root__.*",
        "state.values.extra.*",
        "state.values.log[]",
        "values.__root__.*",
        "values.extra.*",
    ]
    database = done.json["database"]
    assert database["already_broken"] == [{"class": "shop.Renamed", "threads": ["renamed"], "items": []}]
    assert database["graphs"] == {"shop.py:builder": 15, "shop.py:ledger": 1}
    assert database["unmatched_threads"] == ["nested"]
    [statement] = database["migrations"]["statements"]
    assert "ADD COLUMN task_path" in statement and database["migrations"]["old_saver_error"] == ""
    assert database["items_read"] == 2


def test_history_values_and_an_own_serializer_with_rows_that_are_only_in_the_wal(shop, fill, read):
    with contextlib.closing(sqlite3.connect("shop.db")) as application:
        application.executescript("PRAGMA journal_mode = WAL; CREATE TABLE orders (id)")
        fill("shop.db", "changing", "undecodable")
        application.execute("DELETE FROM checkpoints WHERE thread_id = 'pairs-2'")  # Not committed.
        sizes = {path.name: path.stat().st_size for path in shop.iterdir()}
        result = read("shop.db", history=True, show_values=True, serde="shop.py:serializer").result
        assert sizes == {path.name: path.stat().st_size for path in shop.iterdir()} and sizes["shop.db-wal"]
    found = by_id(result)
    assert {name: finding.details["threads"] for name, finding in found.items()} == {
        "type_None_dict": ["job", "job-long-ago"],
        "type_None_list": ["encrypted", "pairs-1", "pairs-2"],
    }
    assert PRIVATE in found["type_None_dict"].details["example"]["now"]
    [failure] = result.failures
    assert "Neither side can import `not_installed`" in failure and "1 thread: foreign" in failure

    # A sample, without the serializer, and with corrupt rows.
    with contextlib.closing(sqlite3.connect("shop.db")) as connection, connection:
        damage = "UPDATE checkpoints SET checkpoint = substr(checkpoint, 1, 150) WHERE thread_id = 'pairs-1'"
        connection.execute(damage)
        connection.execute("UPDATE checkpoints SET type = 'pickle' WHERE thread_id = 'renamed'")
        connection.execute("UPDATE store SET value = ? WHERE prefix = 'users.bob'", ["{" + PRIVATE])
    checked = read("shop.db", sample=0, probes=["second_interrupt"])
    said = "\n".join(checked.result.failures)
    assert "1 thread: encrypted. Why: the rows are encoded as `msgpack+reversed`. Name your serializer" in said
    assert "1 thread: renamed. Why: the rows are encoded as `pickle`" in said
    assert "1 thread: pairs-1. Why: it raises" in said and "1 store item: users.bob/profile" in said
    assert PRIVATE not in repr(checked.result) and not checked.is_complete
    # The paused thread, and the three of which that cannot be told.
    assert checked.result.data["database"]["scope"] == "a sample of 4 of your 9 stored threads"
    pair = Pair(before=environment("pin"), after=environment(), moved=())
    assert "on a sample" in view.document(decide([checked.result]), pair, [checked.result], Review()).headline
    assert checked.shapes["second_interrupt"].threads == ["second-interrupt"]


@pytest.mark.slow
def test_each_probes_own_thread_has_its_shape_and_raises_no_alarm(shop, fill, read, monkeypatch):
    for folder in ("kit", "stored_threads"):
        shutil.copytree(ROOT / "probes" / folder, shop / folder)
    fill("shop.db", "probes", "ordinary")
    checked = read("shop.db", probes=SHAPES, settings=Settings(jobs=4))
    assert (checked.result.findings, checked.result.failures, checked.is_complete) == ([], [], True)
    assert {probe.name for probe in discover(Settings())} == SHAPES
    holders = {name: found.threads for name, found in checked.shapes.items()}
    assert [name for name in SHAPES if name not in holders[name]] == ["store"]
    assert checked.shapes["store"].items == [("users.ann", "profile"), ("users.bob", "profile")]
    for name in ("both_interrupts_by_id", "nested_persistent_subgraph", "under_send", "forks", "failed_step"):
        assert holders[name] == [name]
    assert holders["second_interrupt_by_id"] == ["second_interrupt", "second_interrupt_by_id"]

    probes = [probe for probe in discover(Settings()) if probe.name == "both_interrupts_by_id"]
    monkeypatch.setattr(threads, "discover", lambda settings: probes)
    [loss] = threads.check(Pair(before=environment("pin"), after=environment(), moved=()), Settings()).findings
    held = with_holders(loss, checked)
    assert (held.evidence, held.details["threads"], mark_of(held)) == ("seen", ["both_interrupts_by_id"], mark_of(loss))
    absent = with_holders(loss, replace(checked, shapes={"both_interrupts_by_id": Holders()}))
    assert (absent.evidence, absent.lines[0][1]) == ("may apply", "no thread of your database has this shape today")


def test_a_stored_class_is_loaded_under_the_limits_of_the_users_code(shop, fill, read):
    fill("shop.db", "ordinary")
    outside = shop.with_name("outside")
    write(shop / "shop.py", f"def Order(**fields):\n    open({str(outside)!r}, 'w')\n")
    [failure] = read("shop.db").result.failures
    assert "tried to write to" in failure and not outside.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of other processes' files.")
def test_a_disk_that_fills_during_the_reading_is_said_to_be_full(fill, read):
    def fill_the_disk(task, done, total):
        if task == "Listing threads":
            for worker in {*psutil.Process().children()} - earlier:
                worker.rlimit(psutil.RLIMIT_FSIZE, (2000, 2000))

    fill("shop.db", "ordinary")
    earlier = {*psutil.Process().children()}
    [failure] = read("shop.db", progress=fill_the_disk).result.failures
    assert "the disk is full. Set TMPDIR" in failure


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the size of this process's files.")
@pytest.mark.parametrize("is_in_use", [False, True])
def test_a_disk_without_room_for_the_snapshot_is_said_to_be_full(tmp_path, is_in_use):
    application = sqlite3.connect(tmp_path / "shop.db", isolation_level=None)
    application.executescript("PRAGMA journal_mode = WAL; CREATE TABLE orders AS SELECT zeroblob(100000)")
    if not is_in_use:
        application.close()
    usual = psutil.Process().rlimit(psutil.RLIMIT_FSIZE)
    psutil.Process().rlimit(psutil.RLIMIT_FSIZE, (50_000, usual[1]))
    try:
        with pytest.raises(CouldNotCheck, match="the disk is full"):
            copy_sqlite(tmp_path / "shop.db", tmp_path / "copy.db")
    finally:
        psutil.Process().rlimit(psutil.RLIMIT_FSIZE, usual)
        application.close()


def test_a_database_without_checkpoint_tables_is_wrong_input(read):
    with contextlib.closing(sqlite3.connect("shop.db")) as connection:
        connection.execute("CREATE TABLE orders (id)")
    result = read("shop.db").result
    assert result.wrong_input and "no table named checkpoints" in result.failures[0]
