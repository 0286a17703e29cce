"""What a command has to say, independent of format. `lgprobe.host.output` writes it as text, markdown and JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Code:
    """A value, a command or an error, shown exactly as it is."""

    text: str


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Link:
    label: str
    address: str


@dataclass(frozen=True)
class LineBreak:
    pass


# In a plain string only `backticks` are markup. Everything else is escaped. A tuple is its parts, one after the other.
Inline = str | Code | Strong | Link | LineBreak | tuple["Inline", ...]


@dataclass(frozen=True)
class Paragraph:
    text: Inline


@dataclass(frozen=True)
class CodeBlock:
    text: str
    language: str = ""


@dataclass(frozen=True, kw_only=True)
class Image:
    """For markdown only."""

    path: str
    description: str


@dataclass(frozen=True, kw_only=True)
class Bullets:
    items: Sequence[Inline]
    most: int | None = None  # How many the terminal shows without --all. Markdown folds the rest.


@dataclass(frozen=True, kw_only=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[Inline]]
    most: int | None = None  # How many rows the terminal shows without --all. Markdown folds a longer table.


@dataclass(frozen=True, kw_only=True)
class Card:
    """A heading with labelled lines under it, such as one finding. A line with no text is left out."""

    heading: Inline
    lines: Sequence[tuple[str, Inline]] = ()
    details: Sequence[tuple[str, Inline]] = ()  # More lines, which the terminal shows only with --all.


@dataclass(frozen=True, kw_only=True)
class Cards:
    cards: Sequence[Card]
    first_number: int | None = None  # None for an unnumbered list.
    most: int | None = None  # How many the terminal shows without --all. Markdown folds the rest.
    of_the_rest: Sequence[Inline] = ()  # Lines to show in place of the cards that are left out.


@dataclass(frozen=True, kw_only=True)
class Section:
    """It is left out if none of its blocks has anything to show."""

    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True, kw_only=True)
class Folded:
    """Detail that markdown folds away, and that the terminal shows only with --all."""

    summary: str
    blocks: Sequence[Block]
    is_announced: bool = False  # Whether the terminal shows the summary even without --all.


@dataclass(frozen=True)
class ReportOnly:
    """Blocks that are too long for a terminal."""

    blocks: Sequence[Block]


@dataclass(frozen=True)
class TerminalOnly:
    """Blocks that make sense only at a prompt, such as which option to try next."""

    blocks: Sequence[Block]


Block = Paragraph | CodeBlock | Image | Bullets | Table | Cards | Section | Folded | ReportOnly | TerminalOnly


@dataclass(frozen=True, kw_only=True)
class Document:
    headline: str  # The verdict in one line.
    title: str = ""  # Of the markdown report.
    blocks: Sequence[Block] = ()
    data: Mapping[str, Any] = field(default_factory=dict)  # The keys of the JSON file.


def joined(parts: Sequence[Inline], separator: Inline = ", ") -> Inline:
    """Like `separator.join(parts)`, leaving out empty parts."""
    result: list[Inline] = []
    for part in parts:
        if part:
            result += [separator, part] if result else [part]
    return tuple(result)
