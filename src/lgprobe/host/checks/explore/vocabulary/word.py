"""A word: one use of LangGraph's public API."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True, eq=False)
class Word:
    says: str  # Its name in a finding. Unique; empty for the plainest word of a table.
    code: str = field(default="", repr=False)
    weight: float = field(default=1, repr=False)
    # Themes under which it is drawn more often, and facts about it: `async` or `sync` (only there),
    # `parallel` (it starts concurrent work) and `looks` (it only changes what is observed).
    traits: str = field(default="", repr=False)
    needs: str = field(default="", repr=False)  # Features, as in a probe's `Needs:` line.
    gives: str = field(default="", repr=False)  # A second piece of code. Each table says what for.
    sync: str = field(default="", repr=False)  # The sync form of `code`, where it cannot be derived.
    like: Word | None = field(default=None, repr=False)  # A simpler word of which this one is a variant.

    def has(self, trait: str) -> bool:
        return trait in self.traits.split()


Table = tuple[Word, ...]


def family(base: Word, *variants: Word) -> Table:
    """A word and its variants, which share its traits and needs, and shrink to it."""
    return base, *(
        replace(word, like=base, traits=f"{base.traits} {word.traits}", needs=f"{base.needs} {word.needs}".strip())
        for word in variants
    )
