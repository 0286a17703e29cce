"""Guess which probe of the catalogue reports a finding already. Pure.

It has to change at the same version of the same package, and to use what the finding's probe uses.
"""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lgprobe.host.catalogue import Probe
from lgprobe.host.explore.causes import Case
from lgprobe.host.explore.listing import to_sync
from lgprobe.host.record.history import History, Since

_ENOUGH = 0.7  # The share of a case's terms that the probe must have, with rare terms counting for more.
_TERM = re.compile(r"(?<![$\w])[A-Za-z_]\w{2,}")


@dataclass(frozen=True)
class Report:
    """One change point of one probe."""

    probe: str
    since: Since
    note: str
    terms: frozenset[str]


@dataclass(frozen=True)
class Record:
    reports: Sequence[Report]
    rarity: Mapping[str, float]  # Of each term that any probe has.

    def report_of(self, cases: Sequence[Case], since: Since) -> Report | None:
        candidates = [report for report in self.reports if not set(since).isdisjoint(report.since)]
        scored = [(self._share(case, report), report) for case in cases for report in candidates]
        share, best = max(scored, key=lambda entry: entry[0], default=(0, None))
        return best if share >= _ENOUGH else None

    def _share(self, case: Case, report: Report) -> float:
        code = " ".join(f"{word.says} {word.code}" for word in case.listing.words if word.says)
        wanted = _terms(f"{code} {case.sighting.view} {' '.join(case.sighting.symptom.where)}") & self.rarity.keys()
        total = sum(self.rarity[term] for term in wanted)
        return sum(self.rarity[term] for term in wanted & report.terms) / total if total else 0


def record(probes: Sequence[Probe], histories: Mapping[str, History]) -> Record:
    terms = {probe.id: _terms(f"{probe.id.replace('_', ' ')} {probe.source}") for probe in probes}
    uses = Counter(term for found in terms.values() for term in found)
    reports = [
        Report(probe.id, entry.since, entry.note, terms[probe.id] | _terms(f"{entry.note} {entry.observation.key}"))
        for probe in probes
        for entry in histories[probe.id][1:]
    ]
    return Record(reports, {term: math.log(len(probes) / times) for term, times in uses.items()})


def _terms(text: str) -> frozenset[str]:
    return frozenset(term.lower().removesuffix("s") for term in _TERM.findall(to_sync.__wrapped__(text)))
