"""Generating programs, and judging their traces."""

import ast
import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lgprobe.host.checks.explore import source
from lgprobe.host.checks.explore.check import check, result_of
from lgprobe.host.checks.explore.confirmation import is_noise
from lgprobe.host.checks.explore.exploration import Exploration
from lgprobe.host.checks.explore.generate import features, generate
from lgprobe.host.checks.explore.search import Search
from lgprobe.host.checks.explore.symptoms import sightings
from lgprobe.host.checks.explore.writing.program import write_out
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.diff import differences
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.verdict import Verdict, decide
from lgprobe.worker.checks.explore.run import ENDING
from lgprobe.worker.normalise import canonical
from lgprobe.worker.trace.recorder import plain

pytestmark = pytest.mark.quick

OLD, NEW = (
    Environment(label=release, python="3.11", packages={"langgraph": release}) for release in ("0.5.4", "1.3.6")
)
PLAIN = st.recursive(
    st.none() | st.booleans() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "b", "$tuple"]), inner),
    max_leaves=6,
)


@pytest.mark.parametrize("absent", [frozenset(), frozenset(features())])
def test_a_seed_gives_one_valid_program(absent):
    for seed in range(-30, 30):
        text, again = (source.traced(write_out(generate(seed, seed**2, absent))) for _ in range(2))
        assert text == again and ast.parse(text)
        assert not (absent and ("DeltaChannel" in text or "Overwrite" in text))


def test_no_program_loops_without_end():
    for number in range(800):
        for looped, node in itertools.pairwise(generate(0, number).graph.nodes):
            assert not (node.link.has("loops") and any("Cache" in word.code for word in looped.options))
            assert not (node.link.says == "a long loop" and looped.child)


@given(PLAIN, PLAIN)
@settings(max_examples=100, derandomize=True)
def test_traces_have_a_difference_exactly_when_they_are_unequal(one, other):
    assert bool(differences(one, other)) == (canonical(one) != canonical(other))


def test_a_trace_leaves_out_what_langgraph_keeps_for_itself():
    config = {"configurable": {"thread_id": "t", "__pregel_checkpointer": object()}}
    assert plain(config) == {"configurable": {"thread_id": "t"}}


@pytest.mark.parametrize(
    ("old", "new", "noise"),
    [
        ("aaaa", "baab", False),  # A new race.
        ("aaaa", "baaa", False),  # One that was seen only once.
        ("aaba", "baaa", True),  # The old side has it too.
        ("abbb", "bbbb", True),  # The old side alone has it.
        ("acde", "bfgh", True),  # A random value.
        ("acac", "bbbb", False),  # The old side varies, but never gives what the new side always does.
    ],
)
def test_only_what_the_old_side_also_does_is_noise(old, new, noise):
    def trace(result):
        return (canonical({ENDING: None, "the result": result}),)

    runs = [(trace(one), trace(other)) for one, other in zip(old, new, strict=True)]
    [first] = sightings(*runs[0])
    assert is_noise(first.symptom, runs) is noise


def test_differences_that_were_not_shrunk_need_review(tmp_path):
    search = Search(cases=(), unsteady=(), programs=9, built=9, noisy=0, waiting=2, absent=frozenset())
    result = result_of(Exploration(before=OLD, after=NEW, seed=0, search=search, groups=()), tmp_path)
    assert decide([result]) is Verdict.REVIEW and "No change" not in result.data["explore"]["verdict"]


def test_a_release_that_is_too_old_is_refused_before_anything_is_built(tmp_path):
    [failure] = check(OLD, NEW, Settings(cache=tmp_path)).failures
    assert "0.6 or newer" in failure and list(tmp_path.iterdir()) == []
