"""A reviewer's edit when the provider's tool call ids are empty or repeated, or a hook replaces them.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware, after_model
from langgraph.checkpoint.memory import InMemorySaver

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, show, sync_and_async, thread
from kit.agents import APPROVE, Tools, call, decide, edit, replying, user


def runs_after_review(via: Via, calls: list[Any], decisions: list[Any], *hooks: Any) -> list[str]:
    tools = Tools()
    middleware = [*hooks, HumanInTheLoopMiddleware({"pay": True})]
    agent = via(create_agent(replying(calls, "done"), tools.both, middleware=middleware, checkpointer=InMemorySaver()))
    agent.invoke(user(), thread())
    agent.invoke(decide(*decisions), thread())
    return tools.ran


@sync_and_async
def probe_empty_id(via: Via) -> object:
    """What is paid when a reviewer lowers 5000 to 5 in a tool call whose id is empty?"""
    return runs_after_review(via, [{**call("pay", amount=5000), "id": ""}], [edit("pay", amount=5)])


@sync_and_async
def probe_repeated_id(via: Via) -> object:
    """What is paid when two calls share an id, and a reviewer edits the first to 5 and approves the second?"""
    calls = [{**call("pay", amount=amount), "id": "call_0"} for amount in (5000, 7)]
    return runs_after_review(via, calls, [edit("pay", amount=5), APPROVE])


@sync_and_async
def probe_id_replaced_by_hook(via: Via) -> object:
    """What is paid when a reviewer lowers 5000 to 5, and an `after_model` hook then gives the call another id?"""

    @after_model
    def rename(state: Any, runtime: Any) -> Any:
        reply = state["messages"][-1]
        calls = [{**item, "id": f"app-{item['id']}"} for item in reply.tool_calls]
        return {"messages": [reply.model_copy(update={"tool_calls": calls})]}

    return runs_after_review(via, [call("pay", amount=5000)], [edit("pay", amount=5)], rename)


if __name__ == "__main__":
    show(globals())
