"""A mark says that a team has reviewed one finding."""

import itertools
from collections.abc import Iterator, Mapping, Sequence

from lgprobe.host.common.files import digest
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.history import spell

# The reason that was given for each mark.
Marks = Mapping[str, str]
# The record of lgprobe 0.1.0: for each origin, such as `langgraph 1.2.13`, the probes of each of its causes.
FirstCauses = Mapping[str, Sequence[Sequence[str]]]


def mark_of(finding: Finding) -> str:
    """The mark to write for a finding: `ID@DIGEST`."""
    return _marks_of_the_cause(finding)[0] if finding.probes_on_record else _mark_of_what_was_seen(finding)


def marks_that_pass(finding: Finding) -> list[str]:
    return [*_marks_of_the_cause(finding), _mark_of_what_was_seen(finding)]


def reason_for(finding: Finding, marks: Marks) -> str | None:
    """Why the team finds it fine, if it has marked it."""
    return next((marks[mark] for mark in marks_that_pass(finding) if mark in marks), None) if marks else None


def carried_over(marks: Marks, findings: Sequence[Finding], first_causes: FirstCauses) -> Marks:
    """The marks, with those of lgprobe 0.1.0 moved to the findings that the record has now.

    Since then causes have been joined and split, have gained probes, and have been traced to an earlier release. A
    finding gets a mark only if all that 0.1.0 showed of it was marked. A mark that passes no finding stays as it is.
    """
    written_for = dict(_written_for(marks, findings, first_causes))
    origins: dict[str, set[str]] = {}
    for origin, causes in first_causes.items():
        for probe in itertools.chain(*causes):
            origins.setdefault(probe, set()).add(origin)
    current = {(change.id, spell(finding.since)) for finding in findings for change in finding.changes}
    # Those for a change point that the record has since moved to another release, or joined with another.
    moved = {probe: mark for (probe, origin), mark in written_for.items() if (probe, origin) not in current}

    def old_mark(probe: str, origin: str) -> str:
        return written_for.get((probe, origin), "") if origin in origins[probe] else moved.get(probe, "")

    new: dict[str, str] = {}
    replaced: set[str] = set()
    for finding in findings:
        probes = [change.id for change in finding.changes if change.id in origins]
        old = [old_mark(probe, spell(finding.since)) for probe in probes]
        if finding.on_record and old and all(old):
            new[mark_of(finding)] = reason_for(finding, marks) or marks[old[0]]
            replaced.update(old, (moved[probe] for probe in moved.keys() & probes))
    replaced -= {mark for finding in findings for mark in marks_that_pass(finding)}
    return {**{mark: reason for mark, reason in marks.items() if mark not in replaced}, **new}


def _written_for(
    marks: Marks, findings: Sequence[Finding], first_causes: FirstCauses
) -> Iterator[tuple[tuple[str, str], str]]:
    """Each probe and origin for which 0.1.0 would have written one of the marks in this move, with that mark."""
    changes = {change.id: change for finding in findings if finding.on_record for change in finding.changes}
    for origin, causes in first_causes.items():
        in_release = {change.id for item in findings if spell(item.since) == origin for change in item.changes}
        for probes in causes:
            # A probe may differ for another reason, where this cause came and went on the way.
            for shown in filter(None, (in_release.intersection(probes), changes.keys() & probes)):
                if shown <= changes.keys() and (mark := _mark_of_values(origin, [changes[p] for p in shown])) in marks:
                    yield from (((probe, origin), mark) for probe in shown)


def is_about(mark: str, finding: Finding) -> bool:
    """Whether the mark names a probe or a place of the finding, whatever before and after it was written for."""
    return mark.rpartition("@")[0] in (finding.id, *finding.probes_on_record, *(item.id for item in finding.changes))


def _marks_of_the_cause(finding: Finding) -> list[str]:
    """One mark for each probe of a recorded cause. Any of them passes the finding, whichever probes ran."""
    direction = "undone" if finding.undone else "brought"
    return [f"{probe}@{digest(probe, spell(finding.since), direction)[:10]}" for probe in finding.probes_on_record]


def _mark_of_what_was_seen(finding: Finding) -> str:
    """A mark made from the finding's before and after, so that any other change needs a new one."""
    if finding.identity:
        return f"{finding.id}@{digest(finding.identity)[:10]}"
    if finding.mark_basis or not finding.changes:
        return f"{finding.id}@{digest(finding.mark_basis or finding.title)[:10]}"
    # One probe can pass two change points. An origin that we traced ourselves differs from target to target.
    return _mark_of_values(spell(finding.since) if finding.on_record else "", finding.changes)


def _mark_of_values(origin: str, changes: Sequence[Change]) -> str:
    values = sorted((change.id, change.before.key, change.after.key) for change in changes)
    return f"{values[0][0]}@{digest(origin, *itertools.chain(*values))[:10]}"
