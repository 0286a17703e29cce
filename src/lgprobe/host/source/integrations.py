"""Libraries that build on langchain-core and not on LangGraph, such as model providers and tracers.

Models are often loaded by a name in a setting, so those of each locked library count as used. Its other parts count
if something names them. All is searched by word, since parsing it would take too long.
"""

import functools
import re
from collections.abc import Collection, Mapping

from lgprobe.host.model.finding import Doubt
from lgprobe.host.source.locked import Locked
from lgprobe.host.source.named_files import named_files
from lgprobe.host.source.project import ProjectSource, words_in
from lgprobe.host.source.triggers import Use
from lgprobe.host.source.vocabulary import FOUNDATION

# These have very many words, and no provider loads them. They count only if the project names them.
_COLLECTIONS = {"langchain-community", "langchain-classic", "langchain-experimental", "langchain-tests"}
_IMPORTED = re.compile(rb"(?:from|import) +(langchain_(?!core)\w+|\w+(?=\.(?:\w+\.)*langchain\b))")
_MODEL_FILE = re.compile(r"/(?:chat_?models?|embeddings?|llms?)\b")
_MODEL_CLASS = re.compile(rb"\nclass (?:Chat[A-Z]|\w+\([^)]*(?:ChatModel|BaseChat[A-Z](?!essage)|LLM\b|Embeddings))")


class Integrations:
    def __init__(self, project: ProjectSource, locked: Locked, used_by_libraries: Collection[str]) -> None:
        self._project, self._locked, self._used_by_libraries = project, locked, used_by_libraries

    def find(self, word: str = "") -> Use | None:
        """One whose source has the word, or that we could not read. With no word, any."""
        for name in self._names:
            if not word or word.encode() in self._sources.get(name, word.encode()):
                return Use(how=name, doubt=Doubt.GUESS)
        return None

    @functools.cached_property
    def _names(self) -> list[str]:
        project = self._project
        sources = (source for source in project.sources.values() if b"langchain" in source)
        modules = {module.decode() for source in sources for module in _IMPORTED.findall(source)} - project.modules
        imported = {module.replace("_", "-") for module in modules} - {*FOUNDATION}
        if self._locked.is_complete:
            imported &= self._locked.packages
        elif any(project.having("init_chat_model")) and not self._locked.integrations:
            imported.add("a model's provider")
        settings = b"".join(project.settings[name] for name in project.settings if not name.endswith("pyproject.toml"))
        named = {name for name in _COLLECTIONS if name.replace("-", "_").encode() in settings}
        return sorted(imported | (self._locked.integrations - (_COLLECTIONS - named)))

    @functools.cached_property
    def _sources(self) -> Mapping[str, bytes]:
        """Of each library that could be read, the source of the files that may be used."""
        project, libraries = self._project, self._locked.read_integrations(self._names)
        files = {file: source for library in libraries.values() for file, source in library.items()}
        loaded = [
            file
            for name, library in libraries.items()
            for file, source in library.items()
            if _is_loaded_unnamed(name, file, source)
        ]
        elsewhere = b" ".join([*project.settings.values(), *map(str.encode, self._used_by_libraries)])
        used = named_files(files, loaded, words_in(elsewhere).union(*project.words.values()))
        return {name: b"\n".join(files[file] for file in used & library.keys()) for name, library in libraries.items()}


def _is_loaded_unnamed(library: str, file: str, source: bytes) -> bool:
    """Whether the file may be used although the project has none of its names."""
    if not library.startswith("langchain-"):
        return True  # Such as a tracer, which may be switched on from outside.
    return library not in _COLLECTIONS and bool(_MODEL_FILE.search(file) or _MODEL_CLASS.search(b"\n" + source))
