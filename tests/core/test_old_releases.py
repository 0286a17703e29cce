"""An upgrade from a release that is older than the record ends in a verdict."""

import pytest

from lgprobe.worker.features import is_absent
from support import NEWEST, lgprobe_json

# Each of these reads something that 0.2.76 lacks, or has under another name.
SAME = "misspelt_key or new_input_while_paused or interrupt_is_not_retried or typed_values or first_interrupt"
LACKING = "each_answer_by_id or tasks::task_start or checkpoints_per_mode or keyed_merge"


@pytest.mark.slow
def test_what_an_old_release_lacks_is_new_and_only_real_changes_need_review(tmp_path):
    keyword = f"{SAME} or {LACKING} or result_classes"
    done = lgprobe_json("upgrade", NEWEST, "--from", "0.2.76", "-k", keyword, cwd=tmp_path)
    assert done.returncode == 1, done.output
    changes = [change for change in done.json["changes"] if change.get("check", "probes") in ("probes", "threads")]
    assert [change["probe"] for change in changes if change["impact"] != "new"] == ["api/plain_run::result_classes"]
    assert {change["before"]["kind"] for change in changes if change["impact"] == "new"} == {"unsupported"}
    # langgraph's probes call into langchain-core 0.3, but its own cannot run there.
    [core] = [change for change in done.json["changes"] if change["probe"] == "unchecked::langchain-core"]
    assert core["needs_review"] and "cannot run on releases before 1.0.0" in core["title"]


@pytest.mark.quick
def test_a_value_of_a_literal_type_is_a_feature():
    assert not is_absent("lgprobe.host.model.history:Impact[silent]")
    assert is_absent("lgprobe.host.model.history:Impact[quiet]")
