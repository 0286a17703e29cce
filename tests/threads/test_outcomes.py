"""What a thread's readings mean, and which of them a person is shown."""

from dataclasses import replace

import pytest

from lgprobe.host.checks.threads import findings, record
from lgprobe.host.checks.threads.outcome import Crossing, Outcome, Reading, judge
from lgprobe.host.checks.threads.probes import discover
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.postgres_access import checked_dsn

pytestmark = pytest.mark.quick

OLD, NEW = (
    Environment(label=release, python="3.11", packages={"langgraph": release}, pinned_as=release)
    for release in ("1.0.0", "2.0.0")
)
SPECIAL = {
    "raises": Observation("raised", "KeyError"),
    "no feature": Observation("unsupported", "langgraph.channels.delta"),
    "no saver": Observation("unsupported", "langgraph.checkpoint.sqlite"),
}


@pytest.fixture(scope="module")
def probe():
    return next(item for item in discover(Settings()) if item.name == "delta_channel")


def reading(*values):
    crossed, writer_alone, reader_alone = (SPECIAL.get(value, Observation("returned", value)) for value in values)
    return Reading(crossed=crossed, writer_alone=writer_alone, reader_alone=reader_alone)


def crossing(probe, direction, *values):
    seen = reading(*values)
    written = seen.writer_alone if seen.writer_alone.kind == "unsupported" else Observation("returned", "parcel")
    outcome, detail = judge(written, seen)
    return Crossing(
        probe=probe, base=OLD, target=NEW, direction=direction, outcome=outcome, reading=seen, detail=detail
    )


@pytest.mark.parametrize(
    ("values", "outcome"),
    [
        (("a", "a", "a"), Outcome.KEPT),
        (("b", "a", "b"), Outcome.CHANGED),
        (("c", "a", "a"), Outcome.SILENT_LOSS),
        (("c", "a", "b"), Outcome.SILENT_LOSS),
        (("raises", "a", "a"), Outcome.LOUD_LOSS),
        (("raises", "a", "raises"), Outcome.LOUD_LOSS),
        (("raises", "raises", "raises"), Outcome.FAILED),
    ],
)
def test_the_controls_tell_a_loss_from_a_change(values, outcome):
    assert judge(Observation("returned", "parcel"), reading(*values))[0] is outcome


@pytest.mark.parametrize(
    ("old", "new", "forward", "rollback", "said"),
    [
        ("a", "a", "a", "a", None),
        ("a", "b", "b", "a", "ends with `'b'` instead of `'a'`"),  # The new side misreads every thread.
        ("a", "b", "a", "b", "one from 2.0.0"),  # It spoils every thread as it writes it.
        ("a", "raises", "raises", "a", "raises `KeyError`"),
        ("a", "no feature", "no feature", "no feature", "there is no `langgraph.channels.delta`"),
        ("no feature", "a", "no feature", "no feature", None),  # No such thread can be stored yet.
        ("a", "no saver", "no saver", "no saver", None),
    ],
)
def test_a_thread_that_the_sides_end_differently_is_one_finding(probe, old, new, forward, rollback, said):
    crossings = [crossing(probe, "forward", forward, old, new), crossing(probe, "rollback", rollback, new, old)]
    found = findings.of_upgrade(crossings, [])
    assert [said in item.note and item.impact in ("silent", "loud") for item in found] == ([True] if said else [])


@pytest.mark.parametrize(("release", "sizes"), [("0.2.76", [2]), ("1.0.0", [1, 1])])
def test_a_release_that_cannot_read_newer_checkpoints_is_one_cause(release, sizes):
    old = Environment(label=release, python="3.11", packages={"langgraph": release})
    lost = [replace(crossing(item, "rollback", "raises", "a", "a"), base=old) for item in discover(Settings())[:2]]
    assert [len(finding.changes) for finding in findings.of_upgrade(lost, [])] == sizes


def test_a_run_has_drift_where_a_loss_or_a_change_comes_or_goes(probe):
    results = [crossing(probe, "forward", *values) for values in ("aaa", "bab", "caa")]
    for recorded in results:
        drift = record.with_drift(results, [recorded])
        assert [item.is_drift for item in drift] == [item is not recorded for item in results]
        assert len(findings.of_drift(drift)) == 2


def test_the_record_is_written_as_it_was_read():
    folder = BUNDLE / "expectations"
    assert record.render(record.read(folder, Settings())) == (folder / record.FILE).read_text(encoding="utf-8")


def test_a_thread_that_only_the_old_side_can_write_is_a_change_and_no_failure(probe):
    one_side, both = (crossing(probe, "rollback", "raises", "raises", old) for old in ("a", "raises"))
    assert findings.excuse_one_sided_error(one_side).outcome is Outcome.UNSUPPORTED
    assert findings.excuse_one_sided_error(both).outcome is Outcome.FAILED
    [finding] = findings.of_upgrade([crossing(probe, "forward", "a", "a", "raises")], [])
    assert "raises `KeyError`" in finding.note


def test_the_threads_that_a_new_postgres_saver_loses_alike_are_one_finding():
    base, target = (
        replace(OLD, packages={**OLD.packages, "langgraph-checkpoint-postgres": saver})
        for saver in ("2.0.21", "2.0.23")
    )
    *many, odd = discover(Settings())[:5]
    lost = [*(crossing(item, "forward", "raises", "a", "a") for item in many), crossing(odd, "forward", "b", "a", "a")]
    loud, silent = findings.of_postgres_upgrade([replace(item, base=base, target=target) for item in lost], [])
    assert (len(loud.changes), len(silent.changes)) == (4, 1)
    assert "2.0.21 and continued on 2.0.23 raise `KeyError`" in loud.note and "postgres 2.0.23" in silent.note


@pytest.mark.parametrize("dsn", ["hunter22", "postgresql://ann:hun@ter22@example.org/db"])
def test_a_bad_dsn_is_refused_without_being_quoted(dsn):
    with pytest.raises(WrongInput, match="DSN") as refusal:
        checked_dsn(dsn)
    assert "ter22" not in str(refusal.value)
