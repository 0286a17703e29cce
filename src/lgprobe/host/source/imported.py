"""The names that a project takes from libraries which build on LangGraph, and what each brings with it."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lgprobe.host.model.finding import Place
from lgprobe.host.source.locked import Locked
from lgprobe.host.source.project import ProjectSource, is_aside
from lgprobe.host.source.reach import Libraries, Reached
from lgprobe.host.source.vocabulary import READ_BY_RULE

_KNOWN_LIBRARIES = ("langchain", "deepagents", "langmem")
_STRAY_MODULES = {"tests", "test", "examples", "docs", "scripts"}  # Some wheels hold these by mistake.
_OTHER_SAVER = re.compile(r"(?!langgraph\.\w+\.(base|memory|sqlite|postgres)\b).*\.\w*(Saver|Store|Checkpointer)$")
_FROM_IMPORT = re.compile(rb"from[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^)#]*\)|[^\n#(\\]*[#(\\]?)")
_PLAIN_IMPORT = re.compile(rb"import[ \t](?:.*\\\r?\n)*.*")
_DOTTED = re.compile(rb"\b[A-Za-z_]\w*(?:[.:]\w+)+")


def is_other_saver(dotted: str) -> bool:
    """Whether it is a saver or store that is none of LangGraph's own three."""
    return bool(_OTHER_SAVER.match(dotted))


class Imported:
    def __init__(self, project: ProjectSource, locked: Locked, read_outline: Callable[[bytes], Any]) -> None:
        self._project, self._locked = project, locked
        self._sides = [Libraries(modules, read_outline) for modules in locked.sides]
        self.roots = {module.partition(".")[0] for modules in locked.sides for module in modules}

    def follow(self) -> dict[str, tuple[Place, Reached]]:
        """For each dotted name: where the project first has it, and what it reaches before or after the move."""
        found: dict[str, tuple[Place, Reached]] = {}
        for dotted, place in (*self._in_source(), *self._in_settings()):
            if dotted not in found:
                sides = [side.reach(dotted, lambda name: any(self._project.having(name))) for side in self._sides]
                found[dotted] = place, _merged(sides)
        return found

    def is_unread(self, dotted: str) -> bool:
        """Whether a name that none of our libraries has may belong to one that uses LangGraph."""
        root, unread = dotted.partition(".")[0], self._locked.unread
        as_package = re.sub(r"[._]", "-", dotted) + "-"
        if any(as_package.startswith(f"{package}-") for package in unread):
            return True
        if any(root in known for known in (self.roots, READ_BY_RULE, sys.stdlib_module_names, self._project.modules)):
            return False
        if root.replace("_", "-") in self._locked.packages:
            return "langgraph" in dotted.removeprefix(root)  # An optional part of it.
        # A module's name need not be its package's, but usually is a part of it.
        may_be_unread = any(root in package.split("-") for package in unread)
        return may_be_unread or "langgraph" in dotted or (root in _KNOWN_LIBRARIES and not self._locked.is_complete)

    def beside_the_project(self) -> Iterator[tuple[str, str]]:
        """Each file that imports a module from a folder above the project, as `PYTHONPATH` allows, and that module."""
        project, nearby = self._project, set[str]()
        for folder in project.folder.resolve().parents[:2]:
            with contextlib.suppress(OSError):
                nearby |= {path.name.removesuffix(".py") for path in folder.iterdir()}
        locked = {name.replace("-", "_") for name in self._locked.packages}
        unknown = nearby - locked - self.roots - READ_BY_RULE - project.modules - sys.stdlib_module_names
        for module in sorted(filter(str.isidentifier, unknown)):
            statement = re.compile(rb"(?m)^[ \t]*(?:from \.*|import )%b\b" % module.encode())
            for name in project.having(module):
                if not is_aside(name) and statement.search(project.sources[name]):
                    yield name, module

    def _matters(self, dotted: str) -> bool:
        return any(side.has(dotted) for side in self._sides) or self.is_unread(dotted) or is_other_saver(dotted)

    def _in_source(self) -> Iterator[tuple[str, Place]]:
        project = self._project
        unread = {word for name in self._locked.unread for word in (name.replace("-", "_"), *name.split("-"))}
        naming = (words for name, words in project.words.items() if b"langgraph" in project.sources[name])
        related = {word for word in set().union(*naming) if b"langgraph" in word}
        roots = {*self.roots, *_KNOWN_LIBRARIES, *unread, *(word.decode("latin-1") for word in related)}
        seen: set[str] = set()
        for name in project.having_any(roots - _STRAY_MODULES):
            mentioned = _mentioned(project.sources[name], {root.encode() for root in roots} & project.words[name])
            if any(dotted not in seen and self._matters(dotted) for dotted in mentioned):
                for dotted, line in project.facts(name).references.items():
                    if not roots.isdisjoint(dotted.split(".")) and self._matters(dotted):
                        seen.add(dotted)
                        yield dotted, Place(file=name, line=line)

    def _in_settings(self) -> Iterator[tuple[str, Place]]:
        """Such as a `module:NAME` in langgraph.json, or a class that a YAML file names."""
        for name, text in {**self._project.settings, **self._project.servers}.items():
            for found in _DOTTED.finditer(text) if any(root.encode() in text for root in self.roots) else ():
                dotted = found[0].decode().replace(":", ".")
                if any(side.has(dotted) for side in self._sides):
                    yield dotted, Place(file=name, line=text.count(b"\n", 0, found.start()) + 1)


def _mentioned(source: bytes, roots: set[bytes]) -> Iterator[str]:
    """What the file seems to take from these modules, with `?` where only parsing can tell. It spares most parsing."""
    for module, names in _FROM_IMPORT.findall(source):
        if not roots.isdisjoint(module.split(b".")):
            is_plain = re.fullmatch(rb"\([\w\s,]*\)|[\w\s,]*", names)
            listed = [item.split()[0] for item in names.strip(b"()").split(b",") if item.strip()] if is_plain else []
            yield from (f"{module.decode()}.{name.decode()}" for name in listed or [b"?"])
    rest = _FROM_IMPORT.sub(b"", source)
    for module in re.findall(rb"[\w.]+", b" ".join(_PLAIN_IMPORT.findall(rest))):
        if not roots.isdisjoint(module.split(b".")):
            yield f"{module.decode()}.?"
    for root in roots:
        for found in re.finditer(rb"""%b(?<=["']%b)(?:[.:]\w+)*""" % (root, root), rest):
            dotted = found[0].decode("latin-1").replace(":", ".")
            if b"import" in rest[max(found.start() - 20, 0) : found.start()]:
                yield f"{dotted}.?"
            elif found[0] != root:
                yield dotted


def _merged(sides: Sequence[Reached]) -> Reached:
    merged = Reached(graphs=max(side.graphs for side in sides), outside=set.intersection(*(s.outside for s in sides)))
    for side in sides:
        merged.signs |= side.signs
        merged.unreadable |= side.unreadable
        for name, signs in side.forwarded.items():
            merged.forwarded.setdefault(name, set()).update(signs)
    return merged
