"""Which files of some libraries a set of words leads to, found without parsing. It errs towards more files. Pure."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from lgprobe.host.source.project import words_in
from lgprobe.host.source.reach import module_name

_DEFINITION = re.compile(rb"\n(?: *class|def|async def) +(\w+)")
_VARIABLE = re.compile(rb"\n([A-Z]\w*)[ :][^=\n]*=")
_IMPORT = re.compile(rb"\n[ \t]*(?:from +([\w.]+) +)?import[ \t]*(\((?:[^)#]|#.*+)*+|(?:.*\\\r?\n)*.*)")
_ALIAS = re.compile(rb"(\w+) +as +(\w+)")


def named_files(files: Mapping[str, bytes], start: Iterable[str], words: Collection[bytes]) -> set[str]:
    """The files in `start`, those that offer one of the words, and all that these import in turn."""
    index = _Index(files)
    found: set[str] = set()
    waiting = [*start, *index.offering(words)]
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += index.imported_by(file)
    return found


class _Index:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._sources = {file: b"\n" + source for file, source in files.items()}
        self._modules = {module_name(file): file for file in files}
        self._homes: dict[bytes, set[str]] = defaultdict(set)
        for file, source in self._sources.items():
            for name in (*_DEFINITION.findall(source), *_VARIABLE.findall(source)):
                self._homes[name].add(file)
        for file, source in self._sources.items():
            if file.endswith("/__init__.py"):
                for name, alias in _ALIAS.findall(source):
                    self._homes[alias] |= self._homes.get(name, {file})

    def offering(self, words: Collection[bytes]) -> Iterator[str]:
        """The files that define one of the words, and the modules whose whole dotted name is among them."""
        for name in self._homes.keys() & words:
            yield from self._homes[name] if not name.startswith(b"__") else ()
        for module, file in self._modules.items():
            if not file.endswith("/__init__.py") and all(part in words for part in module.encode().split(b".")):
                yield file

    def imported_by(self, file: str) -> Iterator[str]:
        source = self._sources[file]
        if b"import_module(" in source or b"__import__(" in source:
            yield from self.offering(words_in(source))
        for written, names in _IMPORT.findall(source):
            module = _absolute(written.decode(), file)
            for name in re.findall(r"[\w.]+|\*", re.sub(rb"#.*| as +\w+", b"", names).decode(errors="replace")):
                yield from self._files_for(module, name)

    def _files_for(self, module: str, name: str) -> Collection[str]:
        """Where the name comes from. A package's `__init__` would bring all of it, so it is the last resort."""
        if submodule := self._modules.get(f"{module}.{name}".lstrip(".")):
            return [submodule]
        if (file := self._modules.get(module)) is None:
            return []
        return self._homes.get(name.encode()) or [file] if file.endswith("/__init__.py") else [file]


def _absolute(module: str, importer: str) -> str:
    if not (levels := len(module) - len(module.lstrip("."))):
        return module
    return ".".join([*importer.split("/")[:-levels], module.lstrip(".")]).rstrip(".")
