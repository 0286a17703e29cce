"""Semantic search in `InMemoryStore`, with a toy embedding."""

import sys
import warnings
from pathlib import Path
from types import MappingProxyType
from typing import Any

from langgraph.store.base import ensure_embeddings, get_text_at_path
from langgraph.store.memory import InMemoryStore

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import ON_COROUTINE_CHECK, Via, attempt, show, sync_and_async, warnings_of
from kit.serializer import captured_logs
from kit.store import NAMESPACE, embed, ranked


def _indexed(via: Via, function: Any = embed, **index: Any) -> Via:
    return via(InMemoryStore(index={"dims": 2, "embed": function, **index}))


def _ranked(store: Via, query: str, **options: Any) -> list[str]:
    with captured_logs("langgraph.store"):  # That NumPy is missing is logged once in a process.
        return ranked(store, query, **options)


@sync_and_async
def probe_ranking(via: Via) -> object:
    """In what order, and with what scores, does a query find items?"""
    store = _indexed(via, fields=["text"])
    store.put(NAMESPACE, "unindexed", {"text": "cat"}, index=False)
    for text in ("dog", "cat dog", "cat"):
        store.put(NAMESPACE, text, {"text": text, "long": len(text) > 3})
    return {
        "all": _ranked(store, "cat"),
        "second": _ranked(store, "cat", offset=1, limit=1),
        "filtered": _ranked(store, "cat", filter={"long": True}),
        "past_the_end": _ranked(store, "cat", offset=9),
    }


@sync_and_async
def probe_embedded_text(via: Via) -> object:
    """Which texts are sent to the embedding model for an item?"""

    def sent(fields: Any, **options: Any) -> list[str]:
        texts = []
        store = _indexed(via, lambda batch: texts.extend(batch) or embed(batch), fields=fields)
        store.put(NAMESPACE, "k", {"title": "café", "parts": ["a", "b"]}, **options)
        return texts

    return {
        "default": sent(None),
        "fields": sent(["title", "parts[*]", "missing"]),
        "chosen_in_put": sent(["title"], index=["parts[0]"]),
        "not_indexed": sent(None, index=False),
    }


@sync_and_async
def probe_best_field_counts(via: Via) -> object:
    """How is an item with several indexed texts scored?"""
    store = _indexed(via, fields=["parts[*]"])
    store.put(NAMESPACE, "two_parts", {"parts": ["dog", "cat"]})
    store.put(NAMESPACE, "no_animal", {"parts": ["fish"]})
    return _ranked(store, "cat")


@sync_and_async
def probe_same_text_twice(via: Via) -> object:
    """Can an item hold the same text in two indexed fields?"""
    return attempt(_indexed(via, fields=["a", "b"]).put, NAMESPACE, "k", {"a": "cat", "b": "cat"}) or "stored"


@sync_and_async
def probe_replaced_item(via: Via) -> object:
    """Is an item still found by its old text after it was replaced?

    Hazard: `InMemoryStore` keeps an old vector when an item is put again without that field, or with `index=False`.
    Triggers: memory store
    """
    store = _indexed(via, fields=["text"])
    for key in ("new_text", "field_dropped", "index_false", "deleted_first"):
        store.put(NAMESPACE, key, {"text": "cat"})
    store.put(NAMESPACE, "new_text", {"text": "dog"})
    store.put(NAMESPACE, "field_dropped", {})
    store.put(NAMESPACE, "index_false", {"text": "dog"}, index=False)
    store.delete(NAMESPACE, "deleted_first")
    store.put(NAMESPACE, "deleted_first", {})
    return sorted(_ranked(store, "cat"))


@sync_and_async
def probe_async_embedding(via: Via) -> object:
    """Does an async embedding function work with both the sync and the async store methods?"""

    async def embed_later(texts: list[str]) -> list[list[float]]:
        return embed(texts)

    store = _indexed(via, embed_later)
    return attempt(store.put, NAMESPACE, "k", {"text": "cat"}) or _ranked(store, "cat")


def probe_embedding_argument() -> object:
    """What does `ensure_embeddings` do with `None`, and with an `Embeddings` instance?"""
    for warning in warnings_of(lambda: InMemoryStore(index={"dims": 2, "embed": embed})):
        if str(warning.message) == ON_COROUTINE_CHECK:  # In its own words, it is left out of every observation.
            warnings.warn("The store calls asyncio.iscoroutinefunction.", warning.category, stacklevel=1)
    model = ensure_embeddings(embed)
    return {"none": attempt(ensure_embeddings, None), "model_is_kept": ensure_embeddings(model) is model}


def probe_paths() -> object:
    """Which texts does each field path select?"""
    value = {"a": {"b": "x", "n": 1, "none": None, "list": [1]}, "rows": [{"t": "p"}, {"t": "q"}]}
    paths = [
        "a.b",
        "a.none",
        "a.list",
        "a.*",
        "a[0]",
        "rows[*].t",
        "rows.*.t",
        "rows[-1].t",
        "rows[2].t",
        "rows[x]",
        "a{b,n,list,missing}",
        "{a.b}",
        "rows{t}",
        "missing.b",
    ]
    return {path: get_text_at_path(value, path) for path in paths}


def probe_path_in_a_mapping() -> object:
    """Is a field found in a mapping that is not a dict?"""
    return get_text_at_path(MappingProxyType({"text": "cat"}), "text")


if __name__ == "__main__":
    show(globals())
