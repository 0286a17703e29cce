"""Find the package behind each change that the record does not explain."""

from collections.abc import Sequence

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.finding import Finding
from lgprobe.host.running.blame import blame
from lgprobe.host.running.origins import origin_of
from lgprobe.host.running.runner import Column


def with_origins(findings: Sequence[Finding], probes: Sequence[Probe], pair: Pair, settings: Settings) -> list[Finding]:
    """Each finding with the packages that bring it, and their releases in between, which were not run."""
    if not findings:
        return []
    changes = {finding.id: finding.changes[0] for finding in findings}
    old = Column(
        environment=pair.before, observations={probe_id: change.before for probe_id, change in changes.items()}
    )
    new = Column(environment=pair.after, observations={probe_id: change.after for probe_id, change in changes.items()})
    blamed = blame(old, new, [probe.job for probe in probes if probe.id in changes], settings)
    return [origin_of(blamed[item.id], pair.before, pair.after, settings).added_to(item) for item in findings]
