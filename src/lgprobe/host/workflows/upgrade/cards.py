"""One finding of an upgrade, as a statement with the lines that back it."""

from collections.abc import Sequence
from dataclasses import replace

from lgprobe.host.model.document import Card, Code, Inline
from lgprobe.host.model.finding import GRAVE_HARMS, Finding
from lgprobe.host.model.phrases import some
from lgprobe.host.output.findings import advice, before_and_after, labelled, origin, split_note, statement, with_source
from lgprobe.host.workflows.upgrade.review import Item

Lines = list[tuple[str, Inline]]

_MOST_GRAVE_LINES = 3


def card(item: Item, *, in_brief: bool) -> Card:
    """`in_brief` is for a long list, where a cause's lesser effects are left to the details."""
    finding = item.finding
    first, *others = effects(finding)
    if item.cause:
        others += effects(item.cause.finding)[1:]  # Its first is among the finding's own lines.
    # Without a note, only the values say what happened. The same goes for the user's own code and data.
    values = [] if finding.impact == "unknown" else before_and_after(first)
    is_explained = finding.note and finding.evidence != "seen"
    lines: Lines = [("at", Code(str(finding.place)) if finding.place else ""), *finding.lines]
    lines += [] if is_explained else values
    lines += [
        ("you use", "" if finding.evidence == "seen" else uses(first)),
        ("absent", finding.absent),
        ("to do", _to_do(effects(item.cause.finding)[0] if item.cause else first)),
    ]
    details: Lines = []
    for effect in others:
        is_possible = effect.evidence != "ruled out" or finding.evidence == "ruled out"
        is_shown = is_possible and (effect.harm in GRAVE_HARMS or not in_brief)
        (lines if is_shown else details).append(_other_effect(effect, first))
    lines += [
        ("marked", f"This has changed again since you marked it: {reason}") for reason in item.outdated_marks.values()
    ]
    if is_explained and values:
        details += [("probe", first.title), *values]
    details += [
        ("shown by", some([change.id for change in finding.changes], 4) if len(finding.changes) > 1 else ""),
        ("since", origin(finding) if finding.not_run else ""),
        *(("mark", Code(each.mark)) for each in (item, item.cause) if each),
    ]
    return Card(heading=labelled(first, in_brief=True), lines=lines, details=details)


def effects(finding: Finding) -> list[Finding]:
    """Each distinct effect of the cause, the one that matters most to the project first."""
    by_note: dict[str, Finding] = {}
    for effect in finding.effects:
        by_note.setdefault(split_note(effect)[0] if effect.note else "", effect)
    if len(by_note) < 2:
        return [finding]
    distinct = (replace(effect, source=effect.source or finding.source) for effect in by_note.values())
    return [replace(effect, not_run=finding.not_run, unannounced=finding.unannounced) for effect in distinct]


def gravest(items: Sequence[Item]) -> list[str]:
    """What to say of the changes that get no card: a line for the first few that may do grave harm."""
    lines = []
    for item in items:
        possible = (effect for effect in effects(item.finding) if effect.evidence != "ruled out")
        lines += [harmful(effect) for effect in possible if effect.harm in GRAVE_HARMS][:1]
    if len(lines) <= _MOST_GRAVE_LINES + 1:
        return lines
    rest = len(lines) - _MOST_GRAVE_LINES
    return [*lines[:_MOST_GRAVE_LINES], f"{rest} others may also lose data, skip an approval or leak."]


def harmful(effect: Finding) -> str:
    """Its statement, after its harm if that is grave."""
    return f"Possible {effect.harm}: {statement(effect)}" if effect.harm in GRAVE_HARMS else statement(effect)


def uses(finding: Finding) -> str:
    return "; ".join(f"{feature} at {places[0]}" if places else feature for feature, places in finding.uses.items())


def _to_do(effect: Finding) -> Inline:
    return with_source(advice(effect) or split_note(effect)[1], effect)


def _other_effect(effect: Finding, first: Finding) -> tuple[str, Inline]:
    if effect.evidence == "ruled out":
        return "ruled out", f"{statement(effect)} Absent: {effect.absent}."
    to_do = split_note(effect)[1]
    is_new_advice = to_do and to_do != split_note(first)[1] and not effect.undone
    return "also", f"{harmful(effect)} {to_do}" if is_new_advice else harmful(effect)
