"""What stored values come back as."""

import dataclasses
import datetime as dt
import enum
import uuid
from decimal import Decimal
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage, SystemMessage, ToolMessage
from langgraph.graph import MessagesState
from pydantic import BaseModel
from typing_extensions import TypedDict

from kit import chain
from lgprobe.worker.checks.threads.storage import Storage


class Priority(enum.Enum):
    HIGH = "high"


@dataclasses.dataclass
class Address:
    city: str


class Line(BaseModel):
    price: Decimal


class Order(BaseModel):
    lines: list[Line]
    priority: Priority


class Typed(TypedDict):
    model: Order
    dataclass: Address
    enum: Priority
    datetime: dt.datetime
    date: dt.date
    timedelta: dt.timedelta
    decimal: Decimal
    set: set
    tuple: tuple
    bytes: bytes
    uuid: uuid.UUID
    int_keys: dict


def _values() -> Any:
    return {
        "model": Order(lines=[Line(price=Decimal("9.90"))], priority=Priority.HIGH),
        "dataclass": Address("Zürich"),
        "enum": Priority.HIGH,
        "datetime": dt.datetime(2020, 1, 2, 3, 4, 5, 6, dt.timezone(dt.timedelta(hours=2))),
        "date": dt.date(2020, 1, 2),
        "timedelta": dt.timedelta(days=1, microseconds=2),
        "decimal": Decimal("0.10"),
        "set": {1, 2},
        "tuple": (1, "a"),
        "bytes": b"\x00\xff",
        "uuid": uuid.UUID(int=1),
        "int_keys": {1: "a"},
    }


def _typed(storage: Storage) -> Any:
    return chain(Typed, fill=lambda state: _values()).compile(storage.saver)


def write_typed_values(storage: Storage) -> None:
    """Do Pydantic models, dataclasses, enums, datetimes, Decimals, sets and tuples keep their type and value?

    Thread: that holds typed values, such as dataclasses and datetimes
    Triggers: checkpointer
    """
    _typed(storage).invoke({"bytes": b""}, storage.thread)


def read_typed_values(storage: Storage) -> Any:
    return _typed(storage).get_state(storage.thread).values


def _ordering(storage: Storage) -> Any:
    def total(order: Order) -> None:
        storage.calls.append(order)

    return chain(Order, total=total).compile(storage.saver, interrupt_before=["total"])


def write_pydantic_state(storage: Storage) -> None:
    """Does a node get the Pydantic state that was stored?

    Thread: with a Pydantic state
    Triggers: checkpointer
    """
    _ordering(storage).invoke(_values()["model"], storage.thread)


def read_pydantic_state(storage: Storage) -> Any:
    _ordering(storage).invoke(None, storage.thread)
    return {"node_gets": storage.calls}


def _chat(storage: Storage) -> Any:
    return chain(MessagesState, listen=lambda state: None).compile(storage.saver)


def write_messages(storage: Storage) -> None:
    """Do messages keep their class, content and tool calls, and can one still be removed by its id?

    Thread: that holds messages
    Triggers: checkpointer
    """
    usage = {"input_tokens": 1, "output_tokens": 2, "total_tokens": 3}
    messages = [
        SystemMessage("Be brief."),
        HumanMessage([{"type": "text", "text": "Weather?"}], name="ann"),
        AIMessage("", tool_calls=[{"name": "weather", "args": {"city": "Oslo"}, "id": "call"}], usage_metadata=usage),
        ToolMessage("Rain.", tool_call_id="call", artifact={"mm": 3}, status="error"),
    ]
    stored = _chat(storage).invoke({"messages": messages}, storage.thread)["messages"]
    storage.client["ids"] = [message.id for message in stored]


def read_messages(storage: Storage) -> Any:
    first, *others = storage.client["ids"]
    messages = _chat(storage).invoke({"messages": [RemoveMessage(first)]}, storage.thread)["messages"]
    return {
        "same_ids": [message.id for message in messages] == others,
        # How a new id is spelt changes between releases, and is no loss.
        "messages": [message.model_copy(update={"id": None}) for message in messages],
    }


def write_store(storage: Storage) -> None:
    """Are the items in the store still found by key, by filter and by namespace?

    Needs: langgraph.store.sqlite
    Thread: whose graph keeps items in a store
    Triggers: store
    """
    storage.store.put((storage.name, "users", "ann"), "profile", {"plan": "pro", "tags": ["é", 1, None]})
    storage.store.put((storage.name, "users", "bob"), "profile", {"plan": "free"})


def read_store(storage: Storage) -> Any:
    store, users = storage.store, (storage.name, "users")
    item = store.get((*users, "ann"), "profile")
    store.put((*users, "bob"), "profile", {"plan": "pro"})
    return {
        "by_key": item and item.value,
        "by_filter": sorted(found.namespace[-1] for found in store.search(users, filter={"plan": "pro"})),
        "namespaces": sorted(namespace[1:] for namespace in store.list_namespaces(prefix=users)),
    }
