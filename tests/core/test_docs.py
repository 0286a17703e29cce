"""The docs' examples run, and their links lead somewhere."""

import re
import shlex
import shutil

import pytest

from support import BLOCK, ROOT, environment, lgprobe, python_with, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["audit", "explore", "guards", "history", "running", "saver", "upgrade"])
def test_the_examples(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    ran = 0
    for name, language, text in BLOCK.findall((ROOT / f"docs/{page}.md").read_text(encoding="utf-8")):
        if name:
            write(tmp_path / name, text)
        elif language == "python":
            tests = re.findall(r"def (test_\w+)", text)
            python_with(environment(), text + "".join(f"{test}()\n" for test in tests), installed=True)
            ran += len(tests)
        elif language == "sh":
            done = lgprobe(*shlex.split(text.removeprefix("lgprobe ")), cwd=tmp_path)
            assert done.returncode in (0, 1), done.output
            ran += 1
    assert ran


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
