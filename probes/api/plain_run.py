"""What the simplest graph does besides running."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import ON_COROUTINE_CHECK, ON_EVERY_RUN, ON_FIRST_TRACE, result_classes, show


def probe_warnings_on_every_run() -> object:
    """Which warnings does a one-node graph with default settings give?"""
    return sorted({warning.category.__name__ for warning in ON_EVERY_RUN if str(warning.message) != ON_COROUTINE_CHECK})


def probe_result_classes() -> object:
    """Are the result of `invoke` and the chunks of `stream` plain dicts?"""
    return result_classes()


def probe_warnings_on_first_trace() -> object:
    """Which extra warnings does the first traced run of a process give?"""
    usual = {str(warning.message) for warning in ON_EVERY_RUN}
    return sorted({warning.category.__name__ for warning in ON_FIRST_TRACE if str(warning.message) not in usual})


if __name__ == "__main__":
    show(globals())
