"""Subagents that an application defines: what they inherit, and what comes back from them."""

import operator
import sys
from pathlib import Path
from typing import Annotated, Any, NotRequired

from deepagents import create_deep_agent
from langchain.agents.middleware import AgentMiddleware, AgentState, ModelCallLimitMiddleware
from langchain.agents.middleware.types import PrivateStateAttr
from langchain.agents.structured_output import ToolStrategy
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show, thread
from kit.agents import ignoring_warnings
from kit.deep import GO, Planned, calls, tool_results

DELEGATE = calls("task", description="count", subagent_type="counter")
COUNTER = {"name": "counter", "description": "Counts.", "system_prompt": "Count."}


class State(AgentState):
    log: Annotated[list[str], operator.add]
    secret: NotRequired[Annotated[str, PrivateStateAttr]]


class Remembering(AgentMiddleware):
    state_schema = State

    def before_agent(self, state: State, runtime: Any) -> dict[str, Any]:
        return {"log": ["parent"], "secret": "s"}


def delegating_to(function: Any, config: Any = None, **options: Any) -> dict[str, Any]:
    """The final state of an agent whose one subagent is this function."""
    counter = {"name": "counter", "description": "Counts.", "runnable": RunnableLambda(function)}
    return create_deep_agent(Planned(replies=[DELEGATE, "done"]), subagents=[counter], **options).invoke(GO, config)


def probe_private_state() -> object:
    """Is a subagent given a field that the parent's middleware keeps private?"""

    def count(state: dict[str, Any]) -> dict[str, Any]:
        return {"messages": [AIMessage(str("secret" in state))]}

    return tool_results(delegating_to(count, middleware=[Remembering()]))[0][1]


def probe_field_with_a_reducer() -> object:
    """What does the parent's list hold after a subagent hands it back unchanged?"""
    return delegating_to(lambda state: {**state, "messages": [AIMessage("three")]}, middleware=[Remembering()])["log"]


def probe_config() -> object:
    """Does a subagent that is a plain runnable get the `configurable`, tags and metadata of the parent's run?"""
    seen = {}

    def count(state: dict[str, Any], config: Any) -> dict[str, Any]:
        seen.update({key: "mine" in config[key] for key in ("configurable", "tags", "metadata")})
        return {"messages": [AIMessage("three")]}

    delegating_to(count, {"configurable": {"mine": 1}, "tags": ["mine"], "metadata": {"mine": 1}})
    return seen


def probe_artifact() -> object:
    """What is the `artifact` of the `task` tool's result?"""
    model = Planned(replies=[DELEGATE, "three", "done"])
    state = create_deep_agent(model, subagents=[COUNTER], checkpointer=InMemorySaver()).invoke(GO, thread())
    return sorted(state["messages"][2].artifact or ())


def probe_structured_result() -> object:
    """What does the parent get from a subagent that has a `response_format`?"""

    class Count(BaseModel):
        count: int

    model = Planned(replies=[DELEGATE, calls("Count", "c2", count=3), "done"])
    counter = {**COUNTER, "response_format": ToolStrategy(Count)}
    return tool_results(create_deep_agent(model, subagents=[counter]).invoke(GO))


def probe_refusal() -> object:
    """Is the parent told when a subagent's model refuses with no text?"""
    refusal = AIMessage("", response_metadata={"model_provider": "anthropic", "stop_reason": "refusal"})
    return tool_results(delegating_to(lambda state: {"messages": [refusal]}))[0][1] != ""


def probe_same_name() -> object:
    """Can two subagents have one name?"""
    return attempt(lambda: type(create_deep_agent(Planned(replies=["done"]), subagents=[COUNTER, COUNTER])))


def probe_call_limits() -> object:
    """Do a subagent's model calls count against the parent's `ModelCallLimitMiddleware`, when both have one?"""
    model = Planned(replies=[DELEGATE, "three", "done"])
    counter = {**COUNTER, "middleware": [ModelCallLimitMiddleware(run_limit=1)]}
    agent = create_deep_agent(model, subagents=[counter], middleware=[ModelCallLimitMiddleware(run_limit=2)])
    agent.invoke(GO)
    return len(model.prompts)


def probe_middleware_with_a_built_in_name() -> object:
    """What happens to an application's middleware that has the name of a built-in one?"""

    class SummarizationMiddleware(AgentMiddleware):
        pass

    return attempt(lambda: type(create_deep_agent(Planned(replies=["done"]), middleware=[SummarizationMiddleware()])))


def probe_streamed_tokens() -> object:
    """Whose tokens does the `messages` stream give, and under which agent's name?"""
    agent = create_deep_agent(Planned(replies=[DELEGATE, "three", "done"]), subagents=[COUNTER], name="main")
    return [
        [token.content, metadata.get("lc_agent_name")]
        for _, (token, metadata) in agent.stream(GO, stream_mode="messages", subgraphs=True)
        if token.content and token.type != "tool"
    ]


def probe_subagent_without_text() -> object:
    """What does the parent get from a subagent that writes no text at all?"""
    return tool_results(delegating_to(lambda state: {"messages": [AIMessage("")]}))


@ignoring_warnings()
def probe_forked_subagent_without_text() -> object:
    """What does the parent get from a subagent that inherits the conversation and adds no text?

    Needs: deepagents.middleware.subagents:_FORKED_CONTEXT_KEY
    """
    model = Planned(replies=[DELEGATE, "", "done"])
    agent = create_deep_agent(model, subagents=[{"name": "counter", "description": "Counts.", "mode": "fork"}])
    return tool_results(agent.invoke({"messages": [("user", "hi"), ("ai", "an old answer"), ("user", "go")]}))


if __name__ == "__main__":
    show(globals())
