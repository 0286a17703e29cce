"""Tell a pull request that first adds the subject from one whose base cannot be read. The GitHub action runs this."""

import sys
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.projects import discovery, specifiers
from lgprobe.host.environments.projects.dependents import ask_index
from lgprobe.host.environments.projects.formats import read_lock
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.model.stack import is_stack_name


def is_first_use(base: Path, head: Path, settings: Settings) -> bool:
    """Whether `head` pins the subject, and nothing at the same path in `base` can have installed it."""
    try:
        project = read_project(head, settings)
        folder = discovery.folder_of(base) if head.is_file() else base
        locks = [read_lock(file) for file in {*discovery.lock_files(folder), base} if file.is_file()]
        declared = [item for item in specifiers.declared(folder) if item.name != "python"]
    except WrongInput, CouldNotCheck:
        return False
    if any(lock.mentions(project.subject) for lock in locks) or project.subject in {item.name for item in declared}:
        return False
    if any(lock.complete for lock in locks):
        return True
    if not locks and not declared:
        # We do not read what these install.
        return not any((folder / name).is_file() for name in ("setup.py", "setup.cfg", "langgraph.json"))
    # Without a full lock, another package may have brought it in.
    entries = [entry for lock in locks for entry in lock.entries]
    if any(item.origin for item in declared) or any(entry.origin for entry in entries):
        return False
    pins = {item.name: item.pin for item in declared} | {item.name: item.version for item in entries if item.version}
    pins |= {entry.name: "" for entry in entries if entry.source == "index" and entry.name not in pins}
    if any(is_stack_name(name) and not pin for name, pin in pins.items()):
        return False
    lines = {name: f"{name}=={pin}" if pin else name for name, pin in pins.items()}
    answer = ask_index(lines, project.python, settings, prefer={})
    return not (answer.dependent or answer.unknown)


if __name__ == "__main__":
    base_path, head_path = (Path(argument).resolve() for argument in sys.argv[1:])
    sys.exit(0 if is_first_use(base_path, head_path, Settings()) else 1)
