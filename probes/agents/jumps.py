"""Which calls run after a hook's `jump_to="tools"`.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import ToolCallLimitMiddleware, after_model
from langchain.agents.structured_output import ToolStrategy
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show, thread
from kit.agents import Tools, call, outline, replying, user


@after_model(can_jump_to=["tools"])
def straight_to_tools(state: AgentState, runtime: Runtime) -> Any:
    replies = [message for message in state["messages"] if message.type == "ai"]
    return {"jump_to": "tools"} if replies[-1].tool_calls else None


def probe_call_over_the_limit() -> object:
    """In an agent, does a call that `ToolCallLimitMiddleware` blocked run when a later hook jumps to the tools?"""
    tools = Tools()
    model = replying([call("pay", amount=1), call("pay", amount=2)], "done")
    create_agent(model, [tools.pay], middleware=[straight_to_tools, ToolCallLimitMiddleware(run_limit=1)]).invoke(
        user()
    )
    return tools.ran


def probe_interrupt_after_jump() -> object:
    """After a jump to the tools, does a finished call run again when another call of the reply is resumed?"""
    tools = Tools(lambda: interrupt("go on?"))
    model = replying([call("pay", amount=5), call("lookup", key="a")], "done")
    agent = create_agent(model, tools.both, middleware=[straight_to_tools], checkpointer=InMemorySaver())
    agent.invoke(user(), thread())
    agent.invoke(Command(resume="yes"), thread())
    return tools.ran


def probe_structured_reply_after_jump() -> object:
    """After a jump to the tools, which results does a reply get that has a structured response and a tool call?"""
    agent = create_agent(
        replying([call("Answer", value=1), call("pay", amount=5)]),
        [Tools().pay],
        response_format=ToolStrategy({"title": "Answer", "type": "object"}),
        middleware=[straight_to_tools],
    )
    return outline(attempt(agent.invoke, user()))


if __name__ == "__main__":
    show(globals())
