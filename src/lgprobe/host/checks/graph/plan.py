"""How a graph is to be run, from the text of a command's options."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import read_bytes
from lgprobe.host.environments.graphs import GraphReference, parse_graphs


@dataclass(frozen=True, kw_only=True)
class Plan:
    graph: GraphReference
    # These two hold one value or none, since the value may be null. With none, it is made up.
    input: tuple[Any, ...] = field(default=(), repr=False)
    resume: tuple[Any, ...] = field(default=(), repr=False)
    configurable: Mapping[str, Any] = field(default_factory=dict, repr=False)
    context: Mapping[str, Any] | None = field(default=None, repr=False)
    turns: int = 4
    max_steps: int = 500
    use_async: bool = False
    run_tools: bool = False
    scripted: bool = True  # Whether the scripted model stands in for those of providers.
    decision: str = ""  # What made-up resume values say. Empty: approve, and only after the scripted model has replied.
    guesses: tuple[str, ...] = ()  # What the worker said to try, after a run with less raised.

    def to_json(self, *, online: bool) -> dict[str, Any]:
        is_async = self.use_async or self.graph.is_served
        return {**vars(self), "graph": self.graph.to_json(), "use_async": is_async, "online": online}


@dataclass(frozen=True, kw_only=True, repr=False)
class GraphOptions:
    """As the user typed them. Each text is JSON, or `@FILE`."""

    inputs: tuple[str, ...] = ()
    config: str | None = None
    context: str | None = None
    resume: str | None = None
    run_tools: bool = False


def parse_plans(
    references: Sequence[str], options: GraphOptions, project: Path | None = None, **fields: Any
) -> list[Plan]:
    """A plan for each graph that the references name. `fields` are further fields of `Plan`."""
    if len(options.inputs) not in (0, 1, len(references)):
        raise WrongInput("Give --input once for all graphs, or once for each --graph, in the same order.")
    configurable = {} if options.config is None else _parse_object("--config", options.config)
    if isinstance(configurable.get("configurable"), dict):
        configurable = configurable["configurable"]
    fields |= {
        "configurable": configurable,
        "context": None if options.context is None else _parse_object("--context", options.context),
        "resume": () if options.resume is None else (_parse_json("--resume", options.resume),),
        "run_tools": options.run_tools,
    }
    inputs = [(_parse_json("--input", text),) for text in options.inputs] or [()]
    if len(inputs) == 1:
        return [Plan(graph=graph, input=inputs[0], **fields) for graph in parse_graphs(references, project)]
    return [
        Plan(graph=graph, input=given, **fields)
        for reference, given in zip(references, inputs, strict=True)
        for graph in parse_graphs([reference], project)
    ]


def _parse_json(option: str, text: str) -> Any:
    """JSON, or `@FILE`. An error never quotes the text, which may hold a secret."""
    source, data = option, text.encode(errors="replace")
    if text.startswith("@"):
        source, data = text[1:], read_bytes(Path(text[1:]).expanduser())
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        reason = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except ValueError, RecursionError:
        reason = "it cannot be decoded"
    raise WrongInput(f"""{source} is not JSON: {reason}. Write {option} '{{"key": "value"}}' or {option} @FILE.""")


def _parse_object(option: str, text: str) -> dict[str, Any]:
    if not isinstance(parsed := _parse_json(option, text), dict):
        raise WrongInput(f"""{option} takes a JSON object, like '{{"key": "value"}}'.""")
    return parsed
