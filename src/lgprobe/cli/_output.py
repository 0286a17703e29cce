"""Printing: colour and a progress bar on a terminal, plain lines anywhere else."""

import contextlib
import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lgprobe.host.common.errors import CouldNotCheck, Status
from lgprobe.host.common.progress import Progress

if TYPE_CHECKING:
    from lgprobe.host.model.verdict import Answer

_COLOURS = {Status.CLEAR: "green", Status.REVIEW: "yellow"}
_SECONDS_BETWEEN_LINES = 5


def _is_plain() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def say(line: str, *, err: bool = False, **style: Any) -> None:
    from lgprobe.host.model.values import printable

    _print(printable(line), err=err, **style)


def _print(text: str, *, err: bool = False, **style: Any) -> None:
    # A reader that has left, such as `head`, must not change the exit status.
    try:
        click.secho(text, err=err, color=False if _is_plain() else None, **style)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2 if err else 1)


def complain(message: str) -> None:
    say(f"lgprobe: {without_passwords(message)}", err=True, fg="red")


def without_passwords(message: str) -> str:
    """An error may quote an argument, and that may be a DSN in the wrong place."""
    from lgprobe.worker.own_code.secrets import without_address_passwords

    return str(without_address_passwords(message)) if "://" in message else message


@contextlib.contextmanager
def progress() -> Iterator[Progress]:
    if _is_plain() or not sys.stderr.isatty():
        yield _plain_progress()
        return
    from rich import progress as bars
    from rich.console import Console

    words = bars.TextColumn("{task.description}", markup=False)
    columns = (bars.SpinnerColumn(), words, bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn())
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as display:
        bar = display.add_task("Starting", total=None)
        yield lambda task, done, total: display.update(bar, description=task, completed=done, total=total)


def _plain_progress() -> Progress:
    last = time.monotonic()

    def report(task: str, done: int, total: int) -> None:
        nonlocal last
        if total and time.monotonic() - last > _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            say(f"{task}: {done} of {total}", err=True)

    return report


def show(
    answer: Answer, *, report_path: Path | None = None, json_path: Path | None = None, in_full: bool | None = None
) -> Status:
    """Print the answer, and write each file whose path was given. `in_full` is the value of --all, if there is one."""
    from lgprobe.host.common.files import write_text
    from lgprobe.host.output.json_file import to_json
    from lgprobe.host.output.markdown import to_markdown
    from lgprobe.host.output.terminal import Screen, to_text

    status, on_terminal = answer.verdict.status, sys.stdout.isatty()
    screen = Screen(
        width=shutil.get_terminal_size().columns if on_terminal else None,
        headline_style=_COLOURS.get(status, "red") if on_terminal and not _is_plain() else None,
        in_full=bool(in_full),
        way_to_see_all="--report" if in_full is None else "--all",
    )
    _print(to_text(answer.document, screen))
    files = []
    if report_path:
        files.append(("Report", report_path, to_markdown(answer.document)))
    if json_path:
        files.append(("JSON", json_path, to_json(answer, click.get_current_context().info_name or "")))
    for kind, path, text in files:
        try:
            write_text(path, text)
        except CouldNotCheck as error:
            complain(str(error))
            status = Status.COULD_NOT_CHECK
        else:
            say(f"{kind}: {path}")
    return status
