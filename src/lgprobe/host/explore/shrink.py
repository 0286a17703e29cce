"""Make a program smaller, one edit at a time. Pure: the caller runs each candidate."""

import dataclasses
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Any

from lgprobe.host.explore.program import Graph, Program
from lgprobe.host.explore.vocabulary.word import Word

_MOST_CANDIDATES = 400

# It yields candidates, is told whether each still shows the difference, and returns the smallest that did.
Shrinking = Generator[Program, bool, Program]


def shrink(program: Program) -> Shrinking:
    position, since_success = 0, 0
    candidates = list(simpler(program))
    for _ in range(_MOST_CANDIDATES):
        if since_success >= len(candidates):
            break
        # Going on from where the last edit worked spares the edits that have just failed.
        position %= len(candidates)
        if (yield candidates[position]):
            program, since_success = candidates[position], 0
            candidates = list(simpler(program))
        else:
            position, since_success = position + 1, since_success + 1
    return program


def simpler(program: Program) -> Iterator[Program]:
    """Every program that is one edit simpler, the large edits first."""
    yield from (replace(program, graph=node.child) for node in program.graph.nodes if node.child)
    yield from _simpler_fields(program)


def _simpler_fields(value: Any) -> Iterator[Any]:
    for field in dataclasses.fields(value):
        for item in _simpler(getattr(value, field.name), field.default):
            yield replace(value, **{field.name: item})


def _simpler(value: Any, plainest: Any) -> Iterator[Any]:
    if value == plainest:
        return
    if isinstance(value, tuple):
        if len(value) > len(plainest):
            yield from (value[:at] + value[at + 1 :] for at in range(len(value)))
        for at, item in enumerate(value):
            simple = plainest[0] if plainest else item.like or item
            yield from ((*value[:at], other, *value[at + 1 :]) for other in _simpler(item, simple))
        return
    yield plainest
    if isinstance(value, Word):
        yield from [value.like] * (value.like not in (None, plainest))
    elif dataclasses.is_dataclass(value):
        if isinstance(value, Graph) and plainest is None:
            yield from (node.child for node in value.nodes if node.child)
        yield from _simpler_fields(value)
