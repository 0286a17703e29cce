"""Relating a suite's findings to the catalogue's changes."""

from dataclasses import replace

import pytest

from lgprobe.host.checks.tests.near import is_untouched, signs_in
from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.result import CheckResult
from lgprobe.host.running.origins import Origin
from lgprobe.host.workflows.upgrade.cards import card
from lgprobe.host.workflows.upgrade.links import link
from lgprobe.host.workflows.upgrade.review import review

pytestmark = pytest.mark.quick

CORE, GRAPH = (("langchain-core", "1.9.2"),), (("langgraph", "1.3.1"),)


def finding(check, before, after, **fields):
    change = Change(id=check, title="", before=Observation("returned", before), after=Observation("returned", after))
    return Finding(check=check, id=check, title="Title.", impact="silent", changes=(change,), **fields)


def linked(seen, known, blamed=()):
    results = [CheckResult(check="probes", findings=[known]), CheckResult(check="tests", findings=[seen])]
    probes, tests = link(results, "tests", lambda findings: [Origin(since=blamed).added_to(item) for item in findings])
    return tests.findings[0], probes.findings[0]


def test_the_same_edit_names_the_release_and_outranks_a_trigger():
    known = finding("probes", ["<id1>"], ["lc_<id1>"], on_record=True, since=CORE, evidence="ruled out", note="Ids.")
    seen, known = linked(finding("tests", "<id>", "lc_<id>"), known)
    assert (seen.since, seen.details["same_as"], known.evidence) == (CORE, "probes", "seen")


def test_a_worse_effect_of_the_same_cause_is_not_said_to_be_seen():
    known = finding("probes", [1, 2], [2], on_record=True, since=CORE, evidence="ruled out", harm="lost data")
    known = replace(known, changes=(*known.changes, *finding("probes", "<id1>", "lc_<id1>").changes))
    seen, known = linked(finding("tests", "<id>", "lc_<id>"), known)
    assert (seen.since, seen.harm, known.evidence) == (CORE, None, "may apply")


def test_a_change_that_was_seen_is_shown_once_with_its_worst_harm():
    note = "Copies replace each other. Give each an id."
    known = finding("probes", "<id1>", "lc_<id1>", on_record=True, since=CORE, harm="lost data", note=note)
    results = [CheckResult(check="all", findings=linked(finding("tests", "<id>", "lc_<id>", evidence="seen"), known))]
    [item] = review(results, {}, strict=False).to_show
    lines = dict(card(item, in_brief=True).lines)
    assert (lines["cause"], lines["to do"]) == ("Possible lost data: Copies replace each other.", "Give each an id.")
    [left] = review(results, {item.mark: "Fine."}, strict=False).to_show
    assert left.finding.check == "probes"


@pytest.mark.parametrize(("blamed", "is_linked"), [(CORE, True), (GRAPH, False)])
def test_a_note_of_the_same_release_that_names_the_key_links(blamed, is_linked):
    seen = replace(finding("tests", {}, {"origin": 1}), id="tests::calls.metadata.origin")
    known = finding("probes", [], ["origin"], on_record=True, since=CORE, note="Metadata has `origin`.")
    assert ("same_as" in linked(seen, known, blamed)[0].details) is is_linked


@pytest.mark.parametrize(("blamed", "evidence"), [(CORE, "seen"), (GRAPH, "may apply")])
def test_the_same_numbers_link_only_within_one_release(blamed, evidence):
    seen, known = linked(finding("tests", 1, 2), finding("probes", 1, 2, on_record=True, since=CORE), blamed)
    assert (seen.since, known.evidence) == (blamed, evidence)


@pytest.mark.parametrize(
    ("triggers", "expected"),
    [
        ((("checkpointer", "get_state"),), False),
        ((("checkpointer", "update_state"),), True),
        ((("update_state",), ("get_state",)), False),
        ((("a feature that no recording shows",),), False),
        ((), False),
    ],
)
def test_no_test_came_near_only_if_each_alternative_lacks_something(triggers, expected):
    signs = set(signs_in({"calls": {"aget_state": []}, "uses": ["BaseCheckpointSaver"]}))
    assert is_untouched(finding("probes", 1, 2, triggers=triggers), signs) is expected
