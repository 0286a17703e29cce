"""Say what to do about a release that has no wheel for the Python in use."""

import re

from lgprobe.host.environments import pythons
from lgprobe.host.model.environment import DEFAULT_PYTHON, version

_LACKING = re.compile(
    r"(?P<name>[\w.-]+)(?:\[[^\]]*\])?(?:\{[^}]*\})?==(?P<release>[\w.+!]+) has no "
    r"(?:usable wheels|wheels with a matching Python)"
)
_OTHER_TAGS = re.compile(r"with the following Python \w+ tags?: (.*)")


def lacks_any(refusal: str) -> bool:
    """Whether uv's reason was a want of wheels, for one release or for a range."""
    return bool(re.search(r"no (?:usable wheels|wheels with a matching Python)", refusal))


def without_wheel(refusal: str) -> str:
    """The package and release that uv refused for want of a wheel. Empty if its reason was another."""
    found = _LACKING.search(refusal)
    return f"{found['name']} {found['release']}" if found else ""


def other_python(refusal: str, minor: str) -> str:
    """The advice to use a Python for which uv saw a wheel, or else the Python of the record."""
    tags = re.findall(r"cp3(\d+)`", "".join(_OTHER_TAGS.findall(refusal)))
    offered = [f"3.{number}" for number in tags] or [DEFAULT_PYTHON]
    usable = sorted((other for other in offered if version(other) >= version(pythons.OLDEST)), key=version)
    if not (usable := [other for other in reversed(usable) if other != minor]):
        return "choose another Python with --python"
    if installed := next(filter(pythons.maybe, usable), None):
        return f"pass --python {installed}"
    return f"run `uv python install {usable[0]}` and pass --python {usable[0]}"
