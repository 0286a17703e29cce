"""Set-up that many probes share. docs/writing-probes.md shows it in use."""

import asyncio
import functools
import importlib.util
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if "lgprobe" not in sys.modules:  # A probe file is running alone, from a checkout or an installed wheel.
    _above = Path(__file__).resolve().parents[2]
    sys.path.append(str(_above / "src" if (_above / "src").is_dir() else _above.parent))

from lgprobe.worker.normalise import canonical, normalise
from lgprobe.worker.observe import REPORTED_ELSEWHERE, observe
from lgprobe.worker.tags import needed, read_tags

if TYPE_CHECKING:
    from kit.graphs import *  # noqa: F403

# How many seconds a probe waits for an event that should always arrive.
WAIT_SECONDS = 10

# From Python 3.14, older releases give this warning on each run or async callback, and all do for a store's index.
# store/index.py reports it.
ON_COROUTINE_CHECK = (
    "'asyncio.iscoroutinefunction' is deprecated and slated for removal in Python 3.16; "
    "use inspect.iscoroutinefunction() instead"
)
REPORTED_ELSEWHERE.add(ON_COROUTINE_CHECK)


def attempt(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """What the call returns, or the exception that it raises (observed as its type and error code)."""
    try:
        return function(*args, **kwargs)
    except Exception as error:
        return reraise_name_error(error)


def reraise_name_error(error: BaseException) -> BaseException:
    # A typo in the probe is not behaviour. The subclass, UnboundLocalError, is one that LangGraph raises.
    if type(error) is NameError:
        raise error
    return error


class Via:
    """Calls a graph, saver, store or tool through its sync methods, or through their async versions.

    `via(graph).invoke(...)` is `graph.invoke(...)` or `await graph.ainvoke(...)`. Streams come back as lists.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop | None, subject: Any = None) -> None:
        self.is_async = loop is not None
        self._loop, self._subject = loop, subject

    def __call__(self, subject: Any) -> "Via":
        return Via(self._loop, subject)

    @property
    def checkpointer(self) -> Any:
        return self._subject.checkpointer

    def __getattr__(self, name: str) -> Callable[..., Any]:
        method = getattr(self._subject, f"a{name}" if self._loop else name)

        async def call_async(*args: Any, **kwargs: Any) -> Any:
            result = method(*args, **kwargs)
            return [item async for item in result] if hasattr(result, "__anext__") else await result

        def call(*args: Any, **kwargs: Any) -> Any:
            if self._loop:
                return self._loop.run_until_complete(call_async(*args, **kwargs))
            result = method(*args, **kwargs)
            return list(result) if hasattr(result, "__next__") else result

        return call


def sync_and_async(probe: Callable[[Via], Any]) -> Callable[[], Any]:
    """Run a probe once through each API. Where the two disagree, the observation holds both."""

    @functools.wraps(probe)
    def both() -> Any:
        in_sync = probe(Via(None))
        loop = asyncio.new_event_loop()
        try:
            in_async = probe(Via(loop))
        finally:
            loop.run_until_complete(loop.shutdown_asyncgens())
            loop.close()
        if canonical(normalise(in_sync)) == canonical(normalise(in_async)):
            return in_sync
        return {"sync": in_sync, "async": in_async}

    return both


def show(namespace: dict[str, Any]) -> None:
    """Print the observations of a probe file that runs as a script: all, or those named in `sys.argv`."""
    for name, probe in list(namespace.items()):
        if name.startswith("probe_") and (not sys.argv[1:] or name.removeprefix("probe_") in sys.argv[1:]):
            result = observe(lambda probe=probe: probe, needed(read_tags(namespace["__doc__"], probe.__doc__)))
            seen = result.pop("value", None)
            rest = {key: item for key, item in result.items() if item and item != "returned"}
            print(f"{name.removeprefix('probe_')}: {json.dumps(seen)}", *([json.dumps(rest)] if rest else []))


def __getattr__(name: str) -> Any:
    """The names of `kit.graphs`, imported on first use: the probes of langchain-core run without langgraph."""
    # `from kit import model` asks here before it looks for the submodule.
    if name.startswith("__") or importlib.util.find_spec(f"kit.{name}"):
        raise AttributeError(name)
    return getattr(importlib.import_module("kit.graphs"), name)
