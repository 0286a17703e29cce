"""Set each finding against the project's marks, and put the findings in the order in which to read them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lgprobe.host.model.finding import Finding, worst_first
from lgprobe.host.model.marks import Marks, is_about, mark_of, marks_that_pass, reason_for
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.verdict import needs_review


@dataclass(frozen=True, kw_only=True)
class Item:
    """A finding, as it concerns this project."""

    finding: Finding
    needs_review: bool
    mark: str
    reason: str | None  # Why the team finds it fine, if it has marked it.
    outdated_marks: Marks  # Marks for one of its probes that pass no finding.
    cause: Item | None = None  # The catalogue's change behind what was seen, where the two are shown as one.


@dataclass(frozen=True, kw_only=True)
class Review:
    items: Sequence[Item] = ()
    unmatched_marks: Sequence[str] = ()  # Those that are about no finding at all.
    marking: str = ""  # What --mark did, in words.

    @property
    def waiting(self) -> list[Item]:
        return [item for item in self.items if item.needs_review]

    @property
    def to_show(self) -> list[Item]:
        """Those that wait. A catalogue's change that explains one of them goes with it, and is not listed again."""
        causes = {(item.finding.id, item.finding.since): item for item in self.waiting}
        joined = [
            replace(item, cause=causes.get((item.finding.details.get("same_as", ""), item.finding.since)))
            for item in self.waiting
        ]
        shown = {item.cause.mark for item in joined if item.cause}
        return [item for item in joined if item.mark not in shown]


def review(results: Sequence[CheckResult], marks: Marks, *, strict: bool) -> Review:
    findings = sorted((finding for result in results for finding in result.findings), key=worst_first)
    in_use = {mark for finding in findings for mark in marks_that_pass(finding)} if marks else set()
    spare = {mark: reason for mark, reason in marks.items() if mark not in in_use}
    items = []
    for finding in findings:
        reason = reason_for(finding, marks)
        items.append(
            Item(
                finding=finding,
                needs_review=needs_review(finding, marks, strict=strict),
                mark=mark_of(finding),
                reason=reason,
                outdated_marks={} if reason else {mark: spare[mark] for mark in spare if is_about(mark, finding)},
            )
        )
    outdated = {mark for item in items for mark in item.outdated_marks}
    return Review(
        items=sorted(items, key=lambda item: not item.needs_review),
        unmatched_marks=[mark for mark in spare if mark not in outdated],
    )
