"""How a deep agent keeps its context small: offloaded results, shortened arguments and summaries."""

import sys
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import StateBackend
from deepagents.middleware.summarization import create_summarization_tool_middleware
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show, thread
from kit.deep import GO, Planned, calls

LARGE = "123456789\n" * 25_000
TOO_LONG = ContextOverflowError("too long")


class BadRequest(Exception):
    status_code = 400


def turns(count: int = 5) -> list[Any]:
    return [kind("word " * 200) for _ in range(count) for kind in (HumanMessage, AIMessage)]


def after(messages: list[Any], *replies: Any, **fields: Any) -> tuple[Planned, Any]:
    """The model, and the final state or error, of an agent that starts with this history."""
    model = Planned(replies=list(replies), **fields)
    return model, attempt(create_deep_agent(model).invoke, {"messages": messages})


def probe_old_arguments() -> object:
    """Is the model sent the whole of a long `write_file` argument from 20 messages ago?"""
    write = calls("write_file", file_path="/a.txt", content="~" * 3000)
    model, _ = after([HumanMessage("go"), write, ToolMessage("ok", tool_call_id="c1"), *turns(11), "go"], "done")
    [sent] = [message for message in model.prompts[0] if getattr(message, "tool_calls", None)]
    return sent.tool_calls[0]["args"]["content"].count("~")


def probe_large_user_messages() -> object:
    """Which of two very large user messages in one input is the model sent whole?"""
    model, _ = after([HumanMessage(LARGE), HumanMessage(LARGE)], "done")
    return [len(message.text) >= len(LARGE) for message in model.prompts[-1] if message.type == "human"]


def probe_handoff_to_the_parent() -> object:
    """Does a tool's `Command` with an update reach a node of the parent graph?"""

    def hand_off() -> Command:
        """Hand off."""
        return Command(update={"messages": [ToolMessage("ok", tool_call_id="c1")]}, goto="other", graph=Command.PARENT)

    builder = StateGraph(MessagesState).add_edge(START, "agent")
    builder.add_node("agent", create_deep_agent(Planned(replies=[calls("hand_off"), "stayed"]), tools=[hand_off]))
    builder.add_node("other", lambda state: {"messages": [AIMessage("handed off")]})
    return builder.compile().invoke(GO)["messages"][-1].content


def probe_overflow_as_a_plain_error() -> object:
    """Is the history summarised when a provider reports an overflow only in the text of a 400 error?"""
    _, state = after([*turns(), "go"], BadRequest("maximum context length exceeded"), "the summary", "done")
    return state if isinstance(state, Exception) else state["messages"][-1].content


def probe_overflow_from_the_last_result() -> object:
    """After an overflow, is a large tool result at the end of the history sent whole again?"""
    history = [*turns(), HumanMessage("go"), calls("report"), ToolMessage("~" * 60_000, tool_call_id="c1")]
    model, _ = after(history, TOO_LONG, "the summary", "done")
    return model.prompts[-1][-1].text.count("~") == 60_000


def probe_overflow_of_a_short_history() -> object:
    """How often is the model called when a history that is too short to summarise overflows?"""
    model, result = after([HumanMessage("go")], TOO_LONG)
    return {"calls": len(model.prompts), "result": result}


def probe_files_of_a_summary() -> object:
    """Which files are written when a history that holds an image is summarised?"""
    image = HumanMessage([{"type": "image", "base64": "dGVh", "mime_type": "image/png"}])
    _, state = after([image, *turns(), "go"], TOO_LONG, "the summary", "done")
    return sorted(f"{Path(path).parent}/*{Path(path).suffix}" for path in state.get("files", ()))


def probe_summary_request() -> object:
    """Is a summary asked for in one message, or with the agent's own prompt and history?"""
    history = [kind("word " * 2000) for _ in range(10) for kind in (HumanMessage, AIMessage)]
    model, _ = after([*history, "go"], "the summary", "done", profile={"max_input_tokens": 58_000})
    return "one message" if len(model.prompts[0]) == 1 else "the history"


def probe_reasoning_after_a_summary() -> object:
    """Is Anthropic's thinking still sent in the replies that a summary keeps?"""
    thinking = [{"type": "thinking", "thinking": "hmm", "signature": "s"}, {"type": "text", "text": "tea"}]
    reply = AIMessage(thinking, response_metadata={"model_provider": "anthropic"})
    model, _ = after([*turns(), "go", reply, "go"], TOO_LONG, "the summary", "done")
    return [block["type"] for block in model.prompts[-1][-2].content]


def probe_image_for_a_text_model() -> object:
    """Which blocks is a model sent for an image when its profile says that it takes none?"""
    image = HumanMessage([{"type": "image", "base64": "dGVh", "mime_type": "image/png"}])
    model, _ = after([image], "done", profile={"image_inputs": False})
    return [block["type"] for block in model.prompts[0][-1].content_blocks]


def probe_malformed_call_in_the_history() -> object:
    """Does a malformed tool call in the history get a result before the agent starts, and in which form?"""
    malformed = AIMessage("", invalid_tool_calls=[{"name": "ls", "args": "{", "id": "c1", "error": None}])
    history = [HumanMessage("go"), malformed, calls("ls", "c2", path="/"), HumanMessage("again")]
    updates = create_deep_agent(Planned(replies=["done"])).stream({"messages": history}, stream_mode="updates")
    [messages] = [update["messages"] for chunk in updates for node, update in chunk.items() if "PatchTool" in node]
    return {
        "form": type(messages),
        "results": [item.tool_call_id for item in getattr(messages, "value", messages) if item.type == "tool"],
    }


def probe_compact_tool() -> object:
    """What is the model sent after it calls `compact_conversation` on a history of half its limit?"""
    history = [kind("word " * 2000) for _ in range(10) for kind in (HumanMessage, AIMessage)]
    compact = calls("compact_conversation")
    compact.usage_metadata = {"input_tokens": 50_000, "output_tokens": 0, "total_tokens": 50_000}
    compact.response_metadata = {"model_provider": "planned"}
    model = Planned(replies=[compact, "the summary", "done"], profile={"max_input_tokens": 100_000})
    middleware = create_summarization_tool_middleware(model, StateBackend())
    create_deep_agent(model, middleware=[middleware]).invoke({"messages": [*history, "go"]})
    return [message.type for message in model.prompts[-1] if message.type != "system"]


def probe_turn_after_a_summary() -> object:
    """Is the next turn of a thread sent the summary in place of the old messages, with no new summary?"""
    model = Planned(replies=[TOO_LONG, "the summary", "done"])
    agent = create_deep_agent(model, checkpointer=InMemorySaver())
    agent.invoke({"messages": [*turns(), "go"]}, thread())
    agent.invoke(GO, thread())
    sent = [message for message in model.prompts[-1] if message.type != "system"]
    return {"calls": len(model.prompts), "messages": len(sent), "summary first": "the summary" in sent[0].text}


def probe_notice_for_an_image() -> object:
    """Which text stands in for an image from a user or from a tool, when the model's profile takes none?"""
    image = [{"type": "image", "base64": "dGVh", "mime_type": "image/png"}]
    history = [HumanMessage(image), calls("draw"), ToolMessage(image, tool_call_id="c1", name="draw")]
    model, _ = after(history, "done", profile={"image_inputs": False})
    return {message.type: str(message.text) for message in model.prompts[0] if message.type in ("human", "tool")}


if __name__ == "__main__":
    show(globals())
