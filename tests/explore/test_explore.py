"""`lgprobe explore` on real releases: real differences, and no false ones."""

import pytest

from lgprobe.host.catalogue.discovery import discover
from lgprobe.host.checks.explore.check import check
from lgprobe.host.checks.explore.search import Budget
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.verdict import needs_review
from lgprobe.host.running.runner import observe
from support import NEWEST, altered_venv, environment, lgprobe_json, python_with

LOOP = "langgraph/pregel/_loop.py"
METADATA = "self.checkpoint_metadata = metadata\n"


@pytest.mark.slow
def test_no_finding_between_a_release_and_a_copy_of_it(tmp_path):
    done = lgprobe_json("explore", NEWEST, altered_venv(tmp_path / "venv"), "--graphs", "60", cwd=tmp_path)
    assert (done.returncode, done.json["changes"], done.json["programs"]) == (0, [], 60)


@pytest.mark.slow
def test_a_real_change_becomes_a_probe_file_and_the_seed_repeats_it(tmp_path):
    before, after = environment("1.2.2"), environment("1.2.3")
    arguments = ("--graphs", "10", "--save", "found", "--report", "report.md")
    done = lgprobe_json("explore", "1.2.2", "1.2.3", *arguments, cwd=tmp_path)
    change = done.json["changes"][-1]
    assert (done.returncode, change["after_release"], change["package"]) == (1, "1.2.3", "langgraph")
    code = (tmp_path / "found" / change["file"]).read_text(encoding="utf-8")
    assert "lgprobe" not in code and len(code.splitlines()) < 70
    assert code in (tmp_path / "report.md").read_text(encoding="utf-8")
    assert python_with(after, code)
    own = Settings(probes=tmp_path / "found")
    jobs = [probe.job for probe in discover(own) if probe.id == change["probe"]]
    old, new = (observe(side, jobs, own).observations[change["probe"]] for side in (before, after))
    assert old.kind == new.kind == "returned" and old != new

    again = check(before, after, Settings(), budget=Budget(graphs=10))
    assert again.data["explore"]["changes"] == done.json["changes"]
    # A match with the catalogue is a guess, so it labels a finding and never excuses one.
    labelled = [finding for finding in again.findings if finding.details["known_as"]]
    assert len(labelled) == sum(bool(item["known_as"]) for item in done.json["changes"]) > 0
    assert all(map(needs_review, labelled))


@pytest.mark.slow
def test_a_field_in_every_trace_is_one_finding_and_hides_no_hang(tmp_path):
    edits = [
        (LOOP, METADATA, f'metadata["extra"] = 1; {METADATA}'),
        ("langgraph/pregel/_retry.py", "time.sleep(sleep_time)", "__import__('threading').Event().wait()"),
    ]
    done = lgprobe_json("explore", NEWEST, altered_venv(tmp_path / "venv", edits), "--graphs", "60", cwd=tmp_path)
    titles = [change["title"] for change in done.json["changes"]]
    assert sum("extra" in title for title in titles) == 1, titles
    assert any("hangs" in title for title in titles), titles


def test_a_value_that_starts_to_vary_is_a_finding(tmp_path):
    edit = (LOOP, METADATA, f'metadata["source"] = __import__("os").urandom(2).hex(); {METADATA}')
    done = lgprobe_json("explore", NEWEST, altered_venv(tmp_path / "venv", [edit]), "--graphs", "4", cwd=tmp_path)
    [change] = done.json["changes"]
    assert done.returncode == 1 and "`metadata.source`" in change["title"] and "only in some runs" in change["title"]
