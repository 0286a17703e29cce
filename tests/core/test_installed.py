"""The built wheel, installed beside langgraph and far from the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from lgprobe.host.environments import pythons
from lgprobe.host.environments.build import site_packages
from lgprobe.host.environments.uv import uv
from lgprobe.host.model.environment import python_in
from support import ROOT, environment, write


@pytest.mark.slow
def test_the_wheel_works_in_an_empty_folder_and_as_a_pytest_plugin(tmp_path):
    venv, empty = tmp_path / "venv", tmp_path / "empty"
    empty.mkdir()
    uv("build", "--wheel", "--out-dir", tmp_path, ROOT)
    uv("venv", "--python", sys.executable, venv)
    pins = [
        pin
        for pin in environment(python=pythons.OWN).pins
        if pin.startswith(("lang", "pydantic")) and "sqlite" not in pin
    ]
    uv("pip", "install", "--python", python_in(venv), *tmp_path.glob("*.whl"), f"pytest=={pytest.__version__}", *pins)

    def run(*arguments):
        command = [python_in(venv), "-m", *arguments]
        done = subprocess.run(command, cwd=empty, capture_output=True, encoding="utf-8", timeout=280)
        return done.returncode, done.stdout + done.stderr

    status, output = run("lgprobe", "run", "pin")
    assert status == 0, output
    assert (empty / "reports/compatibility.md").is_file()
    status, output = run("lgprobe", "accept")
    assert (status, "installed package" in output) == (2, True)

    write(empty / "test_mine.py", "import sys\ndef test_mine(): assert 'lgprobe.host' not in sys.modules")
    assert run("pytest", "-q")[1].splitlines()[-1].startswith("1 passed")

    package = Path(site_packages(venv), "lgprobe")
    write(
        package / "expectations/extra.yaml",
        "drifts:\n- observed: 1\nabsent:\n- unsupported: nope\n- {since: langgraph 99, observed: 1}",
    )
    extra = """
        def probe_drifts(): return 2
        def probe_new(): return 1
        def probe_typo(): nope
        def probe_absent(): "Needs: nope"
        """
    write(package / "probes/extra.py", extra)
    status, output = run("pytest", "--lgprobe", "-q", "-k", "extra:: or unknown_keys::misspelt_key")
    assert status == 1
    assert all(part in output.splitlines()[-1] for part in ("2 failed", "1 passed", "1 skipped", "1 error")), output
    assert "expected  1" in output
