"""Chains from before agents: a history around a model, single-input tools, list and XML parsers, and batches."""

import copy
import pickle
import sys
import warnings
from pathlib import Path
from typing import Any

from langchain_core.chat_history import BaseChatMessageHistory
from langchain_core.load import dumpd, dumps, loads
from langchain_core.output_parsers import CommaSeparatedListOutputParser, NumberedListOutputParser, XMLOutputParser
from langchain_core.prompts import ChatPromptTemplate
from langchain_core.rate_limiters import BaseRateLimiter
from langchain_core.runnables import RunnableLambda, RunnableWithMessageHistory
from langchain_core.tools import StructuredTool, Tool

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async
from kit.core import Provider, contents, tool_call


class History(BaseChatMessageHistory):
    def __init__(self) -> None:
        self.messages = []

    def add_messages(self, messages: Any) -> None:
        self.messages += messages

    def clear(self) -> None:
        self.messages = []


def invert(number: int) -> float:
    return 1 / number


@sync_and_async
def probe_message_history(via: Via) -> object:
    """What does `RunnableWithMessageHistory` store over two turns?"""
    history, prompt = History(), ChatPromptTemplate([("placeholder", "{past}"), ("user", "{text}")])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Its deprecation has a probe of its own.
        keys = {"input_messages_key": "text", "history_messages_key": "past"}
        steps = via(RunnableWithMessageHistory(prompt | Provider(), lambda session_id: history, **keys))
        steps.invoke({"text": "one"}, {"configurable": {"session_id": "s"}})
        steps.stream({"text": "two"}, {"configurable": {"session_id": "s"}})
    return [[message.type, message.content] for message in history.messages]


def probe_message_history_warning() -> object:
    """Does making a `RunnableWithMessageHistory` warn?"""
    return type(RunnableWithMessageHistory(Provider(), lambda session_id: History()))


@sync_and_async
def probe_single_input_tool(via: Via) -> object:
    """What does a `Tool` do with text, a tool call, two arguments and none?"""
    shout = via(Tool("shout", str.upper, "Shout."))
    return {
        "text": shout.invoke("tea"),
        "call": shout.invoke(tool_call("shout", __arg1="tea")).content,
        "two": attempt(shout.invoke, {"a": "tea", "b": "milk"}),
        "none": attempt(shout.invoke, {}),
    }


def probe_copied_tool() -> object:
    """Does a tool that has been used still work after it is copied or pickled?"""
    used = StructuredTool(name="round", args_schema={"properties": {"number": {}}}, func=round)
    used.invoke({"number": 1.2})
    ways = {
        "copy": copy.deepcopy,
        "model_copy": StructuredTool.model_copy,
        "pickle": lambda tool: pickle.loads(pickle.dumps(tool)),
    }
    return {name: attempt(lambda way=way: way(used).invoke({"number": 1.2})) for name, way in ways.items()}


def probe_list_and_xml_parsers() -> object:
    """What do the list and XML parsers make of a reply, whole and streamed?"""
    commas = CommaSeparatedListOutputParser()
    return {
        "commas": commas.parse('tea, "milk, hot"'),
        "streamed": list(commas.transform(iter(["te", "a, mi", "lk"]))),
        "numbered": NumberedListOutputParser().parse("1. tea\n2. milk"),
        "xml": XMLOutputParser(parser="xml").parse("```xml\n<order><item>tea</item><note/></order>\n```"),
    }


@sync_and_async
def probe_batches(via: Via) -> object:
    """What do `batch_as_completed` and a batch with fallbacks give when one input fails?"""
    step = RunnableLambda(invert)
    return {
        "as completed": sorted(via(step).batch_as_completed([2, 0], return_exceptions=True), key=lambda pair: pair[0]),
        "fallbacks": via(step.with_fallbacks([RunnableLambda(str)])).batch([2, 0]),
    }


def probe_listeners() -> object:
    """Which listeners hear of a run that works and of one that fails?"""
    heard = []
    listeners = {name: lambda run, name=name: heard.append(name) for name in ("on_start", "on_end", "on_error")}
    for number in (2, 0):
        attempt(RunnableLambda(invert).with_listeners(**listeners).invoke, number)
    return heard


@sync_and_async
def probe_rate_limiter(via: Via) -> object:
    """How often is a model's rate limiter asked for one call and one stream?"""
    asked = []

    class Counting(BaseRateLimiter):
        def acquire(self, *, blocking: bool = True) -> bool:
            asked.append(blocking)
            return True

        async def aacquire(self, *, blocking: bool = True) -> bool:
            return self.acquire(blocking=blocking)

    model = via(Provider(rate_limiter=Counting()))
    model.invoke("hi")
    model.stream("hi")
    return asked


def probe_stored_prompt() -> object:
    """Does a prompt with an image and a placeholder format the same after `dumps` and `loads`?"""
    image = {"type": "image_url", "image_url": {"url": "https://example.org/{name}"}}
    prompt = ChatPromptTemplate([("system", "Be {tone}."), ("placeholder", "{past}"), ("user", [image])])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # `loads` is in beta, and warns once in a process.
        loaded = attempt(lambda: contents(loads(dumps(prompt)).invoke({"tone": "brief", "name": "a"}).to_messages()))
    return {"loaded": loaded, "dumped keys": sorted(dumpd(prompt)["kwargs"])}


if __name__ == "__main__":
    show(globals())
