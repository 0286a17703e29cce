"""What does `upgrade --tests` cost, and is it free of noise?

    python benchmarks/own_tests.py time [--project FOLDER --tests PATH...]
    python benchmarks/own_tests.py memory
    python benchmarks/own_tests.py noise [--size 20] [--runs 10] [--project FOLDER --tests PATH...]

The default suite is made here: agents with tools, parallel nodes and streams, some with nonces and temporary paths.
`time` compares plain pytest with one recorded run and with the whole check. `memory` is the host's peak for 200 tests
and for 2,000. `noise` runs a suite against itself while every core is busy.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from lgprobe.host.checks.tests.check import TestsCheck
from lgprobe.host.checks.tests.side import Side, open_side, run_all
from lgprobe.host.checks.tests.suite import TestsRequest, parse_tests, suite_of, with_pytest
from lgprobe.host.common.progress import silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build
from lgprobe.host.environments.pair.pair import Pair, resolve_pair
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.result import CheckResult

SUITE = '''\
import asyncio, operator, random, secrets, time
from typing import Annotated, TypedDict
import pytest
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.prebuilt import create_react_agent
from langgraph.types import Send

THREAD = {"configurable": {"thread_id": "1"}}

class Model(GenericFakeChatModel):
    def bind_tools(self, tools, **kwargs):
        return self

class Log(TypedDict):
    log: Annotated[list, operator.add]

@pytest.mark.parametrize("number", range(TESTS * 9 // 10))
def test_agent(number, tmp_path):
    @tool
    def look_up(key: int) -> str:
        """Look a key up."""
        return f"{key} is in {tmp_path}/{secrets.token_hex(4)}" if number % 20 == 0 else f"{key} is here"

    calls = [{"name": "look_up", "args": {"key": key}, "id": str(key)} for key in range(3)]
    replies = [AIMessage("", tool_calls=calls[:2]), AIMessage("", tool_calls=calls[2:]), "done"]
    agent = create_react_agent(Model(messages=iter(replies)), [look_up], checkpointer=InMemorySaver())
    given = {"messages": [f"question {number}"]}
    result = asyncio.run(agent.ainvoke(given, THREAD)) if number % 2 else agent.invoke(given, THREAD)
    assert result["messages"][-1].content == "done"

@pytest.mark.parametrize("number", range(TESTS // 10))
def test_parallel(number):
    def work(item):
        time.sleep(random.random() / 500)
        return {"log": [item]}

    builder = StateGraph(Log).add_node(work)
    graph = builder.add_conditional_edges(START, lambda _: [Send("work", item) for item in "abc"]).compile()
    assert len(list(graph.stream({"log": []}))) == 3
'''


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds of wall time, and of CPU time with that of all child processes."""
    before, started = sum(os.times()[:4]), time.monotonic()
    work()
    return time.monotonic() - started, sum(os.times()[:4]) - before


def check(request: TestsRequest, pair: Pair) -> CheckResult:
    result = TestsCheck(request, lambda: pair, [], Settings(), silent).check()
    assert not result.failures, result.failures
    return result


def measure_time(request: TestsRequest, pair: Pair) -> None:
    settings, suite = Settings(), suite_of(request, pair)
    before, after = (with_pytest(side, settings) for side in (pair.before, pair.after))
    with tempfile.TemporaryDirectory() as scratch:
        # Plain pytest has all of its bytecode ready, as on a developer's machine.
        variables = {"PYTHONPATH": os.pathsep.join(suite.importable), "PYTHONPYCACHEPREFIX": scratch}

        def plain(side: object) -> None:
            command = [build(side, settings), "-m", "pytest", "-q", "-p", "no:cacheprovider", *suite.paths]
            subprocess.run(command, cwd=suite.project.root, env=variables, capture_output=True)

        def recorded() -> None:
            with open_side(after, suite, settings) as worker:
                run_all(Side(environment=after), worker, suite, [], settings, lambda: None)

        for side in (before, after):
            plain(side)
        old, new = timed(lambda: plain(before)), timed(lambda: plain(after))
    one, whole = timed(recorded), timed(lambda: check(request, pair))
    for at, unit in enumerate(("wall", "CPU")):
        both = old[at] + new[at]
        print(f"{unit}: pytest {new[at]:.1f} s, recorded {one[at]:.1f} s ({one[at] / new[at] - 1:+.0%})")
        print(f"{unit}: pytest on both sides {both:.1f} s, the whole check {whole[at]:.1f} s ({whole[at] / both:.0%})")


def measure_memory(folder: Path, pair: Pair, size: int) -> None:
    for tests in (size, 10 * size):
        tracemalloc.start()
        check(made_up_suite(folder, tests), pair)
        host = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        worker = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e3
        print(f"{tests:,} tests: the host allocates at most {host:.0f} MB, and the largest process has {worker:.0f} MB")


def measure_noise(request: TestsRequest, pair: Pair, runs: int, cores: int) -> None:
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(cores)]
    try:
        for run in range(runs):
            result = check(request, replace(pair, before=pair.after, moved=()))
            worth = result.data["tests"]
            titles = [finding.title for finding in result.findings]
            print(f"run {run + 1}: {worth['repeated']} repeated, {len(worth['flaky'])} flaky, findings {titles}")
    finally:
        for process in busy:
            process.kill()


def made_up_suite(folder: Path, tests: int) -> TestsRequest:
    (folder / "pyproject.toml").touch()
    (folder / "test_agents.py").write_text(SUITE.replace("TESTS", str(tests)), encoding="utf-8")
    return parse_tests([str(folder)], [], None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["time", "memory", "noise"])
    parser.add_argument("--project", type=Path)
    parser.add_argument("--tests", nargs="+", default=["tests"])
    parser.add_argument("--to", default="1.3.6")
    parser.add_argument("--size", type=int, default=200, help="The number of tests in the default suite.")
    parser.add_argument("--busy", type=int, default=os.cpu_count(), help="How many cores `noise` keeps busy.")
    parser.add_argument("--runs", type=int, default=10)
    given, settings = parser.parse_args(), Settings()
    origin, goal = (parse_one(text, settings) for text in (str(given.project or "1.2.11"), given.to))
    pair = resolve_pair(origin, goal, settings, own_code=True)
    with tempfile.TemporaryDirectory() as folder:
        if given.project:
            request = parse_tests([str(given.project / path) for path in given.tests], [], None)
        else:
            request = made_up_suite(Path(folder), given.size)
        if given.what == "time":
            measure_time(request, pair)
        elif given.what == "memory":
            measure_memory(Path(folder), pair, given.size)
        else:
            measure_noise(request, pair, given.runs, given.busy)


if __name__ == "__main__":
    main()
