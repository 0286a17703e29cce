"""What share of an upgrade's changes is left to review in real applications, and what does the scan cost?

    python benchmarks/shares.py [--to RELEASE] FOLDER...

Each FOLDER is a checkout with a lock file. The changes are those on record between its lock and the recorded
environment of RELEASE, so no probe runs. New features need no review anywhere, and are not counted. The scan's time is
CPU time: first with nothing parsed yet and the wheels at hand, then repeated.
"""

import argparse
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from lgprobe.host.catalogue.causes import find_causes
from lgprobe.host.catalogue.outcomes import Outcome, Result
from lgprobe.host.catalogue.plan import plan
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pins
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.finding import Finding, worst_first
from lgprobe.host.model.history import expected
from lgprobe.host.model.result import CheckResult
from lgprobe.host.source.scan import Scan
from lgprobe.host.workflows.upgrade.cards import uses
from lgprobe.host.workflows.upgrade.evidence import weigh

SETTINGS = Settings()
CATALOGUE = plan(SETTINGS)


def changes_on_record(pair: Pair) -> list[Finding]:
    rows = []
    for probe in CATALOGUE.probes:
        if (history := CATALOGUE.histories[probe.id]) and probe.subject in pair.before.packages:
            entries = [(side, expected(history, side)) for side in (pair.before, pair.after)]
            before, after = (
                Result(
                    probe=probe,
                    environment=side,
                    observation=entry.observation,
                    expectation=entry,
                    outcome=Outcome.AS_EXPECTED,
                )
                for side, entry in entries
                if entry
            )
            rows.append((before, after))
    return [finding for finding in find_causes(rows, CATALOGUE.histories) if finding.impact != "new"]


def measure(folder: Path, release: str) -> float:
    project = read_project(folder, SETTINGS)
    recorded = pins.read(release, SETTINGS.expectations_folder)
    if recorded is None:
        raise SystemExit(f"{release} is not a recorded release.")
    before = Environment(label="before", python=recorded.python, packages={**recorded.packages, **project.locked})
    after = Environment(label="after", python=recorded.python, packages={**project.locked, **recorded.packages})
    pair = Pair(before=before, after=after, moved=(), old=project)
    results = [CheckResult(check="probes", findings=changes_on_record(pair))]
    changes = weigh(results, lambda: Scan(folder, pair, SETTINGS), SETTINGS)[0].findings
    left = sorted((item for item in changes if item.evidence != "ruled out"), key=worst_first)
    seconds = []
    with tempfile.TemporaryDirectory() as scratch:
        fresh = replace(SETTINGS, cache=Path(scratch))
        for kind in ("libraries", "solved"):
            (fresh.cache / kind).symlink_to(cache_folder(SETTINGS.cache, kind))
        for _ in ("first", "repeated"):
            start = time.process_time()
            weigh(results, lambda: Scan(folder, pair, fresh), fresh)
            seconds.append(time.process_time() - start)
    share, plain = len(left) / len(changes), sum(not item.doubt for item in left)
    print(f"{folder}: {len(left)} of {len(changes)} ({share:.0%}), {plain} plainly used")
    print(f"  scan {seconds[0]:.2f} s, then {seconds[1]:.2f} s")
    for item in left[:10]:
        print(f"  - {item.id} ({item.harm}): {uses(item)}")
    return share


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--to", default="1.3.6")
    options = parser.parse_args()
    print(f"Median: {statistics.median(measure(folder, options.to) for folder in options.folders):.0%}")
