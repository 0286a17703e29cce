from pathlib import Path
from typing import TYPE_CHECKING

import click

from lgprobe.cli._options import CATALOGUE, RUNNING, graph_options, json_option, report_option, with_settings
from lgprobe.cli._output import progress, show

if TYPE_CHECKING:
    from lgprobe.host.common.settings import Settings


def _reason(ctx: click.Context, param: click.Parameter, given: str | None) -> str | None:
    if given is not None and not given.strip():
        raise click.BadParameter("say why the changes are fine for you.")
    return given


@click.command("upgrade")
@click.argument("goals", nargs=-1, metavar="[TO]...")
@click.option("--from", "origin", default=".", metavar="TARGET", help="What you have now.  [default: this project]")
@click.option("--all", "in_full", is_flag=True, help="Print every detail of every change.")
@click.option("--strict", is_flag=True, help="Changes that are ruled out need review too.")
@click.option(
    "--mark", "mark_reason", metavar="REASON", callback=_reason, help="Mark all that needs review, in pyproject.toml."
)
@click.option("--blind-spots", is_flag=True, help="Also measure how much of the changed code the probes execute.")
@click.option("--explore", is_flag=True, help="Also search for 30 s for changes that no probe covers.")
@click.option("--postgres", "dsn", metavar="DSN", help="Use this server, not a throw-away one, in new schemas.")
@click.option("--tests", multiple=True, metavar="PATH", help="Also run these pytest tests of yours on both sides.")
@click.option("--pytest-args", multiple=True, metavar="ARGS", help="More arguments for pytest, in one quoted text.")
@click.option("--graph", "graphs", multiple=True, metavar="REF", help="Also run this graph of yours on both sides.")
@click.option("--input", "inputs", multiple=True, metavar="JSON", help="The graph's input.  [default: made up]")
@graph_options
@click.option(
    "--database", metavar="FILE|DSN", help="Also read your own stored threads on both sides. It never writes."
)
@click.option("--history", is_flag=True, help="With --database: read every checkpoint, not only the latest.")
@click.option(
    "--sample", type=click.IntRange(0), metavar="N", help="With --database: read every paused thread, and N others."
)
@click.option("--show-values", is_flag=True, help="With --database: print stored values that differ.")
@click.option("--serde", metavar="FILE.py:NAME", help="With --database: your custom or encrypted serializer.")
@report_option
@json_option
@with_settings(*CATALOGUE, *RUNNING)
def command(
    goals: tuple[str, ...],
    origin: str,
    in_full: bool,
    strict: bool,
    mark_reason: str | None,
    blind_spots: bool,
    explore: bool,
    dsn: str | None,
    tests: tuple[str, ...],
    pytest_args: tuple[str, ...],
    graphs: tuple[str, ...],
    inputs: tuple[str, ...],
    config: str | None,
    context: str | None,
    resume: str | None,
    run_tools: bool,
    database: str | None,
    history: bool,
    sample: int | None,
    show_values: bool,
    serde: str | None,
    report_path: Path | None,
    json_path: Path | None,
    settings: Settings,
) -> int:
    """Find what changes for your project when LangGraph moves to TO.

    Your code runs only with --tests, --graph or --database, and only --mark writes into your project. TO defaults to
    latest.

    \b
    lgprobe upgrade                               from this project's lock to the newest release
    lgprobe upgrade --tests tests                 and what your own tests do differently
    lgprobe upgrade --graph langgraph.json        and what your own graphs do differently
    lgprobe upgrade 1.2.25 --from ../app
    lgprobe upgrade 1.3.6 langchain==1.7.1        any packages; a bare release is langgraph's
    lgprobe upgrade uv.lock --from base/uv.lock   between two locks, as in a pull request
    lgprobe upgrade 1.3.6 --from 1.2.11           between two releases
    """
    from lgprobe.host.checks.database.request import parse_database
    from lgprobe.host.checks.graph.plan import GraphOptions
    from lgprobe.host.workflows.upgrade.request import Request
    from lgprobe.host.workflows.upgrade.stages import upgrade

    if pytest_args and not tests:
        raise click.UsageError("--pytest-args needs --tests PATH.")
    how_to_run = GraphOptions(inputs=inputs, config=config, context=context, resume=resume, run_tools=run_tools)
    if how_to_run != GraphOptions() and not graphs:
        raise click.UsageError("--input, --config, --context, --resume and --run-tools need --graph REF.")
    request = Request(
        origin=origin,
        goal=goals or "latest",
        dsn=dsn,
        tests=tests,
        pytest_args=pytest_args,
        graphs=graphs,
        graph_options=how_to_run,
        database=parse_database(database, history=history, sample=sample, show_values=show_values, serde=serde),
        explore=explore,
        blind_spots=blind_spots,
        strict=strict,
        mark_reason=mark_reason,
    )
    with progress() as tell:
        answer = upgrade(request, settings, tell)
    return show(answer, report_path=report_path, json_path=json_path, in_full=in_full)
