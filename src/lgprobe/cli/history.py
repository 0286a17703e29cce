from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import RUNNING, json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("history")
@click.argument("script", type=click.Path(exists=True, dir_okay=False, path_type=Path), metavar="SCRIPT.py")
@click.option("--from", "first", metavar="TARGET", help="Start here.  [default: the first release on record]")
@click.option("--to", "last", metavar="TARGET", help="End here.  [default: the newest release]")
@click.option("--package", metavar="NAME", help="Sweep this package's releases.  [default: langgraph]")
@report_option
@json_option
@with_settings(*RUNNING)
def command(
    script: Path,
    first: str | None,
    last: str | None,
    package: str | None,
    report_path: Path | None,
    json_path: Path | None,
    settings: Settings,
) -> int:
    """List every release at which a script's output changes.

    The script really runs, offline and on a copy of its project. What it prints and how it ends are compared.

    \b
    lgprobe history bug.py
    lgprobe history bug.py --package langchain
    lgprobe history bug.py --from 1.2.0 --to latest --with langchain
    """
    from lgprobe.host.workflows.history import history

    with progress() as tell:
        answer = history(script, first, last, settings, tell, package=package)
    return show(answer, report_path=report_path, json_path=json_path)
