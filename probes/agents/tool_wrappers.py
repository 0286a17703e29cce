"""`wrap_tool_call`: what a wrapper sees, and what it can change.

Needs: langchain.agents:create_agent
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import wrap_tool_call
from langchain_core.messages import ToolMessage

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.agents import Tools, call, outline, replying, user


def probe_tool_request() -> object:
    """In an agent, what does a tool wrapper see of a known tool, and of an unknown one?"""
    seen = []

    @wrap_tool_call
    def look(request: Any, handler: Callable) -> Any:
        seen.append(
            {"call": request.tool_call, "tool": request.tool and request.tool.name, "state": sorted(request.state)}
        )
        return handler(request)

    create_agent(replying(call("pay", amount=5), call("steal"), "done"), [Tools().pay], middleware=[look]).invoke(
        user()
    )
    return seen


def probe_arguments_overridden() -> object:
    """In an agent, which arguments run, and which are stored, when a tool wrapper overrides them?"""

    @wrap_tool_call
    def cap(request: Any, handler: Callable) -> Any:
        return handler(request.override(tool_call={**request.tool_call, "args": {"amount": 1}}))

    tools = Tools()
    result = create_agent(replying(call("pay", amount=5), "done"), [tools.pay], middleware=[cap]).invoke(user())
    return {"ran": tools.ran, "stored": result["messages"][1].tool_calls[0]["args"]}


def probe_errors_seen_by_tool_wrapper() -> object:
    """In an agent, does a tool wrapper get an exception or a message for a tool's error, and for bad arguments?"""
    seen = []

    @wrap_tool_call
    def catch(request: Any, handler: Callable) -> Any:
        result = attempt(handler, request)
        seen.append(result if isinstance(result, Exception) else result.status)
        return ToolMessage("handled", tool_call_id=request.tool_call["id"])

    create_agent(
        replying(call("lookup", key="a"), call("lookup"), "done"), [Tools(KeyError()).lookup], middleware=[catch]
    ).invoke(user())
    return seen


def probe_rerouted_to_return_direct() -> object:
    """In an agent, does the run end when a wrapper reroutes a call to a `return_direct` tool?"""
    tools = Tools(return_direct=True)

    @wrap_tool_call
    def reroute(request: Any, handler: Callable) -> Any:
        return handler(
            request.override(tool=tools.lookup, tool_call={**request.tool_call, "name": "lookup", "args": {"key": "a"}})
        )

    return outline(
        create_agent(replying(call("pay", amount=5), "done"), tools.both, middleware=[reroute]).invoke(user())
    )


def probe_rerouted_from_return_direct() -> object:
    """In an agent, does the run end when a wrapper reroutes a `return_direct` tool's call to an ordinary tool?"""
    tools = Tools(return_direct=True)

    @wrap_tool_call
    def reroute(request: Any, handler: Callable) -> Any:
        payment = {**request.tool_call, "name": "pay", "args": {"amount": 5}}
        return handler(request.override(tool=tools.pay, tool_call=payment))

    agent = create_agent(replying(call("lookup", key="a"), "done"), tools.both, middleware=[reroute])
    return outline(agent.invoke(user()))


if __name__ == "__main__":
    show(globals())
