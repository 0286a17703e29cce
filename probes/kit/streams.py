"""Set-up for the probes of streams: reading one item at a time, and cutting items down to what a probe asks about."""

import functools
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from langchain_core.messages import AIMessage
from langgraph.graph import MessagesState, StateGraph
from langgraph.types import interrupt

from kit import Via, chain, unless_typo
from kit.model import scripted


def sync_only(probe: Callable[[Via], Any]) -> Callable[[], Any]:
    """Run a probe through the sync API alone, which halves the cost where both APIs share the code in question."""
    return functools.wraps(probe)(lambda: probe(Via(None)))


def settled(via: Via, value: Any) -> Any:
    """The value, which the async API makes one await."""

    async def wait() -> Any:
        return await value

    return via._loop.run_until_complete(wait()) if via._loop else value


def each(via: Via, stream: Any) -> Iterator[Any]:
    """Subscribe to a sync or async stream now, and read an item only when one is asked for."""
    if not via.is_async:
        return iter(stream)
    items, end = aiter(stream), object()
    return iter(lambda: settled(via, anext(items, end)), end)


def until_error(items: Iterable[Any], view: Callable[[Any], Any] = lambda item: item) -> list[Any]:
    """A view of each item, then the exception that ended the stream, if one did."""
    seen = []
    try:
        for item in items:
            seen.append(view(item))
    except Exception as error:
        seen.append(unless_typo(error))
    return seen


def opened(via: Via, graph: Any, *args: Any, **options: Any) -> Iterator[Any]:
    """`stream` or `astream`, not yet read."""
    return each(via, (graph.astream if via.is_async else graph.stream)(*args, **options))


def run_stream(via: Via, graph: Any, *args: Any, **options: Any) -> Any:
    """Start a v3 run. Its warning is one change, not one for each probe: streaming/run_streams.py reports it."""
    start = graph.astream_events if via.is_async else graph.stream_events
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return settled(via, start(*args, version="v3", **options))


async def async_run_stream(graph: Any, given: Any) -> Any:
    """The same, for a probe that is itself async."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return await graph.astream_events(given, version="v3")


def final(via: Via, run: Any, name: str = "output") -> Any:
    """A v3 run's `output`, `interrupted` or `interrupts`: properties when sync, coroutines when async."""
    return settled(via, getattr(run, name)()) if via.is_async else getattr(run, name)


def where(namespace: Iterable[str]) -> str:
    """A namespace without its task ids, such as `/outer/inner`."""
    return "/" + "/".join(part.partition(":")[0] for part in namespace)


def spoken(chunks: Iterable[Any]) -> list[str]:
    """The text of each chunk of a `messages` stream, less the empty one with which some models end."""
    return [message.content for message, _ in chunks if message.content]


def spoken_where(chunks: Iterable[Any]) -> list[str]:
    """The same for a stream with `subgraphs=True`, each text after its namespace."""
    return [f"{where(namespace)} {message.content}" for namespace, (message, _) in chunks if message.content]


def speak(text: str, *tags: str) -> AIMessage:
    """Call a chat model that answers `text`, word by word if anyone listens."""
    return scripted(AIMessage(text, id=text)).invoke("go", {"tags": list(tags)} if tags else None)


def speaks(text: str) -> Callable[[Any], None]:
    """A node that calls a chat model and writes nothing."""

    def node(state: Any) -> None:
        speak(text)

    return node


def chat(**nodes: Any) -> StateGraph:
    """A builder that runs `nodes` one after the other, on `MessagesState`."""
    return chain(MessagesState, **nodes)


def ask(state: Any) -> dict[str, Any]:
    """A node that pauses, and logs the answer."""
    return {"log": [interrupt("sure?")]}


def fail(state: Any) -> None:
    raise ValueError("boom")
