"""What the LangSmith tracer posts. Its client is a stand-in that sends nothing."""

import copy
import sys
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from langchain_core.callbacks import CallbackManager
from langchain_core.messages import AIMessage, AIMessageChunk
from langchain_core.runnables import RunnableGenerator, RunnableLambda
from langchain_core.tracers import LangChainTracer
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langsmith import get_current_run_tree

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.core import Provider, Recorder

GATEWAY = {"lc_gateway_metadata": {"model": "routed", "provider": "other"}}


class Client:
    """Keeps the inputs and metadata of each run that is posted or updated."""

    def __init__(self) -> None:
        self.inputs: list[Any] = []
        self.metadata: dict[str, Any] = {}
        self.config = {"callbacks": [LangChainTracer(client=self, project_name="probe")]}

    def create_run(self, **run: Any) -> None:
        if run.get("inputs"):
            self.inputs.append(copy.copy(run["inputs"]))
        self.metadata.update(run["extra"].get("metadata", {}))

    update_run = create_run


class Routed(Provider):
    """Says in its `generation_info` where a gateway sent the call."""

    def _generate(self, *args: Any, **kwargs: Any) -> Any:
        result = super()._generate(*args, **kwargs)
        result.generations[0].generation_info = dict(GATEWAY)
        return result

    def _stream(self, *args: Any, **kwargs: Any) -> Any:
        for chunk in super()._stream(*args, **kwargs):
            chunk.generation_info = dict(GATEWAY)
            yield chunk


def probe_usage() -> object:
    """Is a model's token usage in the metadata of its trace?"""
    client = Client()
    usage = {"input_tokens": 2, "output_tokens": 1, "total_tokens": 3}
    Provider(reply=AIMessage("ok", usage_metadata=usage)).invoke("hi", client.config)
    return client.metadata.get("usage_metadata")


def probe_input_of_a_streamed_step() -> object:
    """Which input does the trace of a streamed function and of a streamed generator end up with?"""

    def shout(words: Iterator[str]) -> Iterator[str]:
        yield from map(str.upper, words)

    seen = {}
    for name, step in {"function": RunnableLambda(lambda word: word), "generator": RunnableGenerator(shout)}.items():
        client = Client()
        list(step.stream("tea", client.config))
        seen[name] = client.inputs[-1:]
    return seen


def probe_gateway() -> object:
    """What does a model's trace say when a gateway reports that it routed the call?"""
    client = Client()
    Routed().invoke("hi", client.config)
    return {key: client.metadata.get(key) for key in ("ls_gateway_info", "ls_model_name")}


def probe_gateway_in_an_event_stream() -> object:
    """Does a gateway's report end up in the message of a v3 stream?

    Needs: langchain_core.runnables:Runnable.stream_events
    """
    stream = Routed(chunks=[AIMessageChunk("a")]).stream_events("hi", version="v3")
    return "lc_gateway_metadata" in stream.output.response_metadata


def probe_status_of_an_interrupted_run() -> object:
    """Which status does a traced run get from an error, and from one that marks itself as an interrupt?"""

    class Paused(Exception):
        ls_run_status = "interrupted"

    def fail(error: Exception) -> None:
        raise error

    tracer = RunCollectorCallbackHandler()
    for error in (ValueError(), Paused()):
        attempt(RunnableLambda(fail).invoke, error, {"callbacks": [tracer]})
    return [getattr(run, "status", None) for run in tracer.traced_runs]


def probe_nested_agent_type() -> object:
    """Can an inner run replace the `ls_agent_type` that a tracer got from an outer one?

    Needs: langchain_core.callbacks:CallbackManager.configure(langsmith_inheritable_metadata)
    """
    client = Client()
    manager = client.config["callbacks"]
    for kind in ("root", "subagent"):
        manager = CallbackManager.configure(manager, langsmith_inheritable_metadata={"ls_agent_type": kind})
    RunnableLambda(lambda word: word).invoke("tea", {"callbacks": manager})
    return client.metadata.get("ls_agent_type")


def probe_run_tree() -> object:
    """Which runs does the trace of a chain hold, with which types and tags?"""
    tracer = RunCollectorCallbackHandler()
    steps = RunnableLambda(lambda word: word, name="first") | Provider().with_retry() | {"a": lambda reply: 1}
    steps.invoke("tea", {"callbacks": [tracer], "tags": ["mine"]})

    def outline(run: Any) -> list[Any]:
        return [run.name, run.run_type, sorted(run.tags), *map(outline, run.child_runs)]

    return outline(tracer.traced_runs[0])


def probe_gateway_in_an_error() -> object:
    """Is a gateway's report in the trace of a model call that fails?"""
    error, client = ConnectionError(), Client()
    error.response = types.SimpleNamespace(headers={"X-LangSmith-Gateway-Metadata": '{"model": "routed"}'})
    attempt(Provider(reply=error).invoke, "hi", client.config)
    return client.metadata.get("ls_gateway_info")


def probe_project() -> object:
    """Which `project_name` does a tracer have that is given none?"""
    return LangChainTracer(client=Client()).project_name


def probe_project_of_a_child_run() -> object:
    """To which project is a step traced when its parent was moved to another?"""

    def outer(word: str) -> str:
        get_current_run_tree().session_name = "moved"
        return RunnableLambda(lambda _: get_current_run_tree().session_name).invoke(word)

    return RunnableLambda(outer).invoke("tea", Client().config)


def probe_option_that_the_provider_hides() -> object:
    """Do callbacks get a streamed call's option that the provider hides from its invocation parameters?"""

    class Hiding(Provider):
        def _get_invocation_params(self, stop: Any = None, **kwargs: Any) -> dict[str, Any]:
            return {**kwargs, "token": "hidden"}

    recorder = Recorder()
    list(Hiding().stream("hi", recorder.config, token="secret"))
    return recorder.kwargs["on_chat_model_start"]["options"]["token"]


if __name__ == "__main__":
    show(globals())
