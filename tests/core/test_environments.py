"""What targets resolve to, and building their environments."""

import importlib.metadata
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from lgprobe.host.common.cache import MARKER
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index, pythons
from lgprobe.host.environments.build import build, site_packages
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.running.blame import mixed
from lgprobe.host.running.origins import with_its_needs
from support import altered_venv, environment, lgprobe, lgprobe_json, python_of, write

ONE = ("-k", "unknown_keys::misspelt_key")


@pytest.fixture
def cache(tmp_path):
    python_of()  # Warms uv's download cache.
    return tmp_path / "cache"


@pytest.mark.slow
def test_a_killed_install_two_runs_at_once_and_a_damaged_cache(tmp_path, cache, monkeypatch):
    monkeypatch.setenv("LGPROBE_CACHE_DIR", str(cache))
    killed = subprocess.Popen([sys.executable, "-m", "lgprobe", "run", "1.3.6", *ONE], cwd=tmp_path)
    while not list(cache.glob("environments/*.draft*/pyvenv.cfg")) and killed.poll() is None:
        time.sleep(0.002)
    killed.kill()
    killed.wait()
    with ThreadPoolExecutor() as pool:
        both = list(pool.map(lambda _: lgprobe("run", "1.3.6", *ONE, cwd=tmp_path), range(2)))
    assert [done.returncode for done in both] == [0, 0]

    [built] = (path.parent for path in cache.glob("environments/*/lgprobe.seal"))
    shutil.rmtree(site_packages(built) / "langgraph/prebuilt")
    for path in (*cache.glob("results/*"), *cache.glob("parsed/*"), *cache.glob("runs/*")):
        path.write_bytes(b"{}")
    rebuilt = lgprobe_json("run", "1.3.6", "--offline", *ONE, cwd=tmp_path)
    assert (rebuilt.returncode, rebuilt.json["cached"]) == (0, 0)
    assert (site_packages(built) / "langgraph/prebuilt").is_dir()

    mine = write(cache / "results/mine.txt", "Not lgprobe's.")
    assert "environments" in lgprobe("cache", cwd=tmp_path).stdout
    assert lgprobe("cache", "--clear", cwd=tmp_path).returncode == 0
    assert [path for path in cache.rglob("*") if path.is_file() and path.name != MARKER] == [mine]


def test_damage_that_reached_the_download_cache_is_not_installed_again(tmp_path, monkeypatch):
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "uv"))
    small, settings = replace(environment(), packages={"langgraph": "1.3.6"}), Settings(cache=tmp_path / "cache")
    path = site_packages(Path(build(small, settings)).parents[1]) / "langgraph/constants.py"
    whole = path.read_bytes()
    path.write_bytes(b"")
    build(small, settings)
    assert path.read_bytes() == whole


def test_a_package_added_to_a_dated_release_is_of_its_day():
    def added(target, *requirements):
        settings = Settings(requirements=requirements)
        return resolve(parse_one(target, settings), settings)

    day = index.find("langgraph", "1.0.10", Settings()).settled
    dated = added("1.0.10", "langgraph-checkpoint-postgres", "click")
    assert dated.packages.items() >= environment("1.0.10").packages.items()
    assert datetime.fromisoformat(index.find("click", dated.packages["click"], Settings()).published) < day
    today = added("1.0.10@today", "click").packages["click"]
    assert today != dated.packages["click"]

    moved = added("1.2.11,langgraph-checkpoint==4.3.0", "click")
    assert (moved.packages["langgraph-checkpoint"], moved.notes) == ("4.3.0", ())
    later = added("1.0.10", f"click>={today}", "langgraph-checkpoint-postgres")
    assert later.packages == {**dated.packages, "click": today}
    assert len(later.notes) == 1 and "click" in later.notes[0]


def test_a_python_that_only_pyenv_holds(tmp_path, monkeypatch):
    for name in ("3.9.1", "3.98.2", "3.98.10", "3.99.0t", "pypy3.97-7.3"):
        write(tmp_path / "versions" / name / "bin/python", "").chmod(0o755)
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    found = {minor: path for minor, path in pythons.installed.__wrapped__().items() if str(tmp_path) in path}
    assert found == {"3.98": str(tmp_path / "versions/3.98.10/bin/python")}


def test_a_release_that_the_index_cannot_give_does_not_stop_the_others(tmp_path):
    python_of()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://me:hunter2@127.0.0.1:{closed.getsockname()[1]}/simple"
        variables = {"UV_DEFAULT_INDEX": url, "UV_HTTP_RETRIES": 0}
        done = lgprobe_json("run", "latest", "1.3.6", *ONE, cwd=tmp_path, env=variables)
    assert (done.returncode, done.json["counts"]["as expected"]) == (3, 1)
    assert "cannot be reached" in done.stdout
    assert "hunter2" not in done.output + (tmp_path / "reports/compatibility.md").read_text(encoding="utf-8")


def test_what_release_targets_mean():
    pin, dated, today = (environment(target).packages for target in ("pin", "1.2.11", "1.2.11@today"))
    assert pin == {**dated, "langgraph-checkpoint": "4.1.1"}
    assert (dated["langgraph-checkpoint"], today["langgraph"]) == ("4.2.0", "1.2.11")
    assert today["langgraph-checkpoint"] != "4.2.0"
    assert environment("1.2.11,langgraph-checkpoint==4.3.0").packages == {**dated, "langgraph-checkpoint": "4.3.0"}
    unrecorded = environment("1.0.10rc1").packages
    assert (unrecorded["langgraph"], unrecorded["langgraph-prebuilt"]) == ("1.0.10rc1", "1.0.8")


@pytest.mark.slow
def test_unreleased_code_from_a_repository(tmp_path):
    """The repository is made from the files of 1.2.25, with a change of its own in each of two commits."""
    installed, repository = site_packages(Path(python_of("1.2.25")).parents[1]), tmp_path / "repository"
    for folder, name in (("langgraph", "langgraph"), ("checkpoint", "langgraph-checkpoint")):
        [found] = importlib.metadata.distributions(name=name, path=[str(installed)])
        for file in (file for file in found.files if file.suffix == ".py"):
            write(repository / "libs" / folder / file, "").write_bytes(file.read_binary())
        project = f"[project]\nname = '{name}'\nversion = '{found.version}'\ndependencies = {found.requires!r}\n"
        backend = "[build-system]\nrequires = ['hatchling']\nbuild-backend = 'hatchling.build'\n"
        write(
            repository / "libs" / folder / "pyproject.toml",
            project + backend + "[tool.hatch.build]\npackages = ['langgraph']",
        )

    def git(*arguments):
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
        return subprocess.check_output(["git", *identity, *arguments], cwd=repository, text=True).strip()

    git("init", "-q")
    for word in ("first", "second"):
        write(repository / "libs/checkpoint/langgraph/checkpoint/mark.py", f"WORD = {word!r}")
        git("add", ".")
        git("commit", "-qm", word)
    write(
        tmp_path / "probes/a.py", "def probe_mark():\n    from langgraph.checkpoint.mark import WORD\n    return WORD"
    )
    write(tmp_path / "expectations/a.yaml", "mark:\n- observed: first")
    first = f"git+{repository.as_uri()}@{git('rev-parse', '--short', 'HEAD~')}"
    done = lgprobe_json("run", first, repository, "--probes", "probes", cwd=tmp_path)
    assert [result["observed"]["value"] for result in done.json["probes"][0]["results"]] == ["first", "second"], (
        done.output
    )
    assert git("status", "--porcelain", "--ignored") == ""


def test_a_project_in_its_own_virtual_environment_is_never_asked_of_the_index(tmp_path):
    venv = altered_venv(tmp_path / "venv")
    write(site_packages(venv) / "our_app-0.1.dist-info/direct_url.json", '{"dir_info": {"editable": true}}')
    found = environment(str(venv))
    assert (found.packages["our-app"], found.pins) == ("0.1", environment().pins)
    assert "our-app" not in mixed(found, environment("pin"), ["langgraph"]).packages


def test_a_release_between_two_sides_is_tried_with_the_dependencies_that_it_needs():
    old = environment("1.2.11")
    mix = replace(old, packages={**old.packages, "langgraph": "1.2.20"})
    moved = with_its_needs(mix, "langgraph", Settings()).packages
    assert moved["langgraph"] == "1.2.20" and moved["pydantic"] == old.packages["pydantic"]
    assert moved["langgraph-checkpoint"] != old.packages["langgraph-checkpoint"]


def test_an_added_certificate_authority_is_no_damage(cache):
    settings, wanted = Settings(cache=cache), environment()
    folder = Path(build(wanted, settings)).parents[1]
    bundle = site_packages(folder) / "certifi/cacert.pem"
    edited = bundle.read_text() + "# An authority of the company's.\n"
    bundle.unlink()  # It is a hard link into uv's cache.
    bundle.write_text(edited)
    build(wanted, settings)
    assert bundle.read_text() == edited
