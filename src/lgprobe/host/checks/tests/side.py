"""Run the suite, or some of its tests again, in one environment."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from lgprobe.host.checks.tests.near import signs_in
from lgprobe.host.checks.tests.session import Event, Orders, run_session
from lgprobe.host.checks.tests.store import RecordingFile, RecordingList, RecordingStore
from lgprobe.host.checks.tests.suite import Suite
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.phrases import titled
from lgprobe.host.model.symptoms import Recording
from lgprobe.host.running.process import Worker
from lgprobe.host.running.runner import open_worker
from lgprobe.worker.recording.recorder import ran_a_graph

_PRELOAD = ("pytest", "lgprobe.worker.checks.tests.run", "lgprobe.worker.checks.tests.plugin")
_MOST_RESTARTS = 5
_NO_LIMIT = 7 * 86_400  # The session limits each test, and not the whole run.


@dataclass(kw_only=True)
class Side:
    """The first run of the whole suite."""

    environment: Environment
    cases: RecordingStore = field(default_factory=RecordingStore)  # The tests, and the collection of each module.
    collected: dict[str, None] = field(default_factory=dict)
    tests: set[str] = field(default_factory=set)  # Those that have an outcome.
    skipped: set[str] = field(default_factory=set)
    ran_a_graph: set[str] = field(default_factory=set)
    failed: dict[str, tuple[str, str]] = field(default_factory=dict)  # Each case's error, and its words.
    refused: dict[str, str] = field(default_factory=dict)  # The first thing that each case was not allowed to do.
    called: set[str] = field(default_factory=set)
    signs: set[str] = field(default_factory=set)  # What the tests used of the stack.
    root: str = ""  # The folder that the names of tests start from.
    stopped: str | None = None  # Why the run is incomplete.

    def take(self, event: Event) -> None:
        if "collected" in event:
            self.collected |= dict.fromkeys(event["collected"])
            self.root = event["root"]
        if (name := event.get("test", event.get("module"))) is None or name in self.cases:
            return
        recording = event["recording"]
        self.cases.add(name, recording)
        self.signs.update(signs_in(recording))
        self.called.update(event.get("called", ()))
        if "test" in event:
            self.tests.add(name)
        if ran_a_graph(recording):
            self.ran_a_graph.add(name)
        if event.get("refused"):
            self.refused[name] = event["refused"][0]
        if isinstance(outcome := recording["outcome"], dict):
            self.failed[name] = outcome["$raised"], recording["errors"][outcome["$raised"]]
            # A shared fixture is refused once, and pytest gives its error to every test that uses it.
            if earlier := next((case for case in self.refused if self.failed.get(case) == self.failed[name]), None):
                self.refused.setdefault(name, self.refused[earlier])
        elif outcome == "skipped":
            self.skipped.add(name)


@contextlib.contextmanager
def open_side(environment: Environment, suite: Suite, settings: Settings) -> Iterator[Worker]:
    """Only pytest is imported ahead: a `conftest.py` may set variables that the stack reads as it loads."""
    unlimited = replace(settings, timeout=_NO_LIMIT)
    with open_worker(environment, unlimited, preload=_PRELOAD, paths=suite.importable) as worker:
        yield worker


def run_all(
    side: Side, worker: Worker, suite: Suite, packages: Sequence[str], settings: Settings, tell: Callable[[], None]
) -> None:
    """After a test that hangs or crashes the process, the rest run in a new one."""

    def on_event(event: Event) -> None:
        side.take(event)
        tell()

    for _ in range(_MOST_RESTARTS + 1):
        done = sorted(side.tests)
        side.stopped = run_session(worker, suite, Orders(done=done, packages=packages), settings, on_event)
        if side.collected and side.collected.keys() <= side.tests:
            side.stopped = None
            return
        if len(side.tests) == len(done):
            break
    if side.collected:
        side.stopped = side.stopped or "pytest ended before its last test"


def run_again(
    environment: Environment, worker: Worker, suite: Suite, names: Sequence[str], settings: Settings, *, explain: bool
) -> Sequence[Recording]:
    """A recording for each name, which may be a test's or a module's, and may stand several times."""
    file = RecordingFile()
    tests: dict[str, list[int]] = defaultdict(list)
    modules: dict[str, int] = {}

    def on_event(event: Event) -> None:
        if "test" in event:
            tests[event["test"]].append(file.write(event["recording"]))
        elif event.get("module") in waiting:  # Any other module is not really collected.
            modules[event["module"]] = file.write(event["recording"])

    def missing() -> list[str]:
        have = Counter({name: len(offsets) for name, offsets in tests.items()})
        return [name for name in (Counter(names) - have).elements() if name not in modules]

    while waiting := missing():
        stopped = run_session(worker, suite, Orders(only=waiting, explain_assertions=explain), settings, on_event)
        if missing() == waiting:
            why = stopped or "pytest did not collect it this time"
            raise CouldNotCheck(f"{waiting[0]} could not be run again on {titled(environment)}: {why}")
    return RecordingList(file, [modules[name] if name in modules else tests[name].pop(0) for name in names])
