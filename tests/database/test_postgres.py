"""`--database DSN`, against the server of .ci/postgres.sh."""

import contextlib
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.savers import with_postgres_saver
from lgprobe.host.running import postgres_server
from support import environment

PASSWORD = "a-readers-password"
TABLES = ("checkpoints", "checkpoint_blobs", "checkpoint_writes", "checkpoint_migrations", "store", "store_migrations")
CHANGED = {"database::type_None_dict": ["job"], "database::type_None_list": ["pairs-1", "pairs-2"]}
# The check, killed once the database is copied and migrated. It prints where the copy is.
KILLED = """
import os, pathlib, pickle, signal, sys
from lgprobe.host.checks.database.check import check
from lgprobe.host.checks.database.request import DatabaseRequest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.running import postgres_server

def progress(task, done, total):
    if task == "Listing threads":
        print(postgres_server.shared(Settings()).socket_folder, flush=True)
        os.kill(os.getpid(), signal.SIGKILL)

dsn, before, after = pickle.load(sys.stdin.buffer)
pair = Pair(before=before, after=after, moved=())
check(pair, DatabaseRequest(dsn=dsn), pathlib.Path.cwd(), (), Settings(), progress)
"""


def psql(dsn, *statements):
    command = ["psql", dsn, "-At", "-v", "ON_ERROR_STOP=1", *(f"--command={text}" for text in statements)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def rows(dsn):
    return psql(dsn, *(f"SELECT xmin, t::text FROM {table} t ORDER BY 2" for table in TABLES))


@pytest.fixture
def database(postgres, fill):
    """Filled by `pin`, with the DSNs of its owner and of a role that has SELECT alone."""
    name, address = f"shop_{uuid.uuid4().hex[:8]}", urlsplit(postgres)
    owner = address._replace(path=f"/{name}").geturl()
    sides = [with_postgres_saver(side, Settings()) for side in (environment("pin"), environment())]
    psql(postgres, f"CREATE DATABASE {name}", f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
    fill(owner, "ordinary", "changing", on=sides[0])
    psql(owner, f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {name}")
    reader = f"postgresql://{name}:{PASSWORD}@{address.hostname}:{address.port}/{name}"
    yield SimpleNamespace(name=name, owner=owner, reader=reader, sides=sides)
    psql(postgres, f"DROP DATABASE {name} WITH (FORCE)", f"DROP ROLE {name}")


def threads_by_finding(result):
    return {finding.id: finding.details["threads"] for finding in result.findings}


@pytest.mark.slow
def test_select_alone_reads_one_snapshot_while_the_application_writes(database, read):
    psql(database.owner, """UPDATE checkpoints SET checkpoint = '{"channel_versions": 1}' WHERE thread_id = 'chat-3'""")
    written = []

    def write_meanwhile(task, done, total):
        if task == "Listing threads":
            psql(database.owner, "SET lock_timeout = '5s'", "DELETE FROM checkpoints WHERE thread_id = 'pairs-2'")
            written.append(rows(database.owner))

    checked = read(database.reader, sides=database.sides, progress=write_meanwhile, probes=["forks"])
    result = checked.result
    assert threads_by_finding(result) == CHANGED and [rows(database.owner)] == written
    [failure] = result.failures
    assert "Neither side can load 1 thread: chat-3" in failure
    assert result.data["database"]["items_read"] == 2 and not result.data["database"]["migrations"]["statements"]
    assert PASSWORD not in repr(result) and "ann-owes-400" not in repr(result)

    def cut_off(task, done, total):
        if task == "Listing threads":
            psql(
                database.owner,
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{database.name}'",
            )

    [failure] = read(database.reader, sides=database.sides, progress=cut_off).result.failures
    assert "connection was lost" in failure


@contextlib.contextmanager
def replica_of(dsn):
    """The DSN of a server in recovery that has the same tables."""
    programs, primary = postgres_server.programs(), postgres_server.shared(Settings())
    dump = subprocess.run([programs / "pg_dump", "--no-owner", "--no-acl", dsn], check=True, capture_output=True)
    subprocess.run(["psql", primary.dsn, "-v", "ON_ERROR_STOP=1"], input=dump.stdout, check=True, capture_output=True)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        # The server refuses to run as root.
        as_owner = {"cwd": folder, "check": True, "user": "nobody" if os.geteuid() == 0 else None}
        shutil.chown(folder, as_owner["user"] or os.geteuid())
        backup = [programs / "pg_basebackup", "-d", primary.dsn, "-D", "data", "-R", "--checkpoint=fast", "--no-sync"]
        subprocess.run(backup, **as_owner)
        postgres_server.stop()
        control = [programs / "pg_ctl", "-D", "data", "-l", "log", "-o", f"-k {folder} -h '' -F", "-m", "immediate"]
        subprocess.run([*control, "start"], **as_owner)
        try:
            yield f"host={folder} user=lgprobe dbname=postgres"
        finally:
            subprocess.run([*control, "stop"], **as_owner)


def eventually(is_so):
    return any(is_so() or time.sleep(0.05) for _ in range(400))


@pytest.mark.slow
@pytest.mark.skipif(not postgres_server.programs(), reason="There are no programs for a throw-away server.")
def test_a_migration_runs_on_a_copy_that_a_kill_does_not_leave_and_a_replica_works(database, read, shop):
    undo = ("ALTER TABLE checkpoint_writes DROP COLUMN task_path", "DELETE FROM checkpoint_migrations WHERE v >= 9")
    psql(database.owner, *undo)
    before = rows(database.owner)

    env = {**os.environ, "TMPDIR": str(shop.with_name("tmp"))}
    given = pickle.dumps((database.reader, *database.sides))
    killed = subprocess.run([sys.executable, "-c", KILLED], input=given, env=env, stdout=subprocess.PIPE)
    assert killed.returncode == -signal.SIGKILL and rows(database.owner) == before
    sessions = f"SELECT 1 FROM pg_stat_activity WHERE usename = '{database.name}'"
    copy = Path(killed.stdout.decode().strip())
    assert eventually(lambda: not copy.parent.exists() and not psql(database.owner, sessions))

    with replica_of(database.owner) as replica:
        assert psql(replica, "SELECT pg_is_in_recovery()") == "t\n"
        result = read(replica, sides=database.sides, sample=0, probes=["first_interrupt"]).result
    assert (result.failures, result.findings) == ([], [])
    data = result.data["database"]
    assert "ADD COLUMN IF NOT EXISTS task_path" in data["migrations"]["statements"][0]
    assert (data["migrations"]["old_saver_error"], data["threads_read"], data["items_read"]) == ("", 3, 2)
