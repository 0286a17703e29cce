"""Time each command as a user calls it, on usual and on large inputs.

    python benchmarks/commands.py [PART...]

The parts are upgrade, agents, history, own_code, interfaces, scale and disk. The download cache should be warm.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.environments import ledger, pins
from lgprobe.host.environments.build import build
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one

LOCK = (BUNDLE / "expectations/pins/1.2.11.txt").read_text(encoding="utf-8")
GRAPH = """
import operator
from typing import Annotated, TypedDict
from langgraph.graph import START, StateGraph

class State(TypedDict):
    log: Annotated[list, operator.add]

nodes = [(f"n{number}", lambda state: {"log": ["x"]}) for number in range(%d)]
graph = StateGraph(State).add_sequence(nodes).add_edge(START, "n0")
"""
SAVER = """
from langgraph.checkpoint.sqlite import SqliteSaver

def make():
    return SqliteSaver.from_conn_string(":memory:")
"""
GUARD = """
import timeit
from lgprobe.guards import writes

node = lambda state: {"a": 1, "b": 2}
bare, guarded = (min(timeit.repeat(lambda: call({}), number=100_000)) * 10 for call in (node, writes("a", "b")(node)))
print(f"@writes: {guarded - bare:.2f} microseconds a call")
"""


def timed(label: str, folder: Path, *arguments: object, module: str = "lgprobe", **variables: object) -> None:
    started = time.perf_counter()
    command = [variables.pop("python", sys.executable), "-m", module, *map(str, arguments)]
    env = os.environ | {name: str(value) for name, value in variables.items()}
    with tempfile.TemporaryFile("w+") as output:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
        status, usage = os.wait4(process.pid, 0)[1:]
        seconds, status = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        output.seek(0)
        problem = f"\n{output.read()[-600:]}" if status > 1 else ""
    cost = f"{seconds:.2f} s, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, {megabytes(usage)} MB"
    print(f"{label}: {cost}, status {status}{problem}", flush=True)


def megabytes(usage: resource.struct_rusage) -> int:
    """Of the largest process, which may be a worker."""
    return usage.ru_maxrss // 1024


def upgrade(folder: Path) -> None:
    (folder / "requirements.txt").write_text(LOCK)
    for label in ("new environments", "repeated"):
        timed(f"upgrade, {label}", folder, "upgrade", "1.3.6", LGPROBE_CACHE_DIR=folder / ".cache")
    for number in range(10_000):
        (path := folder / f"src/p{number // 100}/m{number}.py").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            f"{GRAPH % number if number % 10 == 0 else ''}\n" + f"def f(a):\n    return a + {number}\n" * 50
        )
    timed("upgrade, 10,000 source files", folder, "upgrade", "1.3.6", LGPROBE_CACHE_DIR=folder / ".cache")
    shutil.rmtree(folder / "src")
    locked = [line.split("==") for line in LOCK.splitlines() if "==" in line and line[0] != "#"]
    locked += [[f"private-{number}", "1.0"] for number in range(5000)]
    entry = '[[package]]\nname = "{}"\nversion = "{}"\nsource = {{ registry = "https://example.org/simple" }}\n'
    (folder / "uv.lock").write_text("version = 1\n" + "".join(entry.format(*pin) for pin in locked))
    timed("upgrade, 5,000 locked packages", folder, "upgrade", "1.3.6", LGPROBE_CACHE_DIR=folder / ".cache")


def agents(folder: Path) -> None:
    """A project that has langchain. Each move starts with an empty cache of its own."""
    lock = (BUNDLE / "expectations/pins/langchain==1.3.15.txt").read_text(encoding="utf-8")
    newest = (BUNDLE / "expectations/pins/langchain==1.7.1.txt").read_text(encoding="utf-8")
    moves = {
        "the whole stack": (lock, newest),
        "only langchain": (newest.replace("langchain==1.7.1", "langchain==1.7.0"), newest),
        "an unrelated package": (f"{newest}six==1.16.0\n", f"{newest}six==1.17.0\n"),
    }
    for name, locks in moves.items():
        for side, text in zip(("old", "new"), locks, strict=True):
            (folder / name / side).mkdir(parents=True)
            (folder / name / side / "requirements.txt").write_text(text)
        for label in ("new environments", "repeated"):
            command = ("upgrade", "new", "--from", "old")
            timed(f"upgrade of {name}, {label}", folder / name, *command, LGPROBE_CACHE_DIR=folder / name / "cache")


def history(folder: Path) -> None:
    (folder / "bug.py").write_text(GRAPH % 30 + "print(len(graph.compile().invoke({'log': []})['log']))")
    timed("history over all releases", folder, "history", "bug.py")
    timed("explain", folder, "explain", "misspelt_key")


def own_code(folder: Path) -> None:
    for size in (20, 200):
        (folder / "app.py").write_text(GRAPH % size)
        timed(f"audit, {size} nodes", folder, "audit", "app.py:graph", "--on", "1.3.6")
    (folder / "saver.py").write_text(SAVER)
    for label in ("first", "again"):
        timed(f"saver, SQLite, {label}", folder, "saver", "saver.py:make", "--on", "1.3.6")
    python = build(resolve(parse_one("1.3.6", Settings()), Settings()), Settings())
    subprocess.run([python, "-B", "-c", GUARD], env={"PYTHONPATH": str(BUNDLE / "src")}, check=True)


def interfaces(folder: Path) -> None:
    for label, options in (("first", ["--no-cache"]), ("again", [])):
        timed(f"lgprobe run 1.3.6, {label}", folder, "run", "1.3.6", *options)
        timed(f"nox -- 1.3.6, {label}", BUNDLE, "--envdir", folder / "nox", "--", "1.3.6", module="nox")
    uv, python = [sys.executable, "-m", "uv", "-q"], folder / "venv/bin/python"
    subprocess.run([*uv, "venv", "--python", sys.executable, folder / "venv"], check=True)
    subprocess.run([*uv, "pip", "install", "--python", python, BUNDLE, "pytest", "langgraph==1.3.6"], check=True)
    for label in ("first", "again"):
        timed(f"pytest --lgprobe, {label}", folder, "-q", "--lgprobe", module="pytest", python=python)


def scale(folder: Path) -> None:
    for size in (300, 3000):
        probes = folder / str(size) / "probes"
        probes.mkdir(parents=True)
        for number in range(size // 10):
            functions = (f"def probe_n{item}():\n    return {{'n': [{number}, {item}]}}\n" for item in range(10))
            (probes / f"topic{number}.py").write_text("".join(functions))
        run = ("run", "1.3.5", "1.3.6", "--probes", "probes")
        timed(f"run, {size:,} unrecorded probes of one's own", probes.parent, *run)
        timed(f"accept, {size:,} probes", probes.parent, "accept")
        timed(f"run, {size:,} recorded probes", probes.parent, *run)
    expectations = shutil.copytree(BUNDLE / "expectations", folder / "expectations")
    timed("report, as recorded", folder, "report", "--expectations", expectations)
    record = ledger.read(expectations)
    copies = {
        name: [f"{name}.post{number}" for number in range(9) if name.replace(".", "").isdigit()]
        for name in set().union(*record.environments.values())
    }
    for name, names in copies.items():
        text = (expectations / f"pins/{name}.txt").read_text(encoding="utf-8")
        for copy in names:
            (expectations / f"pins/{copy}.txt").write_text(text.replace(f"graph=={name}\n", f"graph=={copy}\n"))
    wider = {probe: names.union(*map(copies.__getitem__, names)) for probe, names in record.environments.items()}
    (expectations / ledger.FILE).write_text(ledger.render(ledger.Ledger(wider, record.yanked)))
    timed("report, ten times the releases", folder, "report", "--expectations", expectations)


def disk(folder: Path) -> None:
    """Build every recorded environment. A file that several hold as hard links counts once."""
    names = [path.stem for path in (BUNDLE / "expectations/pins").glob("*.txt")]
    sizes = {}
    for name in names:
        python = build(pins.read(name, BUNDLE / "expectations"), Settings())
        for parent, folders, files in os.walk(Path(python).parents[1]):
            statuses = (os.lstat(os.path.join(parent, entry)) for entry in (*folders, *files))
            sizes.update({status.st_ino: status.st_blocks * 512 for status in statuses})
    print(f"{len(names)} recorded environments: {sum(sizes.values()) / 1e9:.1f} GB")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in (upgrade, agents, history, own_code, interfaces, scale, disk):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))
