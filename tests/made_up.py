"""Made-up probes and runs, for tests of the pure parts."""

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.catalogue.outcomes import judge
from lgprobe.host.catalogue.run import Run
from lgprobe.host.model.observation import Observation
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import Column


def saw(value, **extras):
    return Observation("returned", value, **extras)


def run_of(histories, columns, *, text="Why?", own=False):
    """`columns` are pairs of an environment and its observations by probe."""
    subject = None if own else "langgraph"
    fields = {"topic": "area/topic", "title": text, "line": 1, "source": "", "said": text, "fingerprint": ""}
    probes = [
        Probe(name=name, job=Job(id=name, source="", function=""), subject=subject, **fields) for name in histories
    ]
    rows = judge(probes, histories, [Column(environment=where, observations=seen) for where, seen in columns])
    return Run(histories=histories, environments=tuple(environment for environment, _ in columns), rows=tuple(rows))
