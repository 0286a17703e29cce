"""The project's files. One is parsed only when it has a word that is asked about, so a large project stays quick."""

import functools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from lgprobe.host.common.files import digest
from lgprobe.host.source.facts import Facts, Flow, facts_of, flow_of
from lgprobe.host.source.files import read_source, source_files

_SERVER_SETTINGS = re.compile(r"(?:^|/)(?:langgraph|aegra)[^/]*\.json$")
_SETTINGS = (".yaml", ".yml", ".toml")
# Files of these kinds are mostly data. One counts as settings if it is small and names something in the stack.
_OTHER_SETTINGS = (".json", ".ini", ".cfg", ".conf")
_MOST_SETTINGS_BYTES = 100_000
STACK_PATH = re.compile(rb"(?:langgraph|langchain|deepagents)\w*(?:\.\w+)*[.:](\w+)")
_TEST = re.compile(r"(?:^|/)(?:tests?/|test_|conftest)|_test\.py$")
_ASIDE = re.compile(r"(?:^|/)(?:examples?|docs|scripts|benchmarks?)/|\.ipynb$")
_SPACES_FOR_THE_REST = bytes(byte if chr(byte).isalnum() or byte == ord("_") else ord(" ") for byte in range(256))


def words_in(source: bytes) -> set[bytes]:
    return set(source.translate(_SPACES_FOR_THE_REST).split())


def is_aside(name: str) -> bool:
    """Whether the file is a test, an example or the like. What it uses counts, but it is not how the project runs."""
    return is_test(name) or bool(_ASIDE.search(name))


def is_test(name: str) -> bool:
    return bool(_TEST.search(name))


class ProjectSource:
    """File names are relative to `folder`, also for those in the `others`."""

    def __init__(self, folder: Path, others: Iterable[Path] = ()) -> None:
        self.folder = folder
        self.read_facts: Callable[[bytes], Any] = facts_of
        self.read_flow: Callable[[bytes], Any] = flow_of
        self.sources: dict[str, bytes] = {}
        self.settings: dict[str, bytes] = {}  # Files that may name something to import.
        self.servers: dict[str, bytes] = {}  # Each langgraph.json.
        self.unreadable: set[str] = set()
        self._facts: dict[str, Facts] = {}
        self._flows: dict[str, Flow] = {}
        self.add_folder(folder)
        for other in others:
            self.add_folder(other)

    def add_folder(self, folder: Path) -> None:
        """Read the folder's files, unless it is part of the project's own."""
        if folder != self.folder and folder.resolve().is_relative_to(self.folder.resolve()):
            return
        prefix = "" if folder == self.folder else Path(os.path.relpath(folder, self.folder)).as_posix() + "/"
        for name in source_files(folder, (".py", ".ipynb", *_SETTINGS, *_OTHER_SETTINGS), with_scripts=True):
            path = os.path.join(folder, name)
            if _SERVER_SETTINGS.search(name):
                self.servers[prefix + name] = read_source(path) or b""
            elif name.endswith(_SETTINGS):
                self.settings[prefix + name] = read_source(path) or b""
            elif name.endswith(_OTHER_SETTINGS):
                if STACK_PATH.search(text := read_source(path, _MOST_SETTINGS_BYTES) or b""):
                    self.settings[prefix + name] = text
            elif (source := read_source(path)) is None:
                self.unreadable.add(prefix + name)
            else:
                self.sources[prefix + name] = source

    @property
    def fingerprint(self) -> str:
        files = {**self.sources, **self.settings, **self.servers}
        return digest(*(part for item in files.items() for part in item), *sorted(self.unreadable))

    @functools.cached_property
    def words(self) -> Mapping[str, set[bytes]]:
        """Each file's words. The files whose lines say most to a reader come first."""
        served = b"".join(self.servers.values()).decode(errors="replace")

        def rank(name: str) -> tuple[object, ...]:
            is_beside_a_graph = f"{os.path.dirname(name)}/" in served
            return is_aside(name), b"lang" not in self.sources[name], not is_beside_a_graph, name

        order = sorted(self.sources, key=rank)
        return {name: words_in(self.sources[name]) for name in order}

    @functools.cached_property
    def modules(self) -> set[str]:
        """Names under which a part of the project may be imported."""
        return {part.removesuffix(".py") for name in self.sources for part in name.split("/")} | {"", self.folder.name}

    def having(self, *words: str) -> Iterator[str]:
        """The files that have all of the words."""
        wanted = {word.encode() for word in words}
        return (name for name, present in self.words.items() if wanted <= present)

    def having_any(self, words: Iterable[str]) -> Iterator[str]:
        wanted = {word.encode() for word in words}
        return (name for name, present in self.words.items() if not wanted.isdisjoint(present))

    def is_parsed(self, name: str) -> bool:
        return name in self._facts

    def facts(self, name: str) -> Facts:
        if name not in self._facts:
            self._facts[name] = Facts(**self._parsed(name, self.read_facts) or {"signs": {}, "references": {}})
        return self._facts[name]

    def flow(self, name: str) -> Flow:
        if name not in self._flows:
            self._flows[name] = Flow(**self._parsed(name, self.read_flow) or {})
        return self._flows[name]

    def _parsed(self, name: str, read: Callable[[bytes], Any]) -> Any:
        if (fields := read(self.sources[name])) is None:
            self.unreadable.add(name)
        return fields
