"""What the model node writes to the state, beside what middleware and a parent graph put there.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import after_model, wrap_model_call
from langchain.agents.structured_output import ToolStrategy
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show, thread
from kit.agents import Payment, Tools, call, chat, outline, replying, user


def changed_in_place(change: Any) -> object:
    @wrap_model_call
    def wrapper(request: Any, handler: Any) -> Any:
        change(request)
        return handler(request)

    model = replying("done")
    agent = create_agent(model, middleware=[wrapper], checkpointer=InMemorySaver())
    updates = list(agent.stream(chat(3), thread(), stream_mode="updates", durability="sync"))
    return {
        "sent": outline(model.requests[0]),
        "streamed": [message.type for message in updates[0]["model"]["messages"]],
        "stored": outline(agent.get_state(thread()).values),
    }


def probe_request_trimmed_in_place() -> object:
    """What is sent, streamed and stored when `wrap_model_call` drops an item of `request.messages` in place?"""
    return changed_in_place(lambda request: request.messages.pop(0))


def probe_state_extended_in_place() -> object:
    """What is sent, streamed and stored when `wrap_model_call` appends to the messages of `request.state`?"""
    return changed_in_place(lambda request: request.state["messages"].append(HumanMessage("reminder")))


def probe_structured_response_from_wrapper() -> object:
    """Can `wrap_model_call` supply `structured_response` in a `Command` when the model replies with text?

    Needs: langchain.agents.middleware.types:ExtendedModelResponse
    """
    from langchain.agents.middleware.types import ExtendedModelResponse

    @wrap_model_call
    def default(request: Any, handler: Any) -> Any:
        command = Command(update={"structured_response": Payment(amount=0)})
        return ExtendedModelResponse(model_response=handler(request), command=command)

    agent = create_agent(replying("no idea"), Tools().both, middleware=[default], response_format=ToolStrategy(Payment))
    return attempt(lambda: agent.invoke(user())["structured_response"].amount)


def probe_structured_response_of_parallel_agents() -> object:
    """Can two agents be parallel nodes of a graph when only one of them gives a structured response?"""
    builder = StateGraph(AgentState)
    for name, reply in {"structured": call("Payment", amount=5), "plain": "no idea"}.items():
        builder.add_node(name, create_agent(replying(reply), Tools().both, response_format=ToolStrategy(Payment)))
        builder.add_edge(START, name)
    return attempt(lambda: builder.compile().invoke(user())["structured_response"].amount)


def probe_invalid_response_beside_tool() -> object:
    """Is the model asked again when one reply has a tool call and an invalid structured response?"""
    model = replying([call("lookup", key="a"), call("Payment", amount="many")], call("Payment", amount=5))
    create_agent(model, Tools().both, response_format=ToolStrategy(Payment)).invoke(user())
    return len(model.requests)


def probe_jump_to_absent_tools() -> object:
    """What does `jump_to="tools"` do in an agent that has a structured response and no tools?"""

    @after_model
    def jump(state: Any, runtime: Any) -> Any:
        return {"jump_to": "tools"}

    agent = create_agent(replying(call("Payment", amount=5)), middleware=[jump], response_format=ToolStrategy(Payment))
    return attempt(lambda: agent.invoke(user())["structured_response"].amount)


if __name__ == "__main__":
    show(globals())
