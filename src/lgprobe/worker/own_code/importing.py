"""Patch a module when it is imported, without importing it ourselves."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

Patch = Callable[[str, ModuleType], None]


def when_imported(names: Collection[str], patch: Patch) -> None:
    """Call `patch` with each of these modules: now if it is imported already, or else just after its import."""
    for name in sys.modules.keys() & names:
        patch(name, sys.modules[name])
    sys.meta_path.insert(0, _Finder(names, patch))


class _Finder:
    def __init__(self, names: Collection[str], patch: Patch) -> None:
        self._names, self._patch = names, patch

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        later = (finder for finder in sys.meta_path[sys.meta_path.index(self) + 1 :] if hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec is None or spec.loader is None:
            return spec
        if isinstance(spec.loader, type):  # All built-in modules share that loader, so patch one of its own.
            spec.loader = spec.loader()
        execute = spec.loader.exec_module

        def exec_module(module: ModuleType) -> None:
            execute(module)
            self._patch(name, module)

        spec.loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec
