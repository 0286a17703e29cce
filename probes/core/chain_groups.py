"""Helpers that carry a trace or a context into other code. The tracer's client is a stand-in that sends nothing.

Alone: the warnings about run ids and deprecations are given once in a process.
"""

import asyncio
import contextlib
import contextvars
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from langchain_core.callbacks.manager import atrace_as_chain_group, trace_as_chain_group
from langchain_core.runnables import RunnableLambda
from langsmith import tracing_context

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show


class Client:
    """Keeps the project of each run that is posted, and the name of each that is ended."""

    def __init__(self) -> None:
        self.projects: dict[str, Any] = {}
        self.ended: list[str] = []

    def create_run(self, **run: Any) -> None:
        self.projects[run["name"]] = run.get("session_name")

    def update_run(self, **run: Any) -> None:
        self.ended.append(run["name"])


@contextlib.contextmanager
def tracing(**options: Any) -> Iterator[Client]:
    client = Client()
    # A group makes its own tracer, which asks for the default client.
    with (
        mock.patch("langchain_core.tracers.langchain.get_client", return_value=client),
        tracing_context(enabled=True, client=client, **options),
    ):
        yield client


def probe_project() -> object:
    """To which project do `trace_as_chain_group` and a step in it go, if the group or its context names one?"""

    def projects(of_context: str | None, of_group: str | None) -> object:
        with tracing(project_name=of_context) as client, trace_as_chain_group("group", project_name=of_group) as group:
            RunnableLambda(lambda word: word, name="step").invoke("tea", {"callbacks": group})
        return client.projects

    return {"context": projects("outer", None), "group": projects(None, "own"), "both": projects("outer", "own")}


def probe_keyboard_interrupt() -> object:
    """Is the run of `trace_as_chain_group` ended when a `KeyboardInterrupt` leaves it?"""
    with tracing() as client, contextlib.suppress(KeyboardInterrupt), trace_as_chain_group("group"):
        raise KeyboardInterrupt
    return client.ended


async def probe_cancelled() -> object:
    """Is the run of `atrace_as_chain_group` ended when it is cancelled?"""
    with tracing() as client, contextlib.suppress(asyncio.CancelledError):
        async with atrace_as_chain_group("group"):
            raise asyncio.CancelledError
    return client.ended


async def probe_coro_with_context() -> object:
    """Does `coro_with_context` run a coroutine in the given context, and does it warn?

    Needs: langchain_core.runnables.utils:coro_with_context
    """
    from langchain_core.runnables.utils import coro_with_context

    name = contextvars.ContextVar("name", default="outer")
    context = contextvars.copy_context()
    context.run(name.set, "given")

    async def read() -> str:
        return name.get()

    return await coro_with_context(read(), context)


if __name__ == "__main__":
    show(globals())
