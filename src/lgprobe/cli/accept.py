from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import RUNNING, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("accept")
@with_settings("probes", "expectations", *(name for name in RUNNING if name not in ("python", "requirements")))
def command(settings: Settings) -> int:
    """Record the last run's drift in the expectations.

    It records the last run from this folder, and finds the package behind each change by moving one at a time.

    \b
    lgprobe run 1.3.6 --probes probes
    lgprobe accept
    """
    from lgprobe.host.workflows.accept import accept

    with progress() as tell:
        answer = accept(settings, tell)
    return show(answer)
