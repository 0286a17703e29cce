"""Group the symptoms of many cases, so that one cause is one finding. Every symptom ends in a cause. Pure."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from lgprobe.host.model.finding import Change, Finding, FindingImpact
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.symptoms import Symptom
from lgprobe.host.model.values import shorten

_MOST_SENTENCES = 2
_WARNING_WORDS = 6
_WARNING_LENGTH = 120
_ASYNC_PREFIX = re.compile(r"\ba(?=\w+\()")  # `astream()` and `stream()` warn for the same reason.
_SUBJECTS = {
    "schemas": "What models are told about the tool `{name}`",
    "bindings": "What is bound to a model",
    "store": "The store's `{name}()`",
    "tools": "The tool `{name}`",
    "models": "What a model is sent",
    "nodes": "The node `{name}`",
    "calls": "`{name}()`",
}
_VERBS = {
    "added": "gains",
    "removed": "loses",
    "longer": "has more items in",
    "shorter": "has fewer items in",
    "reordered": "has another order in",
}


@dataclass(kw_only=True)
class Cause:
    lead: Symptom  # The first symptom of the smallest case.
    example: str  # That case.
    cases: dict[str, list[Symptom]] = field(default_factory=dict)

    @property
    def symptoms(self) -> list[tuple[str, Symptom]]:
        """Each distinct symptom with the first case that has it, the lead first."""
        found = {self.lead.key: (self.example, self.lead)}
        for case, symptoms in self.cases.items():
            for symptom in symptoms:
                found.setdefault(symptom.key, (case, symptom))
        return list(found.values())


def group(cases: Mapping[str, Sequence[Symptom]]) -> list[Cause]:
    """`cases` has the smallest case first, and the symptoms of each have causes before effects.

    The symptoms of one case are taken for one cause and its effects, apart from those that other cases show to
    occur on their own.
    """
    grouping = _Grouping(cases)
    for case in sorted(cases, key=lambda case: len(grouping.main[case])):
        grouping.add(case)
    position = {case: at for at, case in enumerate(cases)}
    for cause in grouping.causes.values():
        cause.cases = dict(sorted(cause.cases.items(), key=lambda item: position[item[0]]))
    return sorted(grouping.causes.values(), key=lambda cause: (-len(cause.cases), cause.lead.key))


class _Grouping:
    def __init__(self, cases: Mapping[str, Sequence[Symptom]]) -> None:
        self.cases = cases
        self.families = {item.key: item.family for items in cases.values() for item in items if item.family}
        self.spread = Counter(key for items in cases.values() for key in {item.key for item in items})
        self.main = {case: [item for item in items if item.key not in self.families] for case, items in cases.items()}
        self.key_sets = Counter(_keys(items) for items in self.main.values())
        self.causes: dict[str, Cause] = {}
        self.on_their_own: dict[str, str] = {}  # The cause of each key that is known to need no other symptom.

    def add(self, case: str) -> None:
        warned: dict[str, str] = {}  # The cause of each class of warning that is new in this case.
        for symptom in self.cases[case]:
            family = self.families.get(symptom.key)
            # More bytes are a cause only where nothing else explains them.
            if family and not (family == "bytes" and self.main[case]):
                name = self._put(_family_cause(family, symptom), case, [symptom])
                if family == "warnings" and symptom.kind == "added":
                    warned[symptom.edit[1].partition(":")[0]] = name
        left = [symptom for symptom in self.main[case] if symptom.key not in self.on_their_own]
        known = [symptom for symptom in self.main[case] if symptom.key in self.on_their_own]
        names = [self._put(self.on_their_own[symptom.key], case, [symptom]) for symptom in known]
        raising = [name for name, symptom in zip(names, known, strict=True) if symptom.raised]
        raising += [warned[item.raised] for item in left if item.raised in warned]  # A filter made it an error.
        if raising and (effects := [item for item in left if _is_cut_short(item) or item.raised in warned]):
            names.append(self._put(raising[0], case, effects))
            left = [item for item in left if item not in effects]
        if names and not _keys(left):
            if left:
                self._put(names[0], case, left)  # The test fails because of it.
        elif left:
            names.append(self._put("", case, self._lead_first(left)))
            if len(_keys(left)) == 1 or self.key_sets[_keys(self.main[case])] > 1:
                self.on_their_own |= dict.fromkeys(_keys(left), names[-1])
        if names and (sizes := [symptom for symptom in self.cases[case] if symptom.family == "bytes"]):
            self._put(names[-1], case, sizes)

    def _lead_first(self, symptoms: list[Symptom]) -> list[Symptom]:
        """Of the edits in the first place that differs, the one that most cases share."""
        lead = max((item for item in symptoms if item.path == symptoms[0].path), key=lambda item: self.spread[item.key])
        return [lead, *(item for item in symptoms if item is not lead)]

    def _put(self, name: str, case: str, symptoms: list[Symptom]) -> str:
        lead = symptoms[0]
        is_distinctive = self.spread[lead.key] > 1 or lead.part == "outcome" or "raises" in lead.kind
        name = name or (lead.key if is_distinctive else f"{lead.place} {lead.kind}")
        cause = self.causes.setdefault(name, Cause(lead=lead, example=case))
        cause.cases.setdefault(case, []).extend(symptoms)
        return name


def _is_cut_short(symptom: Symptom) -> bool:
    """Whether an exception earlier in the case would explain it."""
    return symptom.part in ("runs", "outcome") or symptom.kind in ("removed", "shorter")


def _family_cause(family: str, symptom: Symptom) -> str:
    """New warnings that start with the same words are one cause. All else in a family is one in each direction."""
    if family in ("warnings", "logs") and symptom.kind == "added":
        return " ".join(_ASYNC_PREFIX.sub("", symptom.edit[1]).split()[:_WARNING_WORDS])
    return family if family == "ids" else f"{family} {symptom.kind}"


def _keys(symptoms: Sequence[Symptom]) -> frozenset[str]:
    return frozenset(symptom.key for symptom in symptoms if symptom.part != "outcome")


def finding_of(cause: Cause, check: str) -> Finding:
    """Its first change is the lead, and each change's id is a case. The check adds its own `lines`."""
    symptoms = cause.symptoms
    return Finding(
        check=check,
        id=f"{check}::{cause.lead.place}",
        title=statement(cause.lead),
        impact=_impact(cause),
        evidence="seen",
        harm="cosmetic" if cause.lead.family == "logs" else "cost" if cause.lead.family == "bytes" else None,
        changes=tuple(_change(case, symptom) for case, symptom in symptoms),
        identity="\n".join(sorted(symptom.key for _, symptom in symptoms)),
        details={"example": cause.example, "cases": list(cause.cases)},
    )


def other_symptoms(cause: Cause) -> list[str]:
    """Sentences on what else differs with the lead."""
    others = [symptom for _, symptom in cause.symptoms if symptom.part != "outcome"]
    sentences = [text for text in dict.fromkeys(map(statement, others)) if text != statement(cause.lead)]
    more = [f"And {len(sentences) - _MOST_SENTENCES:,} more."] if len(sentences) > _MOST_SENTENCES else []
    return [*sentences[:_MOST_SENTENCES], *more]


def _impact(cause: Cause) -> FindingImpact:
    if any(symptom.kind == "raises" for _, symptom in cause.symptoms):
        return "loud"
    if cause.lead.family in ("warnings", "logs") and cause.lead.kind == "removed":
        return "note"
    if cause.lead.family == "bytes" and cause.lead.kind == "shorter":
        return "note"
    return "deprecation" if cause.lead.family == "warnings" and "Deprecat" in cause.lead.edit[1] else "silent"


def statement(symptom: Symptom) -> str:
    part, kind = symptom.part, symptom.kind
    name = symptom.path[1] if len(symptom.path) > 1 else ""
    if part in ("warnings", "logs"):
        what = "warning" if part == "warnings" else "log record"
        source, _, words = "".join(symptom.edit).partition(": ")
        said = shorten(words.partition(". ")[0].rstrip(".") or source, _WARNING_LENGTH)
        return f"There is a new {what}: {said}." if kind == "added" else f"A {what} is gone: {said}."
    if part == "bytes":
        return f"Checkpoints take {'more' if kind == 'longer' else 'fewer'} bytes."
    if part == "runs":
        return _runs_statement(str(name), symptom)
    if part == "outcome":
        return {"raises": "A test now fails.", "no longer raises": "A test no longer fails."}.get(
            kind, "A test has another outcome."
        )
    subject = _SUBJECTS.get(part, f"`{part}`").format(name=name)
    if kind == "raises":
        return f"{subject} now raises {symptom.edit[1]}."
    if kind == "no longer raises":
        return f"{subject} no longer raises {symptom.edit[0]}."
    if not symptom.fields:
        return f"{subject} differs."
    return f"{subject} {_VERBS.get(kind, 'has a different')} `{'.'.join(symptom.fields)}`."


def _runs_statement(name: str, symptom: Symptom) -> str:
    kind, _, rest = name.partition(" ")
    subject = {"node": f"The node `{rest}`", "tool": f"The tool `{rest}`", "model": "A model"}.get(kind, f"`{name}`")
    before, after = (number if isinstance(number, int) else 0 for number in (symptom.before, symptom.after))
    verb = "runs" if kind in ("node", "tool") else "is called"
    return f"{subject} {verb} {'more' if after > before else 'less'} often."


def _change(case: str, symptom: Symptom) -> Change:
    before, after = _observation(symptom.before, ""), _observation(symptom.after, symptom.error)
    return Change(id=case, title=statement(symptom), before=before, after=after)


def _observation(value: object, error: str) -> Observation:
    if isinstance(value, dict) and "$raised" in value:
        return Observation("raised", value["$raised"], detail=error.removeprefix(f"{value['$raised']}: "))
    return Observation("returned", value)
