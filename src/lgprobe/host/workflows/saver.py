"""`lgprobe saver`: is this checkpointer safe under real graphs?"""

import contextlib
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from lgprobe.host.checks.saver import view
from lgprobe.host.checks.saver.check import Subject, holds_threads, not_opened, run_check, with_conformance
from lgprobe.host.checks.saver.result import Checked, blame_release_for_factory, to_check_result, too_old
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress, silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.own_code import Reference, own_environment, parse_reference
from lgprobe.host.environments.projects.project import is_project
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import ReleaseTarget, Target, parse_one
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.verdict import Answer, decide
from lgprobe.worker.checks.saver.result import SaverResult
from lgprobe.worker.own_code.secrets import hide_variable, hide_variables, masked


@dataclass(frozen=True, kw_only=True)
class _Project:
    """What the project's own release can tell about the database, before another release touches it."""

    environment: Environment | None = None
    holds_threads: bool = False


def saver(
    factory: str, labels: Sequence[str], settings: Settings, progress: Progress = silent, *, disposable: bool = False
) -> Answer:
    with _masking_errors(settings):
        reference = parse_reference(factory, "my_saver.py:make")
        subject = Subject(factory=reference, token=str(uuid.uuid4()), disposable=disposable)
        targets = _resolve_targets(reference, labels, settings)
        project = _look_from_project(subject, targets, settings)
        checked = _check_each(subject, targets, project, settings, progress)
    checked = [_without_secrets(target) for target in checked]
    return Answer(
        verdict=decide([to_check_result(target.result) for target in checked]),
        document=view.describe(str(reference), checked),
    )


def _resolve_targets(reference: Reference, labels: Sequence[str], settings: Settings) -> list[Checked]:
    """All of them first, so that a typo or too old a release in the last does not wait for the others to run."""
    if not labels and not _in_a_project(reference):
        labels = ["latest"]
    parsed = [parse_one(label, settings) for label in dict.fromkeys(labels)]
    for target in parsed:
        if isinstance(target, ReleaseTarget) and target.release:
            _refuse_if_too_old(target.release)
    targets = []
    chosen: Sequence[Target | None] = parsed or (None,)  # None is the project.
    folder = reference.file.parent
    for named in chosen:
        try:
            environment = resolve(named, settings, own_code=True) if named else own_environment(folder, settings)
        except CouldNotCheck as error:
            label = named.label if named else "this project"
            targets.append(Checked(label=label, environment=None, result=SaverResult(unchecked=[str(error)])))
        else:
            _refuse_if_too_old(environment.release)
            targets.append(Checked(label=environment.label, environment=environment, result=SaverResult()))
    return targets


def _refuse_if_too_old(release: str) -> None:
    if reason := too_old(release):
        raise WrongInput(f"{reason} Name the release that you are moving to, such as --on latest.")


def _in_a_project(reference: Reference) -> bool:
    return any(is_project(folder) or (folder / ".venv").is_dir() for folder in (Path.cwd(), *reference.file.parents))


def _look_from_project(subject: Subject, targets: Sequence[Checked], settings: Settings) -> _Project:
    if subject.disposable or not _in_a_project(subject.factory):
        return _Project()
    as_it_is = replace(settings, requirements=(), python=None)
    try:
        own = own_environment(subject.factory.file.parent, as_it_is)
    except WrongInput, CouldNotCheck:
        return _Project()  # The worker still looks for threads on each target, with setup() held back.
    if all(target.environment is None or target.environment.packages == own.packages for target in targets):
        return _Project(environment=own)
    return _Project(environment=own, holds_threads=holds_threads(subject, own, as_it_is))


def _check_each(
    subject: Subject, targets: Sequence[Checked], project: _Project, settings: Settings, progress: Progress
) -> list[Checked]:
    """One at a time: two factories that set up the same database would race."""
    checked: list[Checked] = []
    for position, target in enumerate(targets):
        progress("Checking the saver", position, len(targets))
        checked.append(blame_release_for_factory(_check(subject, target, position, project, settings), checked))
    return checked


def _check(subject: Subject, target: Checked, position: int, project: _Project, settings: Settings) -> Checked:
    if target.environment is None:
        return target
    is_own = project.environment is not None and target.environment.packages == project.environment.packages
    if project.holds_threads and not is_own:
        return replace(target, result=not_opened("some"))
    environment = with_conformance(target.environment, settings)
    try:
        result = run_check(subject, environment, settings, series=position, may_migrate=is_own or subject.disposable)
    except CouldNotCheck as error:
        result = SaverResult(unchecked=[str(error)])
    return replace(target, environment=environment, result=result)


@contextlib.contextmanager
def _masking_errors(settings: Settings) -> Iterator[None]:
    """The factory gets all of the user's variables, so no message may quote a secret among them."""
    hide_variables()
    for name, value in settings.variables.items():
        hide_variable(name, value)
    try:
        yield
    except (WrongInput, CouldNotCheck) as error:
        raise type(error)(masked(str(error))) from None


def _without_secrets(target: Checked) -> Checked:
    """The worker masks what it sends. This also covers what the host adds, such as why a worker did not start."""
    return replace(target, result=SaverResult.from_json(masked(asdict(target.result))))
