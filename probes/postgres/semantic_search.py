"""`PostgresStore` and `AsyncPostgresStore` with an `index`. `kit.vectors` stands in for the pgvector extension."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.embeddings import Embeddings

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.postgres import Database, on_postgres
from kit.vectors import stand_in_for_pgvector

DOCS = ("docs",)


class Counting(Embeddings):
    """Embeds a text as its counts of "tea" and "milk", and keeps the calls that it gets."""

    def __init__(self) -> None:
        self.calls: list[Any] = []

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        self.calls.append({"documents": sorted(texts)})
        return [[float(text.count(word)) for word in ("tea", "milk")] for text in texts]

    def embed_query(self, text: str) -> list[float]:
        [vector] = self.embed_documents([text])
        self.calls[-1] = {"query": text}
        return vector


def indexed(database: Database, embed: Embeddings | None = None, **index: Any) -> Any:
    stand_in_for_pgvector(database)
    return database.via(database.store(index={"dims": 2, "embed": embed or Counting(), "fields": ["text"], **index}))


def ranked(items: Any, namespace: tuple[str, ...] = DOCS, **options: Any) -> list[Any]:
    return [[item.key, round(item.score, 2)] for item in items.search(namespace, query="tea", **options)]


@on_postgres
def probe_ranking(database: Database) -> object:
    """Which items and scores does a query of `PostgresStore` give for each distance, a filter and a page?"""
    items = indexed(database)
    for key, text in {"same": "tea", "mixed": "tea tea milk milk", "other": "milk"}.items():
        items.put(DOCS, key, {"text": text, "kind": key})
    seen = {
        "cosine": ranked(items),
        "filter": ranked(items, filter={"kind": "other"}),
        "page": ranked(items, limit=1, offset=1),
    }
    for distance in ("l2", "inner_product"):
        index = {"dims": 2, "embed": Counting(), "distance_type": distance}
        seen[distance] = ranked(database.via(database.store(index=index, setup=False)))
    return seen


@on_postgres
def probe_what_is_embedded(database: Database) -> object:
    """Which texts does `PostgresStore` embed, and does it embed a query as a query?"""
    embed = Counting()
    items = indexed(database, embed, fields=["text", "parts[*]"])
    items.put(DOCS, "fields", {"text": "tea", "parts": ["milk", "tea milk"], "title": "not embedded"})
    items.put(DOCS, "own field", {"text": "not embedded", "title": "milk"}, index=["title"])
    items.put(DOCS, "left out", {"text": "not embedded"}, index=False)
    return {"found": ranked(items), "calls": embed.calls}


@on_postgres
def probe_replaced_item(database: Database) -> object:
    """Does a query of `PostgresStore` find an item by text that was replaced, removed or deleted?"""
    items = indexed(database)
    for key, value in {"replaced": {"text": "milk"}, "removed": {}, "deleted": None}.items():
        items.put(DOCS, key, {"text": "tea"})
        items.put(DOCS, key, value) if value is not None else items.delete(DOCS, key)
    return ranked(items)


@on_postgres
def probe_namespace(database: Database) -> object:
    """Does a query of `PostgresStore` in the namespace of user 1 find the items of user 12?"""
    items = indexed(database)
    for user in ("1", "12"):
        items.put(("user", user), user, {"text": "tea"})
    return sorted(key for key, _ in ranked(items, ("user", "1")))


@on_postgres
def probe_index_statement(database: Database) -> object:
    """Which index does `PostgresStore.setup()` ask pgvector for, with each `ann_index_config`?"""
    skipped, seen = stand_in_for_pgvector(database), {}
    for name, config in {
        "default": {},
        "hnsw": {"kind": "hnsw", "m": 8, "vector_type": "halfvec"},
        "ivfflat": {"kind": "ivfflat", "nlist": 10},
        "flat": {"kind": "flat"},
        "unknown option": {"kind": "hnsw", "ef_search": 10},
    }.items():
        skipped.clear()
        database.sql("DROP TABLE IF EXISTS vector_migrations")
        store = attempt(database.store, index={"dims": 2, "embed": Counting(), "ann_index_config": config})
        indexes = [statement.partition("USING ")[2] for statement in skipped if "INDEX" in statement]
        seen[name] = store if isinstance(store, Exception) else indexes
    return seen


if __name__ == "__main__":
    show(globals())
