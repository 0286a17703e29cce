"""Do the threads in the user's own database load after the upgrade as they do now?"""

import contextlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from lgprobe.host.checks.database import findings, view
from lgprobe.host.checks.database.findings import CHECK
from lgprobe.host.checks.database.prepare import Prepared, prepared, with_rollback_tried
from lgprobe.host.checks.database.reading import Reading
from lgprobe.host.checks.database.request import DatabaseRequest
from lgprobe.host.checks.database.side import OpenSide, Side, all_to_the_end
from lgprobe.host.checks.database.snapshot import private_folder
from lgprobe.host.checks.database.tally import Holders
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.own_code import project_around
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.savers import with_postgres_saver
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import POSTGRES_SAVER, SQLITE_SAVER
from lgprobe.worker.checks.database.jobs import DISK_FULL, NO_ROOM
from lgprobe.worker.checks.database.shapes import SHAPES

_MODULES = {SQLITE_SAVER: "langgraph.checkpoint.sqlite", POSTGRES_SAVER: "langgraph.checkpoint.postgres"}


@dataclass(frozen=True, kw_only=True)
class Checked:
    result: CheckResult
    shapes: Mapping[str, Holders] = field(default_factory=dict)  # For each probe whose shape was looked for.
    is_complete: bool = False  # Whether every thread was read.


def check(
    pair: Pair, request: DatabaseRequest, project: Path, probes: Collection[str], settings: Settings, progress: Progress
) -> Checked:
    """The pair holds the project's own packages. `probes` names the stored-thread probes whose shapes to look for."""
    try:
        with contextlib.ExitStack() as stack:
            folder = stack.enter_context(private_folder())
            sides = [_side(side, request, project, folder, settings) for side in (pair.before, pair.after)]
            old, new = all_to_the_end(sides, lambda side: stack.enter_context(side.opened()))
            database = stack.enter_context(prepared(request, old, new, progress))
            return _read(pair, request, database, old, new, sorted(SHAPES.intersection(probes)), progress)
    except (CouldNotCheck, WrongInput, OSError) as error:
        failures = [_failure(request, error)]
        return Checked(result=CheckResult(check=CHECK, failures=failures, wrong_input=isinstance(error, WrongInput)))


def _failure(request: DatabaseRequest, error: Exception) -> str:
    why = str(error)
    if isinstance(error, OSError):
        why = DISK_FULL if error.errno in NO_ROOM else str(error.strerror)
    return f"Cannot read {request.label}: {why}{'' if why.endswith(('.', '?')) else '.'}"


def _saver_package(request: DatabaseRequest) -> str:
    return SQLITE_SAVER if request.file else POSTGRES_SAVER


def _side(environment: Environment, request: DatabaseRequest, project: Path, folder: Path, settings: Settings) -> Side:
    if not request.file:
        environment = with_postgres_saver(environment, settings)
    if (package := _saver_package(request)) not in environment.packages:
        raise CouldNotCheck(f"{environment.label} has no {package}")
    paths = list(environment.paths or (str(project), str(project / "src")))
    paths += [path for named in (*request.graphs, request.serde) if named for path in named.paths]
    around = request.graphs[0].project if request.graphs else project_around(project)
    # The application's database often lies in its project, and may be far larger than the rest.
    left_out = tuple(f"{request.file}{suffix}" for suffix in ("", "-wal", "-shm")) if request.file else ()
    return Side(
        environment=environment,
        preload=[_MODULES[package], "langgraph.graph"] if request.graphs else [_MODULES[package]],
        project=replace(around, left_out=left_out),
        paths=list(dict.fromkeys(paths)),
        folder=folder,
        settings=settings,
    )


def _read(
    pair: Pair,
    request: DatabaseRequest,
    database: Prepared,
    old: OpenSide,
    new: OpenSide,
    probes: list[str],
    progress: Progress,
) -> Checked:
    shared = {
        "history": request.history,
        "show_values": request.show_values,
        "serde": request.serde and [str(request.serde.file), request.serde.name],
        "shapes": probes,
        "graphs": [{**graph.to_json(), "label": graph.label} for graph in request.graphs],
        "online": old.side.settings.allow_network,
    }
    orders = [{**shared, "place": place} for place in (database.before, database.after)]
    progress("Listing threads", 0, 1)
    plan = old.call("batches.plan", orders[0], request.sample, database.has_store, runs_own_code=True)
    reading = Reading(orders, plan["batches"], progress)
    tally = reading.tally
    try:
        reading.run(old, new)
        migrations = with_rollback_tried(database, old)
    except CouldNotCheck as error:
        failures = [_failure(request, error), *findings.failures(tally, request)]
        return Checked(result=CheckResult(check=CHECK, findings=findings.of_tally(tally, request), failures=failures))

    package = _saver_package(request)
    versions = [side.side.environment.packages[package] for side in (old, new)]
    # Where we added the saver, the versions that ran may not be those that move.
    has_run = any(item.package == package and [item.before, item.after] == versions for item in pair.moved)
    saver = f"{package} {' and '.join(dict.fromkeys(versions))}"
    result = CheckResult(
        check=CHECK,
        findings=[*findings.of_tally(tally, request), *findings.of_migrations(migrations)],
        exercised=frozenset([package] if has_run else []),
        failures=list(findings.failures(tally, request)),
        not_checked=list(view.not_checked(request, plan, tally)),
        blocks=list(view.blocks(request, plan, tally, migrations, saver)),
        data={CHECK: view.data(request, plan, tally, migrations)},
    )
    shapes = {name: tally.shapes[name] for name in probes}
    return Checked(result=result, shapes=shapes, is_complete=not tally.unreadable and not view.is_sample(plan))
