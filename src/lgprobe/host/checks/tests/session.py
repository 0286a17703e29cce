"""One pytest process, followed as it runs. `lgprobe.worker.checks.tests.events` describes what it tells."""

import json
import shutil
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lgprobe.host.checks.tests.suite import Suite, metadata_files
from lgprobe.host.common.settings import Settings
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import polling
from lgprobe.host.running.process import Worker
from lgprobe.worker.checks.tests.events import SUFFIX

Event = dict[str, Any]

TIMEOUT, CRASH = "Timeout", "Crash"  # The errors of a test that never ended.
_POLL_SECONDS = 0.1
_COLLECTING_FACTOR = 10  # Importing a whole suite may take this many times as long as one test.
_RAN_TO_ITS_END = (0, 1, 5)  # pytest's statuses for passed, failed, and no tests.


@dataclass(frozen=True, kw_only=True)
class Orders:
    only: Sequence[str] = ()  # The tests to run, each as often as it stands here. Empty for all.
    done: Sequence[str] = ()  # Tests to leave out, because an earlier process ran them.
    packages: Sequence[str] = ()  # Those to watch for calls.
    explain_assertions: bool = False


def run_session(
    worker: Worker, suite: Suite, orders: Orders, settings: Settings, on_event: Callable[[Event], None]
) -> str | None:
    """Returns why pytest stopped early, if it did. A test that hangs or crashes it is reported as failing."""
    folder = Path(tempfile.mkdtemp(dir=worker.scratch))
    given = {
        **asdict(orders),
        "folder": str(folder),
        "paths": suite.paths,
        "arguments": suite.arguments,
        "importable": suite.importable,
        "metadata": metadata_files(suite.importable),
        "offline": not settings.allow_network,
    }
    job = Job(
        id="pytest",
        source="lgprobe.worker.checks.tests.run",
        function="run_pytest",
        arguments=(given,),
        preload=(),
        project=suite.project,
    )
    running: Counter[str] = Counter()
    offsets: Counter[Path] = Counter()
    last_event, has_timed_out = time.monotonic(), False

    def follow() -> None:
        nonlocal last_event, has_timed_out
        for event in _new_events(folder, offsets):
            last_event = time.monotonic()
            running.update([event["began"]] if "began" in event else [])
            running.subtract([event["test"]] if "test" in event else [])
            on_event(event)
        limit = settings.timeout * (1 if +running else _COLLECTING_FACTOR)
        if time.monotonic() - last_event > limit and not has_timed_out:
            has_timed_out = True
            worker.interrupt()

    [seen] = polling(lambda: worker.run([job]), follow, _POLL_SECONDS)
    shutil.rmtree(folder, ignore_errors=True)
    too_slow = f"it did not finish in {settings.timeout * (1 if +running else _COLLECTING_FACTOR):g} s"
    if has_timed_out:
        error, why = TIMEOUT, f"{too_slow} (--timeout sets the limit)"
    else:
        error, why = CRASH, seen.detail or "it ended the process that ran it"
    for name in running.elements():
        on_event({"test": name, "recording": {"outcome": {"$raised": error}, "errors": {error: why}}})
    if seen.kind != "returned":
        return why
    if seen.value["status"] in _RAN_TO_ITS_END:
        return None
    refused = "".join(f" Your code was not allowed to {action}." for action in seen.value["refused"][:1])
    return _first_error(seen.value["said"]) + refused


def _new_events(folder: Path, offsets: Counter[Path]) -> Iterator[Event]:
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        with path.open("rb") as file:
            file.seek(offsets[path])
            while (line := file.readline()).endswith(b"\n"):
                offsets[path] += len(line)
                yield json.loads(line)


def _first_error(output: str) -> str:
    """The line of pytest's output that says what is wrong."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    raised = [line.removeprefix("E").strip() for line in lines if line.startswith("E  ")]
    internal = [line for line in lines if line.startswith("INTERNALERROR")]
    stated = [line for line in lines if "error:" in line.lower() and "usage:" not in line]
    return next(iter([*raised[:1], *internal[-1:], *stated, *lines[-1:]]), "pytest printed nothing")
