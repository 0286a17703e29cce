"""Runnables that are made of others: in parallel, by a branch, by a setting, with retries and with fallbacks."""

import contextvars
import sys
import warnings
from pathlib import Path
from typing import Any

from langchain_core._api import beta, suppress_langchain_beta_warning
from langchain_core.callbacks import AsyncCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage, filter_messages, merge_message_runs, trim_messages
from langchain_core.runnables import (
    ConfigurableField,
    ConfigurableFieldSingleOption,
    RunnableBranch,
    RunnableLambda,
    RunnableParallel,
    RunnablePassthrough,
)
from langchain_core.tools import StructuredTool
from pydantic import v1

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import Provider, contents


def fail(_: Any) -> None:
    raise ValueError


@sync_and_async
def probe_branch_assign_pick(via: Via) -> object:
    """What does a chain of `assign`, `pick` and a branch return, and stream?"""
    branch = RunnableBranch((lambda count: count > 1, lambda count: "many"), lambda count: "few")
    steps = via(RunnablePassthrough.assign(count=lambda given: len(given["items"])).pick("count") | branch)
    return {"returned": steps.invoke({"items": "ab"}), "streamed": steps.stream({"items": "a"})}


def probe_parallel_input_schema() -> object:
    """Which input does a parallel step say that it takes, when its one function takes a dict of numbers?"""

    def total(given: dict[str, int]) -> int:
        return sum(given.values())

    schema = attempt(RunnableParallel(total=total).get_input_jsonschema)
    return schema if isinstance(schema, Exception) else sorted(schema.get("properties", ()))


@sync_and_async
def probe_retry_of_a_batch(via: Via) -> object:
    """Does each result of a batch with retries stay in its place, when one input fails once and one always?"""
    failures = ["once"]

    def run(word: str) -> str:
        if word in failures:
            failures.remove(word)
            raise ValueError
        return fail(word) if word == "always" else word

    retrying = RunnableLambda(run).with_retry(stop_after_attempt=2, wait_exponential_jitter=False)
    return via(retrying).batch(["once", "fine", "always"], return_exceptions=True)


@sync_and_async
def probe_fallback_gets_the_error(via: Via) -> object:
    """With `exception_key`, what does a fallback get, and is the caller's input changed?"""
    given = {"word": "tea"}
    steps = RunnableLambda(fail).with_fallbacks([RunnableLambda(lambda seen: sorted(seen))], exception_key="error")
    return {"fallback": via(steps).invoke(given), "input": sorted(given)}


def probe_tools_bound_through_wrappers() -> object:
    """Does `bind_tools` reach a model that has fallbacks, a retry or a config?"""
    seen = {}
    for name, wrap in {
        "fallbacks": lambda model: model.with_fallbacks([Provider()]),
        "retry": lambda model: model.with_retry(),
        "config": lambda model: model.with_config(tags=["a"]),
    }.items():
        model = Provider()
        result = attempt(lambda wrap=wrap, model=model: wrap(model).bind_tools(["pay"]).invoke("hi"))
        seen[name] = result if isinstance(result, Exception) else model.calls[0]["options"].get("tools")
    return seen


def probe_alternatives() -> object:
    """Which model does a `configurable` value choose, and what does an unknown one do?"""
    model = Provider(reply="a").configurable_alternatives(ConfigurableField("which"), b=Provider(reply="b"))
    return [
        attempt(lambda which=which: model.invoke("hi", {"configurable": {"which": which}}).content)
        for which in ("default", "b", "c")
    ]


def probe_history_helpers() -> object:
    """Do the helpers for a history take their messages by keyword, and keep their names?"""
    messages = [HumanMessage("a"), AIMessage("b")]
    return {
        "result": contents(filter_messages(messages=messages, include_types="ai")),
        "names": [helper.__name__ for helper in (filter_messages, merge_message_runs, trim_messages)],
    }


async def probe_context_in_async_callbacks() -> object:
    """Does an inline async handler see, at the end of a model call, a context variable that it set at the start?"""
    variable, seen = contextvars.ContextVar("span", default=None), []

    class Handler(AsyncCallbackHandler):
        run_inline = True

        async def on_chat_model_start(self, *args: Any, **kwargs: Any) -> None:
            variable.set("set")

        async def on_llm_end(self, *args: Any, **kwargs: Any) -> None:
            seen.append(variable.get())

    await Provider().ainvoke("hi", {"callbacks": [Handler()]})
    return seen


def probe_error_with_an_unread_response() -> object:
    """Which error does a model call raise when the provider's error holds a response that cannot be read?"""

    class Unread:
        def json(self) -> None:
            raise RuntimeError

        text = property(json)

    error = ConnectionError()
    error.response = Unread()
    return attempt(Provider(reply=error).invoke, "hi")


def probe_input_of_pydantic_v1() -> object:
    """Can a tool whose `args_schema` is a `pydantic.v1` model give its input schema?"""

    class Order(v1.BaseModel):
        count: int

    step = StructuredTool(name="order", args_schema=Order, func=lambda count: count)
    return attempt(lambda: sorted(step.get_input_jsonschema()["properties"]))


def probe_beta_warning_after_suppression() -> object:
    """Does a beta function still warn after its first call was made with the warning suppressed?"""
    function = beta()(lambda: None)
    with suppress_langchain_beta_warning():
        function()
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        function()
    return len(warned)


async def probe_type_error_in_async_handler() -> object:
    """What does a model call raise when an async handler with `raise_error` raises `TypeError` at its end?"""

    class Failing(AsyncCallbackHandler):
        raise_error = True

        async def on_llm_end(self, response: Any, **details: Any) -> None:
            raise TypeError("a fault in the handler")

    try:
        return await Provider().ainvoke("hi", {"callbacks": [Failing()]})
    except (TypeError, RuntimeError) as error:
        return error


def probe_drawing_of_metadata() -> object:
    """How does a Mermaid drawing show a node's metadata that has brackets, or is a dict?"""
    graph = RunnableLambda(fail).get_graph()
    graph.add_node(None, "step", metadata={"owner": "a (b)", "limits": {"calls": 1}})
    drawing = graph.draw_mermaid(with_styles=True)
    return drawing.partition("<em>")[2].partition("</em>")[0]


def probe_option_as_text() -> object:
    """What is the text of an option that a `ConfigurableFieldSingleOption` offers in its config spec?"""
    option = ConfigurableFieldSingleOption(id="reply", options={"short": "ok"}, default="short")
    [spec] = Provider().configurable_fields(reply=option).config_specs
    return [str(member) for member in spec.annotation]


if __name__ == "__main__":
    show(globals())
