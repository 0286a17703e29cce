"""One document as terminal text and as markdown."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lgprobe.host.checks.probes import view
from lgprobe.host.common.settings import Settings
from lgprobe.host.model import document as doc
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.history import Entry
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.values import describe
from lgprobe.host.model.verdict import Verdict
from lgprobe.host.output.markdown import to_markdown
from lgprobe.host.output.terminal import Screen, to_text
from made_up import run_of, saw

pytestmark = pytest.mark.quick

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
PIECES = [*"|\\`\n\r*_# x", "``", "<b>", "</details>", "[a](b)", "![", "~~", "- ", "1. ", "&amp;", "[red]", "\x1b[2J"]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map(lambda parts: "".join(parts) + "z")


def every_block(text):
    card = doc.Card(heading=text, lines=[("before", doc.Code(text)), ("to do", text)])
    blocks = [
        doc.Paragraph(text),
        doc.Bullets(items=[text, doc.Code(text)]),
        doc.Table(header=[text, "b"], rows=[[text, doc.Code(text)]]),
        doc.Cards(cards=[card, card], first_number=1, most=1),
        doc.CodeBlock(text),
    ]
    sections = [doc.Section(title=text, blocks=blocks), doc.Folded(summary=text, blocks=[doc.Paragraph(text)])]
    return doc.Document(title=text, headline=text, blocks=sections)


def run_report(text):
    histories = {"a": (Entry(observation=saw(text), note=text),), "b": (), "c": ()}
    others = {"b": saw({text: [text]}), "c": Observation("failed", detail=text)}
    columns = [
        (
            Environment(label=release, python="3.11", packages={"langgraph": release}, notes=(text,)),
            {"a": seen, **others},
        )
        for release, seen in (("1", saw(text)), ("2", saw([text])))
    ]
    return view.document(run_of(histories, columns, text=text), Verdict.REVIEW, [], Settings())


def structure(document):
    tokens = MARKDOWN.parse(to_markdown(document))
    inline = [(child.type, child.content) for token in tokens for child in token.children or ()]
    return [token.type for token in tokens], [item for item in inline if item[0] not in ("text", "code_inline")]


@pytest.mark.parametrize("make", [every_block, run_report])
@settings(max_examples=60)
@given(text=awkward)
def test_no_text_breaks_a_table_or_becomes_markup(make, text):
    assert structure(make(text)) == structure(make("plain"))


def test_no_text_becomes_markup_in_a_terminal():
    printed = to_text(every_block("[red]a[/red] :smile: \x1b[2J"), Screen(in_full=True))
    assert printed.count("[red]a[/red] :smile: \\x1b[2J") == 17
    assert "\x1b" not in printed


def test_a_terminal_wraps_and_a_pipe_does_not():
    words = " ".join(["word"] * 60)
    document = doc.Document(headline="Clear", blocks=[doc.Section(title="Notes", blocks=[doc.Paragraph(words)])])
    assert to_text(document) == f"Clear\n\nNotes\n  {words}"
    wrapped = to_text(document, Screen(width=40)).split("\n")[3:]
    assert all(line.startswith("  word") and len(line) <= 40 for line in wrapped)
    assert " ".join(wrapped).split() == words.split()


def test_what_the_terminal_leaves_out_is_counted_and_is_in_the_report():
    document = doc.Document(headline="Review", blocks=[doc.Bullets(items=["one", "two", "three"], most=1)])
    assert to_text(document) == "Review\none\nand 2 more, which --report lists"
    assert "three" in to_text(document, Screen(in_full=True))
    assert "three" in to_markdown(document)


def test_an_empty_section_is_left_out():
    document = doc.Document(headline="Clear", blocks=[doc.Section(title="Blockers", blocks=[doc.Bullets(items=[])])])
    assert (to_text(document), to_markdown(document)) == ("Clear", "**Clear**\n")


def test_a_long_value_is_cut_round_its_difference():
    one, other = (saw({"same": 1, "text": "x" * 900 + word + "x" * 900}) for word in ("old", "new"))
    assert "old" in describe(one, beside=other)
    assert "new" in describe(other, beside=one)
    assert len(describe(one, beside=other)) < 310
