"""List the Python files and notebooks in a folder, and keep what was worked out from each."""

import contextlib
import gc
import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.source import parsing

MOST_FILE_BYTES = 20_000_000
_NOT_SOURCE = frozenset(
    {"node_modules", "site-packages", "__pycache__", "__pypackages__", ".git", ".ipynb_checkpoints"}
)
_ENVIRONMENT_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG", ".lgprobe")


def source_files(
    folder: Path, endings: tuple[str, ...] = (".py", ".ipynb"), *, with_scripts: bool = False
) -> list[str]:
    """Paths from `folder`, with forward slashes, sorted. Virtual environments and caches are left out.

    A folder that cannot be listed is given as if it were a file, so that reading it fails and is noticed.
    """
    found: list[str] = []
    waiting, linked = [""], {folder.resolve()}
    while waiting:
        inside = waiting.pop()
        try:
            with os.scandir(os.path.join(folder, inside)) as listing:
                entries = list(listing)
        except OSError:
            found.append(inside or ".")
            continue
        if inside and any(entry.name in _ENVIRONMENT_MARKERS for entry in entries):
            continue
        for entry in entries:
            if not os.path.isdir(entry):
                is_wanted = entry.name.endswith(endings) or (with_scripts and _is_python_script(entry))
                if is_wanted and os.path.isfile(entry):
                    found.append(inside + entry.name)
            elif entry.name not in _NOT_SOURCE and (not entry.is_symlink() or _is_new(Path(entry), linked)):
                waiting.append(f"{inside}{entry.name}/")
    return sorted(found)


def _is_python_script(entry: os.DirEntry[str]) -> bool:
    """Whether it is a Python program with no ending, such as `bin/serve`."""
    if "." in entry.name or not os.access(entry, os.X_OK) or not os.path.isfile(entry):
        return False
    with contextlib.suppress(OSError), open(entry, "rb") as file:
        return bool(re.match(rb"#!.*(?:python|uv run)", file.readline(200)))
    return False


def _is_new(link: Path, walked: set[Path]) -> bool:
    """Whether a linked folder lies apart from those that are walked already. If so, it is added to them."""
    target = link.resolve()
    if any(target.is_relative_to(folder) or folder.is_relative_to(target) for folder in walked):
        return False
    walked.add(target)
    return True


def read_source(path: str | Path, most_bytes: int = MOST_FILE_BYTES) -> bytes | None:
    """The file's Python source; for a notebook, that of its code cells. None if it cannot be read or is too large."""
    try:
        with open(path, "rb") as file:
            data = file.read() if os.fstat(file.fileno()).st_size <= most_bytes else None
    except OSError:
        return None
    return parsing.notebook_source(data) if data is not None and str(path).endswith(".ipynb") else data


@contextlib.contextmanager
def without_gc() -> Iterator[None]:
    """Syntax trees have no cycles, and the collector would go through them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextlib.contextmanager
def remembered(
    cache: Path, name: str, work: Callable[[bytes], Any], code: Iterable[str]
) -> Iterator[Callable[[bytes], Any]]:
    """Give `work` with its results, which must be plain JSON, kept by the content of the source.

    `name` tells one set of files from another. All results are dropped when one of the `code` files changes.
    """
    versions = (Path(file).read_bytes() for file in (parsing.__file__, *code))
    path = cache_folder(cache, "parsed") / digest(name, *versions)
    stored, used = memo.load(path) or {}, {}

    def cached(source: bytes) -> Any:
        key = digest(source)
        if key not in used:
            with without_gc():
                used[key] = stored[key] if key in stored else work(source)
        return used[key]

    yield cached
    if used.keys() - stored.keys():
        with contextlib.suppress(CouldNotCheck):  # The cache may be read-only.
            memo.store(path, used)
