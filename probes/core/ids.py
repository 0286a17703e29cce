"""The ids that langchain-core makes."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show


def probe_uuid7_of_a_time() -> object:
    """Which time, in milliseconds, does `uuid7(nanoseconds)` put in the id?

    Needs: langchain_core.utils.uuid:uuid7
    """
    from langchain_core.utils.uuid import uuid7

    return attempt(lambda: uuid7(1_500_000_000_123_000_000).int >> 80)


if __name__ == "__main__":
    show(globals())
