"""Call one function, and record what it returned or raised and which warnings and log records it caused."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import hashlib
import importlib
import importlib.util
import inspect
import logging
import os
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from lgprobe.worker.features import is_absent
from lgprobe.worker.normalise import TooLarge, mask, name_error, normalise
from lgprobe.worker.own_code.copied import in_copy

LOADED_PREFIX = "probed_"
_DETAIL_LENGTH = 600
_PACKAGE = os.path.join(Path(__file__).parents[1], "")

# The texts of warnings that one probe reports on behalf of all. The catalogue's kit fills this in.
REPORTED_ELSEWHERE: set[str] = set()


def module_name(path: Path) -> str:
    """Checkpoints store a class's module, so the name is the same in every environment."""
    return LOADED_PREFIX + hashlib.sha256(f"{path.parent.name}/{path.name}".encode()).hexdigest()[:8]


def load(source: str) -> ModuleType:
    """Import a module by name, or a file by path with its folder on `sys.path`, as for a script."""
    if not source.endswith(".py"):
        return importlib.import_module(source)
    path = Path(source := in_copy(source))
    name = module_name(path)
    if name in sys.modules and sys.modules[name].__file__ == source:
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def observe(find: Callable[[], Callable[[], Any]], needs: list[str]) -> dict[str, Any]:
    """Run the function that `find` returns. The `detail` and `place` of the result are left out of comparisons."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            if absent := next((feature for feature in needs if is_absent(feature)), None):
                return {"kind": "unsupported", "value": absent}
            function = find()
    except BaseException as error:
        return _escaped(error)
    with side_effects() as (warned, logged):
        try:
            value = contextvars.copy_context().run(_call, function)
        except BaseException as error:
            result = _escaped(error)
        else:
            result = _returned(value)
    return {**result, "warnings": sorted(warned), "logs": sorted(logged)}


def _call(function: Callable[[], Any]) -> Any:
    value = function()
    return asyncio.run(value) if inspect.iscoroutine(value) else value


def _returned(value: object) -> dict[str, Any]:
    if inspect.isgenerator(value) or inspect.isasyncgen(value):
        return {"kind": "failed", "detail": "it returned a generator, so nothing ran: return a list"}
    try:
        return {"kind": "returned", "value": normalise(value)}
    except TooLarge as error:
        return {"kind": "failed", "detail": str(error)}
    except Exception as error:
        return {"kind": "failed", "detail": f"its result could not be read: {explain(error)}"}


def _escaped(error: BaseException) -> dict[str, Any]:
    # A typo in the probe is no observation of the library.
    if isinstance(error, (NameError, SyntaxError)) and not _is_library(_frames(error)[-1].filename):
        return {"kind": "failed", "detail": explain(error)}
    return {"kind": "raised", "value": name_error(error), "detail": explain(error), "place": own_place(_frames(error))}


def _frames(error: BaseException) -> list[traceback.FrameSummary]:
    return list(traceback.StackSummary.extract(traceback.walk_tb(error.__traceback__), lookup_lines=False))


def _is_library(file: str) -> bool:
    return "site-packages" in file and not file.startswith(_PACKAGE)


def explain(error: BaseException) -> str:
    """One line for a person: the exception, and the last line of the probed code that it passed."""
    place = own_place(_frames(error))
    message = " ".join(mask(str(error)).split())[:_DETAIL_LENGTH].encode(errors="backslashreplace").decode()
    return f"{type(error).__name__}: {message}{place}"


def own_place(frames: list[traceback.FrameSummary] | None = None) -> str:
    """The last line of the probed code among the frames or on the stack, as in ` (graph.py, line 3)`."""
    ours = (os.path.dirname(os.__file__), str(Path(__file__).parent))
    frames = traceback.extract_stack() if frames is None else frames
    in_files = (frame for frame in frames if os.path.isabs(frame.filename))
    own = [frame for frame in in_files if not _is_library(frame.filename) and not frame.filename.startswith(ours)]
    return f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""


def is_importing() -> bool:
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if frame.f_code.co_name == "exec_module":
            return True
        frame = frame.f_back
    return False


@contextlib.contextmanager
def side_effects() -> Iterator[tuple[set[str], set[str]]]:
    """Collect the categories of warnings, and the level and logger of records from WARNING up."""
    warned: set[str] = set()
    logged: set[str] = set()

    # Imports happen once a process and garbage is collected at any time, so neither belongs to a probe.
    def on_warning(message: object, category: type[Warning], *_: object, **__: object) -> None:
        garbage = issubclass(category, ResourceWarning) or "never awaited" in str(message)
        if not garbage and str(message) not in REPORTED_ELSEWHERE and not is_importing():
            warned.add(category.__name__)

    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.name != "asyncio" and not is_importing():
                logged.add(f"{record.levelname} {record.name}")

    handler = Handler(logging.WARNING)
    logging.root.addHandler(handler)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always")
            warnings.showwarning = on_warning
            yield warned, logged
    finally:
        logging.root.removeHandler(handler)
