import pytest

from support import lgprobe, lgprobe_json, write

NOISE = """
import datetime, os, tempfile, time, uuid
from langgraph.store.memory import InMemoryStore

started = time.perf_counter()
store, value = InMemoryStore(), {"n": 1}
store.put(("a",), "k", value)
value["n"] = 2
print(uuid.uuid4(), store, id(store), os.getpid(), tempfile.mkdtemp(), datetime.datetime.now(), time.time())
print("elapsed:", time.perf_counter() - started, InMemoryStore.put.__code__.co_filename)
print(store.get(("a",), "k"))
"""


@pytest.mark.slow
def test_the_release_and_package_of_a_change_are_found_among_noise(tmp_path):
    write(tmp_path / "bug.py", NOISE)
    done = lgprobe_json("history", "bug.py", "--from", "1.2.13", "--to", "1.2.15", "--report", "out.md", cwd=tmp_path)
    assert (done.returncode, done.json["releases"]) == (0, ["1.2.13", "1.2.14", "1.2.15"]), done.output
    [change] = done.json["changes"]
    assert (change["before_release"], change["after_release"], change["package"]) == (
        "1.2.14",
        "1.2.15",
        "langgraph-checkpoint",
    )
    assert "{'n': 2}" in change["before"]
    assert "{'n': 1}" in change["after"]
    assert "{'n': 1}" in (tmp_path / "out.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("script", "status", "message"),
    [
        ("import not_installed", 3, "cannot start"),
        ("print(", 3, "cannot run on any release"),
        ("x = 1", 3, "prints nothing"),
        ("import os\nprint('so far')\nos._exit(4)", 3, "[exits with 4]"),
        ("raise KeyError('k')", 3, "[raises KeyError: 'k']"),
        ("print('start')\nopen('absent.txt')", 3, "lacks a file"),
    ],
)
def test_scripts_that_end_badly(tmp_path, script, status, message):
    write(tmp_path / "bug.py", script)
    done = lgprobe("history", "bug.py", "--from", "1.3.6", "--to", "1.3.6", cwd=tmp_path)
    assert (done.returncode, message in done.output) == (status, True), done.output


def test_constants_and_new_noise_are_changes_and_files_beside_the_script_are_found(tmp_path):
    write(tmp_path / "bugs/data.txt", "beside")
    script = """
        import importlib.metadata, pathlib, random
        NEW = importlib.metadata.version("langgraph") == "1.3.6"
        print(open("data.txt").read(), (pathlib.Path(__file__).parent / "data.txt").read_text())
        print("waits", "2.0s" if NEW else "0.5s", "at 03:04:05, request", random.random())
        print("jitter", random.random() if NEW else 0.0)
    """
    write(tmp_path / "bugs/bug.py", script)
    done = lgprobe_json("history", "bugs/bug.py", "--from", "1.3.5", "--to", "1.3.6", cwd=tmp_path)
    assert done.returncode == 0, done.output
    [change] = done.json["changes"]
    assert change["before"] == "beside beside\nwaits 0.5s at 03:04:05, request <varies>\njitter 0.0"
    assert "waits 2.0s at 03:04:05, request <varies>\njitter <varies: 0." in change["after"]


@pytest.mark.slow
def test_blind_spots_shrink_when_a_probe_reaches_the_change(tmp_path):
    write(
        tmp_path / "probes/a.py",
        "from langgraph.store.memory import InMemoryStore\ndef probe_put(): InMemoryStore().put(('a',), 'k', {})",
    )
    spots = lgprobe_json("blindspots", "1.2.14", "1.2.15", "--probes", "probes", cwd=tmp_path).json
    missed = {function["name"] for function in spots["functions"]}
    assert 0 < spots["changed_lines"]["reached"] < spots["changed_lines"]["total"] < spots["all_lines"]["total"]
    assert "InMemoryStore._apply_put_ops" not in missed
    assert any(name.startswith("PregelLoop.") for name in missed)


@pytest.mark.slow
def test_blind_spots_count_the_probes_that_run_after_a_cancellation(tmp_path):
    keyword = "errors::cancellation_message or messages/delta::edits_and_removals"
    done = lgprobe_json("blindspots", "pin", "1.3.6", "-k", keyword, "--jobs", "1", cwd=tmp_path)
    entered = {function["name"]: function["entered"] for function in done.json["functions"]}
    assert entered.get("_apply_delta_msgs", True)
    assert not entered["_dedupe_ops"]
