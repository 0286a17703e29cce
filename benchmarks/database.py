"""Time `upgrade --database` on many small threads, in SQLite and in a real Postgres.

    python benchmarks/database.py [--threads 100000] [--only sqlite] [--keep FOLDER] [-- OPTIONS OF UPGRADE]

A few threads are written by `pin`, and multiplied with SQL. One in ten is paused, and one in ten holds a value that
loads differently. Memory is the peak of the proportional set sizes of lgprobe and its workers, so it needs Linux.
The target is 100,000 threads in 45 s on two cores, in under 400 MB.
"""

import argparse
import contextlib
import json
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

import psutil

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.savers import with_postgres_saver
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.running import postgres_server

SEEDS = 10
APPLICATION = """
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

class State(MessagesState):
    extra: object

def reply(state):
    return {"messages": [("ai", interrupt("Approve?") if state["extra"] == "pause" else "It ships on Monday.")]}

builder = StateGraph(State).add_node(reply).add_edge(START, "reply")
"""
FILL = f"""
import sys
from application import builder
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver

with (SqliteSaver if sys.argv[1].endswith(".db") else PostgresSaver).from_conn_string(sys.argv[1]) as saver:
    saver.setup()
    for number, extra in enumerate(["pause", {{(1, 2)}}, *[{{"plan": "pro"}}] * {SEEDS - 2}]):
        given = {{"messages": [("user", "Where is my order?")], "extra": extra}}
        builder.compile(saver).invoke(given, {{"configurable": {{"thread_id": str(number)}}}})
"""


def multiplying(table: str, columns: list[str], copies: int) -> str:
    """The new ids are as long as UUIDs, and the rows arrive in their order, which makes this much faster."""
    new_id = "(10000000 + n) || '-0000-4000-8000-00000000000' || thread_id"
    return (
        f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {copies - 1}), "
        f"seeds AS MATERIALIZED (SELECT * FROM {table}) "
        f"INSERT INTO {table} SELECT {', '.join([new_id, *columns[1:]])} FROM numbers CROSS JOIN seeds"
    )


def in_sqlite(file: Path, copies: int) -> None:
    with contextlib.closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        for table in ("checkpoints", "writes"):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            connection.execute(multiplying(table, columns, copies))
        connection.execute("PRAGMA journal_mode = WAL")


def psql(dsn: str, statement: str) -> str:
    command = ["psql", dsn, "-At", "-v", "ON_ERROR_STOP=1", "-c", statement]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def in_postgres(dsn: str, copies: int) -> None:
    for table in ("checkpoints", "checkpoint_blobs", "checkpoint_writes"):
        query = f"SELECT attname FROM pg_attribute WHERE attrelid = '{table}'::regclass AND attnum > 0 ORDER BY attnum"
        psql(dsn, f"ALTER TABLE {table} SET UNLOGGED")
        psql(dsn, multiplying(table, psql(dsn, query).split(), copies))
    psql(dsn, "VACUUM ANALYZE")


def memory_of(process: psutil.Process) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                total += member.memory_full_info().pss
    return total


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(name: str, database: str, folder: Path, threads: int, options: list[str]) -> None:
    command = [sys.executable, "-m", "lgprobe", "upgrade", "1.3.6", "--from", "pin", "-k", "misspelt_key"]
    command += ["--database", database, "--json", "result.json", *options]
    started, cpu, peak = time.monotonic(), cpu_seconds(), 0
    with psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, memory_of(process))
            time.sleep(0.25)
    seconds, cpu = time.monotonic() - started, cpu_seconds() - cpu
    result = json.loads((folder / "result.json").read_text(encoding="utf-8"))
    assert not result["failed"], result["failed"]
    read = result["database"]["threads_read"]
    [changed] = [change["threads"] for change in result["changes"] if change["check"] == "database"]
    assert result["database"]["threads"] == threads and (read < threads or len(changed) == threads // SEEDS)
    print(f"{name}: {read:,} threads in {seconds:.1f} s, {cpu:.1f} s of CPU (no server's), {peak / 1e6:.0f} MB")


def filled_file(python: str, folder: Path, threads: int) -> str:
    if not (file := folder / f"threads_{threads}.db").exists():
        (unfinished := folder / "unfinished.db").unlink(missing_ok=True)
        subprocess.run([python, "-B", "-c", FILL, unfinished], cwd=folder / "project", check=True)
        in_sqlite(unfinished, threads // SEEDS)
        unfinished.rename(file)
    return str(file)


def filled_database(python: str, folder: Path, threads: int, server: str) -> str:
    name = f"threads_{threads}"
    if not psql(server, f"SELECT 1 FROM pg_database WHERE datname = '{name}'"):
        unfinished = f"{name}_{uuid.uuid4().hex}"
        psql(server, f"CREATE DATABASE {unfinished}")
        subprocess.run([python, "-B", "-c", FILL, f"{server} dbname={unfinished}"], cwd=folder / "project", check=True)
        in_postgres(f"{server} dbname={unfinished}", threads // SEEDS)
        psql(server, f"ALTER DATABASE {unfinished} RENAME TO {name}")
    return f"{server} dbname={name}"


@contextlib.contextmanager
def without_last_migration(dsn: str) -> Iterator[None]:
    last = psql(dsn, "SELECT max(v) FROM checkpoint_migrations")
    psql(dsn, f"DELETE FROM checkpoint_migrations WHERE v = {last}")
    try:
        yield
    finally:
        psql(dsn, f"INSERT INTO checkpoint_migrations VALUES ({last})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--threads", type=int, default=100_000)
    parser.add_argument("--only", choices=["sqlite", "postgres"])
    parser.add_argument("--migrating", action="store_true", help="Postgres lacks its last migration, so it is copied.")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="Keep the SQLite file there, for the next run.")
    parser.add_argument("--server", metavar="'host=... user=...'", help="Keep the Postgres database on that server.")
    parser.add_argument("options", nargs="*", help="Such as --history, or --graph application.py:builder.")
    given = parser.parse_args()
    settings, threads = Settings(), max(given.threads // SEEDS, 2) * SEEDS
    sides = [with_postgres_saver(resolve(parse_one(name, settings), settings), settings) for name in ("pin", "1.3.6")]
    python, _ = (build(side, settings) for side in sides)
    with contextlib.ExitStack() as stack:
        folder = (given.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))).resolve()
        (project := folder / "project").mkdir(parents=True, exist_ok=True)
        (project / "application.py").write_text(APPLICATION, encoding="utf-8")
        if given.only != "postgres":
            measure("SQLite", filled_file(python, folder, threads), project, threads, given.options)
        if given.only != "sqlite":
            stack.callback(postgres_server.stop)
            dsn = filled_database(python, folder, threads, given.server or postgres_server.shared(settings).dsn)
            if given.migrating:
                stack.enter_context(without_last_migration(dsn))
            measure("Postgres", dsn, project, threads, given.options)


if __name__ == "__main__":
    main()
