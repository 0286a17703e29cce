"""A project's answers to "do you have this sign?", kept until its source or its libraries change."""

import contextlib
import functools
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.finding import Doubt, Place
from lgprobe.host.source.facts import facts_of, flow_of
from lgprobe.host.source.files import remembered
from lgprobe.host.source.locked import lock_fingerprint, own_folders, read_locked
from lgprobe.host.source.project import ProjectSource
from lgprobe.host.source.reach import outline
from lgprobe.host.source.triggers import Use
from lgprobe.host.source.usage import Usage
from lgprobe.host.source.vocabulary import CALLER, SUBGRAPH

CODE = sorted(map(str, Path(__file__).parent.glob("*.py")))


class Scan:
    """Making one does the slow part, so it can be made in the background. `finish` keeps what was learned."""

    def __init__(self, folder: Path, pair: Pair, settings: Settings) -> None:
        self._folder, self._pair, self._settings = folder, pair, settings
        self._project = ProjectSource(folder, own_folders(pair))
        self._path = cache_folder(settings.cache, "parsed") / digest("scan", str(folder), lock_fingerprint(pair))
        key = digest(self._project.fingerprint, *(Path(file).read_bytes() for file in CODE))
        stored = None if settings.no_cache else memo.load(self._path)
        self._answers: dict[str, Any] = stored if stored and stored["key"] == key else {"key": key, "signs": {}}
        self._usage: Usage | None = None
        self._caches = contextlib.ExitStack()
        self._is_worth_keeping = True
        self.find = functools.cache(self._find)
        self.find(CALLER)
        self.find(SUBGRAPH)

    def _find(self, sign: str) -> Use | None:
        signs = self._answers["signs"]
        if sign not in signs:
            use = self._read().find(sign)
            signs[sign] = use and asdict(use)
        if not (fields := signs[sign]):
            return None
        return Use(place=fields["place"] and Place(**fields["place"]), how=fields["how"], doubt=Doubt(fields["doubt"]))

    @property
    def is_lock_complete(self) -> bool:
        return bool(self._answers["complete"])

    def finish(self) -> str:
        """Why nothing can be ruled out by the source, or "". Ask last: a file is found broken when it is parsed."""
        if self._usage:
            self._answers["doubt"] = self._answers.get("doubt") or self._usage.doubt()
            self._caches.close()
            if self._is_worth_keeping or not self._answers["doubt"]:
                with contextlib.suppress(CouldNotCheck):  # The cache may be read-only.
                    memo.store(self._path, self._answers)
        return str(self._answers["doubt"])

    def _read(self) -> Usage:
        if self._usage is None:
            locked = read_locked(self._folder, self._pair, self._settings)
            self._is_worth_keeping = not locked.unread  # The index may answer next time.
            self._answers["complete"] = locked.is_complete
            self._project.read_facts, self._project.read_flow, read_outline = (
                self._caches.enter_context(
                    remembered(self._settings.cache, f"{work.__name__} {self._folder}", work, CODE)
                )
                for work in (facts_of, flow_of, outline)
            )
            self._usage = Usage(self._project, locked, read_outline)
        return self._usage
