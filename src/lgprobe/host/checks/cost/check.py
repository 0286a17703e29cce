"""Compare what typical workloads and imports cost on the two sides of an upgrade."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lgprobe.host.checks.cost import findings, sampling
from lgprobe.host.checks.cost.measures import MEASURES, Rise
from lgprobe.host.checks.cost.workloads import ENTRY_POINTS, WORKLOADS, Workload
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import PACKAGE, Settings
from lgprobe.host.model.environment import Environment, can_differ, moved
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import LINES, is_stack_name
from lgprobe.host.running import results
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import worker_for

CHECK = "cost"
_WORKER_MODULE = "lgprobe.worker.checks.cost.measure"


@dataclass(frozen=True, kw_only=True)
class Measured:
    first_runs: Mapping[str, Sequence[Observation]]  # By job id: before and after.
    rises: Sequence[Rise]


def check(before: Environment, after: Environment, settings: Settings) -> CheckResult:
    lines = [name for name in _shared_lines(before, after) if can_differ(LINES[name], before, after)]
    return check_lines(lines, before, after, settings)


def check_lines(lines: Sequence[str], before: Environment, after: Environment, settings: Settings) -> CheckResult:
    """Measure the workloads and the imports of these release lines, whether or not they can differ."""
    workloads = [workload for workload in WORKLOADS if workload.package in lines]
    if not workloads:
        return CheckResult(check=CHECK)
    modules = [module for line, module in ENTRY_POINTS if line in lines]
    measured = _recall_or_measure(workloads, modules, before, after, settings)
    seen = measured.first_runs
    loaded = {module: [side.value for side in seen[module]] for module in modules if _returned(seen[module])}
    found = [
        *findings.of_rises(measured.rises, f"{_stack(before)} to {_stack(after)}"),
        *findings.of_imports(loaded),
        *findings.of_errors({workload: seen[workload.name] for workload in workloads}),
    ]
    if len(suspects := moved(before, after)) == 1 and suspects[0] in after.packages:
        found = [replace(item, since=((suspects[0], after.packages[suspects[0]]),)) for item in found]
    lacking = [name for name, sides in seen.items() if any(side.kind == "unsupported" for side in sides)]
    return CheckResult(
        check=CHECK,
        findings=found,
        failures=_failures(seen),
        not_checked=[f"The cost of {some(lacking)}, which one side or both lack."] if lacking else [],
        data={"cost": {name: _data(sides) for name, sides in seen.items() if _returned(sides)}},
    )


def _shared_lines(before: Environment, after: Environment) -> list[str]:
    return [name for name in LINES if name in before.packages and name in after.packages]


def _stack(environment: Environment) -> str:
    return " ".join(pin for pin in environment.pins if is_stack_name(pin.partition("==")[0]))


def _returned(sides: Sequence[Observation]) -> bool:
    return all(side.kind == "returned" for side in sides)


def _data(sides: Sequence[Observation]) -> dict[str, Any]:
    return {"before": sides[0].value, "after": sides[1].value}


def _failures(seen: Mapping[str, Sequence[Observation]]) -> list[str]:
    """A workload that raises on one side is a finding. One that raises on both, crashes or hangs shows nothing."""
    by_reason: dict[str, list[str]] = {}
    for name, (before, after) in seen.items():
        failed = [side for side in (after, before) if not side.is_sound]
        if failed or before.kind == after.kind == "raised":
            by_reason.setdefault((failed or [after])[0].detail, []).append(name)
    return [f"The cost of {some(names)} could not be measured: {reason}" for reason, names in by_reason.items()]


def _recall_or_measure(
    workloads: Sequence[Workload], modules: Sequence[str], before: Environment, after: Environment, settings: Settings
) -> Measured:
    """CPU times compare only with those of the same minute, so the cache holds the pair's result as a whole."""
    code = [*Path(__file__).parent.glob("*.py"), *(PACKAGE / "worker/checks/cost").glob("*.py")]
    key = digest(*modules, *(path.read_bytes() for path in sorted(code)))
    name, basis = f"cost against {before.key}", None if before.existing else key
    if stored := results.recall_value(after, name, basis, settings):
        return _from_json(stored)
    measured = _measure(workloads, modules, before, after, settings)
    if not _failures(measured.first_runs):
        results.remember_value(after, name, basis, _to_json(measured), settings)
    return measured


def _measure(
    workloads: Sequence[Workload], modules: Sequence[str], before: Environment, after: Environment, settings: Settings
) -> Measured:
    # The order matters to `modules_loaded`, so it includes the entry points that cannot differ.
    shared = _shared_lines(before, after)
    preload = (*(module for line, module in ENTRY_POINTS if line in shared), _WORKER_MODULE)
    jobs = [
        Job(
            id=name, source=_WORKER_MODULE, function="modules_loaded", arguments=(name,), needs=(name,), preload=preload
        )
        for name in modules
    ]
    jobs += [
        Job(
            id=item.name,
            source=_WORKER_MODULE,
            function="measure",
            arguments=(item.name, item.sizes),
            needs=item.needs,
            preload=preload,
        )
        for item in workloads
    ]
    by_id = {job.id: job for job in jobs}
    with worker_for(before, jobs, settings) as old, worker_for(after, jobs, settings) as new:

        def run(job_id: str, side: int) -> Observation:
            return (old, new)[side].run([by_id[job_id]])[0]

        seen = {job_id: [run(job_id, 0), run(job_id, 1)] for job_id in by_id}
        first = {item: [side.value for side in seen[item.name]] for item in workloads if _returned(seen[item.name])}
        return Measured(first_runs=seen, rises=sampling.regressions(first, run))


def _to_json(measured: Measured) -> dict[str, Any]:
    return {
        "first_runs": {name: [side.to_json() for side in sides] for name, sides in measured.first_runs.items()},
        "rises": [[rise.workload.name, rise.measure.name, rise.before, rise.after] for rise in measured.rises],
    }


def _from_json(data: Mapping[str, Any]) -> Measured:
    workloads, measures = {item.name: item for item in WORKLOADS}, {item.name: item for item in MEASURES}
    return Measured(
        first_runs={name: [*map(Observation.from_json, sides)] for name, sides in data["first_runs"].items()},
        rises=[
            Rise(workload=workloads[workload], measure=measures[measure], before=before, after=after)
            for workload, measure, before, after in data["rises"]
        ],
    )
