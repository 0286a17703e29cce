"""Is the record true of environments that mix the releases of langgraph's packages, as real locks do?

    python benchmarks/mixtures.py [COUNT] [SEED] [--changing] [--since RELEASE]

Each mixture is a langgraph release with any release of its own packages, and of langchain-core, that installs with it.
A mixture that drifts is printed as a target, so `lgprobe run TARGET` and `lgprobe accept` record it.
"""

import argparse
import random
from collections.abc import Iterator

from lgprobe.host.catalogue.outcomes import TO_REVIEW, UNCHECKED, judge
from lgprobe.host.catalogue.plan import applies, plan
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments import index, pythons
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.solver import Unsatisfiable, solve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.environment import DEFAULT_PYTHON, Environment, version
from lgprobe.host.model.stack import DEFAULT_LINE, SQLITE_SAVER
from lgprobe.host.running.runner import observe

MIXED = ("langgraph-checkpoint", "langgraph-prebuilt", SQLITE_SAVER, "langchain-core")


def stable(package: str, first: str, settings: Settings) -> list[str]:
    releases = index.releases(package, settings)
    return [item.version for item in releases if item.is_stable and version(item.version) >= version(first)]


def draw(chance: random.Random, release: str, settings: Settings) -> Environment:
    """The release with, for each package in turn, any release that fits those chosen before it."""
    interpreter = pythons.find(DEFAULT_PYTHON)
    oldest = resolve(parse_one(DEFAULT_LINE.first_release, settings), settings).packages
    chosen = [f"langgraph=={release}"]
    for package in MIXED:
        wanted = [*chosen, f"{package}>={oldest[package]}"]
        lowest = solve(wanted, interpreter, settings, options=["--resolution=lowest-direct"])[package]
        highest = solve(wanted, interpreter, settings)[package]
        fitting = [number for number in stable(package, lowest, settings) if version(number) <= version(highest)]
        chosen.append(f"{package}=={chance.choice(fitting)}")
    return resolve(parse_one(",".join([release, *chosen[1:]]), settings), settings)


def mixtures(count: int, seed: int, since: str, settings: Settings) -> Iterator[Environment]:
    chance, releases = random.Random(seed), stable("langgraph", since, settings)
    drawn: set[str] = set()
    while len(drawn) < count:
        try:
            environment = draw(chance, chance.choice(releases), settings)
        except Unsatisfiable:
            continue
        if environment.key not in drawn:
            drawn.add(environment.key)
            yield environment


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("--changing", action="store_true", help="only the probes that have a change point")
    parser.add_argument("--since", default=DEFAULT_LINE.first_release, help="the oldest langgraph release to draw")
    given = parser.parse_args()
    settings = Settings(jobs=1)
    chosen = plan(settings)
    probes = [probe for probe in chosen.probes if len(chosen.histories[probe.id]) > 1 or not given.changing]
    drifting = 0
    for environment in mixtures(given.count, given.seed, given.since, settings):
        wanted = [probe for probe in probes if applies(probe, environment, settings)]
        try:
            column = observe(environment, [probe.job for probe in wanted], settings)
            rows = judge(wanted, chosen.histories, [column])
            wrong = [result.probe.id for [result] in rows if result.outcome in (*TO_REVIEW, *UNCHECKED)]
        except CouldNotCheck as error:
            wrong = [str(error)]
        drifting += bool(wrong)
        print(f"{environment.label}: {len(wrong)} of {len(wanted)} drift", *wrong[:5], flush=True)
    print(f"{drifting} of {given.count} mixtures drift")
    return 1 if drifting else 0


if __name__ == "__main__":
    raise SystemExit(main())
