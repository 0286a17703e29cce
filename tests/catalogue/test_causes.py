"""Outcomes against the record, and the grouping of differences into findings."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lgprobe.host.catalogue.causes import find_causes, with_probes_on_record
from lgprobe.host.catalogue.expectations import refuse_false_new
from lgprobe.host.catalogue.plan import plan
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.history import IMPACTS, Entry, expected
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.verdict import needs_review
from lgprobe.host.output.findings import split_note
from made_up import run_of, saw

pytestmark = pytest.mark.quick

ABSENT = Observation("unsupported", "feature")


def since(release):
    return (("langgraph", str(release)),)


def at(release, checkpoint=1):
    return Environment(
        label=f"{release}", python="3.11", packages={"langgraph": str(release), "langgraph-checkpoint": str(checkpoint)}
    )


def causes(histories, first, last):
    def column(release):
        return at(release), {name: expected(history, at(release)).observation for name, history in histories.items()}

    found = find_causes(run_of(histories, [column(first), column(last)]).rows, histories)
    return [(finding.impact, finding.note, [change.id for change in finding.changes]) for finding in found]


def test_one_cause_is_one_finding_and_silent_ones_come_first():
    fix = (Entry(observation=saw(0)), Entry(observation=saw(1), since=since(2), impact="fix", note="fixed"))
    blip = (
        Entry(observation=saw(0)),
        Entry(observation=saw(1), since=since(2), impact="loud", note="came"),
        Entry(observation=saw(0), since=since(3), impact="fix", note="went"),
    )
    histories = {
        "a": fix,
        "b": fix,
        "c": (*blip, Entry(observation=saw(2), since=since(4), impact="silent", note="moved")),
    }
    assert causes(histories, 1, 4) == [("silent", "moved", ["c"]), ("fix", "fixed", ["a", "b"])]


def test_a_named_cause_is_one_finding_with_each_of_its_effects():
    histories = {
        "a": (
            Entry(observation=saw(0)),
            Entry(observation=saw(1), since=since(2), impact="fix", note="It runs once. Relax.", cause="replay"),
        ),
        "b": (
            Entry(observation=saw(0)),
            Entry(observation=saw(1), since=since(2), impact="silent", note="It skips. Catch it.", cause="replay"),
        ),
    }
    columns = [(at(1), {"a": saw(0), "b": saw(0)}), (at(2), {"a": saw(1), "b": saw(1)})]
    [finding] = with_probes_on_record(find_causes(run_of(histories, columns).rows, histories), histories)
    assert (finding.impact, finding.probes_on_record) == ("silent", ("a", "b"))
    assert split_note(finding) == ("It skips. It runs once.", "Catch it. Relax.")


def test_a_fault_that_is_fixed_on_the_way_is_not_shown_though_the_value_differs():
    fault = Entry(observation=saw(1), since=since(2), impact="silent", note="forgets", cause="fault")
    fix = Entry(observation=saw(2), since=since(3), impact="fix", note="remembers", ends="fault")
    partly = {"a": (Entry(observation=saw(0)), fault, fix)}
    assert causes(partly, 1, 3) == [("fix", "remembers", ["a"])]
    assert causes(partly, 1, 2) == [("silent", "forgets", ["a"])]
    beside = {
        "a": (Entry(observation=saw(0)), fault, replace(fix, observation=saw(0))),
        "b": (
            Entry(observation=saw(0)),
            Entry(observation=saw(1), since=since(2), impact="silent", note="merges"),
            fix,
        ),
    }
    assert causes(beside, 1, 3) == [("silent", "merges", ["b"])]
    assert causes(beside, 2, 3) == [("fix", "remembers", ["a", "b"])]


def test_a_clash_of_releases_is_loud_and_leaving_it_is_a_fix():
    clash = Entry(
        observation=Observation("raised", "ImportError"), since=since(2), impact="loud", note="clash", until=since(3)
    )
    histories = {"a": (Entry(observation=saw(0)), clash)}
    found = [causes(histories, *move) for move in ((1, 2), (2, 3), (1, 3))]
    assert found == [[("loud", "clash", ["a"])], [("fix", "clash", ["a"])], []]


def test_no_cause_of_the_catalogue_is_partly_new_and_each_fix_names_a_cause():
    entries = [entry for history in plan(Settings()).histories.values() for entry in history]
    # New features are listed apart, so such a cause would be two rows.
    rows = {(entry.cause, entry.impact == "new") for entry in entries if entry.cause}
    assert len(rows) == len(dict(rows))
    assert {entry.ends for entry in entries if entry.ends} <= dict(rows).keys()


def test_going_back_past_the_fix_of_an_error_or_a_hang_is_loud():
    histories = {
        "a": (
            Entry(observation=saw("hangs")),
            Entry(observation=saw("runs"), since=since(2), impact="fix", note="fixed", harm="error"),
        )
    }
    assert causes(histories, 2, 1) == [("loud", "fixed", ["a"])]


def test_a_pre_release_may_or_may_not_have_the_changes_of_its_release():
    history = (
        Entry(observation=saw(0)),
        Entry(observation=saw(1), since=since(2), impact="fix", note="in 2"),
        Entry(observation=saw(2), since=since(3), impact="fix", note="in 3"),
    )
    histories = dict.fromkeys(("has it", "lacks it", "drifts"), history)
    early = {"has it": saw(1), "lacks it": saw(0), "drifts": saw(2)}
    run = run_of(histories, [(at(1), dict.fromkeys(histories, saw(0))), (at("2rc1"), early)])
    assert [row[1].outcome for row in run.rows] == ["as expected", "as expected", "drift"]
    assert {item.id: item.note for item in find_causes(run.rows, histories)} == {"has it": "in 2", "drifts": ""}


def test_going_back_past_a_fix_or_a_feature_is_no_fix_or_feature():
    feature = (Entry(observation=ABSENT), Entry(observation=saw(1), since=since(2), impact="new", note="added"))
    histories = {
        "a": (Entry(observation=saw(0)), Entry(observation=saw(1), since=since(2), impact="fix", note="fixed")),
        "b": feature,
    }
    assert causes(histories, 2, 1) == [("silent", "fixed", ["a"]), ("loud", "added", ["b"])]


def test_a_change_to_what_existed_is_never_new():
    history = (Entry(observation=saw(0)), Entry(observation=saw(1), since=since(2), impact="new", note="added", line=7))
    assert causes({"a": history}, 1, 2) == [("silent", "added", ["a"])]
    with pytest.raises(WrongInput, match="line 7: `impact: new` is only for"):
        refuse_false_new(history, Path("a.yaml"))
    refuse_false_new((Entry(observation=ABSENT), history[1]), Path("a.yaml"))


observations = st.sampled_from([ABSENT, saw(0), saw(1), saw(0, warnings=("W",)), Observation("raised", "KeyError")])
numbers = st.integers(1, 3)
sinces = st.lists(
    st.tuples(st.sampled_from(["langgraph", "langgraph-checkpoint"]), numbers.map(str)), min_size=1, max_size=2
)
change_points = st.builds(
    Entry,
    observation=observations,
    since=sinces.map(tuple),
    impact=st.sampled_from(IMPACTS),
    note=st.sampled_from(["", "x"]),
)
histories = st.builds(
    lambda first, rest: (Entry(observation=first), *rest), observations, st.lists(change_points, max_size=4)
)
environments = st.builds(at, numbers, numbers)


@given(st.lists(histories, min_size=1, max_size=3), environments, environments, st.data())
def test_every_pair_that_differs_ends_in_a_finding(listed, before, after, data):
    record = {f"p{number}": history for number, history in enumerate(listed)}

    def column(environment):
        def seen(history):
            as_recorded = [history[0].observation, expected(history, environment).observation]
            return data.draw(st.sampled_from(as_recorded) | observations)

        return environment, {name: seen(history) for name, history in record.items()}

    rows = run_of(record, [column(before), column(after)]).rows
    found = find_causes(rows, record)
    for old, new in rows:
        showing = [finding for finding in found if old.probe.id in [change.id for change in finding.changes]]
        differs = old.is_comparable and new.is_comparable and old.observation != new.observation
        assert bool(showing) == differs
        assert any(map(needs_review, showing)) == (differs and old.observation != ABSENT)


def raised(error, message=""):
    return Observation("raised", error, detail=f"{error}: {message}")


@pytest.mark.parametrize(
    ("recorded", "seen", "outcome"),
    [
        (saw(1), saw(True), "drift"),
        (saw(1), saw(1, warnings=("UserWarning",)), "drift"),
        (saw(1), Observation("unsupported", "gone"), "drift"),
        (saw(1), raised("KeyError"), "drift"),
        (saw(1), Observation("unsupported", "langgraph.checkpoint.sqlite"), "unsupported"),
        (None, saw(1), "unrecorded"),
        (None, raised("AttributeError"), "failed"),
        (None, Observation("unsupported", "langgraph.typo"), "failed"),
        (raised("KeyError"), raised("KeyError"), "failed"),
        (saw(1), raised("ModuleNotFoundError", "No module named 'six'"), "failed"),
        (saw(1), raised("ImportError", "Please install tiktoken."), "failed"),
        (saw(1), raised("ModuleNotFoundError", "No module named 'langgraph.gone'"), "drift"),
        (saw(1), raised("ImportError", "cannot import name 'Gone' from 'langgraph.types'"), "drift"),
    ],
)
def test_outcomes_of_an_own_probe(recorded, seen, outcome):
    run = run_of({"a": (Entry(observation=recorded),) if recorded else ()}, [(at(1), {"a": seen})], own=True)
    assert run.rows[0][0].outcome == outcome
