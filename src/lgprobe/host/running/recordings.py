"""From the recordings of named cases on two sides to causes: confirm each difference, mask noise, and group.

A case is a test, or one run of a graph. `running.origins` finds the release that brings a cause.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from lgprobe.host.common.files import digest
from lgprobe.host.model.causes import Cause, finding_of, group
from lgprobe.host.model.diff import Path
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.phrases import titled
from lgprobe.host.model.symptoms import CaseComparison, Recording, Symptom, compare_case
from lgprobe.host.running.confirm import RUNS_IF_SLOW, repeat
from lgprobe.host.running.parallel import together
from lgprobe.worker.own_code import secrets
from lgprobe.worker.recording.recorder import nodes_that_ran, ran_a_graph

# Runs the named cases in an environment, and gives a recording for each name. A name may stand several times.
# It raises CouldNotCheck if the cases cannot run there. Each call must start a new process, so that what is
# random once a process is seen to vary. The sequence may read each recording from a file when asked.
Rerun = Callable[[Environment, Sequence[str]], Sequence[Recording]]

# Of the cases that show the same change of order, how many are repeated once, and how many of those again and again.
_ORDER_REPEATED_ONCE, _ORDER_REPEATED_OFTEN = 200, 5


@dataclass(frozen=True, kw_only=True)
class Recorded:
    environment: Environment
    cases: Mapping[str, Recording]  # It may read each one from a file when asked.


@dataclass(frozen=True, kw_only=True)
class Compared:
    causes: Sequence[Cause]
    flaky: Sequence[str]  # Cases whose outcome or route varies on one side. Their steady parts were compared.
    repeated: int
    problems: Sequence[str]  # Why the recordings cannot be trusted to be complete. Each is a failure.
    varying: Sequence[Path] = ()  # Where a part was masked, in the cases that were repeated.
    only_after_others: frozenset[str] = frozenset()  # Cases with a difference that they do not show alone.


def compare_recordings(before: Recorded, after: Recorded, rerun: Rerun, *, share_state: bool = False) -> Compared:
    """It compares the cases that both sides have. With `share_state`, a case may depend on those that ran before it."""
    comparing = _Comparing(before, after, rerun)
    suspects = comparing.suspects
    # When 200 cases show the very same edit, repeating the smallest of them settles it for all.
    chosen = _Witnesses(for_an_order=_ORDER_REPEATED_ONCE)
    comparing.confirm([name for name, symptoms in suspects.items() if chosen.add(symptoms)], may_share=True)
    repeated = comparing.repeated
    # Only chance could give a second case the same random text, so that is one value drawn once a process.
    steady = [name for name, comparison in repeated.items() if not comparison.is_flaky]
    random = {item.exact for name in steady for item in suspects[name] if item.key != item.exact} - comparing.confirmed

    def symptoms_of(name: str) -> Sequence[Symptom]:
        if name in repeated:
            return repeated[name].symptoms
        return [item for item in suspects[name] if item.exact not in random]

    def unconfirmed() -> list[str]:
        return [name for name in suspects if _exact(symptoms_of(name)) - comparing.confirmed]

    comparing.confirm(unconfirmed(), may_share=True)
    comparing.confirm(unconfirmed(), may_share=False)
    after_others = comparing.confirm_in_order() if share_state else {}
    found = {name: [*symptoms_of(name), *after_others.get(name, ())] for name in suspects}
    return Compared(
        causes=group({name: symptoms for name, symptoms in found.items() if symptoms}),
        only_after_others=frozenset(after_others),
        flaky=sorted(name for name, item in repeated.items() if item.is_flaky and name not in after_others),
        repeated=len(repeated),
        problems=[*_problems(before), *_problems(after)],
        varying=list(comparing.varying),
    )


def findings_of(causes: Sequence[Cause], check: str) -> list[Finding]:
    """A finding for each cause, without any value that looks like a secret. The check adds its own `lines`."""

    def masked(seen: Observation, name: str) -> Observation:
        return replace(seen, value=secrets.masked({name: seen.value})[name], detail=secrets.masked(seen.detail))

    findings = []
    for cause in causes:
        finding = finding_of(cause, check)
        names = (symptom.fields[-1] if symptom.fields else "" for _, symptom in cause.symptoms)
        changes = (
            replace(
                change,
                title=secrets.masked(change.title),
                before=masked(change.before, name),
                after=masked(change.after, name),
            )
            for change, name in zip(finding.changes, names, strict=True)
        )
        findings.append(replace(finding, title=secrets.masked(finding.title), changes=tuple(changes)))
    return findings


def _problems(side: Recorded) -> list[str]:
    found: set[str] = set()
    saw_graph = saw_node = False
    for recording in side.cases.values():
        found.update(recording.get("problems", ()))
        saw_graph |= ran_a_graph(recording) and not recording.get("errors")
        saw_node |= bool(nodes_that_ran(recording))
    if saw_graph and not saw_node:
        found.add("graphs ran, and the recorder saw no node run")
    return [f"On {titled(side.environment)}, {problem}." for problem in sorted(found)]


def _exact(symptoms: Iterable[Symptom]) -> set[str]:
    return {symptom.exact for symptom in symptoms}


class _Witnesses:
    """Chooses cases that together have every symptom.

    Another order is most often noise, and one case that shows so settles nothing for the others. So several are chosen.
    """

    def __init__(self, *, for_an_order: int) -> None:
        self._for_an_order = for_an_order
        self._cases: Counter[str] = Counter()

    def add(self, symptoms: Sequence[Symptom]) -> bool:
        """Whether the case with these symptoms is needed."""
        if all(self._cases[item.exact] >= (self._for_an_order if item.is_order else 1) for item in symptoms):
            return False
        self._cases.update(_exact(symptoms))
        return True


@dataclass(frozen=True, kw_only=True)
class _Repeat:
    """One more run of a case on each side. Its recordings are read only when they are compared."""

    sides: Sequence[Sequence[Recording]]
    position: int


class _Comparing:
    def __init__(self, before: Recorded, after: Recorded, rerun: Rerun) -> None:
        self._sides, self._rerun = (before, after), rerun
        self._symptoms: dict[str, Symptom] = {}  # Equal symptoms of many cases are one object.
        self._seen_as_noise: set[str] = set()  # The `exact` of each symptom that a repeat did away with.
        self._gone_alone: set[str] = set()  # Those at whose place the sides agreed in the repeat, as a nonce would not.
        self.suspects = self._find_suspects()
        self.repeated: dict[str, CaseComparison] = {}
        self.confirmed: set[str] = set()  # The `exact` of each symptom that lasted through all the runs of a case.
        self.varying: dict[Path, None] = {}

    def _find_suspects(self) -> dict[str, Sequence[Symptom]]:
        """The cases whose first recordings differ: those that run a graph first, and then by size."""
        before, after = (side.cases for side in self._sides)
        found = {}
        for name in before.keys() & after.keys():
            old, new = before[name], after[name]
            if symptoms := compare_case([old], [new]).symptoms:
                found[not ran_a_graph(old), sum(old.get("runs", {}).values()), name] = self._shared(symptoms)
        return {key[-1]: found[key] for key in sorted(found)}

    def confirm(self, names: Sequence[str], *, may_share: bool) -> None:
        """With `may_share`, one repeat is enough for a case that is then left with only the symptoms of others."""
        chosen = _Witnesses(for_an_order=_ORDER_REPEATED_OFTEN)

        def is_settled(name: str, first: _Repeat) -> bool:
            compared = self._compare(name, [first])
            unconfirmed = [item for item in compared.symptoms if item.exact not in self.confirmed]
            self._seen_as_noise |= _exact(self.suspects[name]) - _exact(compared.symptoms)
            self._note_what_has_gone(name, first, compared)
            can_share = may_share and self._seen_as_noise.isdisjoint(_exact(unconfirmed))
            is_needed = chosen.add(unconfirmed) if can_share else bool(unconfirmed)
            return not is_needed and not compared.has_uncertain_masks

        for name, runs in zip(names, repeat(names, self._on_both_sides, is_settled=is_settled), strict=True):
            if len(runs) > 1:
                self.confirmed |= _exact(self._compare(name, runs).symptoms)

    def confirm_in_order(self) -> dict[str, list[Symptom]]:
        """The symptoms that went away in a repeat, and come back each time that the earlier cases run too.

        Tests often share a graph, a saver or a thread, so one may differ only in what it finds there.
        """
        gone = self._gone_alone - self.confirmed
        places = {name: {item.place for item in items if item.exact in gone} for name, items in self.suspects.items()}
        before, after = (side.cases for side in self._sides)
        recordings = {name: ([before[name]], [after[name]]) for name in places if places[name]}
        lasting: dict[str, list[Symptom]] = {}
        names = [name for name in before if name in after]
        for _ in range(RUNS_IF_SLOW - 1):
            if not recordings:
                break
            last = max(position for position, name in enumerate(names) if name in recordings)
            for name, run in zip(names, self._on_both_sides(names[: last + 1]), strict=False):
                if name in recordings:
                    for runs, side in zip(recordings[name], run.sides, strict=True):
                        runs.append(side[run.position])
                    symptoms = compare_case(*recordings[name]).symptoms
                    lasting[name] = [item for item in symptoms if item.place in places[name] and not item.is_order]
            recordings = {name: runs for name, runs in recordings.items() if lasting[name]}
        return {name: lasting[name] for name in recordings}

    def _note_what_has_gone(self, name: str, run: _Repeat, compared: CaseComparison) -> None:
        lasting = {item.place for item in compared.symptoms}
        if dismissed := [item for item in self.suspects[name] if item.place not in lasting and not item.is_order]:
            old, new = ([side[run.position]] for side in run.sides)
            differing = {item.place for item in compare_case(old, new).symptoms}
            self._gone_alone |= _exact(item for item in dismissed if item.place not in differing)

    def _on_both_sides(self, names: Sequence[str]) -> list[_Repeat]:
        sides = together(self._sides, lambda side: self._rerun(side.environment, names))
        return [_Repeat(sides=sides, position=position) for position in range(len(names))]

    def _compare(self, name: str, runs: Sequence[_Repeat]) -> CaseComparison:
        old, new = (
            [side.cases[name], *(run.sides[at][run.position] for run in runs)] for at, side in enumerate(self._sides)
        )
        compared = compare_case(old, new)
        if compared.is_flaky and len(runs) > 1:
            # A test may do other things on its own than in its suite, as when it is the first to need a fixture.
            alone = compare_case(old[1:], new[1:])
            if alone.symptoms and not alone.is_flaky:
                compared = alone
        self.varying |= dict.fromkeys(compared.varying)
        self.repeated[name] = replace(compared, symptoms=self._shared(compared.symptoms), varying=())
        return compared

    def _shared(self, symptoms: Iterable[Symptom]) -> tuple[Symptom, ...]:
        return tuple(self._symptoms.setdefault(digest(repr(item)), item) for item in symptoms)
