"""Config, retries, fallbacks and prompts."""

import contextvars
import sys
from pathlib import Path
from typing import Any

from langchain_core.chat_history import InMemoryChatMessageHistory
from langchain_core.prompts import ChatPromptTemplate, MessagesPlaceholder, PromptTemplate
from langchain_core.runnables import (
    RunnableConfig,
    RunnableLambda,
    RunnablePassthrough,
    ensure_config,
)
from langchain_core.runnables.config import merge_configs

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import Provider, contents


def probe_default_config() -> object:
    """What does an empty config become?"""
    return ensure_config({})


def probe_configurable_in_metadata() -> object:
    """Which `configurable` values are copied into `metadata`?"""
    return ensure_config({"configurable": {"thread_id": "t", "user": "ada", "model": "m", "api_key": "k", "__own": 1}})[
        "metadata"
    ]


def probe_unknown_config_key() -> object:
    """Where does an unknown key of a config end up?"""
    return ensure_config({"user": "ada"})["configurable"]


def probe_nested_metadata() -> object:
    """Are nested dicts in `metadata` merged or replaced?"""
    return merge_configs({"metadata": {"user": {"name": "ada"}}}, {"metadata": {"user": {"plan": "pro"}}})["metadata"]


def probe_bound_recursion_limit() -> object:
    """Which recursion limit wins when a call asks for 25 and the bound config for 100?"""
    return merge_configs({"recursion_limit": 100}, {"recursion_limit": 25})["recursion_limit"]


@sync_and_async
def probe_inherited_config(via: Via) -> object:
    """What does a nested call inherit when no config is passed on?"""

    def inner(_: object, config: RunnableConfig) -> dict:
        return {
            "tags": config["tags"],
            "metadata": config["metadata"].get("team"),
            "user": config["configurable"].get("user"),
        }

    outer = RunnableLambda(lambda given: RunnableLambda(inner).invoke(given))
    return via(outer).invoke(0, {"tags": ["a"], "metadata": {"team": "x"}, "configurable": {"user": "ada"}})


@sync_and_async
def probe_context_variable(via: Via) -> object:
    """Does the caller see a context variable that a step sets?"""
    variable = contextvars.ContextVar("variable", default="unset")
    via(RunnableLambda(lambda _: variable.set("set"))).invoke(0)
    return variable.get()


@sync_and_async
def probe_retry(via: Via) -> object:
    """How often is a failing model called by default, and what is raised?"""
    model = Provider(reply=ValueError("down"))
    return [attempt(via(model.with_retry(wait_exponential_jitter=False)).invoke, "hi"), len(model.calls)]


def probe_retry_by_predicate() -> object:
    """Can a function decide which errors are retried?"""
    model = Provider(reply=ValueError("down"))
    attempt(
        lambda: model.with_retry(retry_if_exception_type=lambda error: True, wait_exponential_jitter=False).invoke("hi")
    )
    return {"provider calls": len(model.calls)}


@sync_and_async
def probe_all_fallbacks_fail(via: Via) -> object:
    """Whose error is raised when the fallback fails too?"""
    return attempt(
        via(Provider(reply=ValueError("first")).with_fallbacks([Provider(reply=KeyError("second"))])).invoke, "hi"
    )


@sync_and_async
def probe_fallback_of_a_stream(via: Via) -> object:
    """Is the fallback used when a stream breaks before its first chunk, and after it?"""

    def stream(*chunks: object) -> list:
        return contents(via(Provider(chunks=list(chunks)).with_fallbacks([Provider(chunks=["spare"])])).stream("hi"))

    return [attempt(stream, ValueError()), attempt(stream, "a", ValueError())]


@sync_and_async
def probe_batch_with_an_error(via: Via) -> object:
    """What does a batch give with `return_exceptions`?"""
    return via(RunnableLambda(lambda n: 4 // n)).batch([1, 0, 2], return_exceptions=True)


def probe_generator_step() -> object:
    """What does invoking a step that yields give?"""

    def step(items: list) -> Any:
        yield from items

    return [RunnableLambda(step).invoke(items) for items in (["a", "b"], ["a", 1, 2], [])]


@sync_and_async
def probe_streamed_into_a_function(via: Via) -> object:
    """What does a function after a streaming model get?"""
    return via(Provider() | RunnableLambda(lambda reply: [type(reply), reply.content])).stream("hi")


@sync_and_async
def probe_assign_nothing(via: Via) -> object:
    """Which chunks does an `assign` with no keys stream?"""
    return attempt(via(RunnablePassthrough.assign()).stream, {"a": 1})


def probe_chat_history_class() -> object:
    """Does the in-memory chat history still work?

    Alone: A deprecation is announced once in a process.
    """
    history = InMemoryChatMessageHistory()
    history.add_user_message("hi")
    return contents(history.messages)


def probe_prompt_with_history() -> object:
    """How is a prompt with a placeholder filled in?"""
    prompt = ChatPromptTemplate([("system", "Be {tone}. {{literal}}"), MessagesPlaceholder("history", n_messages=1)])
    return contents(prompt.format_messages(tone="brief", history=["old", "new"]))


def probe_prompt_with_empty_block() -> object:
    """Is a text block kept that comes out empty?"""
    return contents(ChatPromptTemplate([("user", [{"type": "text", "text": "{note}"}])]).format_messages(note=""))


def probe_prompt_with_attribute() -> object:
    """Can a template read an attribute of a variable?"""
    return attempt(lambda: PromptTemplate.from_template("{day.year}").input_variables)


def probe_prompt_with_nested_field() -> object:
    """Can a template take a format from a variable?"""
    return attempt(lambda: PromptTemplate.from_template("{price:{width}}").input_variables)


def probe_prompt_block_with_numbers() -> object:
    """Does a list of numbers in a content block survive formatting?"""
    return contents(
        ChatPromptTemplate([("user", [{"type": "box", "name": "{name}", "corner": [1, 2]}])]).format_messages(name="a")
    )


def probe_retry_of_one_class() -> object:
    """Which errors are retried when `retry_if_exception_type` is one class and not a tuple?"""
    model = Provider(reply=ValueError("down"))
    result = attempt(
        lambda: model.with_retry(retry_if_exception_type=KeyError, wait_exponential_jitter=False).invoke("hi")
    )
    return {"ended": result, "provider calls": len(model.calls)}


if __name__ == "__main__":
    show(globals())
