"""Relate what the user's own code showed to the catalogue's changes. A link never drops a finding."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from lgprobe.host.model.document import Code
from lgprobe.host.model.finding import Evidence, Finding
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.symptoms import Symptom, compare_case
from lgprobe.host.workflows.upgrade.cards import effects, harmful

# The same findings, each with the release that brings it.
WithOrigins = Callable[[Sequence[Finding]], Sequence[Finding]]

_MOST_TRACED = 10  # Each may build several environments.
_NUMBERED_ID = re.compile(r"<id\d+>")


def link(results: Sequence[CheckResult], check: str, with_origins: WithOrigins) -> list[CheckResult]:
    """A finding of `check` takes its origin from the catalogue's change with the same edit, or else from reruns."""
    own = [finding for result in results if result.check == check for finding in result.findings]
    if not own:
        return list(results)
    known = [(item, _symptoms(item)) for result in results for item in result.findings if item.on_record]
    linked = {at: same for at, finding in enumerate(own) if (same := _with_same_wording(finding, known))}
    unexplained = [at for at, item in enumerate(own) if at not in linked and item.impact != "note"][:_MOST_TRACED]
    for at, traced in zip(unexplained, with_origins([own[at] for at in unexplained]), strict=True):
        own[at] = traced
        if same := _in_same_release(traced, known):
            linked[at] = same
    findings = [_explained(finding, linked[at]) if at in linked else finding for at, finding in enumerate(own)]
    shown_by = {(change.id, change.since): own[at] for at, change in linked.items()}

    def raised(change: Finding) -> Finding:
        if (finding := shown_by.get((change.id, change.since))) is None:
            return change
        # One cause can have several effects. The worst, which the change's note tells, may not be what was seen.
        told = {(item.kind, item.edit) for item in _symptoms(replace(change, changes=change.changes[:1]))}
        is_seen = any((item.kind, item.edit) in told for item in _symptoms(finding))
        lines = [*change.lines, ("seen in" if is_seen else "cause in", Code(finding.changes[0].id))]
        evidence: Evidence = "seen" if is_seen or change.evidence == "seen" else "may apply"
        # The cause has been seen at work here, so none of its effects stays ruled out.
        possible = tuple(replace(effect, evidence="may apply", absent="") for effect in change.effects)
        return replace(change, evidence=evidence, absent="", lines=lines, effects=possible)

    return [
        replace(result, findings=findings if result.check == check else list(map(raised, result.findings)))
        for result in results
    ]


def _symptoms(finding: Finding) -> list[Symptom]:
    def as_recording(seen: Observation) -> dict[str, object]:
        value = {"$raised": seen.value} if seen.kind == "raised" else seen.value
        result = json.loads(_NUMBERED_ID.sub("<id>", json.dumps(value)))
        return {"calls": {"probe": result}, "warnings": seen.warnings}

    pairs = (([as_recording(change.before)], [as_recording(change.after)]) for change in finding.changes)
    return [symptom for before, after in pairs for symptom in compare_case(before, after).symptoms]


def _with_same_wording(finding: Finding, known: Sequence[tuple[Finding, list[Symptom]]]) -> Finding | None:
    """The one change whose probes show the very same words added or replaced. That is no coincidence."""
    edits = {symptom.exact for symptom in _symptoms(finding) if symptom.is_wording}
    same = [change for change, symptoms in known if any(symptom.exact in edits for symptom in symptoms)]
    return same[0] if len({change.since for change in same}) == 1 else None


def _in_same_release(finding: Finding, known: Sequence[tuple[Finding, list[Symptom]]]) -> Finding | None:
    """The one change of the same release that shows the same error or pair of values, or whose note names the key."""
    edits = {(symptom.kind, symptom.edit) for symptom in _symptoms(finding)[:1]}
    key = finding.id.rpartition(".")[2]  # The id ends in the path to what differs.
    same = [
        change
        for change, symptoms in known
        if change.since == finding.since
        and (any((item.kind, item.edit) in edits for item in symptoms) or f"`{key}`" in change.note)
    ]
    return same[0] if len(same) == 1 else None


def _explained(finding: Finding, change: Finding) -> Finding:
    return replace(
        finding,
        since=change.since,
        not_run=change.not_run,
        undone=change.undone,
        source=change.source,
        lines=[*finding.lines, ("cause", harmful(effects(change)[0]))],
        details={**finding.details, "same_as": change.id},
    )
