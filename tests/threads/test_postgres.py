"""`--postgres`, against the server of .ci/postgres.sh and a real pgbouncer."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from lgprobe.host.catalogue.plan import plan
from lgprobe.host.checks.probes.observe import run_probes
from lgprobe.host.checks.threads.check import check
from lgprobe.host.checks.threads.probes import discover
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.savers import with_postgres_saver
from support import NEWEST, environment, lgprobe_json, write

UPGRADE = ("upgrade", NEWEST, "--from", "1.2.11", "-k", "misspelt_key")


def schemas_and_tables(dsn):
    query = "select nspname from pg_namespace union select tablename from pg_tables order by 1"
    return subprocess.run(["psql", dsn, "-Atc", query], check=True, capture_output=True, text=True).stdout


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


@pytest.fixture(autouse=True)
def nothing_is_left_behind(postgres):
    before = schemas_and_tables(postgres)
    yield
    assert schemas_and_tables(postgres) == before


@pytest.fixture
def one_thread_through(monkeypatch):
    """A function that checks one thread through a DSN, between a release and itself."""
    probes = [probe for probe in discover(Settings()) if probe.name == "typed_values"]
    monkeypatch.setattr("lgprobe.host.checks.threads.check.discover", lambda settings: probes)
    side = with_postgres_saver(environment(), Settings())
    return lambda dsn: check(Pair(before=side, after=side, moved=()), Settings(postgres=dsn))


@pytest.mark.slow
def test_postgres_shows_the_same_losses_and_leaks_nothing(postgres, tmp_path):
    password, children, stop = urlsplit(postgres).password, set(), threading.Event()

    def spy():
        while not stop.wait(0.1):
            with contextlib.suppress(psutil.Error):
                children.update(" ".join(child.cmdline()) for child in psutil.Process().children(recursive=True))

    started_at = time.time()
    threading.Thread(target=spy).start()
    try:
        done = lgprobe_json(*UPGRADE, "--postgres", postgres, "--report", "report.md", cwd=tmp_path)
    finally:
        stop.set()
    assert (done.returncode, done.json["failed"]) == (1, []) and "Postgres" in done.stdout
    found = {change["probe"].partition("::")[2] for change in done.json["changes"]}
    assert {"nested_persistent_subgraph_forward", "second_interrupt_by_id_rollback"} <= found
    assert "## Stored threads" in (tmp_path / "report.md").read_text(encoding="utf-8")
    # The test's own command line holds the DSN. A child shows it too, between fork and exec.
    started = [line for line in children if "-m lgprobe upgrade" not in line]
    assert any("boot.py" in line for line in started)
    assert password not in done.output + "".join(started)
    for path in files_written_since(started_at, tmp_path, Settings().cache):
        with contextlib.suppress(FileNotFoundError):  # Other tests use the cache too.
            assert password.encode() not in path.read_bytes(), path


def files_written_since(moment, *roots):
    for root in roots:
        for folder, folders, names in os.walk(root):
            folders[:] = [name for name in folders if name not in ("environments", "bytecode")]
            for path in (Path(folder, name) for name in names):
                with contextlib.suppress(FileNotFoundError):
                    if path.stat().st_mtime >= moment - 1:
                        yield path


def test_the_schemas_are_dropped_after_ctrl_c(postgres, tmp_path):
    command = [sys.executable, "-m", "lgprobe", *UPGRADE, "--postgres", postgres]
    # A test run that a shell started in the background ignores SIGINT, and its children would too.
    as_in_a_terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL, **as_in_a_terminal) as process:
        wait_until(lambda: "checkpoint_writes" in schemas_and_tables(postgres) or process.poll() is not None)
        os.killpg(process.pid, signal.SIGINT)
    assert process.returncode == 130
    wait_until(lambda: "lgprobe_" not in schemas_and_tables(postgres))


@pytest.mark.slow
def test_the_probes_run_on_the_given_server_and_are_not_cached(postgres, monkeypatch, tmp_path):
    monkeypatch.setenv("LGPROBE_POSTGRES_BIN", str(tmp_path))
    settings = Settings(postgres=postgres, keyword="postgres/connections::connections_for_a_batch")
    side = environment("langgraph-checkpoint-postgres==3.3.1")
    for _ in range(2):
        run = run_probes([side], plan(settings), settings)
        assert (run.counts, run.cached) == ({"as expected": 1}, 0)


@pytest.mark.slow
def test_a_refused_password_is_a_failure_and_is_not_printed(postgres, one_thread_through):
    [failure] = one_thread_through(postgres.replace(urlsplit(postgres).password, "not-the-password")).failures
    assert "cannot be used" in failure and "not-the-password" not in failure


@pytest.mark.slow
def test_libpq_finds_its_files_where_psql_does(postgres, one_thread_through, tmp_path, monkeypatch):
    """The service and the client's certificate are under home, and the authority has a relative path."""
    home, server = tmp_path / "home", urlsplit(postgres)
    shutil.copytree(os.environ["LGPROBE_TEST_POSTGRES_CERTIFICATES"], home / ".postgresql")
    shutil.move(home / ".postgresql/root.crt", tmp_path / "authority.crt")
    write(home / ".pg_service.conf", f"[app]\nhost={server.hostname}\nport={server.port}\nuser=certified\n")
    monkeypatch.setenv("LGPROBE_CACHE_DIR", str(Settings().cache))
    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as shell:
        shell.setenv("HOME", str(home))
        shell.setenv("PGSERVICE", "app")
        dsn = "dbname=postgres sslmode=verify-full"
        [failure] = one_thread_through(dsn).failures
        assert str(home / ".postgresql/root.crt") in failure
        result = one_thread_through(f"{dsn} sslrootcert=authority.crt")
    assert result.failures == []
    assert [crossing["fate"] for crossing in result.data["stored_threads"]["results"]] == ["kept", "kept"]


@pytest.mark.slow
@pytest.mark.parametrize("ignored", ["options", "extra_float_digits"])
def test_a_pooler_is_refused_before_anything_is_created(postgres, one_thread_through, tmp_path, ignored):
    server = urlsplit(postgres)
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        port = placeholder.getsockname()[1]
    configuration = f"""
        [databases]
        postgres = host={server.hostname} port={server.port} user={server.username} password={server.password}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = {port}
        unix_socket_dir =
        auth_type = any
        pool_mode = transaction
        ignore_startup_parameters = {ignored}
    """
    as_user = ["--user", "nobody"] if os.getuid() == 0 else []  # It refuses to run as root.
    command = ["/usr/sbin/pgbouncer", *as_user, write(tmp_path / "pgbouncer.ini", configuration)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as pooler:
        try:
            assert any("process up" in line for line in pooler.stderr)
            [failure] = one_thread_through(f"postgresql://ann@127.0.0.1:{port}/postgres").failures
        finally:
            pooler.terminate()
    assert "cannot be used" in failure and "pooler" in failure
