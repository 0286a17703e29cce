"""One session of file operations on each kind of backend, sync and async."""

import asyncio
import subprocess
import sys
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import CompositeBackend, StoreBackend
from deepagents.backends.protocol import ExecuteResponse, FileDownloadResponse, FileUploadResponse
from deepagents.backends.sandbox import BaseSandbox
from langgraph.store.memory import InMemoryStore

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, show, sync_and_async
from kit.deep import GO, Planned, calls, tool_results
from kit.deep_files import on_disk


class Sandbox(BaseSandbox):
    """Runs the commands that deepagents writes for a sandbox in a local shell, with this Python as `python3`."""

    id = "probe"

    def execute(self, command: str, *, timeout: int | None = None) -> ExecuteResponse:
        script = f'python3() {{ "$0" -IS "$@"; }}\n{command}'
        done = subprocess.run(["sh", "-c", script, sys.executable], capture_output=True, text=True, check=False)
        return ExecuteResponse(output=done.stdout + done.stderr, exit_code=done.returncode)

    def upload_files(self, files: list[tuple[str, bytes]]) -> list[FileUploadResponse]:
        for path, content in files:
            Path(path).write_bytes(content)
        return [FileUploadResponse(path=path) for path, _ in files]

    def download_files(self, paths: list[str]) -> list[FileDownloadResponse]:
        return [FileDownloadResponse(path=path, content=Path(path).read_bytes()) for path in paths]


def in_store() -> StoreBackend:
    return StoreBackend(store=InMemoryStore(), namespace=lambda runtime: ("ada",))


def session(backend: Any, root: str = "") -> dict[str, Any]:
    """Write a file in a new folder, edit it, and then read it and search for it."""
    path = f"{root}/docs/a.txt"
    backend.write(path, "tea.*\nmilk\ntea\n")
    return {
        "edits": backend.edit(path, "tea", "rum", replace_all=True).occurrences,
        "second line": backend.read(path, offset=1, limit=1).file_data["content"],
        "ls": [[entry["path"].removeprefix(root), entry["is_dir"]] for entry in backend.ls(f"{root}/").entries],
        "glob": [match["path"].removeprefix(root) for match in backend.glob("**/*.txt", f"{root}/").matches],
        "grep": [[match["line"], match["text"]] for match in backend.grep("rum.*", f"{root}/").matches],
        "download": backend.download_files([path])[0].content.decode(),
    }


@sync_and_async
def probe_on_disk(via: Via) -> object:
    """What do a write, an edit, a read and the searches give on disk?"""
    with on_disk({}) as backend:
        return session(via(backend))


@sync_and_async
def probe_in_a_store(via: Via) -> object:
    """What do a write, an edit, a read and the searches give in a store?"""
    return session(via(in_store()))


@sync_and_async
def probe_through_a_route(via: Via) -> object:
    """What do a write, an edit, a read and the searches give through a route of a `CompositeBackend`?"""
    return session(via(CompositeBackend(in_store(), {"/docs/": in_store()})))


def probe_in_a_sandbox() -> object:
    """What do a write, an edit, a read and the searches give in a sandbox?"""
    with on_disk({}) as disk:
        return session(Sandbox(), str(disk.cwd))


def probe_async_tools() -> object:
    """Does each file tool succeed in an async run, with a memory file and a folder of skills?"""
    replies = [
        calls("write_file", file_path="/a.txt", content="tea"),
        calls("edit_file", "c2", file_path="/a.txt", old_string="tea", new_string="rum"),
        calls("read_file", "c3", file_path="/a.txt"),
        calls("ls", "c4", path="/"),
        calls("glob", "c5", pattern="*.txt"),
        calls("grep", "c6", pattern="rum"),
    ]
    agent = create_deep_agent(Planned(replies=[*replies, "done"]), memory=["/AGENTS.md"], skills=["/skills/"])
    state = asyncio.run(agent.ainvoke(GO))
    return {"statuses": [status for status, _ in tool_results(state)], "file": state["files"]["/a.txt"]["content"]}


if __name__ == "__main__":
    show(globals())
