"""The probes on the two sides of an upgrade."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from lgprobe.host.catalogue.causes import CHECK, find_causes, with_probes_on_record
from lgprobe.host.catalogue.discovery import Probe, discover, select
from lgprobe.host.catalogue.outcomes import Outcome, Result, Row, lacks_optional
from lgprobe.host.catalogue.plan import Plan, applies, plan
from lgprobe.host.catalogue.run import Run
from lgprobe.host.checks.probes.drift import failures
from lgprobe.host.checks.probes.observe import run_probes
from lgprobe.host.checks.probes.origins import with_origins
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import pins
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.environment import Environment, by_suspicion, can_differ, version
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.history import History, position
from lgprobe.host.model.phrases import count, some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import LINES, is_imported_by, release_name
from lgprobe.host.running.exercised import exercised
from lgprobe.host.running.job import Job
from lgprobe.host.running.parallel import in_background, once
from lgprobe.host.running.runner import Column, observe


class ProbesCheck:
    """It finds the probes, and can observe the old side, while the new side is still being resolved."""

    def __init__(self, settings: Settings, progress: Progress = silent) -> None:
        self.are_own = settings.probes is not None
        self._settings, self._progress = settings, progress
        self._plan = once(lambda: plan(settings))
        self._started: tuple[Environment, Callable[[], Column]] | None = None

    def start_old_side(self, before: Environment, moving: Collection[str]) -> None:
        def work() -> Column:
            jobs = [
                probe.job
                for probe in select(discover(self._settings), self._settings)
                if applies(probe, before, self._settings)
                and (probe.subject is None or any(is_imported_by(name, LINES[probe.subject]) for name in moving))
            ]
            in_background(self._plan)  # The record is read while the probes run.
            workers = max(1, self._settings.jobs // 2)
            return observe(before, jobs, replace(self._settings, workers_per_environment=workers))

        self._started = before, in_background(work)

    def check(self, pair: Pair) -> CheckResult:
        settings = self._settings
        # Unlike `run`, an upgrade probes every package that both sides have.
        before, after = replace(pair.before, probed=()), replace(pair.after, probed=())
        changing = {package for package, line in LINES.items() if settings.keyword or can_differ(line, before, after)}
        chosen = _worth_running(self._plan(), changing, before, after, settings) if changing or self.are_own else None
        if chosen is None or not (chosen.probes or settings.keyword):
            return CheckResult(check=CHECK, notes=["No probe was run, since nothing that the probes import moves."])
        called = in_background(lambda: _exercised(pair, chosen, settings))
        run = run_probes([before, after], chosen, settings, self._progress, self._observe)
        if wrong := next((target for target in run.failed_targets if target.wrong_input), None):
            raise WrongInput(wrong.reason)
        if run.failed_targets:  # One side alone shows no change.
            return CheckResult(check=CHECK, failures=[str(target) for target in run.failed_targets])
        self._progress("Finding the packages responsible", 0, 1)
        return replace(_compare(run, pair, chosen, settings), exercised=called())

    def _observe(self, environment: Environment, jobs: Sequence[Job], settings: Settings) -> Column:
        if not self._started:
            return observe(environment, jobs, settings)
        if self._started[0] != environment:
            # The old side has a head start, so the new one would otherwise end alone on one core.
            return observe(environment, jobs, replace(settings, workers_per_environment=settings.jobs))
        early = self._started[1]()
        rest = observe(environment, [job for job in jobs if job.id not in early.observations], settings)
        return Column(
            environment=environment,
            observations={**early.observations, **rest.observations},
            cached=early.cached + rest.cached,
        )


def _worth_running(
    everything: Plan, changing: Collection[str], before: Environment, after: Environment, settings: Settings
) -> Plan:
    """The probes that both sides can run, and that are the user's own or about one of the `changing` packages."""
    probes = tuple(
        probe
        for probe in everything.probes
        if (probe.is_own or probe.subject in changing)
        and applies(probe, before, settings)
        and applies(probe, after, settings)
    )
    return replace(everything, probes=probes)


def _compare(run: Run, pair: Pair, chosen: Plan, settings: Settings) -> CheckResult:
    findings = find_causes(((before, after) for before, after in run.rows), run.histories)
    if chosen.is_own:
        findings = [replace(finding, evidence="seen") for finding in findings]
    unexplained = [finding for finding in findings if not finding.on_record]
    crashed = [row for row in run.rows if _crashed_on_both_sides(row)]
    sound = [row for row in run.rows if all(result.observation.is_sound for result in row) and row not in crashed]
    compared = sum(map(_was_compared, sound))
    problems = [*failures(run), *_crash_messages(crashed)]
    return CheckResult(
        check=CHECK,
        findings=[
            *_recorded([finding for finding in findings if finding.on_record], chosen, settings),
            *with_origins(unexplained, chosen.probes, pair, settings),
        ],
        hazards=[_hazard(after) for before, after in run.rows if _is_standing_hazard(before, after, run.histories)],
        failures=problems if problems or compared else ["No probe could run on both sides."],
        not_checked=list(_not_checked(run, pair, chosen, settings)),
        notes=list(_notes(sound)),
        data={"compared": compared, "unsupported": len(sound) - compared},
    )


def _recorded(findings: Sequence[Finding], chosen: Plan, settings: Settings) -> list[Finding]:
    if chosen.is_own:
        # The user can record another before and after under the same change point, so a mark has to cover both.
        return list(findings)
    histories = plan(replace(settings, keyword=None)).histories if settings.keyword and findings else chosen.histories
    return with_probes_on_record(findings, histories)


def _was_compared(row: Row) -> bool:
    is_supported = any(result.observation.kind != "unsupported" for result in row)
    return is_supported and all(result.is_comparable for result in row)


def _crashed_on_both_sides(row: Row) -> bool:
    """The same exception on both sides says nothing of the upgrade, unless the record expects it there."""
    before, after = row
    is_expected = before.is_as_recorded or after.is_as_recorded
    return before.observation.kind == "raised" and before.observation == after.observation and not is_expected


def _crash_messages(rows: Sequence[Row]) -> list[str]:
    probes: dict[str, list[str]] = {}
    for _, after in rows:
        probes.setdefault(after.observation.detail, []).append(after.probe.id)
    return [f"{some(ids)} raised on both sides: {error}" for error, ids in probes.items()]


def _exercised(pair: Pair, chosen: Plan, settings: Settings) -> frozenset[str]:
    """The stack packages that move, that both environments hold, and that the probes call into."""
    moving = {item.package for item in pair.moved if item.in_stack and item.installed}
    if not chosen.is_own:
        # The probes of other packages call into it too, but they do not look at what it does.
        moving -= {item.package for item in pair.moved if item.predates_its_probes}
    found: set[str] = set()
    # A package that goes away can only be seen on the old side.
    going = {item.package for item in pair.moved if item.after is None}
    for environment, packages in ((pair.after, moving - going), (pair.before, moving & going)):
        if packages := packages & environment.packages.keys():
            probes = chosen.probes if chosen.is_own else _likeliest_first(chosen.probes, packages)
            found |= exercised(environment, [probe.job for probe in probes], packages, settings)
    return frozenset(found)


def _likeliest_first(probes: Sequence[Probe], packages: set[str]) -> list[Probe]:
    """A few probes that are about each package or named after it, then the first of each file."""
    named = []
    for package in sorted(packages):
        word = package.rpartition("-")[2]
        named += [probe for probe in probes if probe.subject == package or word in probe.id][:3]
    first_of_each_file = {probe.topic: probe for probe in reversed(probes)}
    return list({probe.id: probe for probe in (*named, *first_of_each_file.values())}.values())


def _is_standing_hazard(before: Result, after: Result, histories: Mapping[str, History]) -> bool:
    """Whether both sides show the hazard alike, and the record has no fix that came before them."""
    if not (before.probe.hazard and before.is_comparable and before.observation == after.observation):
        return False
    history = histories[after.probe.id]
    passed = history[: position(history, after.environment) + 1] if history else ()
    return before.observation.kind != "unsupported" and not any(entry.impact == "fix" for entry in passed)


def _hazard(result: Result) -> Finding:
    probe, seen = result.probe, result.observation
    change = Change(id=probe.id, title=probe.title, before=seen, after=seen, code=probe.source)
    return Finding(
        check=CHECK,
        id=probe.id,
        title=probe.title,
        impact="note",
        note=probe.hazard,
        triggers=probe.triggers,
        changes=(change,),
    )


def _not_checked(run: Run, pair: Pair, chosen: Plan, settings: Settings) -> Iterator[str]:
    if chosen.is_own:
        yield "Anything but your own probes: the catalogue did not run."
    else:
        unrecorded = [
            f"{package} {pair.after.packages[package]}"
            for package in by_suspicion({probe.subject for probe in chosen.probes if probe.subject})
            if not pins.committed(release_name(package, version(pair.after.packages[package]).base_version), settings)
        ]
        if unrecorded:
            yield (
                f"What no probe was written for: {some(unrecorded)} is not on this lgprobe's record. "
                "--blind-spots measures how much of the changed code the probes execute."
            )
    if settings.keyword:
        yield f"Probes that -k {settings.keyword!r} leaves out, and threads stored in SQLite."
    if dropped := sorted(name for name in os.environ.keys() - settings.variables if name.startswith("LANGGRAPH_")):
        yield f"The effect of {', '.join(dropped)}, set here but dropped for the probes. Pass one on with --env NAME."
    if lacking := sum(any(lacks_optional(item.observation, item.environment) for item in row) for row in run.rows):
        yield f"{count(lacking, 'probe')} whose optional package or platform is absent."


def _notes(rows: Sequence[Row]) -> Iterator[str]:
    drifted = [
        before.probe.id
        for before, after in rows
        if before.observation == after.observation and Outcome.DRIFT in (before.outcome, after.outcome)
    ]
    if drifted:
        yield f"Not changed by this move, but not as lgprobe has it on record for your versions: {some(drifted)}."
