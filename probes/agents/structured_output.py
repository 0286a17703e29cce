"""`response_format`: what the model is offered, and how its reply is parsed.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import before_agent, wrap_model_call
from langchain.agents.middleware.types import ModelResponse
from langchain.agents.structured_output import ToolStrategy
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel
from typing_extensions import TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, outline, replying, tool_results, user


class Answer(BaseModel):
    """The final answer."""

    value: int


class Refusal(BaseModel):
    reason: str


# For threads. Loading a class of our own from a checkpoint logs a warning, but only once in a process.
class Stored(TypedDict):
    value: int


@sync_and_async
def probe_tool_strategy(via: Via) -> object:
    """What does a run with a `ToolStrategy` return?"""
    result = via(create_agent(replying(call("Answer", value=1)), response_format=ToolStrategy(Answer))).invoke(user())
    return {"response": result["structured_response"], "results": tool_results(result)}


def probe_tool_strategy_request() -> object:
    """Which tools and settings does a `ToolStrategy` send?"""
    model = replying(call("Answer", value=1))
    create_agent(model, [Tools().pay], response_format=ToolStrategy(Answer)).invoke(user())
    request = model.requests[0]
    return {
        "tools": request.tool_names,
        "schema": convert_to_openai_tool(request.tools[-1]),
        "settings": request.settings,
    }


def probe_kinds_of_schema() -> object:
    """How does a `ToolStrategy` parse a number sent as text, for a dataclass, a `TypedDict` and a JSON schema?"""

    @dataclass
    class Data:
        value: int

    class Typed(TypedDict):
        value: int

    plain = {"title": "Plain", "type": "object", "properties": {"value": {"type": "integer"}}}
    agents = [
        create_agent(replying(call(name, value="1")), response_format=ToolStrategy(schema))
        for name, schema in {"Data": Data, "Typed": Typed, "Plain": plain}.items()
    ]
    return [agent.invoke(user())["structured_response"] for agent in agents]


def probe_schema_without_title() -> object:
    """Does a JSON schema with no title work as `response_format`?"""
    model = replying(
        lambda: call(model.requests[-1].tool_names[-1], value=1) if model.requests[-1].tools else "no tool"
    )
    agent = create_agent(
        model, [Tools().pay], response_format={"type": "object", "properties": {"value": {"type": "integer"}}}
    )
    result = attempt(agent.invoke, user())
    return result if isinstance(result, Exception) else result.get("structured_response")


def probe_union() -> object:
    """In an agent, which tools does a union offer, and which type comes back?"""
    model = replying(call("Refusal", reason="no"))
    result = create_agent(model, response_format=ToolStrategy(Answer | Refusal, tool_message_content="Noted.")).invoke(
        user()
    )
    return {
        "offered": model.requests[0].tool_names,
        "response": result["structured_response"],
        "results": tool_results(result),
    }


def probe_invalid_reply() -> object:
    """In an agent, what is the model told about an invalid structured reply?"""
    result = create_agent(
        replying(call("Answer"), call("Answer", value=1)), response_format=ToolStrategy(Answer)
    ).invoke(user())
    # The rest of the text is Pydantic's, and holds its version.
    return {"messages": outline(result), "first_line": tool_results(result)[0].splitlines()[0]}


def probe_two_replies() -> object:
    """In an agent, what happens when the model gives two structured replies at once?"""
    model = replying([call("Answer", value=1), call("Answer", value=2)], call("Answer", value=3))
    return tool_results(create_agent(model, response_format=ToolStrategy(Answer)).invoke(user()))


def probe_handle_errors() -> object:
    """In an agent, which values of `handle_errors` retry an invalid reply, and with what text?"""
    choices = {
        "false": False,
        "text": "Again.",
        "function": lambda error: type(error).__name__,
        "matching type": Exception,
        "other type": KeyError,
        "matching tuple": (KeyError, Exception),
        "other tuple": (KeyError,),
    }
    seen = {}
    for name, choice in choices.items():
        agent = create_agent(
            replying(call("Answer"), call("Answer", value=1)),
            response_format=ToolStrategy(Answer, handle_errors=choice),
        )
        result = attempt(agent.invoke, user())
        seen[name] = result if isinstance(result, Exception) else tool_results(result)[0][:31]
    return seen


def probe_text_reply() -> object:
    """What happens when the model replies with text under a `ToolStrategy`, with and without other tools?"""
    agents = [
        create_agent(replying("text", call("Answer", value=1)), tools, response_format=ToolStrategy(Answer))
        for tools in ([], [Tools().pay])
    ]
    return [outline(agent.invoke(user())) for agent in agents]


def probe_reply_beside_tool_call() -> object:
    """In an agent, does a tool run, and does the run end, when the same reply holds a valid or an invalid response?"""

    def run(response: dict) -> list:
        model = replying([call("pay", amount=5), response], call("Answer", value=2))
        return outline(create_agent(model, [Tools().pay], response_format=ToolStrategy(Answer)).invoke(user()))

    return {"valid": run(call("Answer", value=1)), "invalid": run(call("Answer"))}


def probe_malformed_reply_beside_tool_call() -> object:
    """In an agent, does the run end when a structured reply is marked as failed and another tool has run?"""

    @wrap_model_call
    def refuse_first(request: Any, handler: Callable) -> Any:
        if len(request.messages) > 1:
            return handler(request)
        calls = [{"name": "Answer", "args": {}, "id": "a"}, {"name": "pay", "args": {"amount": 5}, "id": "p"}]
        return ModelResponse(
            [AIMessage("", tool_calls=calls), ToolMessage("no", name="Answer", tool_call_id="a", status="error")]
        )

    agent = create_agent(
        replying(call("Answer", value=2)),
        [Tools().pay],
        response_format=ToolStrategy(Answer),
        middleware=[refuse_first],
    )
    return agent.invoke(user()).get("structured_response")


@sync_and_async
def probe_turn_without_response(via: Via) -> object:
    """In an agent, what is `structured_response` after a second turn that gives none?"""
    agent = create_agent(
        replying(call("Stored", value=1), "text"),
        [Tools().pay],
        response_format=ToolStrategy(Stored),
        checkpointer=InMemorySaver(),
    )
    via(agent).invoke(user(), thread())
    return via(agent).invoke(user(), thread()).get("structured_response", "absent")


def probe_invalid_reply_on_second_turn() -> object:
    """In an agent, is an invalid structured reply retried on a second turn, with and without other tools?"""
    seen = []
    for tools in ([], [Tools().pay]):
        model = replying(call("Stored", value=1), call("Stored"), call("Stored", value=2))
        agent = create_agent(model, tools, response_format=ToolStrategy(Stored), checkpointer=InMemorySaver())
        agent.invoke(user(), thread())
        seen.append(agent.invoke(user(), thread())["structured_response"])
    return seen


def probe_key_in_updates() -> object:
    """In an agent, which of the model's updates hold the key `structured_response`?"""
    agent = create_agent(
        replying(call("pay", amount=5), call("Answer", value=1)), [Tools().pay], response_format=ToolStrategy(Answer)
    )
    updates = agent.stream(user(), stream_mode="updates")
    return [update["model"].get("structured_response", "absent") for update in updates if "model" in update]


def probe_changed_by_middleware() -> object:
    """Which schemas is the model offered when middleware narrows, replaces or removes the format?"""

    def offered(response_format: Any) -> Any:
        @wrap_model_call
        def change(request: Any, handler: Callable) -> Any:
            return handler(request.override(response_format=response_format))

        model = replying("text")
        agent = create_agent(model, [Tools().pay], response_format=ToolStrategy(Answer | Refusal), middleware=[change])
        result = attempt(agent.invoke, user())
        return model.requests[0].tool_names if model.requests else result

    formats = {
        "narrowed": ToolStrategy(Answer),
        "bare class": Answer,
        "undeclared": ToolStrategy({"title": "Other", "type": "object"}),
        "removed": None,
    }
    return {name: offered(response_format) for name, response_format in formats.items()}


def probe_error_details() -> object:
    """In an agent, what does the error for an invalid structured reply hold?"""
    agent = create_agent(replying(call("Answer")), response_format=ToolStrategy(Answer, handle_errors=False))
    error = attempt(agent.invoke, user())
    return {
        "tool_name": error.tool_name,
        "source": error.source,
        "cause": error.__cause__,
        "has_reply": hasattr(error, "ai_message"),
    }


def probe_default_set_by_hook() -> object:
    """In an agent, does a `structured_response` that a hook sets last through a model call that gives none?"""

    @before_agent
    def default_answer(state: Any, runtime: Any) -> Any:
        return {"structured_response": {"value": 0}}

    strategy = ToolStrategy({"title": "Answer", "type": "object"})
    agent = create_agent(replying("no idea"), [Tools().pay], response_format=strategy, middleware=[default_answer])
    return agent.invoke(user()).get("structured_response")


if __name__ == "__main__":
    show(globals())
