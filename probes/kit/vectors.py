"""Runs the Postgres store's semantic search on a server that lacks pgvector.

An extension belongs to a whole database, which may be the user's, so a probe must not create one. The store's own
statements run, on arrays and on distance operators that are defined in the probe's schema.
"""

import re
from typing import Any

from psycopg import AsyncCursor, Cursor

from kit.postgres import Database

DISTANCES = {
    "<->": "sqrt(sum((x - y) ^ 2))",
    "<#>": "-sum(x * y)",
    "<=>": "1 - sum(x * y) / sqrt(sum(x * x) * sum(y * y))",
}
_VECTOR_TYPE = re.compile(r"\b(vector|halfvec)\(\d+\)|(?<=::)(vector|halfvec)\b")
_NEEDS_PGVECTOR = re.compile(r"CREATE EXTENSION|USING \w+ \(embedding")


def stand_in_for_pgvector(database: Database) -> list[str]:
    """Prepare the schema and the connection. The list fills with the statements that only pgvector can run."""
    skipped = []

    def on_arrays(statement: str) -> str:
        if _NEEDS_PGVECTOR.search(statement):
            skipped.append(" ".join(statement.split()))
            return "SELECT 1"
        return _VECTOR_TYPE.sub("float8[]", statement)

    class Sync(Cursor):
        def execute(self, query: str, *args: Any, **kwargs: Any) -> Any:
            return super().execute(on_arrays(query), *args, **kwargs)

    class Async(AsyncCursor):
        async def execute(self, query: str, *args: Any, **kwargs: Any) -> Any:
            return await super().execute(on_arrays(query), *args, **kwargs)

    for number, (operator, distance) in enumerate(DISTANCES.items()):
        database.sql(
            f"CREATE FUNCTION distance{number}(float8[], float8[]) RETURNS float8 LANGUAGE sql "
            f"AS 'SELECT {distance} FROM unnest($1, $2) AS pair(x, y)'"
        )
        database.sql(
            f"CREATE OPERATOR {operator} (FUNCTION = distance{number}, LEFTARG = float8[], RIGHTARG = float8[])"
        )
    database._connection.cursor_factory = Async if database.via.is_async else Sync
    return skipped
