"""The words and lines with which every command shows a finding."""

import re
from collections import Counter
from collections.abc import Iterable

from lgprobe.host.model.document import Code, Inline, Link, joined
from lgprobe.host.model.finding import WORST_FIRST, Finding
from lgprobe.host.model.history import spell
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import count
from lgprobe.host.model.values import describe

IMPACT_WORDS = {
    "silent": ("silent change", "silent changes"),
    "loud": ("loud change", "loud changes"),
    "unknown": ("unchecked change", "unchecked changes"),
    "deprecation": ("deprecation", "deprecations"),
    "fix": ("fix", "fixes"),
    "new": ("new feature", "new features"),
    "note": ("note", "notes"),
}
UNANNOUNCED = "not in the release notes"
_VALUE_LENGTH = 150
_END_OF_SENTENCE = re.compile(r"(?<=\.) (?=[A-Z`])")
_ADVICE = {
    "silent": "No error will tell you: check whether your code relies on the old result.",
    "loud": "It now raises: check whether your code does this.",
    "deprecation": "It still works, with a warning: move off it when you can.",
    "fix": "Check whether your code works around the old result.",
}
_ADVICE_ON_THE_WAY_BACK = "This move takes that away again. Check whether your code relies on it."


def tally(findings: Iterable[Finding]) -> str:
    """Such as `3 silent changes, 1 fix`."""
    counts = Counter(finding.impact for finding in findings)
    parts = [count(counts[impact], *IMPACT_WORDS[impact]) for impact in WORST_FIRST if counts[impact]]
    return ", ".join(parts) or "no change seen"


def origin(finding: Finding, *, in_brief: bool = False) -> str:
    """The release that brings the finding, such as `langgraph 1.2.13`."""
    if not finding.since:
        return ""
    text = f"undoes {spell(finding.since)}" if finding.undone else spell(finding.since)
    if not finding.not_run:
        return text
    if in_brief:
        return f"{text} or earlier"
    earlier = [release.rpartition(" ")[2] if len(finding.since) == 1 else release for release in finding.not_run]
    span = ", ".join(earlier) if len(earlier) <= 2 else f"{earlier[0]} to {earlier[-1]}"
    return f"{text} or earlier ({span} not run)"


def split_note(finding: Finding) -> tuple[str, str]:
    """What differs, and what to do. A note's last sentence is its advice, if it has more than one."""
    if not finding.note:
        return finding.title, ""
    notes = [_END_OF_SENTENCE.split(note) for note in finding.notes]
    effects = [sentence for sentences in notes for sentence in sentences[:-1] or sentences]
    advice = [sentences[-1] for sentences in notes if len(sentences) > 1]
    return " ".join(dict.fromkeys(effects)), " ".join(dict.fromkeys(advice))


def statement(finding: Finding) -> str:
    """What differs, in one or two sentences."""
    what_differs = split_note(finding)[0]
    if not (finding.undone and finding.note):
        return what_differs
    # Undoing is a fix only where the move leaves releases that do not work together.
    lead = "This move ends a fault" if finding.impact == "fix" else "Undoes this change"
    return f"{lead}: {what_differs}"


def labelled(finding: Finding, *, in_brief: bool = False) -> str:
    """The statement, then its harm, impact and origin in brackets."""
    impact = "" if finding.impact == "unknown" else finding.impact
    labels = ", ".join(filter(None, [finding.harm, impact, origin(finding, in_brief=in_brief)]))
    return f"{statement(finding)} ({labels})" if labels else statement(finding)


def advice(finding: Finding) -> str:
    """What to do, where the note does not say it. A note's own advice is for the way forwards."""
    if finding.undone and finding.note:
        return _ADVICE["fix"] if finding.impact == "fix" else _ADVICE_ON_THE_WAY_BACK
    return "" if finding.note else _ADVICE.get(finding.impact, "")


def with_source(text: str, finding: Finding) -> Inline:
    remarks = [Link("source", finding.source) if finding.source else "", UNANNOUNCED if finding.unannounced else ""]
    return (text, " (", joined(remarks, "; "), ")") if any(remarks) else text


def value(seen: Observation, beside: Observation) -> Inline:
    """What was seen, cut round the part that differs, with the error's own words if it raised."""
    error = Code(seen.detail) if seen.kind == "raised" and seen.detail else ""
    return joined([Code(describe(seen, beside=beside, length=_VALUE_LENGTH)), error], ": ")


def before_and_after(finding: Finding) -> list[tuple[str, Inline]]:
    if not finding.changes:
        return []
    first = finding.changes[0]
    return [("before", value(first.before, first.after)), ("after", value(first.after, first.before))]
