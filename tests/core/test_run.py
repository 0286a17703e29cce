"""`run`, `accept` and `report`, used as a user does, on real releases."""

import os
import subprocess
from pathlib import Path

import pytest

from lgprobe.host.catalogue import discovery as catalogue
from lgprobe.host.catalogue.outcomes import Outcome
from lgprobe.host.catalogue.plan import plan
from lgprobe.host.catalogue.recorded import recorded_run
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.stack import POSTGRES_SAVER
from lgprobe.host.running.runner import observe, worker_for
from support import ROOT, altered_venv, environment, lgprobe, lgprobe_json, python_of, write

STORE = '''
from langgraph.store.memory import InMemoryStore

def probe_put_copies():
    """Does a later edit reach the store?"""
    store, value = InMemoryStore(), {"n": 1}
    store.put(("a",), "k", value)
    value["n"] = 2
    return store.get(("a",), "k").value
'''
OWN = ("--probes", "probes")


def outcomes(done):
    return {probe["probe"]: [result["outcome"] for result in probe["results"]] for probe in done.json["probes"]}


@pytest.mark.slow
def test_a_real_transition_is_found_traced_and_recorded(tmp_path):
    write(tmp_path / "probes/store.py", STORE)
    recorded = write(tmp_path / "expectations/store.yaml", "")
    assert lgprobe("run", "1.2.11", *OWN, cwd=tmp_path).returncode == 1
    assert recorded.read_text() == ""
    assert lgprobe("accept", cwd=tmp_path).returncode == 0
    recorded.write_bytes(
        b"\xef\xbb\xbf# Mine.\r\n" + recorded.read_bytes().replace(b"\n", b"\r\n") + b"    note: Shared.\r\n"
    )

    drifted = lgprobe_json("run", "1.2.11", "1.2.25", *OWN, cwd=tmp_path)
    assert (drifted.returncode, outcomes(drifted)) == (1, {"store::put_copies": ["as expected", "drift"]})
    assert "Expected: `{n: 2}`\n  - Observed: `{n: 1}`" in (
        report := (tmp_path / "reports/compatibility.md").read_text(encoding="utf-8")
    )
    assert "lgprobe run 1.2.25 -k store::put_copies --no-cache --probes probes" in report

    assert lgprobe("accept", cwd=tmp_path).returncode == 0
    for line in (
        "# Mine.",
        "note: Shared.",
        "since: langgraph-checkpoint 4.3.2",
        "not_run: [langgraph-checkpoint 4.3.0",
    ):
        assert line in recorded.read_text(encoding="utf-8-sig")
    again = lgprobe_json("run", "1.2.11", "1.2.25", "--offline", *OWN, cwd=tmp_path)
    assert (again.returncode, again.json["cached"]) == (0, 0)
    assert again.json["changes"][0]["since"] == {"langgraph-checkpoint": "4.3.2"}

    assert lgprobe("report", "--check", *OWN, cwd=tmp_path).returncode == 1
    assert lgprobe("report", *OWN, cwd=tmp_path).returncode == 0
    assert lgprobe("report", "--check", *OWN, cwd=tmp_path).returncode == 0
    assert "Shared." in (tmp_path / "reports/areas/store.md").read_text(encoding="utf-8")

    write(recorded, "put_copies:\n- observed: 0")
    assert "older than the expectation" in lgprobe("accept", cwd=tmp_path).stderr
    write(tmp_path / "probes/store.py", STORE + "# Edited.")
    assert "older than the probe" in lgprobe("accept", cwd=tmp_path).stderr


def test_bad_probes_are_named_and_never_recorded(tmp_path):
    write(tmp_path / "pyproject.toml", "")
    write(tmp_path / "src/app.py", "ANSWER = 42")
    write(tmp_path / "probes/broken.py", "def probe_syntax(:")
    write(
        tmp_path / "probes/a.py",
        """
        import os, app
        seen = []
        def probe_fine(): seen.append(1); return app.ANSWER
        def probe_leans_on_its_neighbour(): return seen
        def probe_exits(): os._exit(1)
        def probe_typo(): from langgraph.graph import StateGrahp
        def probe_varies(): return os.urandom(4)
        """,
    )
    done = lgprobe_json("run", "1.3.6", *OWN, cwd=tmp_path)
    assert done.returncode == 3
    assert outcomes(done) == {
        "a::fine": ["unrecorded"],
        "a::leans_on_its_neighbour": ["unrecorded"],
        "a::varies": ["unstable"],
        "a::exits": ["failed"],
        "a::typo": ["failed"],
        "broken::syntax": ["failed"],
    }
    assert [probe["results"][0]["observed"]["value"] for probe in done.json["probes"][:2]] == [42, []]
    assert "StateGrahp" in (tmp_path / "reports/compatibility.md").read_text(encoding="utf-8")
    refused = lgprobe("accept", cwd=tmp_path)
    assert (refused.returncode, "a::exits" in refused.stderr) == (3, True)
    assert not (tmp_path / "expectations").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "area"),
    [
        (("langgraph/channels/last_value.py", "if len(values) != 1:", "if False:"), "state/ or reducers/"),
        (
            ("langgraph/graph/state.py", "for k, v in input.items() if k in output_keys", "for k, v in input.items()"),
            "unknown_keys",
        ),
    ],
)
def test_core_probes_notice_an_altered_langgraph(tmp_path, edit, area):
    venv = altered_venv(tmp_path / "venv", [edit], "pin")
    before = sorted(venv.rglob("*"))
    done = lgprobe_json("run", venv, "-k", area, cwd=tmp_path)
    assert (done.returncode, done.json["cached"]) == (1, 0)
    assert done.json["counts"]["drift"]
    assert sorted(venv.rglob("*")) == before


def test_an_unchanged_rerun_comes_from_the_cache(tmp_path):
    arguments = ("run", "1.3.6", "-k", "state/unknown_keys::misspelt_key")
    assert "0 of 1 results came from the cache" in lgprobe(*arguments, "--no-cache", cwd=tmp_path).stdout
    done = lgprobe(*arguments, "--offline", cwd=tmp_path)
    assert (done.returncode, "1 of 1 results came from the cache" in done.stdout, "\x1b" in done.output) == (
        0,
        True,
        False,
    )


def test_a_changed_kit_changes_the_fingerprint(tmp_path):
    write(tmp_path / "probes/a/b.py", "from kit.model import x\ndef probe_a(): ...")
    write(tmp_path / "probes/kit/model.py", "from kit import deeper")
    fingerprints = set()
    for text in ("x = 1", "x = 2"):
        write(tmp_path / "probes/kit/deeper.py", text)
        fingerprints.add(catalogue.discover(Settings(cache=tmp_path, probes=tmp_path / "probes"))[0].fingerprint)
    assert len(fingerprints) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["1.3.0"], 2, "Nearest: 1.2.25 and 1.3.1"),
        (["1.3.6,langgraph-checkpoint==4.1.99"], 2, "no langgraph-checkpoint 4.1.99"),
        (["1.3.6,langgraph-checkpoint==2.1.1"], 3, "No solution found"),
        (["1.3.6", "--python", "3.99"], 3, "Python 3.99 is not installed"),
        (["nonsense"], 2, "is not a target"),
        (["1.3.6", "--env", "NO_SUCH_VARIABLE"], 2, "is not set"),
        (["1.3.6", "--probes", "missing"], 2, "not a folder"),
        (["1.3.6", "--probes", "."], 3, "Nothing was run"),
        (["1.3.6", "-k", "nothing_is_called_this"], 3, "Nothing was run"),
        (["1.3.6", "--report", "file/report.md"], 3, "Cannot write"),
    ],
)
def test_a_fault_gets_one_message(tmp_path, arguments, status, message):
    write(tmp_path / "file", "")
    done = lgprobe("run", "-k", "misspelt_key", *arguments, cwd=tmp_path)
    assert (done.returncode, message in done.output) == (status, True), done.output


def test_one_target_that_fails_does_not_stop_the_others(tmp_path):
    write(tmp_path / "empty/pyvenv.cfg", "")
    done = lgprobe_json("run", "empty", "1.3.6", "-k", "unknown_keys::misspelt_key", cwd=tmp_path)
    assert (done.returncode, done.json["counts"]["as expected"]) == (3, 1)
    assert [failure["target"] for failure in done.json["failed_targets"]] == ["empty"]


@pytest.mark.parametrize("name", ["store.yaml", "deleted.yaml"])
def test_an_entry_whose_probe_has_gone(tmp_path, name):
    write(tmp_path / "probes/store.py", STORE)
    write(tmp_path / "expectations" / name, "# Old.\nput_copy:\n- observed: 1")
    done = lgprobe("run", "1.3.6", *OWN, cwd=tmp_path)
    assert (done.returncode, f"{name}, line 2: there is no probe_put_copy" in done.stderr) == (2, True)


@pytest.mark.slow
def test_report_never_replaces_a_page_of_the_users(tmp_path):
    mine = write(tmp_path / "reports/README.md", "Mine.")
    assert (lgprobe("report", cwd=tmp_path).returncode, mine.read_text()) == (2, "Mine.")


def test_explain(tmp_path):
    done = lgprobe("explain", "warnings_on_every_run", cwd=tmp_path)
    assert done.returncode == 0
    for part in (
        "def probe_warnings_on_every_run",
        "Since langgraph 0.6.2",
        "lgprobe run 0.6.2 0.6.3 -k api/plain_run::",
    ):
        assert part in done.stdout
    assert "Nearest: state/unknown_keys::misspelt_key" in lgprobe("explain", "mispelt_key", cwd=tmp_path).stderr


def test_a_probe_file_runs_alone(tmp_path):
    script = ROOT / "probes/state/unknown_keys.py"
    printed = subprocess.check_output(
        [python_of(), "-B", script],
        cwd=tmp_path,
        text=True,
        env={"PATH": os.defpath, "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")},
    )
    assert 'misspelt_key: {"document": "report"}' in printed.splitlines()


@pytest.mark.slow
def test_each_unsupported_probe_is_recorded_with_its_own_feature(tmp_path):
    probes = (
        f'def probe_{name}():\n    """Needs: langgraph.types:{name}"""\n' for name in ("TimeoutPolicy", "TracePolicy")
    )
    write(tmp_path / "probes/new.py", "".join(probes))
    lgprobe("run", "1.1.10", "1.2.11", *OWN, cwd=tmp_path)
    assert lgprobe("accept", cwd=tmp_path).returncode == 0
    recorded = (tmp_path / "expectations/new.yaml").read_text()
    assert recorded.count("types:TimeoutPolicy") == recorded.count("types:TracePolicy") == 1


def test_a_feature_that_has_yet_to_come_is_no_drift(tmp_path):
    # Its history has a change point of langgraph-checkpoint, which holds here.
    target = "1.1.10,langgraph-checkpoint==4.3.0"
    done = lgprobe_json("run", target, "-k", "delta_storage::parallel_write_order or misspelt_key", cwd=tmp_path)
    assert (done.returncode, outcomes(done)["channels/delta_storage::parallel_write_order"]) == (0, ["unsupported"])


@pytest.mark.parametrize(
    ("subject", "releases"),
    [("langgraph", 67), ("langchain", 70), ("langchain-core", 101), ("deepagents", 3), (POSTGRES_SAVER, 10)],
)
def test_the_catalogue_is_recorded_and_explained_on_every_release(subject, releases):
    recorded = recorded_run(Settings(), subject=subject)
    assert len({environment.release for environment in recorded.environments}) >= releases
    assert {result.probe.id for result in recorded.having([Outcome.UNRECORDED])} == set()
    unexplained = [
        name for name, history in recorded.histories.items() for e in history[1:] if not (e.impact and e.note)
    ]
    assert unexplained == []
    probes = [row[0].probe for row in recorded.rows]
    assert [probe.id for probe in probes if not probe.title.endswith("?")] == []
    assert [probe.id for probe in probes if "show(globals())" not in Path(probe.job.source).read_text("utf-8")] == []


@pytest.mark.slow
def test_a_change_of_the_users_own_code_is_not_blamed_on_a_release(tmp_path):
    write(tmp_path / "pyproject.toml", "")
    write(tmp_path / "probes/mine.py", "import app\ndef probe_limit(): return app.LIMIT")
    for limit, release in ((1, "1.2.11"), (2, "1.3.6")):
        write(tmp_path / "app.py", f"LIMIT = {limit}")
        assert lgprobe("run", release, *OWN, cwd=tmp_path).returncode == 1
        assert lgprobe("accept", cwd=tmp_path).returncode == 0
    assert (tmp_path / "expectations/mine.yaml").read_text() == "limit:\n  - observed: 2\n"
    # If the other recorded side can no longer be built, nothing is guessed.
    with (tmp_path / "expectations/pins/1.2.11.txt").open("a") as pins:
        pins.write("six==0.0.0.1\n")
    write(tmp_path / "app.py", "LIMIT = 30")
    lgprobe("run", "1.3.6", *OWN, cwd=tmp_path)
    refused = lgprobe("accept", cwd=tmp_path)
    assert refused.returncode == 3 and "delete the probe's expectation" in refused.stderr, refused.output
    assert "observed: 2" in (tmp_path / "expectations/mine.yaml").read_text()


def test_a_warning_that_comes_once_a_process_makes_no_probe_unstable():
    [probe] = plan(Settings(keyword="tracing::configurable_sent_to_langsmith")).probes
    with worker_for(environment("1.0.3,langsmith==0.4.45"), [probe.job], Settings()) as worker:
        first, second = worker.run([probe.job, probe.job])
    assert first.kind == "returned" and first == second


def test_files_of_own_probes_share_the_stacks_imports_and_nothing_else(tmp_path):
    probe = """
        import sys
        WAS_IMPORTED = "langchain_core.indexing" in sys.modules
        import langchain_core.indexing, app

        def probe_state():
            app.calls.append(1)
            return [WAS_IMPORTED, len(app.calls)]
    """
    write(tmp_path / "app.py", "calls = []")
    for name in ("first", "second"):
        write(tmp_path / f"probes/{name}.py", probe)
    settings = Settings(probes=tmp_path / "probes")
    seen = observe(environment(), [probe.job for probe in catalogue.discover(settings)], settings).observations
    assert [item.value for item in seen.values()] == [[False, 1], [True, 1]]
