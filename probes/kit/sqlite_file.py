"""A SQLite saver on a file. Import it only from a probe that needs `langgraph.checkpoint.sqlite`."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langgraph.checkpoint.sqlite import SqliteSaver


class BlockingSqliteSaver(SqliteSaver):
    """Serves async runs too, so that a fault in aiosqlite does not show in probes of something else."""

    async def aget_tuple(self, config: Any) -> Any:
        return self.get_tuple(config)

    async def aput(self, *args: Any) -> Any:
        return self.put(*args)

    async def aput_writes(self, *args: Any) -> None:
        self.put_writes(*args)


@contextlib.contextmanager
def sqlite_saver(path: Path | str = ":memory:") -> Iterator[SqliteSaver]:
    with contextlib.closing(sqlite3.connect(path, check_same_thread=False)) as connection:
        connection.execute("PRAGMA synchronous=OFF")  # Enough to outlive a process, and much faster.
        yield BlockingSqliteSaver(connection)
