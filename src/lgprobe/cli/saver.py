from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import json_option, report_option, with_settings
from lgprobe.cli._output import complain, progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("saver")
@click.argument("factory", metavar="FILE.py:FACTORY")
@click.option(
    "--on",
    "targets",
    multiple=True,
    metavar="TARGET",
    help="Where to run it. Give two to see what an upgrade breaks.  [default: this project, or else latest]",
)
@click.option(
    "--disposable", is_flag=True, help="The database holds nothing that you need, so it may be migrated and emptied."
)
@report_option
@json_option
@with_settings("requirements", "python", "timeout", "variables", "offline", "allow_network", "no_cache")
def command(
    factory: str,
    targets: tuple[str, ...],
    disposable: bool,
    report_path: Path | None,
    json_path: Path | None,
    settings: Settings,
) -> int:
    """Check a checkpointer by running real graphs on it.

    FACTORY takes no arguments and returns a saver, or a sync or async context manager that yields one. It gets the
    network and your environment variables. Give it an empty database: where there are other threads, nothing is
    deleted, and only your project's own release is checked. --timeout is for each call.

    \b
    lgprobe saver my_saver.py:make
    lgprobe saver my_saver.py:make --on 1.3.6 --with langgraph-checkpoint-redis
    lgprobe saver my_saver.py:make --on 1.2.11 --on latest
    """
    from lgprobe.host.checks.saver.check import Interrupted
    from lgprobe.host.workflows.saver import saver

    try:
        with progress() as tell:
            answer = saver(factory, targets, settings, tell, disposable=disposable)
    except Interrupted as interrupted:
        complain(f"Threads whose ids start with {interrupted} may be left in your database.")
        raise
    return show(answer, report_path=report_path, json_path=json_path)
