"""The options that every command shares."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lgprobe.host.common.cache import default_cache

PACKAGE = Path(__file__).resolve().parents[2]
# The wheel holds the catalogue inside the package; a checkout holds it at the top.
BUNDLE = PACKAGE if (PACKAGE / "probes").is_dir() else PACKAGE.parents[1]


def default_jobs() -> int:
    # A worker takes about 100 MB, and more than eight mostly wait for the disk.
    return min(os.process_cpu_count() or 1, 8)


@dataclass(frozen=True, kw_only=True)
class Settings:
    cache: Path = field(default_factory=default_cache)
    probes: Path | None = None
    expectations: Path | None = None
    keyword: str | None = None
    requirements: tuple[str, ...] = ()
    python: str | None = None
    jobs: int = field(default_factory=default_jobs)
    workers_per_environment: int = 1  # More than one where there are fewer environments than `jobs`.
    timeout: float = 30.0
    variables: Mapping[str, str] = field(default_factory=dict, repr=False)
    offline: bool = False
    allow_network: bool = False
    allow_writes: bool = False
    no_cache: bool = False
    postgres: str | None = field(default=None, repr=False)  # The DSN of the user's server. None for a throw-away one.
    project: Path | None = None  # The folder whose index settings apply. None for the working directory.
    # What the index has told this command. A copy made with `replace` shares it.
    index_answers: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def probes_folder(self) -> Path:
        return self.probes.resolve() if self.probes else BUNDLE / "probes"

    @property
    def expectations_folder(self) -> Path:
        return self.expectations.resolve() if self.expectations else self.probes_folder.parent / "expectations"
