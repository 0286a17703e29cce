"""What the simplest graph does besides running."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import ON_EVERY_RUN, show


def probe_warnings_on_every_run() -> object:
    """Which warnings does a one-node graph with default settings give?"""
    return sorted({warning.category.__name__ for warning in ON_EVERY_RUN})


if __name__ == "__main__":
    show(globals())
