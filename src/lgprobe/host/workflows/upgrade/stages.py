"""The stages of `lgprobe upgrade`, from the two targets to the answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.checks.probes.compare import ProbesCheck
from lgprobe.host.checks.unchecked import check as unchecked
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.goal import parse_goal
from lgprobe.host.environments.pair.pair import Pair, resolve_pair
from lgprobe.host.environments.projects.project import has_manifest, is_project
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.marks import Marks
from lgprobe.host.model.phrases import count
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.verdict import Answer, decide
from lgprobe.host.running.parallel import once
from lgprobe.host.running.postgres_access import checked_dsn
from lgprobe.host.workflows.upgrade import checks, view
from lgprobe.host.workflows.upgrade.checks import OwnCodeCheck, Upgrade
from lgprobe.host.workflows.upgrade.evidence import start_scan, weigh
from lgprobe.host.workflows.upgrade.links import link
from lgprobe.host.workflows.upgrade.marks import read_marks, require_markable, up_to_date, write_marks
from lgprobe.host.workflows.upgrade.request import Request
from lgprobe.host.workflows.upgrade.review import Review, review


def upgrade(request: Request, settings: Settings, progress: Progress = silent) -> Answer:
    if request.dsn is not None:
        settings = replace(settings, postgres=checked_dsn(request.dsn))
    probes = ProbesCheck(settings, progress)
    try:
        move = _resolve(request, probes, settings, progress)
    except CouldNotCheck as error:
        return _nothing_compared(error)
    marks = _read_marks(move)
    scan = start_scan(move.project, move.pair, settings)
    own_code = checks.choose_own_code_checks(move)
    results = checks.run_checks(checks.choose_checks(move, probes), own_code)
    results = checks.read_database(move, results)
    pair = _with_installed(move.pair, own_code)
    results += [unchecked.check(pair, results, request.command, settings), checks.not_asked_for(move)]
    results = weigh(results, scan, settings)
    results = _explain_what_was_seen(results, own_code)
    marks, marking = _mark_if_asked(move, results, marks)
    marks = up_to_date(marks, results)
    verdict = decide(results, marks, strict=request.strict)
    reviewed = replace(review(results, marks, strict=request.strict), marking=marking)
    return Answer(verdict=verdict, document=view.document(verdict, pair, results, reviewed))


def _resolve(request: Request, probes: ProbesCheck, settings: Settings, progress: Progress) -> Upgrade:
    origin, goal = parse_one(request.origin, settings), parse_goal(request.goals, settings)
    progress("Resolving", 0, 1)
    pair = resolve_pair(origin, goal, settings, own_code=probes.are_own, on_before=probes.start_old_side)
    return Upgrade(
        request=request,
        pair=pair,
        full_pair=once(lambda: resolve_pair(origin, goal, settings, own_code=True)),
        project=_project_folder(pair),
        settings=settings,
        progress=progress,
    )


def _project_folder(pair: Pair) -> Path | None:
    """The project whose source and marks count. A lock that was saved somewhere else belongs to the one here."""
    folders = [project.folder for project in (pair.new, pair.old) if project]
    candidates = [*filter(has_manifest, folders), *filter(is_project, [*folders, Path.cwd()])]
    return candidates[0] if candidates else None


def _nothing_compared(error: CouldNotCheck) -> Answer:
    results = [CheckResult(check="install", failures=[str(error)])]
    verdict = decide(results)
    return Answer(verdict=verdict, document=view.document(verdict, None, results, Review()))


def _read_marks(move: Upgrade) -> Marks:
    will_mark = move.request.mark_reason is not None
    if move.project is None:
        if will_mark:
            raise WrongInput("--mark writes into a project's pyproject.toml, and there is no project here. Use --from.")
        return {}
    marks = read_marks(move.project)
    if will_mark:
        require_markable(move.project)
    return marks


def _with_installed(pair: Pair, own_code: Mapping[str, OwnCodeCheck]) -> Pair:
    for check in own_code.values():
        pair = check.with_installed(pair)
    return pair


def _explain_what_was_seen(results: list[CheckResult], own_code: Mapping[str, OwnCodeCheck]) -> list[CheckResult]:
    for name, check in own_code.items():
        results = check.with_reach(link(results, name, check.with_origins))
    return results


def _mark_if_asked(move: Upgrade, results: Sequence[CheckResult], marks: Marks) -> tuple[Marks, str]:
    """Mark each finding that needs review, in place of any outdated mark. Return all marks, and what was done."""
    reason = move.request.mark_reason
    if reason is None or move.project is None:
        return marks, ""
    if any(result.failures for result in results):
        # A mark that seems outdated may be for a change that the unfinished check would have shown.
        return marks, "No mark was written, because a check did not finish."
    waiting = review(results, up_to_date(marks, results), strict=move.request.strict).waiting
    if not waiting:
        return marks, "There was nothing to mark."
    new = {item.mark: reason for item in waiting}
    write_marks(move.project, add=new, remove={mark for item in waiting for mark in item.outdated_marks})
    return read_marks(move.project), f"Wrote {count(len(new), 'mark')} into pyproject.toml."
