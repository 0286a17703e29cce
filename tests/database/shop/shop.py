"""An application whose threads the tests store. `PRIVATE` is in every value, and must be in no output."""

import dataclasses
import datetime as dt
import operator
import uuid
from typing import Annotated, Any

from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.serde.encrypted import EncryptedSerializer
from langgraph.graph import START, StateGraph, add_messages
from langgraph.types import interrupt
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

PRIVATE = "ann-owes-400"
PROCESS = uuid.uuid4()


@dataclasses.dataclass
class Job:
    name: str
    attempts: int = dataclasses.field(init=False, default=0)


class Order(BaseModel):
    """Its ids and its time are not stored, so each load makes them up."""

    item: str
    id: uuid.UUID = Field(default_factory=uuid.uuid4, exclude=True)
    process: uuid.UUID = Field(default=PROCESS, exclude=True)
    loaded: dt.datetime = Field(default_factory=lambda: dt.datetime.now().replace(microsecond=0), exclude=True)


def extend(log, batches):
    return [*log, *(item for batch in batches for item in batch)]


class State(TypedDict, total=False):
    messages: Annotated[list, add_messages]
    log: Annotated[list, DeltaChannel(extend)]
    extra: Any
    asks: int


def reply(state):
    answers = [interrupt(f"{PRIVATE} {number}") for number in range(state.get("asks", 0))]
    return {"messages": [("ai", PRIVATE)], "log": [PRIVATE, *answers]}


builder = StateGraph(State).add_node(reply).add_edge(START, "reply")


ledger = StateGraph(dict).add_node("book", lambda state: state).add_edge(START, "book")


class Notes(TypedDict):
    notes: Annotated[list, operator.add]


def single(node, **options):
    return StateGraph(Notes).add_node("work", node).add_edge(START, "work").compile(**options)


class Reversing:
    def encrypt(self, plaintext):
        return "reversed", plaintext[::-1]

    def decrypt(self, name, ciphertext):
        return ciphertext[::-1]


serializer = EncryptedSerializer(Reversing())
