"""The stage for `--database`: read the user's threads, and name those whose shape the probes show to be lost."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.checks.database import check as database
from lgprobe.host.checks.database.findings import CHECK as DATABASE
from lgprobe.host.checks.database.findings import holders_json, who
from lgprobe.host.checks.database.request import DatabaseRequest
from lgprobe.host.checks.database.tally import Holders
from lgprobe.host.checks.threads.findings import CHECK as THREADS
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.result import CheckResult
from lgprobe.worker.checks.database.shapes import ITEM_SHAPES


def with_database(
    results: Sequence[CheckResult],
    full_pair: Callable[[], Pair],
    request: DatabaseRequest,
    project: Path | None,
    settings: Settings,
    progress: Progress,
) -> list[CheckResult]:
    """It follows the other checks, so that only the shapes that this upgrade loses are looked for."""
    try:
        pair = full_pair()
    except CouldNotCheck as error:
        return [*results, CheckResult(check=DATABASE, failures=[f"Cannot read {request.label}: {error}"])]
    lost = {probe for result in results for finding in result.findings for probe in _probes_of(finding)}
    checked = database.check(pair, request, project or Path.cwd(), lost, settings, progress)
    joined = [replace(result, findings=[with_holders(item, checked) for item in result.findings]) for result in results]
    return [*joined, checked.result]


def _probes_of(finding: Finding) -> list[str]:
    """The names of the stored-thread probes behind it. A change's id is `FILE::NAME_DIRECTION`."""
    changes = finding.changes if finding.check == THREADS else ()
    return [change.id.rpartition("::")[2].rpartition("_")[0] for change in changes]


def with_holders(finding: Finding, checked: database.Checked) -> Finding:
    """A loss that no thread has yet may still apply: such a thread can be written tomorrow."""
    probes = _probes_of(finding)
    holders = Holders()
    for probe in checked.shapes.keys() & {*probes}:
        holders.extend(checked.shapes[probe])
    if holders:
        finding = replace(finding, evidence="seen", lines=[("probe", finding.title), *finding.lines])
        line = who(holders)
    elif probes and checked.shapes.keys() >= {*probes}:
        among = "of your database" if checked.is_complete else "that was read"
        what = "store item" if ITEM_SHAPES.issuperset(probes) else "thread"
        line = f"no {what} {among} has this shape today"
    else:
        return finding
    return replace(finding, lines=[("in", line), *finding.lines], details={**finding.details, **holders_json(holders)})
