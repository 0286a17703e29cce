from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lgprobe.host.catalogue.edit import rewrite
from lgprobe.host.catalogue.expectations import histories_in
from lgprobe.host.catalogue.revise import Sighting, revise
from lgprobe.host.common import strict_yaml
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.model.environment import Environment, moved, oldest_first
from lgprobe.host.model.history import Entry, expected
from lgprobe.host.model.observation import Observation

pytestmark = pytest.mark.quick

PATH = Path("a.yaml")


def load(text):
    return histories_in(strict_yaml.parse(PATH, text))


def env(release, checkpoint="4"):
    return Environment(
        label=f"{release}/{checkpoint}",
        python="3.11",
        packages={"langgraph": str(release), "langgraph-checkpoint": str(checkpoint)},
    )


def saw(value):
    return Observation("returned", value)


def first_moved(before, after):
    return moved(before.environment, after.environment)[:1]


def revised(text, **values):
    sightings = [Sighting(environment=env(release[1:]), observation=saw(value)) for release, value in values.items()]
    return rewrite(PATH, text, {"p": revise(load(text).get("p", ()), sightings, first_moved)})


def test_the_last_entry_that_holds_is_expected():
    text = "p:\n- observed: 1\n- {since: langgraph 1.2.0, observed: 2}\n"
    text += "- {since: 'langgraph 1.10, langgraph_checkpoint 5', observed: 3}"
    cases = [env("1.2.0a7"), env("1.2.0"), env("1.9", 5), env("1.10"), env("99", 5)]
    assert [expected(load(text)["p"], case).observation.value for case in cases] == [1, 2, 2, 2, 3]


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("p:\n- observed: 1\np:\n- observed: 2", 3, "already on line 1"),
        ("p:\n- observed: {a: 1,\n    a: 2}", 3, "already on line 2"),
        ("p:\n- observed: 1\n  notes: x", 3, "unknown key 'notes'"),
        ("p:\n- observed: {version: 1.10}", 2, 'Write "1.10"'),
        ("p:\n- observed: 1\n- since: 1.10\n  observed: 2", 3, '"1.10"'),
        ("p:\n- observed: 1\n- since: 1.2.3\n  observed: 2", 3, "like `langgraph 1.2.13`"),
        ("p:\n- observed: 1\n- observed: 2", 3, "needs a line like"),
        ("p:\n- since: langgraph 1\n  observed: 1", 2, "Remove its `since`"),
        ("p:\n- until: langgraph 1\n  observed: 1", 2, "Remove its `until`"),
        ("p:\n- observed: 1\n  unannounced: maybe", 3, "`unannounced: true`"),
        ("p:\n- note: x", 2, "exactly one of"),
        ("p:\n- observed: 1\n  impact: big", 3, "silent, loud"),
        ("p:\n- observed: 1\n  source: javascript:x", 3, "https address"),
        ("p:\n- observed: 1\n- {since: a 3, observed: 2}\n- {since: a 2, observed: 3}", 4, "oldest first"),
        ("p:\n- observed: &x [1]\nq:\n- observed: *x", 2, "alias"),
        ("p:\n- observed: !!python/name:os.system x", 2, "not plain data"),
        ("p:\n\t- observed: 1", 2, "not valid YAML"),
        ("p: []", 1, "empty"),
        ("p:\n  observed: 1", 1, "expected a list"),
    ],
)
def test_a_fault_is_named_with_its_line_and_advice(text, line, advice):
    with pytest.raises(WrongInput) as caught:
        load(text)
    assert str(caught.value).startswith(f"a.yaml, line {line}: ")
    assert advice in str(caught.value)


texts = st.text() | st.sampled_from(
    ["1.10", "null", "No", "a: b", "- x", "# c", "2020-01-02", "1e3", "0x1", "_1", "k" * 1100]
)
plain = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=12,
)


@given(plain, plain)
def test_what_is_written_reads_back(one, other):
    history = (Entry(observation=saw(one)), Entry(observation=saw(other), since=(("langgraph", "1.10"),)))
    assert [entry.observation for entry in load(rewrite(PATH, "", {"p": history}))["p"]] == [saw(one), saw(other)]


environments = st.builds(env, st.integers(1, 5), st.integers(1, 3))
runs = st.lists(st.lists(st.tuples(environments, st.integers(0, 2)), min_size=1, max_size=7), min_size=1, max_size=4)


@given(runs, st.sampled_from([0, -1, None]))
def test_every_environment_ever_accepted_selects_what_it_showed(runs, pick):
    def blame(before, after):
        return [] if pick is None else [moved(before.environment, after.environment)[pick]]

    known, text = {}, ""
    for run in runs:
        known |= {
            environment.key: Sighting(environment=environment, observation=saw(value)) for environment, value in run
        }
        sightings = [known[item.key] for item in oldest_first(seen.environment for seen in known.values())]
        text = rewrite(PATH, text, {"p": revise(load(text).get("p", ()), sightings, blame)})
        history = load(text)["p"]
        assert [expected(history, seen.environment).observation for seen in sightings] == [
            s.observation for s in sightings
        ]
        assert revise(history, sightings, blame) == history


COMMENTED = """\
# Top.
p:   # On the name.
  # Above the first.
  - observed: {a: 1}  # Beside a value.
    note: >
      Folded,
      # and not a comment.

  - since: langgraph 5
    # Inside.
    observed: 2
    impact: silent
    note: It changed.

# About q.
q:
  - observed: 0
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_new_change_point_only_adds_lines(newline):
    added = COMMENTED.replace("changed.\n", "changed.\n  - since: langgraph 7\n    observed: 3\n")
    assert revised(COMMENTED.replace("\n", newline), v1={"a": 1}, v5=2, v7=3) == added.replace("\n", newline)


def test_a_change_point_that_moves_keeps_its_note():
    assert revised(COMMENTED, v1={"a": 1}, v3=2, v5=2) == COMMENTED.replace("langgraph 5", "langgraph 3")


def test_a_replaced_value_keeps_its_comment_and_note():
    text = revised(COMMENTED, v1="new", v5=2)
    assert "# Beside a value." in text
    assert load(text)["p"][0] == replace(load(COMMENTED)["p"][0], observation=saw("new"), line=5)


def test_an_older_release_goes_before_the_first_entry():
    first, second, _ = load(revised(COMMENTED, v0="older", v1={"a": 1}, v5=2))["p"]
    assert (first.observation.value, first.note) == ("older", "")
    assert (second.since, second.note) == ((("langgraph", "1"),), "Folded, # and not a comment.")


def test_entries_that_no_known_environment_selects_stay():
    assert [entry.observation.value for entry in load(revised(COMMENTED, v1={"a": 1}, v2=9))["p"]] == [{"a": 1}, 9, 2]


IMPORT_FAILS = Observation("raised", "ImportError")


def having(**packages):
    return Environment(
        label=str(packages), python="3.11", packages={name: str(number) for name, number in packages.items()}
    )


def test_a_package_that_disappears_is_a_change_point():
    sightings = [
        Sighting(environment=having(langgraph=1, orjson=3), observation=saw(1)),
        Sighting(environment=having(langgraph=1), observation=IMPORT_FAILS),
    ]
    text = rewrite(PATH, "", {"p": revise((), sightings, first_moved)})
    assert text == "p:\n  - observed: 1\n  - since: without orjson\n    raised: ImportError\n"
    assert expected(load(text)["p"], having(langgraph=2, orjson=4)).observation == saw(1)


def test_releases_that_clash_leave_the_rest_of_the_history_alone():
    history = (
        Entry(observation=saw(1)),
        Entry(observation=saw(2), since=(("langgraph-checkpoint", "6"),), note="Kept."),
    )
    seen = [(env(1, 4), saw(1)), (env(1, 5), IMPORT_FAILS), (env(2, 5), saw(1)), (env(3, 6), saw(2))]
    sightings = [Sighting(environment=where, observation=what) for where, what in seen]
    text = rewrite(PATH, "", {"p": revise(history, sightings, first_moved)})
    assert text.endswith("Kept.\n  - since: langgraph-checkpoint 5\n    until: langgraph 2\n    raised: ImportError\n")
    assert [expected(load(text)["p"], env(release, 6)).observation for release in (1, 2)] == [IMPORT_FAILS, saw(2)]
