"""The search: run a round of programs, then shrink the most novel differences, and again.

What a round does depends only on the seed and on the rounds before it. So a search that the
clock stopped after N programs is repeated by asking for N programs.
"""

import functools
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lgprobe.host.explore import source
from lgprobe.host.explore.causes import Case, is_near_a_case, unexplained
from lgprobe.host.explore.generate import generate
from lgprobe.host.explore.listing import Listing, write_out
from lgprobe.host.explore.program import Program
from lgprobe.host.explore.shrink import Shrinking, shrink
from lgprobe.host.explore.sides import Pair, Sides
from lgprobe.host.explore.symptoms import Sighting, Symptom, sightings
from lgprobe.host.progress import Progress, silent

ROUND = 100
_NOVEL_PER_ROUND, _FAMILIAR_PER_ROUND = 4, 1
# Runs with calm threads and with shaken ones: before a program is shrunk, and before it is believed.
_SCREENING, _CONFIRMING = (1, 2), (6, 10)
_MOST_WAITING, _MOST_REMEMBERED = 300, 3000


@dataclass(frozen=True)
class Budget:
    """The search ends at whichever limit it reaches first."""

    seconds: float | None = None
    graphs: int | None = None


@dataclass(frozen=True)
class Search:
    cases: tuple[Case, ...]
    programs: int
    built: int  # Programs whose graph could be built on either side.
    unstable: int  # Differences that a side did not repeat.
    waiting: int  # Programs with a difference that no case explains, and that were not shrunk.
    absent: frozenset[str]


@dataclass(frozen=True)
class _Suspect:
    number: int
    program: Program
    listing: Listing
    seen: Sequence[Sighting]


@dataclass(frozen=True)
class _Lead:
    suspect: _Suspect
    sighting: Sighting
    is_familiar: bool


def search(sides: Sides, seed: int, budget: Budget, progress: Progress = silent) -> Search:
    state, started = _Searcher(sides, seed, sides.absent()), time.monotonic()
    while budget.graphs is None or state.programs < budget.graphs:
        spent = time.monotonic() - started
        task = f"Exploring ({state.programs:,} programs, {len(state.cases)} that differ)"
        if budget.seconds is None:
            progress(task, state.programs, budget.graphs or 0)
        elif state.programs and spent * (1 + ROUND / state.programs) > budget.seconds:
            break
        else:
            progress(f"{task}, seconds", int(spent), round(budget.seconds))
        state.run_round(min(ROUND, budget.graphs - state.programs) if budget.graphs else ROUND)
    state.leads()
    return Search(tuple(state.cases), state.programs, state.built, state.unstable, len(state.waiting), state.absent)


@dataclass
class _Searcher:
    sides: Sides
    seed: int
    absent: frozenset[str]
    programs: int = 0
    built: int = 0
    unstable: int = 0
    cases: list[Case] = field(default_factory=list)
    waiting: list[_Suspect] = field(default_factory=list)
    tried: Counter[Symptom] = field(default_factory=Counter)
    remembered: dict[int, frozenset[Symptom]] = field(default_factory=dict)  # Shrinking ends in the same few programs.

    def run_round(self, size: int) -> None:
        numbers = range(self.programs, self.programs + size)
        programs = [generate(self.seed, number, self.absent) for number in numbers]
        listings = list(map(write_out, programs))
        pairs = self.sides.run(list(map(source.traced, listings)))
        self.programs += size
        self.built += sum(any(trace[1:] for trace in pair) for pair in pairs)
        for number, program, listing, pair in zip(numbers, programs, listings, pairs, strict=True):
            if pair[0] != pair[1]:
                self.waiting.append(_Suspect(number, program, listing, sightings(*pair)))
        chosen = self.choose()
        for lead, program in zip(chosen, self.shrink_all(chosen), strict=True):
            self.tried[lead.sighting.symptom] += 1
            self.confirm(lead, write_out(program))

    def leads(self) -> list[_Lead]:
        """The most novel difference of each waiting program, best first. Those with none stop waiting."""

        def rank(lead: _Lead) -> tuple[int, ...]:
            suspect = lead.suspect
            return lead.is_familiar, self.tried[lead.sighting.symptom], suspect.listing.core.total(), suspect.number

        leads = []
        for suspect in self.waiting:
            is_near = is_near_a_case(suspect.listing, self.cases)
            options = (
                _Lead(suspect, item, self.tried[item.symptom] > (0 if is_near else 8))
                for item in unexplained(suspect.seen, suspect.listing, self.cases)
            )
            leads += sorted(options, key=rank)[:1]
        leads = sorted(leads, key=rank)[:_MOST_WAITING]
        self.waiting = [lead.suspect for lead in leads]
        return leads

    def choose(self) -> list[_Lead]:
        """Leads with different symptoms that repeat. One that does not repeat takes no other's place."""
        chosen: list[_Lead] = []
        for lead in self.leads():
            suspect, symptom = lead.suspect, lead.sighting.symptom
            if len(chosen) >= (_FAMILIAR_PER_ROUND if lead.is_familiar else _NOVEL_PER_ROUND):
                break
            if any(symptom == other.sighting.symptom for other in chosen):
                continue
            # It waits on with its other symptoms, unless it is not to be trusted.
            self.waiting.remove(suspect)
            if self.repeated(suspect.listing, symptom, _SCREENING):
                chosen.append(lead)
                if not symptom.is_decisive:
                    self.waiting.append(replace(suspect, seen=[s for s in suspect.seen if s.symptom != symptom]))
        return chosen

    def repeated(
        self, listing: Listing, symptom: Symptom, times: tuple[int, int]
    ) -> tuple[Pair, list[Sighting]] | None:
        """A pair of traces and what they show every time, if that includes the symptom."""
        text = source.traced(listing)
        pairs = [*self.sides.run([text] * times[0]), *self.sides.run([text] * times[1], shaken=True)]
        first, *others = (sightings(*pair) for pair in dict.fromkeys(pairs))
        steady = [sighting for sighting in first if all(sighting in again for again in others)]
        if any(sighting.symptom == symptom for sighting in steady):
            return pairs[0], steady
        self.unstable += 1
        return None

    def shrink_all(self, leads: Sequence[_Lead]) -> list[Program]:
        """Shrink side by side, so that the candidates of one turn share a process."""
        shrinking = {at: shrink(_cut_short(lead)) for at, lead in enumerate(leads)}
        smallest: dict[int, Program] = {}
        answers: dict[int, bool | None] = dict.fromkeys(shrinking)
        if len(self.remembered) > _MOST_REMEMBERED:
            self.remembered.clear()
        while shrinking:
            asked = {}
            for at, process in list(shrinking.items()):
                step = self.advance(process, answers[at], leads[at].sighting.symptom)
                if isinstance(step, str):
                    asked[at] = step
                else:
                    smallest[at] = step
                    del shrinking[at]
            for (at, text), pair in zip(asked.items(), self.sides.run(list(asked.values())), strict=True):
                shown = self.remembered[hash(text)] = frozenset(item.symptom for item in sightings(*pair))
                answers[at] = leads[at].sighting.symptom in shown
        return [smallest[at] for at in range(len(leads))]

    def advance(self, process: Shrinking, answer: bool | None, symptom: Symptom) -> str | Program:
        """The source of the next candidate that has to be run, or the smallest program."""
        try:
            candidate = next(process) if answer is None else process.send(answer)
            while (shown := self.remembered.get(hash(text := source.traced(write_out(candidate))))) is not None:
                candidate = process.send(symptom in shown)
        except StopIteration as end:
            smallest: Program = end.value
            return smallest
        return text

    def confirm(self, lead: _Lead, listing: Listing) -> None:
        symptom = lead.sighting.symptom
        explained = functools.partial(self.is_explained, listing)
        if explained(symptom) or not (repeated := self.repeated(listing, symptom, _CONFIRMING)):
            return
        pair, steady = repeated
        main = next(sighting for sighting in steady if sighting.symptom == symptom)
        beside = (s for s in steady if (s.step, s.view) == (main.step, main.view) and s.symptom != symptom)
        others = {sighting.symptom: sighting for sighting in beside if not explained(sighting.symptom)}
        self.cases.append(Case(lead.suspect.number, listing, pair, (main, *others.values())))

    def is_explained(self, listing: Listing, symptom: Symptom) -> bool:
        return any(case.explains(symptom, listing) for case in self.cases)


def _cut_short(lead: _Lead) -> Program:
    program = lead.suspect.program
    return replace(program, steps=program.steps[: max(lead.sighting.step, 1)])
