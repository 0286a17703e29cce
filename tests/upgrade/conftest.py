import json

import pytest

from support import environment, write

INDEX = "https://example.org/simple"


def _uv(packages):
    entries = (f'[[package]]\nname = "{name}"\nversion = "{number}"\n' for name, number in packages.items())
    return "version = 1\n" + "".join(entry + f'source = {{ registry = "{INDEX}" }}\n' for entry in entries)


def _tables(packages, key):
    return "".join(f'[[{key}]]\nname = "{name}"\nversion = "{number}"\n' for name, number in packages.items())


WRITERS = {
    "uv.lock": _uv,
    "poetry.lock": lambda packages: _tables(packages, "package") + '[metadata]\nlock-version = "2.1"\n',
    "pdm.lock": lambda packages: '[metadata]\nlock_version = "4.5.0"\n' + _tables(packages, "package"),
    "pylock.toml": lambda packages: 'lock-version = "1.0"\n' + _tables(packages, "packages"),
    "Pipfile.lock": lambda packages: json.dumps(
        {"_meta": {}, "default": {name: {"version": f"=={number}"} for name, number in packages.items()}}, indent=2
    ),
    "requirements.txt": lambda packages: "".join(f"{name}=={number}\n" for name, number in packages.items()),
}


@pytest.fixture(scope="session")
def writers():
    """By file name, a function from versions to the text of that lock."""
    return WRITERS


@pytest.fixture
def app(tmp_path):
    """Make a project that has locked a release's real environment, with `packages` added or moved."""

    def make(release, packages=(), *, lock="requirements.txt", pyproject="", folder="app"):
        write(tmp_path / folder / lock, WRITERS[lock]({**environment(release).packages, **dict(packages)}))
        if pyproject:
            write(tmp_path / folder / "pyproject.toml", pyproject)
        return tmp_path / folder

    return make
