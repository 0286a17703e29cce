"""The `name==version` lists in `expectations/pins/`."""

import functools
import re
from pathlib import Path

from packaging.utils import canonicalize_name

from lgprobe.host.common.errors import WrongInput
from lgprobe.host.common.files import read_text
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.model.environment import DEFAULT_PYTHON, Environment, version
from lgprobe.host.model.stack import release_name, subject_of

_PIN = re.compile(r"([A-Za-z0-9][\w.-]*)\s*==\s*([0-9][\w.!+-]*)")
_PYTHON = re.compile(r"(?m)^# python (\d\.\d+)")


def parse_pins(text: str, origin: object) -> dict[str, str]:
    packages: dict[str, str] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if content := line.partition("#")[0].strip():
            if not (pin := _PIN.fullmatch(content)):
                raise WrongInput(f"{origin}, line {number}: expected name==version.")
            packages[canonicalize_name(pin[1])] = pin[2]
    return packages


def name_of(environment: Environment) -> str:
    """Its name in the record. If no target always resolves to it, it is named after its contents."""
    return environment.pinned_as or f"{release_name(environment.subject, environment.release)}+{environment.key[:8]}"


def path_of(name: str, expectations: Path) -> Path:
    return expectations / "pins" / f"{name}.txt"


def read(name: str, expectations: Path) -> Environment:
    path = path_of(name, expectations)
    text = read_text(path)
    packages, python = parse_pins(text, path), _PYTHON.search(text)
    if (subject := subject_of(name)) not in packages:
        raise WrongInput(f"{path} does not pin {subject}. Restore the file from version control.")
    return Environment(
        label=name, python=python[1] if python else DEFAULT_PYTHON, packages=packages, pinned_as=name, subject=subject
    )


def committed(name: str, settings: Settings) -> Environment | None:
    for folder in (settings.expectations_folder, BUNDLE / "expectations"):
        if path_of(name, folder).is_file():
            return read(name, folder)
    return None


def newest_recorded(package: str) -> str | None:
    """The package's newest version in any environment of the catalogue's record."""
    numbers = re.findall(rf"(?m)^{re.escape(package)}==(\S+)", _all_bundled())
    return max(set(numbers), key=version, default=None)


@functools.cache
def _all_bundled() -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in BUNDLE.glob("expectations/pins/*.txt"))


def render(environment: Environment) -> str:
    return "\n".join([f"# python {environment.python}", *environment.pins, ""])
