"""Public names and default values. They are listed, so one that a release adds is no change.

Needs: langchain.agents:create_agent
"""

import importlib
import inspect
import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import (
    ClearToolUsesEdit,
    DockerExecutionPolicy,
    HostExecutionPolicy,
    SummarizationMiddleware,
    ToolRetryMiddleware,
)

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.agents import replying


def missing(module: str, names: str) -> Any:
    found = attempt(importlib.import_module, module)
    return found if isinstance(found, Exception) else [name for name in names.split() if not hasattr(found, name)]


def defaults(function: Any, names: str) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters
    return {name: parameters[name].default if name in parameters else "no such parameter" for name in names.split()}


def probe_middleware_names() -> object:
    """Which of the first release's names cannot be imported from `langchain.agents.middleware`?"""
    names = """AgentMiddleware AgentState ClearToolUsesEdit CodexSandboxExecutionPolicy ContextEditingMiddleware
        DockerExecutionPolicy HostExecutionPolicy HumanInTheLoopMiddleware InterruptOnConfig LLMToolEmulator
        LLMToolSelectorMiddleware ModelCallLimitMiddleware ModelFallbackMiddleware ModelRequest ModelResponse
        PIIDetectionError PIIMiddleware RedactionRule ShellToolMiddleware SummarizationMiddleware TodoListMiddleware
        ToolCallLimitMiddleware ToolRetryMiddleware after_agent after_model before_agent before_model dynamic_prompt
        hook_config wrap_model_call wrap_tool_call"""
    return missing("langchain.agents.middleware", names)


def probe_structured_output_names() -> object:
    """Which names cannot be imported from `langchain.agents.structured_output`?"""
    names = """AutoStrategy ProviderStrategy ToolStrategy ResponseFormat StructuredOutputError
        StructuredOutputValidationError MultipleStructuredOutputsError"""
    return missing("langchain.agents.structured_output", names)


def probe_tool_names() -> object:
    """Which names cannot be imported from `langchain.tools`?"""
    return missing(
        "langchain.tools",
        "BaseTool InjectedState InjectedStore InjectedToolArg InjectedToolCallId ToolException ToolRuntime tool",
    )


def probe_tool_node_names() -> object:
    """Which names cannot be imported from `langchain.tools.tool_node`?"""
    return missing(
        "langchain.tools.tool_node",
        "InjectedState InjectedStore ToolCallRequest ToolCallWrapper ToolRuntime ToolInvocationError",
    )


def probe_message_names() -> object:
    """Which names cannot be imported from `langchain.messages`?"""
    names = """AIMessage AIMessageChunk AnyMessage ContentBlock HumanMessage RemoveMessage SystemMessage ToolCall
        ToolMessage trim_messages"""
    return missing("langchain.messages", names)


def probe_agent_defaults() -> object:
    """What are the defaults of `create_agent`?"""
    return defaults(
        create_agent, "tools system_prompt middleware response_format state_schema checkpointer store debug name cache"
    )


def probe_recursion_limit() -> object:
    """Which recursion limit does an agent set for itself?"""
    return (create_agent(replying("done")).config or {}).get("recursion_limit")


def probe_tool_retry_defaults() -> object:
    """How often and how soon does `ToolRetryMiddleware` retry by default?"""
    return defaults(ToolRetryMiddleware, "max_retries backoff_factor initial_delay max_delay jitter")


def probe_model_retry_defaults() -> object:
    """How often and how soon does `ModelRetryMiddleware` retry by default?

    Needs: langchain.agents.middleware:ModelRetryMiddleware
    """
    from langchain.agents.middleware import ModelRetryMiddleware

    return defaults(ModelRetryMiddleware, "max_retries backoff_factor initial_delay max_delay jitter")


def probe_summary_defaults() -> object:
    """How much does `SummarizationMiddleware` keep and summarize by default?

    Needs: langchain.agents.middleware:SummarizationMiddleware(trigger)
    """
    return defaults(SummarizationMiddleware, "trigger keep trim_tokens_to_summarize")


def probe_context_editing_defaults() -> object:
    """What are the defaults of `ClearToolUsesEdit`?"""
    return defaults(ClearToolUsesEdit, "trigger clear_at_least keep clear_tool_inputs exclude_tools placeholder")


def probe_shell_defaults() -> object:
    """Which limits do the shell's execution policies have by default?"""
    return {
        "host": defaults(HostExecutionPolicy, "command_timeout max_output_lines max_output_bytes create_process_group"),
        "docker": defaults(
            DockerExecutionPolicy, "image network_enabled read_only_rootfs remove_container_on_exit user"
        ),
    }


if __name__ == "__main__":
    show(globals())
