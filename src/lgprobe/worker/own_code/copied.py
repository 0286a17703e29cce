"""Where the copy of the user's project is, and whether it has changed."""

from __future__ import annotations

import contextlib
import os

# The real project's folder, and its copy. Empty unless this process is confined.
REDIRECTS: dict[str, str] = {}


def in_copy(path: str, *, default: str | None = None) -> str:
    """The copy of one of the project's files or folders. A path that has none is returned as it is."""
    for root, copy in REDIRECTS.items():
        real = os.path.realpath(path)
        if is_within(real, root) and os.path.exists(copied := copy + real[len(root) :]):
            return copied
    return default or path


def is_within(path: str, folder: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))


def snapshot(folder: str) -> dict[str, tuple[int, ...]]:
    """For each path under the folder, numbers that change when it is written."""
    found: dict[str, tuple[int, ...]] = {}
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            status = entry.stat(follow_symlinks=False)
            if entry.is_dir(follow_symlinks=False):
                found[entry.path] = (status.st_mode,)
                found.update(snapshot(entry.path))
            else:
                found[entry.path] = (status.st_mode, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return found


class Changes:
    """Tells whether anything under a folder has changed.

    Looking at each file of a large project takes longer than most probes do. So where writes are announced, only
    folders are looked at until the first. Those show a file that a C library adds or removes unannounced.
    """

    def __init__(self, top: str, *, is_announced: bool) -> None:
        self._top = top
        self._folders = {folder: os.stat(folder).st_ctime_ns for folder, _, _ in os.walk(top)}
        self._files = None if is_announced else snapshot(top)

    def expect(self, path: str) -> None:
        """Call this before the path, or anything under it, may change."""
        is_in_reach = is_within(path, self._top) or is_within(self._top, path)
        if is_in_reach and self._files is None:
            self._files = {} if self.are_there() else snapshot(self._top)

    def are_there(self) -> bool:
        if self._files is not None:
            return snapshot(self._top) != self._files
        try:
            return any(os.stat(folder).st_ctime_ns != time for folder, time in self._folders.items())
        except OSError:
            return True
