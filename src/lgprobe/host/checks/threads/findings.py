"""Which crossings a person has to look at, and what to tell them. Pure."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from lgprobe.host.checks.threads.outcome import LOSSES, Crossing, Outcome, having
from lgprobe.host.model.diff import differences
from lgprobe.host.model.environment import Environment, oldest_first
from lgprobe.host.model.finding import Change, Finding, infer_impact
from lgprobe.host.model.history import Since
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import count, some
from lgprobe.host.model.stack import POSTGRES_SAVER, SQLITE_SAVER
from lgprobe.host.model.values import describe
from lgprobe.host.source.vocabulary import ROLLBACK

CHECK = "threads"
# An older release may fail on every newer checkpoint alike, which is one cause and not twenty.
_CURRENT_FORMAT_SINCE = (0, 6)
_MANY_LOSSES = 3
_ADVICE = {
    "forward": "Let such threads finish before you upgrade, or migrate them.",
    "rollback": "Let such threads finish before you roll back.",
}


def to_report(crossings: Sequence[Crossing]) -> list[Crossing]:
    """Of the crossings of one pair: every loss, and one for each other thread that the two sides end differently."""
    reported = having(crossings, *LOSSES)
    for crossing in crossings:
        is_covered = any(other.probe.id == crossing.probe.id for other in reported)
        if not is_covered and _sides_differ(crossing):
            reported.append(crossing)
    return reported


def _sides_differ(crossing: Crossing) -> bool:
    reading = crossing.reading
    if crossing.direction != "forward" or reading is None or crossing.outcome is Outcome.FAILED:
        return False
    if crossing.outcome is Outcome.UNSUPPORTED:
        # The feature has gone, and the threads that use it are still stored.
        return reading.writer_alone.kind == "returned" and not lacks_saver(crossing)
    return reading.writer_alone != reading.reader_alone


def excuse_one_sided_error(crossing: Crossing) -> Crossing:
    """For an upgrade. A side that raises on its own thread, where the other does not, has no such thread to lose.

    If it is the new side, the forward crossing reports the error.
    """
    reading = crossing.reading
    if crossing.outcome is not Outcome.FAILED or reading is None:
        return crossing
    if reading.crossed.kind == reading.writer_alone.kind == "raised" and reading.reader_alone.kind == "returned":
        detail = f"no such threads, since it raises {reading.writer_alone.value} on them"
        return replace(crossing, outcome=Outcome.UNSUPPORTED, detail=detail)
    return crossing


def lacks_saver(crossing: Crossing) -> bool:
    """Whether it is unsupported for want of the saver itself, and not of a feature that the probe needs."""
    assert crossing.reading is not None
    absent = [seen.value for seen in vars(crossing.reading).values() if seen.kind == "unsupported"]
    return any(feature not in crossing.probe.job.needs for feature in absent)


def of_upgrade(crossings: Sequence[Crossing], recorded: Sequence[Crossing]) -> list[Finding]:
    groups: dict[Hashable, list[Crossing]] = {}
    for crossing in to_report(crossings):
        groups.setdefault(_cause_key(crossing), []).append(crossing)
    return [_finding(group, _since(group[0], recorded)) for group in groups.values()]


def of_postgres_upgrade(crossings: Sequence[Crossing], recorded: Sequence[Crossing]) -> list[Finding]:
    """Like `of_upgrade`. A saver that changes its format loses most threads at once, which is shown as one cause."""
    known = {crossing.result_key for crossing in recorded}
    groups: dict[Hashable, list[Crossing]] = {}
    for crossing in having(crossings, *LOSSES):
        saver_moves = crossing.base.packages[POSTGRES_SAVER] != crossing.target.packages[POSTGRES_SAVER]
        if saver_moves and crossing.result_key not in known:
            after = _change(crossing).after
            error = after.value if after.kind == "raised" else None
            groups.setdefault((crossing.direction, crossing.outcome, error), []).append(crossing)
    together = [group for group in groups.values() if len(group) >= _MANY_LOSSES]
    shown = {crossing.result_key for group in together for crossing in group}
    others = of_upgrade([crossing for crossing in crossings if crossing.result_key not in shown], recorded)
    return [*(replace(_finding(group, ()), note=_note_on_many(group)) for group in together), *others]


def _note_on_many(group: Sequence[Crossing]) -> str:
    first, change = group[0], _change(group[0])
    writer, reader = (side.packages[POSTGRES_SAVER] for side in (first.writer, first.reader))
    if change.after.kind == "raised":
        what = f"raise `{change.after.value}`"
    else:
        what = f"end differently, for example: one {_what_happens(change.before, change.after)}"
    return (
        f"Threads stored in Postgres by {POSTGRES_SAVER} {writer} and continued on {reader} {what}. "
        f"That holds for {count(len(group), 'kind')} of thread. {_ADVICE[first.direction]}"
    )


def _cause_key(crossing: Crossing) -> Hashable:
    """A side that lacks one feature, or raises one error on its own threads too, is one cause for all of them."""
    assert crossing.reading is not None
    alone = crossing.reading.reader_alone
    if alone.kind != "returned" and _change(crossing).after == alone:
        return crossing.direction, alone.kind, alone.value
    crossed = crossing.reading.crossed
    if crossed.kind == "raised" and crossing.reader.versions["langgraph"].release < _CURRENT_FORMAT_SINCE:
        return crossing.direction, crossed.kind, crossed.value
    return crossing.result_key


def _finding(group: Sequence[Crossing], since: Since) -> Finding:
    changes = tuple(map(_change, group))
    first = changes[0]
    event = (ROLLBACK,) if group[0].direction == "rollback" else ()
    triggers = [[(*features, *event) for features in crossing.probe.triggers] for crossing in group]
    return Finding(
        check=CHECK,
        id=first.id,
        title=first.title,
        impact=infer_impact(first.before, first.after),
        harm="lost data" if having(group, *LOSSES) else None,
        triggers=tuple(dict.fromkeys(item for each in triggers for item in each)) if all(triggers) else (),
        changes=changes,
        since=since,
        note=_note(group[0], first),
    )


def _change(crossing: Crossing) -> Change:
    reading = crossing.reading
    assert reading is not None
    when = "" if crossing.direction == "forward" else ", after a rollback"
    return Change(
        id=f"{crossing.probe.id}_{crossing.direction}",
        title=f"Stored thread{when}: {crossing.probe.title}",
        before=reading.writer_alone,
        after=reading.crossed if crossing.difference else reading.reader_alone,
    )


def _note(crossing: Crossing, change: Change) -> str:
    writer, reader = crossing.writer.packages["langgraph"], crossing.reader.packages["langgraph"]
    if writer == reader:
        savers = [side.packages.get(POSTGRES_SAVER) for side in (crossing.base, crossing.target)]
        sides = ["the old side", "the new side"]
        if all(savers) and savers[0] != savers[1]:
            sides = [f"{POSTGRES_SAVER} {number}" for number in savers]
        writer, reader = sides if crossing.direction == "forward" else reversed(sides)
    what = _what_happens(change.before, change.after)
    subject = f"A thread {crossing.probe.thread}"
    if crossing.outcome is Outcome.KEPT:
        return f"{subject} is safe if it was stored on {writer}, but one from {reader} {what}. Check new threads."
    opening = f"{subject}, stored on {writer} and resumed on {reader}, {what}."
    if crossing.direction == "rollback":
        opening = f"After a rollback, a{opening[1:]}"
    if crossing.outcome is Outcome.CHANGED:
        return f"{opening} Threads that start on {reader} change too."
    return f"{opening} {_ADVICE[crossing.direction]}"


def _what_happens(before: Observation, after: Observation) -> str:
    if after.kind == "unsupported":
        return f"cannot be read, because there is no `{after.value}`"
    if after.kind != "returned":
        return f"raises `{after.value}`"
    if before.kind != "returned":
        return f"ends with `{describe(after)}`"
    first = differences(before.value, after.value)[0]
    expected, found = first.sides
    place = f" in `{first.where}`" if first.where else ""
    return f"ends with `{found}` instead of `{expected}`{place}"


def _since(crossing: Crossing, recorded: Sequence[Crossing]) -> Since:
    """The first release on record with the same result, if this upgrade passes it."""
    if crossing.difference:
        old, new = crossing.base.versions["langgraph"], crossing.target.versions["langgraph"]
        for target in oldest_first(item.target for item in recorded if item.result_key == crossing.result_key):
            if old < target.versions["langgraph"] <= new:
                return (("langgraph", target.packages["langgraph"]),)
    return ()


def without_saver(lacking: Environment, after: Environment) -> Finding:
    """No second run would do better, so this is a finding that can be marked, and not a failure."""
    title = f"No stored thread was tried, because no release of {SQLITE_SAVER} fits {lacking.label}."
    return Finding(
        check=CHECK,
        id="unchecked::stored_threads",
        title=title,
        impact="unknown",
        note=f"{title} To try them in Postgres, pass --postgres DSN.",
        mark_basis=f"langgraph {after.packages['langgraph']}",
    )


def of_drift(crossings: Sequence[Crossing]) -> list[Finding]:
    """A finding for each result that the record does not have, whichever targets show it."""
    groups: dict[Hashable, list[Crossing]] = {}
    for crossing in crossings:
        if crossing.is_drift:
            groups.setdefault(crossing.result_key, []).append(crossing)
    findings = []
    for group in groups.values():
        first, targets = group[0], [crossing.target.label for crossing in group]
        change = _change(first)
        findings.append(
            Finding(
                check=CHECK,
                id=change.id,
                title=change.title,
                impact="loud" if first.outcome is Outcome.LOUD_LOSS else "silent",
                changes=(change,) if first.difference else (),
                note=f"The outcome with {some(targets)} is now `{first.outcome}`, which is not what is on record.",
                details={"targets": targets},
            )
        )
    return findings


def failures(crossings: Sequence[Crossing]) -> list[str]:
    return [f"Stored threads ({names}): {detail}" for detail, names in _by_detail(having(crossings, Outcome.FAILED))]


def unsupported(crossings: Sequence[Crossing]) -> list[str]:
    listed = _by_detail(having(crossings, Outcome.UNSUPPORTED))
    return [f"Stored threads ({names}): one side has {detail}." for detail, names in listed]


def _by_detail(crossings: Sequence[Crossing]) -> list[tuple[str, str]]:
    names: dict[str, set[str]] = {}
    for crossing in crossings:
        names.setdefault(crossing.detail, set()).add(crossing.probe.name)
    return [(detail, some(sorted(found))) for detail, found in names.items()]
