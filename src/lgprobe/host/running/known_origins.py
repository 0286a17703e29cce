"""Keep the origins of findings in the cache, since the search for them imports the user's code many times."""

import contextlib
from collections.abc import Sequence
from dataclasses import asdict

from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.causes import Cause
from lgprobe.host.running.origins import Origin, find_origins
from lgprobe.host.running.recordings import Recorded, Rerun


def recall_or_find_origins(
    causes: Sequence[Cause], before: Recorded, after: Recorded, rerun: Rerun, settings: Settings
) -> list[Origin]:
    """The same edits in the same cases between the same packages have the same origins. Only releases are stored."""
    if before.environment.existing or after.environment.existing:
        return find_origins(causes, before, after, rerun, settings)  # Their files may have been edited.
    asked = (part for cause in causes for part in (cause.example, cause.lead.place, cause.lead.key))
    path = cache_folder(settings.cache, "origins") / digest(before.environment.key, after.environment.key, *asked)
    if not settings.no_cache and (stored := memo.load(path)):
        return [
            Origin(since=tuple(map(tuple, item["since"])), not_run=tuple(item["not_run"]), undone=item["undone"])
            for item in stored
        ]
    origins = find_origins(causes, before, after, rerun, settings)
    if not settings.offline and all(origin.since for origin in origins):
        with contextlib.suppress(CouldNotCheck):  # The cache is read-only.
            memo.store(path, [asdict(origin) for origin in origins])
    return origins
