"""Load the expectation files, strictly."""

import difflib
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name
from packaging.version import Version

from lgprobe.host.catalogue.discovery import Probe
from lgprobe.host.common import memo, strict_yaml
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import read_bytes
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.common.strict_yaml import Node
from lgprobe.host.model.history import ABSENT, HARMS, IMPACTS, Entry, History
from lgprobe.host.model.observation import Observation

KINDS = {"observed": "returned", "raised": "raised", "unsupported": "unsupported"}
_WRITTEN_BY_ACCEPT = ("since", "until", *KINDS, "warnings", "logs", "not_run")
KEYS = (*_WRITTEN_BY_ACCEPT, "cause", "ends", "impact", "harm", "triggers", "note", "source", "unannounced")
_TEXT_KEYS = ("cause", "ends", "impact", "harm", "note", "source")


def path_of(topic: str, folder: Path) -> Path:
    if topic == "matrix":
        raise WrongInput("A probe file cannot be called matrix.py: matrix.yaml holds the targets. Rename it.")
    return folder / f"{topic}.yaml"


def load(probes: Sequence[Probe], chosen: Sequence[Probe], settings: Settings) -> dict[str, History]:
    """The history of each chosen probe, by id; empty if it has none. `probes` are all that exist."""
    folder = settings.expectations_folder
    file_of = {topic: path_of(topic, folder) for topic in {probe.topic for probe in probes}}
    names: dict[Path, list[str]] = {}
    for probe in probes:
        names.setdefault(file_of[probe.topic], []).append(probe.name)
    paths = {file_of[probe.topic] for probe in chosen}
    if not settings.keyword:  # A file whose probes have all gone must not pass unnoticed.
        paths |= set(folder.rglob("[!.]*.y*ml")) - {folder / "matrix.yaml"}
    files = {path: read_bytes(path) for path in sorted(paths) if path.is_file()}
    code = [__file__, strict_yaml.__file__]
    parsed = memo.by_content(settings.cache, f"record {folder}", files, lambda path, _: _read(path), code)
    for path, histories in parsed.items():
        for name, (line, _) in histories.items():
            if name not in names.get(path, ()):
                raise WrongInput(_gone(path, line, name, names.get(path, [])))
    by_id, is_ours = {}, folder == BUNDLE / "expectations"
    for probe in chosen:
        _, entries = parsed.get(file_of[probe.topic], {}).get(probe.name, (0, ()))
        by_id[probe.id] = tuple(map(_entry, entries))
        if is_ours:  # In a user's record the label is allowed, and excuses nothing.
            refuse_false_new(by_id[probe.id], file_of[probe.topic])
    return by_id


def refuse_false_new(history: History, path: Path) -> None:
    """`new` needs no review, so it is only for what was unsupported before."""
    for earlier, entry in itertools.pairwise(history):
        if entry.impact == "new" and earlier.observation.kind != "unsupported":
            raise WrongInput(
                f"{path}, line {entry.line}: `impact: new` is only for what was unsupported before. "
                "Give this change another impact, or give the probe a `Needs:` line."
            )


def histories_in(root: Node) -> dict[str, History]:
    return {name: tuple(map(_entry, _entries(node))) for name, node in root.mapping().items()}


def _gone(path: Path, line: int, name: str, existing: list[str]) -> str:
    if path.suffix != ".yaml":
        return f"{path}, line {line}: only files that end in .yaml are read. Rename it."
    near = difflib.get_close_matches(name, existing, 1)
    fix = f"Rename the entry to {near[0]}, or delete it." if near else "Delete the entry, or restore the probe."
    return f"{path}, line {line}: there is no probe_{name} in {path.stem}.py. {fix}"


def _read(path: Path) -> dict[str, Any]:
    return {name: (node.line, _entries(node)) for name, node in strict_yaml.read(path).mapping().items()}


def _entries(node: Node) -> list[dict[str, Any]]:
    items = node.sequence()
    if not items:
        node.fail("this history is empty. Delete it, and record it with `lgprobe run` and `lgprobe accept`.")
    entries = [_fields(item, first=item is items[0]) for item in items]
    for later, entry in enumerate(entries):
        for earlier in entries[1:later]:
            if not entry["until"] and _implies(earlier["since"], entry["since"]):
                items[later].fail(f"this entry hides the one on line {earlier['line']}. Put the oldest first.")
    return entries


def _implies(one: Sequence[tuple[str, str]], other: Sequence[tuple[str, str]]) -> bool:
    """Whether the second `since` holds wherever the first does."""
    begins = dict(one)

    def is_met(package: str, first: str) -> bool:
        if package not in begins or ABSENT in (first, begins[package]):
            return begins.get(package) == first
        return Version(begins[package]) >= Version(first)

    return all(is_met(package, first) for package, first in other)


def _fields(node: Node, *, first: bool) -> dict[str, Any]:
    given = node.mapping(KEYS)
    kinds = [key for key in KINDS if key in given]
    if len(kinds) != 1:
        node.fail(f"an entry needs exactly one of: {', '.join(KINDS)}.")
    for key in ("since", "until"):
        if first and key in given:
            given[key].fail(f"the first entry is what was seen before any change point. Remove its `{key}`.")
    if not first and "since" not in given:
        node.fail("each entry after the first needs a line like `since: langgraph 1.2.13`.")
    texts: dict[str, str] = {key: given[key].text() for key in _TEXT_KEYS if key in given}
    if texts.get("impact", IMPACTS[0]) not in IMPACTS:
        given["impact"].fail(f"unknown impact {texts['impact']!r}. Use one of: {', '.join(IMPACTS)}.")
    if texts.get("harm", HARMS[0]) not in HARMS:
        given["harm"].fail(f"unknown harm {texts['harm']!r}. Use one of: {', '.join(HARMS)}.")
    if "source" in texts and not re.fullmatch(r"https?://[^\s<>\"|\\`]+", texts["source"]):
        given["source"].fail("a source is one http or https address.")
    if "unannounced" in given and given["unannounced"].plain() is not True:
        given["unannounced"].fail("write `unannounced: true`, or leave the key out.")
    lists = {
        key: [item.text() for item in given[key].sequence()]
        for key in given.keys() & {"warnings", "logs", "not_run", "triggers"}
    }
    value = given[kinds[0]].plain() if kinds[0] == "observed" else given[kinds[0]].text()
    bounds = {key: _since(given[key]) if key in given else [] for key in ("since", "until")}
    others = {"kind": KINDS[kinds[0]], "value": value, "unannounced": "unannounced" in given, "line": node.line}
    return {**others, **bounds, **texts, **lists}


def _since(node: Node) -> list[tuple[str, str]]:
    texts = [item.text() for item in node.sequence()] if node.is_sequence else [node.text()]
    try:
        pairs = [part.split() for part in ",".join(texts).split(",")]
        return [_condition(*pair) for pair in pairs]
    except TypeError, ValueError:
        node.fail("write `since` as a package and a version, like `langgraph 1.2.13`; join several with commas.")


def _condition(package: str, first: str) -> tuple[str, str]:
    if package == "without":
        return canonicalize_name(first, validate=True), ABSENT
    return canonicalize_name(package, validate=True), str(Version(first))


def _entry(fields: dict[str, Any]) -> Entry:
    side_effects = {key: sorted(fields.get(key, ())) for key in ("warnings", "logs")}
    return Entry(
        observation=Observation.from_json({**fields, **side_effects}),
        since=tuple((package, first) for package, first in fields["since"]),
        impact=fields.get("impact"),
        note=fields.get("note", "").strip(),
        source=fields.get("source", ""),
        not_run=tuple(fields.get("not_run", ())),
        harm=fields.get("harm"),
        triggers=tuple(tuple(text.split(" and ")) for text in fields.get("triggers", ())),
        until=tuple((package, first) for package, first in fields["until"]),
        cause=fields.get("cause", ""),
        ends=fields.get("ends", ""),
        unannounced=fields["unannounced"],
        line=fields["line"],
    )
