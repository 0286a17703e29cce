"""Turn what differs between two environments into findings, one for each cause. Pure."""

import itertools
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace

from lgprobe.host.catalogue.outcomes import Result
from lgprobe.host.catalogue.run import Run
from lgprobe.host.model.environment import Environment, version
from lgprobe.host.model.finding import WORST_FIRST, Change, Finding, infer_impact, worst_first
from lgprobe.host.model.history import HARMS, Entry, History, Impact, Since, as_it_behaves, holds, is_in_force, position

CHECK = "probes"


@dataclass(frozen=True, kw_only=True)
class Comparison:
    before: Environment
    after: Environment
    findings: list[Finding]


def compare_ends(run: Run) -> Comparison | None:
    """From `pin`, or else the oldest target, to the newest."""
    if len(run.environments) < 2:
        return None
    *older, newest = run.columns_oldest_first
    first = next((column for column in older if run.environments[column].label == "pin"), older[0])
    return _compare(run, first, newest)


def compare_neighbours(run: Run) -> list[Comparison]:
    """Each environment against the one before it, oldest first."""
    return [_compare(run, before, after) for before, after in itertools.pairwise(run.columns_oldest_first)]


def _compare(run: Run, before: int, after: int) -> Comparison:
    findings = find_causes(((row[before], row[after]) for row in run.rows), run.histories)
    return Comparison(before=run.environments[before], after=run.environments[after], findings=findings)


def find_causes(pairs: Iterable[tuple[Result, Result]], histories: Mapping[str, History]) -> list[Finding]:
    """Findings for all changes from the first result of each pair to the second, silent ones first.

    Every pair that can be compared and differs is among the changes of at least one finding.
    """
    starts = {entry.cause: entry.since for history in histories.values() for entry in history if entry.cause}
    grouped: dict[Hashable, list[Finding]] = {}
    for before, after in pairs:
        if before.is_comparable and after.is_comparable and before.observation != after.observation:
            for finding in _findings(before, after, histories[before.probe.id], starts):
                grouped.setdefault(cause_of(finding), []).append(finding)
    return sorted(map(_merge, grouped.values()), key=_rank)


def with_probes_on_record(findings: Iterable[Finding], histories: Mapping[str, History]) -> list[Finding]:
    """Each recorded finding with all the probes of its cause. `histories` are those of every probe."""
    probes: dict[Hashable, list[str]] = {}
    for probe_id, history in sorted(histories.items()):
        for entry in history[1:]:
            probes.setdefault((entry.since, entry.cause or entry.note or probe_id), []).append(probe_id)
    return [
        replace(item, probes_on_record=tuple(probes.get((item.since, item.cause or item.note or item.id), ())))
        for item in findings
    ]


def cause_of(finding: Finding) -> Hashable:
    """A key that is equal for the findings of different probes that show one cause."""
    change = finding.changes[0]
    # A module that cannot be imported fails every probe that uses it, with the same error at another line.
    errors = change.before.error + change.after.error
    identity = finding.cause or finding.note or errors or change.id
    return finding.since, identity, finding.undone, finding.impact == "new"


def _findings(before: Result, after: Result, history: History, starts: Mapping[str, Since]) -> list[Finding]:
    """A finding for each change point between the two results, or one without a cause if the record has none."""
    probe = before.probe
    change = Change(
        id=probe.id, title=probe.title, before=before.observation, after=after.observation, code=probe.source
    )
    inferred = infer_impact(before.observation, after.observation)
    unexplained = Finding(check=CHECK, id=probe.id, title=probe.title, impact=inferred, changes=(change,))
    if not (before.is_as_recorded and after.is_as_recorded):
        return [unexplained]
    before, after = (
        replace(result, environment=as_it_behaves(history, result.environment, result.observation))
        for result in (before, after)
    )
    undone = _position(history, after) < _position(history, before)
    old, new = (after, before) if undone else (before, after)
    return [
        replace(
            unexplained,
            impact=_impact(entry, inferred, undone=undone),
            changes=(replace(change, note=entry.note),),
            since=entry.since,
            note=entry.note,
            source=entry.source,
            unannounced=entry.unannounced,
            cause=entry.cause,
            ends=entry.ends,
            not_run=entry.not_run,
            harm=entry.harm,
            triggers=entry.triggers,
            undone=undone,
            on_record=True,
        )
        for entry in _change_points(history, old, new, starts)
    ] or [unexplained]


def _position(history: History, result: Result) -> int:
    # Not `position` alone: before a feature exists, a later entry may hold by another package's version.
    return 0 if result.expectation is history[0] else position(history, result.environment)


def _impact(entry: Entry, inferred: Impact, *, undone: bool) -> Impact:
    if undone and entry.impact == "fix" and entry.harm == "error":
        return "loud"  # Also where the probe shows no exception, as with a hang.
    if undone:
        return "fix" if entry.until and inferred == "silent" else inferred
    # `new` needs no review, so no label makes a change new: only a feature that was absent before is.
    if inferred == "new" or entry.impact is None or entry.impact == "new":
        return inferred
    return entry.impact


def _change_points(history: History, old: Result, new: Result, starts: Mapping[str, Since]) -> list[Entry]:
    """The entries between two results, less those that came and went. `starts` has the `since` of each named cause."""
    first, last = _position(history, old), _position(history, new)
    if history[last].until:  # These releases do not work together, which hides whatever else has changed.
        return [history[last]]
    path = [history[first]]
    for entry in history[first + 1 : last + 1]:
        if is_in_force(entry, new.environment):
            seen = [step.observation for step in path]
            path = path[: seen.index(entry.observation) + 1] if entry.observation in seen else [*path, entry]
    # How a feature has changed since it appeared is nothing to those who never had it.
    if old.observation.kind == "unsupported":
        return path[1:2]
    return _without_passing_faults(path[1:], old.environment, starts)


def _without_passing_faults(path: list[Entry], old: Environment, starts: Mapping[str, Since]) -> list[Entry]:
    """Leave out a fault that comes and is fixed on the way, where the probe also shows something that stays.

    If the fault has an entry on the path, its fix says what stays. If not, the other entries do.
    """
    ended, on_path = {entry.ends for entry in path if entry.ends}, {entry.cause for entry in path}
    elsewhere = {name for name in ended - on_path if name in starts and not holds(starts[name], old)}
    return [entry for entry in path if entry.cause not in ended and entry.ends not in elsewhere] or path


def _merge(findings: list[Finding]) -> Finding:
    worst = {finding.note: worst_first(finding) for finding in sorted(findings, key=worst_first, reverse=True)}
    findings = sorted(findings, key=lambda finding: worst[finding.note])  # The worst effect is told first.
    harms = [finding.harm for finding in findings if finding.harm]
    # The cause reaches a program through any of its probes, and one with no triggers may reach every program.
    triggers = [features for finding in findings for features in finding.triggers]
    are_known = all(finding.triggers for finding in findings)
    return replace(
        findings[0],
        impact=min((finding.impact for finding in findings), key=WORST_FIRST.index),
        harm=min(harms, key=HARMS.index, default=None),
        triggers=tuple(dict.fromkeys(triggers)) if are_known else (),
        effects=tuple(findings) if len(findings) > 1 else (),
        changes=tuple(change for finding in findings for change in finding.changes),
        note=" ".join(dict.fromkeys(finding.note for finding in findings if finding.note)),
        source=next((finding.source for finding in findings if finding.source), ""),
        unannounced=all(finding.unannounced for finding in findings),
        ends=next((finding.ends for finding in findings if finding.ends), ""),
        not_run=min((finding.not_run for finding in findings), key=len),
    )


def _rank(finding: Finding) -> tuple[object, ...]:
    since = [(package, version(first)) for package, first in finding.since]
    return WORST_FIRST.index(finding.impact), since, finding.id
