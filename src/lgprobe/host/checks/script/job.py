"""The job that runs a script."""

import ast
import itertools
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import read_bytes
from lgprobe.host.environments.own_code import OwnProject, importable_from, project_around
from lgprobe.host.running.job import Job
from lgprobe.host.source.parsing import parse


def script_job(script: Path) -> Job:
    source = read_bytes(script)
    try:
        tree = parse(source) or ast.parse(source, script.name)  # The second says what is wrong.
    except (SyntaxError, ValueError) as error:
        raise CouldNotCheck(f"{script} cannot run on any release: {error}.") from error
    paths = importable_from(script.parent)
    preload = ("lgprobe.worker.checks.script.run", *_opening_imports(tree, source.splitlines(), paths))
    return Job(
        id="script",
        source=preload[0],
        function="run_script",
        arguments=(str(script),),
        group="script",
        paths=paths,
        preload=preload,
        project=_project(script, tree),
    )


def _project(script: Path, tree: ast.Module) -> OwnProject:
    """The script starts in its own folder if it names a file that is there, and not where it would otherwise start."""
    project = project_around(script.parent)
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str))
    if any(os.path.exists(script.parent / text) and not os.path.exists(project.workdir / text) for text in texts):
        return replace(project, workdir=script.parent)
    return project


def _opening_imports(tree: ast.Module, lines: Sequence[bytes], paths: Sequence[str]) -> list[str]:
    """What the script imports before it does anything else. Importing that ahead of time changes nothing."""
    names: list[str] = []
    for node in tree.body if ast.get_docstring(tree) is None else tree.body[1:]:
        if lines[node.lineno - 1].startswith(b"lazy "):
            continue
        if isinstance(node, ast.Import):
            names += (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        else:
            break

    def is_installed(name: str) -> bool:  # The user's own modules may print as they are imported.
        top = name.partition(".")[0]
        return not any(Path(path, top).is_dir() or Path(path, f"{top}.py").is_file() for path in paths)

    return list(itertools.takewhile(is_installed, names))
