"""Let the scripted model reply for every chat model that would reach a provider.

The application keeps its own model objects, however it makes them. Only the methods that talk to the provider are
replaced, so callbacks, retries, caches and streaming are still langchain-core's.
"""

from __future__ import annotations

import functools
import inspect
import json
import re
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from typing import Any

from langchain_core.language_models.chat_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables.config import ensure_config
from langchain_core.utils.function_calling import convert_to_openai_tool

from lgprobe.worker import network
from lgprobe.worker.checks.graph.stand_ins import tools
from lgprobe.worker.checks.graph.stand_ins.classes import for_each_subclass, is_installed
from lgprobe.worker.checks.graph.stand_ins.script import Prompt, Reply, Script
from lgprobe.worker.checks.graph.stand_ins.tally import TALLY

_FAKE = re.compile(r"fake|mock|parrot", re.IGNORECASE)
_NEEDS_ACCOUNT = re.compile(r"api.?(?:key|version|token)|credential|endpoint|region|project", re.IGNORECASE)
_USAGE = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
_SCRIPT = Script()


def install(*, scripted: bool) -> None:
    """Without `scripted`, every model is left to reply for itself."""
    for_each_subclass(BaseChatModel, lambda kind: _patch(kind, scripted))


def _patch(kind: Any, scripted: bool) -> None:
    if not _is_provider(kind):
        for name, wrap in _OWN_METHODS.items():
            if inspect.isfunction(method := vars(kind).get(name)):
                setattr(kind, name, functools.wraps(method)(wrap(method)))
    elif scripted:
        _script(kind)
        if not any(map(_is_provider, kind.__mro__[1:])):
            kind.__init__ = _without_account(kind.__init__)


def _is_provider(kind: type) -> bool:
    if not issubclass(kind, BaseChatModel) or kind.__module__.startswith("langchain_core."):
        return False
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return is_installed(file) and not _FAKE.search(kind.__name__)


def _script(kind: Any) -> None:
    kind._generate, kind._agenerate, kind._stream, kind._astream = _generate, _agenerate, _stream, _astream
    kind.bind_tools, kind.with_structured_output = _bind_tools, _with_structured_output
    # Counting exactly needs the provider's server, or a download of its vocabulary.
    kind.get_token_ids = lambda model, text: [0] * (len(text) // 4)
    kind.get_num_tokens = lambda model, text: len(text) // 4
    kind.get_num_tokens_from_messages = lambda model, messages, *_, **__: sum(
        len(str(message.content)) // 4 for message in messages
    )
    for name in ("stream", "astream", "invoke", "ainvoke"):
        if name in vars(kind):
            delattr(kind, name)


def _without_account(usual: Callable[..., None]) -> Callable[..., None]:
    """Some providers want more than a key before they make their client, which is never used."""

    @functools.wraps(usual)
    def initialise(model: Any, /, *args: Any, **kwargs: Any) -> None:
        try:
            usual(model, *args, **kwargs)
        except Exception as error:
            # Pydantic's message goes on to quote all the arguments.
            if not _NEEDS_ACCOUNT.search(str(error).partition("input_value=")[0]):
                raise
            model.__setstate__(type(model).model_construct(**kwargs).__getstate__())

    return initialise


def _bind_tools(model: Any, /, offered: Sequence[Any] = (), *, tool_choice: Any = None, **options: Any) -> Any:
    offered = options.pop("tools", offered)
    tools.guard(offered)
    if tool_choice:
        options["tool_choice"] = tool_choice
    return model.bind(tools=list(map(_described, offered)), **options)


def _described(tool: Any) -> Any:
    is_providers_own = isinstance(tool, dict) and not tool.keys() & {"title", "parameters", "input_schema", "toolSpec"}
    return tool if is_providers_own else convert_to_openai_tool(tool)


def _with_structured_output(model: Any, /, schema: Any = None, *, include_raw: bool = False, **_: Any) -> Any:
    if schema is None or isinstance(schema, dict):
        described = (schema or {}).get("schema", schema or {"properties": {}})
        is_tool = described.keys() & {"function", "parameters", "input_schema"}
        schema = described if is_tool else {"title": "output", "description": "", **described}
    return BaseChatModel.with_structured_output(model, schema, include_raw=include_raw)


def _reply(model: Any, messages: Sequence[Any], run_manager: Any, options: dict[str, Any]) -> Reply:
    TALLY.models.add(type(model).__name__)
    options = {**(getattr(model, "model_kwargs", None) or {}), **options}
    tools.guard(options.get("tools") or ())
    metadata = getattr(run_manager, "metadata", None) or ensure_config().get("metadata", {})
    prompt = Prompt(
        turn=TALLY.turn,
        namespace=metadata.get("langgraph_checkpoint_ns", ""),
        step=metadata.get("langgraph_step", 0),
        length=len(messages),
        options=options,
    )
    return _SCRIPT.reply(prompt)


def _ending(reply: Reply) -> dict[str, Any]:
    """The newest providers raise for a stream that ends without a finish reason."""
    return {"usage_metadata": _USAGE, "response_metadata": {"finish_reason": "tool_calls" if reply.calls else "stop"}}


def _generate(model: Any, /, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> Any:
    reply = _reply(model, messages, run_manager, options)
    message = AIMessage(content=reply.text, tool_calls=list(reply.calls), **_ending(reply))
    return ChatResult(generations=[ChatGeneration(message=message)])


async def _agenerate(model: Any, /, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> Any:
    return _generate(model, messages, stop, run_manager, **options)


def _stream(model: Any, /, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any) -> Iterator[Any]:
    """The text in two chunks, and so the arguments of each call."""
    reply = _reply(model, messages, run_manager, options)
    for half in _halves(reply.text) if reply.text else ():
        yield ChatGenerationChunk(message=AIMessageChunk(content=half))
    for index, call in enumerate(reply.calls):
        start, end = _halves(json.dumps(call["args"]))
        for part in ({"name": call["name"], "id": call["id"], "args": start}, {"args": end}):
            yield ChatGenerationChunk(message=AIMessageChunk(content="", tool_call_chunks=[{**part, "index": index}]))
    yield ChatGenerationChunk(message=AIMessageChunk(content="", **_ending(reply)))


async def _astream(
    model: Any, /, messages: Any, stop: Any = None, run_manager: Any = None, **options: Any
) -> AsyncIterator[Any]:
    for chunk in _stream(model, messages, stop, run_manager, **options):
        yield chunk


def _halves(text: str) -> tuple[str, str]:
    return text[: len(text) // 2], text[len(text) // 2 :]


class _OwnCall:
    """Around a call of the user's own class. That is a fake unless it tries to connect: then the script takes over."""

    def __init__(self, model: Any) -> None:
        self._kind = type(model)

    def __enter__(self) -> None:
        network.was_refused.clear()

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None:
            TALLY.has_own_model = True
        elif isinstance(error, Exception) and (network.was_refused.is_set() or self._kind._generate is _generate):
            _script(self._kind)
            network.was_refused.clear()
            return True
        elif isinstance(error, (StopIteration, IndexError, RuntimeError)):
            TALLY.has_own_model_raised = True
        return False


def _own_generate(method: Any) -> Any:
    def generate(model: Any, /, *args: Any, **kwargs: Any) -> Any:
        with _OwnCall(model):
            return method(model, *args, **kwargs)
        return _generate(model, *args, **kwargs)

    return generate


def _own_agenerate(method: Any) -> Any:
    async def agenerate(model: Any, /, *args: Any, **kwargs: Any) -> Any:
        with _OwnCall(model):
            return await method(model, *args, **kwargs)
        return _generate(model, *args, **kwargs)

    return agenerate


def _own_stream(method: Any) -> Any:
    def stream(model: Any, /, *args: Any, **kwargs: Any) -> Iterator[Any]:
        with _OwnCall(model):
            yield from method(model, *args, **kwargs)
            return
        yield from _stream(model, *args, **kwargs)

    return stream


def _own_astream(method: Any) -> Any:
    async def astream(model: Any, /, *args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        with _OwnCall(model):
            async for chunk in method(model, *args, **kwargs):
                yield chunk
            return
        for chunk in _stream(model, *args, **kwargs):
            yield chunk

    return astream


_OWN_METHODS = {
    "_generate": _own_generate,
    "_agenerate": _own_agenerate,
    "_stream": _own_stream,
    "_astream": _own_astream,
}
