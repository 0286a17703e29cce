"""Threads that are paused at an `interrupt()`."""

from typing import Any

from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt

from kit import Log, appends, chain, interrupt_id, interrupt_values, paused_at
from lgprobe.worker.checks.threads.storage import Storage


def _resumed(graph: Any, value: Any, storage: Storage) -> dict[str, Any]:
    result = graph.invoke(Command(resume=value), storage.thread)
    pending = paused_at(graph, result, storage.thread)
    return {"log": result.get("log"), "still_asks": pending, "ran": sorted(storage.calls)}


def _ids(result: Any) -> dict[str, str]:
    return {item.value: interrupt_id(item) for item in result["__interrupt__"]}


def _interrupts_with(*prompts: str) -> Any:
    return lambda state: {"log": [interrupt(prompt) for prompt in prompts]}


def _form(storage: Storage, *prompts: str) -> Any:
    nodes = storage.counted(prepare=appends("prepared"), ask=_interrupts_with(*prompts), finish=appends("finished"))
    return chain(**nodes).compile(storage.saver)


def write_first_interrupt(storage: Storage) -> None:
    """Does a thread that is paused at an `interrupt()` show the interrupt's value, and accept a resume value?

    Thread: paused at an `interrupt()`
    Triggers: interrupt and checkpointer
    """
    _form(storage, "name?").invoke({"log": []}, storage.thread)


def read_first_interrupt(storage: Storage) -> Any:
    graph = _form(storage, "name?")
    state = graph.get_state(storage.thread)
    return {"asked": interrupt_values(state), "next": state.next, **_resumed(graph, "A", storage)}


def write_first_interrupt_by_id(storage: Storage) -> None:
    """Does the interrupt id that a client was given still resume the interrupt?

    Needs: langgraph.types:StateSnapshot.interrupts
    Thread: that is resumed by its interrupt's id
    Triggers: interrupt and checkpointer
    """
    storage.client.update(_ids(_form(storage, "name?").invoke({"log": []}, storage.thread)))


def read_first_interrupt_by_id(storage: Storage) -> Any:
    return _resumed(_form(storage, "name?"), {storage.client["name?"]: "A"}, storage)


def _two_interrupts(storage: Storage) -> Any:
    return chain(ask=_interrupts_with("first?", "second?")).compile(storage.saver)


def _resume_the_first(storage: Storage, *, by_id: bool) -> None:
    graph = _two_interrupts(storage)
    first = _ids(graph.invoke({"log": []}, storage.thread))["first?"]
    storage.client.update(_ids(graph.invoke(Command(resume={first: "A"} if by_id else "A"), storage.thread)))


def _resume_the_second(storage: Storage, *, by_id: bool) -> Any:
    ending = _resumed(_two_interrupts(storage), {storage.client["second?"]: "B"} if by_id else "B", storage)
    return {"answers": ending["log"], "still_asks": ending["still_asks"]}


def write_second_interrupt(storage: Storage) -> None:
    """After a node's first `interrupt()` was resumed without an id, can its second be resumed without an id?

    Thread: paused at a node's second `interrupt()`
    Triggers: second interrupt and checkpointer
    """
    graph = _two_interrupts(storage)
    graph.invoke({"log": []}, storage.thread)
    graph.invoke(Command(resume="A"), storage.thread)


def read_second_interrupt(storage: Storage) -> Any:
    return _resume_the_second(storage, by_id=False)


def write_second_interrupt_by_id(storage: Storage) -> None:
    """After a node's first `interrupt()` was resumed without an id, can its second be resumed by id?

    Needs: langgraph.types:StateSnapshot.interrupts
    Thread: whose second `interrupt()` in a node is resumed by id
    Triggers: second interrupt and checkpointer
    """
    _resume_the_first(storage, by_id=False)


def read_second_interrupt_by_id(storage: Storage) -> Any:
    return _resume_the_second(storage, by_id=True)


def write_both_interrupts_by_id(storage: Storage) -> None:
    """After a node's first `interrupt()` was resumed by id, can its second be resumed by id?

    Needs: langgraph.types:StateSnapshot.interrupts
    Thread: whose two `interrupt()` calls in a node are both resumed by id
    Triggers: second interrupt and checkpointer
    """
    _resume_the_first(storage, by_id=True)


def read_both_interrupts_by_id(storage: Storage) -> Any:
    return _resume_the_second(storage, by_id=True)


def _fan_out(storage: Storage) -> Any:
    def review(item: str) -> Any:
        storage.calls.append(item)
        return {"log": [item if item == "routine" else f"{item}: {interrupt(item)}"]}

    builder = StateGraph(Log).add_node(review)
    builder.add_conditional_edges(START, lambda state: [Send("review", item) for item in ("x", "routine", "y")])
    return builder.compile(storage.saver)


def write_under_send(storage: Storage) -> None:
    """When one of three `Send` tasks finished and two paused, does each resume value reach its task, with no rerun?

    Needs: langgraph.types:StateSnapshot.interrupts
    Thread: with several paused `Send` tasks
    Triggers: checkpointer
    """
    storage.client.update(_ids(_fan_out(storage).invoke({"log": []}, storage.thread)))


def read_under_send(storage: Storage) -> Any:
    by_id = {stored_id: item.upper() for item, stored_id in storage.client.items()}
    return _resumed(_fan_out(storage), by_id, storage)


def _workflow(storage: Storage) -> Any:
    @task
    def draft(topic: str) -> str:
        storage.calls.append(topic)
        return f"draft of {topic}"

    @entrypoint(checkpointer=storage.saver)
    def workflow(topics: list, *, previous: Any = None) -> Any:
        drafts = [draft(topic).result() for topic in topics]
        return {"log": [*(previous or {"log": []})["log"], *drafts, *([interrupt("send?")] if topics[1:] else [])]}

    return workflow


def write_functional_api(storage: Storage) -> None:
    """Does a paused `@entrypoint` keep its finished `@task` results and its `previous` value?

    Thread: of a paused `@entrypoint`
    Triggers: functional API and checkpointer
    """
    workflow = _workflow(storage)
    workflow.invoke(["earlier"], storage.thread)
    workflow.invoke(["a", "b"], storage.thread)


def read_functional_api(storage: Storage) -> Any:
    return _resumed(_workflow(storage), "yes", storage)
