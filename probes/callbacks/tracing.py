"""What tracers record. The LangSmith tracer is given a client that sends nothing."""

import sys
import warnings
from pathlib import Path
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tracers import LangChainTracer
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langgraph.graph import END, START, MessagesState, StateGraph
from langsmith import get_current_run_tree
from pydantic import PydanticDeprecatedSince20

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Log, Via, appends, chain, show, sync_and_async, thread
from kit.conversation import reply
from kit.streams import streamed_texts


class SilentClient:
    """Stands in for the LangSmith client, and keeps the metadata of each run that is posted."""

    def __init__(self) -> None:
        self.metadata = {}

    def create_run(self, **run: object) -> None:
        self.metadata[run["name"]] = dict(run["extra"].get("metadata", {}))

    def update_run(self, *args: object, **run: object) -> None:
        pass


def langsmith_tracer() -> LangChainTracer:
    warnings.simplefilter("ignore", PydanticDeprecatedSince20)  # api/plain_run.py reports the warnings of tracing.
    return LangChainTracer(client=SilentClient(), project_name="probe")


def with_policy(node: Any, schema: object = Log, **processors: object) -> object:
    from langgraph.types import TracePolicy

    return StateGraph(schema).add_node("a", node, trace_policy=TracePolicy(**processors)).add_edge(START, "a").compile()


def omitting(node: Any, schema: object = Log) -> object:
    return with_policy(
        node, schema, process_inputs=lambda _: {"omitted": "input"}, process_outputs=lambda _: {"omitted": "output"}
    )


def traced(via: Via, graph: Any) -> dict:
    """The result of a run, and what a tracer recorded for the graph and for its node."""
    tracer = RunCollectorCallbackHandler()
    result = via(graph).invoke({"log": ["in"]}, {"callbacks": [tracer]})
    [root] = tracer.traced_runs
    return {"result": result, **{run.name: [run.inputs, run.outputs] for run in (root, *root.child_runs)}}


@sync_and_async
def probe_configurable_sent_to_langsmith(via: Via) -> object:
    """Which `configurable` keys are sent to LangSmith as metadata?"""
    tracer = langsmith_tracer()
    config = thread(tenant="blue", api_key="placeholder", db_password="placeholder", rows=[1], __private=1)
    via(chain(a=appends("a")).compile()).invoke({"log": []}, {**config, "callbacks": [tracer]})
    return {name: sorted(set(sent) & set(config["configurable"])) for name, sent in tracer.client.metadata.items()}


@sync_and_async
def probe_current_run(via: Via) -> object:
    """Which LangSmith run is the current one inside a node, inside a router, and after the graph?"""
    seen = {}

    def note(place: str) -> None:
        seen[place] = getattr(get_current_run_tree(), "name", None)

    def router(state: Any) -> str:
        note("router")
        return END

    graph = chain(a=lambda state: note("node")).add_conditional_edges("a", router).compile()
    via(graph).invoke({"log": []}, {"callbacks": [langsmith_tracer()]})
    note("after")
    return seen


async def probe_current_run_under_astream_events() -> object:
    """Which LangSmith run is the current one inside a node under `astream_events`?"""
    graph = chain(a=lambda state: {"log": [getattr(get_current_run_tree(), "name", None)]}).compile()
    events = [
        event async for event in graph.astream_events({"log": []}, {"callbacks": [langsmith_tracer()]}, version="v2")
    ]
    return events[-1]["data"]["output"]["log"]


@sync_and_async
def probe_trace_policy(via: Via) -> object:
    """What does a tracer record for a node with a `TracePolicy`, and for its graph?

    Needs: langgraph.types:TracePolicy
    """
    return traced(via, omitting(appends("a")))


@sync_and_async
def probe_trace_policy_that_raises(via: Via) -> object:
    """What is recorded when a `TracePolicy` processor raises?

    Needs: langgraph.types:TracePolicy
    Hazard: When a processor raises, the trace gets the whole payload.
    Triggers: TracePolicy
    """
    return traced(via, with_policy(appends("a"), process_inputs=lambda state: state["typo"]))


@sync_and_async
def probe_trace_policy_and_other_handlers(via: Via) -> object:
    """Does a callback handler that is not a tracer get a node's real payloads, or those of its `TracePolicy`?

    Needs: langgraph.types:TracePolicy
    """
    seen = []

    class Handler(BaseCallbackHandler):
        def on_chain_start(self, serialized: Any, inputs: Any, **_: Any) -> None:
            seen.append(inputs)

        def on_chain_end(self, outputs: Any, **_: Any) -> None:
            seen.append(outputs)

    via(omitting(appends("a"))).invoke({"log": ["in"]}, {"callbacks": [Handler()]})
    return seen[1:-1]


@sync_and_async
def probe_trace_policy_and_the_messages_stream(via: Via) -> object:
    """Does a `TracePolicy` change which messages are streamed?

    Needs: langgraph.types:TracePolicy
    """

    def node(state: Any) -> dict:
        return {"messages": [*state["messages"], reply("new")]}

    graphs = {
        side: with_policy(node, MessagesState, **{side: lambda _: {}}) for side in ("process_inputs", "process_outputs")
    }
    return {
        side: streamed_texts(via(graph).stream({"messages": [reply("old")]}, stream_mode="messages"))
        for side, graph in graphs.items()
    }


async def probe_trace_policy_and_astream_events() -> object:
    """Does `astream_events` show a node's real output, or that of its `TracePolicy`?

    Needs: langgraph.types:TracePolicy
    """
    events = omitting(appends("a")).astream_events({"log": ["in"]}, version="v2", include_names=["a"])
    return [event["data"] async for event in events][-1]


if __name__ == "__main__":
    show(globals())
