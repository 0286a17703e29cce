"""The in-memory vector store, its retriever, and indexing."""

import sys
from pathlib import Path
from typing import Any

from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.indexing import InMemoryRecordManager, index
from langchain_core.retrievers import BaseRetriever
from langchain_core.vectorstores import InMemoryVectorStore

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import Recorder


class Lengths(Embeddings):
    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text: str) -> list[float]:
        return [float(len(text))]


class Shelf(InMemoryVectorStore):
    """Gives fixed scores, since the real search needs numpy."""

    def similarity_search_with_score(self, query: str, k: int = 4, **kwargs: Any) -> list[tuple[Document, float]]:
        return [(Document("tea"), 0.9), (Document("milk"), 0.2)][:k]

    async def asimilarity_search_with_score(self, query: str, k: int = 4, **kwargs: Any) -> Any:
        return self.similarity_search_with_score(query, k)

    def _select_relevance_score_fn(self) -> Any:
        return float


@sync_and_async
def probe_ids(via: Via) -> object:
    """Under which ids are documents stored, and are the caller's documents changed?"""
    documents = [Document("tea", id="own"), Document("milk")]
    ids = via(Shelf(Lengths())).add_documents(documents)
    return {"stored": ids, "caller's": [document.id for document in documents]}


@sync_and_async
def probe_search_options(via: Via) -> object:
    """Which documents does a retriever give for its own `k`, a call's `k` and a score threshold?"""
    shelf = Shelf(Lengths())
    threshold = shelf.as_retriever(search_type="similarity_score_threshold", search_kwargs={"score_threshold": 0.5})
    found = {
        "own k": via(shelf.as_retriever(search_kwargs={"k": 1})).invoke("a"),
        "call's k": via(shelf.as_retriever(search_kwargs={"k": 1})).invoke("a", k=2),
        "threshold": via(threshold).invoke("a"),
    }
    return {name: [document.page_content for document in documents] for name, documents in found.items()}


@sync_and_async
def probe_callbacks(via: Via) -> object:
    """Which callbacks does a retriever fire when it works and when it fails?"""

    class Failing(BaseRetriever):
        def _get_relevant_documents(self, query: str) -> list[Document]:
            raise ConnectionError

    recorder = Recorder()
    for retriever in (Shelf(Lengths()).as_retriever(), Failing()):
        attempt(via(retriever).invoke, "a", recorder.config)
    return recorder.names


def probe_indexing() -> object:
    """Which id does `index` give a document, and what does it count for a repeated and a changed one?"""
    shelf, records = Shelf(Lengths()), InMemoryRecordManager("docs")
    options = {"cleanup": "full", "key_encoder": "sha256"}
    first = index([Document("tea"), Document("tea"), Document("milk")], records, shelf, **options)
    second = index([Document("tea")], records, shelf, **options)
    # Without its dashes, the id is not masked as a random one.
    return {"first": first, "second": second, "ids": [key.replace("-", "")[:12] for key in shelf.store]}


if __name__ == "__main__":
    show(globals())
