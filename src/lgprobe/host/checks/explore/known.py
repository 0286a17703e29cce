"""Guess which recorded cause a finding is. Pure.

It has to come with the same version of the same package, and to be described in much the same words.
"""

import itertools
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.model.history import History, Since

_ENOUGH = 0.7  # The share of a finding's terms that the cause must have, with rare terms counting for more.
_WORD = re.compile(r"[A-Z]?[a-z]{3,}")
# The frame of every finding's description.
_EMPTY = "with and the that has more fewer items item differs difference now less often new gone call succeeds before"


@dataclass(frozen=True, kw_only=True)
class Report:
    """One recorded cause."""

    probe: str  # The first that shows it.
    since: Since
    note: str
    terms: frozenset[str]


@dataclass(frozen=True)
class Record:
    reports: Sequence[Report]
    rarity: Mapping[str, float]  # Of each term that any probe has.

    def report_of(self, descriptions: Sequence[str], since: Since) -> Report | None:
        candidates = [report for report in self.reports if not set(since).isdisjoint(report.since)]
        scored = [(self._share(text, report), report) for text in descriptions for report in candidates]
        share, best = max(scored, key=lambda entry: (entry[0], -len(entry[1].terms)), default=(0, None))
        return best if share >= _ENOUGH else None

    def _share(self, description: str, report: Report) -> float:
        wanted = (_terms(description) - _terms(_EMPTY)) & self.rarity.keys()
        total = sum(self.rarity[term] for term in wanted)
        return sum(self.rarity[term] for term in wanted & report.terms) / total if total else 0


def record(probes: Sequence[Probe], histories: Mapping[str, History]) -> Record:
    terms = {probe.id: _terms(f"{probe.id} {probe.source}") for probe in probes}
    uses = Counter(term for found in terms.values() for term in found)
    causes: dict[tuple[Since, str], Report] = {}
    for probe in probes:
        history = histories[probe.id]
        for earlier, entry in itertools.pairwise(history):
            key = entry.since, entry.note or probe.id
            so_far = causes.get(key) or Report(
                probe=probe.id, since=entry.since, note=entry.note, terms=_terms(entry.note)
            )
            shown = terms[probe.id] | _terms(earlier.observation.key + entry.observation.key)
            causes[key] = Report(probe=so_far.probe, since=entry.since, note=entry.note, terms=so_far.terms | shown)
    return Record(list(causes.values()), {term: math.log(len(probes) / times) for term, times in uses.items()})


def _terms(text: str) -> frozenset[str]:
    """Each word's first letters, so that `fails` meets `failed`, and `DeltaChannel` meets `delta`."""
    return frozenset(word.lower().removesuffix("s")[:4] for word in _WORD.findall(text))
