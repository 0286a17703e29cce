"""The answer of `lgprobe upgrade`: the results of all its checks as one document."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from lgprobe.host.checks.install import view as install
from lgprobe.host.environments.pair.pair import Moved, Pair
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.model.document import (
    Block,
    Bullets,
    Cards,
    CodeBlock,
    Document,
    Folded,
    Paragraph,
    ReportOnly,
    Section,
    Table,
)
from lgprobe.host.model.finding import Finding, worst_first
from lgprobe.host.model.phrases import count, some, titled
from lgprobe.host.model.result import CheckResult, combine
from lgprobe.host.model.verdict import Verdict
from lgprobe.host.output.findings import statement, tally
from lgprobe.host.workflows.upgrade.cards import card, gravest, uses
from lgprobe.host.workflows.upgrade.data import data
from lgprobe.host.workflows.upgrade.marks import TABLE
from lgprobe.host.workflows.upgrade.review import Item, Review

_MOST_CHANGES = 5
_MOST_SEEN = 10
_FEWEST_CHANGES = 2  # Of each kind of evidence, however many came before.
_MOST_LINES = 8


def document(verdict: Verdict, pair: Pair | None, results: Sequence[CheckResult], review: Review) -> Document:
    found = combine(results)
    headline = _headline(verdict, pair, found, review)
    blocks: list[Block] = [
        Paragraph(f"{_what_was_read(pair)} {_scope(found)}" if pair else ""),
        Bullets(items=[*(f"Warning: {text}" for text in found.warnings), *(f"Note: {text}" for text in found.notes)]),
        Section(title="Could not check", blocks=[Bullets(items=found.failures, most=_MOST_LINES)]),
        Section(title="Blockers", blocks=[Bullets(items=found.blockers)]),
        Section(title="Packages that move", blocks=_moves(pair) if pair else []),
        *_to_review(review.to_show),
        Section(title="No review needed", blocks=[*_passed(review), *_hazards(found.hazards)]),
        Section(title="Other checks", blocks=found.blocks),
        Section(title="Not checked", blocks=[Bullets(items=found.not_checked)]),
        Section(title="Marks", blocks=list(_marks(review))),
    ]
    keys = {"verdict": str(verdict), "headline": headline, **data(pair, found, review)}
    return Document(title="LangGraph upgrade", headline=headline, blocks=blocks, data=keys)


def _headline(verdict: Verdict, pair: Pair | None, found: CheckResult, review: Review) -> str:
    if pair is None:
        return f"{verdict.capitalize()}: nothing was compared."
    parts = []
    if found.failures:
        parts.append(f"{count(len(found.failures), 'check')} did not finish")
    if pair.blockers:
        parts.append(count(len(pair.blockers), "blocker"))
    if found.warnings:
        parts.append(count(len(found.warnings), "warning"))
    if waiting := review.to_show:
        seen = sum(item.finding.evidence == "seen" for item in waiting)
        parts.append(f"{count(len(waiting), 'change')} to review" + (f" ({seen} seen)" if seen else ""))
    elif not found.failures:
        parts.append("no change to review" if review.items else "no change seen")
    if found.data.get("database", {}).get("sample"):
        parts.append("on a sample of your threads")
    return f"{verdict.capitalize()}: {_what_moves(pair)}: {', '.join(parts)}."


def _scope(found: CheckResult) -> str:
    scope = f"{count(found.data.get('compared', 0), 'probe')} compared"
    if unsupported := found.data.get("unsupported"):
        scope += f", {unsupported:,} unsupported"
    if database := found.data.get("database"):
        scope += f", and {database['scope']}"
    return f"{scope}."


def _what_moves(pair: Pair) -> str:
    """The package that the user asked for, or else the first of the stack that moves."""
    for item in pair.moved:
        if item.asked or item.in_stack:
            return _in_words(item)
    return f"{pair.after.subject} stays at {pair.after.release}"


def _in_words(moved: Moved) -> str:
    if moved.before and moved.after:
        return f"{moved.package} {moved.before} to {moved.after}"
    return f"{moved.package} {moved.after} added" if moved.after else f"{moved.package} {moved.before} removed"


def _what_was_read(pair: Pair) -> str:
    projects = [_source(project) for project in (pair.old, pair.new) if project]
    if projects:
        return f"Read {' and '.join(projects)}."
    return f"Compared {titled(pair.before)} with {titled(pair.after)}."


def _source(project: Project) -> str:
    path = project.source.relative_to(Path.cwd()) if Path.cwd() in project.source.parents else project.source
    said_by = f", from {project.python_from}" if project.python_from and not project.existing else ""
    return f"{path} (Python {project.python}{said_by})"


def _moves(pair: Pair) -> list[Block]:
    """The stack's packages in a line, with the others if they are few, and the command that moves them."""
    moved = sorted(pair.moved, key=lambda item: not item.in_stack)
    rows = [[item.package, item.before or "none", item.after or "none"] for item in moved]
    named = moved if len(moved) <= _MOST_CHANGES else moved[: sum(item.in_stack for item in moved) or _MOST_CHANGES]
    line = ", ".join(map(_in_words, named))
    if len(named) == len(rows):
        return [Paragraph(f"{line or 'None'}."), *install.command(pair)]
    table = Table(header=["Package", "Before", "After"], rows=rows)
    summary = Paragraph(f"{line} and {len(rows) - len(named)} more.")
    return [summary, *install.command(pair), Folded(summary=f"All {len(rows)} packages", blocks=[table])]


def _to_review(waiting: Sequence[Item]) -> Iterator[Section]:
    titles = {
        "seen": "Seen in your own code or data",
        "may apply": "May apply to you",
        "ruled out": "Ruled out, and to review because of --strict",
    }
    listed = 0
    for evidence, title in titles.items():
        items = [item for item in waiting if item.finding.evidence == evidence]
        cards = [card(item, in_brief=len(waiting) > _MOST_CHANGES) for item in items]
        most = _MOST_SEEN if evidence == "seen" else max(_MOST_CHANGES - listed, _FEWEST_CHANGES)
        block = Cards(cards=cards, first_number=listed + 1, most=most, of_the_rest=gravest(items[most:]))
        yield Section(title=f"{title} ({len(cards)})", blocks=[block])
        listed += len(cards)


def _ruled_out(review: Review) -> list[Item]:
    passed = (item for item in review.items if not item.needs_review and item.reason is None)
    return [item for item in passed if item.finding.evidence == "ruled out" and item.finding.impact != "new"]


def _passed(review: Review) -> Iterator[Block]:
    ruled_out = _ruled_out(review)
    marked = [item for item in review.items if item.reason is not None]
    others = [item for item in review.items if item.reason is None and item.finding.impact in ("new", "note")]
    groups = {
        f"{count(len(ruled_out), 'change')} ruled out, because your code lacks a trigger": [
            f"{statement(item.finding)} Absent: {item.finding.absent}." for item in ruled_out
        ],
        f"{count(len(marked), 'change')} marked as reviewed": [
            f"{statement(item.finding)} Reviewed: {item.reason}" for item in marked
        ],
        tally(item.finding for item in others): [statement(item.finding) for item in others],
    }
    for summary, lines in groups.items():
        if lines:
            yield Folded(summary=summary, blocks=[Bullets(items=lines)], is_announced=True)


def _hazards(hazards: Sequence[Finding]) -> Iterator[Block]:
    applying = sorted((item for item in hazards if item.evidence != "ruled out"), key=worst_first)
    lines = [f"{item.note} ({uses(item)})" if item.uses else item.note for item in applying]
    if lines:
        summary = f"{count(len(lines), 'hazard')} that both sides have"
        yield Folded(summary=summary, blocks=[Bullets(items=lines)], is_announced=True)


def _marks(review: Review) -> Iterator[Block]:
    yield Paragraph(review.marking)
    if review.unmatched_marks:
        yield Paragraph(f"These match no change of this run, and can go: {some(review.unmatched_marks, _MOST_LINES)}.")
    if review.waiting:
        yield Paragraph("Once you have reviewed the changes, `--mark REASON` passes them from now on.")
        # A JSON string is a TOML string too.
        lines = [TABLE, *(f'{json.dumps(item.mark, ensure_ascii=False)} = ""' for item in review.waiting)]
        how = Paragraph("Copy its line into `pyproject.toml`, and give the reason.")
        yield ReportOnly([Folded(summary="To pass one change", blocks=[how, CodeBlock("\n".join(lines), "toml")])])
