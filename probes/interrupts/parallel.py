"""Questions from nodes and tasks that run in the same step."""

import sys
from pathlib import Path

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import START, StateGraph
from langgraph.types import Send, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Log, Via, appends, parallel, questions, saved, show, sync_and_async, thread
from kit.threads import EMPTY, IN_TURN, Runs, asks, fails_once, ids, resume, run, snapshots, started, status


def both_asking(via: Via) -> Via:
    return started(via, parallel(a=asks("a?"), b=asks("b?")))


@sync_and_async
def probe_all_answered_by_id(via: Via) -> object:
    """Does one resume map answer two parallel nodes?"""
    graph = via(saved(parallel(a=asks("a?"), b=asks("b?"))))
    return [run(graph, EMPTY), resume(graph, {key: question.upper() for question, key in ids(graph).items()})]


@sync_and_async
def probe_bare_answer(via: Via) -> object:
    """What does one bare answer do when two nodes are waiting?"""
    return resume(both_asking(via), "yes", IN_TURN)


@sync_and_async
def probe_unanswered_sibling(via: Via) -> object:
    """When two waiting nodes are answered one at a time, how often does each run?"""
    runs = Runs()
    graph = started(via, parallel(**runs.of(a=asks("a?"), b=asks("b?"))))
    return {"resumes": [resume(graph, {ids(graph)["a?"]: "A"}), resume(graph, "B")], "runs": runs.take()}


@sync_and_async
def probe_answered_question_in_state(via: Via) -> object:
    """Do `get_state` and the history still list a question that has been answered?"""
    graph = both_asking(via)
    resume(graph, {ids(graph)["a?"]: "A"})
    state = graph.get_state(thread())
    return {"next": list(state.next), "state": questions(state), "history": questions(snapshots(graph, limit=1)[0])}


@sync_and_async
def probe_answered_node_without_output(via: Via) -> object:
    """Does an answered node that returns nothing run again when its sibling is answered?"""
    runs = Runs()
    graph = started(via, parallel(**runs.of(quiet=lambda state: interrupt("quiet?") and None), b=asks("b?")))
    waiting = ids(graph)
    resume(graph, {waiting["quiet?"]: "A"})
    runs.take()
    return {**resume(graph, {waiting["b?"]: "B"}), "runs_again": runs.take()}


@sync_and_async
def probe_bare_answer_at_second_question(via: Via) -> object:
    """Is a bare answer refused when one node waits at its second question and another at its first?"""
    graph = started(via, parallel(a=asks("a1", "a2"), b=asks("b?")))
    resume(graph, {ids(graph)["a1"]: "A"})
    return resume(graph, "yes", IN_TURN)


@sync_and_async
def probe_finished_sibling(via: Via) -> object:
    """Does a sibling's write show while a node is paused, and does the sibling run again?"""
    runs = Runs()
    graph = via(saved(parallel(ask=asks("ok?"), **runs.of(side=appends("side")))))
    return {"run": run(graph, EMPTY), "state": status(graph), "resume": resume(graph, "yes"), "runs": runs.take()}


@sync_and_async
def probe_resume_with_the_latest_checkpoint_id(via: Via) -> object:
    """Does a finished sibling run again when the resume uses the config from `get_state`?"""
    runs = Runs()
    graph = started(via, parallel(ask=asks("ok?"), **runs.of(side=appends("side"))))
    return {**resume(graph, "yes", graph.get_state(thread()).config), "runs": runs.take()}


@sync_and_async
def probe_sends(via: Via) -> object:
    """Does each `Send` to one node get its own question and answer?"""
    builder = StateGraph(Log).add_node("ask", lambda item: {"log": [f"{item}: {interrupt(item)}"]})
    graph = started(via, builder.add_conditional_edges(START, lambda state: [Send("ask", item) for item in "yx"]))
    waiting = ids(graph)
    return [resume(graph, {waiting[item]: item.upper()}) for item in "xy"]


@sync_and_async
def probe_failing_sibling(via: Via) -> object:
    """Is a question kept when a sibling node then fails?"""
    graph = via(saved(parallel(ask=asks("ok?"), flaky=fails_once(appends("flaky")))))
    return {"run": run(graph, EMPTY, IN_TURN), "open": list(ids(graph)), "resume": resume(graph, "yes")}


@sync_and_async
def probe_questions_in_tasks(via: Via) -> object:
    """Does each `@task` of an entrypoint get its own answer, and does an answered one run again?"""
    ran = []

    @task
    def ask(question: str) -> str:
        ran.append(question)
        return interrupt(question)

    @entrypoint(checkpointer=InMemorySaver())
    def flow(state: Log) -> Log:
        return {"log": [ask("q1").result(), ask("q2").result()]}

    graph = via(flow)
    return {"results": [run(graph, EMPTY), resume(graph, "A"), resume(graph, "B")], "ran": ran}


@sync_and_async
def probe_task_and_the_latest_checkpoint_id(via: Via) -> object:
    """Does a finished `@task` run again when an entrypoint is resumed with the config from `get_state`?"""
    runs = Runs()
    charge = task(runs.of(charge=lambda amount: "paid")["charge"])

    @entrypoint(checkpointer=InMemorySaver())
    def flow(state: Log) -> Log:
        return {"log": [charge(5).result(), interrupt("ok?")]}

    graph = via(flow)
    run(graph, EMPTY)
    return {**resume(graph, "yes", graph.get_state(thread()).config), "runs": runs.take()}


if __name__ == "__main__":
    show(globals())
