"""Projects with several sources, and packages that are not from an index."""

import json

import pytest

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.moved import Side, find_moved
from lgprobe.host.environments.projects.reading import read_project
from lgprobe.host.model.environment import Environment
from support import write

pytestmark = pytest.mark.quick
SETTINGS = Settings(python="3.11")
SAVER = "langgraph-checkpoint"
REPOSITORY = "https://user:secret@example.org/lg.git"
COMMITS = "1a2b3c4" + "0" * 33, "5d6e7f8" + "0" * 33
ENTRY = f'name = "{SAVER}"\nversion = "4.1.1"\n'
# What each format adds for a package from git, an archive and a folder. `@@` is what differs between two locks.
DIRECT = {
    "uv.lock": (
        f'[[package]]\n{ENTRY}source = {{ git = "{REPOSITORY}?branch=main#@@" }}',
        f'[[package]]\n{ENTRY}source = {{ url = "https://example.org/a.zip" }}\nsdist = {{ hash = "sha256:@@" }}',
        f'[[package]]\n{ENTRY}source = {{ editable = "vendor" }}',
    ),
    "poetry.lock": (
        f'[[package]]\n{ENTRY}source = {{ type = "git", url = "{REPOSITORY}", resolved_reference = "@@" }}',
        f'[[package]]\n{ENTRY}files = [\n  {{file = "a.zip", hash = "sha256:@@"}},\n]\n'
        'source = { type = "url", url = "https://example.org/a.zip" }',
        f'[[package]]\n{ENTRY}source = {{ type = "directory", url = "vendor" }}',
    ),
    "pdm.lock": (
        f'[[package]]\n{ENTRY}git = "{REPOSITORY}"\nref = "main"\nrevision = "@@"',
        f'[[package]]\n{ENTRY}url = "https://example.org/a.zip"\nfiles = [{{file = "a.zip", hash = "sha256:@@"}}]',
        f'[[package]]\n{ENTRY}path = "./vendor"',
    ),
    "pylock.toml": (
        f'[[packages]]\n{ENTRY}vcs = {{ type = "git", url = "{REPOSITORY}", commit-id = "@@" }}',
        f'[[packages]]\n{ENTRY}archive = {{ url = "https://example.org/a.zip", hashes = {{ sha256 = "@@" }} }}',
        f'[[packages]]\nname = "{SAVER}"\ndirectory = {{ path = "vendor" }}',
    ),
    "Pipfile.lock": (
        {"git": REPOSITORY, "ref": "@@"},
        {"file": "https://example.org/a.zip", "hashes": ["sha256:@@"]},
        {"path": "./vendor"},
    ),
    "requirements.txt": (
        f"{SAVER} @ git+{REPOSITORY}@@@#subdirectory=libs/checkpoint",
        f"{SAVER} @ https://example.org/a.zip#sha256=@@",
        "-e ./vendor",
    ),
}


def read(path):
    return read_project(path, SETTINGS)


def moved(old, new):
    """Between two projects, in environments that hold the index's release of the saver."""
    environment = Environment(label="any", python="3.11", packages={"langgraph": "1.2.11", SAVER: "4.1.1"})
    sides = []
    for project in map(read, (old, new)):
        versions = {**project.locked, **{name: origin.label for name, origin in project.origins.items()}}
        sides.append(Side(environment=environment, project=project, versions=versions, settled=()))
    return find_moved(*sides, SETTINGS)


@pytest.mark.parametrize("name", DIRECT)
@pytest.mark.parametrize("kind", ["git", "archive", "folder"])
def test_a_package_from_elsewhere_moves_and_no_release_stands_for_it(tmp_path, writers, name, kind):
    added = DIRECT[name][["git", "archive", "folder"].index(kind)]
    for side, commit in (("old", COMMITS[0]), ("same", COMMITS[0]), ("new", COMMITS[1])):
        text = writers[name]({"langgraph": "1.2.11"})
        if name == "Pipfile.lock":
            text = json.dumps({**json.loads(text), "develop": {SAVER: added}})
        else:
            text += added
        write(tmp_path / side / name, commit.join(text.rsplit("@@", 1)))
        write(tmp_path / side / "vendor/pyproject.toml", f'[project]\nname = "{SAVER}"')
        write(tmp_path / side / "vendor/base.py", f"COMMIT = {commit!r}")
    [item] = moved(tmp_path / "old", tmp_path / "new")
    assert (item.package, item.in_stack, item.installed) == (SAVER, True, False)
    if kind != "folder":
        assert (item.before, item.after) == (f"{kind} 1a2b3c4", f"{kind} 5d6e7f8")
    assert moved(tmp_path / "old", tmp_path / "same") == ()
    assert "secret" not in repr(read(tmp_path / "new"))


def test_a_repository_without_a_name_is_assumed_to_be_in_the_stack(tmp_path):
    old, new = (write(tmp_path / f"{tag}.txt", f"langgraph==1.2.11\ngit+{REPOSITORY}@{tag}") for tag in ("v1", "v2"))
    [item] = moved(old, new)
    assert (item.package, item.after, item.in_stack) == ("example.org/lg.git", "git example.org/lg.git@v2", True)
    assert item.assumed


def uv_lock(number, extra=""):
    needs = {"app": "team requests", "team": "agents", "agents": "langgraph", "saver": SAVER, "requests": "", SAVER: ""}
    text = f'version = 1\n[[package]]\nname = "langgraph"\nversion = "1.2.11"\n{extra}\n'
    for name, listed in needs.items():
        text += f'[[package]]\nname = "{name}"\nversion = "{number}"\n'
        text += "dependencies = [" + ", ".join(f'{{ name = "{need}" }}' for need in listed.split()) + "]\n"
        text += 'source = { editable = "." }\n' if name == "app" else ""
    return text


def test_the_stack_is_what_depends_on_it_and_not_the_project_itself(tmp_path):
    added = '[[package]]\nname = "new"\nversion = "1"\ndependencies = [{ name = "team" }]'
    old, new = write(tmp_path / "old/uv.lock", uv_lock("1")), write(tmp_path / "new/uv.lock", uv_lock("2", added))
    expected = {SAVER: True, "agents": True, "team": True, "saver": True, "new": True, "requests": False}
    assert {item.package: item.in_stack for item in moved(old, new)} == expected
    assert {item.package: item.in_stack for item in moved(new, old)} == expected


@pytest.mark.parametrize("package", [SAVER, "agents"])
def test_two_versions_in_one_lock_are_refused(tmp_path, package):
    write(tmp_path / "uv.lock", uv_lock("1", f'[[package]]\nname = "{package}"\nversion = "2"'))
    with pytest.raises(WrongInput, match=f"has {package} 1 and 2"):
        read(tmp_path)


@pytest.mark.parametrize(
    ("first", "second"),
    [("requirements-dev.txt", "requirements-prod.txt"), ("uv.lock", "poetry.lock"), ("uv.lock", "requirements.txt")],
)
def test_files_must_agree_about_the_stack_unless_one_is_named(tmp_path, writers, first, second):
    def lock(name, packages):
        write(tmp_path / name, writers.get(name, writers["requirements.txt"])({"langgraph": "1.2.11", **packages}))

    lock(first, {SAVER: "4.1.1", "six": "1.16.0"})
    lock(second, {SAVER: "4.1.1", "six": "1.17.0"})
    assert (read(tmp_path).source.name, read(tmp_path).variants) == (first, {"six": {"1.17.0"}})
    lock(second, {SAVER: "4.3.0"})
    with pytest.raises(WrongInput, match=rf"{first} and \S+{second} disagree about {SAVER} \(4.1.1 and 4.3.0\)"):
        read(tmp_path)
    assert read(tmp_path / second).locked[SAVER] == "4.3.0"


def test_what_only_a_second_file_pins_is_seen_to_move(tmp_path):
    for side, number in (("old", "1.5.3"), ("new", "1.7.1")):
        write(tmp_path / side / "requirements-dev.txt", "langgraph==1.2.11")
        write(tmp_path / side / "requirements-docs.txt", "this is no requirement")
        write(tmp_path / side / "requirements-prod.txt", f"langchain=={number}")
    [item] = moved(tmp_path / "old", tmp_path / "new")
    assert (item.package, item.before, item.after) == ("langchain", "1.5.3", "1.7.1")


def installed(folder, packages):
    write(folder / "pyvenv.cfg", "version = 3.11.9")
    for name, number in packages.items():
        info = f"{name.replace('-', '_')}-{number}.dist-info"
        for site in ("lib/python3.11/site-packages", "Lib/site-packages"):
            write(folder / site / info / "METADATA", f"Name: {name}\nVersion: {number}\n")


def test_what_is_unpinned_comes_from_the_virtual_environment(tmp_path):
    installed(tmp_path / ".venv", {"langgraph": "1.2.11", SAVER: "4.1.1", "pydantic": "2.11.5", "six": "1.16.0"})
    file = write(tmp_path / "requirements.txt", "langgraph==1.2.11\npydantic>=2\nsix==1.17.0")
    for path in (tmp_path, file):
        project = read(path)
        assert project.locked == {"langgraph": "1.2.11", SAVER: "4.1.1", "pydantic": "2.11.5", "six": "1.17.0"}
        assert "where .venv differs: six" in project.notes[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("requirements.txt", "langgraph==1.3.6"),
        ("requirements.txt", f"langgraph==1.2.11\n{SAVER}>=4.3"),
        ("uv.lock", 'version = 1\n[[package]]\nname = "langgraph"\nversion = "1.3.6"'),
    ],
)
def test_a_virtual_environment_that_disagrees_is_never_passed_over(tmp_path, name, text):
    installed(tmp_path / ".venv", {"langgraph": "1.2.11", SAVER: "4.1.1"})
    file = write(tmp_path / name, text)
    with pytest.raises(WrongInput, match=rf"disagree about .* lgprobe upgrade \S+{name} --from \S+\.venv"):
        read(tmp_path)
    assert SAVER not in read(file).locked
    assert ".venv has langgraph" in read(file).notes[0]
    assert read_project(tmp_path, SETTINGS, other_side=tmp_path / ".venv").notes == ()
