"""What the page works out beforehand: the lifetime of a change, and the features that it needs."""

import pytest

from lgprobe.host.model.history import Entry
from lgprobe.host.output.page.features import CHOICES, needs
from lgprobe.host.output.page.lifetimes import lifetime
from lgprobe.host.source.triggers import words_of
from made_up import saw

pytestmark = pytest.mark.quick

HISTORY = (
    Entry(observation=saw({"a": 1, "b": 1})),
    Entry(observation=saw({"a": 2, "b": 1}), since=(("langgraph", "2"),), impact="silent"),
    Entry(observation=saw({"a": 2, "b": 2}), since=(("langgraph", "3"),), impact="silent"),
    Entry(observation=saw({"a": 1, "b": 2}), since=(("langgraph", "4"),), impact="fix"),
)


def test_a_bug_is_followed_to_its_fix_past_another_change():
    fixed = "Brought in langgraph 2, fixed in langgraph 4."
    assert [lifetime(HISTORY, position) for position in (1, 2, 3)] == [fixed, "Brought in langgraph 3.", fixed]


def test_a_change_needs_no_tick_if_it_has_no_triggers_or_none_that_can_be_ticked():
    assert needs(()) == needs((("any graph",),)) == [[]]


def test_each_choice_names_real_features():
    assert [feature for features in CHOICES.values() for feature in features if words_of(feature) is None] == []
