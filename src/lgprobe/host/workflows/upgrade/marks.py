"""Read and write the marks under `[tool.lgprobe.reviewed]` in pyproject.toml."""

import codecs
import json
import os
import re
import tomllib
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import is_read_only, read_bytes, read_text, write_text
from lgprobe.host.environments.projects.documents import table, toml_of, understood
from lgprobe.host.model.marks import Marks, carried_over
from lgprobe.host.model.result import CheckResult, combine

TABLE = "[tool.lgprobe.reviewed]"
_MARK = re.compile(r"(?s).+@[0-9a-f]{10}")


def read_marks(folder: Path) -> Marks:
    path = folder / "pyproject.toml"
    example = f'Under {TABLE}, write each as `lgprobe upgrade` prints it: "PROBE@0123456789" = "why it is fine".'
    with understood(path, example):
        own = table(toml_of(path), "tool", "lgprobe")
        if unknown := sorted(own.keys() - {"reviewed"}):
            raise WrongInput(f"{path}: [tool.lgprobe] has no setting {unknown[0]!r}. {example}")
        marks = dict(own.get("reviewed", {}).items())
    for mark, reason in marks.items():
        if not _MARK.fullmatch(mark):
            raise WrongInput(f"{path}: {mark!r} is not a mark. {example}")
        if not isinstance(reason, str) or not reason.strip():
            raise WrongInput(f"{path}: the mark {mark!r} has no reason. Say why that change is fine for you.")
    return marks


def up_to_date(marks: Marks, results: Sequence[CheckResult]) -> Marks:
    """The marks, with those that lgprobe 0.1.0 wrote moved to today's causes."""
    if not marks:
        return marks
    first_causes = json.loads(read_bytes(Path(__file__).with_name("first_causes.json")))
    return carried_over(marks, combine(results).findings, first_causes)


def require_markable(folder: Path) -> None:
    """Raise if marks could not be written, so that the user learns it before the checks run."""
    _with_marks(folder / "pyproject.toml", add={"trial@0000000000": "trial"}, remove=())


def write_marks(folder: Path, *, add: Marks, remove: Collection[str]) -> None:
    """Change those marks, and keep the rest of the file as it is. The file is made if there is none."""
    path = folder / "pyproject.toml"
    write_text(path, _with_marks(path, add=add, remove=remove))


def _with_marks(path: Path, *, add: Marks, remove: Collection[str]) -> str:
    from tomlkit.exceptions import TOMLKitError

    if is_read_only(path) or (os.path.lexists(path) and not path.is_file()):
        raise WrongInput(f"--mark cannot write to {path}: it is read-only, or is not a file.")
    text = read_text(path) if path.is_file() else ""
    try:
        edited = _edited(text, add, remove)
        is_safe = _apart_from_marks(text) == _apart_from_marks(edited)
    except ValueError, TOMLKitError:
        is_safe = False
    if not is_safe:
        raise WrongInput(
            f"--mark cannot add {TABLE} to {path} without changing the rest of it. "
            "If `tool` is an inline table, write it with [tool.NAME] headers."
        )
    if "\r\n" in text:
        edited = re.sub(r"\r?\n", "\r\n", edited)
    has_bom = path.is_file() and read_bytes(path).startswith(codecs.BOM_UTF8)
    return f"\ufeff{edited}" if has_bom else edited


def _edited(text: str, add: Marks, remove: Collection[str]) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    if "reviewed" not in table(document, "tool", "lgprobe"):
        # tomlkit would put a new table among the other tools', and move the comments between them.
        gap = "\n" if text.endswith("\n") else "\n\n"
        document = tomlkit.parse(f"{text}{gap if text else ''}{TABLE}\n")
    reviewed = table(document, "tool", "lgprobe", "reviewed")
    for mark in remove:
        del reviewed[mark]
    reviewed.update(add)
    return tomlkit.dumps(document)


def _apart_from_marks(text: str) -> dict[str, Any]:
    document = tomllib.loads(text)
    document.setdefault("tool", {})["lgprobe"] = None
    return document
