"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
import shutil

import pytest

from lgprobe.host.environments import pythons
from support import BLOCK, ROOT, environment, lgprobe, python_with, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


# A command, some of the lines that it prints, and its exit status. In a line, `...` stands for any text.
EXAMPLE = re.compile(r"\$ lgprobe (.*)\n((?:[^$\n].*\n)+)\$ echo \$\?\n(\d)\n")
WITH_EXAMPLES = [page for page in PAGES if re.search("```(console|python\n[^`]*def test_)", page.read_text("utf-8"))]


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("__pycache__"))
    for name, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if name and language == "yaml":  # A file that an example has written.
            assert (tmp_path / name).read_text(encoding="utf-8") == text
        elif name:
            write(tmp_path / name, text)
        elif language == "python" and (tests := re.findall(r"def (test_\w+)", text)):
            python_with(
                environment(python=pythons.OWN), text + "".join(f"{test}()\n" for test in tests), installed=True
            )
        elif language == "console":
            assert EXAMPLE.sub("", text) == "", "Each command needs its output and its exit status."
            for command, printed, status in EXAMPLE.findall(text):
                done = lgprobe(*shlex.split(command), cwd=tmp_path)
                assert done.returncode == int(status), done.output
                for line in printed.splitlines():
                    pattern = ".*".join(map(re.escape, line.split("...")))
                    assert re.search(f"(?m)^{pattern}$", done.stdout), f"{line!r} is not in:\n{done.stdout}"
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.quick
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
