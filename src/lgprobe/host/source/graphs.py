"""Where the project makes graphs, whether one may run inside another, and whether one is left to a caller."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

from lgprobe.host.model.finding import Place
from lgprobe.host.source.facts import LAMBDA, Flow
from lgprobe.host.source.project import ProjectSource, is_aside
from lgprobe.host.source.vocabulary import GRAPH_MAKERS

_Takes = Callable[[ProjectSource, str, str, str], bool]


@dataclass(frozen=True, kw_only=True)
class Site:
    """A call that makes a graph."""

    place: Place
    value: str  # The name of its result in the file's `Flow`.
    function: str  # The one that it stands in. Empty at the top of a file.
    graphs: int  # A library's function may make several.


def sites(project: ProjectSource, library_graphs: Mapping[str, int]) -> Iterator[Site]:
    """`library_graphs` says how many graphs each name from a library makes."""
    by_name = {dotted.rpartition(".")[2]: graphs for dotted, graphs in library_graphs.items() if graphs}
    by_name |= _aliases(project, dict.fromkeys(GRAPH_MAKERS, 1) | by_name)
    for name in project.having_any([*GRAPH_MAKERS, "compile", *by_name]):
        source = project.sources[name]
        only_patterns = source.count(b"compile") == source.count(b"re.compile")
        if only_patterns and project.words[name].isdisjoint(word.encode() for word in (*GRAPH_MAKERS, *by_name)):
            continue
        flow = project.flow(name)
        for value, line, callee, function in flow.calls:
            if graphs := by_name.get(callee.rpartition(".")[2], 0) if callee else 1:
                yield Site(place=Place(file=name, line=line), value=value, function=function, graphs=graphs)
        for maker in sorted(by_name.keys() & flow.passed_on.keys() - {*GRAPH_MAKERS}):
            if maker.islower():  # A class may only be an annotation.
                yield Site(place=Place(file=name, line=flow.passed_on[maker]), value="", function="", graphs=2)


def _aliases(project: ProjectSource, makers: Mapping[str, int]) -> dict[str, int]:
    """The other names under which a file imports a maker of graphs. Any other file may take it from there."""
    found = {}
    for maker, graphs in makers.items():
        for name in project.having(maker, "as"):
            for alias in re.findall(rb"%b\s+as\s+(\w+)" % maker.encode(), project.sources[name]):
                found[alias.decode()] = graphs
    return found


def nested(project: ProjectSource, found: Iterator[Site]) -> Place | None:
    """Where a graph may be made that runs inside another. None only if there is one graph, and it never runs itself."""
    first = next(found, None)
    if first is None or first.graphs > 1:
        return first.place if first else None
    if second := next(found, None):
        return first.place if is_aside(second.place.file) and not is_aside(first.place.file) else second.place
    if first.value in project.flow(first.place.file).repeated:
        return first.place
    holders = list(_holders(project, first, _may_take, with_tests=True))
    if _is_called_twice(project, first.function, {value for _, values in holders for value in values}):
        return first.place
    running = {
        item for file, values in holders for value in values for item in project.flow(file).run_in.get(value, ())
    }
    return first.place if _may_run_in_a_node(project, running) else None


def plainly_nested(project: ProjectSource, found: Iterator[Site]) -> Place | None:
    """Where a graph is made that its own file adds as a node, or runs in one."""
    for site in found:
        if is_aside(site.place.file):
            break  # These come last.
        flow = project.flow(site.place.file)
        values = _spread(flow, site.value)
        functions = {function for value in values for function in flow.run_in.get(value, ())}
        if not (values | functions).isdisjoint(flow.added):
            return site.place
    return None


def _is_called_twice(project: ProjectSource, function: str, holders: Collection[str]) -> bool:
    """Whether the function, or the only one that mentions it, may be called from two places.

    `holders` has the functions that return the graph.
    """
    seen = set()
    while function:
        if function in seen or function.startswith("__"):  # Nothing names a method like `__init__` when calling it.
            return True
        seen.add(function)
        callers = _callers(project, function)
        if len(callers) > 1 or _may_be_called_back(project, function):
            return True
        if not callers and function in holders:  # It is looked up by name, or a decorator has registered it.
            flows = map(project.flow, project.having(function))
            return not project.servers or any(function in flow.decorated for flow in flows)
        function = callers[0] if callers else ""
    return False


def _may_run_in_a_node(project: ProjectSource, functions: set[str]) -> bool:
    waiting, seen = sorted(functions), {"", *functions}
    while waiting:
        if function := waiting.pop():
            if function == "__call__" or _may_be_called_back(project, function):
                return True
            new = set(_callers(project, function)) - seen
            seen |= new
            waiting += sorted(new)
    return False


def _callers(project: ProjectSource, function: str) -> list[str]:
    return [item for name in project.having(function) for item in project.flow(name).mentions.get(function, ())]


def _may_be_called_back(project: ProjectSource, function: str) -> bool:
    """Whether it may be a node or a tool, or is passed to something else that may call it."""
    flows = map(project.flow, project.having(function))
    return function == LAMBDA or any(function in flow.nodes or function in flow.passed_on for flow in flows)


def left_to_a_caller(project: ProjectSource, found: Iterator[Site]) -> bool:
    """Whether code that we cannot see may run a graph: the project serves one, hands one over, or never runs one."""
    if project.servers:
        return True
    is_any_run = False
    for site in found:
        if is_aside(site.place.file):
            break  # These come last.
        sure, possible = (_holders(project, site, gets, with_tests=False) for gets in (takes, _may_take))
        if all(values.isdisjoint(project.flow(file).run) for file, values in sure):
            return True
        for file, values in possible:
            if not values.isdisjoint(project.flow(file).handed_over) or _is_named_by_path(project, file, values):
                return True
        is_any_run = True
    return not is_any_run


def _is_named_by_path(project: ProjectSource, file: str, values: set[str]) -> bool:
    """Whether a setting or a string has a path such as `chat:graph`, by which a server can load one of the values."""
    module = file.removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
    for value in filter(str.isidentifier, values):
        path = re.escape(module).encode() + rb"(?:\.py)?[:.]%b\b" % value.encode()
        sources = (project.sources[name] for name in project.having(module, value) if not is_aside(name))
        if any(re.search(rb"\b" + path, text) for text in project.settings.values()):
            return True
        if any(re.search(rb"""["'][\w./]*\b%b["']""" % path, source) for source in sources):
            return True
    return False


def _holders(project: ProjectSource, site: Site, gets: _Takes, *, with_tests: bool) -> Iterator[tuple[str, set[str]]]:
    """Each file that may get the site's graph, with the names that it has there."""
    waiting, seen = [(site.place.file, site.value)], set()
    while waiting:
        file, value = waiting.pop()
        values = {name for name in _spread(project.flow(file), value) if (file, name) not in seen}
        seen |= {(file, name) for name in values}
        yield file, values
        for name in filter(str.isidentifier, values):
            for other in project.having(name):
                if other != file and (with_tests or not is_aside(other)) and gets(project, other, name, file):
                    waiting.append((other, name))


def _spread(flow: Flow, value: str) -> set[str]:
    found, waiting = {value}, [value]
    while waiting:
        new = set(flow.goes_to.get(waiting.pop(), ())) - found - {""}
        found |= new
        waiting += new
    return found


def _may_take(project: ProjectSource, file: str, name: str, origin: str) -> bool:
    """Also as an attribute of anything, through another module, or with a star."""
    facts = project.facts(file)
    is_imported = any(dotted.endswith((f".{name}", "*")) for dotted in facts.references)
    return is_imported or f".{name}" in facts.signs or takes(project, file, name, origin)


def takes(project: ProjectSource, file: str, name: str, origin: str) -> bool:
    """Whether the file imports the name from the module `origin`, or from a package that holds it."""
    parts = origin.removesuffix(".py").split("/")
    for dotted in project.facts(file).references:
        steps = dotted.split(".")
        if name in steps[1:] and steps[steps.index(name, 1) - 1] in (*parts, ""):
            return True
    return False
