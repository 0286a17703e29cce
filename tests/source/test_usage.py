"""Which features a project's source may have, and which it certainly lacks."""

import json
import textwrap

import pytest

from lgprobe.host.catalogue.expectations import histories_in
from lgprobe.host.common import strict_yaml
from lgprobe.host.common.settings import BUNDLE
from lgprobe.host.model.finding import Doubt
from lgprobe.host.model.history import parse_triggers
from lgprobe.host.source import usage
from lgprobe.host.source.files import source_files
from lgprobe.host.source.locked import Locked
from lgprobe.host.source.project import ProjectSource
from lgprobe.host.source.reach import module_name
from lgprobe.host.source.triggers import uses
from support import write

pytestmark = pytest.mark.quick

# It makes one graph and runs it, so it leaves nothing to a caller.
MAIN = "from langgraph.graph import StateGraph\ngraph = StateGraph(dict).compile()\ngraph.invoke({})\n"
LIBRARY = {
    "helpers/__init__.py": """
        from .agents import make_agent, make_team
        from .extras import *
        def __getattr__(name): ...
        """,
    "helpers/agents.py": """
        from langgraph.types import Send, interrupt
        from . import extras
        def _route(state): return Send("a", state)
        def _unused(): interrupt("?")
        def make_agent(middleware, *, cache_policy=None):
            if isinstance(middleware, extras.Approval): pass
            return builder.add_node(_route, cache_policy=cache_policy).compile()
        def make_team(): return builder.add_node(make_agent(extras.Approval())).compile()
        """,
    "helpers/extras.py": "import langgraph.types as t\nclass Approval:\n    def ask(self): t.interrupt('?')",
    "helpers/lazy.py": "from langgraph.types import Overwrite\ndef reset(): return Overwrite([])",
    "helpers/broken.py": "def (",
}


@pytest.fixture
def project(tmp_path):
    def make(files, *, packages=(), unread=(), **fields):
        for folder, sources in (("app", {"main.py": MAIN, **files}), ("site", LIBRARY)):
            for name, source in sources.items():
                write(tmp_path / folder / name, "").write_text(textwrap.dedent(source))
        modules = {module_name(name): tmp_path / "site" / name for name in source_files(tmp_path / "site")}
        locked = Locked(
            packages=frozenset(packages), is_complete=True, sides=[modules], unread=frozenset(unread), **fields
        )
        return usage.Usage(ProjectSource(tmp_path / "app"), locked)

    return make


def has(found, triggers):
    return uses(parse_triggers(triggers), found.find)


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("from langgraph.types import interrupt as ask\nask('?')", "interrupt"),
        ("from langgraph import types\ntypes.Send('a', 1)", "Send"),
        ("import langgraph.types\ngetattr(langgraph.types, 'interrupt')", "interrupt"),
        ("\nfrom langgraph.func import *\n@entrypoint()\ndef f(x): ...", "functional API"),
        ("import importlib\nimportlib.import_module('langgraph.types').interrupt(1)", "interrupt"),
        ("\nload('langgraph.types:Overwrite')", "Overwrite"),
        ("\nawait graph.aupdate_state(config, {})", "update_state"),
        ("\ngetattr(graph, 'get_state')", "get_state"),
        ("\nbuilder.add_node('n', f, **options)", "retry policy"),
        ("\nadd = functools.partial(builder.add_node, 'n')", "error handler"),
        ("\nbuilder.compile(True)", "checkpointer=True"),
        ("\nbuilder.compile(checkpointer=setting)", "checkpointer=True"),
        ("\ngraph.stream({}, stream_mode=['values', 'tasks'])", "tasks stream"),
        ("mode = 'values'\ndef f(mode): graph.stream({}, stream_mode=mode)", "tasks stream"),
        ("\ngraph.invoke({}, json.loads(text))", "max_concurrency"),
        ("config = {}; config.update(other)\ngraph.invoke({}, config)", "max_concurrency"),
        ("from library import Guard\nclass Mine(Guard): ...", "Guard and apply_to_output="),
        ("from library import Guard as G\nG('email', 'block')", "Guard(strategy=)"),
        ("type X = int\ndef f[T](x: T): graph.get_state(x)", "get_state"),
        ("\nmessage.id += 'x'", "setattr(id=)"),
        ("\nsetattr(message, 'id', 'x')", "setattr(id=)"),
        ("\nsetattr(message, key, 'x')", "setattr(id=)"),
        ("from langgraph import func\nfunc.task(f, **options)", "retry policy"),
        ("from langchain_core.load import loads\nloads(text)", "load"),
        ("from langgraph.graph import add_messages\nreducer = traceable(add_messages)", "copied function"),
        ("from langchain.tools import tool\ndef f(make=tool): tool = 1", "infer_schema="),
        ("from langchain.tools import tool\ndef f(): return [tool for tool in all], tool", "infer_schema="),
        ("from langchain.tools import tool\ndef f(): global tool; g(tool); tool = 1", "infer_schema="),
        ("\ngraph.stream({}, stream_mode=Mode(text))", "tasks stream"),
        ("\ngraph.invoke({}, RunnableConfig(loaded))", "max_concurrency"),
        ("\ngraph.batch_as_completed([], loaded)", "max_concurrency"),
        ("\ngraph.config = loaded", "max_concurrency"),
        ("config = {}; fill(config)\ngraph.invoke({}, config)", "max_concurrency"),
        ("config = {'configurable': {}}; config['configurable'].update(loaded)\ngraph.invoke({}, config)", "run_id"),
        ("config = {}; config['configurable'] = loaded\ngraph.invoke({}, config)", "run_id"),
        ("from pydoc import locate\ncreate_agent(model, middleware=[locate(name)()])", "PIIMiddleware"),
        ("config = {}; same = config\ngraph.invoke({}, config)", "max_concurrency"),
        ("\ncreate_agent(middleware=Base.__subclasses__())", "PIIMiddleware"),
        ("\nPregel(nodes=nodes, interrupt_before_nodes=['a'])", "breakpoint"),
        ("from langgraph.prebuilt import create_react_agent as new\nnew(response_format=R)", ".with_structured_output"),
        ("\ngraph.invoke({}, Settings())", "max_concurrency"),
        ("config = {'configurable': {}}; inner = config['configurable']\ngraph.invoke({}, config)", "run_id"),
        ("import langgraph.graph as lg\nmessages: 'Annotated[list, lg.add_messages]'", "add_messages"),
        ("import deepagents, pydoc\ndeepagents.create_deep_agent(backend=pydoc.locate(name)())", "StoreBackend"),
        ("@attrs.define\nclass State:\n    x: int", "plain state class"),
        ("class Search(BaseTool):\n    handle_validation_error: bool = True", "handle_validation_error="),
        ("class Mine(BaseChatModel):\n    profile = {'vision': True}", "profile="),
    ],
)
def test_a_use_is_found_at_its_line(project, source, feature):
    assert {str(use.place) for use in has(project({"a.py": source}), feature).values()} == {"a.py:2"}


def test_what_only_looks_like_a_use_is_absent(project):
    source = '''
        """Not `from langgraph.types import Overwrite`."""
        import json, re
        from celery import task
        from starlette.types import Send
        from main import graph
        from langchain.tools import tool
        def first(tools):
            for tool in tools: return tool
        # interrupt("in a comment")
        run(re.compile("a", re.I), **options)
        settings = {"configurable": {"user": 1}}
        modes = "values"
        task(json.load(file), **options)
        setattr(self, name, 1), setattr(message, "name", 1)
        size = field(metadata={"help": "Not a run's."})
        graph.stream({}, settings, stream_mode=modes, interrupt_before=None)
        print(graph, settings)
        import importlib
        importlib.import_module(f"plugins.{name}")
        '''
    found = project({"a.py": source})
    features = "Overwrite,Send,task,interrupt,checkpointer,tasks stream,breakpoint,replay,subgraph,caller"
    features += ",metadata=,setattr(id=),retry policy,load,infer_schema=,a computed import"
    assert [feature for feature in features.split(",") if has(found, feature)] == []
    assert has(found, "Send or streaming and configurable")
    assert found.doubt() == ""


@pytest.mark.parametrize(
    ("source", "present", "lacking"),
    [
        ("from helpers import make_agent\nmake_agent(None)", "Send", "interrupt or node cache or Overwrite"),
        ("from helpers import make_agent\nmake_agent(None, **options)", "node cache", "interrupt"),
        ("from helpers import make_team", "Send and interrupt", "Overwrite"),
        ("from helpers import Approval", "interrupt", "Send"),
        ("from helpers import reset", "Overwrite", "Send"),
        ("import helpers\nhelpers.extras.Approval()", "interrupt", "Send"),
        ("from helpers.agents import *\nmake_agent(None)", "Send", "Overwrite"),
    ],
)
def test_only_what_the_project_reaches_in_a_library_counts(project, source, present, lacking):
    found = project({"tests/helpers/a.py": source})
    assert all(use.how.startswith("through ") for use in has(found, present).values())
    assert has(found, lacking) is None


@pytest.mark.parametrize(
    ("source", "triggers", "doubt"),
    [
        ("def ask(state): interrupt(1), interrupt(2)", "second interrupt", Doubt.NONE),
        ("def ask(state):\n    while True: interrupt(1)", "second interrupt", Doubt.NONE),
        ("def ask(state): interrupt(1)", "second interrupt", Doubt.SPECIAL_CASE),
        ("from helpers import make_agent\nmake_agent(None)", "Send", Doubt.LIBRARY),
        ("builder.compile(checkpointer=setting)", "checkpointer", Doubt.NONE),
        ("builder.compile(checkpointer=setting)", "checkpointer=True", Doubt.GUESS),
        ("other = builder.compile()", "drain", Doubt.CALLER),
        ("other = builder.compile()", "subgraph", Doubt.GUESS),
        ("other = builder.compile()\nouter.add_node('a', other)", "subgraph", Doubt.NONE),
    ],
)
def test_a_use_says_what_it_rests_on(project, source, triggers, doubt):
    found = project({"a.py": f"from langgraph.types import interrupt\n{source}"})
    assert has(found, triggers)[triggers].doubt == doubt


def test_an_import_with_many_comments_does_not_stall_the_search(project):
    source = "from things import (\n" + "    name,  # one of many comments\n" * 60 + ")\ninterrupt = 1"
    assert has(project({"a.py": source}), "interrupt") is None


@pytest.mark.parametrize(
    ("file", "text", "feature"),
    [
        ("config.yaml", "middleware:\n  - use: helpers.extras:Approval", "interrupt"),
        ("config.json", '{\n"saver": "langgraph.checkpoint.sqlite.SqliteSaver"}', "SQLite saver"),
        ("app.ini", "[app]\nstore = langgraph.store.memory:InMemoryStore", "memory store"),
    ],
)
def test_a_settings_file_can_name_a_class(project, file, text, feature):
    assert str(has(project({file: text}), feature)[feature].place) == f"{file}:2"


def test_a_constant_that_another_file_imports_may_be_changed_there(project):
    files = {"a.py": "MODE = 'values'\ndef run():\n    config = {}\n    graph.stream({}, config, stream_mode=MODE)"}
    assert has(project(files), "tasks stream") is None
    found = project({**files, "b.py": "import a\na.MODE = text\nprint(a.config)"})
    assert has(found, "tasks stream")
    assert has(found, "max_concurrency") is None


def test_a_script_with_no_ending_is_read(project, tmp_path):
    write(tmp_path / "app/bin/serve", "#!/usr/bin/env python3\ngraph.get_state(config)").chmod(0o755)
    write(tmp_path / "app/bin/start", "#!/bin/sh\nnot ( python").chmod(0o755)
    found = project({})
    assert (str(has(found, "get_state")["get_state"].place), found.doubt()) == ("bin/serve:2", "")


BUILD = "from langgraph.graph import StateGraph\ndef build(): return StateGraph(dict).compile()\n"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, ""),
        ({"main.py": BUILD, "b.py": "from main import build as make\napp = make()\napp.invoke({})"}, ""),
        ({"langgraph.json": json.dumps({"graphs": {"a": "./main.py:graph"}})}, "caller"),
        ({"main.py": BUILD + "graph = build()", "b.py": "graph = other()\ngraph.invoke({})"}, "caller"),
        ({"main.py": BUILD, "tests/test_a.py": "from main import build\nbuild().invoke({})"}, "caller"),
        ({"b.py": "from main import graph\nfrom serving import serve\nserve(graph)"}, "caller"),
        ({"b.py": "from main import graph\ngetattr(graph, method)()"}, "caller"),
        ({"main.py": "from langchain.agents import create_agent\nmake = partial(create_agent)"}, "caller subgraph"),
        ({"b.py": "other = builder.compile()"}, "caller subgraph"),
        ({"main.py": BUILD + "def make(): return build()\nmake().invoke({}); make()"}, "subgraph"),
        ({"b.py": "from main import graph\ndef again(state): graph.invoke(state)"}, "subgraph"),
        ({"b.py": "from main import graph\nfrom serving import serve\nserve(graphs={'a': [graph]})"}, "caller"),
        ({"b.py": "from main import graph\nserver.mount(prompt | graph)"}, "caller"),
        ({"b.py": "from main import graph\nserver.target = graph"}, "caller"),
        ({"b.py": "from main import graph\ndef publish(item): server.mount(item)\npublish(graph)"}, "caller"),
        ({"b.py": "from main import graph\nserve({name: graph for name in names})"}, "caller"),
        ({"b.py": "from main import graph\nserve(lambda: graph)"}, "caller"),
        ({"b.py": "from main import *\nserve(graph)"}, "caller"),
        ({"b.py": "serve(bot.graph)"}, "caller"),
        ({"b.py": "graph = chart()\nshow(graph)"}, ""),
        ({"main.py": BUILD, "b.py": "import main\ngetattr(main, kind)()"}, "caller subgraph"),
        ({"b.py": "from main import graph\nclass Mine(Server):\n    def target(self): return graph"}, "caller"),
        ({"b.py": "from main import graph\nimport serving\nserving.ALL['a'] = graph\nprint(serving.ALL)"}, "caller"),
        ({"b.py": "serve('main:graph')"}, "caller"),
        ({"deploy.yaml": "entry: main:graph"}, "caller"),
        ({"b.py": "from main import graph\ndef node(state): run(graph)"}, "caller subgraph"),
        ({"b.py": "from main import graph\ndef node(state): map(graph.invoke, state)"}, "subgraph"),
        ({"b.py": "from main import graph\ngraph.bind(**options)"}, "caller"),
        ({"b.py": "from main import graph\nchat.target = graph\nchat.target.invoke({})"}, ""),
        ({"main.py": BUILD + "made = list(map(build, specs))"}, "caller subgraph"),
        ({"main.py": BUILD, "b.py": "from main import build as make\nmake().invoke({}); make()"}, "subgraph"),
        ({"main.py": BUILD.replace("def", "@register\ndef")}, "caller subgraph"),
        ({"b.py": "from main import graph\ndef ask(text): graph.invoke(text)\ndef node(state): ask(1)"}, "subgraph"),
        ({"b.py": "from main import graph\ndef ask(text): graph.invoke(text)\ntools = [ask]"}, "subgraph"),
        ({"b.py": "from main import graph\nnode = lambda values: graph.invoke(values)"}, "subgraph"),
        ({"b.py": "from main import graph\n@app.post('/')\ndef chat(text): graph.invoke(text)"}, ""),
        ({"b.py": "from langgraph.pregel import Pregel\nclass Mine(Pregel): ..."}, "caller subgraph"),
        ({"b.py": "from helpers import make_agent\nmake = partial(make_agent, None)"}, "caller subgraph"),
        ({"b.py": "from helpers import make_agent as new", "c.py": "from b import new\nnew().invoke({})"}, "subgraph"),
        ({"main.py": "from helpers import make_agent\nmake_agent(None).invoke({})"}, ""),
        ({"main.py": "from helpers import make_team\nmake_team().invoke({})"}, "subgraph"),
    ],
)
def test_who_may_run_a_graph(project, files, expected):
    found = project(files)
    assert [feature for feature in ("caller", "subgraph") if has(found, feature)] == expected.split()
    assert found.doubt() == ""


PLUGGED_IN = {"main.py": MAIN.replace("StateGraph(dict).compile()", "create_agent(model, middleware=chosen)")}


@pytest.mark.parametrize(
    "source",
    [
        "\nexec(text)",
        "\nresults = map(eval, texts)",
        "\nglobals()[name]",
        "\nserve(**locals())",
        "\nvars(holder)[name]",
        "import builtins\nbuiltins.eval(text)",
        "from runpy import run_path as run\nrun(path)",
        "import sys as system\nsystem.modules[name]",
        "from sys import modules\nmodules.get(name)",
        "import operator\noperator.attrgetter(name)(holder)",
        "from operator import *\nmethodcaller(name)(holder)",
    ],
)
def test_reflection_makes_a_caller_nesting_and_any_middleware_possible(project, source):
    found = project({**PLUGGED_IN, "a.py": source})
    for feature in ("caller", "subgraph", "PIIMiddleware"):
        assert str(has(found, feature)[feature].place) == "a.py:2"


def test_what_only_looks_like_reflection_changes_nothing(project):
    source = """
        import ast, sys
        from metrics import eval
        def render(vars): return model.eval(), ast.literal_eval(vars), eval(vars)  # Not exec(text).
        is_tested = "pytest" in sys.modules
        """
    found = project({**PLUGGED_IN, "a.py": source, "tests/test_a.py": "exec(text)"})
    assert has(found, "caller or subgraph or PIIMiddleware") is None


@pytest.mark.parametrize(
    ("probe", "source"),
    [
        ("core/openai_format::unknown_block", "from langgraph.graph import add_messages\nadd_messages(format=kind)"),
        ("core/openai_format::image_detail", "from langchain_core.language_models import BaseChatModel"),
        ("core/chat_models::inputs", "from langchain_core.language_models import LLM"),
        ("core/tool_calls::list_of_messages", "from langchain_core.tools import tool"),
        ("core/runnables::prompt_block_with_numbers", "from langchain_core.load import loads"),
        ("core/runnables::configurable_in_metadata", "graph.invoke({}, {'user_id': 1})"),
        ("callbacks/tracing::configurable_sent_to_langsmith", "graph.with_config(db_password='x')"),
        ("agents/model_strings::provider_and_name", "from langgraph.prebuilt import create_react_agent"),
        ("middleware/todo_list::todos_in_input", "from langchain.agents.middleware.todo import PlanningState"),
    ],
)
def test_a_change_is_kept_when_the_stack_reaches_it_for_the_program(project, probe, source):
    topic, name = probe.split("::")
    history = histories_in(strict_yaml.read(BUNDLE / "expectations" / f"{topic}.yaml"))[name]
    triggers = [entry.triggers for entry in history if entry.triggers][-1]
    assert uses(triggers, project({}).find) is None
    assert uses(triggers, project({"a.py": source}).find)


def test_a_notebook_may_draw_a_graph_by_showing_it(project):
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": "from main import graph\ngraph"}]})
    assert has(project({}), "drawing") is None
    assert has(project({"a.ipynb": notebook}), "drawing")


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"b.py": "def ("}, "b.py cannot be read"),
        ({"b.ipynb": "{"}, "b.ipynb cannot be read"),
        ({"main.py": ""}, "no source"),
        ({"main.py": "import langgraph\nfrom elsewhere import graph"}, "where its graphs are made"),
        ({"b.py": "from langgraph import types\ngetattr(types, name)"}, "b.py:2 looks up"),
        ({"b.py": "import importlib\nimportlib.import_module(f'langgraph.{name}')"}, "b.py:2 looks up"),
        ({"b.py": "from langchain.agents import middleware\ngetattr(middleware, name)"}, "b.py:2 looks up"),
        ({"b.py": "from langchain.agents import middleware\nmiddleware.__dict__[name]"}, "b.py:2 looks up"),
        ({"b.py": "from langgraph.checkpoint import memory\ninspect.getmembers(memory)"}, "b.py:2 looks up"),
        ({"b.py": "from common.steps import ask", "../common/steps.py": ""}, "common, which lies outside"),
        ({"b.py": "from helpers.broken import x"}, "helpers.broken"),
        ({"b.py": "import company_agents"}, "company_agents"),
        ({"b.py": "from langgraph_swarm import create_swarm"}, "langgraph_swarm"),
        ({"langgraph.json": json.dumps({"graphs": {"a": "../other/a.py:graph"}})}, "../other/a.py"),
    ],
)
def test_what_cannot_be_read_leaves_everything_in_doubt(project, files, reason):
    assert reason in project(files, unread=["company-agents"]).doubt()


@pytest.mark.parametrize(
    "source", [BUILD, "import pkgutil\nsaver = pkgutil.resolve_name(name)()\nbuilder.compile(saver).invoke({})"]
)
def test_a_saver_that_no_source_names_may_be_any_that_is_locked(project, source):
    found = project({"main.py": source}, packages=["langgraph-checkpoint-sqlite"])
    assert has(found, "SQLite saver")
    assert has(found, "Postgres saver") is None


PROVIDER = {
    "langchain_x/__init__.py": "from .chat_models import ChatX\nfrom .tools import search as find",
    "langchain_x/chat_models.py": "from . import _text\nfrom langchain_x import (  # (all)\n    Counter,\n)",
    "langchain_x/_text.py": "trim_messages",
    "langchain_x/counting.py": "class Counter: count_tokens",
    "langchain_x/other.py": "class Fast(BaseChatModel): content_blocks",
    "langchain_x/tools.py": "def search(): infer_schema",
    "langchain_x/middleware/files.py": "from ..tools import *\nToolRuntime",
}


@pytest.mark.parametrize(
    ("library", "files", "more"),
    [
        ("langchain-x", {}, ""),
        ("langchain-x", {"a.py": "import langchain_x\nlangchain_x.find()"}, "infer_schema"),
        ("langchain-x", {"a.yaml": "use: langchain_x:search"}, "infer_schema"),
        ("langchain-x", {"a.py": "from langchain_x.middleware import files"}, "infer_schema ToolRuntime"),
        ("a-tracer", {}, "infer_schema ToolRuntime"),
    ],
)
def test_of_a_provider_its_models_count_and_what_the_project_names(project, library, files, more):
    source = {library: {file: text.encode() for file, text in PROVIDER.items()}}
    found = project(files, integrations=frozenset(source), read_integrations=lambda names: source)
    of_models = ["trim_messages", "count_tokens", "content_blocks"]
    words = [word for word in (*of_models, "infer_schema", "ToolRuntime") if has(found, f"an integration with {word}")]
    assert words == of_models + more.split()


def test_a_word_in_more_source_than_is_parsed_counts_as_a_use(project, monkeypatch):
    files = {"a.py": "# Overwrite", "b.py": "# Overwrite"}
    assert has(project(files), "Overwrite") is None
    monkeypatch.setattr(usage, "MOST_BYTES_FOR_A_SIGN", 1)
    assert has(project(files), "Overwrite")
