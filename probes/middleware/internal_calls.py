"""The model calls that middleware makes for itself, as callbacks and streams show them.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    LLMToolEmulator,
    LLMToolSelectorMiddleware,
    SummarizationMiddleware,
    before_model,
)
from langchain_core.callbacks import BaseCallbackHandler

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show
from kit.agents import Tools, call, chat, ignoring_warnings, replying


def agents() -> dict[str, Any]:
    """For each middleware that has a model of its own, an agent whose own model is called twice."""
    middleware = {
        "summary": SummarizationMiddleware(replying("short"), trigger=("messages", 5), keep=("messages", 1)),
        "selector": LLMToolSelectorMiddleware(model=replying(call("ToolSelectionResponse", tools=["pay"]))),
        "emulator": LLMToolEmulator(model=replying("emulated")),
    }
    return {
        name: create_agent(replying(call("pay", amount=5), "done"), [Tools().pay], middleware=[item])
        for name, item in middleware.items()
    }


class Labels(BaseCallbackHandler):
    """Keeps the `lc_source` and the tags of model calls."""

    def __init__(self) -> None:
        self.labels: set[str] = set()

    def on_chat_model_start(self, serialized: Any, messages: Any, **details: Any) -> None:
        self.labels.update(f"tag {tag}" for tag in details["tags"] if not tag.startswith("seq:"))
        if "lc_source" in details["metadata"]:
            self.labels.add(f"lc_source {details['metadata']['lc_source']}")


def probe_labels_of_calls() -> object:
    """Which tags and `lc_source` do callbacks get for the model calls of the summarizer, tool selector and emulator?

    Needs: langchain.agents.middleware:SummarizationMiddleware(trigger)
    """
    seen = {}
    for name, agent in agents().items():
        handler = Labels()
        agent.invoke(chat(5), {"callbacks": [handler]})
        seen[name] = sorted(handler.labels)
    return seen


@ignoring_warnings()
def probe_replies_in_event_stream() -> object:
    """With a tool selector or emulator, how many replies does the v3 event stream hold for two of the agent's own?

    Needs: langgraph.stream
    """
    return {
        name: len(list(agent.stream_events(chat(5), version="v3").messages))
        for name, agent in agents().items()
        if name != "summary"
    }


def probe_own_internal_call() -> object:
    """Does `internal_call_metadata()`, with which middleware marks a model call of its own, warn?

    Needs: langchain.agents.middleware.internal_call_transformer:internal_call_metadata
    """
    from langchain.agents.middleware.internal_call_transformer import internal_call_metadata

    return list(internal_call_metadata())


def probe_summary_model_replaced() -> object:
    """Which model writes the summary after `model` is assigned on a `SummarizationMiddleware`?

    Needs: langchain.agents.middleware:SummarizationMiddleware(trigger)
    """
    summary = SummarizationMiddleware(replying("by the first"), trigger=("messages", 3), keep=("messages", 1))
    summary.model = replying("by the second")
    result = create_agent(replying("done"), middleware=[summary]).invoke(chat(3))
    return result["messages"][0].content.splitlines()[-1]


@ignoring_warnings()
def probe_own_call_beside_summary() -> object:
    """Is a hook's call with `internal_call_metadata()` in the v3 event stream of an agent with a summarizer?

    Needs: langchain.agents.middleware.internal_call_transformer:internal_call_metadata
    """
    from langchain.agents.middleware.internal_call_transformer import internal_call_metadata

    @before_model
    def check(state: Any, runtime: Any) -> None:
        replying("safe").invoke("Is this safe?", {"metadata": internal_call_metadata()})

    agent = create_agent(replying("done"), middleware=[check, SummarizationMiddleware(replying("short"))])
    return ["".join(message.text) for message in agent.stream_events(chat(1), version="v3").messages]


if __name__ == "__main__":
    show(globals())
