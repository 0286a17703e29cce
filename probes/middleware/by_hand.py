"""What an application's own middleware and tests take from the built-in classes.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Annotated, Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    AgentMiddleware,
    PIIDetectionError,
    SummarizationMiddleware,
    TodoListMiddleware,
)
from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError
from langchain.agents.middleware.tool_call_limit import ToolCallLimitExceededError
from langchain.agents.structured_output import MultipleStructuredOutputsError, StructuredOutputValidationError
from langchain.tools import InjectedState, tool
from langchain_core.messages import AIMessage

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.agents import call, chat, ignoring_warnings, replying, user


def probe_structured_output_errors() -> object:
    """Can the errors of structured output be made without the model's message?"""
    return [
        attempt(lambda: StructuredOutputValidationError("Order", ValueError()).tool_name),
        attempt(lambda: MultipleStructuredOutputsError(["Order"]).tool_names),
    ]


def probe_injected_arguments_in_a_wrapper() -> object:
    """Does `wrap_tool_call` see a tool's injected arguments among the model's?"""
    seen = []

    @tool
    def pay(amount: int, state: Annotated[dict, InjectedState]) -> str:
        """Pay."""
        return "paid"

    class Logging(AgentMiddleware):
        def wrap_tool_call(self, request: Any, handler: Any) -> Any:
            seen.extend(sorted(request.tool_call["args"]))
            return handler(request)

    create_agent(replying(call("pay", amount=5), "done"), [pay], middleware=[Logging()]).invoke(user())
    return seen


def probe_todo_tool() -> object:
    """Can the `write_todos` tool of `TodoListMiddleware` be invoked outside an agent?"""
    wanted = {"type": "tool_call", "id": "c1", **call("write_todos", todos=[])}
    return attempt(lambda: type(TodoListMiddleware().tools[0].invoke(wanted)))


@sync_and_async
def probe_summary_in_blocks(via: Via) -> object:
    """What replaces the history when the summary model replies in content blocks?"""
    summary = AIMessage([{"type": "reasoning", "reasoning": "hmm"}, {"type": "text", "text": "short"}])
    with ignoring_warnings():  # These are the only options that every release takes.
        middleware = SummarizationMiddleware(replying(summary), max_tokens_before_summary=1, messages_to_keep=1)
    result = via(create_agent(replying("done"), middleware=[middleware])).invoke(chat(3))
    return result["messages"][0].content.splitlines()[-1]


async def probe_model_node_in_events() -> object:
    """What is the output of the model node's `on_chain_end` event in `astream_events`?"""
    events = create_agent(replying("done")).astream_events(user(), include_names=["model"])
    [output] = [event["data"]["output"] async for event in events if event["event"] == "on_chain_end"]
    return [type(item) for item in output] if isinstance(output, list) else sorted(output)


def probe_bases_of_errors() -> object:
    """Which classes can an application catch each built-in middleware's error by?"""
    errors = (PIIDetectionError, ModelCallLimitExceededError, ToolCallLimitExceededError)
    return {error.__name__: [base.__name__ for base in error.__mro__[1:-2]] for error in errors}


if __name__ == "__main__":
    show(globals())
