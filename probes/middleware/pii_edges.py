"""`PIIMiddleware` with line breaks, commands, and tools that call a model.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import PIIMiddleware, after_model
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, show, sync_and_async
from kit.agents import Tools, call, ending, replying, user


def probe_match_after_line_break() -> object:
    """Is a card number redacted that starts a line of a text block?"""
    model = replying("done")
    agent = create_agent(model, middleware=[PIIMiddleware("credit_card")])
    agent.invoke(user([{"type": "text", "text": "card:\n4111 1111 1111 1111"}]))
    return {"model_sees_number": "4111" in str(model.requests[0].messages)}


def probe_tokens_of_model_in_tool() -> object:
    """With `apply_to_tool_results`, are the tokens of a model that a tool calls streamed?"""
    tools = Tools(lambda: replying("inner reply").invoke("hi").text)
    rule = PIIMiddleware("email", apply_to_tool_results=True)
    agent = create_agent(replying(call("lookup", key="a"), "done"), tools.both, middleware=[rule])
    return [token.content for token, _ in agent.stream(user(), stream_mode="messages") if token.type != "tool"]


def probe_result_in_command() -> object:
    """Is a tool result redacted in the streamed update when the tool returns it in a `Command`?"""
    result = {"role": "tool", "content": "ada@example.org", "tool_call_id": "c1"}
    tools = Tools(lambda: Command(update={"messages": [result]}))
    rule = PIIMiddleware("email", apply_to_tool_results=True)
    agent = create_agent(replying(call("lookup", key="a"), "done"), tools.both, middleware=[rule])
    updates = [update for update in agent.stream(user(), stream_mode="updates") if "tools" in update]
    return {"address_in_update": "ada@" in str(updates)}


@sync_and_async
def probe_reply_before_jump(via: Via) -> object:
    """With `apply_to_output`, is a reply redacted when an `after_model` hook that runs first jumps to the end?"""

    @after_model(can_jump_to=["end"])
    def stop(state: Any, runtime: Any) -> Any:
        return {"jump_to": "end"}

    agent = create_agent(replying("ada@example.org"), middleware=[PIIMiddleware("email", apply_to_output=True), stop])
    return ending(via(agent).invoke(user()))


if __name__ == "__main__":
    show(globals())
