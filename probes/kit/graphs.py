"""The part of the kit that needs langgraph. Probes import its names from `kit`."""

import contextlib
import operator
import warnings
from collections.abc import Callable
from typing import Annotated, Any

from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.errors import InvalidUpdateError
from langgraph.graph import START, StateGraph
from langgraph.types import StateSnapshot
from typing_extensions import TypedDict

from kit import attempt
from lgprobe.worker.normalise import SHOWN_AS_DICT
from lgprobe.worker.observe import REPORTED_ELSEWHERE

# Whether results and snapshots list their interrupts, as they do from 0.4.
LISTS_INTERRUPTS = "interrupts" in StateSnapshot._fields


class Log(TypedDict):
    log: Annotated[list, operator.add]


def thread(name: str = "t", **configurable: Any) -> dict[str, Any]:
    """The config for a thread."""
    return {"configurable": {"thread_id": name, **configurable}}


def appends(*items: Any) -> Callable[[Any], dict[str, Any]]:
    """A node that adds `items` to the `log` channel."""
    return lambda state: {"log": list(items)}


def chain(schema: Any = Log, /, **nodes: Any) -> StateGraph:
    """A builder that runs `nodes` one after the other."""
    builder, previous = StateGraph(schema), START
    for name, node in nodes.items():
        builder.add_node(name, node).add_edge(previous, name)
        previous = name
    return builder


def parallel(schema: Any = Log, /, **nodes: Any) -> StateGraph:
    """A builder that runs all of `nodes` in its first step."""
    builder = StateGraph(schema)
    for name, node in nodes.items():
        builder.add_node(name, node).add_edge(START, name)
    return builder


def saved(builder: StateGraph, **options: Any) -> Any:
    """Compile with a new in-memory saver."""
    return builder.compile(checkpointer=InMemorySaver(), **options)


def interrupts_in(result: Any) -> list[Any]:
    """The interrupts in a run's result or a state snapshot."""
    if isinstance(result, dict):
        return list(result.get("__interrupt__", ()))
    if LISTS_INTERRUPTS:
        return list(result.interrupts)
    return [item for task in result.tasks for item in task.interrupts]


def interrupt_values(result: Any) -> list[Any]:
    """The values of the interrupts in a run's result or a state snapshot."""
    return [item.value for item in interrupts_in(result)]


def interrupt_id(item: Any) -> str:
    """An interrupt's `id`, which was called `interrupt_id` before 0.6."""
    return item.id if hasattr(item, "id") else item.interrupt_id


def paused_at(graph: Any, result: Any, config: Any) -> list[Any]:
    """The values of the interrupts at which a run paused. Before 0.4, only the thread's state had them."""
    if LISTS_INTERRUPTS or not graph.checkpointer:
        return interrupt_values(result)
    return interrupt_values(graph.get_state(thread(config["configurable"]["thread_id"])))


def result_classes() -> dict[str, type]:
    """The class of what `invoke` returns, and of a chunk of the `values` and `updates` streams."""
    graph = chain(node=appends("a")).compile()
    chunks = {mode: list(graph.stream({"log": []}, stream_mode=mode))[-1] for mode in ("values", "updates")}
    return {name: type(value) for name, value in {"invoke": graph.invoke({"log": []}), **chunks}.items()}


def warnings_of(function: Callable[..., Any], *args: Any) -> list[warnings.WarningMessage]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        attempt(function, *args)
    return caught


def _plain_run(*callbacks: Any) -> None:
    chain(node=appends()).compile().invoke({"log": []}, {"callbacks": list(callbacks)} if callbacks else None)


# For `Needs: kit:ACCEPTS_EMPTY_INPUT`. In 0.2, an input with no key of the state raised, and no name shows that.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    if not isinstance(attempt(lambda: chain(node=appends()).compile().invoke({})), InvalidUpdateError):
        ACCEPTS_EMPTY_INPUT = True

# What follows would show in many probes, but is one change each. api/plain_run.py reports them.

# A warning that every run gives, as in 0.6.2.
ON_EVERY_RUN = warnings_of(_plain_run)
REPORTED_ELSEWHERE.update(str(warning.message) for warning in ON_EVERY_RUN)

# A warning that comes once in a process, as in langsmith 0.4.45, would go to whichever probe happened to trace first.
ON_FIRST_TRACE = warnings_of(_plain_run, RunCollectorCallbackHandler())

# Before 0.5, results and chunks were subclasses of dict. A release that cannot run at all fails in the probes instead.
with warnings.catch_warnings(), contextlib.suppress(Exception):
    warnings.simplefilter("ignore")
    SHOWN_AS_DICT.update(kind for kind in result_classes().values() if kind.__name__.startswith("Addable"))
