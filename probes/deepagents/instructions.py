"""The texts that a deep agent adds for its model: tool descriptions, memory and skills."""

import hashlib
import sys
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends.utils import create_file_data
from langchain.agents.middleware import wrap_model_call
from langchain_core.messages import SystemMessage
from langgraph.checkpoint.memory import InMemorySaver

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show, thread
from kit.deep import GO, Planned, calls

HEAD = "---\nname: {}\ndescription: {}\n---"


def given(files: dict[str, str]) -> dict[str, Any]:
    return {**GO, "files": {path: create_file_data(text) for path, text in files.items()}}


def system_prompt(files: dict[str, str], **options: Any) -> str:
    model = Planned(replies=["done"])
    create_deep_agent(model, **options).invoke(given(files))
    return str(model.prompts[0][0].text)


def digest(text: str) -> str:
    return f"{len(text)} characters, {hashlib.sha256(text.encode()).hexdigest()[:8]}"


def probe_wording() -> object:
    """How are the built-in tools described, and the prompts for memory, skills and a subagent worded?"""
    model = Planned(replies=[calls("task", description="count", subagent_type="general-purpose"), "done"])
    create_deep_agent(model, memory=["/AGENTS.md"], skills=["/skills/"]).invoke(given({"/AGENTS.md": "tea"}))
    return {
        "tools": digest("".join(tool.description for _, tool in sorted(model.offered[0].items()))),
        "agent": digest(model.prompts[0][0].text),
        "subagent": digest(model.prompts[1][0].text),
    }


def probe_comment_in_a_code_block() -> object:
    """Does an HTML comment inside a code block of a memory file reach the model?"""
    return "keep me" in system_prompt({"/AGENTS.md": "```html\n<!-- keep me -->\n```"}, memory=["/AGENTS.md"])


def probe_forms_of_a_skill() -> object:
    """Which skills are found when their files have a BOM, CRLF, nothing after the header, or another name?"""
    skills = {
        "bom": "\ufeff" + HEAD.format("bom", "Is bom.") + "\nText",
        "crlf": (HEAD.format("crlf", "Is crlf.") + "\nText").replace("\n", "\r\n"),
        "bare": HEAD.format("bare", "Is bare."),
        "renamed": HEAD.format("other", "Is renamed.") + "\nText",
    }
    prompt = system_prompt({f"/skills/{name}/SKILL.md": text for name, text in skills.items()}, skills=["/skills/"])
    return [name for name in skills if f"Is {name}." in prompt]


def probe_skill_in_two_sources() -> object:
    """Which of two skills with one name is the model told of?"""
    files = {f"/{source}/brew/SKILL.md": HEAD.format("brew", f"From {source}.") + "\n" for source in "ab"}
    prompt = system_prompt(files, skills=["/a/", "/b/"])
    return [source for source in "ab" if f"From {source}." in prompt]


def probe_changed_between_turns() -> object:
    """Does the next turn of a thread see a memory file and a skill that have changed?"""
    model = Planned(replies=["done"])
    agent = create_deep_agent(model, memory=["/AGENTS.md"], skills=["/skills/"], checkpointer=InMemorySaver())
    for age in ("Old", "New"):
        skill = HEAD.format("brew", f"{age} skill.") + "\n"
        agent.invoke(given({"/AGENTS.md": f"{age} memory.", "/skills/brew/SKILL.md": skill}), thread())
    return {kind: f"New {kind}." in model.prompts[-1][0].text for kind in ("memory", "skill")}


def probe_cache_mark_of_the_prompt() -> object:
    """Does a `cache_control` mark in the application's system message reach the model?"""
    model = Planned(replies=["done"])
    prompt = SystemMessage([{"type": "text", "text": "Be brief.", "cache_control": {"type": "ephemeral"}}])
    create_deep_agent(model, system_prompt=prompt).invoke(GO)
    return model.prompts[0][0].content[0]


def probe_source_that_is_one_skill() -> object:
    """Is a skill found when `skills` names its own folder?"""
    files = {"/skills/brew/SKILL.md": HEAD.format("brew", "Makes tea.") + "\n"}
    return "Makes tea." in system_prompt(files, skills=["/skills/brew/"])


def probe_allowed_tools_as_a_list() -> object:
    """Is the model told a skill's `allowed-tools` when they are a YAML list?"""
    files = {"/skills/brew/SKILL.md": HEAD.format("brew", "Makes tea.\nallowed-tools: [kettle]") + "\n"}
    return "kettle" in system_prompt(files, skills=["/skills/"])


def probe_what_own_middleware_sees() -> object:
    """Has the list of skills, or the memory, been added when an application's middleware sees the prompt?"""
    seen = {}

    @wrap_model_call
    def reading(request: Any, handler: Any) -> Any:
        seen.update({text: text in (request.system_prompt or "") for text in ("Makes tea.", "Likes tea.")})
        return handler(request)

    files = {"/skills/brew/SKILL.md": HEAD.format("brew", "Makes tea.") + "\n", "/AGENTS.md": "Likes tea."}
    system_prompt(files, skills=["/skills/"], memory=["/AGENTS.md"], middleware=[reading])
    return {"skills": seen["Makes tea."], "memory": seen["Likes tea."]}


if __name__ == "__main__":
    show(globals())
