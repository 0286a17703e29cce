"""Subclasses of the built-in middleware, which meet every hook and attribute that their base class gains.

Needs: langchain.agents:create_agent
"""

import asyncio
import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    ClearToolUsesEdit,
    ContextEditingMiddleware,
    HumanInTheLoopMiddleware,
    ModelFallbackMiddleware,
    PIIMiddleware,
    SummarizationMiddleware,
)
from langgraph.checkpoint.memory import InMemorySaver

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, chat, decide, edit, ending, replying, user


def guard_under_ainvoke(base: type, *args: Any) -> object:
    class Guard(base):
        def wrap_tool_call(self, request: Any, handler: Any) -> Any:
            raise PermissionError

    tools = Tools()
    agent = create_agent(replying(call("pay", amount=5), "done"), tools.both, middleware=[Guard(*args)])
    return {"ending": ending(attempt(asyncio.run, agent.ainvoke(user()))), "ran": tools.ran}


def probe_sync_guard_on_approval() -> object:
    """Under `ainvoke`, does a tool run that the sync `wrap_tool_call` of an approval subclass refuses?"""
    return guard_under_ainvoke(HumanInTheLoopMiddleware, {"lookup": True})


def probe_sync_guard_on_pii() -> object:
    """Under `ainvoke`, does a tool run that the sync `wrap_tool_call` of a `PIIMiddleware` subclass refuses?"""
    return guard_under_ainvoke(PIIMiddleware, "email")


async def probe_edit_with_async_wrapper() -> object:
    """Is a reviewer's edit applied when a subclass of `HumanInTheLoopMiddleware` defines `awrap_tool_call`?"""

    class Logged(HumanInTheLoopMiddleware):
        async def awrap_tool_call(self, request: Any, handler: Any) -> Any:
            return await handler(request)

    tools = Tools()
    model = replying(call("pay", amount=5000), "done")
    agent = create_agent(model, tools.both, middleware=[Logged({"pay": True})], checkpointer=InMemorySaver())
    await agent.ainvoke(user(), thread())
    await agent.ainvoke(decide(edit("pay", amount=5)), thread())
    return tools.ran


@sync_and_async
def probe_pii_update_as_alarm(via: Via) -> object:
    """Can a subclass of `PIIMiddleware` take an update from `before_model` as the sign of a match?"""
    alarms = []

    class Audited(PIIMiddleware):
        def before_model(self, state: Any, runtime: Any) -> Any:
            update = super().before_model(state, runtime)
            if update:
                alarms.append(update["messages"][-1].content)
            return update

    agent = create_agent(replying("done"), middleware=[Audited("email")])
    return {"ending": ending(attempt(via(agent).invoke, user("hello"))), "alarms": alarms}


@sync_and_async
def probe_pii_exemption(via: Via) -> object:
    """Can a subclass of `PIIMiddleware` exempt a reply by overriding `after_model`?"""

    class Exempting(PIIMiddleware):
        def after_model(self, state: Any, runtime: Any) -> Any:
            if "support@" in state["messages"][-1].content:
                return None
            return super().after_model(state, runtime)

    agent = create_agent(replying("support@example.org"), middleware=[Exempting("email", apply_to_output=True)])
    return ending(via(agent).invoke(user()))


def probe_attribute_named_summarizer() -> object:
    """Can a subclass of `SummarizationMiddleware` keep a model of its own in `self.summarizer`?

    Needs: langchain.agents.middleware:SummarizationMiddleware(trigger)
    """

    class Own(SummarizationMiddleware):
        def __init__(self, model: Any) -> None:
            super().__init__(model, trigger=("messages", 3), keep=("messages", 1))
            self.summarizer = model

    return ending(attempt(create_agent(replying("done"), middleware=[Own(replying("summary"))]).invoke, chat(5)))


def probe_context_editing_with_own_init() -> object:
    """Does a subclass of `ContextEditingMiddleware` work that sets its attributes without `super().__init__`?"""

    class Own(ContextEditingMiddleware):
        def __init__(self) -> None:
            self.edits = [ClearToolUsesEdit()]
            self.token_count_method = "approximate"

    return ending(attempt(create_agent(replying("done"), middleware=[Own()]).invoke, user()))


def probe_fallback_with_own_init() -> object:
    """Does a subclass of `ModelFallbackMiddleware` work that sets `models` without `super().__init__`?"""

    class Own(ModelFallbackMiddleware):
        def __init__(self) -> None:
            self.models = [replying("from the fallback")]

    return ending(attempt(create_agent(replying(ConnectionError()), middleware=[Own()]).invoke, user()))


if __name__ == "__main__":
    show(globals())
