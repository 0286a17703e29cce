"""From recordings on two sides to causes, with made-up recordings."""

import itertools
import random
from collections import Counter

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.model.causes import finding_of
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.marks import mark_of
from lgprobe.host.running import known_origins
from lgprobe.host.running.confirm import RUNS
from lgprobe.host.running.origins import Origin
from lgprobe.host.running.recordings import Recorded, compare_recordings

pytestmark = pytest.mark.quick

OLD, NEW = (Environment(label=number, python="3.11", packages={"langgraph": number}) for number in ("1", "2"))


def recording(result, **parts):
    return {"calls": {"invoke": [{"result": result}]}, "runs": {"invoke()": 1, "node a": 1}, **parts}


def compare(cases):
    """Each case is a function from whether the side is the new one to a recording."""
    runs = Counter()

    def rerun(environment, names):
        runs.update(names)
        return [cases[name](environment is NEW) for name in names]

    sides = (
        Recorded(environment=side, cases={name: case(side is NEW) for name, case in cases.items()})
        for side in (OLD, NEW)
    )
    return compare_recordings(*sides, rerun), runs


def with_new_id(is_new, **result):
    return recording({"id": "lc_<id>" if is_new else "<id>", **result})


def test_one_edit_in_many_cases_is_one_cause_and_only_one_case_is_repeated():
    found, runs = compare({f"case {number:02}": with_new_id for number in range(30)})
    [cause] = found.causes
    assert (len(cause.cases), cause.example, list(runs)) == (30, "case 00", ["case 00"])


def test_a_change_in_one_case_is_not_lost_behind_one_in_all():
    def noted(is_new, total=1):
        return with_new_id(is_new, text="Note: done" if is_new else "done", total=total)

    found, _ = compare({"a": noted, "b": noted, "c": lambda is_new: noted(is_new, total=1 + is_new)})
    assert {cause.lead.place: list(cause.cases) for cause in found.causes} == {
        "calls.result.id": ["a", "b", "c"],
        "calls.result.text": ["a", "b", "c"],
        "calls.result.total": ["c"],
    }


def test_the_effects_of_a_cause_stay_with_it():
    def case(word):
        def run(is_new):
            sent = {"models": {"model": [{"messages": [f"<xml>{word}" if is_new else word]}]}}
            return recording({word: is_new}, **sent)

        return run

    [cause] = compare({word: case(word) for word in ("one", "two", "three")})[0].causes
    assert cause.lead.part == "models"
    assert len(cause.symptoms) == 4


@pytest.mark.parametrize("seed", range(3))
def test_noise_is_masked_and_the_change_beside_it_gets_the_same_mark(seed):
    draw = random.Random(seed)

    def noisy(is_new, word="saved"):
        nonce = f"{draw.getrandbits(48):012x}"
        return recording({"text": f"{word} as /tmp/{nonce}", nonce: 1, "order": draw.sample("abc", 3)})

    found, _ = compare({"noisy": noisy, "changed": lambda is_new: noisy(is_new, "kept" if is_new else "saved")})
    [cause] = found.causes
    steady, _ = compare({"other": lambda is_new: recording({"text": "kept" if is_new else "saved"})})
    assert list(cause.cases) == ["changed"]
    assert mark_of(finding_of(cause, "tests")) == mark_of(finding_of(steady.causes[0], "tests"))


def test_a_case_that_fails_now_and_then_is_named_and_is_no_change():
    outcomes = itertools.chain([{"$raised": "AssertionError"}], itertools.repeat("passed"))
    found, _ = compare({"flaky": lambda is_new: recording(1, outcome=next(outcomes) if is_new else "passed")})
    assert (found.causes, found.flaky) == ([], ["flaky"])


def test_a_value_that_becomes_random_is_a_change():
    numbers = itertools.count(1000)
    found, _ = compare({"case": lambda is_new: recording({"name": f"n{next(numbers)}" if is_new else None})})
    assert len(found.causes) == 1


def test_graphs_that_run_with_no_node_seen_are_a_problem():
    found, _ = compare({"case": lambda is_new: {"calls": {"invoke": [{"result": 1}]}, "runs": {"invoke()": 1}}})
    assert "saw no node run" in found.problems[0]


def test_noisy_cases_with_the_same_edit_are_repeated_once_and_one_of_them_often():
    draw = random.Random(0)

    def noisy(is_new):
        return with_new_id(is_new, nonce=f"{draw.getrandbits(48):012x}")

    found, runs = compare({f"case {number}": noisy for number in range(9)})
    assert [len(cause.cases) for cause in found.causes] == [9]
    assert sorted(runs.values()) == [2] * 8 + [2 * RUNS]


def test_a_change_is_not_lost_when_the_case_that_stood_for_it_was_flaky():
    words = itertools.chain(["kept", "kept"], itertools.repeat("saved"))
    cases = {name: lambda is_new: recording("kept" if is_new else "saved") for name in ("b", "c")}
    found, _ = compare({"a": lambda is_new: recording(next(words) if is_new else "saved"), **cases})
    assert [list(cause.cases) for cause in found.causes] == [["b", "c"]]


@pytest.mark.parametrize("status", ["running", "queued"])
def test_a_race_for_keys_that_only_one_side_loses_is_noise_and_hides_nothing(status):
    orders = itertools.cycle(["BA", "AB", "AB"])

    def racing(is_new):
        keys, now = (next(orders), status) if is_new else ("AB", "running")
        started = [{"input": task, "result": {f"thread_{key}": now}} for task, key in zip("12", keys, strict=True)]
        return recording(1, tools={"start": started})

    assert bool(compare({"case": racing})[0].causes) == (status != "running")


def test_a_warning_is_one_finding_with_its_async_twin_and_the_tests_that_it_fails():
    def case(method, is_error):
        def run(is_new):
            if not is_new:
                return recording(1, outcome="passed", nodes={method: [{"result": 1}]})
            warnings = [f"DeprecatedSinceV13: `{method}(v3)` is deprecated. Use something else."]
            if not is_error:
                return {**run(False), "warnings": warnings}
            raised = {"$raised": "DeprecatedSinceV13"}
            return recording(raised, outcome=raised, warnings=warnings, runs={"invoke()": 1})

        return run

    found, _ = compare({"a": case("stream", False), "b": case("astream", False)})
    [finding] = (finding_of(cause, "tests") for cause in found.causes)
    assert (finding.title, finding.impact) == ("There is a new warning: `stream(v3)` is deprecated.", "deprecation")
    found, _ = compare({"a": case("stream", False), "b": case("astream", True), "c": case("stream", True)})
    assert [(finding_of(cause, "tests").impact, len(cause.cases)) for cause in found.causes] == [("loud", 3)]


def test_origins_are_recalled_for_the_same_causes_and_sides_only(tmp_path, monkeypatch):
    origin, searches = Origin(since=(("langgraph", "2"),), not_run=("langgraph 1.5",)), []
    monkeypatch.setattr(known_origins, "find_origins", lambda causes, *_: searches.append(causes) or [origin])
    sides = [Recorded(environment=side, cases={}) for side in (OLD, NEW)]
    one, other = (compare({"case": case})[0].causes for case in (with_new_id, recording))
    for causes, no_cache in ((one, False), (one, False), (other, False), (one, True)):
        settings = Settings(cache=tmp_path, no_cache=no_cache)
        assert known_origins.recall_or_find_origins(causes, *sides, None, settings) == [origin]
    assert searches == [one, other, one]
