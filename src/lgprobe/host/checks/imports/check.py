"""The stages of the check: read the source, ask the new side, ask the old about what failed there, and compare."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from lgprobe.host.checks.imports import libraries
from lgprobe.host.checks.imports.asking import ask, code_digest, code_files
from lgprobe.host.checks.imports.collect import Use, collect
from lgprobe.host.checks.imports.compare import breaks, is_suspect
from lgprobe.host.checks.imports.modules import Modules
from lgprobe.host.checks.imports.statements import summarise
from lgprobe.host.checks.imports.view import CHECK, findings
from lgprobe.host.common import memo
from lgprobe.host.common.cache import cache_folder
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.pair.pair import Pair
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.source.files import read_source, remembered, source_files, without_gc


def check(pair: Pair, folder: Path | None, settings: Settings) -> CheckResult:
    """`folder` has the project's source."""
    if folder is None or not any(item.in_stack for item in pair.moved):
        return CheckResult(check=CHECK)
    project, stack = pair.new or pair.old, libraries.stack_of(pair)
    versions = libraries.versions_after(pair, project) if project else {}
    uses, not_checked = _read(folder, pair, versions, settings)
    after = ask(pair.after, _chains(uses), stack, settings)
    # Usually nothing is wrong on the new side, and the old one is not even started.
    suspects = [use for use in uses if is_suspect(use, after)]
    before = ask(pair.before, _chains(suspects), stack, settings)
    locked = {*versions, *(pair.old.locked if pair.old else ())}
    found = [item for use in suspects for item in breaks(use, before, after, locked)]
    return CheckResult(check=CHECK, findings=findings(found, after, pair, versions), not_checked=not_checked)


def _chains(uses: list[Use]) -> Iterator[str]:
    return (chain for use in uses for chain in (use.chain, *use.fallback_for))


def _read(folder: Path, pair: Pair, versions: Mapping[str, str], settings: Settings) -> tuple[list[Use], list[str]]:
    """The uses, and what could not be read. They are collected again only if a file or a version has changed."""
    files = {file: read_source(folder / file) for file in source_files(folder)}
    contents = (part for file, source in files.items() for part in (file, b"\0" if source is None else source))
    key = digest(code_digest(), pair.after.python, repr(sorted(versions.items())), *libraries.stack_of(pair), *contents)
    path = cache_folder(settings.cache, "parsed") / digest(CHECK, str(folder))
    stored = None if settings.no_cache or pair.after.existing else memo.load(path)  # Installed files may be edited.
    if stored and stored["key"] == key and not _can_fetch_any(stored["unfetched"], pair, versions, settings):
        uses, unparsed, unfetched = [Use(*use) for use in stored["uses"]], stored["unparsed"], stored["unfetched"]
    else:
        with without_gc():
            uses, unparsed, unfetched = _collect(folder, files, pair, versions, settings)
        with contextlib.suppress(CouldNotCheck):  # The cache may be read-only.
            memo.store(path, {"key": key, "uses": uses, "unparsed": unparsed, "unfetched": unfetched})
    not_checked = [f"Names and calls in {some(unparsed)}, which could not be parsed."] if unparsed else []
    if unfetched:
        not_checked.append(f"Names and calls in {some(unfetched)}, of which no wheel could be had.")
    return uses, not_checked


def _can_fetch_any(names: list[str], pair: Pair, versions: Mapping[str, str], settings: Settings) -> bool:
    project = pair.new or pair.old
    return bool(
        names and project and libraries.fetch({name: versions[name] for name in names}, pair, project, settings)
    )


def _collect(
    folder: Path, files: Mapping[str, bytes | None], pair: Pair, versions: Mapping[str, str], settings: Settings
) -> tuple[list[Use], list[str], list[str]]:
    """The uses, the files that could not be parsed, and the libraries that could not be fetched."""
    project = pair.new or pair.old
    sources = {file: source for file, source in files.items() if source is not None}
    stack = libraries.stack_of(pair)
    dependent = libraries.dependents(versions, sources.values(), project, settings) if project else set()
    optional = libraries.related_by_name(versions) - dependent
    chosen = {name: versions[name] for name in dependent | optional}
    unfetched: list[str] = []

    def fetch() -> dict[str, Path]:
        folders = libraries.fetch(chosen, pair, project, settings) if project else {}
        unfetched.extend(sorted(chosen.keys() - folders.keys()))
        return folders

    with remembered(settings.cache, f"{CHECK} {folder}", summarise, code_files()) as cached:
        modules = Modules(sources, fetch, cached, stack, optional)
        uses = collect(modules, {name.partition("-")[0] for name in (*stack, *chosen)})
    unparsed = [*(files.keys() - sources.keys()), *(module.file for module in modules.unreadable)]
    return uses, sorted(unparsed), unfetched
