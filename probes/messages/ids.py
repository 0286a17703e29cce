"""When a message gets its id, and whether it keeps it."""

import sys
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import START, MessagesState, StateGraph, add_messages
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, chain, parallel, saved, show, sync_and_async, thread
from kit.conversation import chat_state, class_and_arguments, edited_chunk, texts, with_ids, writes_messages

RUN_ID = "11111111-1111-4111-8111-111111111111"


def _echo(schema: Any = MessagesState) -> StateGraph:
    return chain(schema, node=lambda state: None)


def _ids(state: dict) -> list[str]:
    return [message.id for message in state["messages"]]


@sync_and_async
def probe_written_forms(via: Via) -> object:
    """In what form, and with what ids, does the `updates` stream show the raw messages that a node returns?"""
    graph = chain(
        MessagesState, node=writes_messages([("ai", "a"), "b", {"role": "ai", "content": "c"}, AIMessage("d", id=None)])
    )
    chunks = dict(via(graph.compile()).stream({"messages": []}, stream_mode=["updates", "values"]))
    return {"update": with_ids(chunks["updates"]["node"]["messages"]), "state": _ids(chunks["values"])}


def probe_dict_roles() -> object:
    """Which forms of message dict carry an id in the `updates` stream?"""
    kinds = [("role", "user"), ("role", "developer"), ("type", "human"), ("type", "user"), ("type", "assistant")]
    graph = chain(
        MessagesState, node=writes_messages([{key: role, "content": "text"} for key, role in kinds])
    ).compile()
    (update,) = graph.stream({"messages": []})
    return {f"{key}={role}": "id" in item for (key, role), item in zip(kinds, update["node"]["messages"], strict=True)}


def probe_replay_keeps_input_ids() -> object:
    """Does an input message keep its id when the thread is replayed from its first checkpoint?"""

    def same_after_replay(schema: Any, given: Any) -> bool:
        graph = saved(_echo(schema))
        first = graph.invoke(given, thread())
        again = graph.invoke(None, list(graph.get_state_history(thread()))[-1].config)
        return first == again

    return {
        "dict_input": same_after_replay(MessagesState, {"messages": [("user", "hi")]}),
        "root_channel": same_after_replay(Annotated[list, add_messages], [("user", "hi")]),
    }


def probe_pending_write_keeps_id() -> object:
    """Does a finished node's message have the same id on each read while its sibling is paused?"""
    # A message object would get its id in place, in a race with the thread that stores it.
    side = writes_messages([{"role": "ai", "content": "done"}])
    graph = saved(parallel(MessagesState, ask=lambda state: interrupt("?") and None, side=side))
    graph.invoke({"messages": []}, thread())
    reads = [_ids(graph.get_state(thread()).values) for _ in range(2)]
    return {"reads": reads, "after_resume": _ids(graph.invoke(Command(resume="yes"), thread()))}


def probe_caller_input_untouched() -> object:
    """Does running a graph change the messages that the caller passed in?"""

    class Model(BaseModel):
        messages: Annotated[list, add_messages]

    @dataclass(frozen=True)
    class Data:
        messages: Annotated[list, add_messages]

    seen = {}
    for schema in (MessagesState, Model, Data):
        given = schema(messages=[("user", "a"), {"role": "user", "content": "b"}, HumanMessage("c", id=None)])
        result = _echo(schema).compile().invoke(given)
        passed = given["messages"] if isinstance(given, dict) else given.messages
        seen[schema.__name__] = {"caller_has": with_ids(passed), "state": _ids(result)}
    return seen


def probe_empty_id() -> object:
    """Do two messages whose id is the empty string replace each other?"""
    graph = _echo().compile()

    def run(**configurable: str) -> Any:
        messages = [HumanMessage("a", id=""), {"role": "user", "content": "b", "id": ""}]
        return texts(graph.invoke({"messages": messages}, {"configurable": configurable}))

    return {"without_run_id": run(), "with_run_id": run(run_id=RUN_ID)}


@sync_and_async
def probe_id_from_run_id(via: Via) -> object:
    """Do input messages get the same ids in two runs with the same `configurable.run_id`?"""
    graph = via(_echo().compile())

    def repeats(run_id: Any) -> bool:
        config = {"configurable": {"run_id": run_id}}
        return _ids(graph.invoke({"messages": ["a", "b"]}, config)) == _ids(
            graph.invoke({"messages": ["a", "b"]}, config)
        )

    return {"uuid_text": repeats(RUN_ID), "uuid_object": repeats(uuid.UUID(RUN_ID)), "other_text": repeats("run-1")}


def probe_input_message_id() -> object:
    """Does `input_message_id` predict the ids of a run's input, and not those of a subgraph's?

    Needs: langgraph.graph.message:input_message_id
    """
    from langgraph.graph.message import input_message_id

    child = _echo().compile()
    graph = chain(MessagesState, node=lambda state: child.invoke({"messages": ["inner"]})).compile()
    return {
        "predicted": [input_message_id(RUN_ID, "messages", index) for index in range(2)],
        "state": _ids(graph.invoke({"messages": ["a", HumanMessage("b", id=None)]}, thread(run_id=RUN_ID))),
        "not_a_uuid": attempt(input_message_id, "run-1", "messages", 0),
    }


def probe_reused_run_id() -> object:
    """Does a run that reuses an earlier `run_id` of its thread keep that run's message?"""
    graph = saved(_echo())
    graph.invoke({"messages": "first"}, thread(run_id=RUN_ID))
    graph.invoke({"messages": "between"}, thread(run_id="another run"))
    return texts(graph.invoke({"messages": "again"}, thread(run_id=RUN_ID)))


def probe_own_reducer_gets_raw_writes() -> object:
    """Does a reducer of your own that calls `add_messages` receive the write as the node returned it?

    Needs: kit:ACCEPTS_EMPTY_INPUT
    """
    seen = []

    def merge(left: list, right: list) -> list:
        seen.append(with_ids(right))
        return add_messages(left, right)

    chain(chat_state(merge), node=writes_messages([("ai", "a"), AIMessage("b", id=None)])).compile().invoke({})
    return seen


def probe_copies_of_a_new_message() -> object:
    """Are copies of a message that was built without an id appended, or do they replace each other?"""
    template = HumanMessage("template")
    copies = [template.model_copy(update={"content": text}) for text in ("first", "second")]
    return texts(_echo().compile().invoke({"messages": copies}))


def probe_pair_across_a_pause() -> object:
    """Is a finished node's `(role, text)` pair still one message after its sibling is resumed?"""
    graph = saved(
        parallel(MessagesState, ask=lambda state: interrupt("?") and None, side=writes_messages(("ai", "done")))
    )
    graph.invoke({"messages": []}, thread())
    return texts(graph.invoke(Command(resume="yes"), thread()))


def probe_id_of_a_new_message() -> object:
    """Which id does a message that is built without one have, before and after a run?"""
    message = HumanMessage("hi")
    built = message.id
    result = chain(MessagesState, a=lambda state: None).compile().invoke({"messages": [message]})
    return {"built": built, "in_the_state": result["messages"][0].id}


@sync_and_async
def probe_input_through_two_subgraph_runs(via: Via) -> object:
    """Is an input message duplicated when a subgraph gets it both by an edge and by `Send`?"""
    child = chain(MessagesState, a=lambda state: None).compile()
    builder = StateGraph(MessagesState).add_node("sub", child)
    builder.add_conditional_edges(START, lambda state: ["sub", Send("sub", state)])
    return len(via(builder.compile()).invoke({"messages": [("user", "hi")]})["messages"])


def probe_chunk_in_an_update() -> object:
    """Is a chunk that a node writes to `messages` streamed in `updates` as a chunk or as a message?"""
    graph = chain(MessagesState, node=writes_messages([edited_chunk()])).compile()
    [update] = graph.stream({"messages": []}, stream_mode="updates")
    return type(update["node"]["messages"][0]).__name__


def probe_edited_chunk_across_a_pause() -> object:
    """Does a node's edit to a chunk's `tool_calls` last when a parallel node pauses the step?"""
    graph = saved(parallel(MessagesState, a=writes_messages([edited_chunk()]), b=lambda state: interrupt("?") and None))
    graph.invoke({"messages": []}, thread())
    return class_and_arguments(graph.invoke(Command(resume="yes"), thread())["messages"][-1])


def probe_input_outside_the_input_schema() -> object:
    """Are messages in the input touched when the input schema leaves their key out?

    Needs: langgraph.graph:StateGraph(input_schema)
    """

    class Question(TypedDict):
        question: str

    class State(Question, MessagesState):
        pass

    builder = StateGraph(State, input_schema=Question).add_node("node", lambda state: None)
    graph = builder.add_edge(START, "node").compile()
    message = HumanMessage("a", id=None)
    graph.invoke({"question": "?", "messages": [message]})
    invalid = attempt(graph.invoke, {"question": "?", "messages": [{"role": ["user"]}]})
    return {"gets_an_id": message.id is not None, "invalid_message": invalid}


if __name__ == "__main__":
    show(globals())
