"""Marks that lgprobe 0.1.0 wrote, against a record that has changed since."""

from dataclasses import replace

import pytest

from lgprobe.host.model.finding import Change, Finding
from lgprobe.host.model.marks import carried_over, mark_of, reason_for
from made_up import saw

pytestmark = pytest.mark.quick


def cause(probes, release="2", after=1):
    """Each letter is a probe."""
    changes = tuple(Change(id=probe, title="", before=saw(0), after=saw(after)) for probe in probes)
    since = (("langgraph", release),)
    return Finding(
        check="probes", id=probes[0], title="", impact="silent", changes=changes, since=since, on_record=True
    )


@pytest.mark.parametrize(
    ("then", "marked", "now", "passed"),
    [
        pytest.param([cause("a"), cause("b")], [0, 1], [cause("ab")], [True], id="joined"),
        pytest.param([cause("a"), cause("b")], [0], [cause("ab")], [False], id="joined with one that was not marked"),
        pytest.param([cause("ab")], [0], [cause("a"), cause("b")], [True, True], id="split"),
        pytest.param([cause("a")], [0], [cause("ab"), cause("c")], [True, False], id="a new probe, and a new cause"),
        pytest.param([cause("a")], [0], [cause("a", "1")], [True], id="traced to an earlier release"),
        pytest.param([cause("a")], [0], [cause("a", after=2)], [False], id="another value"),
        pytest.param([cause("a")], [0], [cause("a", "1"), cause("a")], [False, True], id="a second change point"),
        pytest.param([cause("a", "1"), cause("a")], [0], [cause("a")], [False], id="the other change point"),
    ],
)
def test_a_finding_passes_if_all_that_was_shown_of_it_was_marked(then, marked, now, passed):
    first_causes = {}
    for finding in then:
        causes = first_causes.setdefault(" ".join(finding.since[0]), [])
        causes.append([change.id for change in finding.changes])
    now = [replace(finding, probes_on_record=tuple(change.id for change in finding.changes)) for finding in now]
    marks = carried_over({mark_of(then[at]): "Fine." for at in marked}, now, first_causes)
    assert [reason_for(finding, marks) == "Fine." for finding in now] == passed
