"""What TO means, and the command that makes the move."""

import shlex

import pytest

from lgprobe.host.checks.unchecked import check as unchecked
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.command import command
from lgprobe.host.environments.pair.goal import asked_for, parse_goal
from lgprobe.host.environments.pair.pair import Moved, Pair
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.verdict import Verdict, decide
from support import write

pytestmark = pytest.mark.quick
SETTINGS = Settings()


def test_several_requirements_are_one_target_whose_label_means_the_same():
    goal = parse_goal(["langchain-core>=1.9,<2", "1.3.6", "LangChain"], SETTINGS)
    assert asked_for(goal) == {"langchain-core": "<2,>=1.9", "langchain": "", "langgraph": "==1.3.6"}
    assert parse_goal([goal.label], SETTINGS) == goal


@pytest.mark.parametrize(
    ("texts", "said"),
    [
        (["1.3.6", "langgraph<1.3"], "langgraph is named twice"),
        (["1.3.6", "."], "must be the only TO"),
        (["langchain", "1.3.6@today"], "Only the first"),
    ],
)
def test_a_wrong_combination_is_refused(texts, said):
    with pytest.raises(WrongInput, match=said):
        parse_goal(texts, SETTINGS)


@pytest.mark.parametrize(
    ("lock", "expected", "edits"),
    [
        ("uv.lock", "uv add --frozen 'langchain[openai]~=1.5.3' && uv lock -P langchain==1.5.3", 0),
        ("poetry.lock", "poetry add --lock 'langchain[openai]==1.5.3'", 0),
        ("pdm.lock", "pdm add --no-sync 'langchain[openai]==1.5.3'", 0),
        ("Pipfile.lock", "pipenv upgrade 'langchain[openai]==1.5.3'", 0),
        ("requirements.txt", "pip install langchain==1.5.3", 1),
    ],
)
def test_the_command_is_for_the_tool_that_wrote_the_lock(tmp_path, writers, lock, expected, edits):
    write(tmp_path / lock, writers[lock]({"langgraph": "1.2.11", "langchain": "1.3.14"}))
    write(tmp_path / "pyproject.toml", '[project]\ndependencies = ["langchain[openai]<1.4"]')
    project = read_project(tmp_path, SETTINGS)
    how = command(project, {"langchain": "1.5.3"}, project.specifiers)
    assert (how.text, len(how.edits)) == (expected, edits)


def test_a_groups_name_stays_one_word(tmp_path, writers):
    write(tmp_path / "uv.lock", writers["uv.lock"]({"langgraph": "1.2.11"}))
    write(tmp_path / "pyproject.toml", '[dependency-groups]\n"a; b" = ["langgraph<1.3"]')
    project = read_project(tmp_path, SETTINGS)
    assert shlex.split(command(project, {"langgraph": "1.3.6"}, project.specifiers).text)[3:5] == ["--group", "a; b"]


@pytest.mark.parametrize(
    ("package", "assumed", "said"),
    [("langgraph-api", False, "`langgraph dev`"), ("in-house", True, "its dependencies could not be read")],
)
def test_an_unchecked_package_says_why_it_counts_and_how_to_check_it(package, assumed, said):
    side = Environment(label="app", python="3.11", packages={"langgraph": "1.2.11"})
    moved = Moved(package=package, before="1", after="2", in_stack=True, installed=False, assumed=assumed)
    [finding] = unchecked.check(Pair(before=side, after=side, moved=(moved,)), [], ("a", "b"), SETTINGS).findings
    assert said in finding.note


def test_langgraph_json_names_the_python_unless_something_nearer_does(tmp_path):
    write(tmp_path / "requirements.txt", "langgraph==1.2.11")
    write(tmp_path / "langgraph.json", '{"python_version": "3.13"}')
    project = read_project(tmp_path, SETTINGS)
    assert (project.python, project.python_from) == ("3.13", "langgraph.json")
    write(tmp_path / ".python-version", "3.12")
    assert read_project(tmp_path, SETTINGS).python == "3.12"


@pytest.mark.parametrize(
    ("before", "after", "called_by", "is_finding"),
    [
        ("1.2.11", "99.0", "probes", True),
        ("99.0", "1.2.11", "probes", True),
        ("1.2.11", "99.0", "tests", False),
        ("1.2.11", "1.3.6", "probes", False),
        ("1.2.11", "1.3.0", "probes", False),  # It was never run, but later releases were.
    ],
)
def test_a_release_that_is_newer_than_the_record_is_not_cleared_by_the_probes(before, after, called_by, is_finding):
    side = Environment(label="app", python="3.11", packages={"langgraph": "1.2.11"})
    moved = Moved(package="langgraph", before=before, after=after, in_stack=True, installed=True)
    ran = CheckResult(check=called_by, exercised=frozenset({"langgraph"}))
    result = unchecked.check(Pair(before=side, after=side, moved=(moved,)), [ran], ("lgprobe", "upgrade"), Settings())
    assert decide([ran, result]) is (Verdict.REVIEW if is_finding else Verdict.CLEAR)
    assert all("langgraph 99.0 is newer than lgprobe's record" in finding.title for finding in result.findings)
