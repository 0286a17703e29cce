"""Hold this interpreter to the rules, and each that it starts: a child that runs this Python, or a subinterpreter.

Only a forked child inherits the guards, and from Python 3.14 `multiprocessing` does not fork by default.
"""

from __future__ import annotations

import functools
import importlib.util
import os
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from lgprobe.worker import bytecode, network
from lgprobe.worker.observe import LOADED_PREFIX, module_name
from lgprobe.worker.own_code import drivers, writes
from lgprobe.worker.own_code.importing import when_imported

# A subinterpreter of a child has imported this as `sitecustomize` already.
_STARTUP = """\
import importlib.util, sys
if sys.version_info >= (3, 10) and "lgprobe.worker.own_code.children" not in sys.modules:
    spec = importlib.util.spec_from_file_location("lgprobe", {package!r})
    sys.modules["lgprobe"] = importlib.util.module_from_spec(spec)
    from lgprobe.worker import bytecode
    for folder in {compiled!r}:
        bytecode.share(folder, {roots!r})
    from lgprobe.worker.own_code import children
    children.start(children.Rules(**{rules!r}))
"""


@dataclass(frozen=True, kw_only=True)
class Rules:
    scratch: str
    refusals: str  # The file that lists refused writes.
    may_connect: bool
    may_write: bool  # Outside the scratch folder.


def enforce(rules: Rules, before_change: Callable[[str], object] = lambda path: None) -> None:
    """Python's own sockets are left out: the worker guards those as it starts."""
    folder, startup = os.path.join(rules.scratch, "startup"), _startup_code(rules)
    _run_in_children(startup, folder)
    when_imported(["_interpreters"], functools.partial(_run_in_subinterpreters, startup))
    if not rules.may_connect:
        drivers.refuse_connections()
    if not rules.may_write:
        writes.refuse_outside(rules.scratch, log=rules.refusals, startup_folder=folder, before_change=before_change)


def start(rules: Rules) -> None:
    """What a new interpreter does before any of the user's code."""
    sys.meta_path.append(_LoadedFiles())
    if not rules.may_connect:
        network.refuse_connections()
    enforce(rules)


def _startup_code(rules: Rules) -> str:
    return _STARTUP.format(
        package=str(Path(__file__).parents[2] / "__init__.py"),
        compiled=[os.path.dirname(folder) for folder in bytecode.FOLDERS],
        roots=tuple(bytecode.ROOTS),
        rules=asdict(rules),
    )


def _run_in_children(code: str, folder: str) -> None:
    if not os.path.exists(module := Path(folder, "sitecustomize.py")):
        module.parent.mkdir(exist_ok=True)
        module.write_text(code, "utf-8")
    paths = os.environ.get("PYTHONPATH", "")
    if folder not in paths.split(os.pathsep):
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (folder, paths)))
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"


def _run_in_subinterpreters(code: str, _: str, module: ModuleType) -> None:
    """Each has its own modules and audit hooks, and the `sys.path` with which the process started."""
    usual = module.create

    def create(*args: Any, **kwargs: Any) -> Any:
        sys.audit("cpython.PyInterpreterState_New")  # Python raises it only to hooks that are written in C.
        interpreter = usual(*args, **kwargs)
        paths = [os.fspath(entry) for entry in sys.path]
        # Run in a namespace of its own, since `__main__` is the user's.
        if error := module.exec(interpreter, f"exec({f'{code}sys.path[:] = {paths!r}'!r}, {{}})"):
            module.destroy(interpreter)
            raise RuntimeError(f"lgprobe could not confine a subinterpreter: {error.formatted}")
        return interpreter

    module.create = create  # type: ignore[attr-defined]


class _LoadedFiles:
    """Finds a file that the parent loaded by its path, so that its functions and classes can be unpickled."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(LOADED_PREFIX):
            return None
        files = (file for folder in sys.path for file in Path(folder).glob("*.py"))
        found = next((file for file in files if module_name(file) == name), None)
        return importlib.util.spec_from_file_location(name, found) if found else None
