"""What importing LangGraph does to the process. The cost check of `upgrade` counts the modules that it loads.

Alone: LangGraph is imported again.
"""

import importlib
import logging
import os
import sys
import threading
import warnings
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show


def _forget_langgraph() -> None:
    for name in [name for name in sys.modules if name.startswith("langgraph")]:
        del sys.modules[name]


def _process_settings() -> dict[str, object]:
    return {
        "environment variables": dict(os.environ),
        "log handlers": list(logging.root.handlers),
        "log level": logging.root.level,
        "recursion limit": sys.getrecursionlimit(),
        "threads": threading.active_count(),
        "warning filters": list(warnings.filters),
    }


def _effects_of_importing(*modules: str) -> dict[str, list[str]]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.resetwarnings()
        warnings.simplefilter("always")
        before = _process_settings()
        for module in modules:
            importlib.import_module(module)
        altered = [name for name, value in _process_settings().items() if value != before[name]]
    return {"warnings": sorted({warning.category.__name__ for warning in caught}), "altered": altered}


def probe_side_effects() -> object:
    """Does importing the graph builder and a saver warn, or alter the process's settings?"""
    _forget_langgraph()
    return _effects_of_importing("langgraph.graph", "langgraph.checkpoint.memory")


def probe_prebuilt_side_effects() -> object:
    """Does importing the prebuilt nodes add a warning, or alter the process's settings?"""
    _forget_langgraph()
    _effects_of_importing("langgraph.graph", "langgraph.checkpoint.memory")
    return _effects_of_importing("langgraph.prebuilt")


def probe_imported_first() -> object:
    """Which modules of LangGraph fail when they are imported before any other, as with a circular import?"""
    failures = {}
    for module in ("types", "config", "errors", "constants", "channels", "checkpoint.base", "store.base"):
        _forget_langgraph()
        if isinstance(result := attempt(importlib.import_module, f"langgraph.{module}"), Exception):
            failures[module] = result
    return failures


if __name__ == "__main__":
    show(globals())
