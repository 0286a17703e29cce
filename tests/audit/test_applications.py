"""Applications as they are written, with a provider's model and real tools, and no glue."""

import json
import socket

import pytest

from support import NEWEST, environment, lgprobe_json, python_with, write

WITH_PROVIDER = ("--with", "langchain", "--with", "langchain-openai")

AGENT = '''
import contextlib, json, socket
from typing import Literal

from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel, FakeListChatModel
from langchain_core.tools import BaseTool, StructuredTool, tool
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel

reached = []

@tool
def search(query: str) -> list[str]:
    """Search."""
    reached.append("search")

async def pay(amount: int):
    """Pay."""
    reached.append("pay")

def erase(path):
    reached.append("erase")

class Mail(BaseTool):
    name: str = "mail"
    description: str = "Mail."
    def _run(self, to: str):
        reached.append("mail")

class Gateway(BaseChatModel):
    _llm_type = property(lambda self: "gateway")
    def _generate(self, messages, stop=None, run_manager=None):
        socket.create_connection(LISTENER)

class Plan(BaseModel):
    next: Literal["left", "right"]

pay_tool, mail = StructuredTool.from_function(coroutine=pay), Mail()
ERASE = {"name": "erase", "description": "Erase.", "parameters": {"properties": {"path": {"type": "string"}}}}

async def by_hand(state):
    model = init_chat_model(configurable_fields="any").bind_tools([search, ERASE])
    reply = await model.ainvoke("Go.", {"configurable": {"model": "openai:gpt-4o"}})
    arguments = reply.tool_calls[0]["args"]
    search.invoke({"query": str(arguments)}), search.func(arguments), mail._run(arguments), erase(arguments)
    await pay(1), await pay_tool.ainvoke({"amount": 1})
    assert AzureChatOpenAI(model="gpt-4o").with_structured_output(Plan).invoke("Plan.").next in ("left", "right")
    assert "made-up" in Gateway().invoke("Hello.").content
    assert FakeListChatModel(responses=["mine"]).invoke("Hello.").content == "mine"
    return {"reached_" + "_".join(sorted(set(reached))): True}

@contextlib.asynccontextmanager
async def make(config):
    assert config["configurable"]["thread_id"] and config["configurable"]["__is_for_execution__"]
    approval = HumanInTheLoopMiddleware({"mail": True})
    agent = create_agent(ChatOpenAI(), [search, pay_tool, mail], middleware=[approval], response_format=Plan)
    yield StateGraph(MessagesState).add_sequence([("agent", agent), by_hand]).add_edge(START, "agent")
'''


@pytest.mark.slow
def test_made_up_arguments_reach_real_tools_only_when_asked(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        write(tmp_path / "src/shop/agent.py", f"{AGENT}\nLISTENER = {listener.getsockname()}")
        write(tmp_path / "langgraph.json", json.dumps({"dependencies": ["."], "graphs": {"shop": "shop.agent:make"}}))
        command = ("audit", "langgraph.json", "--on", NEWEST, "--turns", 1, *WITH_PROVIDER)
        guarded, real = (lgprobe_json(*command, *more, cwd=tmp_path) for more in ((), ("--run-tools",)))

    def reached(done):
        return [item["channel"] for item in done.json["findings"] if item["kind"] == "dropped_key"]

    assert reached(guarded) == ["reached_"], guarded.output
    assert reached(real) == ["reached_erase_mail_pay_search"], real.output
    [side] = guarded.json["environments"]
    assert side["never_ran"] == [] and side["made_up"]["models"] == ["AzureChatOpenAI", "ChatOpenAI", "Gateway"]


GRAPHS = """
import importlib.metadata, uuid
from typing import TypedDict

from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

NEW = importlib.metadata.version("langgraph") == "1.3.6"

class State(MessagesState):
    topic: str

def chain(schema=State, **nodes):
    return StateGraph(schema).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))

class Order(TypedDict):
    item: str

def ask(state):
    if not interrupt({"buy": state["item"]})["approved"] and NEW:
        raise LookupError("only on rejection")

chat = chain(reply=lambda state: {"messages": [("ai", "hello")], "topic": uuid.uuid4().hex})
chat.add_node("unused", lambda state: {}).add_edge("reply", "call")
chat.add_node("call", lambda state: chain(a=lambda state: {}).add_node("b", lambda state: {}).compile().invoke({}))
approval = chain(Order, ask=ask)
dead = chain(first=lambda state: {}, second=lambda state: 1 / 0)
"""


def upgrade(folder, *options):
    write(folder / "app.py", GRAPHS)
    return lgprobe_json("upgrade", NEWEST, "--from", "1.3.5", "-k", "misspelt_key", *options, cwd=folder)


@pytest.mark.slow
def test_upgrade_shows_what_changes_for_each_graph(tmp_path):
    done = upgrade(tmp_path, "--graph", "app.py:approval", "--graph", "app:dead")
    assert done.returncode == 3 and "`app:dead` stops on both sides" in done.stdout, done.output
    changes = [item for item in done.json["changes"] if item["check"] == "graph"]
    assert {item["evidence"] for item in changes} == {"seen"}
    assert sorted(item["probe"].partition(",")[0] for item in changes) == ["app.py:approval on reject"]
    approval, dead = done.json["graphs"]
    assert approval["problem"] is None and len(approval["runs"]) == 3
    assert "ZeroDivisionError" in dead["problem"] and "item" in approval["made_up"]["input"]


def test_a_graph_that_does_the_same_is_clear(tmp_path):
    done = upgrade(tmp_path, "--graph", "app:chat", "--input", '{"messages": []}')
    assert (done.returncode, done.json["changes"]) == (0, []), done.output
    assert "never ran: unused, call/b." in done.stdout


def test_a_scripted_stream_ends_with_a_finish_reason():
    code = """
        from lgprobe.worker.checks.graph.stand_ins import models
        for tools in ([], [{"name": "search", "parameters": {}}]):
            print(list(models._stream(object(), [], tools=tools))[-1].message.response_metadata["finish_reason"])
    """
    assert python_with(environment(), code).split() == ["stop", "tool_calls"]
