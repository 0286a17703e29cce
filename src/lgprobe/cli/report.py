from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import with_settings
from lgprobe.cli._output import show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("report")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="reports",
    metavar="DIR",
    help="[default: reports]",
)
@click.option("--check", is_flag=True, help="Write nothing, and exit with 1 if the pages are out of date.")
@with_settings("probes", "expectations")
def command(output: Path, check: bool, settings: Settings) -> int:
    """Render the recorded history into reports/, running nothing.

    \b
    lgprobe report
    lgprobe report --check
    """
    from lgprobe.host.workflows.report import report

    return show(report(output, settings, check_only=check))
