"""Harness profiles, which adapt a deep agent to a model.

Alone: a profile cannot be unregistered.
Needs: deepagents:register_harness_profile
"""

import sys
from pathlib import Path
from typing import Any

import deepagents

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.deep import GO, Planned, calls, tool_results


def with_profile(provider: str, *replies: Any, **profile: Any) -> tuple[Planned, dict[str, Any]]:
    """The model and the final state of an agent whose model has this profile."""

    class Model(Planned):
        def _get_ls_params(self, *args: Any, **kwargs: Any) -> Any:
            return {"ls_provider": provider}

    deepagents.register_harness_profile(provider, deepagents.HarnessProfile(**profile))
    model = Model(replies=[*replies, "done"])
    return model, deepagents.create_deep_agent(model, system_prompt="Mine.").invoke(GO)


def probe_excluded_tool() -> object:
    """Is a tool that a profile excludes offered, and does it run if the model calls it all the same?"""
    write = calls("write_file", file_path="/a.txt", content="tea")
    model, state = with_profile("probe_excluding", write, excluded_tools=frozenset({"write_file"}))
    return {"offered": "write_file" in model.offered[0], "status": tool_results(state)[0][0]}


def probe_texts() -> object:
    """Where do a profile's prompt, suffix and tool description go?"""
    texts = {"base_system_prompt": "Base.", "system_prompt_suffix": "End.", "tool_description_overrides": {"ls": "Ls."}}
    model, _ = with_profile("probe_wording", **texts)
    return {"prompt": model.prompts[0][0].text.split()[:3], "ls": model.offered[0]["ls"].description}


def probe_without_the_default_subagent() -> object:
    """Is `task` offered when a profile turns the general-purpose subagent off?"""
    off = deepagents.GeneralPurposeSubagentProfile(enabled=False)
    model, _ = with_profile("probe_alone", general_purpose_subagent=off)
    return "task" in model.offered[0]


def probe_model_name_with_a_colon() -> object:
    """Can a profile be registered for a model whose own name has a colon?"""
    return attempt(deepagents.register_harness_profile, "probe_colon:llama3:8b", deepagents.HarnessProfile())


def probe_models_with_their_own_task_tool() -> object:
    """For which OpenAI models does a built-in profile reword the `task` tool?"""

    def description(name: str) -> str:
        class Model(Planned):
            model_name: str = name

            def _get_ls_params(self, *args: Any, **kwargs: Any) -> Any:
                return {"ls_provider": "openai"}

        model = Model(replies=["done"])
        deepagents.create_deep_agent(model).invoke(GO)
        return model.offered[0]["task"].description

    usual = description("unknown")
    names = ("gpt-5.5", "gpt-6-luna", "gpt-6.1-sol", "gpt-6.2-sol", "gpt-6.3-astra")
    return [name for name in names if description(name) != usual]


if __name__ == "__main__":
    show(globals())
