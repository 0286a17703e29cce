"""Set-up for the probes of deepagents."""

from typing import Any

from deepagents import create_deep_agent
from langchain_core.messages import AIMessage, BaseMessage

from kit.graphs import warnings_of
from kit.model import ScriptedModel
from lgprobe.worker.observe import REPORTED_ELSEWHERE

GO = {"messages": [{"role": "user", "content": "go"}]}


class Planned(ScriptedModel):
    """A scripted model that also keeps the tools which each call offers it, and raises a reply that is an error.

    An agent and its subagents share it, and take their replies from the one list.
    """

    offered: list[dict[str, Any]] = []

    def bind_tools(self, tools: Any, **kwargs: Any) -> "Planned":
        self.offered.append({tool.name: tool for tool in tools})
        return self

    def _reply(self, messages: list[BaseMessage]) -> AIMessage:
        reply = self.replies[min(len(self.prompts), len(self.replies) - 1)]
        if isinstance(reply, Exception):
            self.prompts.append(messages)
            raise reply
        return super()._reply(messages)


def calls(name: str, call_id: str = "c1", /, **args: Any) -> AIMessage:
    """A reply with one tool call, whose arguments may have any name."""
    return AIMessage("", tool_calls=[{"name": name, "args": args, "id": call_id}])


def tool_results(state: dict[str, Any]) -> list[list[str]]:
    """The status and the text of each tool message."""
    return [[message.status, str(message.text)] for message in state["messages"] if message.type == "tool"]


# A warning that every deep agent gives, as 0.6 does beside langchain 1.7, is one change. threads.py reports it.
ON_EVERY_AGENT = warnings_of(lambda: create_deep_agent(Planned(replies=[AIMessage("done")])).invoke(GO))
REPORTED_ELSEWHERE.update(str(warning.message) for warning in ON_EVERY_AGENT)
