from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import json_option, with_settings
from lgprobe.cli._output import show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("explain")
@click.argument("probe")
@click.option("--script", is_flag=True, help="Print a script that runs the probe with only the library installed.")
@json_option
@with_settings("probes", "expectations")
def command(probe: str, script: bool, json_path: Path | None, settings: Settings) -> int:
    """Show a probe's title, source and recorded history.

    PROBE is its id, its name, or a part that fits only one. Nothing is run.

    \b
    lgprobe explain misspelt_key
    lgprobe explain misspelt_key --script > bug.py
    """
    from lgprobe.host.workflows.explain import explain, explain_as_script

    if script and json_path:
        raise click.UsageError("--script prints a script, so it does not go with --json.")
    if script:
        # As bytes, because Python reads a script as UTF-8 whatever the terminal's encoding is.
        click.echo(explain_as_script(probe, settings).encode())
        return 0
    return show(explain(probe, settings), json_path=json_path)
