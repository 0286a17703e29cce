"""The modules of the project and of its libraries: where each is, and what an import in one refers to."""

import functools
import os
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from lgprobe.host.checks.imports.summary import HERE, Summary
from lgprobe.host.source.files import read_source
from lgprobe.host.source.libraries import files_of

_EMPTY: Summary = {"symbols": {}, "stars": [], "references": []}


class Module(NamedTuple):
    file: str  # From the project's folder, or from site-packages.
    library: str = ""  # Empty for the project's own.

    @property
    def name(self) -> str:
        return self.file.rpartition(".")[0].replace("/", ".").removesuffix(".__init__")


class Modules:
    """Libraries are fetched, and files are summarised, only when they are first needed."""

    def __init__(
        self,
        sources: Mapping[str, bytes],
        fetch_libraries: Callable[[], Mapping[str, Path]],
        summarise: Callable[[bytes], Summary | None],
        stack: Collection[str],
        optional: Collection[str] = (),
    ) -> None:
        self.sources = sources
        self.stack = stack  # The packages that the worker can look into.
        self.unreadable: list[Module] = []
        self._stack_tops = {package.replace("-", "_") for package in stack}
        self._folders = functools.cache(fetch_libraries)
        self._summarise = summarise
        self._optional = optional  # Libraries that do not depend on the stack.
        self._summaries: dict[Module, Summary] = {}
        self._own = _by_import_name(sources)

    @functools.cached_property
    def in_libraries(self) -> dict[str, Module]:
        folders = self._folders().items()
        modules = (Module(file, library) for library, folder in folders for file in files_of(folder, library))
        return {module.name: module for module in modules}

    def summary(self, module: Module) -> Summary:
        if module not in self._summaries:
            summary = self._read(module)
            if summary is None:
                self.unreadable.append(module)
            self._summaries[module] = summary or _EMPTY
        return self._summaries[module]

    def _read(self, module: Module) -> Summary | None:
        if not module.library:
            return self._summarise(self.sources[module.file])
        if (source := read_source(self._folders()[module.library] / module.file)) is None:
            return None
        # Such a library works without the stack, so only its files that name the stack can break.
        may_skip = module.library in self._optional and not module.file.endswith("__init__.py")
        if may_skip and not any(top.encode() in source for top in self._stack_tops):
            return _EMPTY
        return self._summarise(source)

    def absolute(self, name: str, importer: Module) -> str:
        if name == HERE:
            return importer.name
        if not name.startswith("."):
            return name
        rest, folders = name.lstrip("."), importer.file.split("/")
        return ".".join(filter(None, [*folders[: len(rest) - len(name)], rest]))

    def find(self, name: str, importer: Module) -> Module | None:
        """The source of the module with that absolute name. Of several in the project, the nearest."""
        if not importer.library and name in self._own and name.partition(".")[0] not in self._stack_tops:
            if len(files := self._own[name]) == 1:
                return Module(files[0])
            return Module(max(files, key=lambda file: len(os.path.commonpath([file, importer.file]))))
        return self.in_libraries.get(name)

    def is_in_stack(self, name: str, importer: Module) -> bool:
        """Whether the worker is to be asked about the module. A library's own modules move with it."""
        if name.partition(".")[0] not in self._stack_tops:
            return False
        source = self.in_libraries.get(name)
        return source is None or (source.library in self.stack and source.library != importer.library)


def _by_import_name(files: Iterable[str]) -> dict[str, list[str]]:
    """Any folder that is no package may be on `sys.path`."""
    listed, found = set(files), defaultdict(list)
    for file in sorted(listed):
        parts = Module(file).name.split(".")
        for start in range(len(parts)):
            if start == 0 or f"{'/'.join(parts[:start])}/__init__.py" not in listed:
                found[".".join(parts[start:])].append(file)
    return found
