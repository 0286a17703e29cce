"""The packages that the user's own probes get."""

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import resolve_pair
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one


@pytest.mark.slow
def test_only_own_code_gets_the_projects_other_packages(app):
    folder = app("pin", {"six": "1.16.0", "iniconfig": "0.0.0"})
    target = parse_one(str(folder), Settings())
    assert "six" not in resolve(target, Settings()).packages
    settings = Settings(probes=folder, requirements=("pluggy==1.5.0",))
    both = resolve_pair(target, parse_one("1.2.13", settings), settings, own_code=True)
    for side in (both.before, both.after):
        assert (side.packages["six"], side.packages["pluggy"], side.paths) == ("1.16.0", "1.5.0", (str(folder),))
        assert side.notes[0].startswith("without iniconfig")


def test_a_package_of_another_index_is_not_taken_from_ours(app):
    folder = app("pin", {"six": "1.16.0"}, lock="uv.lock")
    found = resolve(parse_one(str(folder), Settings()), Settings(), own_code=True)
    assert "six" not in found.packages
    assert found.notes[0].startswith("without six")
