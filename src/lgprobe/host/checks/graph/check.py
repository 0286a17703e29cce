"""`upgrade --graph`: run the user's graphs on both sides of a pair, and say what that was worth."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from lgprobe.host.checks.graph.compare import Comparison, Graph, Run, too_noisy
from lgprobe.host.checks.graph.jobs import CHECK, too_old
from lgprobe.host.checks.graph.made_up import describe_made_up
from lgprobe.host.checks.graph.plan import Plan
from lgprobe.host.common.progress import Progress
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.causes import Cause, other_symptoms
from lgprobe.host.model.document import Block, Paragraph
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.phrases import count, some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.running.known_origins import recall_or_find_origins
from lgprobe.host.running.recordings import findings_of
from lgprobe.worker.checks.graph.stand_ins.resumes import DECISIONS
from lgprobe.worker.recording.recorder import nodes_that_ran

# One streams updates, one streams the model's tokens too, and one is invoked.
_TURNS = 3
_MOST_NAMES = 8


class GraphCheck:
    """`full_pair` gives the sides with all of the project's packages."""

    def __init__(
        self, plans: Sequence[Plan], full_pair: Callable[[], Pair], settings: Settings, progress: Progress
    ) -> None:
        self._plans = [replace(plan, turns=_TURNS, decision=DECISIONS[0]) for plan in plans]
        self._full_pair, self._settings, self._progress = full_pair, settings, progress
        self._called: frozenset[str] = frozenset()
        self._causes: dict[str, Cause] = {}  # By the identity of its finding.

    def check(self) -> CheckResult:
        pair = self._full_pair()
        if reason := too_old([pair.before, pair.after]):
            return CheckResult(check=CHECK, failures=[f"--graph {reason}."])
        moving = [item.package for item in pair.moved if item.in_stack]
        self._comparison = Comparison(pair.before, pair.after, self._settings, measure=moving)
        compared = self._comparison.compare(self._plans, self._progress)
        graphs = self._comparison.graphs
        findings = findings_of(compared.causes, CHECK)
        self._causes = {finding.identity: cause for finding, cause in zip(findings, compared.causes, strict=True)}
        failures = [failure for graph in graphs if (failure := self._failure(graph))]
        sound = [graph for graph in graphs if not self._failure(graph)]
        self._called = frozenset(package for graph in sound for package in graph.called)
        return CheckResult(
            check=CHECK,
            findings=list(map(_with_cases, findings, compared.causes, strict=True)),
            exercised=self._called,
            failures=[*failures, *compared.problems, *too_noisy(compared)],
            warnings=[warning for graph in sound for warning in _stopped_at_once(graph)],
            not_checked=[line for graph in sound for line in _not_checked(graph)],
            blocks=list(map(_summary, sound)),
            data={"graphs": [_data(graph, self._failure(graph)) for graph in graphs]},
        )

    def with_installed(self, pair: Pair) -> Pair:
        """The probes' pair, which lacks some packages that the graphs were seen to call."""
        moved = [replace(item, installed=item.installed or item.package in self._called) for item in pair.moved]
        return replace(pair, moved=tuple(moved))

    def with_reach(self, results: Sequence[CheckResult]) -> list[CheckResult]:
        """A scripted run says nothing of the changes that it did not show."""
        return list(results)

    def with_origins(self, findings: Sequence[Finding]) -> list[Finding]:
        """Each of this check's findings with the release that brings it. This builds environments, so it is slow."""
        if not findings:
            return []
        causes = [self._causes[finding.identity] for finding in findings]
        self._progress("Finding the releases behind the changes", 0, 1)
        comparison = self._comparison
        origins = recall_or_find_origins(causes, *comparison.recorded(), comparison.rerun, self._settings)
        return [origin.added_to(finding) for origin, finding in zip(origins, findings, strict=True)]

    def _failure(self, graph: Graph) -> str:
        """An exception on one side only is a finding, unless it leaves nothing to compare the new side with."""
        if graph.failure:
            return f"Your graph `{graph.name}` was not compared. {graph.failure}"
        for run in graph.runs:
            if _died(run.before) and _died(run.after):
                return f"Your graph `{run.name}` stops on both sides. {run.before['problem']}"
            if _died(run.before) and not run.before.get("got_past_first_node"):
                return f"Your graph `{run.name}` does not run on the old side. {run.before['problem']}"
        if not _ran(graph):
            return f"No node of your graph `{graph.name}` ran. Give an --input that reaches one."
        return ""


def _died(reply: dict[str, Any]) -> bool:
    return "problem" in reply and not reply.get("fake_ran_out")


def _with_cases(finding: Finding, cause: Cause) -> Finding:
    runs = list(dict.fromkeys(case.rpartition(", ")[0] for case in cause.cases))
    lines = [("seen in", f"your graph {some([f'`{name}`' for name in runs])}")]
    if cause.lead.part == "loading":
        title = "Your graph no longer loads." if cause.lead.kind == "raises" else "Your graph now loads."
        return replace(finding, title=title, lines=lines)
    return replace(finding, lines=[*lines, ("with it", " ".join(other_symptoms(cause)))])


def _stopped_at_once(graph: Graph) -> Iterator[str]:
    """Marking the exception must not make the answer clear: nothing behind it was compared."""
    if any(_died(run.after) and not run.after.get("got_past_first_node") for run in graph.runs):
        yield f"Your graph `{graph.name}` does not get past its start on the new side. Fix that, and run this again."


def _ran(graph: Graph) -> set[str]:
    """The nodes that ran on either side. One that ran on only one is a finding."""
    return {node for reply in _replies(graph) for turn in reply["turns"] for node in nodes_that_ran(turn)}


def _replies(graph: Graph) -> list[dict[str, Any]]:
    return [reply for run in graph.runs for reply in (run.before, run.after)]


def _listed(graph: Graph, key: str) -> list[str]:
    return list(dict.fromkeys(name for reply in _replies(graph) for name in reply.get(key, ())))


def _never_ran(graph: Graph) -> list[str]:
    ran = _ran(graph)
    return [node for node in _listed(graph, "nodes") if node not in ran]


def _turns(run: Run) -> int:
    """How many finished on both sides."""
    return min(len(reply["turns"]) - ("problem" in reply) for reply in (run.before, run.after))


def _not_checked(graph: Graph) -> Iterator[str]:
    of_graph = f"of your graph `{graph.name}`"
    if never_ran := _never_ran(graph):
        yield f"Nodes {of_graph} that never ran: {some(never_ran, _MOST_NAMES)}."
    if paused := _listed(graph, "paused"):
        yield f"Nodes {of_graph} that stayed paused: {some(paused, _MOST_NAMES)}. Pass --resume JSON to go on."
    if offline := _listed(graph, "offline"):
        yield f"Nodes {of_graph} that were refused a connection, and carried on: {some(offline, _MOST_NAMES)}."
    if any(reply.get("fake_ran_out") for reply in _replies(graph)):
        yield f"Turns {of_graph} after turn {_turns(graph.runs[0])}: its fake model has no more replies."


def _summary(graph: Graph) -> Block:
    run, nodes = graph.runs[0], _listed(graph, "nodes")
    ran = f"{len(nodes) - len(_never_ran(graph)):,} of {count(len(nodes), 'node')} ran"
    sentences = [f"Your graph `{graph.name}`: {ran}, and {count(_turns(run), 'turn')} finished on both sides."]
    if len(graph.runs) > 1:
        sentences.append("Its interrupts were approved, edited and rejected, each in a run of its own.")
    return Paragraph(" ".join([*sentences, *describe_made_up(run.before["made_up"])]))


def _data(graph: Graph, failure: str) -> dict[str, Any]:
    first = graph.runs[0].before if graph.runs else {}
    return {
        "graph": graph.name,
        "problem": failure or None,
        "runs": [{"name": run.name, "turns": _turns(run)} for run in graph.runs],
        "ran": sorted(_ran(graph)),
        "never_ran": _never_ran(graph),
        "made_up": first.get("made_up", {}),
    }
