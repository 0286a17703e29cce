"""What the two runs of a suite were worth, and what each finding says of the tests that show it."""

import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.checks.tests.session import CRASH, TIMEOUT
from lgprobe.host.checks.tests.side import Side
from lgprobe.host.environments.projects.project import shown
from lgprobe.host.model.causes import Cause, other_symptoms
from lgprobe.host.model.document import Bullets, Code, Folded, Inline, Paragraph
from lgprobe.host.model.finding import Finding, worst_first
from lgprobe.host.model.phrases import count, some, titled
from lgprobe.host.model.result import CheckResult
from lgprobe.host.output.findings import split_note
from lgprobe.host.running.recordings import Compared
from lgprobe.worker.checks.tests.events import CONNECTING

CHECK = "tests"
_MOST_NAMES = 3


def result(
    before: Side,
    after: Side,
    compared: Compared,
    findings: Sequence[Finding],
    command: Sequence[str],
    paths: Sequence[str],
) -> CheckResult:
    """`command` and `paths` ask for the whole suite again."""
    on_both = before.tests & after.tests
    failing = sorted(before.failed.keys() & after.failed.keys() & on_both)
    refused = [name for name in failing if name in before.refused and name in after.refused]
    # A test that fails on both sides may have stopped short of all that it is about.
    with_graph = (before.ran_a_graph | after.ran_a_graph) & on_both
    useful = with_graph - {*failing, *compared.flaky}
    data = {
        "compared": len(on_both),
        "ran_a_graph": len(with_graph),
        "with_a_graph": sorted(with_graph),
        "repeated": compared.repeated,
        "flaky": list(compared.flaky),
        "fail_on_both_sides": failing,
        "refused": {name: after.refused[name] for name in refused},
        "skipped": sorted(before.skipped & after.skipped),
        "on_one_side": _on_one_side(before, after),
    }
    failures = [*_failures(before, after, failing), *compared.problems]
    if not failures and not useful:
        failures.append(_no_graph(after, sorted(with_graph) or failing, compared.flaky))

    def rerun(cause: Cause) -> str:
        needs_others = cause.example in compared.only_after_others
        tests = [shown(Path(path)) for path in paths] if needs_others else [_path_of(cause.example, after)]
        return " ".join(map(_quoted, [*command, *(f"--tests={path}" for path in tests)]))

    summary = f"Your tests: {len(on_both):,} ran on both sides, and {len(with_graph):,} of them ran a graph."
    return CheckResult(
        check=CHECK,
        findings=[
            _with_tests(finding, cause, before, after, rerun(cause))
            for finding, cause in zip(findings, compared.causes, strict=True)
        ],
        exercised=frozenset(before.called | after.called if useful else ()),
        failures=failures,
        not_checked=list(_not_checked(before, after, compared.flaky, failing, refused)),
        blocks=[Paragraph(f"{summary} Passing tests rule no change out.")] if on_both else [],
        data={"tests": data},
    )


def with_untouched(result: CheckResult, changes: Sequence[Finding]) -> CheckResult:
    changes = sorted(changes, key=worst_first)
    data = {"tests": {**result.data["tests"], "untouched": [change.id for change in changes]}}
    if not changes:
        return replace(result, data=data)
    summary = f"No test came near {len(changes):,} of the changes that may apply"
    listed = Bullets(items=[split_note(change)[0] for change in changes])
    return replace(
        result, data=data, blocks=[*result.blocks, Folded(summary=summary, blocks=[listed], is_announced=True)]
    )


def _with_tests(finding: Finding, cause: Cause, before: Side, after: Side, rerun: str) -> Finding:
    cases = list(cause.cases)
    changed = [name for name in cases if any(symptom.part == "outcome" for symptom in cause.cases[name])]
    now_failing = [name for name in changed if name in after.failed and name not in before.failed]
    now_passing = [name for name in changed if name in before.failed and name not in after.failed]
    what = "test" if any(name in before.tests or name in after.tests for name in cases) else "test module"
    lines: list[tuple[str, Inline]] = [
        ("seen in", (f"{count(len(cases), what)}, such as " if len(cases) > 1 else "", Code(cause.example))),
        ("now fail", Code(some(now_failing, _MOST_NAMES)) if now_failing else ""),
        ("now pass", Code(some(now_passing, _MOST_NAMES)) if now_passing else ""),
        ("with it", " ".join(other_symptoms(cause))),
        ("rerun", Code(rerun)),
    ]
    details = {"tests": cases, "example": cause.example, "now_fail": now_failing, "now_pass": now_passing}
    return replace(finding, lines=lines, details={**details, "rerun": rerun})


def _quoted(word: str) -> str:
    """`shlex` makes a word that has single quotes in it hard to read."""
    return f'"{word}"' if "'" in word and not set(word) & set('"$`\\!') else shlex.quote(word)


def _path_of(name: str, side: Side) -> str:
    file, mark, test = name.partition("::")
    return shown(Path(os.path.normpath(Path(side.root, file)))) + mark + test


def _failures(before: Side, after: Side, failing: Sequence[str]) -> Iterator[str]:
    if before.stopped and before.stopped == after.stopped:
        yield f"Your tests did not run to their end on either side: {before.stopped}"
    else:
        for side in (before, after):
            if side.stopped:
                yield f"Your tests did not run to their end on {titled(side.environment)}: {side.stopped}"
    if broken := sorted((before.failed.keys() & after.failed.keys()) - before.tests - after.tests):
        yield (
            f"{count(len(broken), 'test module')} cannot be collected on either side. "
            f'{_error_of(broken[0], after)} To leave it out, pass --pytest-args "--ignore=PATH".'
        )
    if dead := [name for name in failing if {before.failed[name][0], after.failed[name][0]} <= {CRASH, TIMEOUT}]:
        yield f"{count(len(dead), 'test')} never ended on either side. {_error_of(dead[0], after)}"


def _no_graph(after: Side, candidates: Sequence[str], flaky: Sequence[str]) -> str:
    if failed := [name for name in candidates if name in after.failed]:
        return f"None of your tests ran a graph and passed. {_error_of(failed[0], after)}"
    if candidates and flaky:
        return f"Each of your tests that runs a graph is flaky, such as `{candidates[0]}`."
    if not after.tests:
        return "pytest found no tests to run."
    skipped = f" ({len(after.skipped):,} skipped)" if after.skipped else ""
    return f"None of your {count(len(after.tests), 'test')} ran a graph{skipped}, so they show nothing of LangGraph."


def _error_of(name: str, side: Side) -> str:
    refused = f" It was not allowed to {side.refused[name]}." if name in side.refused else ""
    return f"`{name}`: {side.failed[name][1].rstrip('.')}.{refused}"


def _on_one_side(before: Side, after: Side) -> list[str]:
    """Tests that only one side has, although both collected their module."""
    names = before.collected.keys() ^ after.collected.keys()
    unloaded = {*before.failed, *after.failed, *before.skipped, *after.skipped}
    is_whole = not before.stopped and not after.stopped
    return sorted(name for name in names if is_whole and name.partition("::")[0] not in unloaded)


def _not_checked(
    before: Side, after: Side, flaky: Sequence[str], failing: Sequence[str], refused: Sequence[str]
) -> Iterator[str]:
    connecting = [name for name in refused if after.refused[name] == CONNECTING]
    writing = [name for name in refused if name not in connecting]
    others = [name for name in failing if name not in refused]
    if connecting:
        yield _named(connecting, "Tests that fail on both sides, and were refused a connection (--allow-network)")
    if writing:
        action = after.refused[writing[0]]
        yield _named(writing, f"Tests that fail on both sides, and were not allowed to {action} (--allow-writes)")
    if others:
        yield f"Tests that fail on both sides: {len(others):,}. {_error_of(others[0], after)}"
    if flaky:
        yield _named(flaky, "Flaky tests, of which only the steady parts were compared")
    if skipped := sorted(before.skipped & after.skipped):
        yield _named(skipped, "Skipped on both sides")
    if alone := _on_one_side(before, after):
        yield _named(alone, "Tests whose id only one side has")


def _named(names: Sequence[str], what: str) -> str:
    return f"{what}: {some([f'`{name}`' for name in names], 2)}."
