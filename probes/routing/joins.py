"""Branches that meet again: joins and deferred nodes."""

import sys
from pathlib import Path

from langgraph.graph import START, StateGraph
from langgraph.types import Send

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Log, appends, chain, saved, show, thread


def uneven(*, defer: bool = False) -> StateGraph:
    """`short` takes one step, and `long1` then `long2` take two. Nothing leads to `meet` yet."""
    builder = chain(long1=appends("long1"), long2=appends("long2")).add_node("meet", appends("meet"), defer=defer)
    return builder.add_node("short", appends("short")).add_edge(START, "short")


def run(builder: StateGraph) -> object:
    return builder.compile().invoke({"log": []})["log"]


def probe_separate_edges() -> object:
    """Does a node with two incoming edges wait for both?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    Hazard: With separate edges from branches of unequal length, the node runs once for each.
    Triggers: .add_edge
    """
    return run(uneven().add_edge("short", "meet").add_edge("long2", "meet"))


def probe_list_of_sources() -> object:
    """Does `add_edge([a, b], c)` wait for both sources?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    return run(uneven().add_edge(["short", "long2"], "meet"))


def probe_source_never_runs() -> object:
    """What happens to a join when one of its sources is skipped?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    Hazard: The run ends normally and the joining node never runs.
    Triggers: .add_edge
    """
    return run(uneven().add_node("skipped", appends("skipped")).add_edge(["short", "skipped"], "meet"))


def probe_half_join_across_runs() -> object:
    """When only one source of a join has run, does it still count in the thread's next run?

    Hazard: A source that ran in an earlier run still counts, so the join fires in a run where only the other ran.
    Triggers: .add_edge and checkpointer
    """
    builder = StateGraph(Log).add_node("a", appends()).add_node("b", appends()).add_node("meet", appends("meet"))
    graph = saved(builder.add_conditional_edges(START, lambda state: state["log"][-1]).add_edge(["a", "b"], "meet"))
    return [graph.invoke({"log": [source]}, thread())["log"] for source in "aba"]


def probe_deferred() -> object:
    """When, and how often, does a node with `defer=True` run?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    builder = uneven(defer=True).add_edge("short", "meet").add_edge("long1", "meet")
    builder.add_node("after", appends("after")).add_edge("meet", "after")
    # Updates are streamed as nodes finish, so one at a time: `long1` and `short` would race.
    return [name for update in builder.compile().stream({"log": []}, {"max_concurrency": 1}) for name in update]


def probe_deferred_join() -> object:
    """Does a deferred join wait for the rest of the graph once its own sources are done?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    builder = uneven(defer=True).add_edge(["short", "long1"], "meet")
    return run(builder.add_node("long3", appends("long3")).add_edge("long2", "long3"))


def probe_two_deferred_nodes() -> object:
    """Does one deferred node wait for another that leads to it?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    builder = uneven(defer=True).add_node("report", appends("report"), defer=True)
    return run(builder.add_edge("short", "meet").add_edge("short", "report").add_edge("meet", "report"))


def probe_send_to_deferred() -> object:
    """Does `defer=True` hold back a node that is reached by `Send`?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    return run(uneven(defer=True).add_conditional_edges(START, lambda state: Send("meet", {})))


def probe_deferred_across_a_pause() -> object:
    """Do a waiting deferred node and a deferred join survive a pause, and does `next` name them?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    builder = uneven(defer=True).add_edge("short", "meet").add_node("joined", appends("joined"), defer=True)
    graph = saved(builder.add_edge(["short", "long1"], "joined"), interrupt_before=["long2", "meet"])
    seen = []
    for given in ({"log": []}, None, None):
        graph.invoke(given, thread())
        seen.append(graph.get_state(thread()).next)
    return {"next": seen, "log": graph.get_state(thread()).values["log"]}


def probe_deferred_after_update_state() -> object:
    """Does a deferred node still run after `update_state` with the last node before it as `as_node`?

    Needs: langgraph.graph:StateGraph.add_node(defer)
    """
    graph = saved(uneven(defer=True).add_edge("short", "meet"), interrupt_before=["long2"])
    graph.invoke({"log": []}, thread())
    graph.update_state(thread(), {"log": ["edited"]}, as_node="long2")
    return graph.invoke(None, thread())


if __name__ == "__main__":
    show(globals())
