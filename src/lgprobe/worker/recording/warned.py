"""Record the stack's warnings and log records, even those that the user's code catches."""

from __future__ import annotations

import logging
import os
import sys
import warnings
from types import FrameType
from typing import Any

from lgprobe.worker.observe import is_importing
from lgprobe.worker.recording import log
from lgprobe.worker.recording.values import plain

STACK = ("langgraph", "langchain")
_OURS = os.path.join(os.path.dirname(__file__), "")
_LENGTH = 200


def install() -> None:
    usual_warn, usual_handle = warnings.warn, logging.Logger.handle

    def warn(message: Any, category: Any = None, stacklevel: int = 1, *args: Any, **kwargs: Any) -> None:
        caller = sys._getframe(1)
        kind = type(message) if isinstance(message, Warning) else category or UserWarning
        modules = (caller.f_globals.get("__name__"), getattr(kind, "__module__", ""))
        if any(str(module).startswith(STACK) for module in modules) and not _is_unseen(kind, str(message)):
            log.current().warnings.add(f"{getattr(kind, '__name__', kind)}: {_first_line(message)}")
        usual_warn(message, category, _level_past_our_frames(caller, stacklevel), *args, **kwargs)

    def handle(logger: logging.Logger, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING and str(record.name).startswith(STACK) and not is_importing():
            log.current().logs.add(f"{record.levelname} {record.name}: {_first_line(record.msg)}")
        usual_handle(logger, record)

    for name, module in list(sys.modules.items()):
        if name.startswith(STACK) and vars(module).get("warn") is usual_warn:
            vars(module)["warn"] = warn
    warnings.warn = warn
    logging.Logger.handle = handle  # type: ignore[method-assign, assignment]


def _is_unseen(kind: Any, text: str) -> bool:
    """The stack silences some of its own warnings. And an import happens once a process, so it belongs to no case."""
    # With context-aware warnings, as in a free-threaded Python, `catch_warnings` leaves `warnings.filters` alone.
    filters = warnings._get_filters() if hasattr(warnings, "_get_filters") else warnings.filters
    for action, pattern, category, module, _ in filters:
        if not module and issubclass(kind, category) and (pattern is None or pattern.match(text)):
            return action == "ignore" or is_importing()
    return is_importing()


def _first_line(message: object) -> str:
    return str(plain(str(message))).strip().partition("\n")[0][:_LENGTH]


def _level_past_our_frames(caller: FrameType, stacklevel: int) -> int:
    """Filters go by the module that a warning points at, so it must point where it would without the recorder."""
    frame: FrameType | None = caller
    level = max(stacklevel, 1)
    remaining = level - 1
    while remaining and frame and (frame := frame.f_back):
        if frame.f_code.co_filename.startswith(_OURS):
            level += 1
        else:
            remaining -= 1
    return level + 1
