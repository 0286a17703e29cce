"""Find probes by reading their files. The host never imports one."""

import ast
import functools
import importlib.util
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lgprobe.host.catalogue.keywords import matcher
from lgprobe.host.common import memo
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.files import digest, read_bytes
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.own_code import OwnProject, importable_from, project_around
from lgprobe.host.model.history import Triggers, parse_triggers
from lgprobe.host.model.stack import DEFAULT_LINE, is_imported_by, line_of_area
from lgprobe.host.running.job import Job
from lgprobe.host.source import parsing
from lgprobe.worker.features import FEATURE
from lgprobe.worker.tags import needed, read_tags


@dataclass(frozen=True, kw_only=True)
class Probe:
    topic: str  # Its file, relative to the probes folder and without `.py`.
    name: str
    title: str
    line: int
    source: str
    said: str = ""  # The text of its `Commonly said:` line.
    hazard: str = ""  # The text of its `Hazard:` line.
    thread: str = ""  # The text of its `Thread:` line: which stored threads it is about.
    fingerprint: str  # A digest of its file and of the kit modules that the file imports.
    job: Job
    subject: str | None = None  # The package that a probe of the catalogue is about. None for the user's own.
    triggers: Triggers = ()  # From its `Triggers:` line. Each change point in the record has its own.

    @property
    def is_own(self) -> bool:
        return self.subject is None

    @property
    def id(self) -> str:
        return self.job.id

    @property
    def area(self) -> str:
        return self.topic.partition("/")[0]


@dataclass(frozen=True, kw_only=True)
class _Definition:
    """A probe's function, as its file defines it."""

    function: str
    name: str
    line: int
    source: str = ""
    title: str = ""
    tags: Any = None


def discover(settings: Settings, *, prefix: str = "probe_", area: str = "") -> tuple[Probe, ...]:
    """Every function with the prefix in the probes folder, or in one area of it, whether or not `-k` selects it."""
    root = settings.probes_folder
    if not root.is_dir():
        raise WrongInput(f"--probes {settings.probes} is not a folder.")
    folders = [root / area, root / "kit"] if area else [root]
    sources = {path: read_bytes(path) for folder in folders for path in _python_files(folder)}
    read_outline = functools.partial(_outline, prefix=prefix)
    outlines = memo.by_content(
        settings.cache, f"{prefix} {root / area}", sources, read_outline, code=[__file__, parsing.__file__]
    )
    own = settings.probes is not None
    paths = importable_from(root) if own else (str(root),)
    project = project_around(root) if own else None
    kit = _kit_modules(root, outlines)
    probes: list[Probe] = []
    for path, outline in outlines.items():
        if area and not path.is_relative_to(root / area):
            continue
        fingerprint = digest(*(sources[used] for used in sorted(_with_kit_modules(path, kit, outlines, set()))))
        topic = path.relative_to(root).with_suffix("").as_posix()
        probes += (
            _probe(_Definition(**found), path=path, topic=topic, fingerprint=fingerprint, paths=paths, project=project)
            for found in outline["probes"]
        )
    return tuple(probes)


def select(probes: tuple[Probe, ...], settings: Settings) -> tuple[Probe, ...]:
    if not probes:
        raise CouldNotCheck(f"Nothing was run: no file in {settings.probes_folder} has a function named probe_*.")
    if not settings.keyword:
        return probes
    matches = matcher(settings.keyword)
    if chosen := tuple(probe for probe in probes if matches(probe.id)):
        return chosen
    raise CouldNotCheck(f"Nothing was run: -k {settings.keyword!r} matches none of {len(probes)} probes.")


def _python_files(root: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "site-packages")
        yield from (Path(folder, name) for name in sorted(names) if name.endswith(".py") and name[0] != ".")


def _probe(
    found: _Definition, *, path: Path, topic: str, fingerprint: str, paths: tuple[str, ...], project: OwnProject | None
) -> Probe:
    """`project` is None for a probe of the catalogue."""
    own = project is not None
    tags, probe_id = found.tags or {}, f"{topic}::{found.name}"
    for feature in needed(tags):
        if not FEATURE.fullmatch(feature):
            raise WrongInput(
                f"{path}, line {found.line}: `Needs: {feature}` is not a feature. "
                "Write module, module:Name, module:function(parameter) or module:LiteralType[value]."
            )
    line = line_of_area(topic.partition("/")[0])
    kit = "kit.graphs" if is_imported_by(DEFAULT_LINE.package, line) else "kit"
    shared_process = topic if own else ""  # The user's probes share one for each file, and the catalogue's one for all.
    job = Job(
        id=probe_id,
        source=str(path),
        function=found.function,
        needs=tuple(needed(tags)),
        group=probe_id if "Alone" in tags else shared_process,
        # The user's probes may import or read anything, so nothing tells when a result goes stale.
        digest=None if own else fingerprint,
        paths=paths,
        preload=(DEFAULT_LINE.module,) if own else (*line.preload, kit),
        shares_imports=own,
        one_core=not own,
        postgres=line.needs_postgres and not own,
        project=project,
    )
    return Probe(
        topic=topic,
        name=found.name,
        title=found.title or found.name.replace("_", " "),
        line=found.line,
        source=found.source,
        said=" ".join(tags.get("Commonly said", ())),
        hazard=" ".join(tags.get("Hazard", ())),
        thread=" ".join(tags.get("Thread", ())),
        fingerprint=fingerprint,
        job=job,
        subject=None if own else line.package,
        triggers=parse_triggers(" or ".join(tags.get("Triggers", ()))),
    )


def _outline(path: Path, data: bytes, *, prefix: str) -> dict[str, Any]:
    """A file's imports and its probes, as JSON data for the cache."""
    if (tree := parsing.parse(data)) is None:
        # The worker will fail each of them by name, and the other files still report.
        defined = re.findall(rf"(?m)^(?:async +)?def +{prefix}(\w+)", data.decode(errors="replace"))
        names = dict.fromkeys(defined) or ["file"]
        guessed = [_Definition(function=prefix + name, name=name, line=1) for name in names]
        return {"imports": [], "probes": list(map(asdict, guessed))}
    lines = importlib.util.decode_source(data).split("\n")
    found: dict[str, _Definition] = {}
    for node in _module_level(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)) and node.name.startswith(prefix):
            name, docstring = node.name.removeprefix(prefix), ast.get_docstring(node) or ""
            if name in found:
                raise WrongInput(f"{path}, line {node.lineno}: {node.name} is defined twice. Rename one.")
            first = min(item.lineno for item in (node, *node.decorator_list))
            source = "\n".join(lines[first - 1 : node.end_lineno])
            tags = read_tags(ast.get_docstring(tree), docstring)
            found[name] = _Definition(
                function=node.name, name=name, line=first, source=source, title=docstring.partition("\n")[0], tags=tags
            )
    return {"imports": sorted(set(_imports(tree))), "probes": [asdict(item) for item in found.values()]}


def _module_level(parent: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        yield node
        if isinstance(node, (ast.If, ast.Try, ast.With, ast.ExceptHandler)):
            yield from _module_level(node)


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _kit_modules(root: Path, files: Iterable[Path]) -> dict[str, Path]:
    """The kit's files, by the names under which they are imported."""
    names = {".".join(path.relative_to(root).with_suffix("").parts): path for path in files}
    return {name.removesuffix(".__init__"): path for name, path in names.items() if name.partition(".")[0] == "kit"}


def _with_kit_modules(path: Path, kit: dict[str, Path], outlines: dict[Path, Any], seen: set[Path]) -> set[Path]:
    """The file, and the kit modules that it imports, directly or not."""
    seen.add(path)
    dotted = [name.split(".") for name in outlines[path]["imports"] if name.startswith("kit")]
    for name in {".".join(parts[: end + 1]) for parts in dotted for end in range(len(parts))} & kit.keys():
        if kit[name] not in seen:
            _with_kit_modules(kit[name], kit, outlines, seen)
    return seen
