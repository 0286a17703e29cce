from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import RUNNING, graph_options, json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


@click.command("audit")
@click.argument("graph", metavar="REF")
@click.option("--input", "given", metavar="JSON", help="Each turn's input, or @FILE.  [default: made up]")
@click.option(
    "--on", "targets", multiple=True, metavar="TARGET", help="Where to run; twice to compare.  [default: the project]"
)
@graph_options
@click.option("--turns", type=click.IntRange(1, 100), metavar="N", default=4, help="Runs on one thread.  [default: 4]")
@click.option("--max-steps", type=click.IntRange(1), metavar="N", default=500, help="For one run.  [default: 500]")
@click.option("--async", "use_async", is_flag=True, help="Use ainvoke.  [default: if a node or tool is async]")
@report_option
@json_option
@with_settings(*(name for name in RUNNING if name != "no_cache"))
def command(
    graph: str,
    given: str | None,
    targets: tuple[str, ...],
    config: str | None,
    context: str | None,
    resume: str | None,
    run_tools: bool,
    turns: int,
    max_steps: int,
    use_async: bool,
    report_path: Path | None,
    json_path: Path | None,
    settings: Settings,
) -> int:
    """Find state hazards in your own graph.

    REF is FILE.py:NAME, module:NAME or a langgraph.json. NAME is a builder, a compiled graph, or a function that
    returns one. A scripted model replies for each provider's model, and what it makes up reaches no real tool.

    Your nodes really run, several times, on a copy of the project, with a throw-away saver, store and cache. This is
    not a sandbox. With --allow-network they can connect, and use your real models. --timeout covers all turns together.

    \b
    lgprobe audit langgraph.json
    lgprobe audit agent.py:graph --input '{"question": "why?"}'
    lgprobe audit agent.py:with_fake_model --input @input.json --on . --on latest
    """
    from lgprobe.host.checks.graph.plan import GraphOptions, parse_plans
    from lgprobe.host.workflows.audit import audit

    inputs = () if given is None else (given,)
    options = GraphOptions(inputs=inputs, config=config, context=context, resume=resume, run_tools=run_tools)
    plans = parse_plans(
        [graph], options, turns=turns, max_steps=max_steps, use_async=use_async, scripted=not settings.allow_network
    )
    with progress() as tell:
        answer = audit(plans, targets, settings, tell)
    return show(answer, report_path=report_path, json_path=json_path)
