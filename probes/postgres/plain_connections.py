"""The Postgres saver and store on a connection that an application made with other options than the documented ones."""

import sys
from pathlib import Path

from psycopg.rows import tuple_row

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import appends, attempt, chain, show, thread
from kit.postgres import Database, on_postgres


@on_postgres
def probe_rows_as_tuples(database: Database) -> object:
    """Do `PostgresSaver` and `PostgresStore` work on a connection that lacks `row_factory=dict_row`?"""
    database.store()  # With its migrations noted, `setup()` has a row to read.
    database._connection.row_factory = tuple_row

    def run() -> object:
        return database.via(chain(node=appends("ran")).compile(database.saver())).invoke({"log": []}, thread())

    return {"saver": attempt(run), "store": attempt(lambda: database.via(database.store()).search(("docs",)))}


if __name__ == "__main__":
    show(globals())
