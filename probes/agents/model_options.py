"""`init_chat_model` with each provider, and with fields that a run's config sets. No real client is made.

Needs: langchain.agents:create_agent
"""

import contextlib
import importlib.machinery
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from langchain.chat_models import init_chat_model
from langchain_core.runnables import RunnableLambda

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import attempt, show
from kit.agents import Tools, replying

MODULES = """openai anthropic aws cohere deepseek fireworks google_genai google_vertexai google_vertexai.model_garden
groq huggingface ibm mistralai ollama perplexity together xai"""
PROVIDERS = """anthropic azure_openai bedrock_converse cohere deepseek fireworks google_anthropic_vertex google_vertexai
groq huggingface ibm mistralai perplexity together xai"""


@contextlib.contextmanager
def stand_in_packages() -> Iterator[mock.MagicMock]:
    packages = mock.MagicMock()
    modules = {f"langchain_{name}": getattr(packages, name.replace(".", "_")) for name in MODULES.split()}
    for name, module in modules.items():
        module.__spec__ = importlib.machinery.ModuleSpec(name, None)
    with mock.patch.dict(sys.modules, modules):
        yield packages


def made(packages: mock.MagicMock, name: str) -> Any:
    result = attempt(init_chat_model, name)
    return result if isinstance(result, Exception) else str(packages.mock_calls[-1]).removeprefix("call.")


def probe_each_provider() -> object:
    """How is each provider's class called, and is a provider inferred from a name in capitals?

    Alone: langchain caches the stand-in classes that it finds.
    """
    names = [f"{provider}:m" for provider in PROVIDERS.split()] + ["Amazon.titan", "Accounts/Fireworks/m"]
    with stand_in_packages() as packages:
        return {name: made(packages, name) for name in names}


def probe_configurable_model() -> object:
    """Which model and temperature does a configurable model use, from its own config and from an enclosing run's?

    Alone: langchain caches the stand-in classes that it finds.
    """
    settings = {"configurable": {"model": "openai:chosen", "temperature": 1}}
    with stand_in_packages() as packages:
        make = packages.openai.ChatOpenAI
        make.return_value = replying("done")
        model = init_chat_model("openai:default", configurable_fields=["model", "temperature"], temperature=0)
        model.invoke("hi")
        model.invoke("hi", settings)
        model.with_config(settings).invoke("hi")
        RunnableLambda(lambda _: model.with_config(tags=["a"])).invoke("hi", settings)
        RunnableLambda(lambda _: [model.with_config(tags=["a"])]).invoke("hi", settings)[0].invoke("hi")
    names = ("default", "call", "with_config", "enclosing run", "after the run that made it")
    return {name: given.kwargs for name, given in zip(names, make.call_args_list, strict=True)}


def probe_model_in_place_of_a_name() -> object:
    """What does `init_chat_model` do when it is given a model?"""
    return attempt(init_chat_model, replying("done"))


def probe_tool_search_by_model_name() -> object:
    """For which names of a configurable model does `ProviderToolSearchMiddleware` find a provider that it supports?

    Needs: langchain.agents.middleware:ProviderToolSearchMiddleware
    """
    from langchain.agents.middleware import ModelRequest, ProviderToolSearchMiddleware

    search, seen = ProviderToolSearchMiddleware(searchable_tools=["pay"]), {}
    for name in ("claude-sonnet-4-5", "gpt-5", "text-davinci-003"):
        model = init_chat_model(name, configurable_fields=["temperature"])
        request = ModelRequest(model=model, messages=[], tools=Tools().both)
        seen[name] = attempt(search.wrap_model_call, request, lambda sent: sent.tools[-1])
    return seen


if __name__ == "__main__":
    show(globals())
