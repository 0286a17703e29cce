"""Importing this starts tracing lines, so the worker has to import it before langgraph.

coverage's own tracers will not do: the compiled one fits only the host's Python, and the plain one stops for good
after some cancellations of a coroutine.
"""

from __future__ import annotations

import functools
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

from lgprobe.worker.observe import load, observe
from lgprobe.worker.own_code.copied import REDIRECTS

_FOLDER = f"{os.sep}site-packages{os.sep}"
_TRACED = tuple(f"{_FOLDER}{name}{os.sep}" for name in ("langgraph", "langchain", "langchain_core", "deepagents"))
_executed: dict[str, set[int]] = {}
_reported: dict[str, set[int]] = {}


@functools.cache
def _line_tracer(file: str) -> Any:
    """The function that records this file's lines, or None for a file that is not traced."""
    if not any(folder in file for folder in _TRACED):
        return None
    lines = _executed.setdefault(file, set())

    def on_event(frame: FrameType, event: str, argument: object) -> Any:
        if event == "line":
            lines.add(frame.f_lineno)
        return on_event

    return on_event


def _on_call(frame: FrameType, event: str, argument: object) -> Any:
    return _line_tracer(frame.f_code.co_filename)


threading.settrace(_on_call)
sys.settrace(_on_call)


def lines_reached(source: str, probes: list[tuple[str, list[str]]], folder: str) -> dict[str, list[int]]:
    """Run probes of one file, and return the executed lines in the folder that this process has not yet reported."""
    scratch = os.getcwd()
    for function, needs in probes:
        if not REDIRECTS:  # The user's probes stay in the copy of their project.
            os.chdir(tempfile.mkdtemp(dir=scratch))
        sys.settrace(_on_call)  # Python drops it if an earlier probe overflowed the stack.
        observe(functools.partial(_find, source, function), needs)
    reached = {}
    for file, lines in list(_executed.items()):
        name = file.rpartition(_FOLDER)[2].replace(os.sep, "/")
        if name.startswith(folder) and (new := lines - _reported.setdefault(file, set())):
            _reported[file] |= new
            reached[name] = sorted(new)
    return reached


def _find(source: str, function: str) -> Callable[[], Any]:
    found: Callable[[], Any] = getattr(load(source), function)
    return found
