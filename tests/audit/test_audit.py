"""`lgprobe audit` on real graphs: what it must find, and what it must leave alone."""

import socket
import textwrap

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.targets import read_matrix
from support import NEWEST, ROOT, altered_venv, lgprobe, lgprobe_json, write

HEADER = """
import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt

class Log(TypedDict, total=False):
    log: Annotated[list, operator.add]
    text: str

def chain(schema=Log, **nodes):
    return StateGraph(schema).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))
"""


@pytest.fixture
def audit(tmp_path):
    def run(source, *options, on=(NEWEST,), command=lgprobe_json):
        write(tmp_path / "app.py", HEADER + textwrap.dedent(source))
        return command("audit", "app.py:graph", *options, *(f"--on={target}" for target in on), cwd=tmp_path)

    return run


def faults(done):
    return {(item["kind"], item["channel"]) for item in done.json["findings"] if item["severity"] == "fault"}


def example(name, target, folder):
    graph = f"{ROOT / 'examples/research' / name}:graph"
    return lgprobe_json("audit", graph, "--input", '{"question": "Why?"}', "--on", target, cwd=folder)


@pytest.mark.slow
@pytest.mark.parametrize("target", read_matrix(Settings())["recorded"])
def test_the_example_has_its_hazards_in_each_series(target, tmp_path):
    done = example("hazards.py", target, tmp_path)
    assert done.returncode == 1
    assert faults(done) == {
        ("dropped_key", "anwser"),
        ("handed_back", "notes"),
        ("order", "scores"),
        ("in_place", "queries"),
        ("secret", "api_key"),
    }
    assert ("second_run", "tokens") in {(item["kind"], item["channel"]) for item in done.json["findings"]}
    assert "1, 3, 7, 15" in done.stdout
    assert ("fresh_input" in done.stdout) == (not target.startswith("0."))  # There it raises, for lack of Overwrite.
    assert "not-a-real-key" not in done.output + str(done.json)
    [dropped] = [item for item in done.json["findings"] if item["kind"] == "dropped_key"]
    lines = (ROOT / "examples/research/hazards.py").read_text(encoding="utf-8").splitlines()
    assert dropped["node"] == "write" and "anwser" in lines[dropped["line"] - 1]


def test_the_guarded_example_has_no_fault(tmp_path):
    done = example("guarded.py", NEWEST, tmp_path)
    assert (done.returncode, faults(done)) == (0, set())


def test_what_is_intended_is_no_fault(audit):
    done = audit(
        """
        def once(left, right):
            if left and left != right:
                raise ValueError("set twice")
            return right

        class State(MessagesState):
            status: Annotated[str, "a description"]
            owner: Annotated[str, once]

        class Routing(TypedDict):
            route: str

        def router(state: Routing):
            return state["route"]

        builder = chain(
            State,
            first=lambda state: {"status": "started", "owner": "ann"},
            second=lambda state: {"status": "done", "messages": [("ai", "hello")], "route": END},
        )
        def edit(state):
            state["messages"][-1].content += "!"
            return Command(update={"messages": [state["messages"][-1]]}, goto=END)

        builder.add_node(edit).add_conditional_edges("first", lambda state: [Send("edit", state)])
        graph = builder.add_node("unused", lambda state: {}).add_conditional_edges("second", router)
        """,
        *("--input", '{"messages": [["user", "hi"]]}'),
    )
    assert (done.returncode, faults(done)) == (0, set())
    assert "3 of 4 nodes ran" in done.stdout and "unused" in done.stdout


def test_the_users_own_saver_and_folder_are_left_alone(audit, tmp_path):
    done = audit("""
        class Untouchable(InMemorySaver):
            def put(self, *arguments):
                raise SystemExit("the real saver was written")

        def inner(state):
            open("made-by-a-node", "w").close()
            return {"text": "done"}

        child = chain(inner=inner).compile(Untouchable())
        call = lambda state: {"text": child.invoke({}, {"configurable": {"thread_id": "own"}})["text"]}
        graph = chain(call=call).compile(Untouchable())
    """)
    assert done.returncode == 0, done.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["app.py", "result.json"]


@pytest.mark.slow
def test_a_node_connects_only_when_allowed(audit):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        source = f"""
            import socket
            graph = chain(call=lambda state: socket.create_connection({listener.getsockname()}).close())
        """
        done = audit(source)
        assert done.returncode == 3 and "--allow-network" in done.stdout
        with pytest.raises(BlockingIOError):
            listener.accept()
        assert audit(source, "--allow-network").returncode == 0


def test_a_secret_is_masked_in_exceptions(audit, tmp_path):
    secret = "sk-" + "a1B2" * 8
    done = audit(
        """
        def fail(state):
            raise RuntimeError(f"refused {state['text']}")
        graph = chain(fail=fail)
        """,
        *("--input", f'{{"text": "{secret}"}}', "--report", "report.md"),
    )
    assert done.returncode == 3 and "RuntimeError" in done.stdout
    assert secret not in done.output + str(done.json) + (tmp_path / "report.md").read_text(encoding="utf-8")


def test_a_pause_is_named_and_can_be_resumed(audit):
    source = "graph = chain(ask=lambda state: {'text': interrupt('ok?')}, after=lambda state: {'txet': 1})"
    assert "--resume" in audit(source).stdout
    assert faults(audit(source, "--resume", '"yes"')) == {("dropped_key", "txet")}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "options", "status", "message"),
    [
        ("import absent_package", [], 3, "absent_package"),
        ("other = 1", [], 2, "graph"),
        ("graph = 1", [], 2, "StateGraph"),
        ("graph = chain(a=lambda state: {'log': [state['text']]})", ["--input", "{}"], 3, "KeyError"),
        ("graph = chain(a=lambda state: {}).add_edge('a', 'a')", ["--max-steps", "20"], 3, "--max-steps"),
        ("graph = chain(a=lambda state: {})", ["--input", "{text: 1}"], 2, "not JSON"),
    ],
)
def test_what_cannot_be_audited_is_never_clear(audit, source, options, status, message):
    done = audit(source, *options, command=lgprobe)
    assert done.returncode == status and message in done.output, done.output


@pytest.mark.slow
def test_two_targets_show_a_real_change_in_the_users_graph(audit):
    source = """
        import functools, uuid
        from langgraph.graph import add_messages

        @functools.wraps(add_messages)
        def last_two(left, right):
            return add_messages(left, right)[-2:]

        class State(TypedDict):
            messages: Annotated[list, last_two]
            request: str

        graph = chain(State, reply=lambda state: {"messages": [("ai", "hello")], "request": uuid.uuid4().hex})
    """
    changed = audit(source, on=("1.2.25", NEWEST))
    assert changed.returncode == 1 and "messages" in str(changed.json["changes"])
    same = audit(source, on=("1.3.5", NEWEST))
    assert (same.returncode, same.json["changes"]) == (0, [])


def test_faults_that_raise_no_error(audit):
    done = audit(
        """
        from langchain_core.messages import SystemMessage

        class State(MessagesState):
            queries: Annotated[list, operator.add]
            draft: str

        def chat(state):
            state["messages"].insert(0, SystemMessage("Be brief."))
            return {"messages": [("ai", "hello")], "queries": ["q"], "draft": state.get("draft", "text") * 2}

        def fan_out(state: State):
            return [Send("search", query) for query in state["queries"]] + [Send("edit", state["draft"]), "nowhere"]

        graph = chain(State, chat=chat, leave=lambda state: Command(goto=["serach", Send("gone", 1)]))
        graph.add_node("search", lambda query: {"queries": [query]}).add_node("edit", lambda draft: {})
        graph.add_conditional_edges("chat", fan_out)
        """,
        *("--input", '{"messages": [["user", "hi"]]}'),
    )
    assert done.returncode == 1
    assert {item["title"] for item in done.json["findings"] if item["severity"] == "fault"} == {
        "`chat` changes `messages` in place",
        "`chat` routes to `nowhere`, which is not a node",
        "`leave` routes to `serach`, which is not a node",
        "`leave` routes to `gone`, which is not a node",
        "`chat` sends `search` the work of earlier turns again",
        "What `chat` sends to `edit` multiplies in size with each turn",
    }
    details = " ".join(item["detail"] for item in done.json["findings"])
    assert "Did you mean `search`?" in details and "1, 3, 7, 15" in details


def test_a_release_that_bypasses_the_hooks_is_not_clear(audit, tmp_path):
    edits = [
        ("langgraph/pregel/_loop.py", "    apply_writes,\n", "    apply_writes,\n    apply_writes as apply_step,\n"),
        ("langgraph/pregel/_loop.py", "apply_writes(", "apply_step("),
    ]
    done = audit("graph = chain(a=lambda state: {'text': 'a'})", on=[altered_venv(tmp_path / "venv", edits)])
    assert done.returncode == 3 and "cannot follow this release" in done.stdout, done.output


def test_a_release_that_is_too_old_is_refused_before_anything_runs(audit):
    done = audit("raise SystemExit('the file was loaded')", on=["0.2.76"])
    assert done.returncode == 3 and "needs langgraph 0.6.0 or newer" in done.stdout


@pytest.mark.slow
def test_noise_hides_no_change_beside_it(audit):
    done = audit(
        """
        import importlib.metadata, random, time, uuid

        NEW = importlib.metadata.version("langgraph") == "1.3.6"

        class State(MessagesState):
            log: list
            text: str
            by_id: dict
            stamp: str

        def pay(state):
            return {
                "messages": [("ai", f"ticket {random.random()}"), ("ai", "approved" if NEW else "refused")],
                "log": [time.perf_counter(), "charged", "charged"] if NEW else [time.perf_counter(), "charged"],
                "text": str(random.random()) if NEW else "0.5",
                "by_id": {str(uuid.uuid4()): NEW, str(uuid.uuid4()): "last"},
                "stamp": f"{int(time.time())} {time.strftime('%H:%M:%S')} {id(state)} {random.random()}",
            }

        graph = chain(State, pay=pay)
        """,
        *("--turns", "1"),
        on=("1.3.5", NEWEST),
    )
    [change] = done.json["changes"]
    places = {item["where"].split(".")[3]: (item["before"], item["after"]) for item in (change, *change["also"])[:4]}
    assert (done.returncode, places.keys()) == (1, {"messages[1][1]", "log", "text", "by_id"}), done.output
    assert places["messages[1][1]"] == ("'refused'", "'approved'") and "charged" in places["log"][1]
    assert "stamp" in done.json["not_compared"]
