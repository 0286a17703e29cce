"""Store the tests' threads in a SQLite file or a Postgres database."""

import dataclasses
import importlib
from pathlib import Path

import shop
from langgraph.graph import START, StateGraph
from langgraph.types import Command
from shop import PRIVATE


def thread(name):
    return {"configurable": {"thread_id": name}}


def ordinary(saver):
    graph = shop.builder.compile(saver)
    for number in range(6):
        graph.invoke({"messages": [("user", PRIVATE)], "extra": {PRIVATE: number}}, thread(f"chat-{number}"))
    graph.invoke({"extra": shop.Order(item=PRIVATE)}, thread("made-up-ids"))
    graph.invoke({"asks": 1}, thread("first-interrupt"))
    shop.builder.compile(saver, interrupt_before=["reply"]).invoke({"asks": 0}, thread("breakpoint"))


def changing(saver):
    graph = shop.builder.compile(saver)
    graph.invoke({"log": [{(PRIVATE, 1)}]}, thread("pairs-1"))  # Its latest checkpoint does not hold it.
    graph.invoke({"extra": {PRIVATE: {(PRIVATE, 1)}}}, thread("pairs-2"))
    graph.invoke({"extra": shop.Job(PRIVATE)}, thread("job"))
    graph.invoke({"extra": shop.Job(PRIVATE)}, thread("job-long-ago"))
    graph.invoke({"extra": None}, thread("job-long-ago"))
    graph.invoke({"asks": 2}, thread("second-interrupt"))
    graph.invoke(Command(resume=PRIVATE), thread("second-interrupt"))
    graph.invoke({"extra": type("Renamed", (shop.BaseModel,), {"__module__": "shop"})()}, thread("renamed"))

    inner = shop.single(lambda state: {"notes": [PRIVATE]}, checkpointer=True)
    child = shop.single(inner)
    twice = shop.single(lambda state: [child.invoke({"notes": []}) for _ in range(2)] and None, checkpointer=saver)
    twice.invoke({"notes": []}, thread("nested"))


def ledger(saver):
    shop.ledger.compile(saver).invoke({PRIVATE: {(1, 2)}}, thread("ledger"))


def probes(saver):
    """Each stored-thread probe's thread, under its name. The probes and their kit must be in this folder."""
    from lgprobe.worker.checks.threads.storage import Storage

    for file in Path(__file__).with_name("stored_threads").glob("*.py"):
        for name, write in vars(importlib.import_module(f"stored_threads.{file.stem}")).items():
            if name.startswith("write_") and name != "write_store":
                write(Storage(name.removeprefix("write_"), saver, None))


def undecodable(saver):
    @dataclasses.dataclass
    class Local:
        text: str

    Local.__module__ = "not_installed"
    graph = StateGraph(dict).add_node("work", lambda state: state).add_edge(START, "work")
    graph.compile(saver).invoke({"value": Local(PRIVATE)}, thread("foreign"))
    saver.serde = shop.serializer
    shop.builder.compile(saver).invoke({"extra": {(PRIVATE, 2)}}, thread("encrypted"))


def fill(database, groups):
    if database.endswith(".db"):
        from langgraph.checkpoint.sqlite import SqliteSaver as Saver
        from langgraph.store.sqlite import SqliteStore as Store
    else:
        from langgraph.checkpoint.postgres import PostgresSaver as Saver
        from langgraph.store.postgres import PostgresStore as Store
    with Saver.from_conn_string(database) as saver, Store.from_conn_string(database) as store:
        saver.setup()
        store.setup()
        for name in groups:
            globals()[name](saver)
        for user in ("ann", "bob"):
            store.put(("users", user), "profile", {"note": PRIVATE})
