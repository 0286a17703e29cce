"""`ProviderStrategy`, and when a bare `response_format` uses it.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langchain.agents.structured_output import ProviderStrategy
from langchain_core.messages import AIMessage
from pydantic import BaseModel

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.agents import Tools, call, ending, replying, user


class Answer(BaseModel):
    """The final answer."""

    value: int


def probe_provider_request() -> object:
    """Which settings does a `ProviderStrategy` send?"""
    model = replying('{"value": 1}')
    create_agent(model, response_format=ProviderStrategy(Answer)).invoke(user())
    return model.requests[0].settings


def probe_provider_strict() -> object:
    """In an agent, where does `ProviderStrategy(strict=True)` put the flag?

    Needs: langchain.agents.structured_output:ProviderStrategy(strict)
    """
    model = replying('{"value": 1}')
    create_agent(model, response_format=ProviderStrategy(Answer, strict=True)).invoke(user())
    return model.requests[0].settings["response_format"]["json_schema"].get("strict")


def probe_provider_after_tool_call() -> object:
    """Is a reply in blocks parsed under a `ProviderStrategy`, after a tool call?"""
    reply = AIMessage([{"type": "reasoning", "reasoning": "hm"}, {"type": "text", "text": '{"value":'}, " 1}"])
    agent = create_agent(
        replying(call("pay", amount=5), reply), [Tools().pay], response_format=ProviderStrategy(Answer)
    )
    return agent.invoke(user())["structured_response"]


def probe_provider_invalid_reply() -> object:
    """What does a `ProviderStrategy` raise for prose, fenced JSON and JSON of the wrong shape?"""
    agents = [
        create_agent(replying(text), response_format=ProviderStrategy(Answer))
        for text in ("one", '```json\n{"value": 1}\n```', "{}")
    ]
    return [ending(attempt(agent.invoke, user())) for agent in agents]


def strategy_for(tools: list, **fields: Any) -> str:
    model = replying(TimeoutError(), **fields)
    attempt(create_agent(model, tools, response_format=Answer).invoke, user())
    return "provider" if "response_format" in model.requests[0].settings else "tool"


def probe_strategy_by_model_name() -> object:
    """In an agent, for which model names does a bare schema use the provider's structured output?"""
    names = [
        "gpt-3.5-turbo",
        "gpt-4o-mini",
        "gpt-4.1",
        "gpt-5",
        "gpt-5.2-2025-12-11",
        "gpt-5.4-2026-03-05",
        "gpt-5.5",
        "gpt-6-sol",
        "gpt-oss-20b",
        "o3-mini",
        "grok-3",
        "grok-4",
        "claude-sonnet-4-5",
        "claude-opus-4-6",
        "gemini-2.5-pro",
    ]
    return [name for name in names if strategy_for([], model_name=name) == "provider"]


def probe_strategy_by_profile() -> object:
    """In an agent, which strategy does a bare schema use with tools, when the model's profile has structured output?

    Needs: langchain_core.language_models:ModelProfile
    """
    profile = {"structured_output": True}
    return {
        name: strategy_for([Tools().pay], model_name=name, profile=profile)
        for name in ("other", "gemini-2.5-pro", "gemini-3-pro")
    }


def probe_setting_beside_provider_strategy() -> object:
    """Can middleware set `strict` itself under a `ProviderStrategy`?"""

    @wrap_model_call
    def relax(request: Any, handler: Callable) -> Any:
        return handler(request.override(model_settings={"strict": False}))

    model = replying('{"value": 1}')
    result = attempt(create_agent(model, response_format=ProviderStrategy(Answer), middleware=[relax]).invoke, user())
    return model.requests[0].settings["strict"] if model.requests else result


def probe_provider_reply_after_other_text() -> object:
    """Is a reply parsed under a `ProviderStrategy` when another text block comes before or after its JSON?"""

    def parsed(*texts: str) -> Any:
        model = replying(AIMessage([{"type": "text", "text": text} for text in texts]))
        agent = create_agent(model, response_format=ProviderStrategy(Answer))
        return attempt(lambda: agent.invoke(user())["structured_response"].value)

    return {
        "prose first": parsed("Let me see.", '{"value": 1}'),
        "other JSON first": parsed('{"value": 0}', '{"value": 1}'),
        "prose last": parsed('{"value": 1}', "Done."),
    }


if __name__ == "__main__":
    show(globals())
