"""Rules that deny reads and writes, tried on files in the state and in a temporary folder.

Needs: deepagents:FilesystemPermission
"""

import sys
from pathlib import Path
from typing import Any

import deepagents

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.deep import GO, Planned, calls
from kit.deep_files import on_disk, run, statuses, texts


def deny(*paths: str) -> list[Any]:
    return [deepagents.FilesystemPermission(operations=["read", "write"], paths=list(paths), mode="deny")]


def probe_what_a_rule_covers() -> object:
    """Does a rule for `/private/**` stop reads of a file, of a hidden file and of a file in a hidden folder?"""
    files = dict.fromkeys(("/private/a.txt", "/private/.env", "/private/.config/b.txt", "/public.txt"), "tea")
    wanted = {path: ("read_file", {"file_path": path}) for path in files}
    return statuses(run(wanted, files, permissions=deny("/private/**")))


def probe_searches() -> object:
    """Which of `ls`, `glob` and `grep` name a file that a rule denies?"""
    wanted = {"ls": ("ls", {"path": "/"}), "glob": ("glob", {"pattern": "*"}), "grep": ("grep", {"pattern": "tea"})}
    state = run(wanted, {"/private.txt": "tea", "/public.txt": "tea"}, permissions=deny("/private.txt"))
    return [key for key, text in texts(state).items() if "private" in text]


def probe_linked_folder() -> object:
    """Does a rule stop a read that goes through a link to the denied folder?"""
    with on_disk({"private/a.txt": b"tea"}) as backend:
        (backend.cwd / "link").symlink_to("private")
        wanted = {"read": ("read_file", {"file_path": "/link/a.txt"})}
        return statuses(run(wanted, backend=backend, permissions=deny("/private/**")))["read"]


def probe_misspelt_rules() -> object:
    """Is a rule with a misspelt mode, a misspelt operation or no operation refused?"""
    mistakes = {"mode": {"mode": "Deny"}, "operation": {"operations": ["edit"]}, "none": {"operations": []}}
    rule = {"operations": ["write"], "paths": ["/**"], "mode": "deny"}
    return {
        name: attempt(lambda given=given: type(deepagents.FilesystemPermission(**{**rule, **given})))
        for name, given in mistakes.items()
    }


def probe_approval_through_a_link() -> object:
    """Does a rule that asks for approval pause a write to its folder, and one through a link to that folder?

    Needs: deepagents.middleware._fs_interrupt
    """
    rule = deepagents.FilesystemPermission(operations=["write"], paths=["/private/**"], mode="interrupt")
    seen = {}
    with on_disk({"private/a.txt": b"tea"}) as backend:
        (backend.cwd / "link").symlink_to("private")
        for path in ("/private/b.txt", "/link/b.txt"):
            wanted = {"write": ("write_file", {"file_path": path, "content": "tea"})}
            seen[path] = "__interrupt__" in run(wanted, backend=backend, permissions=[rule])
    return seen


def probe_own_filesystem_middleware() -> object:
    """Do an agent's rules still hold when the application passes a `FilesystemMiddleware` of its own?"""
    wanted = {"read": ("read_file", {"file_path": "/a.txt"})}
    options = {"middleware": [deepagents.FilesystemMiddleware()], "permissions": deny("/**")}
    return attempt(lambda: statuses(run(wanted, {"/a.txt": "tea"}, **options))["read"])


def probe_delete() -> object:
    """Which files are left after the model deletes a plain folder, and one that holds a denied file?

    Needs: deepagents.backends.protocol:DeleteResult
    """
    files = dict.fromkeys(("/docs/a.txt", "/docs2/b.txt", "/home/private/c.txt", "/home/d.txt"), "tea")
    wanted = {path: ("delete", {"file_path": path}) for path in ("/docs", "/home")}
    return sorted(run(wanted, files, permissions=deny("/home/private/**"))["files"])


def probe_subagent() -> object:
    """Do an agent's rules hold for the general-purpose subagent?"""
    delegate = calls("task", description="write", subagent_type="general-purpose")
    model = Planned(replies=[delegate, calls("write_file", "c2", file_path="/a.txt", content="tea"), "done"])
    return sorted(deepagents.create_deep_agent(model, permissions=deny("/**")).invoke(GO).get("files", ()))


if __name__ == "__main__":
    show(globals())
