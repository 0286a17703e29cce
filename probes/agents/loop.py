"""The agent's loop: what the model is sent, and when the run ends.

Needs: langchain.agents:create_agent
"""

import operator
import sys
import warnings
from pathlib import Path
from typing import Annotated, Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import before_model
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.runtime import Runtime

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, ending, ignoring_warnings, outline, replying, tool_results, user


@sync_and_async
def probe_one_round(via: Via) -> object:
    """Which messages does an agent run with one tool call return?"""
    agent = create_agent(replying(call("pay", amount=5), "done"), [Tools().pay])
    return outline(via(agent).invoke(user()))


def probe_message_fields() -> object:
    """Which fields do the messages of an agent run have?"""
    agent = create_agent(replying(call("pay", amount=5), "done"), [Tools().pay])
    return [message.model_copy(update={"id": None}) for message in agent.invoke(user())["messages"]]


@sync_and_async
def probe_system_prompt(via: Via) -> object:
    """In an agent, is `system_prompt` sent with every request, and is it stored?"""
    model = replying(call("pay", amount=5), "done")
    result = via(create_agent(model, [Tools().pay], system_prompt="Be brief.")).invoke(user())
    return {"sent": [outline(request) for request in model.requests], "stored": outline(result)}


def probe_empty_system_prompt() -> object:
    """In an agent, is an empty `system_prompt` sent to the model?"""
    model = replying("done")
    create_agent(model, system_prompt="").invoke(user())
    return outline(model.requests[0])


def probe_system_message_as_prompt() -> object:
    """In an agent, what is the model sent when `system_prompt` is a `SystemMessage` with blocks?"""
    model = replying("done")
    prompt = SystemMessage([{"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}])
    result = attempt(create_agent(model, system_prompt=prompt).invoke, user())
    return model.requests[0].messages[0].content if model.requests else result


def probe_settings_sent() -> object:
    """Which settings does an agent's model get, with and without tools?"""
    model = replying("done")
    create_agent(model).invoke(user())
    create_agent(model, [Tools().pay]).invoke(user())
    return [request.settings for request in model.requests]


def probe_bound_model() -> object:
    """Does a setting that was bound to the model reach it once the agent binds its tools?"""
    model = replying("done")
    create_agent(model.bind(temperature=0), [Tools().pay]).invoke(user())
    return model.requests[0].settings.get("temperature")


@sync_and_async
def probe_agent_name(via: Via) -> object:
    """Does the agent's `name` become the name of its messages?"""
    return via(create_agent(replying("done"), name="clerk")).invoke(user())["messages"][-1].name


def probe_long_loop() -> object:
    """Does an agent finish 13 rounds of tool calls, which is over 25 steps?"""
    model = replying(*[call("pay", amount=5)] * 13, "done")
    return ending(attempt(create_agent(model, [Tools().pay]).invoke, user()))


def probe_recursion_limit_given() -> object:
    """How many model calls does `recursion_limit=5` allow an agent that never stops?"""
    model = replying(call("pay", amount=5))
    result = attempt(create_agent(model, [Tools().pay]).invoke, user(), {"recursion_limit": 5})
    return {"ended": ending(result), "model_calls": len(model.requests)}


def probe_limit_of_parent_graph() -> object:
    """Does an agent that is a node obey the `recursion_limit` of the graph around it?"""
    model = replying(*[call("pay", amount=5)] * 3, "done")
    parent = StateGraph(MessagesState).add_node("agent", create_agent(model, [Tools().pay])).add_edge(START, "agent")
    return ending(attempt(parent.compile().invoke, user(), {"recursion_limit": 4}))


def probe_input_forms() -> object:
    """Which forms of input does an agent accept?"""
    agent = create_agent(replying("done"))
    forms = {
        "text": {"messages": "hi"},
        "one message": {"messages": HumanMessage("hi")},
        "no messages": {"messages": []},
        "no key": {},
        "bare text": "hi",
    }
    return {name: outline(attempt(agent.invoke, given)) for name, given in forms.items()}


def probe_empty_reply() -> object:
    """In an agent, does a reply with no text and no tool call end the run?"""
    return outline(create_agent(replying("", "second"), [Tools().pay]).invoke(user()))


def probe_call_without_tools() -> object:
    """What does an agent with no tools do when the model asks for one?"""
    return outline(create_agent(replying(call("pay", amount=5), "done")).invoke(user()))


def probe_model_error() -> object:
    """In an agent, what is stored when the model raises, and does resuming the thread run the tool again?"""
    tools = Tools()
    agent = create_agent(
        replying(call("pay", amount=5), TimeoutError(), "done"), [tools.pay], checkpointer=InMemorySaver()
    )
    first = attempt(agent.invoke, user(), thread())
    return {"first": ending(first), "resumed": outline(agent.invoke(None, thread())), "ran": tools.ran}


def malformed(call_id: str | None = "bad") -> AIMessage:
    return AIMessage("", invalid_tool_calls=[{"name": "pay", "args": '{"amount": ', "id": call_id, "error": "cut off"}])


def probe_malformed_call() -> object:
    """In an agent, does the run go on after a tool call whose arguments are not JSON?"""
    return outline(create_agent(replying(malformed(), "done"), [Tools().pay]).invoke(user()))


@sync_and_async
def probe_malformed_call_next_turn(via: Via) -> object:
    """In an agent, does a malformed tool call get a result on later turns, and is that stored?"""
    model = replying(malformed(), "done")
    agent = create_agent(model, [Tools().pay], checkpointer=InMemorySaver())
    for text in ("one", "two", "three"):
        result = via(agent).invoke(user(text), thread())
    return {"sent": outline(model.requests[1]), "stored": outline(result), "results": tool_results(result)}


def probe_malformed_call_without_id() -> object:
    """In an agent, what is the model sent of an earlier malformed tool call that has no id?"""
    model = replying("done")
    create_agent(model, [Tools().pay]).invoke({"messages": [("user", "one"), malformed(None), ("user", "two")]})
    return outline(model.requests[0])


def probe_update_after_malformed_call() -> object:
    """In an agent, which messages does the model's update hold when the history has a malformed tool call?"""
    agent = create_agent(replying("done"), [Tools().pay])
    updates = agent.stream({"messages": [("user", "one"), malformed(), ("user", "two")]}, stream_mode="updates")
    return [[message.type for message in update["model"]["messages"]] for update in updates]


def probe_unanswered_call_in_history() -> object:
    """In an agent, what happens to a tool call in the input that has no result?"""
    model, tools = replying("done"), Tools()
    earlier = AIMessage("", tool_calls=[{"name": "pay", "args": {"amount": 5}, "id": "old"}])
    create_agent(model, [tools.pay]).invoke({"messages": [("user", "one"), earlier, ("user", "two")]})
    return {"sent": outline(model.requests[0]), "ran": tools.ran}


def probe_interrupt_before_tools() -> object:
    """In an agent, where does `interrupt_before=["tools"]` pause, and what runs on resume?"""
    tools = Tools()
    model = replying([call("pay", amount=5), call("pay", amount=6)], "done")
    agent = create_agent(model, [tools.pay], interrupt_before=["tools"], checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    waiting = list(agent.get_state(thread()).next)
    agent.invoke(None, thread())
    return {"next": waiting, "ran": tools.ran}


def probe_call_edited_in_state() -> object:
    """In an agent, which arguments run when `update_state` edits a paused tool call?"""
    tools = Tools()
    agent = create_agent(
        replying(call("pay", amount=5), "done"), [tools.pay], interrupt_before=["tools"], checkpointer=InMemorySaver()
    )
    message = agent.invoke(user(), thread())["messages"][-1]
    message.tool_calls[0]["args"] = {"amount": 1}
    agent.update_state(thread(), {"messages": [message]})
    agent.invoke(None, thread())
    return tools.ran


@ignoring_warnings()
def probe_repeated_warning() -> object:
    """In an agent, how often is a hook's warning shown in three runs, under Python's default filter?"""

    @before_model
    def warn(state: AgentState, runtime: Runtime) -> Any:
        warnings.warn("old setting", UserWarning, stacklevel=1)

    agent = create_agent(replying("done"), middleware=[warn])
    agent.invoke(user())  # A first run imports modules, which may reset the filters.
    with warnings.catch_warnings(record=True) as shown:
        warnings.simplefilter("default")
        for _ in range(3):
            agent.invoke(user())
    return sum(str(warning.message) == "old setting" for warning in shown)


def probe_tokens_after_malformed_call() -> object:
    """In an agent, what does `stream_mode="messages"` give when the history has a malformed tool call?"""
    agent = create_agent(replying("done"), [Tools().pay])
    stream = agent.stream({"messages": [("user", "one"), malformed(), ("user", "two")]}, stream_mode="messages")
    return list(dict.fromkeys(message.type for message, _ in stream))


def probe_malformed_call_with_own_reducer() -> object:
    """What does an agent whose `messages` are only appended to store when the history has a malformed tool call?"""

    class Appending(AgentState):
        messages: Annotated[list, operator.add]

    agent = create_agent(replying("done"), [Tools().pay], state_schema=Appending)
    result = agent.invoke({"messages": [HumanMessage("one"), malformed(), HumanMessage("two")]})
    return [message.type for message in result["messages"]]


def probe_malformed_call_in_subgraph() -> object:
    """What does a parent graph store when its agent node is given a history with a malformed tool call?"""
    builder = StateGraph(MessagesState).add_node("agent", create_agent(replying("done"), [Tools().pay]))
    graph = builder.add_edge(START, "agent").compile()
    return outline(graph.invoke({"messages": [("user", "one"), malformed(), ("user", "two")]}))


if __name__ == "__main__":
    show(globals())
