"""`lgprobe run` beside the best that a user would write instead: `nox -j` with uv, and pytest in each environment.

    python benchmarks/speed.py catalogue|own [ROUNDS]

Both sides run the same probes on the same pinned releases and Python, with a warm download cache, and both compare
with what is expected. `catalogue` is langgraph's part of the catalogue, and `own` is 200 small probes of a user's, in
20 files. Each figure is the fastest of ROUNDS. nox must be installed beside lgprobe.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from lgprobe.host.catalogue.plan import applies, plan
from lgprobe.host.common.settings import BUNDLE, Settings, default_jobs
from lgprobe.host.environments import pythons
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.environment import DEFAULT_PYTHON, Environment
from lgprobe.host.model.history import expected

# Without `pin`, which would add stored threads to our side only.
TARGETS = ["0.6.11", "1.0.10", "1.1.10", "1.2.10", "1.2.11", "1.2.25", "1.3.5", "1.3.6"]
JOBS, LONGEST = default_jobs(), 300

NOXFILE = f"""
import nox

@nox.session(python={pythons.find(DEFAULT_PYTHON)!r}, venv_backend="uv", allow_parallel=True)
@nox.parametrize("target", {TARGETS}, ids=list("abcdefgh"))
def probes(session, target):
    session.install("-r", f"{{target}}.txt", "pytest")
    plain = ["-q", "-p", "no:cacheprovider", "--disable-plugin-autoload"]
    session.run("pytest", *plain, "tests", env={{"TARGET": target}})
"""
CASES = f"""
import json, os, sys
sys.path.insert(0, {str(BUNDLE / "probes")!r})
import kit.graphs
from lgprobe.worker.observe import load, observe

CASES = json.load(open(os.environ["TARGET"] + ".json"))

def run(source, function, needs):
    return observe(lambda: getattr(load(source), function), needs)
"""
TEST = """
import pytest
from cases import CASES, run

@pytest.mark.parametrize("case", CASES)
def test_probe(case):
    *call, wanted = CASES[case]
    seen = run(*call)
    assert seen["kind"] == "unsupported" or seen["value"] == wanted
"""
NO_HARNESS = "from cases import *\nfor *call, _ in CASES.values(): run(*call)"

OWN_FILE = """
import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class State(TypedDict):
    log: Annotated[list, operator.add]


def append(state):
    return {"log": [len(state["log"])]}


def run(nodes):
    builder = StateGraph(State).add_sequence([(f"n{number}", append) for number in range(nodes)])
    graph = builder.add_edge(START, "n0").compile(checkpointer=InMemorySaver())
    return graph.invoke({"log": []}, {"configurable": {"thread_id": "1"}})["log"]
"""
OWN_PROBE = "\ndef probe_n{number}():\n    return run({nodes})\n"
OWN_TEST = "\ndef test_n{number}():\n    assert run({nodes}) == list(range({nodes}))\n"
OWN_NO_HARNESS = """
import pathlib, runpy
for file in pathlib.Path("project/probes").glob("*.py"):
    [probe() for name, probe in runpy.run_path(str(file)).items() if name.startswith("probe_")]
"""


def write_baseline(folder: Path) -> dict[str, Environment]:
    """The part that both workloads share."""
    settings = Settings()
    environments = {target: resolve(parse_one(target, settings), settings) for target in TARGETS}
    for target, environment in environments.items():
        (folder / f"{target}.txt").write_text("\n".join(environment.pins))
    (folder / "noxfile.py").write_text(NOXFILE)
    (folder / "tests").mkdir()
    return environments


def write_catalogue(folder: Path) -> tuple[list[str], str]:
    """Returns the options of `lgprobe run`, and a program that runs the probes with no harness."""
    settings = Settings()
    chosen = plan(settings)
    for target, environment in write_baseline(folder).items():
        probes = [probe for probe in chosen.probes if applies(probe, environment, settings)]
        cases = {}
        for probe in sorted(probes, key=lambda probe: bool(probe.job.group)):  # Those with a group spoil the process.
            wanted = expected(chosen.histories[probe.id], environment).observation.value
            cases[probe.id] = [probe.job.source, probe.job.function, probe.job.needs, wanted]
        (folder / f"{target}.json").write_text(json.dumps(cases))
    (folder / "tests/cases.py").write_text(CASES)
    (folder / "tests/test_probes.py").write_text(TEST)
    print(f"{len(cases)} probes, {len(TARGETS)} releases, {JOBS} at a time")
    return [], f"import sys\nsys.path.append('tests')\n{NO_HARNESS}"


def write_own(folder: Path) -> tuple[list[str], str]:
    """As `write_catalogue`."""
    write_baseline(folder)
    (probes := folder / "project/probes").mkdir(parents=True)
    (folder / "project/pyproject.toml").write_text('[project]\nname = "app"\n')
    for topic in range(20):
        for file, function in ((probes / f"t{topic}.py", OWN_PROBE), (folder / f"tests/test_{topic}.py", OWN_TEST)):
            file.write_text(OWN_FILE + "".join(function.format(number=n, nodes=n % 3 + 1) for n in range(10)))
    options = ["--probes", str(probes)]
    for command in (["run", *TARGETS, *options], ["accept"]):
        subprocess.run([sys.executable, "-m", "lgprobe", *command], cwd=folder, capture_output=True, check=False)
    return options, OWN_NO_HARNESS


def timed(folder: Path, *command: str, **variables: str) -> tuple[float, int]:
    """Seconds, and the most memory that the first process held."""
    started, most = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as output:
        process = psutil.Popen(command, cwd=folder, env=os.environ | variables, stdout=output, stderr=output)
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.01)
            if time.perf_counter() - started > LONGEST:
                for hung in (*process.children(recursive=True), process):
                    hung.kill()
                sys.exit(f"{command} did not end in {LONGEST} s.")
        if process.returncode:
            output.seek(0)
            print(f"{command} exited with {process.returncode}:\n{output.read()[-1500:]}", file=sys.stderr)
    return time.perf_counter() - started, most


def one_round(folder: Path, options: list[str], no_harness: str) -> tuple[dict[str, float], int]:
    nox, lgprobe = [sys.executable, "-m", "nox", "-j", str(JOBS)], [sys.executable, "-m", "lgprobe"]
    for made in (".nox", "cache"):
        shutil.rmtree(folder / made, ignore_errors=True)
    commands = {
        "baseline, new": nox,
        "lgprobe, new": [*lgprobe, "run", *TARGETS, *options],
        "baseline, reused": [*nox, "-R"],
        "lgprobe, reused": [*lgprobe, "run", *TARGETS, *options, "--no-cache"],
        "lgprobe, unchanged": [*lgprobe, "run", *TARGETS, *options],
        "lgprobe --help": [*lgprobe, "--help"],
    }
    results = {}
    for name, line in commands.items():
        results[name] = timed(folder, *line, LGPROBE_CACHE_DIR=str(folder / "cache"))
        print(f"  {name}: {results[name][0]:.1f} s", file=sys.stderr)
    interpreters = map(str, sorted(folder.glob(".nox/*/bin/python")))
    started = time.perf_counter()
    with ThreadPoolExecutor(JOBS) as pool:
        list(
            pool.map(
                lambda python, target: timed(folder, python, "-c", no_harness, TARGET=target), interpreters, TARGETS
            )
        )
    seconds = {name: took for name, (took, _) in results.items()} | {"no harness": time.perf_counter() - started}
    return seconds, max(memory for name, (_, memory) in results.items() if name.startswith("lgprobe"))


def main(workload: str, rounds: int) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        options, no_harness = {"catalogue": write_catalogue, "own": write_own}[workload](Path(scratch))
        measured = [one_round(Path(scratch), options, no_harness) for _ in range(rounds)]
    best = {name: min(seconds[name] for seconds, _ in measured) for name in measured[0][0]}
    for name, took in best.items():
        print(f"{name}: {took:.2f} s")
    for ours, theirs in (("new", "new"), ("reused", "reused"), ("unchanged", "reused")):
        print(f"{ours}: {best[f'baseline, {theirs}'] / best[f'lgprobe, {ours}']:.2f} times the baseline's speed")
    print(f"host memory: {max(memory for _, memory in measured) / 1e6:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 2)
