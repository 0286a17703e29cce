"""Rule out the findings whose triggers the project certainly lacks, and show where it has those of the rest."""

import functools
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.finding import Doubt, Finding, worst_first
from lgprobe.host.model.history import Triggers
from lgprobe.host.model.result import CheckResult
from lgprobe.host.running.parallel import in_background
from lgprobe.host.source.scan import Scan
from lgprobe.host.source.triggers import Find, Use, absent, uses, words_of
from lgprobe.host.source.vocabulary import LOCKED, PACKAGE_FEATURES, SPECIAL_CASE

FindUses = Callable[[Triggers], dict[str, Use] | None]


def start_scan(project: Path | None, pair: Pair, settings: Settings) -> Callable[[], Scan] | None:
    """Read the project while the checks run. If none of the stack moves, it is read only if a finding needs it."""
    if project is None:
        return None
    scan = functools.partial(Scan, project, pair, settings)
    return in_background(scan) if any(item.in_stack for item in pair.moved) else scan


def weigh(results: Sequence[CheckResult], get_scan: Callable[[], Scan] | None, settings: Settings) -> list[CheckResult]:
    """The results, with `evidence`, `uses` and `absent` filled in for each finding and hazard."""
    everything = [finding for result in results for finding in (*result.findings, *result.hazards)]
    triggers = dict.fromkeys(filter(None, (_triggers(finding, settings) for finding in everything)))
    if get_scan is None or not triggers:
        return list(results)
    try:
        scan = get_scan()
        find_uses = functools.cache(functools.partial(uses, find=scan.find))
        # Ask everything first: a file that turns out to be broken puts the earlier answers in doubt too.
        for item in (*triggers, *(((package,),) for package in LOCKED)):
            find_uses(item)
        doubt = scan.finish()
    except CouldNotCheck as error:
        return _with_note(results, f"No change is ruled out, because your libraries could not be read. {error}")

    def weighed(findings: Sequence[Finding]) -> list[Finding]:
        return [_weighed(finding, _triggers(finding, settings), find_uses, scan, doubt) for finding in findings]

    judged = [replace(item, findings=weighed(item.findings), hazards=weighed(item.hazards)) for item in results]
    return _with_note(judged, f"Changes cannot be ruled out by your source, because {doubt}.") if doubt else judged


def _with_note(results: Sequence[CheckResult], note: str) -> list[CheckResult]:
    return [replace(results[0], notes=[*results[0].notes, note]), *results[1:]]


def _triggers(finding: Finding, settings: Settings) -> Triggers:
    """Empty if the finding cannot be ruled out."""
    if finding.evidence != "may apply" or finding.impact == "unknown":
        return ()
    if not finding.triggers and len(finding.since) == 1:
        return tuple((feature,) for feature in PACKAGE_FEATURES.get(finding.since[0][0], ()))
    if settings.expectations or settings.probes:
        # A misspelt name is absent from every project, so in the user's own record a name must be one that is probed.
        words = [word for features in finding.triggers for feature in features for word in words_of(feature) or ()]
        if not _probed_words(settings.probes_folder).issuperset(words):
            return ()
    return finding.triggers


@functools.cache
def _probed_words(folder: Path) -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8", errors="replace") for path in folder.rglob("*.py"))
    return frozenset(word for text in texts for word in re.findall(r"\w+", text))


def _weighed(finding: Finding, triggers: Triggers, find_uses: FindUses, scan: Scan, doubt: str) -> Finding:
    if not triggers:
        return finding
    if finding.effects:
        effects = [_weighed(item, item.triggers or triggers, find_uses, scan, doubt) for item in finding.effects]
        first, *_ = effects = sorted(effects, key=worst_first)
        finding = replace(finding, effects=tuple(effects))
        if first.evidence != "ruled out":
            return replace(finding, uses=first.uses, harm=first.harm or finding.harm, doubt=first.doubt)
    if (found := find_uses(triggers)) is not None:
        places = {_label(name, use): [use.place] if use.place else [] for name, use in found.items()}
        return replace(finding, uses=places, doubt=max(use.doubt for use in found.values()))
    if doubt and not (scan.is_lock_complete and _needs_a_missing_package(triggers, scan.find)):
        return replace(finding, doubt=max(Doubt))
    return replace(finding, evidence="ruled out", absent=" or ".join(absent(triggers, scan.find)))


def _label(feature: str, use: Use) -> str:
    if use.doubt == Doubt.SPECIAL_CASE:
        return "perhaps the special case above" if feature == SPECIAL_CASE else f"{feature} (perhaps)"
    return f"{feature} ({use.how})" if use.how else feature


def _needs_a_missing_package(triggers: Triggers, find: Find) -> bool:
    missing = [package for feature, package in LOCKED.items() if find(feature) is None]
    impossible = {feature for package in missing for feature in PACKAGE_FEATURES.get(package, ())}
    return all(impossible.intersection(features) for features in triggers)
