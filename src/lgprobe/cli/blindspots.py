from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import RUNNING, json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("blindspots")
@click.argument("before", metavar="A")
@click.argument("after", metavar="B")
@report_option
@json_option
@with_settings("probes", "keyword", *RUNNING)
def command(before: str, after: str, report_path: Path | None, json_path: Path | None, settings: Settings) -> int:
    """Measure how much of what changed from A to B the probes execute.

    \b
    lgprobe blindspots pin 1.3.6
    """
    from lgprobe.host.workflows.blindspots import blindspots

    with progress() as tell:
        answer = blindspots(before, after, settings, tell)
    return show(answer, report_path=report_path, json_path=json_path)
