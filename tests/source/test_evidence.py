"""From a project's folder and its lock to the evidence of each finding."""

from dataclasses import replace

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.environments.projects.project import Project
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.finding import Finding, worst_first
from lgprobe.host.model.history import parse_triggers
from lgprobe.host.model.result import CheckResult
from lgprobe.host.source import locked as locked_source
from lgprobe.host.workflows.upgrade import cards
from lgprobe.host.workflows.upgrade.evidence import start_scan, weigh
from lgprobe.host.workflows.upgrade.review import review
from support import write

RUNS_A_GRAPH = "from langgraph.graph import StateGraph\nStateGraph(dict).compile().invoke({})\n"


def finding(triggers="", **fields):
    return Finding(check="probes", id="a::b", title="", impact="silent", triggers=parse_triggers(triggers), **fields)


@pytest.fixture
def weighed(tmp_path):
    def run(source, findings, *, libraries=None, **options):
        folder = write(tmp_path / "app/main.py", source).parent
        locked = {"langgraph": "1.2.11", **(libraries or {})}
        project = Project(
            folder=folder,
            source=folder / "uv.lock",
            subject="langgraph",
            python="3.11",
            python_from="",
            locked=locked,
            wanted=dict.fromkeys(locked, ""),
            needs={name: frozenset({"langgraph"}) for name in ("the-project-itself", *(libraries or ()))},
        )
        side = Environment(label="side", python="3.11", packages=locked)
        settings = Settings(cache=tmp_path / "cache", **options)
        scan = start_scan(folder, Pair(before=side, after=side, moved=(), old=project), settings)
        return weigh([CheckResult(check="probes", findings=findings)], scan, settings)[0]

    return run


def evidence(result):
    return [item.evidence for item in result.findings]


@pytest.mark.quick
def test_only_a_change_that_may_apply_and_has_triggers_is_ruled_out(weighed):
    findings = [finding("Send and interrupt or store"), finding(), finding("Send", evidence="seen"), finding("no such")]
    for _ in ("first", "from the cache"):
        result = weighed(RUNS_A_GRAPH, findings)
        assert evidence(result) == ["ruled out", "may apply", "seen", "may apply"]
        assert result.findings[0].absent == "Send or store"
    assert evidence(weighed(RUNS_A_GRAPH + "runtime.store", findings))[0] == "may apply"


@pytest.mark.quick
def test_the_projects_own_package_is_not_an_unread_library(weighed):
    result = weighed(RUNS_A_GRAPH + "from the_project_itself.state import State", [finding("Send")])
    assert evidence(result) == ["ruled out"]


@pytest.mark.quick
def test_what_the_project_plainly_uses_leads_and_a_grave_guess_is_still_shown(weighed):
    in_order = [
        finding("any graph", harm="leak"),
        finding("any graph", harm="error"),
        finding("any graph and a special case", harm="lost data", note="A value is dropped. Write it again."),
        finding("any graph", harm="cosmetic"),
        finding("any graph and a special case", harm="wrong result"),
    ]
    result = weighed(RUNS_A_GRAPH, in_order[::-1])
    assert [item.harm for item in sorted(result.findings, key=worst_first)] == [item.harm for item in in_order]
    without_a_card = review([result], {}, strict=False).waiting[2:]
    assert cards.gravest(without_a_card) == ["Possible lost data: A value is dropped."]


@pytest.mark.quick
def test_a_cause_is_told_by_the_effect_that_matters_most_to_the_project(weighed):
    effects = (
        finding("interrupt", harm="skipped approval", note="It runs on. Ask again."),
        finding("any graph and a special case", harm="leak", note="It tells. Filter it."),
        finding("any graph", harm="cost", note="It is slow. Wait."),
        finding("any graph", harm="cosmetic", note="It is red."),
    )
    cause = finding("interrupt or any graph", harm="skipped approval", effects=effects, note="All of that.")
    [item] = review([weighed(RUNS_A_GRAPH, [cause])], {}, strict=False).waiting
    card = cards.card(item, in_brief=True)
    assert (item.finding.harm, card.heading) == ("cost", "It is slow. (cost, silent)")
    assert [line for line in card.lines if line[1]] == [
        ("you use", "any graph at main.py:2"),
        ("to do", "Wait."),
        ("also", "Possible leak: It tells. Filter it."),
    ]
    assert card.details[:2] == [("also", "It is red."), ("ruled out", "It runs on. Absent: interrupt.")]
    assert weighed(RUNS_A_GRAPH + "from langgraph.types import interrupt", [cause]).findings[0].harm == cause.harm


@pytest.mark.quick
def test_probes_that_fail_with_one_unrecorded_error_are_one_effect():
    cause = finding(effects=tuple(replace(finding(), title=title) for title in ("One?", "Two?")))
    assert cards.effects(cause) == [cause]


@pytest.mark.quick
def test_a_broken_file_leaves_all_in_doubt_but_a_saver_that_the_lock_lacks(weighed):
    unrecorded = finding(since=(("langgraph-checkpoint-postgres", "3.1.3"),))
    result = weighed("def (", [finding("Send"), finding("SQLite saver and DeltaChannel"), unrecorded])
    assert evidence(result) == ["may apply", "ruled out", "ruled out"]
    assert "main.py cannot be read" in result.notes[0]


@pytest.mark.quick
def test_a_misspelt_name_in_the_users_record_may_apply(weighed, tmp_path):
    result = weighed(RUNS_A_GRAPH, [finding("Overwirte"), finding("Overwrite")], expectations=tmp_path)
    assert evidence(result) == ["may apply", "ruled out"]


@pytest.mark.quick
@pytest.mark.parametrize(("library", "expected"), [("langchain-acme", "may apply"), ("acme-agents", "ruled out")])
def test_a_provider_that_depends_on_langgraph_is_searched_unimported(weighed, tmp_path, monkeypatch, library, expected):
    site, model = tmp_path / "site", f"{library.replace('-', '_')}/chat_models.py"
    write(site / model, "from langchain_core.messages import trim_messages")
    write(site / f"{library.replace('-', '_')}-1.0.dist-info/RECORD", f"{model},,")
    monkeypatch.setattr(locked_source, "library_folders", lambda versions, *_, **__: dict.fromkeys(versions, site))
    findings = [finding(f"an integration with {word}") for word in ("trim_messages", "get_buffer_string")]
    assert evidence(weighed(RUNS_A_GRAPH, findings, libraries={library: "1.0"})) == [expected, "ruled out"]


def test_real_wheels_are_followed_and_one_that_cannot_be_had_is_a_doubt(weighed):
    findings = [finding(name) for name in ("tools_condition or Command", "PIIMiddleware", "SummarizationMiddleware")]
    agent = "from langchain.agents import create_agent\ncreate_agent(model).invoke({})"
    libraries = {"langchain": "1.4.2", "deepagents": "0.5.0"}
    result = weighed(agent, findings, libraries=libraries)
    assert evidence(result) == ["may apply", "ruled out", "ruled out"]
    assert {name: str(*at) for name, at in result.findings[0].uses.items()} == {
        "Command (through create_agent)": "main.py:2"
    }
    deep = "from deepagents import create_deep_agent\ncreate_deep_agent(model).invoke({})"
    assert evidence(weighed(deep, findings, libraries=libraries)) == ["may apply", "ruled out", "may apply"]
    missing = weighed(deep, findings, libraries={**libraries, "deepagents": "0.0.0.1"}, offline=True)
    assert evidence(missing) == ["may apply"] * 3
