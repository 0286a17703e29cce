"""The file tools on large, empty, binary and nested files."""

import sys
from pathlib import Path

from deepagents.backends.utils import create_file_data

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.deep_files import results, run, statuses, texts

BINARY = create_file_data("dGVh", encoding="base64")
TREE = {"/a.txt": "tea", "/docs/b.txt": "tea", "/docs/old/c.txt": "tea", "/.hidden.txt": "tea"}


def named_in(text: str) -> list[str]:
    return [path for path in TREE if path in text]


def probe_lines_read_by_default() -> object:
    """How many lines of a file of 1,500 does `read_file` give when it is not told?"""
    return texts(run({"read": ("read_file", {"file_path": "/a.txt"})}, {"/a.txt": "tea\n" * 1500}))["read"].count("tea")


def probe_long_line() -> object:
    """How much of a line of 12,000 characters does `read_file` give with `limit=1`?"""
    state = run({"read": ("read_file", {"file_path": "/a.txt", "limit": 1})}, {"/a.txt": "~" * 12_000})
    return texts(state)["read"].count("~")


def probe_odd_ranges() -> object:
    """Does `read_file` give text for a limit of 0, a negative offset, and an offset past the end?"""
    ranges = {"no lines": {"limit": 0}, "negative": {"offset": -1}, "past the end": {"offset": 9}}
    wanted = {key: ("read_file", {"file_path": "/a.txt", **args}) for key, args in ranges.items()}
    return {
        key: [message.status, [word for word in ("tea", "milk") if word in message.text]]
        for key, message in results(run(wanted, {"/a.txt": "tea\nmilk"})).items()
    }


def probe_blank_range() -> object:
    """Is the model told that a file is empty when only the lines that it asked for are blank?"""
    wanted = {"read": ("read_file", {"file_path": "/a.txt", "offset": 1, "limit": 1})}
    return "empty contents" in texts(run(wanted, {"/a.txt": "tea\n\nmilk"}))["read"]


def probe_binary_files() -> object:
    """Which kind of block does `read_file` give for an image, a PDF and binary data of an unknown type?"""
    files = dict.fromkeys(("/a.png", "/a.pdf", "/a.bin"), BINARY)
    state = run({path: ("read_file", {"file_path": path}) for path in files}, files)
    return {path: [block["type"] for block in message.content_blocks] for path, message in results(state).items()}


def probe_binary_file_as_text() -> object:
    """Do `edit_file` and `grep` treat the base64 of a binary file as text?"""
    edit = {"file_path": "/a.png", "old_string": "dG", "new_string": "AA"}
    state = run({"edit": ("edit_file", edit), "grep": ("grep", {"pattern": "Vh"})}, {"/a.png": BINARY})
    return {"content": state["files"]["/a.png"]["content"], "found": "/a.png" in texts(state)["grep"]}


def probe_edit_of_nothing() -> object:
    """What does `edit_file` do with an empty `old_string` and `replace_all`?"""
    edit = {"file_path": "/a.txt", "old_string": "", "new_string": "-", "replace_all": True}
    return run({"edit": ("edit_file", edit)}, {"/a.txt": "tea"})["files"]["/a.txt"]["content"]


def probe_edit_of_windows_lines() -> object:
    """Does an edit that spans two lines match a file in the state whose lines end in CRLF?"""
    edit = {"file_path": "/a.txt", "old_string": "tea\nmilk", "new_string": "rum\nlime"}
    return run({"edit": ("edit_file", edit)}, {"/a.txt": "tea\r\nmilk"})["files"]["/a.txt"]["content"]


def probe_parallel_edits() -> object:
    """Of two edits of one file in one reply, how many report success, and how many are kept?"""
    wanted = {
        word: ("edit_file", {"file_path": "/a.txt", "old_string": word, "new_string": "rum"})
        for word in ("tea", "milk")
    }
    state = run(wanted, {"/a.txt": "tea milk"})
    return {"statuses": sorted(statuses(state).values()), "kept": state["files"]["/a.txt"]["content"].count("rum")}


def probe_glob_patterns() -> object:
    """Which files in the state does each `glob` pattern find?"""
    wanted = {pattern: ("glob", {"pattern": pattern}) for pattern in ("*.txt", "/*.txt", "**/*.txt", "docs/*.txt")}
    return {pattern: named_in(text) for pattern, text in texts(run(wanted, TREE)).items()}


def probe_grep_in_some_files() -> object:
    """Which files in the state does `grep` search for each `glob`?"""
    wanted = {glob: ("grep", {"pattern": "tea", "glob": glob}) for glob in ("*.txt", "**/*.txt", "docs/*.txt")}
    return {glob: named_in(text) for glob, text in texts(run(wanted, TREE)).items()}


def probe_many_matches() -> object:
    """How many of 1,500 matching lines does `grep` give?"""
    state = run({"grep": ("grep", {"pattern": "~", "output_mode": "content"})}, {"/a.txt": "~\n" * 1500})
    return texts(state)["grep"].count("~")


def probe_nothing_found() -> object:
    """What do `ls`, `glob` and `grep` give when they find nothing?"""
    wanted = {"ls": ("ls", {"path": "/"}), "glob": ("glob", {"pattern": "*.md"}), "grep": ("grep", {"pattern": "a"})}
    return texts(run(wanted))


def probe_odd_paths() -> object:
    """Under which paths are files stored that have a relative path, a `..` or a NUL character?"""
    paths = ("a.txt", "/docs//./b.txt", "/docs/../c.txt", "/d\0.txt")
    wanted = {str(number): ("write_file", {"file_path": path, "content": "tea"}) for number, path in enumerate(paths)}
    return sorted(path.replace("\0", "<NUL>") for path in run(wanted)["files"])


def probe_file_without_dates() -> object:
    """Does `glob` work on a file that was passed in with only its content?"""
    files = {"/a.txt": {"content": "tea", "encoding": "utf-8"}}
    return attempt(lambda: statuses(run({"glob": ("glob", {"pattern": "*.txt"})}, files)))


def probe_file_as_a_list_of_lines() -> object:
    """Can a file be read that an early release stored as a list of lines?"""
    files = {"/a.txt": {**create_file_data(""), "content": ["tea", "milk"]}}
    return attempt(lambda: "milk" in texts(run({"read": ("read_file", {"file_path": "/a.txt"})}, files))["read"])


def probe_kinds_of_file() -> object:
    """Which kind of block does `read_file` give for each common extension?"""
    extensions = ["gif", "jpg", "webp", "svg", "mp3", "wav", "mp4", "mkv", "ppt", "docx", "xlsx", "csv", "zip"]
    files = {f"/a.{extension}": create_file_data("dGVh") for extension in extensions}
    state = run({path: ("read_file", {"file_path": path}) for path in files}, files)
    return {path.removeprefix("/a."): message.content_blocks[-1]["type"] for path, message in results(state).items()}


def probe_artifacts() -> object:
    """Which file tools keep an `artifact` in their message, and so in the thread?"""
    wanted = {
        "ls": ("ls", {"path": "/"}),
        "glob": ("glob", {"pattern": "*"}),
        "grep": ("grep", {"pattern": "tea"}),
        "read_file": ("read_file", {"file_path": "/a.txt"}),
        "write_file": ("write_file", {"file_path": "/b.txt", "content": "tea"}),
    }
    return [name for name, message in results(run(wanted, {"/a.txt": "tea"})).items() if message.artifact]


if __name__ == "__main__":
    show(globals())
