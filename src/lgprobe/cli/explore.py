import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings

_MOST_SECONDS, _MOST_GRAPHS = 86_400, 10_000_000


@click.command("explore")
@click.argument("before", metavar="A")
@click.argument("after", metavar="B")
@click.option("--seed", type=int, default=0, metavar="N", help="Another seed makes other programs.  [default: 0]")
@click.option("--graphs", type=click.IntRange(1, _MOST_GRAPHS), metavar="N", help="Stop after this many programs.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, _MOST_SECONDS, min_open=True),
    metavar="N",
    help="Stop searching after this long.  [default: 30, unless --graphs is given]",
)
@click.option(
    "--save",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the probe files here.  [default: in the cache]",
)
@report_option
@json_option
@with_settings("requirements", "python", "jobs", "timeout", "variables", "offline", "no_cache")
def command(
    before: str,
    after: str,
    seed: int,
    graphs: int | None,
    seconds: float | None,
    folder: Path | None,
    report_path: Path | None,
    json_path: Path | None,
    settings: Settings,
) -> int:
    """Find changes from A to B that no probe covers.

    Small generated programs run on both sides. Each difference is shrunk to a probe file that stands alone.

    \b
    lgprobe explore 1.2.2 1.2.3
    lgprobe explore . latest --seconds 120 --save found/
    """
    from lgprobe.host.workflows.explore import explore

    if seconds and math.isnan(seconds):
        raise click.BadParameter("give a number.", param_hint="--seconds")
    with progress() as tell:
        answer = explore(
            before, after, settings, seconds=seconds, graphs=graphs, seed=seed, folder=folder, progress=tell
        )
    return show(answer, report_path=report_path, json_path=json_path)
