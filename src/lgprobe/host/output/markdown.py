"""Write a document as GitHub's markdown. Text from users and from probed code stays text."""

import html
import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from lgprobe.host.model.document import (
    Block,
    Bullets,
    Card,
    Cards,
    Code,
    CodeBlock,
    Document,
    Folded,
    Image,
    Inline,
    LineBreak,
    Link,
    Paragraph,
    ReportOnly,
    Section,
    Strong,
    Table,
    TerminalOnly,
)
from lgprobe.host.model.values import printable

# The last character of each match needs a backslash.
_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])|^ *(?:[-+=]|\d+[.)](?= |$))")
# GitHub links these even when they are escaped. A zero-width space stops it.
_LINKED = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=//|[\w+-]+:)|(?<=www)(?=\.)")
_CODE_SPAN = re.compile(r"(?<!`)`([^`]+)`(?!`)")
_WHITESPACE = re.compile(r"\s+")


def to_markdown(document: Document) -> str:
    opening = [f"# {_inline(document.title)}"] if document.title else []
    if document.headline:
        opening.append(_inline(Strong(document.headline)))
    return "\n\n".join([*opening, *_blocks(document.blocks, level=2)]) + "\n"


def _blocks(blocks: Sequence[Block], level: int) -> list[str]:
    return [text for block in blocks for text in _block(block, level) if text]


def _block(block: Block, level: int) -> Iterator[str]:
    match block:
        case Paragraph(text):
            yield _inline(text).strip()
        case CodeBlock(text, language):
            fence = _fence(text, shortest=3)
            yield "\n".join([f"{fence}{language}", *map(printable, text.split("\n")), fence])
        case Image():
            yield f"!{_inline(Link(block.description, block.path))}"
        case Bullets():
            yield from _list([f"- {_inline(item).strip()}" for item in block.items], block.most)
        case Table() if block.rows:
            lines = [_row(block.header), "|" + " --- |" * len(block.header), *map(_row, block.rows)]
            if block.most is None or len(block.rows) <= block.most:
                yield "\n".join(lines)
            else:
                yield from _folded(f"{len(block.rows):,} rows", ["\n".join(lines)])
        case Cards():
            yield from _cards(block)
            yield from _block(Bullets(items=block.of_the_rest), level)
        case Section():
            if inner := _blocks(block.blocks, level + 1):
                yield f"{'#' * level} {_inline(block.title)}"
                yield from inner
        case Folded():
            yield from _folded(block.summary, _blocks(block.blocks, level))
        case ReportOnly(blocks):
            yield from _blocks(blocks, level)
        case TerminalOnly():
            pass


def _folded(summary: str, inner: Sequence[str]) -> Iterator[str]:
    if inner:
        yield f"<details><summary>{html.escape(printable(summary), quote=False)}</summary>"
        yield from inner
        yield "</details>"


def _row(cells: Sequence[Inline]) -> str:
    return "| " + " | ".join(_inline(cell, in_table=True) for cell in cells) + " |"


def _cards(block: Cards) -> Iterator[str]:
    texts = [
        _card(card, "- " if block.first_number is None else f"{block.first_number + position}. ")
        for position, card in enumerate(block.cards)
    ]
    return _list(texts, block.most)


def _list(texts: Sequence[str], most: int | None) -> Iterator[str]:
    shown = texts[:most]
    yield "\n".join(shown)
    if rest := texts[len(shown) :]:
        yield from _folded(f"{len(rest):,} more", ["\n".join(rest)])


def _card(card: Card, marker: str) -> str:
    lines = [f"{marker}{_inline(card.heading).strip()}"]
    for label, text in (*card.lines, *card.details):
        if text:
            lead = f"{_inline(label[0].upper() + label[1:])}: " if label else ""
            lines.append(f"{' ' * len(marker)}- {lead}{_inline(text).strip()}")
    return "\n".join(lines)


def _inline(text: Inline, *, in_table: bool = False) -> str:
    match text:
        case str():
            # Splitting leaves the contents of the code spans at the odd positions.
            parts = _CODE_SPAN.split(_WHITESPACE.sub(" ", text))
            return "".join(_code(part, in_table) if at % 2 else _escaped(part) for at, part in enumerate(parts))
        case Code(content):
            return _code(content, in_table)
        case Strong(content):
            return f"**{_escaped(' '.join(content.split()))}**"
        case Link(label, address):
            return f"[{_escaped(label)}]({quote(address, safe=':/?#=%&')})"
        case LineBreak():
            return "<br>"
        case tuple():
            return "".join(_inline(part, in_table=in_table) for part in text)


def _escaped(text: str) -> str:
    escaped = _SPECIAL.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", printable(text))
    return _LINKED.sub("&#8203;", escaped)


def _code(text: str, in_table: bool) -> str:
    content = printable(text) or " "
    fence = _fence(content, shortest=1)
    padding = " " if content.strip("` ") != content and content.strip() else ""
    span = f"{fence}{padding}{content}{padding}{fence}"
    return span.replace("|", r"\|") if in_table else span  # In a table, a bar ends the cell even inside code.


def _fence(text: str, *, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall(r"`+", text))])
