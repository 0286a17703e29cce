"""Any package as the subject of a command."""

import pytest

from lgprobe.host.catalogue.plan import applies, plan
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.targets import parse
from lgprobe.host.model.environment import Environment, can_differ
from lgprobe.host.model.stack import LINES
from support import lgprobe, lgprobe_json, write

STACK = {"langgraph": "1.2.11", "langchain": "1.3.15", "langchain-core": "1.5.4", "pydantic": "2.12"}


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("langgraph==1.2.11", {"subject": "langgraph", "release": "1.2.11", "today": False}),
        ("LangChain_Core == 1.6.0", {"subject": "langchain-core", "release": "1.6.0", "today": False}),
        ("langchain==1.4.2@today", {"subject": "langchain", "release": "1.4.2", "today": True}),
        ("langchain==1.4.2,langgraph==1.2.12", {"subject": "langchain", "moves": ("langgraph==1.2.12",)}),
        ("langchain", {"subject": "langchain", "release": None}),
        ("langchain>=1.4,<1.6", {"subject": "langchain", "release": None, "allowed": "<1.6,>=1.4", "moves": ()}),
        ("langchain==all", {"subject": "langchain", "first": "1.0.0", "last": None}),
        ("langchain==1.4.0..1.4.2", {"subject": "langchain", "first": "1.4.0", "last": "1.4.2"}),
    ],
)
def test_spellings(text, fields):
    [target] = parse(text, {})
    assert {name: getattr(target, name) for name in fields} == fields


@pytest.mark.quick
@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        ({}, set()),
        ({"langchain": "1.7.1"}, {"langchain"}),
        ({"langgraph-prebuilt": "1.2.0"}, {"langgraph", "langchain"}),
        ({"langchain-core": "1.9.6"}, {"langgraph", "langchain", "langchain-core"}),
        ({"pydantic": "2.13"}, {"langgraph", "langchain", "langchain-core"}),
    ],
)
def test_only_lines_that_import_a_moving_package_can_differ(moves, lines):
    before, after = (
        Environment(label="a", python="3.11", packages=STACK),
        Environment(label="b", python="3.11", packages={**STACK, **moves}),
    )
    assert {name for name in STACK.keys() & LINES.keys() if can_differ(LINES[name], before, after)} == lines


@pytest.mark.quick
def test_a_release_runs_its_own_areas_and_a_project_all_that_it_has():
    probes = plan(Settings()).probes

    def subjects(**fields):
        environment = Environment(label="a", python="3.11", packages=STACK, **fields)
        return {probe.subject for probe in probes if applies(probe, environment, Settings())}

    assert subjects(probed=("langgraph",)) == {"langgraph"}
    assert subjects() == {"langgraph", "langchain", "langchain-core"}


def test_when_only_langchain_moves_it_is_named_and_blamed(app, tmp_path):
    app("langchain==1.4.2", {"langchain": "1.4.1"}, folder="base")
    app("langchain==1.4.2", folder="head")
    done = lgprobe_json("upgrade", "head", "--from", "base", "-k", "edit_and_guard", cwd=tmp_path)
    [change] = done.json["changes"]
    assert done.stdout.startswith("Review: langchain 1.4.1 to 1.4.2: ")
    assert (change["since"], change["harm"]) == ({"langchain": "1.4.2"}, "skipped approval")


@pytest.mark.slow
def test_history_explain_and_blindspots_take_another_package(tmp_path):
    write(tmp_path / "bug.py", "from langchain_core.messages import HumanMessage\nprint(HumanMessage('hi').id is None)")
    done = lgprobe_json(
        "history", "bug.py", "--package", "langchain-core", "--from", "1.9.2", "--to", "1.9.3", cwd=tmp_path
    )
    assert (done.returncode, done.json["releases"]) == (0, ["langchain-core==1.9.2", "langchain-core==1.9.3"])
    assert "lgprobe run langchain==1.4.1 langchain==1.4.2" in lgprobe("explain", "edit_and_guard", cwd=tmp_path).stdout
    done = lgprobe_json("blindspots", "langchain==1.4.1", "langchain==1.4.2", "-k", "edit_and_guard", cwd=tmp_path)
    assert 0 < done.json["changed_lines"]["reached"] < done.json["changed_lines"]["total"]
    assert all(function["file"].startswith("langchain/agents/") for function in done.json["functions"])
