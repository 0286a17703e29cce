"""Threads that one real release writes and another reads."""

import shutil
from dataclasses import replace
from unittest.mock import Mock

import pytest

from lgprobe.host.checks.threads.check import check
from lgprobe.host.checks.threads.crossing import cross, unstable
from lgprobe.host.checks.threads.probes import discover
from lgprobe.host.checks.threads.side import OpenSide, Side
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import site_packages
from lgprobe.host.environments.pair.pair import Moved, Pair
from lgprobe.host.model.marks import mark_of
from lgprobe.host.model.verdict import Verdict, decide
from support import altered_venv, environment, python_of

SAVER = "langgraph-checkpoint-sqlite"
SAVER_FILE = "langgraph/checkpoint/sqlite/__init__.py"


def test_the_real_losses_are_found_both_ways_and_keep_their_marks():
    before, after = environment("1.2.11"), environment()
    versions = {"before": before.packages[SAVER], "after": after.packages[SAVER]}
    moved = Moved(package=SAVER, **versions, in_stack=True, installed=True)
    result = check(Pair(before=before, after=after, moved=(moved,)), Settings())
    assert (result.failures, result.exercised) == ([], {SAVER})
    # As lgprobe 0.1.0 printed them.
    assert {mark_of(finding).partition("::")[2] for finding in result.findings} == {
        "nested_persistent_subgraph_forward@8979fa89a9",
        "nested_persistent_subgraph_rollback@d3159fffbc",
        "second_interrupt_by_id_rollback@7fedfe4672",
        "both_interrupts_by_id_rollback@f4478b742d",
    }
    assert any("ends with `'A'` instead of `'B'` in `answers[1]`" in finding.note for finding in result.findings)


@pytest.mark.slow
def test_neighbouring_releases_keep_each_others_threads():
    result = check(Pair(before=environment("1.3.5"), after=environment(), moved=()), Settings())
    crossings = result.data["stored_threads"]["results"]
    assert len(crossings) >= 48 and {crossing["fate"] for crossing in crossings} == {"kept"}
    assert (decide([result]), result.exercised) == (Verdict.CLEAR, frozenset())


def test_a_virtual_environment_without_the_saver_is_still_checked(tmp_path):
    venv = altered_venv(tmp_path / "venv", target="1.2.11")
    [metadata] = site_packages(venv).glob("langgraph_checkpoint_sqlite-*")
    for folder in (metadata, site_packages(venv) / "langgraph/checkpoint/sqlite"):
        shutil.rmtree(folder)
    result = check(Pair(before=environment(str(venv)), after=environment(), moved=()), Settings())
    assert (result.failures, len(result.findings)) == ([], 4)


def test_threads_that_cannot_run_are_never_clear(monkeypatch):
    packages = {name: number for name, number in environment().packages.items() if name != SAVER}
    venv = replace(environment(), packages=packages, existing=True, interpreter=python_of())
    locked = replace(venv, existing=False)
    assert decide([check(Pair(before=locked, after=environment("1.3.5"), moved=()), Settings())]) is Verdict.REVIEW
    monkeypatch.setattr("lgprobe.host.checks.threads.sqlite.solve", Mock(side_effect=CouldNotCheck("No index.")))
    assert check(Pair(before=venv, after=environment(), moved=()), Settings()).failures == ["Stored threads: No index."]


@pytest.mark.slow
def test_a_side_that_raises_on_its_own_threads_too_is_one_finding(tmp_path, monkeypatch):
    read = "if value := cur.fetchone():"
    broken = altered_venv(tmp_path / "venv", [(SAVER_FILE, read, "if (value := cur.fetchone()) and 1 / 0:")])
    probes = [probe for probe in discover(Settings()) if probe.name in ("typed_values", "half_met_join")]
    monkeypatch.setattr("lgprobe.host.checks.threads.check.discover", lambda settings: probes)
    result = check(Pair(before=environment(), after=environment(str(broken)), moved=()), Settings())
    [finding] = result.findings
    assert (decide([result]), finding.impact, len(finding.changes)) == (Verdict.REVIEW, "loud", 2)
    assert "raises `ZeroDivisionError`" in finding.note


@pytest.mark.slow
def test_a_result_that_varies_is_not_confirmed(tmp_path):
    two_in_three = "if (value := cur.fetchone()) and next(globals().setdefault('turns', iter([1, 1, 0] * 999))):"
    flaky = altered_venv(tmp_path / "venv", [(SAVER_FILE, "if value := cur.fetchone():", two_in_three)])
    probes = [probe for probe in discover(Settings()) if probe.name == "typed_values"]
    old, new = Side(environment=environment()), Side(environment=environment(str(flaky)))
    with OpenSide(old, Settings()) as base, OpenSide(new, Settings()) as target:
        forward, _ = cross(probes, base, target)
    assert unstable([forward], old, new, Settings()) == {forward.result_key}
