"""Run the user's suite on both sides of a pair, and make a finding of each cause of a difference."""

import contextlib
import shlex
from collections.abc import Callable, Sequence
from dataclasses import replace

from lgprobe.host.checks.tests import view
from lgprobe.host.checks.tests.near import is_untouched
from lgprobe.host.checks.tests.side import Side, open_side, run_again, run_all
from lgprobe.host.checks.tests.suite import Suite, TestsRequest, suite_of, with_pytest
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.causes import Cause
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.symptoms import Recording
from lgprobe.host.running.known_origins import recall_or_find_origins
from lgprobe.host.running.parallel import each
from lgprobe.host.running.process import Worker
from lgprobe.host.running.recordings import Recorded, compare_recordings, findings_of


class TestsCheck:
    """`full_pair` gives the sides with all of the project's packages. `command` starts the one that reruns a test."""

    _suite: Suite

    def __init__(
        self,
        request: TestsRequest,
        full_pair: Callable[[], Pair],
        command: Sequence[str],
        settings: Settings,
        progress: Progress,
    ) -> None:
        self._request, self._full_pair, self._settings, self._progress = request, full_pair, settings, progress
        self._command = [*command, *(f"--with={line}" for line in settings.requirements)]
        if request.arguments:
            self._command.append(f"--pytest-args={shlex.join(request.arguments)}")
        self._installed: set[str] = set()  # The packages that move, and that both sides hold as the user will.
        self._sides: list[Side] = []
        self._workers: dict[int, Worker] = {}  # By the `id` of a side's environment: two sides may be equal.
        self._causes: dict[str, Cause] = {}  # By the identity of its finding.
        self._only_after_others: frozenset[str] = frozenset()

    def check(self) -> CheckResult:
        pair = self._full_pair()
        self._suite = suite_of(self._request, pair)
        self._installed = {item.package for item in pair.moved if item.installed}
        environments = (replace(with_pytest(side, self._settings)) for side in (pair.before, pair.after))
        before, after = self._sides = [Side(environment=environment) for environment in environments]
        with contextlib.ExitStack() as workers:
            workers.callback(self._workers.clear)
            for error in each(self._sides, lambda side: self._run_all(side, pair, workers), self._settings, ""):
                if error:
                    raise error
            compared = compare_recordings(*self._recorded(), self._rerun, share_state=True)
        findings = findings_of(compared.causes, view.CHECK)
        self._causes = {finding.identity: cause for finding, cause in zip(findings, compared.causes, strict=True)}
        self._only_after_others = compared.only_after_others
        return view.result(before, after, compared, findings, self._command, self._request.paths)

    def with_installed(self, pair: Pair) -> Pair:
        """The probes' pair, in which what only this check installs can count as exercised too."""
        moved = (replace(item, installed=True) if item.package in self._installed else item for item in pair.moved)
        return replace(pair, moved=tuple(moved))

    def with_origins(self, findings: Sequence[Finding]) -> list[Finding]:
        """Each of this check's findings with the release that brings it. This builds environments, so it is slow."""
        # The search runs each example alone.
        traced = [item for item in findings if self._causes[item.identity].example not in self._only_after_others]
        if not traced:
            return list(findings)
        causes = [self._causes[finding.identity] for finding in traced]
        self._progress("Finding the releases behind the changes", 0, 1)
        origins = recall_or_find_origins(causes, *self._recorded(), self._rerun, self._settings)
        found = {finding.identity: origin.added_to(finding) for origin, finding in zip(origins, traced, strict=True)}
        return [found.get(finding.identity, finding) for finding in findings]

    def with_reach(self, results: Sequence[CheckResult]) -> list[CheckResult]:
        """The results of all checks, in which this one's says what changes that may apply no test came near."""
        signs = {sign for side in self._sides for sign in side.signs}
        changes = [change for result in results for change in result.findings if change.evidence == "may apply"]
        untouched = [change for change in changes if change.impact != "new" and is_untouched(change, signs)]
        return [view.with_untouched(result, untouched) if "tests" in result.data else result for result in results]

    def _recorded(self) -> tuple[Recorded, Recorded]:
        before, after = (Recorded(environment=side.environment, cases=side.cases) for side in self._sides)
        return before, after

    def _run_all(self, side: Side, pair: Pair, workers: contextlib.ExitStack) -> None:
        worker = workers.enter_context(open_side(side.environment, self._suite, self._settings))
        self._workers[id(side.environment)] = worker
        moving = [item.package for item in pair.moved if item.in_stack and item.installed]
        # What the new side is seen to call is exercised, and so is what only the old side has.
        is_new = side is self._sides[1]
        packages = [name for name in moving if is_new == (name in pair.after.packages)]
        run_all(side, worker, self._suite, packages, self._settings, self._tell_progress)

    def _tell_progress(self) -> None:
        total = 2 * max(len(side.collected) for side in self._sides)
        self._progress("Running your tests on both sides", sum(len(side.tests) for side in self._sides), total or 1)

    def _rerun(self, environment: Environment, names: Sequence[str]) -> Sequence[Recording]:
        if worker := self._workers.get(id(environment)):
            self._progress("Repeating the tests that differ", 0, 1)
            after = self._sides[1]
            explain = environment is after.environment and any(
                after.failed[name][0] == "AssertionError" for name in after.failed.keys() & {*names}
            )
            return run_again(environment, worker, self._suite, names, self._settings, explain=explain)
        with open_side(environment, self._suite, self._settings) as worker:
            return run_again(environment, worker, self._suite, names, self._settings, explain=False)
