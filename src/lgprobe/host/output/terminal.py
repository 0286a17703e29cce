"""Write a document as terminal text. rich wraps the lines and aligns the columns."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich import table as rich_table
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from lgprobe.host.model.document import (
    Block,
    Bullets,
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

_INDENT = 2
_NO_WRAPPING = 1_000_000


@dataclass(frozen=True, kw_only=True)
class Screen:
    width: int | None = None  # None in a pipe, where lines stay whole.
    headline_style: str | None = None  # None for no colour.
    in_full: bool = False  # Whether to show every item of every list.
    way_to_see_all: str = "--report"


def to_text(document: Document, screen: Screen | None = None) -> str:
    screen = screen or Screen()
    console = Console(
        file=io.StringIO(),
        width=screen.width or _NO_WRAPPING,
        height=1,  # Without both sizes, rich asks the terminal.
        color_system="standard" if screen.headline_style else None,
        force_terminal=False,
        legacy_windows=False,
    )
    headline = Text(printable(document.headline), style=screen.headline_style or "")
    with console.capture() as captured:
        console.print(Group(headline, *_blocks(document.blocks, screen)))
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _blocks(blocks: Sequence[Block], screen: Screen) -> list[RenderableType]:
    return [part for block in blocks for part in _block(block, screen)]


def _block(block: Block, screen: Screen) -> Iterator[RenderableType]:
    match block:
        case Paragraph(text) if text:
            yield _text(text)
        case CodeBlock(text):
            yield _indented([Text(printable(line)) for line in text.expandtabs().split("\n")])
        case Bullets():
            yield from map(_text, _shown(block.items, block.most, screen))
            yield from _more(block.items, block.most, screen)
        case Table() if block.rows:
            table = rich_table.Table(box=None, pad_edge=False, header_style="bold")
            for name in block.header:
                table.add_column(_text(name), overflow="fold")
            for row in _shown(block.rows, block.most, screen):
                table.add_row(*map(_text, row))
            yield table
            yield from _more(block.rows, block.most, screen)
        case Cards():
            yield from _cards(block, screen)
        case Section():
            yield from _titled(block.title, _blocks(block.blocks, screen))
        case Folded() if screen.in_full:
            yield from _titled(block.summary, _blocks(block.blocks, screen))
        case Folded(is_announced=True):
            yield _text(f"{block.summary}, which {screen.way_to_see_all} lists.")
        case TerminalOnly(blocks):
            yield from _blocks(blocks, screen)
        case ReportOnly() | Image():
            pass


def _titled(title: str, inner: Sequence[RenderableType]) -> Iterator[RenderableType]:
    if inner:
        yield Text()
        yield Text(printable(title), style="bold")
        yield _indented(inner)


def _indented(parts: Sequence[RenderableType], by: int = _INDENT) -> RenderableType:
    # Unlike a group, a grid is only as wide as its contents.
    column = rich_table.Table.grid(rich_table.Column(overflow="fold"))
    column.add_row(Group(*parts))
    return Padding(column, (0, 0, 0, by), expand=False)


def _cards(block: Cards, screen: Screen) -> Iterator[RenderableType]:
    for position, card in enumerate(_shown(block.cards, block.most, screen)):
        marker = "" if block.first_number is None else f"{block.first_number + position}. "
        yield _hanging([(marker, card.heading)]) if marker else _text(card.heading)
        shown = (*card.lines, *card.details) if screen.in_full else card.lines
        if lines := [(f"{label}  ", text) for label, text in shown if text]:
            yield Padding(_hanging(lines), (0, 0, 0, len(marker) or _INDENT), expand=False)
    yield from _more(block.cards, block.most, screen)
    if block.of_the_rest and not screen.in_full:
        yield _indented([_text(line) for line in block.of_the_rest])


def _hanging(lines: Sequence[tuple[str, Inline]]) -> RenderableType:
    """Each text beside its label, wrapped so that it stays clear of the labels."""
    grid = rich_table.Table.grid(rich_table.Column(no_wrap=True, style="dim"), rich_table.Column(overflow="fold"))
    for label, text in lines:
        grid.add_row(_text(label), _text(text))
    return grid


def _shown[Item](items: Sequence[Item], most: int | None, screen: Screen) -> Sequence[Item]:
    return items if screen.in_full else items[:most]


def _more(items: Sequence[object], most: int | None, screen: Screen) -> Iterator[Text]:
    if hidden := len(items) - len(_shown(items, most, screen)):
        yield Text(f"and {hidden:,} more, which {screen.way_to_see_all} lists")


def _text(text: Inline) -> Text:
    return Text(plain(text))  # A `Text` is never read as rich's markup.


def plain(text: Inline) -> str:
    match text:
        case str():
            return printable(text)
        case Code(content) | Strong(content):
            return printable(content)
        case Link(_, address):
            return printable(address)
        case LineBreak():
            return "\n"
        case tuple():
            return "".join(map(plain, text))
