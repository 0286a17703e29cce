"""`lgprobe upgrade`, as a user runs it."""

import tomllib

import pytest

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.settings import Settings
from lgprobe.host.output.markdown import to_markdown
from lgprobe.host.output.terminal import Screen, to_text
from lgprobe.host.workflows.upgrade.marks import read_marks, require_markable, write_marks
from lgprobe.host.workflows.upgrade.request import Request
from lgprobe.host.workflows.upgrade.stages import upgrade
from support import altered_venv, environment, lgprobe, lgprobe_json, write

# From 1.0.9 to 1.1.0 the first two change, and the third is a hazard on both sides.
PLAIN, OVERWRITE = "state/schemas::other_classes", "reducers/resetting::overwrite_through_json"
HAZARD = "state/unknown_keys::misspelt_key"
GRAPH = "from langgraph.graph import StateGraph\n\nclass State:\n    x: int\nStateGraph(State).compile().invoke({})\n"


def answer(origin, goal, keyword=None, *, probes=None, **options):
    return upgrade(Request(origin=str(origin), goal=str(goal), **options), Settings(keyword=keyword, probes=probes))


def changes(result, check="probes"):
    return [change for change in result.document.data["changes"] if change["check"] == check]


def offered_marks(result):
    return to_markdown(result.document).partition("```toml\n")[2].partition("```")[0]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_from_a_lock_to_a_verdict_without_touching_the_project(app, tmp_path):
    folder, mark = app("1.0.10"), tmp_path / "mark"
    with (folder / "requirements.txt").open("a") as file:
        file.write("-e .\n")
    for name in ("setup.py", "conftest.py", "sitecustomize.py"):
        write(folder / name, f"open({str(mark)!r}, 'w')\n")
    write(folder / ".env", "LANGGRAPH_FROM_THE_FILE=1\n")
    write(folder / "bot/graph.py", GRAPH)
    before = contents(folder)
    arguments = ("upgrade", "1.1.0", "--from", "app", "-k", f"{PLAIN} or {HAZARD}", "--report", "report.md")
    done = lgprobe_json(*arguments, cwd=tmp_path, env={"LANGGRAPH_STRICT_MSGPACK": "its-value"})
    assert (done.returncode, done.json["verdict"]) == (1, "review")
    assert done.stdout.startswith("Review: langgraph 1.0.10 to 1.1.0: ")
    [change] = done.json["changes"]
    assert (change["probe"], change["since"], change["on_record"]) == (PLAIN, {"langgraph": "1.1.0"}, True)
    assert change["before"] != change["after"]
    assert change["uses"] == [{"feature": "plain state class", "file": "bot/graph.py", "line": 3}]
    assert [hazard["probe"] for hazard in done.json["hazards"]] == [HAZARD]
    for text in (done.stdout, (tmp_path / "report.md").read_text(encoding="utf-8").replace("\\", "")):
        assert all(part in text for part in ("requirements.txt", "bot/graph.py:3", "LANGGRAPH_STRICT_MSGPACK"))
        assert "its-value" not in text and "FROM_THE_FILE" not in text
    assert not mark.exists()
    assert contents(folder) == before


@pytest.mark.slow
def test_a_mark_passes_that_change_and_no_other(app):
    folder = app("1.0.10")
    result = answer(folder, "1.1.0", PLAIN)
    offered = offered_marks(result)
    assert tomllib.loads(offered)["tool"]["lgprobe"]["reviewed"] == {changes(result)[0]["mark"]: ""}
    write(folder / "pyproject.toml", offered.replace('""', '"We use <b>TypedDict</b>."'))
    passed = answer(folder, "1.1.0", PLAIN)
    assert (passed.verdict, len(changes(passed))) == ("clear", 1)
    assert "Reviewed: We use <b>TypedDict</b>." in to_text(passed.document, Screen(in_full=True))
    assert "<b>" not in to_markdown(passed.document).replace("\\<", "")
    # The same probe, with another before and after.
    newer = app("1.1.0", pyproject=offered.replace('""', '"Fine."'), folder="new")
    back = answer(newer, folder / "requirements.txt", PLAIN)
    assert (back.verdict, changes(back)[0]["undone"]) == ("review", True)
    assert "This has changed again since you marked it: We use" in to_text(back.document)
    assert "Undoes this change: " in to_text(back.document)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('[tool.lgprobe.reviewed]\n"a::b@0123456789" = " "', "has no reason"),
        ('[tool.lgprobe.reviewed]\n"a::b" = "fine"', "is not a mark"),
        ('[tool.lgprobe]\nreviewed = ["a::b@0123456789"]', "wrong type"),
        ("[tool.lgprobe.reviewd]", "no setting 'reviewd'"),
    ],
)
def test_a_wrong_mark_is_refused(tmp_path, text, said):
    write(tmp_path / "pyproject.toml", text)
    with pytest.raises(WrongInput, match=said):
        read_marks(tmp_path)


def test_a_change_whose_trigger_is_absent_is_listed_and_gates_only_when_strict(app):
    base, head = app("1.0.10", folder="base"), app("1.3.6", folder="head")
    write(head / "graph.py", GRAPH)
    found = changes(answer(base, head, f"{PLAIN} or {OVERWRITE}"))
    assert [(change["probe"], change["evidence"], change["absent"]) for change in found] == [
        (PLAIN, "may apply", ""),
        (OVERWRITE, "ruled out", "Overwrite"),
    ]
    assert not found[1]["needs_review"]
    assert changes(answer(base, head, OVERWRITE, strict=True))[0]["needs_review"]


def test_clear_still_says_what_was_not_checked(app):
    folder = app("1.3.6")
    result = answer(folder, folder / "requirements.txt", HAZARD)
    assert (result.verdict, result.document.data["compared"]) == ("clear", 1)
    assert "Not checked" in to_text(result.document).split("\n")


def test_a_blocked_release_is_still_reported_on(app):
    result = answer(app("1.0.10", pyproject='[project]\ndependencies = ["langgraph<1.1"]\n'), "1.1.0", PLAIN)
    assert (result.verdict, result.verdict.status, len(changes(result))) == ("blocked", 1, 1)
    assert "No newer release is reachable" in to_markdown(result.document)


@pytest.mark.slow
def test_a_yanked_release_is_never_clear():
    result = answer("1.2.2", "1.2.3", HAZARD)
    assert (result.verdict, changes(result)) == ("review", [])
    assert result.document.data["yanked"]
    assert "\nWarning: langgraph 1.2.3 was yanked: " in to_text(result.document)


def test_a_release_that_the_index_lacks_hides_no_yank(app):
    base, head = app("1.2.2", folder="base"), app("1.2.3", {"langgraph-checkpoint-redis": "0.0.0.1"}, folder="head")
    assert answer(base, head, HAZARD).document.data["yanked"]


@pytest.mark.slow
def test_a_virtual_environment_is_observed_and_not_looked_up(tmp_path):
    # This one keeps a key that every release drops.
    edit = ("langgraph/pregel/main.py", "            return latest\n", "            return {**latest, 'extra': 1}\n")
    altered_venv(tmp_path / ".venv", [edit])
    result = answer(tmp_path, "1.3.6", HAZARD)
    [change] = changes(result)
    assert (result.verdict, change["on_record"], result.document.data["hazards"]) == ("review", False, [])
    assert change["before"]["value"]["extra"] == 1


def test_nothing_to_run_and_nothing_to_read(tmp_path):
    done = lgprobe_json("upgrade", "1.1.0", "--from", "1.0.10", "-k", "no_such_probe", cwd=tmp_path)
    assert (done.returncode, done.json["verdict"], done.json["compared"]) == (3, "could not check", 0)
    done = lgprobe("upgrade", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "has no langgraph to start from" in done.stderr


@pytest.mark.slow
def test_blind_spots(tmp_path):
    done = lgprobe_json("upgrade", "1.1.0", "--from", "1.0.10", "-k", HAZARD, "--blind-spots", cwd=tmp_path)
    share = done.json["blind_spots"]["changed_lines"]
    assert 0 < share["reached"] < share["total"]
    assert "of the lines that changed from 1.0.10 to 1.1.0" in done.stdout


@pytest.mark.slow
def test_a_module_that_no_longer_imports_is_one_change():
    result = answer("1.0.10", "1.0.10,langgraph-prebuilt==1.0.13", "prebuilt/validation or tool_errors")
    [change] = changes(result)
    assert (result.verdict, change["impact"], change["since"]) == ("review", "loud", {"langgraph-prebuilt": "1.0.9"})
    assert change["after"]["value"] == "ImportError" and len(change["also"]) > 5
    assert "cannot import name" in to_text(result.document)


def test_the_saver_that_we_add_works_where_the_project_has_no_orjson(tmp_path):
    packages = dict(environment().packages)
    kept = (f"{name}=={number}\n" for name, number in packages.items() if "sqlite" not in name and name != "orjson")
    write(tmp_path / "requirements.txt", "".join(kept))
    assert {"langgraph-checkpoint-sqlite", "orjson"} <= environment(str(tmp_path)).packages.keys()


@pytest.mark.slow
def test_a_package_of_the_stack_that_nothing_ran_needs_review_and_can_be_marked(app):
    old = {"deepagents": "0.5.0", "langgraph-checkpoint-postgres": "3.0.4", "six": "1.16.0"}
    new = {"deepagents": "0.5.1", "langgraph-checkpoint-postgres": "3.0.5", "six": "1.17.0"}
    base, head = app("pin", old, folder="base"), app("pin", new, folder="head")
    result = answer(base, head, HAZARD)
    agents, saver = sorted(changes(result, "unchecked"), key=lambda change: change["probe"])
    assert (result.verdict, agents["before"]["value"], agents["after"]["value"]) == ("review", "0.5.0", "0.5.1")
    assert "`lgprobe " in agents["note"] and "`lgprobe upgrade " in saver["note"]
    assert [item["probed"] for item in result.document.data["moved"]] == [False] * 3
    write(head / "pyproject.toml", offered_marks(result).replace('""', '"Our own tests cover it."'))
    assert answer(base, head, HAZARD).verdict == "clear"
    app("pin", {**new, "deepagents": "0.5.2"}, folder="head")
    assert answer(base, head, HAZARD).verdict == "review"


def test_a_bump_of_an_unrelated_package_is_clear(app):
    base, head = app("pin", {"six": "1.16.0"}, folder="base"), app("pin", {"six": "1.17.0"}, folder="head")
    assert answer(base, head, HAZARD).verdict == "clear"


@pytest.mark.slow
def test_a_package_that_is_only_imported_is_not_exercised():
    def probed(keyword):
        moved = answer("1.2.11", "1.2.25", keyword).document.data["moved"]
        return {item["package"] for item in moved if item["in_stack"] and item["probed"]}

    assert {"langgraph", "langgraph-prebuilt"} & probed(HAZARD) == {"langgraph"}
    assert "langgraph-prebuilt" in probed("prebuilt/validation")


@pytest.mark.slow
def test_a_feature_that_goes_is_a_change_whatever_else_stays():
    keyword = "(delta_storage::parallel_write_order and not on_exit) or misspelt_key"
    result = answer("1.2.11,langgraph-checkpoint==4.3.0", "1.1.10,langgraph-checkpoint==4.3.0", keyword)
    [change] = changes(result)
    assert (change["after"]["kind"], change["impact"], change["needs_review"]) == ("unsupported", "loud", True)


@pytest.mark.slow
def test_a_change_to_an_existing_stream_needs_review():
    assert [change["needs_review"] for change in changes(answer("1.2.24", "1.2.25", "tool_events_while"))] == [True]


@pytest.mark.slow
def test_own_probes_that_cannot_run_are_neither_the_same_nor_a_change(app, tmp_path):
    base, head = app("pin", {"six": "1.16.0"}, folder="base"), app("pin", folder="head")
    probes = """
        def probe_fine(): return 1
        def probe_changed(): import importlib.util; return bool(importlib.util.find_spec("six"))
        def probe_typo(): return nothing
        def probe_both_sides(): from langgraph.types import Gone
        def probe_one_side(): import six
        """
    write(tmp_path / "probes/mine.py", probes)
    write(tmp_path / "expectations/mine.yaml", "fine:\n- observed: 1\nboth_sides:\n- observed: 1")
    result = answer(base, head, probes=tmp_path / "probes", mark_reason="Fine.")
    data = result.document.data
    assert (result.verdict.status, data["compared"]) == (3, 2)
    assert [change["probe"] for change in data["changes"]] == ["mine::changed"]
    assert not (head / "pyproject.toml").exists() and "No mark was written" in to_text(result.document)
    for name, cause in (("typo", "NameError"), ("both_sides", "'Gone'"), ("one_side", "No module named 'six'")):
        assert [text for text in data["failed"] if f"mine::{name}" in text and cause in text]


def test_mark_writes_marks_that_hold_whichever_probes_run(app):
    one, other = "messages/ids::copies_of_a_new_message", "messages/ids::id_of_a_new_message"  # Of one cause.
    old_marks = f'[tool.lgprobe.reviewed]\n"{one}@0123456789" = "Old."\n"gone::probe@0123456789" = "Older."\n'
    base, head = app("pin", folder="base"), app("1.3.6", folder="head", pyproject=old_marks)
    printed = to_text(answer(base, head, one).document)
    assert "since you marked it: Old." in printed and "can go: gone::probe@0123456789." in printed
    marked = answer(base, head, one, mark_reason='We copy "no" message.')
    assert (marked.verdict, "Old." in read_marks(head).values(), "Older." in read_marks(head).values()) == (
        "clear",
        False,
        True,
    )
    assert [change["reviewed"] for change in changes(answer(base, head, other))] == ['We copy "no" message.']


@pytest.mark.quick
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "\ufeff[project]  # Ours.\nname   = 'app'",
        "[tool.ruff]\nfix = true\n\n# About the build.\n[build-system]\nrequires = [\n  'a',\n]\n\n[tool.mypy]\n",
        '[tool.lgprobe.reviewed]\n# Why.\n"a::b@0123456789" = "Fine."\n\n[tool.ruff]\nfix = true\n',
    ],
)
def test_writing_marks_only_adds_lines(tmp_path, text, newline):
    path, reason = tmp_path / "pyproject.toml", 'A "quote", a \\ and\na break.'
    path.write_bytes(text.replace("\n", newline).encode())
    before = read_marks(tmp_path)
    write_marks(tmp_path, add={"c::d@abcdef0123": reason}, remove=())
    assert read_marks(tmp_path) == {**before, "c::d@abcdef0123": reason}
    lines = iter(path.read_bytes().decode().split(newline if "\n" in text else "\n"))
    assert all(line in lines for line in text.split("\n"))


@pytest.mark.quick
@pytest.mark.parametrize(
    ("content", "mode", "said"),
    [
        (b"[project]\n", 0o444, "read-only"),
        ("[project]\n".encode("utf-16"), 0o644, "not UTF-8"),
        (b"tool = { ruff = { fix = true } }\n", 0o644, "inline table"),
        (b"[tool]\nlgprobe = {}\n", 0o644, "inline table"),
    ],
)
def test_a_file_that_cannot_take_marks_is_refused_and_left_alone(tmp_path, content, mode, said):
    path = tmp_path / "pyproject.toml"
    path.write_bytes(content)
    path.chmod(mode)
    with pytest.raises(WrongInput, match=said):
        require_markable(tmp_path)
    assert path.read_bytes() == content


@pytest.mark.quick
def test_marks_are_written_through_a_link_that_leads_somewhere(tmp_path):
    link, real = tmp_path / "pyproject.toml", tmp_path / "shared.toml"
    link.symlink_to(real)
    with pytest.raises(WrongInput, match="not a file"):
        require_markable(tmp_path)
    real.write_text("tool.ruff.fix = true\n")
    write_marks(tmp_path, add={"c::d@abcdef0123": "Fine."}, remove=())
    assert link.is_symlink() and "Fine." in real.read_text()
