from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("watch")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    metavar="DIR",
    help="A new or empty folder for the report, the JSON and the proposed expectations.",
)
@click.option(
    "--graphs",
    type=click.IntRange(1),
    default=10_000,
    metavar="N",
    help="Programs for `explore` to try on each new release.  [default: 10000]",
)
@with_settings("probes", "expectations", "jobs", "timeout", "no_cache")
def command(output: Path, graphs: int, settings: Settings) -> int:
    """Probe every release that is newer than the record, and today's dependencies.

    It is made to run on a schedule. It proposes expectations for new releases, and changes none.

    \b
    lgprobe watch --output watch
    """
    from lgprobe.host.workflows.watch.handover import RESULT
    from lgprobe.host.workflows.watch.stages import watch

    with progress() as tell:
        answer = watch(output, graphs, settings, tell)
    return show(answer, json_path=output / RESULT)
