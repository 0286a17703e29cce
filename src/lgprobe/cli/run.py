from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import CATALOGUE, RUNNING, json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("run")
@click.argument("targets", nargs=-1, metavar="[TARGET]...")
@report_option
@json_option
@with_settings(*CATALOGUE, *RUNNING)
def command(targets: tuple[str, ...], report_path: Path | None, json_path: Path | None, settings: Settings) -> int:
    """Run the probes and compare them with their expectations.

    With no TARGET, it runs the default matrix. The report goes to reports/compatibility.md.

    \b
    lgprobe run 1.2.11 1.3.6          two releases, each with the dependencies of its day
    lgprobe run latest .venv          the newest release, and an existing environment
    lgprobe run 1.2.11..1.3.6 -k interrupts
    lgprobe run 1.2.11@today 1.2.11,langgraph-checkpoint==4.1.1
    """
    from lgprobe.host.workflows.run import run

    with progress() as tell:
        answer = run(targets, settings, tell)
    return show(answer, report_path=report_path or Path("reports/compatibility.md"), json_path=json_path)
