"""Helpers for tests that use lgprobe as a user does."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
from pathlib import Path

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build, site_packages
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one

ROOT = Path(__file__).resolve().parents[1]
NEWEST = "1.3.6"
# A page's fenced block: the file name above it, if any, its language and its text.
BLOCK = re.compile(r"(?s)(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```")


def lgprobe(*arguments, cwd, env=None):
    """Run the command. The result has `returncode`, `stdout`, `stderr`, and `output`, which is both."""
    done = subprocess.run(
        [sys.executable, "-m", "lgprobe", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in (env or {}).items()}},
        capture_output=True,
        encoding="utf-8",
        timeout=280,
    )
    done.output = done.stdout + done.stderr
    assert "Traceback" not in done.stderr and "LGPROBE_DEBUG" not in done.stderr, done.output
    return done


def lgprobe_json(*arguments, cwd, env=None):
    """Run the command with --json. The result also has `json`."""
    path = Path(cwd, "result.json")
    path.unlink(missing_ok=True)
    done = lgprobe(*arguments, "--json", path, cwd=cwd, env=env)
    assert path.exists(), done.output
    done.json = json.loads(path.read_text(encoding="utf-8"))
    return done


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


@functools.cache
def environment(target=NEWEST, python=None):
    settings = Settings(python=python)
    return resolve(parse_one(target, settings), settings)


def python_of(target=NEWEST):
    """The interpreter of a real release's environment, from the cache. Do not write into it."""
    return build(environment(target), Settings())


def python_with(chosen, code, *, installed=False):
    """What the code prints in that environment, where lgprobe can be imported. `installed` adds its dependencies,
    and needs an environment of lgprobe's own Python.
    """
    opening = f"import sys; sys.path.append({sysconfig.get_path('purelib')!r})\n" * installed
    command = [build(chosen, Settings()), "-B", "-c", opening + textwrap.dedent(code)]
    done = subprocess.run(command, env={"PYTHONPATH": str(ROOT / "src")}, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def altered_venv(folder, edits=(), target=NEWEST):
    """A virtual environment with a release in it, after each `(file, old, new)` edit to site-packages."""
    shutil.copytree(Path(python_of(target)).parents[1], folder, symlinks=True, copy_function=_link_or_copy)
    for name, old, new in edits:
        path = site_packages(folder) / name
        text = path.read_text(encoding="utf-8")
        assert old in text, f"{name} has no {old!r}"
        path.unlink()  # It is a hard link into the cache.
        path.write_text(text.replace(old, new), encoding="utf-8")
    return folder


def _link_or_copy(source, destination):
    try:
        os.link(source, destination)
    except OSError:
        shutil.copy2(source, destination)
