"""A virtual environment of the user's, read as it stands."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from packaging.utils import canonicalize_name

from lgprobe.host.common.errors import CouldNotCheck, WrongInput
from lgprobe.host.common.settings import PACKAGE, Settings
from lgprobe.host.environments.build import site_packages
from lgprobe.host.environments.pythons import OLDEST
from lgprobe.host.model.environment import Environment, version
from lgprobe.host.model.stack import DEFAULT_LINE, FAMILY

# The worker checks itself with the same function, so the two cannot disagree.
_SCRIPT = "import json, runpy, sys; print('\\n' + json.dumps(runpy.run_path(sys.argv[1])['installed']()))"
# Starting a Python runs its .pth files, so it gets no more of our variables than it needs to start.
_INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_TIMEOUT = 180


def inspect_python(label: str, interpreter: str, settings: Settings) -> Environment:
    """The environment of an interpreter that exists already."""
    if settings.requirements:
        raise WrongInput(f"--with cannot add to {label}: an existing environment is never altered.")
    python, packages = _inventory(interpreter)
    if version(python) < version(OLDEST):
        raise CouldNotCheck(f"{label} has Python {python}, and lgprobe needs {OLDEST} or later there.")
    if DEFAULT_LINE.package not in packages:
        raise CouldNotCheck(f"{DEFAULT_LINE.package} is not installed in {label}.")
    if settings.python not in (None, python):
        raise WrongInput(f"{label} has Python {python}, and --python cannot change an existing environment.")
    return Environment(
        label=label,
        python=python,
        packages=packages,
        interpreter=interpreter,
        existing=True,
        unpublished=_unpublished(interpreter),
    )


def _unpublished(interpreter: str) -> tuple[str, ...]:
    """The packages that did not come from an index, apart from the stack's, whose names are known to be upstream's."""
    folder = site_packages(Path(interpreter).parents[1])
    origins = sorted(folder.glob("*.dist-info/direct_url.json")) if folder else []
    names = (canonicalize_name(path.parent.stem.rpartition("-")[0]) for path in origins)
    return tuple(name for name in names if name not in FAMILY)


def _inventory(interpreter: str) -> tuple[str, dict[str, str]]:
    """Its major.minor, and the version of each package."""
    with tempfile.TemporaryDirectory(prefix="lgprobe-") as scratch:
        try:
            done = subprocess.run(
                [interpreter, "-I", "-B", "-c", _SCRIPT, PACKAGE / "worker/inventory.py"],
                cwd=scratch,
                env={"HOME": scratch, **{name: os.environ[name] for name in _INHERITED if name in os.environ}},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_TIMEOUT,
            )
        except OSError as error:
            raise CouldNotCheck(f"Its Python, {interpreter}, does not start: {error.strerror}.") from error
        except subprocess.TimeoutExpired:
            raise CouldNotCheck(f"Its Python, {interpreter}, did not start in {_TIMEOUT} s.") from None
    # A .pth file or an exit handler may print too.
    reports = [line for line in done.stdout.splitlines() if line.startswith('{"python":')]
    if not reports:
        cause = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise CouldNotCheck(f"Its Python, {interpreter}, does not start (it must be {OLDEST} or later): {cause}")
    found = json.loads(reports[-1])
    return found["python"], {canonicalize_name(name): number for name, number in found["packages"].items()}
