"""The backends that keep files on disk, in a store or by route, and those that an application writes."""

import sys
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import CompositeBackend, LocalShellBackend, StateBackend, StoreBackend
from deepagents.backends.protocol import BackendProtocol, GlobResult, WriteResult
from langgraph.store.memory import InMemoryStore

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.deep import GO, Planned
from kit.deep_files import on_disk, results, run, statuses, texts


def in_store(files: dict[str, bytes]) -> StoreBackend:
    backend = StoreBackend(store=InMemoryStore(), namespace=lambda runtime: ("ada",))
    backend.upload_files(list(files.items()))
    return backend


def paths(found: Any) -> Any:
    return sorted(match["path"] for match in found.matches or ())


def probe_missing_folder() -> object:
    """Is listing a folder that is not on disk an error?"""
    with on_disk({}) as backend:
        return backend.ls("/none").error is not None


def probe_line_endings_on_disk() -> object:
    """Does an edit on disk keep a file's CRLF line endings?"""
    with on_disk({"a.txt": b"tea\r\nmilk\r\n"}) as backend:
        backend.edit("/a.txt", "tea", "rum")
        return (backend.cwd / "a.txt").read_bytes().decode()


def probe_hidden_files_on_disk() -> object:
    """Does `glob` on disk find hidden files, and files in hidden folders?"""
    with on_disk(dict.fromkeys(("a.txt", ".b.txt", ".config/c.txt", "docs/d.txt"), b"tea")) as backend:
        return {pattern: paths(backend.glob(pattern)) for pattern in ("*.txt", "**/*.txt", "/*.txt")}


def probe_link_on_disk() -> object:
    """Under which path does `ls` list a link to another file in the root?"""
    with on_disk({"a.txt": b"tea"}) as backend:
        (backend.cwd / "link.txt").symlink_to("a.txt")
        return sorted(entry["path"] for entry in backend.ls("/").entries)


def probe_size_in_a_store() -> object:
    """Is the size of a stored file counted in characters or in bytes?"""
    return in_store({"/a.txt": "thé".encode()}).ls("/").entries[0]["size"]


def probe_upload_with_a_nul() -> object:
    """In which encoding is an uploaded file with a NUL byte kept in a store?"""
    return in_store({"/a.png": b"a\0b"}).read("/a.png").file_data["encoding"]


def probe_upload_to_the_state() -> object:
    """Does a binary file that a tool uploads to the state come back the same?"""

    def round_trip() -> str:
        """Upload and download."""
        StateBackend().upload_files([("/a.png", b"\xff\xfe")])
        return repr(StateBackend().download_files(["/a.png"])[0].content)

    return texts(run({"call": ("round_trip", {})}, tools=[round_trip]))["call"]


def probe_store_without_a_namespace() -> object:
    """Can a `StoreBackend` be made with no `namespace`?"""
    return attempt(lambda: type(StoreBackend()))


def probe_old_arguments() -> object:
    """Does `StateBackend` take `file_format`, and `WriteResult` take `files_update`?"""
    return [attempt(lambda: type(StateBackend(file_format="v1"))), attempt(lambda: type(WriteResult(files_update={})))]


def probe_glob_across_routes() -> object:
    """Which files does `glob` find in a `CompositeBackend`, from the root and from a folder outside its route?"""
    backend = CompositeBackend(in_store({"/docs/a.txt": b"tea"}), {"/memories/": in_store({"/b.txt": b"tea"})})
    return {path: paths(backend.glob("**/*.txt", path)) for path in ("/", "/docs")}


def probe_route_without_a_slash() -> object:
    """Which paths does a `CompositeBackend` list under a route that has no closing slash?"""
    backend = CompositeBackend(in_store({}), {"/memories": in_store({"/b.txt": b"tea"})})
    return [entry["path"] for entry in backend.ls("/memories").entries]


def probe_path_given_to_own_glob() -> object:
    """Which `path` does an application's own backend get when the model gives `glob` none?"""
    seen = []

    class Own(BackendProtocol):
        def glob(self, pattern: str, path: Any = "/") -> GlobResult:
            seen.append(path)
            return GlobResult(matches=[])

    run({"glob": ("glob", {"pattern": "*"})}, backend=Own())
    return seen


def probe_own_backend_with_old_methods() -> object:
    """Does a backend work that has `ls_info`, and whose `read` returns text?"""

    class Own(BackendProtocol):
        def ls_info(self, path: str) -> list[Any]:
            return []

        def read(self, file_path: str, offset: int = 0, limit: int = 10) -> str:
            return "tea"

    wanted = {"ls": ("ls", {"path": "/"}), "read": ("read_file", {"file_path": "/a.txt"})}
    return {key: attempt(lambda key=key: statuses(run({key: wanted[key]}, backend=Own()))[key]) for key in wanted}


def probe_shell_result() -> object:
    """What does `execute` give for a command that fails?"""
    # It runs only built-in commands of the shell.
    with on_disk({}) as disk:
        backend = LocalShellBackend(root_dir=disk.cwd, virtual_mode=True)
        message = results(run({"call": ("execute", {"command": "echo tea; exit 3"})}, backend=backend))["call"]
    return {"status": message.status, "text": message.content, "artifact": message.artifact}


def probe_routes_in_the_prompt() -> object:
    """Is the model told which folder on the machine a route stands for, when it has a shell?"""
    model = Planned(replies=["done"])
    with on_disk({}) as disk:
        shell = LocalShellBackend(root_dir=disk.cwd, virtual_mode=True)
        create_deep_agent(model, backend=CompositeBackend(shell, {"/docs/": disk})).invoke(GO)
    return str(disk.cwd) in model.prompts[0][0].text


def probe_unreadable_paths() -> object:
    """Which error does a download from disk give for a missing file, a folder and a link to itself?"""
    with on_disk({"docs/a.txt": b"tea"}) as backend:
        (backend.cwd / "loop").symlink_to("loop")
        return {
            path: attempt(lambda path=path: backend.download_files([path])[0].error)
            for path in ("/none", "/docs", "/loop")
        }


if __name__ == "__main__":
    show(globals())
