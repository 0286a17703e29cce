import ast
import re
import sys
from pathlib import Path

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one, read_matrix
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import observe
from support import NEWEST, ROOT, environment

CASES = Path(__file__).with_name("cases.py")


@pytest.mark.slow
@pytest.mark.parametrize("target", read_matrix(Settings())["recorded"])
def test_guards_in_a_real_release(target):
    names = re.findall(r"def (case_\w+)", CASES.read_text(encoding="utf-8"))
    jobs = [Job(id=name, source=str(CASES), function=name) for name in names]
    jobs += [
        Job(
            id="example",
            source="lgprobe.worker.checks.script.run",
            function="run_script",
            arguments=(str(ROOT / "examples/research/guarded.py"),),
        )
    ]
    seen = dict(observe(environment(target), jobs, Settings()).observations)
    example = seen.pop("example").value
    assert len(seen) > 10
    assert {name: item.detail for name, item in seen.items() if item.kind != "returned"} == {}
    if target.startswith("0."):
        assert "no Overwrite" in example["exception"]
    else:
        assert example == {"output": "55 points 100 ['a note', 'a note']"}


def test_ownership_of_an_agent():
    with_langchain = resolve(parse_one(NEWEST, settings := Settings(requirements=("langchain",))), settings)
    job = Job(id="agent", source=str(CASES), function="agent_ownership")
    seen = observe(with_langchain, [job], settings).observations[job.id]
    assert seen.kind == "returned", seen.detail


def test_the_file_can_be_copied():
    tree = ast.parse((ROOT / "src/lgprobe/guards.py").read_text(encoding="utf-8"))
    modules = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    assert {module.partition(".")[0] for module in modules} - sys.stdlib_module_names == {
        "langgraph",
        "langchain_core",
    }
    assert not [module for module in modules if re.search(r"\._|\.utils", module)], "private, or marked for removal"
