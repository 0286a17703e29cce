"""The composite action's comparison step, run as the runner would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support import ROOT, environment, write

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="bash is not on PATH")
FOLDER = "my app; $(touch mark)"


def step(tmp_path, **given):
    [script] = (s["run"] for s in YAML().load(ROOT / "action.yml")["runs"]["steps"] if s.get("id") == "upgrade")
    variables = {"BASE": "abc", "PROJECT": FOLDER, "FAIL_ON_REVIEW": "true", "GITHUB_EVENT_NAME": "pull_request"}
    variables |= {"GITHUB_STEP_SUMMARY": "summary", "GITHUB_OUTPUT": "output", "RUNNER_TEMP": str(tmp_path)}
    variables["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["bash", "-eo", "pipefail", "-c", script]
    return subprocess.run(command, cwd=tmp_path, env=os.environ | variables | given, timeout=280).returncode


def test_the_verdict_reaches_the_summary(tmp_path):
    for side, target in (("base", "1.2.25"), ("head", "1.3.6")):
        write(tmp_path / side / FOLDER / "requirements.txt", "\n".join(environment(target).pins))
    assert (step(tmp_path), step(tmp_path, FAIL_ON_REVIEW="false")) == (1, 0)
    assert "add_messages" in (tmp_path / "summary").read_text(encoding="utf-8")
    assert (tmp_path / "output").read_text() == "status=1\n" * 2
    assert not (tmp_path / "mark").exists()


def test_nothing_checked_is_never_green(tmp_path):
    assert (step(tmp_path, BASE=""), step(tmp_path, FAIL_ON_REVIEW="false")) == (2, 2)
    assert "Could not check" in (tmp_path / "summary").read_text()
