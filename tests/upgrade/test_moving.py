"""The environment that is moved to, and what blocks it. These ask the real resolver and run no probe."""

import shlex

import pytest

from lgprobe.host.checks.install import check as install
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index, pythons
from lgprobe.host.environments.pair import blockers
from lgprobe.host.environments.pair.goal import parse_goal
from lgprobe.host.environments.pair.pair import resolve_pair
from lgprobe.host.environments.pair.reach import Reach
from lgprobe.host.environments.projects.dependents import MOST_PACKAGES_READ
from lgprobe.host.environments.projects.documents import toml_of
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.environments.uv import uv
from support import environment, write

SETTINGS = Settings()


def between(origin, *goals):
    goal = parse_goal(list(map(str, goals)), SETTINGS)
    return resolve_pair(parse_one(str(origin), SETTINGS), goal, SETTINGS, own_code=False)


def moves(both):
    return {item.package: item.after for item in both.moved}


def test_only_langgraph_moves_if_nothing_else_must(app):
    both = between(app("pin", lock="uv.lock"), "1.2.13")
    assert both.before.packages == environment("pin").packages
    assert both.after.packages == {**both.before.packages, "langgraph": "1.2.13"}
    assert (moves(both), both.blockers, both.reach) == ({"langgraph": "1.2.13"}, (), None)


def test_latest_leaves_the_rest_as_locked_and_today_does_not(app):
    folder = app("pin")
    latest = moves(between(folder, "latest"))
    assert "langgraph-checkpoint" in latest
    assert "pydantic" not in latest
    assert {"langgraph-checkpoint", "pydantic"} <= moves(between(folder, "1.2.13@today")).keys()


def test_a_named_package_moves_too(app):
    both = between(app("pin"), "1.2.11,langgraph-checkpoint==4.2.0")
    assert moves(both) == {"langgraph-checkpoint": "4.2.0"}


@pytest.mark.slow
def test_a_cap_is_named_with_the_oldest_release_that_lifts_it(app):
    both = between(app("pin", {"langchain": "1.3.14"}), "1.3.6")
    [blocker] = both.blockers
    assert (blocker.kind, blocker.package, blocker.lifted_by) == ("cap", "langchain", "1.5.3")
    assert blocker.text.startswith("langchain 1.3.14 needs langgraph>=1.2.5,<1.3.0.")
    assert (both.after.release, moves(both)["langchain"]) == ("1.3.6", "1.5.3")
    assert both.after.packages["langchain"] == "1.5.3"
    reach = both.reach()
    assert (reach.alone, reach.unblocked) == ("1.2.13", "1.2.25")
    assert "langgraph-checkpoint" in reach.moves


def test_own_specifiers_and_requires_python_block(app):
    pyproject = """
        [project]
        requires-python = ">=3.10"
        dependencies = ["langgraph>=1.2,<1.2.13", "langgraph-checkpoint<4.2", "pydantic>=2"]
        """
    both = between(app("pin", pyproject=pyproject), "1.3.6")
    assert [blocker.text for blocker in both.blockers] == [
        "langgraph 1.3.6 needs Python >=3.11, and requires-python in your pyproject.toml (>=3.10) still allows 3.10. "
        "Raise it.",
        "Your pyproject.toml asks for langgraph>=1.2,<1.2.13. Widen it to allow 1.3.6.",
        "Your pyproject.toml asks for langgraph-checkpoint<4.2. Widen it to allow 4.4.2.",
    ]
    assert both.reach() == Reach(alone="1.2.12", unblocked="1.2.12")


def test_a_specifier_that_can_be_kept_is_kept(app):
    both = between(app("pin", pyproject='[project]\ndependencies = ["langgraph-checkpoint<4.4"]\n'), "1.2.25")
    assert both.blockers == ()
    assert both.after.packages["langgraph-checkpoint"].startswith("4.3.")


def test_an_override_lifts_every_cap(app):
    pyproject = '[tool.uv]\noverride-dependencies = ["langgraph>=1"]\n'
    assert between(app("pin", {"langchain": "1.3.14"}, pyproject=pyproject), "1.3.6").blockers == ()


def test_a_pre_release_stays_itself(app):
    both = between(app("1.0.9", {"langgraph": "1.0.10rc1"}), "1.0.10")
    assert (both.before.release, moves(both)) == ("1.0.10rc1", {"langgraph": "1.0.10"})


def test_a_package_that_cannot_be_looked_up_hides_no_other_cap(app):
    both = between(app("pin", {"langchain": "1.3.14", "six": "0.0.0"}), "1.3.6")
    assert ([blocker.package for blocker in both.blockers], both.unread) == (["langchain"], ("six",))


def test_what_two_locks_leave_open_is_the_same_on_both_sides(tmp_path):
    for name, release in (("base.txt", "1.2.11"), ("head.txt", "1.2.13")):
        packages = {**environment("pin").packages, "langgraph": release, "six": f"1.{release[-2:]}.0"}
        write(tmp_path / name, "".join(f"{key}=={value}\n" for key, value in packages.items() if "sqlite" not in key))
    both = between(tmp_path / "base.txt", tmp_path / "head.txt")
    assert moves(both) == {"langgraph": "1.2.13", "six": "1.13.0"}
    assert "langgraph-checkpoint-sqlite" in both.before.packages
    assert both.after.packages == {**both.before.packages, "langgraph": "1.2.13"}


def test_a_release_that_does_not_exist(app):
    with pytest.raises(WrongInput, match=r"Nearest: 1\.2\.25 and 1\.3\.1"):
        between(app("pin"), "1.3.0")


def test_the_python_in_use_blocks(app):
    folder = app("pin")
    write(folder / ".python-version", "3.10\n")
    [blocker] = blockers.of_python(read_project(folder, SETTINGS), index.find("langgraph", "1.3.6", SETTINGS), {})
    assert "needs Python >=3.11, and you use 3.10 (from .python-version)" in blocker.text


def test_the_index_tells_which_requirements_are_in_the_stack(app):
    old = app("pin", {"deepagents": "0.7.31", "six": "1.16.0", "iniconfig": "0.0.0"}, folder="old")
    new = app("pin", {"deepagents": "0.7.32", "six": "1.17.0"}, folder="new")
    found = {item.package: (item.in_stack, item.assumed, item.installed) for item in between(old, new).moved}
    assert found == {"deepagents": (True, False, True), "six": (False, False, False), "iniconfig": (True, True, False)}


def test_a_changed_specifier_of_an_unpinned_package_is_a_move(app):
    old, new = app("1.3.6", folder="old"), app("1.3.6", folder="new")
    for folder, number in ((old, "1.5"), (new, "1.7")):
        write(folder / "requirements.txt", (folder / "requirements.txt").read_text() + f"langchain>={number}")
    [item] = between(old, new).moved
    assert (item.package, item.before, item.after, item.in_stack) == ("langchain", ">=1.5", ">=1.7", True)


def test_the_same_release_stands_in_for_both_commits(app):
    old, new = app("pin", folder="old"), app("pin", folder="new")
    for folder, commit in ((old, "1a2b3c4"), (new, "5d6e7f8")):
        lines = [line for line in environment("pin").pins if not line.startswith("langgraph-prebuilt")]
        lines.append(f"langgraph-prebuilt @ git+https://example.org/lg.git@{commit}")
        write(folder / "requirements.txt", "\n".join(lines))
    both = between(old, new)
    [item] = both.moved
    assert (item.before, item.after, item.in_stack, item.installed) == ("git 1a2b3c4", "git 5d6e7f8", True, False)
    assert both.before.packages == both.after.packages
    assert "in place of git 5d6e7f8" in both.after.notes[0]


def test_a_pin_that_moved_without_its_lock_is_refused(app):
    old, new = (
        app("pin", lock="uv.lock", pyproject=f'[project]\ndependencies = ["langgraph=={number}"]', folder=number)
        for number in ("1.2.11", "1.3.6")
    )
    with pytest.raises(WrongInput, match=r"out of date: it has langgraph 1\.2\.11, and pyproject\.toml asks for"):
        between(old, new)


def test_several_requirements_move_together_and_the_first_leads(app):
    both = between(app("pin", {"langchain": "1.3.14"}), "langchain==1.5.3", "1.3.6", "six>=1")
    assert (
        [item.package for item in both.moved if item.asked]
        == list(moves(both))[:3]
        == ["langchain", "langgraph", "six"]
    )
    assert (both.blockers, both.after.release, both.after.packages["langchain"]) == ((), "1.3.6", "1.5.3")
    assert both.command.text.startswith("pip install langchain==1.5.3 langgraph==1.3.6 six==")


def test_another_package_moves_within_a_release():
    both = between("pin", "langgraph-checkpoint==4.2.0")
    assert both.after.packages == {**environment("pin").packages, "langgraph-checkpoint": "4.2.0"}
    assert moves(both) == {"langgraph-checkpoint": "4.2.0"}


def test_a_package_that_needs_one_which_goes_down_goes_down_too(app):
    both = between(app("pin", {"langchain": "1.3.14"}), "0.6.11")
    [blocker] = [item for item in both.blockers if item.package == "langchain"]
    assert "is the newest release that lifts that" in blocker.text
    # Not a release from before langchain-core, which would let that stay as it is.
    assert blocker.lifted_by.startswith("0.3.") and both.after.packages["langchain-core"].startswith("0.3.")


def test_the_command_gives_the_versions_that_are_probed(tmp_path):
    def run(*arguments):
        # The same indexes as lgprobe's own calls use.
        uv("--directory", tmp_path, *arguments, "--python", pythons.find("3.11"))

    pyproject = """
        [project]
        name = "app"
        version = "0"
        requires-python = "==3.11.*"
        dependencies = ["langchain>=1.3", "langchain-core<1.5"]
        [dependency-groups]
        graphs = ["langgraph==1.2.11"]
        [tool.uv]
        package = false
        """
    write(tmp_path / "pyproject.toml", pyproject)
    run("lock", "-P", "langchain==1.3.14")
    both = between(tmp_path, "1.3.6")
    assert [blocker.package for blocker in both.blockers] == ["langchain-core", "langgraph", "langchain"]
    for step in both.command.text.split(" && "):
        run(*shlex.split(step)[1:])
    locked = read_project(tmp_path, SETTINGS).locked
    assert {name: both.after.packages[name] for name in locked} == locked
    assert toml_of(tmp_path / "pyproject.toml")["dependency-groups"] == {"graphs": ["langgraph==1.3.6"]}


def test_a_package_that_is_forced_down_is_a_finding_and_a_chosen_one_is_not(app):
    old = app("1.2.2", {"websockets": "16.0", "six": "1.17.0"}, folder="old")
    planned = between(old, "1.2.3", "langgraph-sdk==0.4.2")
    new = app("1.2.2", {**planned.after.packages, "six": "1.16.0"}, folder="new")
    for both in (planned, between(old, new)):
        result = install.check(both, SETTINGS)
        [finding] = result.findings
        assert (finding.check, finding.impact) == ("unchecked", "unknown")
        assert finding.title.startswith("websockets is forced down from 16.0 to 15.")
        assert f"langgraph-sdk {moves(both)['langgraph-sdk']} needs websockets" in finding.title
        assert any(text.startswith("langgraph 1.2.3 was yanked") for text in result.warnings)


def test_a_lock_that_passes_the_users_specifier_is_a_finding(app):
    pyproject = '[project]\ndependencies = ["six<1.17"]'
    old, new = (app("pin", {"six": number}, pyproject=pyproject, folder=number) for number in ("1.16.0", "1.17.0"))
    [finding] = install.check(between(old, new), SETTINGS).findings
    assert finding.title == "six moves from 1.16.0 to 1.17.0, though your pyproject.toml asks for <1.17."


@pytest.mark.slow
def test_a_dependency_that_the_index_lacks_gets_a_stand_in_unless_it_moves(tmp_path):
    def lock(side, **versions):
        packages = {**environment().packages, **versions}
        write(tmp_path / side / "requirements.txt", "\n".join(f"{name}=={packages[name]}" for name in packages))
        return parse_one(str(tmp_path / side), SETTINGS)

    old = lock("old", idna="3.10.77")
    pair = resolve_pair(old, lock("new", idna="3.10.77", six="1.17.0"), SETTINGS, own_code=False)
    assert pair.before.packages["idna"] == pair.after.packages["idna"] == "3.10"
    assert [item.package for item in pair.moved] == ["six"]
    assert "idna 3.10 stands in for 3.10.77, which the package index lacks" in pair.old.notes
    assert any("idna 3.10 stands in for 3.10.77" in note for note in resolve(old, SETTINGS).notes)
    for lacking, said in (({"idna": "3.10.78"}, "idna 3.10.7"), ({"langgraph-sdk": "0.4.77"}, "sdk 0.4.77")):
        with pytest.raises(CouldNotCheck, match=f"{said}.*, which the package index lacks"):
            resolve_pair(old, lock("new", **{"idna": "3.10.77", **lacking}), SETTINGS, own_code=False)


@pytest.mark.slow
def test_a_cap_is_found_among_very_many_private_packages(tmp_path):
    private = [f"private-{number}==1.0" for number in range(MOST_PACKAGES_READ + 1)]
    write(tmp_path / "requirements.txt", "\n".join([*environment("langchain==1.3.15").pins, *private]))
    assert "langchain" in [blocker.package for blocker in between(tmp_path, "1.3.6").blockers]
