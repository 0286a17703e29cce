"""`HumanInTheLoopMiddleware`: what the reviewer is shown, and what each decision does.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, HumanInTheLoopMiddleware
from langchain_core.messages import ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import (
    APPROVE,
    REJECT,
    RecordingModel,
    Tools,
    call,
    decide,
    edit,
    ending,
    outline,
    replying,
    tool_results,
    user,
)


def paused(model: RecordingModel, tools: Tools, review: AgentMiddleware) -> Any:
    """An agent whose thread has run up to its first review."""
    agent = create_agent(model, tools.both, middleware=[review], checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    return agent


def probe_action_requests() -> object:
    """With `HumanInTheLoopMiddleware`, what is the reviewer shown of a tool call?"""
    agent = paused(replying(call("pay", amount=5)), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return agent.get_state(thread()).interrupts[0].value["action_requests"]


def probe_decisions_offered() -> object:
    """With `HumanInTheLoopMiddleware`, which decisions does `interrupt_on={tool: True}` allow?"""
    agent = paused(replying(call("pay", amount=5)), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return agent.get_state(thread()).interrupts[0].value["review_configs"]


def probe_custom_description() -> object:
    """In a tool review, is the reviewer shown a fixed description, a computed one, and the `args_schema`?"""
    review = HumanInTheLoopMiddleware(
        {
            "pay": {"allowed_decisions": ["edit"], "description": "Pay?", "args_schema": {"type": "object"}},
            "lookup": {
                "allowed_decisions": ["approve"],
                "description": lambda tool_call, state, runtime: tool_call["id"],
            },
        }
    )
    agent = paused(replying([call("pay", amount=5), call("lookup", key="a")]), Tools(), review)
    return agent.get_state(thread()).interrupts[0].value


def probe_entry_without_decisions() -> object:
    """In a tool review, does a tool run unreviewed when its entry is `False`, empty, or has a misspelt key?"""

    def run(entry: Any) -> Any:
        agent = create_agent(
            replying(call("pay", amount=5), "done"),
            [Tools().pay],
            middleware=[HumanInTheLoopMiddleware({"pay": entry})],
        )
        return ending(agent.invoke(user()))

    entries = {"false": False, "empty": {"allowed_decisions": []}, "misspelt": {"allowed": ["approve"]}}
    return {name: attempt(run, entry) for name, entry in entries.items()}


@sync_and_async
def probe_approve(via: Via) -> object:
    """In a tool review, which tools run before and after an approval, when only one of two calls needs it?"""
    tools = Tools()
    agent = paused(
        replying([call("pay", amount=5), call("lookup", key="a")], "done"),
        tools,
        HumanInTheLoopMiddleware({"pay": True}),
    )
    before = tools.ran
    via(agent).invoke(decide(APPROVE), thread())
    return {"before": before, "after": tools.ran}


def probe_call_order() -> object:
    """With `HumanInTheLoopMiddleware`, does a review keep the order of the model's calls?"""
    agent = paused(
        replying([call("pay", amount=5), call("lookup", key="a")], "done"),
        Tools(),
        HumanInTheLoopMiddleware({"pay": True}),
    )
    return outline(agent.invoke(decide(APPROVE), thread()))


def probe_reject() -> object:
    """With `HumanInTheLoopMiddleware`, what is the model told of a rejection with no reason?"""
    agent = paused(replying(call("pay", amount=5), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return tool_results(agent.invoke(decide(REJECT), thread()))


def probe_reject_with_reason() -> object:
    """With `HumanInTheLoopMiddleware`, what is the model told of a rejection with a reason?"""
    agent = paused(replying(call("pay", amount=5), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return tool_results(agent.invoke(decide({"type": "reject", "message": "Too much."}), thread()))


def probe_rejection_fields() -> object:
    """With `HumanInTheLoopMiddleware`, which fields, beside its text, does the message of a rejection have?"""
    agent = paused(replying(call("pay", amount=5), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return agent.invoke(decide(REJECT), thread())["messages"][2].model_copy(update={"content": "", "id": None})


def probe_respond() -> object:
    """With `HumanInTheLoopMiddleware`, can the reviewer supply a tool's result?

    Needs: langchain.agents.middleware.human_in_the_loop:RespondDecision
    """
    tools = Tools()
    agent = paused(replying(call("pay", amount=5), "done"), tools, HumanInTheLoopMiddleware({"pay": True}))
    message = agent.invoke(decide({"type": "respond", "message": "Paid by hand."}), thread())["messages"][2]
    return {"content": message.content, "status": message.status, "ran": tools.ran}


@sync_and_async
def probe_mixed_decisions(via: Via) -> object:
    """With `HumanInTheLoopMiddleware`, what runs when three calls are approved, rejected and edited at once?"""
    tools = Tools()
    agent = paused(
        replying([call("pay", amount=amount) for amount in (1, 2, 3)], "done"),
        tools,
        HumanInTheLoopMiddleware({"pay": True}),
    )
    result = via(agent).invoke(decide(APPROVE, REJECT, edit("pay", amount=30)), thread())
    return {"ran": tools.ran, "messages": outline(result)}


def probe_bad_decisions() -> object:
    """With `HumanInTheLoopMiddleware`, what happens to too few decisions, one that is not allowed, and a bare list?"""

    def run(resume: Command) -> Any:
        agent = paused(
            replying(call("pay", amount=5), "done"),
            Tools(),
            HumanInTheLoopMiddleware({"pay": {"allowed_decisions": ["reject"]}}),
        )
        return ending(attempt(agent.invoke, resume, thread()))

    return {"too few": run(decide()), "not allowed": run(decide(APPROVE)), "bare list": run(Command(resume=[REJECT]))}


def probe_new_message_while_paused() -> object:
    """With `HumanInTheLoopMiddleware`, what is the model sent when the user writes again and no decision was made?"""
    model, tools = replying(call("pay", amount=5), "done"), Tools()
    paused(model, tools, HumanInTheLoopMiddleware({"pay": True})).invoke(user("never mind"), thread())
    return {"sent": outline(model.requests[-1]), "ran": tools.ran}


def probe_condition() -> object:
    """With `HumanInTheLoopMiddleware`, which calls are reviewed when the entry has a `when` function?"""
    entry = {"allowed_decisions": ["approve"], "when": lambda request: request.tool_call["args"]["amount"] > 100}
    agent = paused(
        replying([call("pay", amount=5), call("pay", amount=500)]), Tools(), HumanInTheLoopMiddleware({"pay": entry})
    )
    return [action["args"] for action in agent.get_state(thread()).interrupts[0].value["action_requests"]]


def probe_edit_in_history() -> object:
    """With `HumanInTheLoopMiddleware`, which arguments does the stored reply hold after an edit?"""
    agent = paused(replying(call("pay", amount=500), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return agent.invoke(decide(edit("pay", amount=5)), thread())["messages"][1].tool_calls[0]["args"]


@sync_and_async
def probe_edit_result(via: Via) -> object:
    """With `HumanInTheLoopMiddleware`, what is the model sent as the result of an edited call?"""
    model = replying(call("pay", amount=500), "done")
    via(paused(model, Tools(), HumanInTheLoopMiddleware({"pay": True}))).invoke(decide(edit("pay", amount=5)), thread())
    return tool_results(model.requests[-1])


def probe_edit_notice() -> object:
    """In a tool review, where does `edit_notice` go in a result that is empty, in blocks, or in a `Command`?

    Needs: langchain.agents.middleware:HumanInTheLoopMiddleware(edit_notice)
    """
    outcomes = {
        "empty": "",
        "blocks": [{"type": "text", "text": "found"}],
        "command": Command(update={"messages": [ToolMessage("found", tool_call_id="c1")]}),
    }
    seen = {}
    for name, outcome in outcomes.items():
        agent = paused(
            replying(call("lookup", key="a"), "done"),
            Tools(outcome),
            HumanInTheLoopMiddleware({"lookup": True}, edit_notice="Edited."),
        )
        seen[name] = tool_results(agent.invoke(decide(edit("lookup", key="b")), thread()))
    return seen


def probe_edit_notice_off() -> object:
    """With `HumanInTheLoopMiddleware`, does `edit_notice=None` leave the result of an edited call as it is?

    Needs: langchain.agents.middleware:HumanInTheLoopMiddleware(edit_notice)
    """
    agent = paused(
        replying(call("pay", amount=500), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}, edit_notice=None)
    )
    return tool_results(agent.invoke(decide(edit("pay", amount=5)), thread()))


def probe_edit_to_other_tool() -> object:
    """With `HumanInTheLoopMiddleware`, what runs when an edit names another tool, which is `return_direct`?"""
    tools = Tools(return_direct=True)
    agent = paused(replying(call("pay", amount=5), "done"), tools, HumanInTheLoopMiddleware({"pay": True}))
    result = agent.invoke(decide(edit("lookup", key="a")), thread())
    return {"ran": tools.ran, "last": outline(result)[-1]}


def probe_edit_to_unknown_tool() -> object:
    """With `HumanInTheLoopMiddleware`, what happens when an edit names a tool that does not exist?"""
    agent = paused(replying(call("pay", amount=5), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return ending(attempt(agent.invoke, decide(edit("refund", amount=5)), thread()))


def probe_edit_and_reused_id() -> object:
    """With `HumanInTheLoopMiddleware`, does an edit also apply to a later, unreviewed call that has the same id?"""
    tools = Tools()
    model = replying({**call("pay", amount=500), "id": "same"}, {**call("lookup", key="a"), "id": "same"}, "done")
    paused(model, tools, HumanInTheLoopMiddleware({"pay": True})).invoke(decide(edit("pay", amount=5)), thread())
    return tools.ran


def probe_stored_keys() -> object:
    """With `HumanInTheLoopMiddleware`, which keys does a thread hold after an edit?"""
    agent = paused(replying(call("pay", amount=500), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    agent.invoke(decide(edit("pay", amount=5)), thread())
    return sorted(agent.get_state(thread()).values)


def probe_nodes() -> object:
    """Which nodes does an agent with no tools have under `HumanInTheLoopMiddleware`?"""
    return list(create_agent(replying("done"), middleware=[HumanInTheLoopMiddleware({"pay": True})]).nodes)


def probe_response_fields() -> object:
    """With `HumanInTheLoopMiddleware`, which `additional_kwargs` does the result have that a reviewer gives for a tool?

    Needs: langchain.agents.middleware.human_in_the_loop:RespondDecision
    """
    agent = paused(replying(call("pay", amount=5), "done"), Tools(), HumanInTheLoopMiddleware({"pay": True}))
    return agent.invoke(decide({"type": "respond", "message": "paid"}), thread())["messages"][2].additional_kwargs


if __name__ == "__main__":
    show(globals())
