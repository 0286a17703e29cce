import ast
import contextlib
import os
import random
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from lgprobe.host.catalogue import discovery as catalogue
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.running.job import Job
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import observe, open_worker
from support import ROOT, environment, python_of, write

JOBS = """
import asyncio, ctypes, importlib.util, logging, os, socket, sys, threading, time, urllib.request, warnings

def fine(): time.sleep(0.02); return 1
def hang(): time.sleep(600)
def leave(): os._exit(0)
def segfault(): ctypes.string_at(0)
def huge(): return ["x" * 1000] * 2000
def generator(): yield 1
def typo(): return undefined
def flood():
    for stream in (1, 2):
        os.write(stream, b'{"result": {"kind": "returned", "value": 2}, "last": false}\\n' * 100_000)
    return sys.stdin.read()
def noisy_thread():
    def nag():
        while True:
            warnings.warn("nag"); logging.warning("nag"); time.sleep(0.001)
    threading.Thread(target=nag).start()
def side_effects():
    warnings.warn("old", DeprecationWarning); logging.getLogger("lib").error("bad"); logging.info("quiet")
def surroundings():
    return {"names": sorted(os.environ), "token": os.environ.get("TOKEN"), "hash": hash("a"), "files": os.listdir(),
            "host": [name for name in ("click", "uv", "hypothesis") if importlib.util.find_spec(name)]}
def by_socket(port): socket.socket().connect(("127.0.0.1", port))
def by_urllib(port): urllib.request.urlopen(f"http://127.0.0.1:{port}", timeout=2)
async def by_asyncio(port): await asyncio.open_connection("127.0.0.1", port)
"""


@pytest.fixture
def run(tmp_path):
    source = str(write(tmp_path / "jobs.py", JOBS))

    def run(names, *arguments, fork=True, needs=(), **settings):
        with Worker(python_of(), Settings(**settings), preload=(), fork=fork) as worker:
            return worker.run(
                [Job(id=name, source=source, function=name, arguments=arguments, needs=needs) for name in names.split()]
            )

    return run


@pytest.mark.parametrize("fork", [True, False])
def test_a_probe_that_dies_fails_alone(run, fork):
    seen = run("hang fine leave fine segfault fine huge generator typo fine", fork=fork, timeout=2)
    assert [item.kind == "failed" for item in seen] == [True, False] * 3 + [True] * 3 + [False]
    reasons = ["did not finish in 2 s", "exit status 0", "crashed", "over the limit", "generator", "NameError"]
    failed = [item.detail for item in seen if item.kind == "failed"]
    assert all(reason in detail for reason, detail in zip(reasons, failed, strict=True)), failed


@pytest.mark.parametrize("fork", [True, False])
def test_a_flood_or_a_stray_thread_harms_no_other(run, fork):
    flood, after_flood, _, after_thread = run("flood fine noisy_thread fine", fork=fork)
    assert flood.value == ""
    assert after_flood == after_thread
    assert (after_thread.value, after_thread.warnings, after_thread.logs) == (1, (), ())


def test_warnings_and_log_records_are_observed(run):
    [seen] = run("side_effects")
    assert (seen.warnings, seen.logs) == (("DeprecationWarning",), ("ERROR lib",))


def test_the_worker_sees_nothing_of_the_caller(run, monkeypatch):
    secret = ("LANGSMITH_TRACING", "LANGCHAIN_API_KEY", "LANGGRAPH_STRICT_MSGPACK", "OPENAI_API_KEY", "PYTHONPATH")
    for name in secret:
        monkeypatch.setenv(name, "true")
    [one], [other] = (run("surroundings", variables={"TOKEN": "hunter2-hunter2"}) for _ in range(2))
    assert not set(secret) & set(one.value["names"])
    assert (one.value["token"], one.value["files"], one.value["host"]) == ("<TOKEN>", [], [])
    assert one.value["hash"] == other.value["hash"]


def test_connections_are_refused_unless_allowed(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        assert all("--allow-network" in seen.detail for seen in run("by_socket by_urllib by_asyncio", port))
        with pytest.raises(BlockingIOError):
            listener.accept()
        assert run("by_socket", port, allow_network=True)[0].kind == "returned"
        listener.accept()[0].close()


@pytest.mark.parametrize(
    ("feature", "kind"),
    [
        ("json:dumps(indent)", "returned"),
        ("json:dumps(nope)", "unsupported"),
        ("json:No.pe", "unsupported"),
        ("no.pe", "unsupported"),
    ],
)
def test_declared_features(run, feature, kind):
    assert run("fine", needs=(feature,))[0].kind == kind


def test_the_host_checks_the_versions_that_the_worker_found():
    claimed = replace(environment(), existing=True, interpreter=python_of(), packages={"langgraph": "1.2.11"})
    with (
        pytest.raises(CouldNotCheck, match=r"langgraph 1\.3\.6, not 1\.2\.11"),
        open_worker(claimed, Settings(), preload=()),
    ):
        pass


def test_damaged_bytecode_is_compiled_again(run, tmp_path):
    first = run("fine", cache=tmp_path / "cache")
    entries = list(tmp_path.glob("cache/bytecode/*/*"))
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert entries
    assert run("fine", cache=tmp_path / "cache") == first


@pytest.mark.slow
def test_the_catalogue_gives_the_same_in_one_process_as_in_a_process_each():
    """On a sample. benchmarks/isolation.py does this for every probe."""
    settings = Settings(no_cache=True)
    jobs = [replace(probe.job, digest=None) for probe in random.Random(0).sample(catalogue.discover(settings), 45)]
    together = observe(environment(), jobs, settings).observations
    apart = observe(environment(), [replace(job, group=job.id) for job in jobs], settings).observations
    assert [name for name, seen in together.items() if seen != apart[name] or not seen.is_sound] == []


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("number", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
def test_no_worker_outlives_the_host(tmp_path, number):
    started = tmp_path / "started"
    write(
        tmp_path / "probes/a.py",
        f"import time\ndef probe_hang():\n    open({str(started)!r}, 'w')\n    time.sleep(600)",
    )
    host = subprocess.Popen(
        [sys.executable, "-m", "lgprobe", "run", "1.3.6", "--probes", "probes", "--allow-writes"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background shell ignores it.
    )
    while not started.exists():
        assert host.poll() is None
        time.sleep(0.05)
    workers = psutil.Process(host.pid).children(recursive=True)
    host.send_signal(number)
    assert "Traceback" not in host.communicate(timeout=60)[1]
    assert host.returncode == (130 if number == signal.SIGINT else -number)
    assert len(workers) == 2
    for worker in workers:
        deadline = time.monotonic() + 30
        with contextlib.suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline
                time.sleep(0.05)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def test_the_wall_between_host_and_worker():
    package = ROOT / "src/lgprobe"
    host_only = ("lgprobe.host", "lgprobe.cli", "click", "rich", "uv", "jinja2", "ruamel", "filelock", "platformdirs")
    for path in package.glob("worker/**/*.py"):
        assert not [name for name in imports(path) if f"{name}.".startswith(tuple(f"{x}." for x in host_only))], path
    # Only a job that is given a server imports the module that connects to it.
    for path in set(package.glob("worker/*.py")) - {package / "worker/postgres_connection.py"}:
        assert {name.partition(".")[0] for name in imports(path)} <= {*sys.stdlib_module_names, "lgprobe"}, path
    for path in (*package.glob("host/**/*.py"), *package.glob("cli/*.py")):
        assert not [name for name in imports(path) if name.startswith(("langgraph", "langchain"))], path
    assert not list(imports(package / "__init__.py"))
