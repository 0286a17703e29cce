"""A deep agent's stored state, its interrupts and its summaries."""

import sys
from pathlib import Path

from deepagents import create_deep_agent
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import interrupt_values, show, thread
from kit.deep import GO, ON_EVERY_AGENT, Planned, calls

WRITE = calls("write_file", "c2", file_path="/b.txt", content="tea")


def long_history(turns: int, words: int) -> dict:
    return {
        "messages": [kind("word " * words) for _ in range(turns) for kind in (HumanMessage, AIMessage)]
        + [HumanMessage("go")]
    }


def probe_message_ids() -> object:
    """Do messages have ids when the thread is read back, and the same ids each time?"""
    agent = create_deep_agent(Planned(replies=["done"]), checkpointer=InMemorySaver())
    agent.invoke({"messages": [("user", "go")]}, thread())
    first, second = ([message.id for message in agent.get_state(thread()).values["messages"]] for _ in range(2))
    return {"have ids": [message_id is not None for message_id in first], "stable": first == second}


def probe_channels() -> object:
    """Which kind of channel holds the messages and the files?"""
    channels = create_deep_agent(Planned(replies=["done"])).channels
    return {name: type(channels[name]) for name in ("messages", "files")}


def probe_result_keys() -> object:
    """Which keys does the result of a plain run have?"""
    return sorted(create_deep_agent(Planned(replies=["done"])).invoke(GO))


def probe_recursion_limit() -> object:
    """Which recursion limit does a deep agent have?"""
    return create_deep_agent(Planned(replies=["done"])).config["recursion_limit"]


def probe_streamed_nodes() -> object:
    """Which nodes does the `updates` stream of a plain run name?"""
    return [
        node
        for update in create_deep_agent(Planned(replies=["done"])).stream(GO, stream_mode="updates")
        for node in update
    ]


def probe_edit_history() -> object:
    """Can stored messages be replaced and removed by id?"""
    agent = create_deep_agent(Planned(replies=["done"]), checkpointer=InMemorySaver())
    agent.invoke({"messages": [HumanMessage("a", id="1"), HumanMessage("b", id="2")]}, thread())
    agent.update_state(thread(), {"messages": [HumanMessage("edited", id="1"), RemoveMessage(id="2")]})
    return [message.content for message in agent.get_state(thread()).values["messages"]]


def probe_approval() -> object:
    """Is a file written before it is approved, and after?"""
    agent = create_deep_agent(
        Planned(replies=[WRITE, "done"]), interrupt_on={"write_file": True}, checkpointer=InMemorySaver()
    )
    paused = agent.invoke(GO, thread())
    resumed = agent.invoke(Command(resume={"decisions": [{"type": "approve"}]}), thread())
    return {"before": sorted(paused.get("files", {})), "after": sorted(resumed["files"])}


def probe_approval_in_a_subagent() -> object:
    """Does `interrupt_on` hold for a subagent, and does a rejection stop its tool?"""
    model = Planned(replies=[calls("task", description="write", subagent_type="general-purpose"), WRITE, "done"])
    agent = create_deep_agent(model, interrupt_on={"write_file": True}, checkpointer=InMemorySaver())
    [request] = interrupt_values(agent.invoke(GO, thread()))
    resumed = agent.invoke(Command(resume={"decisions": [{"type": "reject"}]}), thread())
    return {
        "asked about": [action["name"] for action in request["action_requests"]],
        "files": sorted(resumed.get("files", {})),
    }


def probe_summary() -> object:
    """When a history nears the model's limit, what is the model sent and what is kept?"""
    model = Planned(replies=["the summary", "done"], profile={"max_input_tokens": 50_000})
    state = create_deep_agent(model).invoke(long_history(turns=10, words=2_000))
    return {
        "model calls": len(model.prompts),
        "sent": [message.type for message in model.prompts[-1] if message.type != "system"],
        "messages in the state": len(state["messages"]),
    }


def probe_overflow() -> object:
    """Is the history summarised when the provider says that it is too long?"""
    model = Planned(replies=[ContextOverflowError("too long"), "the summary", "done"])
    state = create_deep_agent(model).invoke(long_history(turns=10, words=500))
    return {
        "reply": state["messages"][-1].content,
        "summary sent": any("the summary" in message.text for message in model.prompts[-1]),
    }


def probe_warnings_of_every_agent() -> object:
    """Which warnings does a deep agent with default settings give?"""
    return sorted({warning.category.__name__ for warning in ON_EVERY_AGENT})


if __name__ == "__main__":
    show(globals())
