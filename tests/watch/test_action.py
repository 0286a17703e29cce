"""The composite action's comparison step, run as the runner would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.projects.adoption import is_first_use
from support import ROOT, environment, write

pytestmark = pytest.mark.skipif(not (shutil.which("bash") and shutil.which("git")), reason="needs bash and git")
FOLDER = "my app; $(touch mark)"
LOCK = f"{FOLDER}/requirements.txt"
WITHOUT = 'version = 1\n[[package]]\nname = "six"\nversion = "1.17.0"\n'


def merge_commit(tmp_path, *, start, main, branch):
    """Check out what GitHub makes for a pull request: `branch` merged into a `main` that has moved on since `start`."""

    def git(*arguments):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
        subprocess.run(["git", *identity, *arguments], cwd=tmp_path / "head", check=True, capture_output=True)

    def commit(files):
        for name, text in files.items():
            if text is None:
                (tmp_path / "head" / name).unlink()
            else:
                write(tmp_path / "head" / name, text)
        git("add", "--all")
        git("commit", "--allow-empty", "--message=Change")

    (tmp_path / "head").mkdir()
    git("init", "--initial-branch=main")
    commit(start)
    git("switch", "--create", "feature")
    commit(branch)
    git("switch", "main")
    commit(main)
    git("merge", "--no-ff", "--no-edit", "feature")


def step(tmp_path, lgprobe='command lgprobe "$@" -k misspelt_key', **given):
    [script] = (s["run"] for s in YAML().load(ROOT / "action.yml")["runs"]["steps"] if s.get("id") == "upgrade")
    variables = {"PULL_REQUEST": "7", "PROJECT": FOLDER, "FAIL_ON_REVIEW": "true", "GITHUB_EVENT_NAME": "pull_request"}
    variables |= {"GITHUB_STEP_SUMMARY": "summary", "GITHUB_OUTPUT": "output", "RUNNER_TEMP": str(tmp_path)}
    variables["PROJECT_PYTHON"] = sys.executable
    variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    # The whole catalogue has nothing more to say about the script, so by default it is narrowed.
    command = ["bash", "-eo", "pipefail", "-c", f"lgprobe() {{ {lgprobe}; }}\n{script}"]
    return subprocess.run(command, cwd=tmp_path, env=os.environ | variables | given, timeout=280).returncode


def lock(target, langchain):
    return {LOCK: "\n".join([f"langchain=={langchain}", "# Apart, so that git can merge.", *environment(target).pins])}


@pytest.mark.slow
def test_the_verdict_on_just_the_pull_requests_change_reaches_the_summary(tmp_path):
    start, main, branch = lock("1.2.25", "1.5.3"), lock("1.3.6", "1.5.3"), lock("1.2.25", "1.7.1")
    merge_commit(tmp_path, start=start, main=main, branch=branch)
    assert (step(tmp_path), step(tmp_path, FAIL_ON_REVIEW="false")) == (1, 0)
    summary = (tmp_path / "summary").read_text(encoding="utf-8")
    assert "1.7.1" in summary
    assert "1.2.25" not in summary
    assert (tmp_path / "output").read_text() == "status=1\n" * 2
    assert not (tmp_path / "mark").exists()


def test_first_adding_langgraph_passes_and_a_wrong_path_does_not(tmp_path):
    merge_commit(tmp_path, start={}, main={}, branch={LOCK: "langgraph==1.3.6"})
    assert step(tmp_path) == 0
    assert "Nothing to compare" in (tmp_path / "summary").read_text()
    assert (step(tmp_path, PULL_REQUEST=""), step(tmp_path, PROJECT="typo", FAIL_ON_REVIEW="false")) == (2, 2)
    assert "Could not check" in (tmp_path / "summary").read_text()


def test_the_tests_input_is_passed_as_text(tmp_path):
    merge_commit(tmp_path, start={}, main={}, branch={LOCK: ""})
    given = {"TESTS": f"{FOLDER}/tests\n\n--mark=*\n", "PYTEST_ARGS": "-k 'a b'; touch mark"}
    assert step(tmp_path, 'printf "%s\\n" "$@" > arguments', **given) == 0
    assert (tmp_path / "arguments").read_text().splitlines()[-3:] == [
        f"--tests=./head/{FOLDER}/tests",
        "--tests=./head/--mark=*",
        "--pytest-args=-k 'a b'; touch mark",
    ]
    assert not (tmp_path / "mark").exists()


def test_the_graph_input_is_passed_as_text(tmp_path):
    merge_commit(tmp_path, start={}, main={}, branch={LOCK: ""})
    graphs = f"{FOLDER}/langgraph.json\n\nagent.py:graph\napp:make --run-tools\n"
    assert step(tmp_path, 'printf "%s\\n" "$@" > arguments', GRAPH=graphs) == 0
    assert (tmp_path / "arguments").read_text().splitlines()[-3:] == [
        f"--graph=./head/{FOLDER}/langgraph.json",
        "--graph=./head/agent.py:graph",
        "--graph=app:make --run-tools",
    ]
    assert not (tmp_path / "mark").exists()


def test_a_project_that_was_moved_is_not_new(tmp_path):
    old = "old/requirements.txt"
    merge_commit(tmp_path, start={old: "langgraph==1.2.25"}, main={}, branch={old: None, LOCK: "langgraph==1.3.6"})
    assert step(tmp_path) == 2


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("uv.lock", WITHOUT, True),
        ("requirements.txt", "six==1.17.0", True),
        ("requirements.txt", "langchain==1.5.3", False),  # It brings langgraph in.
        ("requirements.txt", "langgraph>=1", False),
        ("poetry.lock", WITHOUT.replace("six", "langgraph"), False),
        ("uv.lock", "<<<<<<< HEAD", False),
    ],
)
def test_what_counts_as_a_base_without_langgraph(tmp_path, name, text, expected):
    write(tmp_path / "base" / name, text)
    head = write(tmp_path / "head/requirements.txt", "langgraph==1.3.6")
    assert is_first_use(tmp_path / "base" / head.name, head, Settings()) is expected
