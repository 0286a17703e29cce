"""Prompt templates: their variables, their formats and their files."""

import json
import sys
import tempfile
import types
from pathlib import Path
from typing import Any

from langchain_core.messages import HumanMessage
from langchain_core.prompts import (
    ChatPromptTemplate,
    FewShotChatMessagePromptTemplate,
    MessagesPlaceholder,
    PromptTemplate,
    load_prompt,
)

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import contents


def formatted(messages: list[Any], template_format: str = "f-string", **values: Any) -> Any:
    return attempt(
        lambda: contents(ChatPromptTemplate(messages, template_format=template_format).format_messages(**values))
    )


def probe_mustache_lookups() -> object:
    """What does `{{user.name}}` give for a dict, another mapping and an object?"""
    users = {
        "dict": {"name": "Ada"},
        "mapping": types.MappingProxyType({"name": "Ada"}),
        "object": types.SimpleNamespace(name="Ada"),
    }
    return {kind: formatted(["{{user.name}}"], "mustache", user=user) for kind, user in users.items()}


def probe_mustache_sections() -> object:
    """How does a mustache template give a list, a false value, markup and a missing variable?"""
    text = "{{#items}}{{name}},{{/items}} {{^paid}}unpaid{{/paid}} {{count}} {{markup}} {{{markup}}} [{{absent}}]"
    return formatted([text], "mustache", items=[{"name": "a"}, {"name": "b"}], paid=False, count=0, markup="<b>")


def probe_mustache_variables() -> object:
    """Which variables does a mustache template with sections and dotted names ask for?"""
    prompt = PromptTemplate.from_template("{{a.b}} {{#c}}{{d}}{{/c}} {{e}}", template_format="mustache")
    return {"variables": prompt.input_variables, "schema": sorted(prompt.get_input_jsonschema()["properties"])}


def probe_format_specifications() -> object:
    """Which of Python's format specifications can an f-string template have?"""
    return {text: formatted([text], n=1.5) for text in ("{n:.2f}", "{n!r}", "{n:>5}", '{{"n": {n}}}')}


def probe_numbered_variable() -> object:
    """Can an f-string template have a variable whose name is a number?"""
    return attempt(lambda: PromptTemplate.from_template("{0}").input_variables)


def probe_attribute_in_a_block() -> object:
    """Can the template of an image or of another block read an attribute of a variable?"""
    image = {"type": "image_url", "image_url": {"url": "https://example.org/{user.name}"}}
    other = {"type": "file", "file_id": "{user.name}"}
    return [formatted([("user", [block])], user=types.SimpleNamespace(name="ada")) for block in (image, other)]


def probe_class_as_role() -> object:
    """Can a message's class stand for its role in a template?"""
    return formatted([(HumanMessage, "{word}")], word="tea")


def probe_blocks_in_a_tuple() -> object:
    """Can the blocks of a message's template be given as a tuple?"""
    return formatted([("user", ({"type": "text", "text": "{word}"},))], word="tea")


def probe_placeholders() -> object:
    """What does a `MessagesPlaceholder` give when it is limited, absent, or given text?"""
    return {
        "last two": formatted([MessagesPlaceholder("history", n_messages=2)], history=["a", "b", "c"]),
        "optional": formatted([("placeholder", "{history}")]),
        "required": formatted([MessagesPlaceholder("history")]),
        "text": formatted([MessagesPlaceholder("history")], history="a"),
    }


def probe_partial_and_added() -> object:
    """Do two templates that are added together keep the values that were filled in?"""
    first = ChatPromptTemplate([("system", "{name}")]).partial(name=lambda: "Ada")
    return attempt(lambda: contents((first + ChatPromptTemplate(["{word}"])).format_messages(word="tea")))


def probe_examples() -> object:
    """Which messages do examples become, when one holds braces?"""
    examples = FewShotChatMessagePromptTemplate(
        examples=[{"asked": "a", "said": "{b}"}], example_prompt=ChatPromptTemplate(["{asked}", ("ai", "{said}")])
    )
    return formatted([examples, "{word}"], word="tea")


def probe_template_in_another_file() -> object:
    """Does `load_prompt` follow an absolute `template_path`?

    Alone: `load_prompt` warns once in a process.
    """
    with tempfile.TemporaryDirectory() as folder:
        template, prompt = Path(folder, "template.txt"), Path(folder, "prompt.json")
        template.write_text("tea")
        prompt.write_text(json.dumps({"_type": "prompt", "input_variables": [], "template_path": str(template)}))
        return attempt(lambda: load_prompt(prompt).format())


if __name__ == "__main__":
    show(globals())
