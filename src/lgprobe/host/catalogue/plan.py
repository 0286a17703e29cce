"""The probes to run, and what is on record for them."""

from collections.abc import Mapping
from dataclasses import dataclass

from lgprobe.host.catalogue import expectations
from lgprobe.host.catalogue.discovery import Probe, discover, select
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.model.history import History
from lgprobe.host.model.stack import LINES
from lgprobe.host.running.postgres_access import has_server


@dataclass(frozen=True, kw_only=True)
class Plan:
    probes: tuple[Probe, ...]
    histories: Mapping[str, History]

    @property
    def is_own(self) -> bool:
        """Whether these are the user's probes, which need the project's packages."""
        return any(probe.is_own for probe in self.probes)


def plan(settings: Settings) -> Plan:
    everything = discover(settings)
    probes = select(everything, settings)
    return Plan(probes=probes, histories=expectations.load(everything, probes, settings))


def applies(probe: Probe, environment: Environment, settings: Settings) -> bool:
    """Whether the probe runs there."""
    return is_wanted(probe, environment, settings) and not lacks_server(probe, settings)


def lacks_server(probe: Probe, settings: Settings) -> bool:
    return probe.job.postgres and not has_server(settings)


def is_wanted(probe: Probe, environment: Environment, settings: Settings) -> bool:
    """Whether the probe is for that environment. A release gets its own line's probes, unless `-k` asks for others."""
    if probe.subject is None:
        return True
    if environment.probed and probe.subject not in environment.probed and not settings.keyword:
        return False
    if probe.subject not in environment.packages:
        return False
    return LINES[probe.subject].has_probes_for(environment.versions[probe.subject])
