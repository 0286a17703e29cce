"""The keys of `lgprobe upgrade --json`. docs/upgrade.md describes them."""

from dataclasses import asdict
from typing import Any

from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.finding import Finding
from lgprobe.host.model.result import CheckResult
from lgprobe.host.output.findings import advice
from lgprobe.host.workflows.upgrade.cards import effects
from lgprobe.host.workflows.upgrade.review import Item, Review

# The keys that the file has even if the check that fills them did not finish.
_DEFAULTS: dict[str, Any] = {
    "yanked": None,
    "blockers": [],
    "reachable": None,
    "command": None,
    "compared": 0,
    "unsupported": 0,
}


def data(pair: Pair | None, found: CheckResult, review: Review) -> dict[str, Any]:
    return {
        **_pair(pair, found),
        "changes": [_change(item) for item in review.items],
        "hazards": [
            {"probe": hazard.id, "hazard": hazard.note, "evidence": hazard.evidence, "uses": _uses(hazard)}
            for hazard in found.hazards
        ],
        "failed": list(found.failures),
        "not_checked": list(found.not_checked),
        "notes": list(found.notes),
        "unmatched_marks": list(review.unmatched_marks),
        **_DEFAULTS,
        **found.data,
    }


def _pair(pair: Pair | None, found: CheckResult) -> dict[str, Any]:
    if pair is None:
        return {"from": None, "to": None, "moved": []}
    return {
        "from": {**pair.before.to_json(), "read": str(pair.old.source) if pair.old else None},
        "to": {**pair.after.to_json(), "read": str(pair.new.source) if pair.new else None},
        "moved": [
            {
                "package": item.package,
                "before": item.before,
                "after": item.after,
                "in_stack": item.in_stack,
                "probed": item.installed and (item.package in found.exercised or not item.in_stack),
            }
            for item in pair.moved
        ],
    }


def _change(item: Item) -> dict[str, Any]:
    finding = item.finding
    return {
        **finding.details,
        **finding.to_json(),
        **(asdict(finding.place) if finding.place else {}),
        "check": finding.check,
        "evidence": finding.evidence,
        "harm": finding.harm,
        "absent": finding.absent,
        "on_record": finding.on_record,
        "advice": advice(finding),
        "mark": item.mark,
        "reviewed": item.reason,
        "needs_review": item.needs_review,
        "uses": _uses(finding),
        "effects": [
            {"note": effect.note, "evidence": effect.evidence, "harm": effect.harm, "absent": effect.absent}
            for effect in effects(finding)
        ],
    }


def _uses(finding: Finding) -> list[dict[str, Any]]:
    return [{"feature": feature, **asdict(place)} for feature, places in finding.uses.items() for place in places]
