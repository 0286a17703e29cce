"""`lgprobe upgrade --tests`, between two real environments that differ in langgraph-checkpoint alone."""

import pytest

from lgprobe.host.checks.tests import check
from lgprobe.host.checks.tests.suite import parse_tests
from lgprobe.host.common.progress import silent
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from support import environment, lgprobe, lgprobe_json, write

PAIR = ("1.2.11", "--from", "1.2.11,langgraph-checkpoint==4.1.1", "-k", "plain_run")

APP = """
    import importlib.metadata, operator
    from typing import Annotated, TypedDict
    from langgraph.channels.delta import DeltaChannel
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.graph import START, StateGraph

    IS_NEW = importlib.metadata.version("langgraph-checkpoint") != "4.1.1"
    THREAD = {"configurable": {"thread_id": "1"}}

    class Plain(TypedDict):
        log: Annotated[list, operator.add]

    class Delta(TypedDict):
        log: Annotated[list, DeltaChannel(lambda state, writes: state + [x for write in writes for x in write])]

    def graph(schema=Plain, saver=None, say=lambda: "a"):
        node = lambda state: {"log": [say()]}
        return StateGraph(schema).add_node("a", node).add_edge(START, "a").compile(saver)

    def migrate(word):
        saver = InMemorySaver()
        graph(Plain, saver).invoke({"log": ["old"]}, THREAD)
        graph(Delta, saver).invoke({"log": [word]}, THREAD)
        return graph(Delta, saver).get_state(THREAD).values["log"]
"""
TESTS = """
    import importlib.metadata, os, pathlib, secrets, socket
    import pytest
    from shop import IS_NEW, graph, migrate

    ONCE_A_PROCESS = secrets.token_hex(6)

    @pytest.mark.parametrize("word", ["one", "two"])
    def test_asserts_nothing(word):
        migrate(word)

    def test_is_noisy(tmp_path):
        pathlib.Path("written.txt").write_text("in the copy")
        graph(say=lambda: f"{secrets.token_hex(5)} {ONCE_A_PROCESS} {tmp_path}").invoke({"log": []})

    def test_knows_its_own_version():
        assert importlib.metadata.version("shop") == "2.5"

    def test_crashes():
        if IS_NEW:
            os._exit(7)

    def test_fails():
        assert 1 + IS_NEW == 1

    @pytest.fixture(scope="module")
    def connection():
        with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as client:
            client.connect(server.getsockname())

    def test_connects(connection): pass
    def test_connects_too(connection): pass
"""


def project(folder, **files):
    write(folder / "pyproject.toml", '[project]\nname = "shop"\nversion = "2.5"\n')
    write(folder / "src/shop.py", APP)
    for name, text in files.items():
        write(folder / f"tests/{name}.py", text)
    return folder


def findings(done):
    return {
        change["example"].partition("/")[2]: change for change in done.json["changes"] if change["check"] == "tests"
    }


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    folder = project(
        tmp_path_factory.mktemp("shop"),
        test_shop=TESTS,
        test_import="from shop import IS_NEW\nif IS_NEW:\n    from langgraph.graph import Gone\ndef test_it(): pass\n",
    )
    files = set(folder.rglob("*"))
    done = lgprobe_json("upgrade", *PAIR, "--tests", "tests", "--pytest-args", "-x -q", cwd=folder)
    done.new_files = {path.name for path in set(folder.rglob("*")) - files}
    return done


@pytest.mark.slow
def test_a_change_that_no_assertion_sees_is_one_finding_with_its_release(done):
    change = findings(done)["test_shop.py::test_asserts_nothing[one]"]
    assert len(change["tests"]) == 2
    assert (change["evidence"], change["impact"]) == ("seen", "silent")
    assert change["since"] == {"langgraph-checkpoint": "4.2.0"}
    assert "'--tests=tests/test_shop.py::test_asserts_nothing[one]'" in change["rerun"]
    assert done.returncode == 1, done.output


@pytest.mark.slow
def test_a_failure_a_crash_and_a_broken_import_are_findings_and_noise_is_not(done):
    errors = {name: change["after"].get("detail") for name, change in findings(done).items() if change["now_fail"]}
    assert "assert (1 + True) == 1" in errors["test_shop.py::test_fails"]
    assert "exit status 7" in errors["test_shop.py::test_crashes"]
    assert "cannot import name 'Gone'" in errors["test_import.py"]
    assert len(findings(done)) == 4


@pytest.mark.slow
def test_it_says_what_the_suite_was_worth(done):
    worth = done.json["tests"]
    assert (worth["compared"], worth["ran_a_graph"], worth["flaky"]) == (8, 3, [])
    connecting = ["tests/test_shop.py::test_connects", "tests/test_shop.py::test_connects_too"]
    assert worth["refused"] == dict.fromkeys(connecting, "open a connection")
    assert worth["fail_on_both_sides"] == connecting
    assert any("test_connects" in line and "--allow-network" in line for line in done.json["not_checked"])


@pytest.mark.slow
def test_the_project_is_not_written_into(done):
    assert done.new_files == {"result.json"}


@pytest.mark.slow
def test_a_change_that_shows_only_after_another_test_is_a_finding(tmp_path):
    tests = """
        from langgraph.checkpoint.memory import InMemorySaver
        from shop import THREAD, Delta, Plain, graph

        SAVER = InMemorySaver()

        def test_stores():
            graph(Plain, SAVER).invoke({"log": ["old"]}, THREAD)

        def test_goes_on():
            graph(Delta, SAVER).invoke({"log": ["new"]}, THREAD)
            graph(Delta, SAVER).get_state(THREAD)
    """
    done = lgprobe_json("upgrade", *PAIR, "--tests", "tests", cwd=project(tmp_path, test_shop=tests))
    assert list(findings(done)) == ["test_shop.py::test_goes_on"], done.output
    assert findings(done)["test_shop.py::test_goes_on"]["rerun"].endswith(" --tests=tests")
    assert done.json["tests"]["flaky"] == []


def test_xdist_workers_are_recorded(tmp_path):
    tests = "from shop import migrate\ndef test_a(worker_id):\n    assert worker_id\n    migrate('a')\n"
    options = ("--with", "pytest-xdist", "--tests", "tests", "--pytest-args=-n 1")
    done = lgprobe_json("upgrade", *PAIR, *options, cwd=project(tmp_path, test_shop=tests))
    assert list(findings(done)) == ["test_shop.py::test_a"], done.output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"test_a": "def test_a(): pass"}, "None of your 1 test ran a graph"),
        ({"conftest": "import not_there", "test_a": ""}, "No module named 'not_there'"),
        ({"test_a": "import not_there"}, "cannot be collected on either side"),
        ({"test_a": "import threading\ndef test_a(): threading.Event().wait()"}, "never ended on either side"),
    ],
)
def test_a_suite_that_shows_nothing_could_not_be_checked(tmp_path, files, said):
    pair = Pair(before=environment("1.2.11"), after=environment("1.2.11"), moved=())
    request = parse_tests([str(project(tmp_path, **files) / "tests")], [], None)
    settings = Settings(timeout=3 if "never" in said else 30)
    [failure] = check.TestsCheck(request, lambda: pair, [], settings, silent).check().failures
    assert said in failure


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--tests", "missing"], "no file or folder 'missing'"),
        (["--tests", ".", "--pytest-args", "-k 'open"], "cannot be split"),
        (["--pytest-args", "-x"], "needs --tests"),
    ],
)
def test_wrong_input(tmp_path, arguments, said):
    done = lgprobe("upgrade", *PAIR, *arguments, cwd=tmp_path)
    assert done.returncode == 2 and said in done.output
