"""Find a sign in a project, or in the parts of its libraries that it reaches."""

import functools
import json
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from lgprobe.host.model.finding import Doubt, Place
from lgprobe.host.source import graphs, reflection, vocabulary
from lgprobe.host.source.imported import Imported, is_other_saver
from lgprobe.host.source.integrations import Integrations
from lgprobe.host.source.locked import Locked
from lgprobe.host.source.project import STACK_PATH, ProjectSource, is_aside, is_test, words_in
from lgprobe.host.source.reach import outline
from lgprobe.host.source.triggers import Use
from lgprobe.host.source.vocabulary import LOCKED, STACK_MODULE

# Parsing is the slow part. Past either limit, a file that has a sign's words is taken to have the sign.
MOST_BYTES_FOR_A_SIGN = 200_000
_MOST_BYTES_FOR_ALL = 1_200_000
_ALWAYS_PARSED_BYTES = 300_000
_WORDS = {
    vocabulary.PLAIN_CLASS: ["class"],
    vocabulary.STORE_PARAMETER: ["def", "store"],
    vocabulary.RUNTIME_PARAMETER: ["def", "runtime"],
    vocabulary.REPEATED_INTERRUPT: ["def", "interrupt"],
}
_MODULE_OF_PLUGINS = re.compile(r"\.(?:middleware|backends)(?:\.\*)?$")
_SEARCHED = re.compile(rb"(?:getattr|vars|getmembers)\(\s*(\w+)\s*(?:\)|,(?!\s*[\"']\w+[\"']\s*[,)]))")
_FUNC_MODULE = re.compile(rb"\blanggraph(?:\.func\b|(?![\w-]|\.\w))")
_WHOLE_MODULE = re.compile(
    rb"""import[ \t][^\n]*\b(?:lang|deepagents)|import[ \t]+\*|from lang\w+ import|f["']langgraph"""
    rb"""|(?:import_module|__import__|importorskip)\(\s*["'](?:lang|deepagents)"""
)


class Usage:
    def __init__(self, project: ProjectSource, locked: Locked, read_outline: Callable[[bytes], Any] = outline) -> None:
        self._project, self._locked = project, locked
        self._parsed = 0  # Bytes, in the search for signs.
        self._imported = Imported(project, locked, read_outline)
        self._reached = self._imported.follow()
        self._integrations = Integrations(project, locked, self._reached_outside())

    def find(self, sign: str) -> Use | None:
        if sign == vocabulary.ALWAYS:
            return Use(place=next((site.place for site in self._sites()), None))
        if sign == vocabulary.CALLER:
            is_open = graphs.left_to_a_caller(self._project, self._sites())
            return Use(how="your caller may", doubt=Doubt.CALLER) if is_open else self._reflection
        if sign == vocabulary.SUBGRAPH:
            return self._subgraph() or self._reflection
        if sign == vocabulary.NOTEBOOK:
            notebooks = (name for name in self._project.sources if name.endswith(".ipynb"))
            return next((Use(how=f"perhaps in {name}", doubt=Doubt.GUESS) for name in notebooks), None)
        if sign == vocabulary.SERVER:
            settings = min(self._project.servers, key=len, default=None)
            return Use(place=Place(file=settings, line=1), how="the server's") if settings else None
        if sign == vocabulary.INTEGRATION or sign.startswith(vocabulary.INTEGRATION_WITH):
            return self._integrations.find(sign.partition(vocabulary.INTEGRATION_WITH)[2])
        if sign == vocabulary.OTHER_SAVER:
            return next((Use(place=place) for name, (place, _) in self._reached.items() if is_other_saver(name)), None)
        if sign == vocabulary.IMPORTER:
            return None if self._project.servers else self.find(vocabulary.CALLER)
        if sign in LOCKED:
            return Use() if LOCKED[sign] in self._locked.packages else None
        if sign.partition("(")[0] in vocabulary.FUNCTIONAL_API and not self._may_import_the_functional_api:
            return self._in_libraries(sign)
        if sign == vocabulary.COMPUTED_IMPORT:
            return self._computed_import
        return self._in_project(sign) or self._in_libraries(sign) or self._under_a_star(sign) or self._loaded(sign)

    def doubt(self) -> str:
        """Why nothing can be ruled out by the source, if that is so."""
        reason = next(self._doubts(), "")
        unreadable = sorted(self._project.unreadable)
        return f"{unreadable[0]} cannot be read as Python" if unreadable else reason

    def _doubts(self) -> Iterator[str]:
        project, parsed = self._project, 0
        for name in project.words:
            if (parsed := parsed + len(project.sources[name])) < _ALWAYS_PARSED_BYTES:
                project.facts(name)
        if not any(b"lang" in source or b"deepagents" in source for source in project.sources.values()):
            if not self._reached:
                yield "the project has no source that imports LangGraph or LangChain"
        elif next(self._sites(), None) is None:
            yield "the project's source does not show where its graphs are made"
        for name in self._importing_whole_modules:
            if line := project.facts(name).signs.get(vocabulary.DYNAMIC):
                yield f"{name}:{line} looks up a computed name in a module of the stack"
        for dotted, (_, reached) in self._reached.items():
            yield from (f"{module}, which {dotted} uses, cannot be read as Python" for module in reached.unreadable)
            yield from (
                f"{name} could not be read" for name in sorted(reached.outside) if self._imported.is_unread(name)
            )
        for name, module in self._imported.beside_the_project():
            yield f"{name} imports {module}, which lies outside the project"
        for name, text in project.servers.items():
            yield from (f"{name} names {file}, which is not in the project" for file in self._missing(name, text))

    def _missing(self, name: str, text: bytes) -> Iterator[str]:
        folders = (os.path.dirname(name), "")  # Paths are from where the server starts.
        for reference in _served(text):
            file = reference.rpartition(":")[0]
            root = file.partition(".")[0]
            is_module = root in self._imported.roots or (root and root in self._project.modules)
            paths = {Path(os.path.normpath(os.path.join(folder, file))).as_posix() for folder in folders}
            if paths.isdisjoint(self._project.sources) if file.endswith(".py") else not is_module:
                yield file

    def _reached_outside(self) -> set[str]:
        return {name for _, reached in self._reached.values() for name in reached.outside}

    def _sites(self) -> Iterator[graphs.Site]:
        return graphs.sites(self._project, {dotted: reached.graphs for dotted, (_, reached) in self._reached.items()})

    def _subgraph(self) -> Use | None:
        if (place := graphs.nested(self._project, self._sites())) is None:
            return None
        if plain := graphs.plainly_nested(self._project, self._sites()):
            return Use(place=plain)
        return Use(place=place, how="one graph may run in another", doubt=Doubt.GUESS)

    def _in_project(self, sign: str) -> Use | None:
        project, parsed, guess = self._project, 0, None
        for name in project.having(*_WORDS.get(sign) or _words_in(sign)):
            if not _may_hold(project.sources[name], sign):
                continue
            size = 0 if project.is_parsed(name) else len(project.sources[name])
            if parsed + size > MOST_BYTES_FOR_A_SIGN or self._parsed + size > _MOST_BYTES_FOR_ALL:
                guess = guess or Use(how=f"perhaps in {name}", doubt=Doubt.GUESS)
                continue
            parsed, self._parsed = parsed + size, self._parsed + size
            if line := project.facts(name).signs.get(sign) or self._by_a_shared_constant(name, sign):
                use = Use(place=Place(file=name, line=line), doubt=Doubt.GUESS if is_aside(name) else Doubt.NONE)
                return (self._in_libraries(sign) if use.doubt else None) or use
        return (self._in_libraries(sign) or guess) if guess else None

    def _by_a_shared_constant(self, file: str, sign: str) -> int | None:
        """The line at which a value is taken from a constant that another file imports, and so may change."""
        for constant, line in self._project.facts(file).if_changed.get(sign, {}).items():
            others = (name for name in self._project.having(constant) if name != file and not is_aside(name))
            if any(graphs.takes(self._project, name, constant, file) for name in others):
                return line
        return None

    def _in_libraries(self, sign: str) -> Use | None:
        for dotted, (place, reached) in self._reached.items():
            opened = (name for name, signs in reached.forwarded.items() if sign in signs)
            if sign in reached.signs or any(self._may_pass(name, sign) for name in opened):
                how = f"through {dotted.rstrip('.*').rpartition('.')[2]}"
                return Use(place=place, how=how, doubt=Doubt.GUESS if is_aside(place.file) else Doubt.LIBRARY)
        return None

    def _may_pass(self, function: str, sign: str) -> bool:
        """Whether some caller gives the library's function the keyword that it passes on in `sign`."""
        keyword = sign.rpartition("(")[2].partition("=")[0]
        # Other values than `?` are found where they are written.
        given = [f"{function}(**)", f"{function}({keyword}={'?' if '=?' in sign else ''})"]
        in_libraries = any(item in reached.signs for _, reached in self._reached.values() for item in given)
        return in_libraries or any(map(self._in_project, given))

    def _under_a_star(self, sign: str) -> Use | None:
        """After `from langgraph.types import *`, any word of the project may be a name of the stack."""
        name = sign.removesuffix("(**)")
        if name.isidentifier() and any(self._project.having(name)):
            for file in self._importing_whole_modules:
                for dotted, line in self._project.facts(file).references.items():
                    if dotted.endswith("*") and STACK_MODULE.match(dotted):
                        return Use(
                            place=Place(file=file, line=line), how="a whole module is imported", doubt=Doubt.GUESS
                        )
        return None

    def _loaded(self, sign: str) -> Use | None:
        """A class of the stack that the source does not name, and a setting or a variable may."""
        name = sign.removesuffix("(**)")
        if not (name.isidentifier() and name[0].isupper()):
            return None
        if place := self._named_in_settings.get(name):
            return Use(place=place, how="in a setting", doubt=Doubt.GUESS)
        if any(name.endswith(ending) and self.find(where) for ending, where in vocabulary.PLUGGED_INTO.items()):
            modules = (place for dotted, (place, _) in self._reached.items() if _MODULE_OF_PLUGINS.search(dotted))
            uses = (Use(place=place, how="a whole module is imported", doubt=Doubt.GUESS) for place in modules)
            return next(uses, self._computed_import)
        return None

    @functools.cached_property
    def _named_in_settings(self) -> dict[str, Place]:
        return {
            found[1].decode(): Place(file=file, line=text.count(b"\n", 0, found.start()) + 1)
            for file, text in self._project.settings.items()
            for found in STACK_PATH.finditer(text)
        }

    @functools.cached_property
    def _computed_import(self) -> Use | None:
        for name in self._project.having_any([*vocabulary.LOADERS, *vocabulary.PLUGIN_SIGNS]):
            signs = {} if is_test(name) else self._project.facts(name).signs
            if line := next(filter(None, map(signs.get, (vocabulary.COMPUTED_IMPORT, *vocabulary.PLUGIN_SIGNS))), None):
                return Use(place=Place(file=name, line=line), how="it may be loaded by name", doubt=Doubt.GUESS)
        return self._reflection

    @functools.cached_property
    def _reflection(self) -> Use | None:
        """With it, an unseen caller, a nested graph and a class that is loaded by name are all possible."""
        project = self._project
        for name in project.having_any(reflection.WORDS):
            may_reflect = not is_test(name) and reflection.MAY_REFLECT.search(project.sources[name])
            if may_reflect and (line := project.facts(name).reflection):
                return Use(place=Place(file=name, line=line), how="by reflection", doubt=Doubt.GUESS)
        return None

    @functools.cached_property
    def _may_import_the_functional_api(self) -> bool:
        """Its names are everyday words, and parsing every file that has one would use up the limit."""
        project = self._project
        if any(_FUNC_MODULE.search(project.sources[name]) for name in project.having("langgraph", "func")):
            return True
        return any(map(self._in_libraries, vocabulary.FUNCTIONAL_API))

    @functools.cached_property
    def _importing_whole_modules(self) -> list[str]:
        related = self._project.having_any(["langgraph", "langchain", "langchain_core", "deepagents"])
        return [name for name in related if _may_import_a_whole_module(self._project.sources[name])]


def _may_import_a_whole_module(source: bytes) -> bool:
    """Also by `from langchain.agents import middleware`, if a name is then looked up in it."""
    searched = {*_SEARCHED.findall(source), *(re.findall(rb"(\w+)\.__dict__", source) if b"__dict__" in source else ())}
    imported = b" ".join(re.findall(rb"from (?:lang|deepagents)[\w.]* import (\([^)]*|.*)", source) if searched else ())
    return bool(_WHOLE_MODULE.search(source) or searched & words_in(imported))


def _words_in(sign: str) -> list[str]:
    """The words that a file with the sign must have. A keyword may be given by position."""
    owner, _, keyword = sign.partition("=")[0].partition("(")
    if owner == "setattr" and keyword.isidentifier():  # An assignment leaves this sign too.
        return [keyword]
    return re.findall(r"\w+", owner.removeprefix("def "))


def _may_hold(source: bytes, sign: str) -> bool:
    """A quick test that spares parsing a file which has the sign's words only in other roles."""
    owner, _, keyword = sign.partition("=")[0].partition("(")
    name = re.escape(owner.strip('".'))
    if sign.startswith('"'):
        pattern = name if b"importlib" in source else rf"""{name}["']"""
    elif sign.startswith("."):
        pattern = rf"\.\s*{name}\b"
    elif sign in vocabulary.COMMON_NAMES:
        pattern = rf"[.:'\"]{name}\b|import\s*(?:\((?:[^)#]|#.*+)*|(?:.*\\\r?\n)*.*)\b{name}\b"
    elif sign.startswith("def "):
        pattern = rf"{owner.removeprefix('def ')}\s*[(\[:=]"
    elif owner == "setattr" and keyword.isidentifier():
        pattern = rf"\.{keyword}\b\s*(?:[,:)\]]|[+%]?=[^=]|in\b)|[\"']{keyword}[\"']\s*,"
    elif keyword.isidentifier() and keyword not in vocabulary.POSITIONAL.get(owner, ()):
        pattern = rf"{keyword}\b"
    else:
        return True
    return bool(re.search(pattern.encode(), source))


def _served(text: bytes) -> list[str]:
    """The `FILE.py:NAME` or `module:NAME` of each graph in a langgraph.json."""
    try:
        return [str(item["path"] if isinstance(item, dict) else item) for item in json.loads(text)["graphs"].values()]
    except ValueError, LookupError, TypeError, AttributeError:
        return []
