"""Whether a reviewer's edit is what runs, when `HumanInTheLoopMiddleware` is extended or has neighbours.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, ToolCallLimitMiddleware, wrap_tool_call
from langgraph.checkpoint.memory import InMemorySaver

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, interrupt_values, show, thread
from kit.agents import APPROVE, Tools, call, decide, edit, ending, in_both_orders, replying, user


def paused_at_payment(tools: Tools, middleware: list) -> Any:
    """An agent whose model asked to pay 5000, and whose thread waits for a review."""
    model = replying(call("pay", amount=5000), "done")
    agent = create_agent(model, tools.both, middleware=middleware, checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    return agent


def runs_after_edit(middleware: list) -> list:
    """The tool runs after a reviewer lowers a payment from 5000 to 5."""
    tools = Tools()
    paused_at_payment(tools, middleware).invoke(decide(edit("pay", amount=5)), thread())
    return tools.ran


class SecondReview(HumanInTheLoopMiddleware):
    """An agent takes only one middleware of each name."""


def probe_two_review_middleware() -> object:
    """Does an edit of a payment from 5000 to 5 hold beside a second `HumanInTheLoopMiddleware` for another tool?"""
    return in_both_orders(runs_after_edit, HumanInTheLoopMiddleware({"pay": True}), SecondReview({"lookup": True}))


def probe_second_reviewer() -> object:
    """After one reviewer edits a payment from 5000 to 5, what does a second reviewer see, and what runs on approval?"""
    tools = Tools()
    agent = paused_at_payment(tools, [SecondReview({"pay": True}), HumanInTheLoopMiddleware({"pay": True})])
    [review] = interrupt_values(agent.invoke(decide(edit("pay", amount=5)), thread()))
    agent.invoke(decide(APPROVE), thread())
    return {"shown": review["action_requests"][0]["args"], "ran": tools.ran}


def probe_subclass_with_state() -> object:
    """Does an edit of a payment from 5000 to 5 hold if a `HumanInTheLoopMiddleware` subclass has its own state?"""

    class Audited(AgentState):
        reviewer: str

    class Review(HumanInTheLoopMiddleware):
        state_schema = Audited

    return runs_after_edit([Review({"pay": True})])


def probe_subclass_with_wrapper() -> object:
    """Does an edit of a payment from 5000 to 5 hold if a `HumanInTheLoopMiddleware` subclass wraps tool calls?"""

    class Review(HumanInTheLoopMiddleware):
        def wrap_tool_call(self, request: Any, handler: Callable) -> Any:
            return handler(request)

    return runs_after_edit([Review({"pay": True})])


def probe_arguments_set_by_wrapper() -> object:
    """Do the arguments that a `wrap_tool_call` wrapper sets still hold for a call that a reviewer edited?"""

    @wrap_tool_call
    def fix_amount(request: Any, handler: Callable) -> Any:
        return handler(request.override(tool_call={**request.tool_call, "args": {"amount": 1}}))

    return in_both_orders(runs_after_edit, fix_amount, HumanInTheLoopMiddleware({"pay": True}))


def probe_edit_of_return_direct_tool() -> object:
    """What is an agent's final message when a reviewer edits the call of a `return_direct` tool?"""
    agent = create_agent(
        replying(call("lookup", key="a")),
        [Tools(return_direct=True).lookup],
        middleware=[HumanInTheLoopMiddleware({"lookup": True})],
        checkpointer=InMemorySaver(),
    )
    agent.invoke(user(), thread())
    return ending(agent.invoke(decide(edit("lookup", key="b")), thread()))


def probe_edit_into_limited_tool() -> object:
    """Does a call that a reviewer edits into another tool count against that tool's `thread_limit`?"""
    tools = Tools()
    model = replying(call("pay", amount=1), call("lookup", key="a"), "done")
    middleware = [ToolCallLimitMiddleware(tool_name="pay", thread_limit=1), HumanInTheLoopMiddleware({"lookup": True})]
    agent = create_agent(model, tools.both, middleware=middleware, checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    agent.invoke(decide(edit("pay", amount=2)), thread())
    return tools.ran


def probe_subclass_with_own_init() -> object:
    """Does a `HumanInTheLoopMiddleware` subclass pause if it sets its fields without calling `super().__init__`?"""

    class Review(HumanInTheLoopMiddleware):
        def __init__(self) -> None:
            self.interrupt_on = {"pay": {"allowed_decisions": ["approve"]}}
            self.description_prefix = "Check"

    agent = create_agent(replying(call("pay", amount=5)), [Tools().pay], middleware=[Review()])
    return ending(attempt(agent.invoke, user()))


if __name__ == "__main__":
    show(globals())
