"""`ModelFallbackMiddleware`.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import ModelFallbackMiddleware, wrap_model_call
from langchain_core.messages import SystemMessage
from langgraph.errors import ParentCommand
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.agents import Tools, call, ending, outline, replying, user

CACHE = {"cache_control": {"type": "ephemeral"}}


@sync_and_async
def probe_order(via: Via) -> object:
    """With `ModelFallbackMiddleware`, which models are asked when the first two fail?"""
    models = [replying(TimeoutError()), replying(TimeoutError()), replying("third"), replying("fourth")]
    result = via(create_agent(models[0], middleware=[ModelFallbackMiddleware(*models[1:])])).invoke(user())
    return {"ended": ending(result), "calls": [len(model.requests) for model in models]}


@sync_and_async
def probe_all_fail(via: Via) -> object:
    """With `ModelFallbackMiddleware`, whose exception is raised when every model fails?"""
    agent = create_agent(replying(TimeoutError()), middleware=[ModelFallbackMiddleware(replying(KeyError()))])
    return attempt(via(agent).invoke, user())


def probe_next_request() -> object:
    """With fallback models, what is the fallback sent, and which model gets the request after its tool call?"""
    spare = replying(call("pay", amount=5), "from spare")
    agent = create_agent(
        replying(TimeoutError(), "from first"),
        [Tools().pay],
        system_prompt="Be brief.",
        middleware=[ModelFallbackMiddleware(spare)],
    )
    return {
        "ended": ending(agent.invoke(user())),
        "sent": outline(spare.requests[0]),
        "tools": spare.requests[0].tool_names,
    }


@sync_and_async
def probe_interrupt(via: Via) -> object:
    """With fallback models, does an `interrupt()` inside the first model's call, or a fallback's, pause the run?"""
    pausing, last = replying(lambda: interrupt("go on?")), replying("from last")
    agents = [
        create_agent(pausing, middleware=[ModelFallbackMiddleware(last)]),
        create_agent(replying(TimeoutError()), middleware=[ModelFallbackMiddleware(pausing, last)]),
    ]
    return [ending(via(agent).invoke(user())) for agent in agents]


@sync_and_async
def probe_fallback_on(via: Via) -> object:
    """With `ModelFallbackMiddleware`, does an exception that `fallback_on` does not accept stop the search?

    Needs: langchain.agents.middleware:ModelFallbackMiddleware(fallback_on)
    """

    def run(first: Exception, second: Exception, accepted: Any) -> Any:
        fallback = ModelFallbackMiddleware(replying(second), replying("from last"), fallback_on=accepted)
        return ending(attempt(via(create_agent(replying(first), middleware=[fallback])).invoke, user()))

    return {
        "both accepted": run(TimeoutError(), TimeoutError(), (TimeoutError,)),
        "first is not": run(KeyError(), TimeoutError(), (TimeoutError,)),
        "second is not": run(TimeoutError(), KeyError(), lambda error: isinstance(error, TimeoutError)),
    }


def probe_authentication_error() -> object:
    """With `ModelFallbackMiddleware`, does an error that is not retryable go to the fallback?

    Needs: langchain_core.exceptions:ModelAuthenticationError
    """
    from langchain_core.exceptions import ModelAuthenticationError

    agent = create_agent(
        replying(ModelAuthenticationError("bad key")), middleware=[ModelFallbackMiddleware(replying("from spare"))]
    )
    return ending(attempt(agent.invoke, user()))


def probe_cache_marks_in_messages() -> object:
    """With `ModelFallbackMiddleware`, which fallbacks are sent the `cache_control` marks of the messages?"""
    seen = {}
    for llm_type in ("anthropic-chat", "openai-chat"):
        spare = replying("done", llm_type=llm_type)
        blocks = ["plain", {"type": "text", "text": "a", **CACHE}, {"type": "text", "text": "b", "extras": CACHE}]
        create_agent(replying(TimeoutError()), middleware=[ModelFallbackMiddleware(spare)]).invoke(user(blocks))
        seen[llm_type] = spare.requests[0].messages[0].content
    return seen


def probe_cache_marks_in_prompt_and_tools() -> object:
    """With fallback models, is a fallback sent the `cache_control` marks of the system prompt and the tools?

    Needs: langchain_core.tools:tool(extras)
    """
    spare = replying("done")
    prompt = SystemMessage([{"type": "text", "text": "Be brief.", **CACHE}])
    tools = [Tools(extras=CACHE).lookup, {"type": "web_search", **CACHE}]
    create_agent(
        replying(TimeoutError()), tools, system_prompt=prompt, middleware=[ModelFallbackMiddleware(spare)]
    ).invoke(user())
    sent = spare.requests[0]
    return {"prompt": sent.messages[0].content, "tool": sent.tools[0].extras, "provider tool": sent.tools[1]}


def probe_cache_settings() -> object:
    """With `ModelFallbackMiddleware`, which cache settings is each kind of fallback sent?"""

    def sent(llm_type: str, headers: dict) -> dict:
        @wrap_model_call
        def configure(request: Any, handler: Callable) -> Any:
            return handler(
                request.override(model_settings={**CACHE, "prompt_cache_key": "k", "extra_headers": headers})
            )

        spare = replying("done", llm_type=llm_type)
        create_agent(replying(TimeoutError()), middleware=[configure, ModelFallbackMiddleware(spare)]).invoke(user())
        return spare.requests[0].settings

    affinity = {"X-Session-Affinity": "s"}
    headers = {
        "anthropic-chat": affinity,
        "openai-chat": {**affinity, "X-Team": "t"},
        "fireworks-chat": affinity,
        "other": {"X-Team": "t"},
    }
    return {llm_type: sent(llm_type, given) for llm_type, given in headers.items()}


def probe_handoff_to_parent() -> object:
    """With `ModelFallbackMiddleware`, does a wrapper's `ParentCommand` reach the parent, or count as a failure?"""
    main = replying("from main")

    @wrap_model_call
    def hand_over(request: Any, handler: Any) -> Any:
        if request.model is main:
            raise ParentCommand(Command(graph=Command.PARENT, goto="person"))
        return handler(request)

    builder = StateGraph(MessagesState)
    builder.add_node(
        "agent", create_agent(main, middleware=[ModelFallbackMiddleware(replying("from spare")), hand_over])
    )
    builder.add_node("person", lambda state: {"messages": [("ai", "from a person")]})
    return ending(attempt(builder.add_edge(START, "agent").compile().invoke, user()))


if __name__ == "__main__":
    show(globals())
