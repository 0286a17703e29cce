from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import with_settings
from lgprobe.cli._output import show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("publish")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@with_settings("probes", "expectations")
def command(folder: Path, settings: Settings) -> int:
    """Turn a watch's result into a GitHub issue and pull request.

    It is the second job of the scheduled workflow: it needs GITHUB_TOKEN, and runs no langgraph.

    \b
    lgprobe publish watch
    """
    from lgprobe.host.workflows.watch.publish import publish

    return show(publish(folder, settings))
