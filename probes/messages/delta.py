"""Messages in a `DeltaChannel`, with the experimental reducer that its documentation names.

Needs: langgraph.channels.delta, langgraph.graph.message:_messages_delta_reducer
"""

import functools
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.channels.delta import DeltaChannel
from langgraph.graph import END
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from langgraph.graph.message import _messages_delta_reducer as merge_batch
from langgraph.types import Overwrite

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, chain, saved, show, sync_and_async, thread
from kit.conversation import chat_state, class_and_arguments, edited_chunk, reply, texts, with_ids, writes_messages

Chat = chat_state(DeltaChannel(merge_batch))


def _merged(make_writes: Callable[[], list[Any]]) -> Any:
    """The texts after these writes: from the reducer itself, from a run and from the saver, once if all agree."""
    direct: list[Any] = []
    for write in make_writes():
        direct = merge_batch(direct, [write])
    builder = chain(Chat, **{f"step{n}": writes_messages(write) for n, write in enumerate(make_writes())})
    graph = saved(builder.add_conditional_edges("step0", lambda state: END))
    result = graph.invoke({}, thread(), durability="sync")
    seen = {"called_directly": texts(direct), "run": texts(result), "reloaded": texts(graph.get_state(thread()).values)}
    return seen["run"] if seen["called_directly"] == seen["run"] == seen["reloaded"] else seen


def _ids_are_stable(graph: Any) -> bool:
    first, second = ([item.id for item in graph.get_state(thread()).values["messages"]] for _ in range(2))
    return first == second and all(first)


def probe_edits_and_removals() -> object:
    """Does the delta messages reducer append, edit and remove by id?"""
    return _merged(
        lambda: [
            [reply(name) for name in "abcdefg"],
            RemoveMessage("g"),
            [RemoveMessage("a"), RemoveMessage("c")],
            reply("e", "E"),
            [],
            [reply("x"), RemoveMessage("x"), ("ai", "pair"), reply("a")],
            RemoveMessage("unknown"),
        ]
    )


def probe_remove_all() -> object:
    """Does `REMOVE_ALL_MESSAGES` clear a `DeltaChannel` of messages?"""
    return _merged(lambda: [reply("a"), [reply("b"), RemoveMessage(REMOVE_ALL_MESSAGES), reply("c")], reply("c", "C")])


def probe_stable_ids() -> object:
    """Does a message written to a `DeltaChannel` without an id get an id that is the same on each reload?"""
    writes = {
        "object": AIMessage("a", id=None),
        "dict": {"role": "ai", "content": "a"},
        "dict_in_list": [{"role": "ai", "content": "a"}],
        "developer_dict": [{"role": "developer", "content": "a"}],
        "pair": [("ai", "a")],
        "text": "a",
        "empty_id": [AIMessage("a", id="")],
        "overwrite": Overwrite([AIMessage("a", id=None)]),
    }
    seen = {}
    for name, write in writes.items():
        graph = saved(chain(Chat, node=writes_messages(write)))
        graph.invoke({}, thread(), durability="exit")
        seen[name] = _ids_are_stable(graph)
    return seen


@sync_and_async
def probe_stable_ids_from_update_state(via: Via) -> object:
    """Does a message that `update_state` adds to a `DeltaChannel` get an id that is the same on each reload?"""
    graph = via(saved(chain(Chat, node=writes_messages([]))))
    for text in "ab":
        graph.update_state(thread(), {"messages": [HumanMessage(text, id=None)]}, "node")
    return _ids_are_stable(graph)


def probe_overwrite_forms() -> object:
    """What does a `DeltaChannel` of messages hold after an `Overwrite` with raw or single messages?"""
    writes = {
        "raw_list": Overwrite([("ai", "a")]),
        "one_message": Overwrite(reply("a")),
        "role_and_text": Overwrite(("ai", "a")),
        "json_form": {"type": "__overwrite__", "value": [("ai", "a")]},
    }

    def run(write: Any) -> Any:
        messages = chain(Chat, node=writes_messages(write)).compile().invoke({})["messages"]
        return tuple(with_ids(list(messages))) if isinstance(messages, tuple) else with_ids(messages)

    return {name: attempt(run, write) for name, write in writes.items()}


def probe_invalid_message() -> object:
    """Is a thread still readable after a node wrote something that is not a message to a `DeltaChannel` of messages?"""
    seen = {}
    for name, write in {"no_content": [{"role": "user"}], "number": [1]}.items():
        graph = saved(chain(Chat, node=writes_messages(write)))
        result = attempt(graph.invoke, {"messages": [reply("a")]}, thread(), durability="sync")
        seen[name] = {"run": result, "reloaded": attempt(lambda graph=graph: texts(graph.get_state(thread()).values))}
    return seen


def probe_own_reducer() -> object:
    """Are dicts that look like messages turned into messages in a `DeltaChannel` with your own reducer?"""
    schema = chat_state(DeltaChannel(lambda state, writes: [*state, *writes]))

    def run(write: Any) -> Any:
        return with_ids(chain(schema, node=writes_messages(write)).compile().invoke({})["messages"])

    return {
        "in_a_list": run([{"role": "user", "content": "a"}, {"type": "user", "name": "Ann"}, ("ai", "b")]),
        "developer_role": run([{"role": "developer", "content": "a"}]),
        "alone": run({"role": "user", "content": "a"}),
        "overwrite": run(Overwrite([AIMessage("a", id=None), {"role": "user", "content": "b"}])),
    }


def probe_callers_dict_untouched() -> object:
    """Does a `DeltaChannel` change the list or dict that a node returned?"""
    in_list, alone = [{"role": "user", "content": "a"}], {"role": "user", "content": "b"}
    chain(Chat, a=writes_messages(in_list), b=writes_messages(alone)).compile().invoke({})
    return {"list": with_ids(in_list), "dict": alone}


def probe_id_changed_in_place() -> object:
    """After a node changes a message's id in place, does a `DeltaChannel` find it under the new id?"""

    def run(write: Callable[[AIMessage], Any]) -> Any:
        def node(state: dict) -> dict:
            state["messages"][0].id = "new"
            return {"messages": [write(state["messages"][0])]}

        return texts(chain(Chat, node=node).compile().invoke({"messages": [reply("old", "text")]}))

    return {
        "new_id": run(lambda message: reply("new", "edited")),
        "old_id": run(lambda message: reply("old", "edited")),
        "same_object": run(lambda message: message),
    }


def probe_wrapped_reducer() -> object:
    """Is a `DeltaChannel` reducer that wraps the delta messages reducer with `functools.wraps` called?"""

    @functools.wraps(merge_batch)
    def keep_last(state: list, writes: list) -> list:
        return merge_batch(state, writes)[-1:]

    graph = chain(chat_state(DeltaChannel(keep_last)), node=writes_messages(reply("b"))).compile()
    return texts(graph.invoke({"messages": [reply("a")]}))


def probe_replayed_overwrite() -> object:
    """What is left of a `DeltaChannel`'s messages when stored writes that hold an `Overwrite` are replayed?"""

    def replay(*writes: Any) -> Any:
        channel = DeltaChannel(merge_batch).from_checkpoint([reply("seed")])
        return attempt(channel.replay_writes, [("task", "messages", write) for write in writes]) or texts(channel.get())

    return {
        "overwrite_last": replay(reply("a"), Overwrite([reply("new")])),
        "append_last": replay(Overwrite([reply("new")]), reply("b")),
    }


def probe_written_chunk() -> object:
    """What does a `DeltaChannel` of messages hold of a chunk whose tool call a node edited?"""
    graph = saved(chain(Chat, node=writes_messages([edited_chunk()])))
    states = {"run": graph.invoke({}, thread()), "reloaded": graph.get_state(thread()).values}
    return {name: class_and_arguments(state["messages"][-1]) for name, state in states.items()}


def probe_invalid_overwrite() -> object:
    """What does an `Overwrite` with something that is not a message do to a `DeltaChannel` of messages?"""
    writes = {"in_a_list": [1], "alone": 1, "none": None}
    return {
        name: attempt(chain(Chat, node=writes_messages(Overwrite(write))).compile().invoke, {})
        for name, write in writes.items()
    }


def probe_records_with_a_role_or_type() -> object:
    """Can a `DeltaChannel` with your own reducer hold records whose `role` or `type` is not a message's?"""
    schema = chat_state(DeltaChannel(lambda state, writes: [*state, *writes]))
    records = {
        "list_of_types": {"type": ["string", "null"]},
        "list_of_roles": {"role": ["admin"]},
        "other_role": {"role": "admin", "type": "human"},
    }
    return {
        name: texts(attempt(chain(schema, node=writes_messages([record])).compile().invoke, {}))
        for name, record in records.items()
    }


if __name__ == "__main__":
    show(globals())
