"""Load the user's graph with stand-ins around it, and say how each turn calls it."""

from __future__ import annotations

import copy
import functools
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import StateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from lgprobe.worker.checks.graph.isolation import StandIns, isolate
from lgprobe.worker.checks.graph.stand_ins import tools
from lgprobe.worker.checks.graph.stand_ins.inputs import made_up_context, made_up_input
from lgprobe.worker.checks.graph.stand_ins.resumes import resume_value
from lgprobe.worker.checks.graph.stand_ins.tally import TALLY
from lgprobe.worker.hints import annotations_of
from lgprobe.worker.own_code.graphs import load_graph
from lgprobe.worker.own_code.importing import when_imported
from lgprobe.worker.recording.values import plain

# What the host can put in a plan's `guesses`, once a run with less has raised.
FULL_INPUT, RESUME_WITH_DICT, ASYNC = "full input", "resume with a dict", "async"

_LONGEST_INPUT = 200
_MOST_RESUMES = 20
_MOST_MADE_UP_RESUMES = 50  # The scripted model calls each tool, and each call may need approval.


@dataclass(kw_only=True)
class Subject:
    graph: Any
    own_saver: Any  # None if it was compiled without one.
    stand_ins: StandIns
    plan: dict[str, Any]
    input: Any
    context: dict[str, Any] | None
    made_up_resumes: list[Any] = field(default_factory=list)
    is_resuming: bool = False

    @property
    def config(self) -> dict[str, Any]:
        return _config(self.plan)

    @property
    def options(self) -> dict[str, Any]:
        if (context := copy.deepcopy(self.context)) is None:
            return {}
        schema = self.graph.context_schema  # Early releases do not make one of a dict.
        return {"context": schema(**context) if isinstance(schema, type) else context}

    @property
    def is_async(self) -> bool:
        return self.plan["use_async"] or ASYNC in self.plan["guesses"] or _needs_async(self.graph)

    def inputs(self, turn: int) -> Iterator[Any]:
        """What a turn passes to the graph: the input, and then a resume value for as long as the graph is paused."""
        TALLY.turn, self.is_resuming = turn - 1, False
        yield copy.deepcopy(self.input)
        # With the user's own model and no --resume, an audit stays paused.
        if not (self.plan["resume"] or self.plan["decision"] or TALLY.models):
            return
        for _ in range(_MOST_RESUMES if self.plan["resume"] else _MOST_MADE_UP_RESUMES):
            if not (state := self.graph.get_state(self.config)).tasks:
                return
            self.is_resuming = True
            by_id = {item.id: self._resume_value(item.value) for item in state.interrupts}
            yield Command(resume=by_id) if by_id else None

    def _resume_value(self, asked: Any) -> Any:
        if self.plan["resume"]:
            return copy.deepcopy(self.plan["resume"][0])
        _note_made_up_data()
        as_dict = RESUME_WITH_DICT in self.plan["guesses"]
        self.made_up_resumes.append(resume_value(asked, self.plan["decision"] or "approve", as_dict=as_dict))
        return copy.deepcopy(self.made_up_resumes[-1])

    def next_guess(self, error: BaseException) -> str | None:
        """After an exception: what else could be made up, in case that was the cause."""
        if not self.is_async and asks_for_async(error):
            return ASYNC
        if self.is_resuming and self.made_up_resumes and isinstance(self.made_up_resumes[-1], str):
            return RESUME_WITH_DICT
        if not self.plan["input"] and FULL_INPUT not in self.plan["guesses"]:
            return FULL_INPUT if made_up_input(self.graph, in_full=True) != self.input else None
        return None

    def made_up(self) -> dict[str, Any]:
        shown = json.dumps(plain(self.input), ensure_ascii=False)[:_LONGEST_INPUT]
        return {
            "input": None if self.plan["input"] or not self.input else shown,
            "resumes": len(self.made_up_resumes),
            "models": sorted(TALLY.models),
            "tools": sorted(TALLY.tools),
        }


def asks_for_async(error: BaseException) -> bool:
    """LangGraph and LangChain raise no class of their own for it."""
    signs = ("no synchronous function", "does not support sync", "synchronous implementation")
    return any(sign in str(error).lower() for sign in signs)


def _config(plan: dict[str, Any]) -> dict[str, Any]:
    configurable = {"thread_id": "audit", **copy.deepcopy(plan["configurable"])}
    return {"configurable": configurable, "recursion_limit": plan["max_steps"]}


@functools.cache
def install_stand_ins(scripted: bool, run_tools: bool) -> StandIns:
    """Call it before the user's code loads."""
    TALLY.run_tools = run_tools

    def install_models(*_: object) -> None:
        from lgprobe.worker.checks.graph.stand_ins import models

        models.install(scripted=scripted)

    when_imported(["langchain_core.language_models.chat_models"], install_models)
    if not run_tools:
        when_imported(["langchain_core.tools.base"], lambda _, module: tools.install(module.BaseTool))
    return isolate()


def load_subject(plan: dict[str, Any]) -> Subject:
    stand_ins = install_stand_ins(plan["scripted"], plan["run_tools"])
    config = _config(plan)
    # LangGraph's server sets this for a run. Without it, some factories return an empty graph that is only for drawing.
    config["configurable"].setdefault("__is_for_execution__", True)
    graph = load_graph(plan["graph"], config, online=plan["online"])
    if (own_saver := stand_ins.own(graph.checkpointer)) is None:
        graph.checkpointer = InMemorySaver()
    if not any(graph.checkpointer is saver for saver in stand_ins.savers):
        raise RuntimeError("this release of LangGraph does not let lgprobe replace the graph's saver")
    if graph.store is None:
        graph.store = InMemoryStore()
    [given] = plan["input"] or [made_up_input(graph, in_full=FULL_INPUT in plan["guesses"])]
    context = plan["context"]
    if context is None and isinstance(schema := getattr(graph, "context_schema", None), type):
        context = made_up_context(schema)
        # LangGraph's server fills the context from `configurable` too.
        names = getattr(schema, "model_fields", None) or annotations_of(schema)
        context |= {name: value for name, value in plan["configurable"].items() if name in names}
    if (given and not plan["input"]) or (plan["context"] is None and (context or {}).keys() - plan["configurable"]):
        _note_made_up_data()
    return Subject(graph=graph, own_saver=own_saver, stand_ins=stand_ins, plan=plan, input=given, context=context)


def _note_made_up_data() -> None:
    TALLY.has_made_up_data = True
    tools.guard()


def subgraphs(graph: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The graph and each subgraph that can be found without running it, with the prefix of its nodes' names."""
    yield prefix, graph
    for name, node in graph.nodes.items():
        # LangGraph does not list a subgraph that has `checkpointer=False`.
        for child in node.subgraphs or [node.bound]:
            if isinstance(getattr(child, "builder", None), StateGraph) and child is not graph:
                yield from subgraphs(child, f"{prefix}{name}/")


def routers(builder: Any) -> Iterator[tuple[str, Any]]:
    """Each conditional edge's node and runnable."""
    return ((node, branch.path) for node, branches in builder.branches.items() for branch in branches.values())


def _needs_async(root: Any) -> bool:
    for _, graph in subgraphs(root):
        parts = [node.bound for node in graph.nodes.values()]
        parts += [path for _, path in routers(graph.builder)] if hasattr(graph, "builder") else []
        parts += [tool for part in parts for tool in getattr(part, "tools_by_name", {}).values()]
        for part in parts:
            if getattr(part, "func", None) is None and any(
                getattr(part, name, None) for name in ("afunc", "coroutine")
            ):
                return True
    return False
