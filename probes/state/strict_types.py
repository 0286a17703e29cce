"""Which of a schema's types are trusted under `LANGGRAPH_STRICT_MSGPACK`."""

import enum
import importlib
import operator
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, NewType, Optional

from langchain_core.messages import HumanMessage
from langgraph.graph import START
from pydantic import BaseModel
from typing_extensions import NotRequired, TypedDict

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show, thread


class Colour(enum.Enum):
    RED = "red"


@dataclass
class Point:
    x: int = 0


@dataclass
class Size:
    width: int = 0


@dataclass
class Stranger:
    name: str = ""


class Owner(BaseModel):
    colour: Optional[Colour] = None


class Nested(TypedDict):
    size: NotRequired[NewType("Box", Size)]


class State(TypedDict):
    points: Annotated[list[Point], operator.add]
    owner: Owner | None
    nested: Nested
    mode: Literal["a", "b"]
    anything: Any


def probe_types_in_the_schema() -> object:
    """In strict mode, which stored classes load again: those that the state schema names, or all?

    Alone: The setting is read once, on import, so LangGraph is imported again.
    """
    os.environ["LANGGRAPH_STRICT_MSGPACK"] = "true"
    for name in [name for name in sys.modules if name.split(".")[0] == "langgraph"]:
        del sys.modules[name]
    saver = importlib.import_module("langgraph.checkpoint.memory").InMemorySaver()
    builder = importlib.import_module("langgraph.graph").StateGraph(State)
    graph = builder.add_node("node", lambda state: None).add_edge(START, "node").compile(saver)
    graph.invoke({"anything": [Point(), Size(), Colour.RED, Owner(), HumanMessage("hi"), Stranger()]}, thread())
    return [type(item) for item in graph.get_state(thread()).values["anything"]]


if __name__ == "__main__":
    show(globals())
