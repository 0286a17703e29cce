"""The cost check on real releases."""

import pytest

from lgprobe.host.checks.cost import check as cost
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.marks import mark_of
from support import altered_venv, environment


@pytest.mark.slow
def test_two_public_regressions_are_found_and_then_come_from_the_cache(monkeypatch):
    before, after = environment("1.0.1"), environment("1.1.5")
    result = cost.check(before, after, Settings(no_cache=True))
    assert not result.failures
    storage, importing = result.findings
    assert (storage.check, storage.harm, storage.id) == ("probes", "cost", "cost::storage")
    assert storage.triggers == (("create_react_agent",),)
    [change] = storage.changes
    assert change.id == "cost/react_agent::bytes_stored"
    assert change.after.value["size 10"] > 2 * change.before.value["size 10"]
    assert "`langgraph_sdk` is now loaded too" in importing.note

    monkeypatch.setattr(cost, "worker_for", None)
    again = cost.check(before, after, Settings())
    assert [(item.note, mark_of(item)) for item in again.findings] == [
        (item.note, mark_of(item)) for item in result.findings
    ]
    assert not cost.check(after, after, Settings(no_cache=True)).findings


@pytest.mark.slow
def test_a_leak_a_slowdown_and_a_crash_in_an_altered_release(tmp_path):
    leak = "_KEPT = []\n\n\nclass StateGraph("
    keep = "        _KEPT.append(self)\n        self.nodes = {}\n"
    slow = "        sum(range(60_000))\n        self.node = node\n"
    crash = "    def batch(self, ops):\n        __import__('os')._exit(3)\n\n    def _batch("
    edits = [
        ("langgraph/graph/state.py", "class StateGraph(", leak),
        ("langgraph/graph/state.py", "        self.nodes = {}\n", keep),
        ("langgraph/types.py", "        self.node = node\n", slow),
        ("langgraph/store/memory/__init__.py", "    def batch(", crash),
    ]
    altered = resolve(parse_one(str(altered_venv(tmp_path / "venv", edits)), Settings()), Settings())
    result = cost.check(environment(), altered, Settings())
    assert [[change.id for change in finding.changes] for finding in result.findings] == [
        ["cost/graph_per_request::objects_alive"],
        ["cost/fan_out::cpu_time"],
    ]
    assert result.failures == ["The cost of store could not be measured: it ended the process with exit status 3"]
