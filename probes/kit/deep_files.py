"""Runs the file tools of deepagents, many calls in one reply, so that one agent serves a whole probe."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import FilesystemBackend
from deepagents.backends.utils import create_file_data
from langchain_core.messages import AIMessage

from kit.deep import GO, Planned


def run(wanted: dict[str, tuple[str, dict[str, Any]]], files: dict[str, Any] | None = None, **options: Any) -> dict:
    """The final state of an agent that makes these calls. Each is a tool's name and arguments, under its id."""
    reply = AIMessage("", tool_calls=[{"id": key, "name": name, "args": args} for key, (name, args) in wanted.items()])
    stored = {path: create_file_data(text) if isinstance(text, str) else text for path, text in (files or {}).items()}
    return create_deep_agent(Planned(replies=[reply, "done"]), **options).invoke({**GO, "files": stored})


def results(state: dict[str, Any]) -> dict[str, Any]:
    """The tool messages of a state, by their call's id."""
    return {message.tool_call_id: message for message in state["messages"] if message.type == "tool"}


def statuses(state: dict[str, Any]) -> dict[str, str]:
    return {key: message.status for key, message in results(state).items()}


def texts(state: dict[str, Any]) -> dict[str, str]:
    return {key: str(message.text) for key, message in results(state).items()}


@contextlib.contextmanager
def on_disk(files: dict[str, bytes]) -> Iterator[FilesystemBackend]:
    """A backend whose root, its `cwd`, is a temporary folder with these files."""
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        yield FilesystemBackend(root_dir=folder, virtual_mode=True)
