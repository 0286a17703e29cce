"""A program as plain data. Each default is the plainest choice, and any combination can be written out."""

from dataclasses import dataclass

from lgprobe.host.checks.explore.vocabulary import graphs, nodes, steps
from lgprobe.host.checks.explore.vocabulary.word import Word


@dataclass(frozen=True)
class Node:
    link: Word = graphs.LINKS[0]
    child: Graph | None = None
    call: Word = nodes.CALLS[0]  # How it uses its child.
    handed: Word = nodes.HANDED[0]
    acts: tuple[Word, ...] = ()
    options: tuple[Word, ...] = ()
    returns: Word = nodes.RETURNS[0]
    wrapper: Word = graphs.WRAPPERS[0]


@dataclass(frozen=True)
class Graph:
    nodes: tuple[Node, ...] = (Node(),)
    api: Word = graphs.APIS[0]
    saver: Word = graphs.CHILD_SAVERS[0]  # Only for a child.
    options: tuple[Word, ...] = ()
    bound: tuple[Word, ...] = ()  # Config, through `with_config`.
    node: int = 0  # The node that its options name, counted from the last.


@dataclass(frozen=True)
class Step:
    does: Word = steps.RUNS[0]
    given: Word = steps.INPUTS[0]
    at: Word = steps.PLACES[0]
    options: tuple[Word, ...] = ()
    node: int = 0


@dataclass(frozen=True)
class Program:
    steps: tuple[Step, ...] = (Step(),)
    graph: Graph = Graph()
    is_async: bool = False
    config: tuple[Word, ...] = ()
    saver: Word = graphs.SAVERS[0]
    schema: Word = graphs.SCHEMAS[0]
    log: Word = graphs.LOGS[0]
    note: Word = graphs.NOTES[0]
    messages: Word = graphs.TRANSCRIPTS[0]
    tool: Word = nodes.TOOLS[0]
