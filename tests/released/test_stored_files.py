"""What lgprobe 0.1.0 wrote, in the folder of that name, still opens and still means the same."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from lgprobe.host.checks.coverage.result import stored_blind_spots
from lgprobe.host.checks.threads import record as thread_record
from lgprobe.host.common.settings import Settings
from support import ROOT, lgprobe, lgprobe_json

RELEASED = Path(__file__).with_name("0.1.0")


def missing_keys(old, new, path=""):
    """The keys that the old JSON has and the new lacks. Of a list of objects, the first stands for the rest."""
    if isinstance(old, list) and old and isinstance(old[0], dict):
        return missing_keys(old[0], new[0], f"{path}[0]")
    if not isinstance(old, dict):
        return []
    inner = [key for name in old if name in new for key in missing_keys(old[name], new[name], f"{path}.{name}")]
    return [f"{path}.{name}" for name in old if name not in new] + inner


def stored(name):
    return json.loads((RELEASED / name).read_text(encoding="utf-8"))


def test_expectations_pins_and_the_ledger(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "project")
    done = lgprobe_json("run", "1.2.11", "1.2.25", "--probes", "probes", cwd=folder)
    assert (done.returncode, missing_keys(stored("run.json"), done.json)) == (0, [])
    assert done.json["probes"] == stored("run.json")["probes"]
    changes = zip(done.json["changes"], stored("run.json")["changes"], strict=True)
    assert all(now.items() >= then.items() for now, then in changes)
    assert lgprobe("accept", cwd=folder).returncode == 0
    for name in ("store.yaml", "pins/1.2.11.txt", "pins/1.2.25.txt"):
        assert (folder / "expectations" / name).read_bytes() == (RELEASED / "expectations" / name).read_bytes()
    assert lgprobe("report", "--probes", "probes", cwd=folder).returncode == 0


def test_marks_and_the_keys_of_upgrade(tmp_path):
    shutil.copy(RELEASED / "marks.toml", tmp_path / "pyproject.toml")
    done = lgprobe_json("upgrade", "1.3.6", "--from", "pin", cwd=tmp_path)
    marks = tomllib.loads((RELEASED / "marks.toml").read_text(encoding="utf-8"))["tool"]["lgprobe"]["reviewed"]
    marked = {mark.rpartition("@")[0] for mark in marks}
    waiting = [
        change["since"]
        for change in done.json["changes"]
        if change["needs_review"] and marked & {item["probe"] for item in (change, *change["also"])}
    ]
    assert waiting == []
    assert done.json["unmatched_marks"] == []
    assert missing_keys({**stored("upgrade.json"), "changes": [], "hazards": []}, done.json) == []
    assert stored("upgrade.json")["changes"][0].keys() <= done.json["changes"][0].keys()


@pytest.mark.quick
def test_the_json_files_of_the_record(tmp_path):
    folder = shutil.copytree(RELEASED / "catalogue", tmp_path / "expectations")
    shutil.copytree(ROOT / "expectations/pins", folder / "pins")
    results = stored("catalogue/stored-threads.json")["results"]
    assert len(thread_record.read(folder, Settings())) == sum(len(r["probes"]) * len(r["targets"]) for r in results)
    assert len(stored_blind_spots(folder).functions) == len(stored("catalogue/blind-spots.json")["functions"])
