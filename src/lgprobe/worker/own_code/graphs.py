"""Load the graph that a `GraphReference` of the host names, as LangGraph's server would."""

from __future__ import annotations

import asyncio
import contextlib
import functools
import inspect
from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.store.memory import InMemoryStore

from lgprobe.worker.hints import signature
from lgprobe.worker.own_code.keys import set_variables
from lgprobe.worker.own_code.loading import WrongName, find

NO_GRAPH = "Name a StateGraph, a compiled one, or a function that returns one."

# A context manager would close what the graph uses if it were collected.
_entered: list[object] = []


@functools.cache
def event_loop() -> asyncio.AbstractEventLoop:
    """The loop of async factories. What they open works only on it, so async runs of the graph use it too."""
    return asyncio.new_event_loop()


def load_graph(reference: Mapping[str, Any], config: Mapping[str, Any] | None = None, *, online: bool = False) -> Any:
    """The compiled graph. A factory is given `config`, and a context manager stays open until the process ends.

    It raises `WrongName` if there is no graph of that name, and passes on whatever the user's code raises.
    """
    set_variables(reference["env"], online=online)
    name = reference["name"]
    graph = find(reference["source"], name)
    if callable(graph) and not isinstance(graph, (Pregel, contextlib.AbstractContextManager)):
        graph, name = _call_factory(graph, name, dict(config or {"configurable": {}})), f"What {name} returns"
    graph = _opened(graph)
    if isinstance(graph, StateGraph):
        graph = graph.compile()
    if not isinstance(graph, Pregel):
        raise WrongName(f"{name} is a {type(graph).__name__}. {NO_GRAPH}")
    return graph


def _call_factory(factory: Any, name: str, config: dict[str, Any]) -> Any:
    positional, named, missing = [], {}, []
    for parameter in signature(factory).parameters.values():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        is_needed, annotation = parameter.default is parameter.empty, str(parameter.annotation)
        if "RunnableConfig" in annotation or (is_needed and parameter.name.lstrip("_") in ("config", "cfg")):
            value: object = config
        elif "ServerRuntime" in annotation or (is_needed and parameter.name == "runtime"):
            value = _server_runtime()
        else:
            missing += [parameter.name] if is_needed else []
            continue
        if parameter.kind is parameter.POSITIONAL_ONLY:
            positional.append(value)
        else:
            named[parameter.name] = value
    if missing:
        raise WrongName(f"{name} needs arguments ({', '.join(missing)}). Name a function that takes none, or `config`.")
    return factory(*positional, **named)


def _server_runtime() -> SimpleNamespace:
    """What the server gives a factory for a run with no user."""
    runtime = SimpleNamespace(access_context="threads.create_run", user=None, store=InMemoryStore(), context=None)
    runtime.execution_runtime = runtime
    return runtime


def _opened(made: Any) -> Any:
    if inspect.isawaitable(made):
        made = event_loop().run_until_complete(made)
    _entered.append(made)
    if isinstance(made, contextlib.AbstractAsyncContextManager):
        return event_loop().run_until_complete(made.__aenter__())
    if isinstance(made, contextlib.AbstractContextManager):
        return made.__enter__()
    return made
