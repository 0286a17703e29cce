"""Keep a worker's threads on one core, where Linux allows it.

LangGraph hands work between threads all the time, and only one of them can hold the GIL. On one
core that costs a fifth less than waking another, which a second worker is using.
"""

from __future__ import annotations

import contextlib
import os
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")

_STAY_SECONDS = 0.1
_PROCESSOR = 36  # The field's place in `stat`, after the command's name.


def on_one_core(items: Iterable[Item]) -> Iterator[Item]:
    """Between items, the scheduler may choose again, so that two workers do not share a core for long."""
    chosen_at = 0.0
    for item in items:
        if sys.platform == "linux" and time.monotonic() - chosen_at > _STAY_SECONDS:
            with contextlib.suppress(OSError):
                os.sched_setaffinity(0, os.sched_getaffinity(os.getppid()))
                time.sleep(0.0001)  # It wakes on an idle core, if there is one.
                stat = Path("/proc/thread-self/stat").read_bytes().rpartition(b")")[2].split()
                os.sched_setaffinity(0, {int(stat[_PROCESSOR])})
            chosen_at = time.monotonic()
        yield item
