"""An agent's state: custom keys, private keys, and what is stored.

Needs: langchain.agents:create_agent
"""

import itertools
import operator
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import before_model, wrap_tool_call
from langchain.agents.middleware.types import OmitFromInput, OmitFromOutput, PrivateStateAttr
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.runtime import Runtime
from pydantic import BaseModel
from typing_extensions import NotRequired

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show, thread
from kit.agents import Tools, call, outline, replying, user


class Visibility(AgentState):
    plain: NotRequired[str]
    private: NotRequired[Annotated[str, PrivateStateAttr]]
    not_input: NotRequired[Annotated[str, OmitFromInput]]
    not_output: NotRequired[Annotated[str, OmitFromOutput]]


KEYS = ("plain", "private", "not_input", "not_output")


def probe_keys_accepted() -> object:
    """In an agent, which kinds of state key can the caller set?"""
    seen = []

    @before_model(state_schema=Visibility)
    def look(state: AgentState, runtime: Runtime) -> Any:
        seen.extend(sorted(state))

    create_agent(replying("done"), middleware=[look]).invoke({**user(), **dict.fromkeys(KEYS, "x"), "unknown": "x"})
    return seen


def probe_keys_returned() -> object:
    """In an agent, which kinds of state key are returned, streamed as values, and stored?"""

    @before_model(state_schema=Visibility)
    def write(state: AgentState, runtime: Runtime) -> Any:
        return dict.fromkeys(KEYS, "x")

    agent = create_agent(replying("done"), middleware=[write], checkpointer=InMemorySaver())
    return {
        "returned": sorted(agent.invoke(user(), thread())),
        "streamed": sorted(list(agent.stream(user(), thread(), stream_mode="values"))[-1]),
        "stored": sorted(agent.get_state(thread()).values),
    }


class Adding(AgentState):
    notes: Annotated[list, operator.add]


class Replacing(AgentState):
    notes: list


def probe_reducer() -> object:
    """In an agent, does the reducer of a key in `state_schema` apply over two turns?"""
    agent = create_agent(replying("done"), state_schema=Adding, checkpointer=InMemorySaver())
    agent.invoke({**user(), "notes": ["a"]}, thread())
    return agent.invoke({**user(), "notes": ["b"]}, thread())["notes"]


def in_both_orders(one: type, other: type) -> list[tuple[type, type]]:
    """A pair of subclasses that a set keeps in this order, and a pair that it keeps the other way round.

    Some releases merge schemas from a set, whose order follows the classes' memory addresses.
    """
    ones, others, pairs = [], [], {}
    while len(pairs) < 2:
        ones.append(types.new_class(one.__name__, (one,)))
        others.append(types.new_class(other.__name__, (other,)))
        for first, second in itertools.product(ones, others):
            if list({first, second}) == list({second, first}):  # Otherwise the order of adding them decides.
                pairs[list({first, second}) == [first, second]] = first, second
    return [pairs[True], pairs[False]]


def the_same_or_both(one: object, other: object) -> object:
    return one if one == other else {"in one process": one, "in another": other}


def probe_schema_listed_twice() -> object:
    """Whose reducer wins when `state_schema` is also the schema of the first of two middleware?"""

    def notes(adding: type, replacing: type) -> list:
        first = before_model(lambda state, runtime: {"notes": ["first"]}, state_schema=adding, name="first")
        second = before_model(lambda state, runtime: {"notes": ["second"]}, state_schema=replacing, name="second")
        agent = create_agent(replying("done"), state_schema=adding, middleware=[first, second])
        return agent.invoke(user())["notes"]

    return the_same_or_both(*(notes(*pair) for pair in in_both_orders(Adding, Replacing)))


def probe_schema_of_tool_wrapper() -> object:
    """Does `wrap_tool_call(state_schema=...)` add its keys to the state?

    Needs: langchain.agents.middleware:wrap_tool_call(state_schema)
    """

    @wrap_tool_call(state_schema=Replacing)
    def wrapper(request: Any, handler: Callable) -> Any:
        return handler(request)

    return create_agent(replying("done"), middleware=[wrapper]).invoke({**user(), "notes": ["a"]}).get("notes")


def probe_pydantic_schema() -> object:
    """In an agent, can `state_schema` be a Pydantic model?"""

    class Model(BaseModel):
        messages: list
        owner: str = "nobody"

    result = attempt(lambda: create_agent(replying("done"), state_schema=Model).invoke(user()))
    return result if isinstance(result, Exception) else sorted(result)


def probe_json_schemas() -> object:
    """Which keys do the agent's input and output schemas have?"""
    agent = create_agent(replying("done"), state_schema=Visibility)
    return {
        "input": sorted(agent.builder.input_schema.__annotations__),
        "output": sorted(agent.builder.output_schema.__annotations__),
    }


def probe_checkpoints() -> object:
    """Which checkpoints does an agent run with one tool call store?"""
    agent = create_agent(replying(call("pay", amount=5), "done"), [Tools().pay], checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    return [
        f"{len(state.values['messages'])} messages, next {list(state.next)}"
        for state in agent.get_state_history(thread())
    ]


def probe_history_stored_per_call() -> object:
    """In an agent, how many more copies of the conversation are stored for three parallel tool calls than for one?"""

    def copies(parallel_calls: int) -> int:
        saver = InMemorySaver()
        model = replying([call("pay", amount=5)] * parallel_calls, "done")
        create_agent(model, [Tools().pay], checkpointer=saver).invoke(user("needle"), thread())
        return sum(repr(saved.pending_writes).count("needle") for saved in saver.list(thread()))

    return copies(3) - copies(1)


def probe_reducer_of_messages() -> object:
    """Does a reducer for `messages` in `state_schema` win over the default one of middleware?"""

    class LastOnly(AgentState):
        messages: Annotated[list, lambda old, new: new]

    def messages(last_only: type, default: type) -> object:
        hook = before_model(lambda state, runtime: None, state_schema=default, name="hook")
        agent = create_agent(replying("done"), state_schema=last_only, middleware=[hook])
        return outline(agent.invoke({"messages": [HumanMessage("go")]}))

    return the_same_or_both(*(messages(*pair) for pair in in_both_orders(LastOnly, AgentState)))


if __name__ == "__main__":
    show(globals())
