"""The tagged lines of a probe's docstring, such as `Needs: langgraph.types:Overwrite`."""

from __future__ import annotations

import re

_NAMES = "Needs|Alone|Commonly said|Hazard|Thread|Triggers"
_TAG = re.compile(rf"(?m)^[ \t]*({_NAMES}):(.*(?:\n(?![ \t]*(?:[A-Z][a-z ]+:|$)).+)*)")


def read_tags(*docstrings: str | None) -> dict[str, list[str]]:
    """Each tag's texts. A text runs on to the next tag or blank line."""
    tags: dict[str, list[str]] = {}
    for docstring in docstrings:
        for tag, text in _TAG.findall(docstring or ""):
            tags.setdefault(tag, []).append(" ".join(text.split()))
    return tags


def needed(tags: dict[str, list[str]]) -> list[str]:
    return " ".join(tags.get("Needs", ())).replace(",", " ").split()
