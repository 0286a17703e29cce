"""Each `case_*` runs inside a real release, which has no pytest."""

import asyncio
import contextlib
import dataclasses
import functools
import operator
from collections.abc import Sequence
from typing import Annotated, Any, Literal, NotRequired, TypedDict

import langgraph.channels
import langgraph.types
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig, RunnableLambda
from langgraph.channels import EphemeralValue, Topic
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, create_react_agent
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, RetryPolicy, Send, StreamWriter
from pydantic import BaseModel, Field

from lgprobe.guards import CannotReset, MergeConflict, UndeclaredWrite, afresh_input, fresh_input, merge_by_key, writes
from lgprobe.testing import check_ownership, check_reducer

HAS_OVERWRITE = hasattr(langgraph.types, "Overwrite")
OLD, NEW = ({"configurable": {"thread_id": name}} for name in ("old", "new"))


@contextlib.contextmanager
def raises(kind, *words):
    try:
        yield
    except kind as error:
        assert all(word in str(error) for word in words), str(error)
    else:
        raise AssertionError(f"no {kind.__name__} with {words}")


class State(TypedDict, total=False):
    answer: str
    tenant: str


def alone(node, schema=State, **options):
    return StateGraph(schema).add_node("n", node).add_edge(START, "n").compile(**options)


class Model(BaseModel):
    answer: str = ""
    tenant: str | None = None


class Defaulted(BaseModel):
    answer: str = ""
    tenant: str = "default"


@dataclasses.dataclass
class Data:
    answer: str
    tenant: str | None = None


@dataclasses.dataclass
class Answer:
    answer: str


def case_a_guard_refuses_exactly_the_updates_that_would_write():
    plain = [{"answer": "a"}, {"tenant": "t"}, {}, None, Model(answer="a"), Model(tenant="t"), Model(tenant=None)]
    plain += [Defaulted(answer="a"), Data("a"), Answer("a")]
    pairs = [[("answer", "a")], (("tenant", "t"),), []]
    updates = [*plain, *(Command(update=update) for update in [*plain, *pairs])]
    updates += [
        [Command(update={"answer": "a"}), other] for other in (Command(), {"tenant": "t"}, Command(update=plain[1]))
    ]
    outcomes = set()
    for update in updates:
        given, node = {"tenant": "mine"}, functools.partial(lambda update, state: update, update)
        unguarded, guarded = alone(node).invoke(given), alone(writes("answer")(node))
        outcomes.add(overwrites := unguarded["tenant"] != "mine")
        if overwrites:
            with raises(UndeclaredWrite, "'n'", "'tenant'"):
                guarded.invoke(given)
        else:
            assert guarded.invoke(given) == unguarded, update
    assert outcomes == {True, False}


def case_every_kind_of_node_is_guarded_and_keeps_its_name():
    def update(state):
        return {state["tenant"]: "a"}

    async def coroutine(state):
        return update(state)

    def generator(state):
        yield update(state)

    async def async_generator(state):
        yield update(state)

    class Object:
        def __call__(self, state):
            return update(state)

        def method(self, state):
            return update(state)

    class AsyncObject:
        async def __call__(self, state):
            return update(state)

    @writes("answer")
    class Decorated(Object):
        pass

    def delegating(state):
        return RunnableLambda(update)

    nodes = [update, coroutine, generator, async_generator, Object(), Object().method, AsyncObject(), delegating]
    nodes += [functools.partial(coroutine), RunnableLambda(update)]
    for node, guarded in [*((node, writes("answer")(node)) for node in nodes), (Decorated(), Decorated())]:
        [name] = StateGraph(State).add_node(node).nodes
        builder = StateGraph(State).add_node(guarded).add_edge(START, name)
        assert check_ownership(builder)["answer"] == [name]
        graph = builder.compile()
        assert asyncio.run(graph.ainvoke({"tenant": "answer"}))["answer"] == "a"
        with raises(UndeclaredWrite, repr(name), "'anser' (nearest: 'answer')"):
            asyncio.run(graph.ainvoke({"tenant": "anser"}))
    assert Object()({"tenant": "free"}) == {"free": "a"}
    with raises(UndeclaredWrite, "'update'", "declares nothing"):
        writes()(update)({"tenant": "answer"})
    with raises(TypeError, "channel names"):
        writes(update)


class Narrow(TypedDict):
    tenant: str


@dataclasses.dataclass
class Context:
    user: str


def case_langgraph_still_reads_the_signature():
    def function(
        state: "Narrow", config: RunnableConfig, *, store: BaseStore, writer: StreamWriter, runtime: Runtime[Context]
    ) -> "Command[Literal['next']]":
        writer([sorted(state), config["configurable"]["thread_id"], type(store).__name__, runtime.context.user])
        return Command(goto="next")

    class Object:
        async def __call__(
            self, state: "Narrow", config: RunnableConfig, store: BaseStore, writer: StreamWriter, runtime: Runtime
        ) -> "Command[Literal['next']]":
            return function(state, config, store=store, writer=writer, runtime=runtime)

    async def custom(graph):
        given = {"answer": "a", "tenant": "t"}
        return [item async for item in graph.astream(given, OLD, context=Context("ada"), stream_mode="custom")]

    for node in (function, Object()):
        builder = StateGraph(State, Context).add_node("n", writes()(node)).add_node("next", lambda state: None)
        graph = builder.add_edge(START, "n").compile(store=InMemoryStore())
        assert asyncio.run(custom(graph)) == [[["tenant"], "old", "InMemoryStore", "ada"]]
        assert tuple(builder.nodes["n"].ends) == ("next",)


def case_tools_and_subgraphs_are_guarded():
    def tool() -> str:
        """Says yes."""
        return "yes"

    call = {"messages": [AIMessage("", tool_calls=[{"name": "tool", "args": {}, "id": "1"}])]}
    assert alone(writes("messages")(ToolNode([tool])), MessagesState).invoke(call)["messages"][-1].content == "yes"
    with raises(UndeclaredWrite, "'messages'"):
        alone(writes()(ToolNode([tool])), MessagesState).invoke(call)
    child = alone(lambda state: Command(graph=Command.PARENT, update={"tenant": "theirs"}))
    for node in (child, lambda state: child.invoke(state)):
        assert alone(writes("tenant")(node)).invoke({}) == {"tenant": "theirs"}
        with raises(UndeclaredWrite, "'tenant'"):
            alone(writes("answer")(node)).invoke({})
    assert [name for name, _ in alone(writes("tenant")(child)).get_subgraphs()] == ["n"]


def case_a_refused_write_is_not_retried():
    calls = []
    node = writes()(lambda state: calls.append(1) or {"answer": "a"})
    builder = StateGraph(State).add_node("n", node, retry_policy=RetryPolicy(initial_interval=0, jitter=False))
    with raises(UndeclaredWrite):
        builder.add_edge(START, "n").compile().invoke({})
    assert calls == [1]


def either(left, right):
    return (left or []) + (right or [])


class Job(MessagesState, total=False):
    question: str
    tokens: Annotated[int, operator.add]
    scores: Annotated[dict[str, int], merge_by_key]
    log: Annotated[Sequence[str], operator.add]
    optional: Annotated[list[str] | None, operator.add]
    tolerant: Annotated[list[str] | None, either]
    never: Annotated[list[str] | None, either]
    draft: NotRequired[str]
    verdict: bool | None
    flash: Annotated[str, EphemeralValue]


def working(schema=Job, update=None, saver=None, **options):
    """A graph, and the states that its first node saw."""
    seen = []
    lists = {name: ["x"] for name in ("log", "optional", "tolerant")}
    usual = {"messages": "answer", "tokens": 5, "scores": {"a": 1}, "draft": "d", "verdict": True, "flash": "f"}

    def work(state):
        seen.append(state)
        return update or usual | lists

    builder = StateGraph(schema, **options).add_node(work).add_edge(START, "work")
    return builder.compile(saver or InMemorySaver()), seen


def case_a_fresh_input_restarts_the_thread():
    graph, seen = working()
    state = {"question": "q", "messages": [("user", "hi")], "tokens": 1, "never": ["n"]}
    assert fresh_input(graph, OLD, state) == state
    graph.invoke({"question": "first"}, OLD)
    if not HAS_OVERWRITE:
        with raises(CannotReset, "'tokens'", "'log'", "no Overwrite"):
            fresh_input(graph, OLD, state)
        return
    restarted, new = graph.invoke(fresh_input(graph, OLD, state), OLD), graph.invoke(state, NEW)
    for result in (restarted, new, *seen, stored := graph.get_state(OLD).values):
        result["messages"] = [(message.type, message.content, bool(message.id)) for message in result["messages"]]
    assert restarted == new == stored
    assert seen[1] == seen[2] | {"optional": [], "tolerant": None, "draft": "", "verdict": None}


def case_kept_channels_are_left_alone():
    graph, seen = working(update={"messages": "answer", "tokens": 5, "draft": "d"})
    graph.invoke({"messages": "one"}, OLD)
    graph.invoke(fresh_input(graph, OLD, {"messages": "two"}, keep=["messages", "tokens"]), OLD)
    assert [message.content for message in seen[1]["messages"]] == ["one", "answer", "two"]
    assert (seen[1]["tokens"], seen[1]["draft"]) == (5, "")
    with raises(CannotReset, "'mesages' (nearest: 'messages')"):
        fresh_input(graph, OLD, {}, keep="mesages")
    with raises(CannotReset, "'questoin'"):
        fresh_input(graph, OLD, {"questoin": "q"})


def case_the_write_of_an_unfinished_step_does_not_count():
    def fail(state):
        if state["question"] == "fail":
            raise RuntimeError

    builder = StateGraph(Job).add_node("a", lambda state: {"never": ["a"]}).add_node(fail)
    graph = builder.add_edge(START, "a").add_edge(START, "fail").compile(InMemorySaver())
    with raises(RuntimeError):
        graph.invoke({"question": "fail"}, OLD | {"max_concurrency": 1})
    assert graph.get_state(OLD).values["never"] == ["a"]
    assert graph.invoke(fresh_input(graph, OLD, {"question": "q", "never": ["n"]}), OLD)["never"] == ["n", "a"]


def case_defaults_come_back():
    class Settings(BaseModel):
        limit: int = 3
        tags: list[str] = Field(default_factory=lambda: ["new"])

    @dataclasses.dataclass
    class Record:
        limit: int = 3
        tags: list[str] = dataclasses.field(default_factory=lambda: ["new"])

    for schema in (Settings, Record):
        graph, seen = working(schema, {"limit": 9, "tags": ["old"]})
        graph.invoke({}, OLD)
        graph.invoke(fresh_input(graph, OLD, {}), OLD)
        assert seen == [schema(), schema()]


def case_what_no_input_can_reset_is_refused():
    class Awkward(TypedDict, total=False):
        lowest: Annotated[int | None, lambda left, right: min(left, right)]
        events: Annotated[list[str], Topic(str, accumulate=True)]
        stage: Literal["a", "b"]

    graph, _ = working(Awkward, {"lowest": 4, "events": "e", "stage": "b"})
    graph.invoke({}, OLD)
    with raises(CannotReset, "'lowest'", "'events'", "'stage'"):
        fresh_input(graph, OLD, {})
    with raises(CannotReset, "'events'"):
        fresh_input(graph, OLD, {"lowest": 9, "stage": "a", "events": "f"})
    graph, _ = working(State, {"answer": "a"}, input_schema=Narrow)
    graph.invoke({"tenant": "t"}, OLD)
    with raises(CannotReset, "'answer'", "input schema"):
        fresh_input(graph, OLD, {"tenant": "t"})
    graph = alone(alone(lambda state: None, checkpointer=True), checkpointer=InMemorySaver())
    graph.invoke({"tenant": "t"}, OLD)
    with raises(CannotReset, "'n'", "checkpointer=True"):
        fresh_input(graph, OLD, {"tenant": "u"})
    assert fresh_input(graph, OLD, {"tenant": "u"}, keep=["n"]) == {"tenant": "u"}


def case_a_delta_channel_is_reset_in_storage_too():
    if not hasattr(langgraph.channels, "DeltaChannel"):
        return "absent"

    class Log(TypedDict):
        log: Annotated[list, langgraph.channels.DeltaChannel(lambda old, new: functools.reduce(operator.add, new, old))]

    graph, seen = working(Log, {"log": ["x"]})
    graph.invoke({"log": ["one"]}, OLD)
    graph.invoke(fresh_input(graph, OLD, {"log": ["two"]}), OLD)
    assert (seen[1]["log"], graph.get_state(OLD).values["log"]) == (["two"], ["two", "x"])
    graph.invoke(fresh_input(graph, OLD, {}), OLD)
    assert (seen[2]["log"], graph.get_state(OLD).values["log"]) == ([], ["x"])


async def case_the_async_twin():
    async with AsyncSqliteSaver.from_conn_string(":memory:") as saver:
        graph, seen = working(update={"draft": "d", "tokens": 5 * HAS_OVERWRITE}, saver=saver)
        await graph.ainvoke({}, OLD)
        await graph.ainvoke(await afresh_input(graph, OLD, {"tokens": 1}), OLD)
    assert (seen[1]["tokens"], seen[1]["draft"]) == (1, "")


def case_merge_by_key_in_a_graph():
    def scoring(*scores):
        builder = StateGraph(Job).add_node("score", lambda payload: {"scores": payload})
        builder.add_conditional_edges(START, lambda state: [Send("score", score) for score in scores])
        return builder.compile(InMemorySaver())

    scores = scoring({"c": 10}, {"a": 40}, {"b": 5}, {"a": 40}).invoke({}, OLD)["scores"]
    assert list(scores.items()) == [("a", 40), ("b", 5), ("c", 10)]
    with raises(MergeConflict, "'a'"):
        scoring({"a": 1}, {"a": 2}).invoke({}, OLD)
    graph = scoring({"a": (1, float("nan"))})
    graph.invoke({}, OLD)
    assert list(graph.invoke({}, OLD)["scores"]) == ["a"]


def case_merge_by_key_obeys_every_law():
    check_reducer(merge_by_key, [{"b": 1, "a": [2]}, {"b": 2}, {3: None}, {"a": [2]}, {}])
    assert list(merge_by_key({10: 0, "a": 0}, {2: 0})) == list(merge_by_key({2: 0}, {"a": 0, 10: 0}))
    assert merge_by_key(None, None) == {}
    with raises(MergeConflict, "'a', 'c'"):
        merge_by_key({"c": 1, "b": 1, "a": None}, {"a": 0, "b": 1, "c": 2})


def case_ownership():
    class Owned(TypedDict):
        tenant: str
        status: Annotated[str, "a description"]
        log: Annotated[list, operator.add]

    class Routed(TypedDict):
        route: str

    def router(state: Routed) -> Any:
        return "b"

    def node(*keys):
        return writes(*keys)(lambda state: None)

    builder = StateGraph(Owned).add_node("a", node("status", "log", "route")).add_node("b", node("log"))
    builder.add_edge(START, "a").add_conditional_edges("a", router)
    owners = check_ownership(builder.compile(), read_only="tenant")
    assert owners == {"tenant": [], "status": ["a"], "log": ["a", "b"], "route": ["a"]}
    builder.add_node("sub", alone(node("status", "tenant"), Owned))
    with raises(AssertionError, "'status' has several writers, 'a', 'sub'", "'sub/n' declares 'tenant', which is read"):
        check_ownership(builder, read_only=["tenant"])
    check_ownership(builder, shared=["status"])
    builder.add_node("bare", lambda state: None).add_node("typo", node("staus"))
    with raises(AssertionError, "'bare' does not declare", "'staus' (nearest: 'status')", "read_only names 'tenat'"):
        check_ownership(builder, shared=["status"], read_only=["tenat"])
    with raises(AssertionError, "no nodes"):
        check_ownership(StateGraph(Owned))
    with raises(TypeError, "StateGraph"):
        check_ownership(router)


def case_prebuilt_nodes_need_not_declare():
    def tool():
        """Does nothing."""

    builder = StateGraph(MessagesState).add_node("tools", ToolNode([tool]))
    builder.add_node("agent", create_react_agent(lambda state, runtime: None, [tool]))
    assert check_ownership(builder) == {"messages": ["tools", "agent"]}
    with raises(AssertionError, "'tools' declares 'messages', which is read-only"):
        check_ownership(builder, read_only="messages")
    with raises(AssertionError, "'mine' does not declare"):
        check_ownership(builder.add_node("mine", RunnableLambda(lambda state: None)))


async def case_a_guarded_subgraph_is_found_and_traced_as_a_bare_one():
    child = alone(lambda state: {"messages": ["hello"]}, MessagesState)
    bare, guarded = (alone(node, MessagesState) for node in (child, writes("messages")(child)))
    assert [found for _, found in guarded.get_subgraphs()] == [child]
    assert list(guarded.get_graph(xray=True).nodes) == list(bare.get_graph(xray=True).nodes)
    starts = [
        [event["name"] async for event in graph.astream_events({"messages": []}) if event["event"] == "on_chain_start"]
        for graph in (bare, guarded)
    ]
    assert starts[0] == starts[1]


def case_annotations_that_were_assigned_are_kept():
    class Narrow(TypedDict):
        wanted: int

    class Wide(Narrow):
        seen: list

    def node(state):
        return {"seen": sorted(state)}

    node.__annotations__ = {"state": Narrow}
    graph = StateGraph(Wide).add_node(writes("seen")(node)).add_edge(START, "node").compile()
    assert graph.invoke({"wanted": 1, "seen": []})["seen"] == ["wanted"]


def agent_ownership():
    from langchain.agents import create_agent
    from langchain.agents.middleware import AgentMiddleware, ModelCallLimitMiddleware, before_model
    from langchain_core.language_models import FakeListChatModel

    def tool():
        """Does nothing."""

    class Counting(AgentMiddleware):
        def after_model(self, state, runtime):
            return None

    def trim(state, runtime):
        return None

    def agent(*middleware):
        return create_agent(FakeListChatModel(responses=["done"]), [tool], middleware=middleware)

    declared = before_model(writes("messages")(trim))
    assert "model" in check_ownership(agent(ModelCallLimitMiddleware(run_limit=2), declared))["messages"]
    with raises(AssertionError, "'trim.before_model' does not declare", "'Counting.after_model' does not declare"):
        check_ownership(agent(before_model(trim), Counting()))
