"""The folder that `watch` leaves for `publish`.

New third-party code ran beside its writer, so the reader takes only text and known kinds of file from it.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version

from lgprobe.host.common.errors import Status, WrongInput
from lgprobe.host.common.files import read_text, write_text
from lgprobe.host.model.document import Document
from lgprobe.host.model.stack import release_name, subject_of
from lgprobe.host.output.markdown import to_markdown

RESULT = "watch.json"
SUMMARY = "summary.md"
PROPOSAL = "expectations"
_RECORD_FILE = re.compile(r"pins/(?:[a-z][a-z0-9-]*==)?\d[\w.]*\.txt|(?:[\w-]+/)*[\w-]+\.(?:yaml|json)", re.ASCII)
_MOST_FILES = 5000
# GitHub drops a step's summary that is over 1 MiB.
_MOST_SUMMARY_BYTES = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Handover:
    status: Status
    lines: tuple[str, ...]
    proposed: tuple[str, ...] = ()  # The releases that `files` put on record.
    files: Mapping[str, str] | None = None  # Texts, by their path inside the expectations folder.


def refuse_used(folder: Path) -> None:
    """An earlier result that stayed there could pass for that of a run which was cut short."""
    if folder.is_dir() and any(folder.iterdir()):
        raise WrongInput(f"{folder} is not empty. Remove it, or name another folder.")


def write_proposal(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        write_text(folder / PROPOSAL / name, text)


def write_summary(folder: Path, document: Document) -> None:
    text = to_markdown(document)
    if len(text.encode()) > _MOST_SUMMARY_BYTES:
        whole_lines = text.encode()[:_MOST_SUMMARY_BYTES].rpartition(b"\n")[0].decode()
        text = f"{whole_lines}\n\nCut to fit. The JSON file has everything.\n"
    write_text(folder / SUMMARY, text)


def read(folder: Path) -> Handover:
    """A folder that is missing or not as `watch` writes it means that nothing was checked."""
    try:
        data = json.loads(read_text(_regular(folder / RESULT)))
        proposed = tuple(map(_release, data["proposed"]))
        files = _record_files(folder / PROPOSAL) if proposed else None
        return Handover(
            status=Status(data["exit_status"]), lines=tuple(map(str, data["lines"])), proposed=proposed, files=files
        )
    except (WrongInput, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        return Handover(
            status=Status.COULD_NOT_CHECK, lines=("Could not check: the watch left no result to read.", str(error))
        )


def _release(name: str) -> str:
    subject = canonicalize_name(subject_of(name), validate=True)
    return release_name(subject, str(Version(name.rpartition("==")[2])))


def _regular(path: Path) -> Path:
    if path.is_symlink():
        raise WrongInput(f"{path} is a link.")
    return path


def _record_files(root: Path) -> dict[str, str]:
    paths = [path for path in map(_regular, sorted(_regular(root).rglob("*"))) if path.is_file()]
    if not 0 < len(paths) <= _MOST_FILES:
        raise WrongInput(f"{root} should hold 1 to {_MOST_FILES:,} files.")
    names = {path.relative_to(root).as_posix(): path for path in paths}
    for name in names:
        if not _RECORD_FILE.fullmatch(name) or name == "matrix.yaml":
            raise WrongInput(f"{name} is not a file that `accept` writes.")
    return {name: read_text(path) for name, path in names.items()}
