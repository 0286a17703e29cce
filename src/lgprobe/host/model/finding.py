"""A finding: one cause that a check reports, with its before and after."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, get_args

from lgprobe.host.model.document import Inline
from lgprobe.host.model.history import HARMS, Harm, Impact, Since, Triggers
from lgprobe.host.model.observation import Observation
from lgprobe.worker.normalise import canonical

# Beside the record's impacts: `unknown` is for what nothing looked at, and a `note` is only worth knowing.
FindingImpact = Literal["silent", "loud", "unknown", "deprecation", "fix", "new", "note"]
WORST_FIRST: tuple[FindingImpact, ...] = get_args(FindingImpact)

Evidence = Literal["seen", "may apply", "ruled out"]
EVIDENCE: tuple[Evidence, ...] = get_args(Evidence)
GRAVE_HARMS: tuple[Harm, ...] = ("lost data", "skipped approval", "leak")


class Doubt(IntEnum):
    """What it rests on that a project has a trigger. It orders findings, and never rules one out."""

    NONE = 0  # The project's own source plainly has it.
    LIBRARY = 1  # The inside of a library that the project uses.
    CALLER = 2  # Code that we cannot see.
    GUESS = 3  # Such as a value that is not a literal.
    SPECIAL_CASE = 4  # Particular data or events, which no source shows.


@dataclass(frozen=True, kw_only=True, order=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, kw_only=True)
class Change:
    """What one probe, program or thread showed on each side."""

    id: str
    title: str
    before: Observation
    after: Observation
    code: str = ""  # The source that showed it, where there is one.
    note: str = ""  # What the record says of this effect. One cause can have several.

    def to_json(self) -> dict[str, Any]:
        return {"probe": self.id, "title": self.title, "before": self.before.to_json(), "after": self.after.to_json()}


@dataclass(frozen=True, kw_only=True)
class Finding:
    check: str
    id: str
    title: str
    impact: FindingImpact
    evidence: Evidence = "may apply"
    harm: Harm | None = None
    triggers: Triggers = ()
    effects: tuple[Finding, ...] = ()  # One for each probe, if several show the cause. The worst comes first.
    uses: Mapping[str, Sequence[Place]] = field(default_factory=dict)  # Where the project has each trigger.
    doubt: Doubt = Doubt.NONE  # The greatest among `uses`.
    absent: str = ""  # If it is ruled out: the trigger that the project lacks, in words.
    changes: tuple[Change, ...] = ()  # Everything that shows the cause. Empty if the check has only one side.
    note: str = ""  # What differs, and what to do.
    since: Since = ()  # The packages that bring it. Empty if that is not known.
    not_run: tuple[str, ...] = ()  # Releases just before `since` that may already have it.
    undone: bool = False  # The move goes back past `since`, so the note reads in reverse.
    on_record: bool = False  # Whether `since` and `note` come from the expectations.
    cause: str = ""  # Its name in the record, if it has one.
    ends: str = ""  # The name of the cause that it fixes.
    unannounced: bool = False  # Upstream's release notes do not mention it.
    probes_on_record: tuple[str, ...] = ()  # All that the record has for this cause, whether or not they ran.
    mark_basis: str = ""  # What its mark stands for, if its before and after vary from run to run.
    source: str = ""  # The address of a public report or commit.
    place: Place | None = None  # Where in the user's code it was seen.
    identity: str = ""  # What its mark stands for, where the values of its changes are only examples.
    lines: Sequence[tuple[str, Inline]] = ()  # Labelled lines that its check adds, such as a command to rerun.
    details: Mapping[str, Any] = field(default_factory=dict)  # Plain data that only its own check understands.

    @property
    def notes(self) -> list[str]:
        """A note for each of its effects."""
        return list(dict.fromkeys(change.note for change in self.changes if change.note)) or [self.note]

    def to_json(self) -> dict[str, Any]:
        """An entry of `changes`. Its first change stands for it, and `also` has the others."""
        changes = [change.to_json() for change in self.changes]
        first = changes[0] if changes else {"probe": self.id, "title": self.title, "before": None, "after": None}
        return {
            **first,
            "impact": self.impact,
            "since": dict(self.since),
            "note": self.note,
            "source": self.source,
            "unannounced": self.unannounced,
            "not_run": list(self.not_run),
            "undone": self.undone,
            "also": changes[1:],
        }


def worst_first(finding: Finding) -> tuple[int, ...]:
    """A sort key: by evidence; then what the project plainly uses, before what rests on a guess; then by harm.

    A guess at a grave harm still comes before anything cosmetic, and before every other guess.
    """
    usual: dict[FindingImpact, Harm] = {"silent": "wrong result", "fix": "wrong result", "loud": "error"}
    harm = finding.harm or usual.get(finding.impact, "error" if finding.impact == "unknown" else "cosmetic")
    if finding.doubt == Doubt.NONE and harm != "cosmetic":
        group = 0
    elif harm in GRAVE_HARMS:
        group = 1
    else:
        group = 2
    return EVIDENCE.index(finding.evidence), group, finding.doubt, HARMS.index(harm), WORST_FIRST.index(finding.impact)


def infer_impact(before: Observation, after: Observation) -> Impact:
    """The impact of a change that nobody has labelled. Only a person can call one a fix."""
    if before.kind == "unsupported":
        return "new"
    if after.kind != "returned" or _count_errors(after) > _count_errors(before):
        return "loud"
    same_value = before.kind == after.kind and canonical(before.value) == canonical(after.value)
    added_warnings = set(after.warnings) - set(before.warnings)
    return "deprecation" if same_value and any("Deprecat" in name for name in added_warnings) else "silent"


def _count_errors(seen: Observation) -> int:
    caught = canonical(seen.value).count('"$raised"')
    return caught if seen.kind == "returned" else caught + 1
