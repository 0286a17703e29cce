"""Read the targets that a user names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from lgprobe.host.common import strict_yaml
from lgprobe.host.common.credentials import without_credentials
from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.environments import index
from lgprobe.host.model.environment import version
from lgprobe.host.model.stack import DEFAULT_LINE, LINES, is_stack_name, line_of, release_name


@dataclass(frozen=True, kw_only=True)
class ReleaseTarget:
    label: str
    release: str | None  # None for `latest`.
    today: bool = False
    moves: tuple[str, ...] = ()
    subject: str = DEFAULT_LINE.package
    allowed: str = ""  # With no `release`: a specifier, such as `<1.6`, of which the newest release is meant.
    asks_today: bool = False  # The user wrote `@today`. `latest` has today's dependencies without that.


@dataclass(frozen=True, kw_only=True)
class RangeTarget:
    label: str
    first: str
    last: str | None
    subject: str = DEFAULT_LINE.package


@dataclass(frozen=True)
class VenvTarget:
    label: str
    folder: Path


@dataclass(frozen=True)
class ProjectTarget:
    label: str
    path: Path  # A project folder or a lock file.


@dataclass(frozen=True, kw_only=True)
class SourceTarget:
    label: str
    location: str  # `git+URL@REF`, or the folder of a checkout.
    subject: str = DEFAULT_LINE.package


Target = ReleaseTarget | RangeTarget | VenvTarget | ProjectTarget | SourceTarget
Matrix = Mapping[str, str | list[str]]


def read_matrix(settings: Settings) -> Matrix:
    """Names for targets and lists of targets. The user's `matrix.yaml` adds to the bundled one."""
    matrix: dict[str, str | list[str]] = {}
    for path in dict.fromkeys([BUNDLE / "expectations/matrix.yaml", settings.expectations_folder / "matrix.yaml"]):
        if path.is_file():
            for name, node in strict_yaml.read(path).mapping().items():
                matrix[name] = [item.text() for item in node.sequence()] if node.is_sequence else node.text()
    return matrix


def parse_all(texts: Iterable[str], settings: Settings) -> list[Target]:
    """The targets in order, with names looked up and each range spelt out where the index answers."""
    matrix = read_matrix(settings)
    targets = [target for text in texts for target in parse(text, matrix)]
    return list(dict.fromkeys(single for target in targets for single in _spelt_out(target, settings)))


def parse_one(text: str, settings: Settings) -> Target:
    targets = parse(text, read_matrix(settings))
    if len(targets) != 1 or isinstance(targets[0], RangeTarget):
        raise WrongInput(f"{text} names several targets, and one is needed here.")
    return targets[0]


def parse(text: str, matrix: Matrix, inside: tuple[str, ...] = ()) -> list[Target]:
    text = text.strip()
    if text in inside:
        raise WrongInput(f"In matrix.yaml, {text} stands for itself: {' -> '.join((*inside, text))}.")
    if text not in matrix and (name := text.removesuffix("@today")) in matrix:
        return [_as_of_today(target) for target in parse(name, matrix, (*inside, text))]
    if text not in matrix:
        return [_parse_plain(text, matrix)]
    if isinstance(meaning := matrix[text], list):
        return [target for item in meaning for target in parse(item, matrix, (*inside, text))]
    targets = parse(meaning, matrix, (*inside, text))
    return [replace(targets[0], label=text)] if len(targets) == 1 else targets


def _as_of_today(target: Target) -> ReleaseTarget:
    if not isinstance(target, ReleaseTarget):
        raise WrongInput(f"{target.label} is not one release, so it takes no @today.")
    label = target.label if target.asks_today else f"{target.label}@today"
    return replace(target, label=label, today=True, asks_today=True)


def requirement(text: str) -> Requirement:
    """A requirement that names a package on the index, and so cannot carry an option or a build."""
    try:
        parsed = Requirement(text)
    except InvalidRequirement:
        raise WrongInput(f"{text!r} is not a requirement. Write it like name==4.1.1.") from None
    if parsed.url or parsed.name.endswith((".whl", ".zip", ".gz")):
        raise WrongInput(f"{parsed.name} is a file or address. Name a package on the index, like name==1.0.")
    parsed.name = canonicalize_name(parsed.name)
    return parsed


def _number(text: str) -> str | None:
    try:
        return str(Version(text))
    except InvalidVersion:
        return None


def _parse_plain(text: str, matrix: Matrix) -> Target:
    if text.startswith("git+"):
        return SourceTarget(label=without_credentials(text), location=text)
    if target := _parse_range(text) or _parse_release(text):
        return target
    path = Path(text).expanduser()
    if not text or len(text) > 255 or not path.exists():
        raise WrongInput(
            f"{text!r} is not a target. Give a release (1.2.11, 1.2.11@today, latest, langchain==1.4.2), a range "
            f"(1.2.11..1.3.6, all), a name from matrix.yaml ({', '.join(matrix)}), "
            "or a project, lock file or virtual environment."
        )
    if (path / "pyvenv.cfg").is_file():
        return VenvTarget(text, path.absolute())
    for line in LINES.values():
        if line.checkout and (path / line.checkout.folder / "pyproject.toml").is_file():
            return SourceTarget(label=text, location=str(path.resolve()), subject=line.package)
    return ProjectTarget(text, path.resolve())


def _split_subject(text: str) -> tuple[str, str]:
    """The package before `==`, or the default one; and the rest."""
    if named := re.fullmatch(r"([A-Za-z][\w.-]*)\s*==\s*(.+)", text):
        return canonicalize_name(named[1]), named[2]
    return DEFAULT_LINE.package, text


def _parse_range(text: str) -> RangeTarget | None:
    subject, releases = _split_subject(text)
    if releases == "all":
        return RangeTarget(label=text, first=line_of(subject).first_release, last=None, subject=subject)
    first, dots, last = releases.partition("..")
    if not (dots and (start := _number(first)) and (last in ("", "latest") or _number(last))):
        return None
    if _number(last) and version(last) < version(start):
        raise WrongInput(f"The range {text} runs backwards. Write {last}..{first}.")
    return RangeTarget(label=text, first=start, last=_number(last), subject=subject)


def _parse_release(text: str) -> ReleaseTarget | None:
    # A comma inside a specifier or a list of extras does not start another package.
    head, *moves = (part.strip() for part in re.split(r",\s*(?=[A-Za-z0-9])(?![^\[]*\])", text))
    head, asks_today = head.removesuffix("@today"), head.endswith("@today")
    subject, name = _split_subject(head)
    if name == "latest" or _number(name):
        target = ReleaseTarget(label=text, release=_number(name), today=name == "latest" or asks_today, subject=subject)
    elif _is_a_requirement(head):
        wanted = requirement(head)
        exact = next((item.version for item in wanted.specifier if item.operator == "=="), "")
        today = not _number(exact) or asks_today
        target = ReleaseTarget(
            label=text, release=_number(exact), today=today, subject=wanted.name, allowed=str(wanted.specifier)
        )
    else:
        return None
    moved = sorted((requirement(move) for move in moves), key=str)
    if any(move.name == target.subject for move in moved):
        raise WrongInput(f"{text} names {target.subject} twice. Put its version first.")
    return replace(target, moves=tuple(map(str, moved)), asks_today=asks_today)


def _is_a_requirement(text: str) -> bool:
    """A bare name counts only for a package of the stack, so that a misspelt path gets its own error."""
    if re.match(r"[A-Za-z][\w.-]*(\[.*\])?\s*[<>=!~]", text):
        return True
    name = canonicalize_name(text)
    return bool(re.fullmatch(r"[\w-]+", text)) and (is_stack_name(name) or name in LINES) and not Path(text).exists()


def spell_out(target: RangeTarget, settings: Settings) -> list[ReleaseTarget]:
    """A target for each stable release in the range."""
    last = version(target.last) if target.last else None
    inside = [
        ReleaseTarget(
            label=release_name(target.subject, release.version), release=release.version, subject=target.subject
        )
        for release in index.releases(target.subject, settings)
        if release.is_stable and version(target.first) <= version(release.version) <= (last or version(release.version))
    ]
    if not inside:
        raise WrongInput(f"No stable release lies in {target.label}.")
    return inside


def _spelt_out(target: Target, settings: Settings) -> list[Target]:
    try:
        return [*spell_out(target, settings)] if isinstance(target, RangeTarget) else [target]
    except CouldNotCheck:
        return [target]  # It fails again when it is resolved, without stopping the others.
