"""Run the probes under coverage, and compare what they executed with what changed."""

import importlib.metadata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import coverage
from packaging.utils import canonicalize_name

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.catalogue.plan import applies
from lgprobe.host.checks.coverage.lines import changed_statements, function_names
from lgprobe.host.checks.coverage.result import BlindSpots, Function, Share
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import read_text
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build, site_packages
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.phrases import titled
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe

NEEDS_A_SERVER = ("langgraph/pregel/remote.py", "langgraph/pregel/_remote", "langgraph/cache/redis/")
_TRACER = "lgprobe.worker.checks.coverage.tracing"
_SLOWDOWN = 10  # A job is a whole file of probes, and it is traced.


def measure(before: Environment, after: Environment, probes: Sequence[Probe], settings: Settings) -> BlindSpots:
    """The lines that count are those of the subject of `after`."""
    old, new = source_files(replace(before, subject=after.subject), settings), source_files(after, settings)
    probes = [probe for probe in probes if applies(probe, after, settings)]
    analysis = _analyser(
        {str(new[name]): lines for name, lines in _reached(after, probes, settings).items() if name in new}
    )
    functions: list[Function] = []
    total = missed_total = changed_total = 0
    for name, path in new.items():
        _, statements, _, missing, _ = analysis.analysis2(str(path))
        text = read_text(path)
        changed = changed_statements(read_text(old[name]) if name in old else "", text) & set(statements)
        functions += _functions(name, text, set(statements), changed, set(missing))
        total += len(statements)
        missed_total += len(missing)
        changed_total += len(changed)
    changed_lines = Share(changed_total - sum(len(function.missed) for function in functions), changed_total)
    return BlindSpots(
        before=titled(before),
        after=titled(after),
        probes=len(probes),
        changed_lines=changed_lines,
        all_lines=Share(total - missed_total, total),
        functions=functions,
        subject=after.subject,
    )


def source_files(environment: Environment, settings: Settings) -> dict[str, Path]:
    """The measured files, by their path inside site-packages."""
    line = environment.line
    root = site_packages(Path(build(environment, settings)).parents[1])
    files = {
        file.as_posix(): Path(str(root), file).resolve()
        for distribution in importlib.metadata.distributions(path=[str(root)])
        if canonicalize_name(distribution.name) in line.measured_packages
        for file in distribution.files or ()
        if file.suffix == ".py" and file.as_posix().startswith(line.measured_folder)
        if not file.as_posix().startswith(NEEDS_A_SERVER)
    }
    if not files:
        raise CouldNotCheck(f"The source of {line.package} is not in the site-packages of {environment.label}.")
    return dict(sorted(files.items()))


def _reached(environment: Environment, probes: Sequence[Probe], settings: Settings) -> dict[str, set[int]]:
    batches: dict[tuple[str, str], list[Job]] = {}
    for job in (probe.job for probe in probes):
        batches.setdefault((job.group, job.source), []).append(job)
    jobs = [
        Job(
            id=f"{group} {Path(source).name} {number}",
            source=_TRACER,
            function="lines_reached",
            arguments=(source, [(job.function, job.needs) for job in batch], environment.line.measured_folder),
            group=group,
            paths=batch[0].paths,
            preload=(_TRACER, *batch[0].preload),
            postgres=batch[0].postgres,
            project=batch[0].project,
        )
        for number, ((group, source), batch) in enumerate(batches.items())
    ]
    reached: dict[str, set[int]] = {}
    patient = replace(settings, timeout=settings.timeout * _SLOWDOWN)
    for seen in observe(environment, jobs, patient).observations.values():
        if seen.kind != "returned":
            raise CouldNotCheck(f"The probes could not be traced: {seen.detail}")
        for name, lines in seen.value.items():
            reached.setdefault(name, set()).update(lines)
    return reached


def _analyser(executed: Mapping[str, set[int]]) -> coverage.Coverage:
    analysis = coverage.Coverage(data_file=None, config_file=False)
    # Only lines that cannot run are left out. Upstream's `pragma: no cover` lines can.
    analysis.set_option("report:exclude_lines", [r"if (typing\.)?TYPE_CHECKING:", r"^\s*\.\.\.$"])
    analysis.get_data().add_lines(executed)
    return analysis


def _functions(file: str, text: str, statements: set[int], changed: set[int], missing: set[int]) -> list[Function]:
    if not changed & missing:
        return []
    names = function_names(text)
    entered = {names.get(line, "(module)") for line in statements - missing}
    grouped: dict[str, list[int]] = {}
    for line in sorted(changed):
        grouped.setdefault(names.get(line, "(module)"), []).append(line)
    return [
        Function(file=file, name=name, missed=missed, changed=len(lines), entered=name in entered)
        for name, lines in grouped.items()
        if (missed := [line for line in lines if line in missing])
    ]
