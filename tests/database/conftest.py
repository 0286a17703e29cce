import shutil
import tempfile
from pathlib import Path

import pytest

from lgprobe.host.checks.database.check import check
from lgprobe.host.checks.database.request import parse_database
from lgprobe.host.common.progress import silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe
from support import environment


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """The current folder: a project, with a temporary folder of its own beside it."""
    shutil.copytree(Path(__file__).with_name("shop"), tmp_path / "shop")
    (tmp_path / "shop/pyproject.toml").touch()
    (tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    monkeypatch.chdir(tmp_path / "shop")
    return tmp_path / "shop"


@pytest.fixture
def fill(shop):
    """Store the groups of threads that fill.py names."""

    def run(database, *groups, on=None):
        where = str(shop / database) if database.endswith(".db") else database
        job = Job(id="fill", source="fill", function="fill", arguments=(where, groups), paths=(str(shop),), preload=())
        [seen] = observe(
            on or environment("pin"), [job], Settings(allow_network=True, timeout=120)
        ).observations.values()
        assert seen.kind == "returned", seen.detail

    return run


@pytest.fixture
def read(shop):
    """Run the check alone. However it ends, it leaves no copy."""

    def run(database, *, sides=None, probes=(), progress=silent, settings=None, **options):
        request = parse_database(
            database, **{"history": False, "sample": None, "show_values": False, "serde": None, **options}
        )
        before, after = sides or (environment("pin"), environment())
        pair = Pair(before=before, after=after, moved=())
        checked = check(pair, request, shop, probes, settings or Settings(jobs=2), progress)
        assert not list(shop.with_name("tmp").iterdir())
        return checked

    return run
