"""The user's settings for reaching a package index, gathered from uv's and pip's files into one configuration.

uv gets this in place of the user's own files. Settings that would change what a target means, such as
`exclude-newer` or `resolution`, are thereby left out.
"""

import functools
import json
import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.files import digest, read_text
from lgprobe.host.environments import pip_settings

Table = dict[str, Any]

_CONNECTION_KEYS = (
    *("no-index", "find-links", "index-strategy", "keyring-provider", "allow-insecure-host", "trusted-host", "offline"),
    *("native-tls", "system-certs", "tls-ca-store", "http-proxy", "https-proxy", "no-proxy", "concurrent-downloads"),
)
# Not taken from a project: its cache may lie inside it, and we never write there.
_CACHE_KEYS = ("cache-dir", "no-cache", "link-mode")
_INDEX_KEYS = ("name", "url", "default", "explicit", "format", "authenticate", "ignore-error-codes")
_DEFAULT_INDEX_VARIABLES = ("UV_DEFAULT_INDEX", "UV_INDEX_URL")
_INDEX_VARIABLES = (*_DEFAULT_INDEX_VARIABLES, "UV_INDEX", "UV_EXTRA_INDEX_URL")
_CHOICE_VARIABLES = (*_INDEX_VARIABLES, "UV_FIND_LINKS", "UV_INDEX_STRATEGY")


@dataclass(frozen=True, kw_only=True)
class IndexSettings:
    config: Table  # The contents of a uv.toml.
    sources: Mapping[str, Table]  # For a package that the project takes from one index only, that index.
    variables: Mapping[str, str]  # For pip's options that uv takes only as variables.
    pip_certificates: str | None  # A file or folder of certificate authorities that pip trusts.
    key: str  # Differs between settings that may give different answers.

    @property
    def uses_public_index(self) -> bool:
        """Whether nothing replaces uv's default index."""
        is_named = any(index.get("default") for index in self.config["index"])
        return not (is_named or self.config.get("no-index") or any(map(os.environ.get, _DEFAULT_INDEX_VARIABLES)))


def index_settings(project: Path | None) -> IndexSettings:
    """The settings that apply in a project's folder or, for None, in the working directory."""
    prefixes = ("UV_", "PIP_", "XDG_CONFIG_", "HOME", "VIRTUAL_ENV")
    variables = tuple(sorted(item for item in os.environ.items() if item[0].startswith(prefixes)))
    return _gather(project or Path.cwd(), variables)


@functools.cache
def _gather(project: Path, variables_to_cache_by: object) -> IndexSettings:
    config: Table = {}
    sources: dict[str, Table] = {}
    for path, table, keys in _uv_tables(project):
        try:
            # For `uv pip`, the [pip] table overrides the top level.
            for part in (table.get("pip", {}), table):
                _add(config, _relevant(part, keys, path.parent))
            sources = {**_sources(table, config.get("index", [])), **sources}
        except (AttributeError, KeyError, TypeError) as error:
            raise CouldNotCheck(f"The index settings in {path} are not valid. `uv lock` says why.") from error
    pip = pip_settings.read(project)
    _add(config, _from_pip(pip, config.get("index", [])))
    config["index"] = _without_repeats(config.get("index", []))
    variables = {"SSL_CLIENT_CERT": pip.get("client-cert")}
    variables |= dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), pip.get("proxy"))
    return IndexSettings(
        config=config,
        sources=sources,
        variables={name: value for name, value in variables.items() if value},
        pip_certificates=pip.get("cert") or os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE"),
        key=digest(json.dumps([config, sources], default=str), *(os.getenv(name, "") for name in _CHOICE_VARIABLES)),
    )


def _uv_tables(project: Path) -> Iterator[tuple[Path, Table, Sequence[str]]]:
    """Each of uv's files, its settings and the keys to take from it. An earlier file overrides a later one."""
    all_keys = (*_CONNECTION_KEYS, *_CACHE_KEYS)
    if named := os.environ.get("UV_CONFIG_FILE"):
        yield Path(named).absolute(), _read_toml(Path(named)), all_keys
        return
    if _is_true(os.environ.get("UV_NO_CONFIG")):
        return
    for path, table in _project_tables(project):
        yield path, table, _CONNECTION_KEYS
    if os.name == "nt":
        user, system = os.getenv("APPDATA", ""), [os.getenv("PROGRAMDATA", "")]
    else:
        user = os.getenv("XDG_CONFIG_HOME") or str(Path.home() / ".config")
        system = [*(os.getenv("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc"]
    for folders in ([user], system):
        paths = (Path(folder, "uv/uv.toml") for folder in folders if folder)
        if found := next(filter(os.path.isfile, paths), None):
            yield found, _read_toml(found), all_keys


def _project_tables(project: Path) -> list[tuple[Path, Table]]:
    """The nearest settings at or above the folder, then those of the workspace that it belongs to."""
    nearest: list[tuple[Path, Table]] = []
    for folder in (project, *project.parents):
        own_file, pyproject = folder / "uv.toml", folder / "pyproject.toml"
        section = _tool_uv(pyproject)
        if nearest and "workspace" not in section:
            continue
        if os.path.isfile(own_file):
            nearest.append((own_file, _read_toml(own_file)))
        if section:
            nearest.append((pyproject, section))
        if "workspace" in section:
            break
    return nearest


def _tool_uv(pyproject: Path) -> Table:
    try:
        return dict(tomllib.loads(pyproject.read_text(encoding="utf-8-sig"))["tool"]["uv"])
    except OSError, ValueError, KeyError, TypeError:  # uv passes over such a file too.
        return {}


def _read_toml(path: Path) -> Table:
    try:
        return tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise CouldNotCheck(f"{path} is not valid TOML: {error}.") from error


def _relevant(table: Table, keys: Sequence[str], folder: Path) -> Table:
    """The settings that we pass on, with paths made absolute and every index as an entry of `index`."""
    indexes = [{key: entry[key] for key in _INDEX_KEYS if key in entry} for entry in table.get("index", [])]
    indexes += [{"url": url} for url in table.get("extra-index-url", [])]
    if "index-url" in table:
        indexes.append({"url": table["index-url"], "default": True})
    kept = {key: table[key] for key in keys if key in table}
    kept["index"] = [{**entry, "url": _located(entry["url"], folder)} for entry in indexes]
    kept["find-links"] = [_located(place, folder) for place in kept.get("find-links", [])]
    kept["allow-insecure-host"] = [*kept.get("allow-insecure-host", []), *kept.pop("trusted-host", [])]
    if "cache-dir" in kept:
        kept["cache-dir"] = _located(kept["cache-dir"], folder)
    return kept


def _located(place: str, folder: Path) -> str:
    return place if "://" in place else str(folder / os.path.expanduser(place))


def _add(config: Table, weaker: Table) -> None:
    """Merge as uv does: lists are joined, and otherwise the value that is there stays."""
    for key, value in weaker.items():
        if isinstance(value, list):
            config[key] = [*config.get(key, []), *value]
        else:
            config.setdefault(key, value)


def _sources(table: Table, indexes: Sequence[Table]) -> dict[str, Table]:
    """The entries of `[tool.uv.sources]` that name one index for every platform."""
    by_name = {entry["name"]: entry for entry in reversed(indexes) if "name" in entry}
    found: dict[str, Table] = {}
    for package, source in table.get("sources", {}).items():
        choices = source if isinstance(source, list) else [source]
        if len(choices) == 1 and choices[0].keys() == {"index"} and choices[0]["index"] in by_name:
            found[canonicalize_name(package)] = by_name[choices[0]["index"]]
    return found


def _from_pip(pip: Mapping[str, str], uv_indexes: Sequence[Table]) -> Table:
    """pip's options as uv's settings. Where both name indexes, uv's win."""
    table: Table = {"index": [], "allow-insecure-host": pip.get("trusted-host", "").split()}
    if pip.get("keyring-provider") in ("subprocess", "import"):
        table["keyring-provider"] = "subprocess"
    if any(map(os.environ.get, _DEFAULT_INDEX_VARIABLES)) or any(entry.get("default") for entry in uv_indexes):
        return table
    here = Path.cwd()
    # pip passes over an extra index that refuses it, and over a folder of wheels that does not exist.
    extra = [_located(url, here) for url in pip.get("extra-index-url", "").split()]
    table["index"] = [{"url": url, "ignore-error-codes": [401, 403]} for url in extra]
    links = (_located(place, here) for place in pip.get("find-links", "").split())
    table["find-links"] = [place for place in links if "://" in place or os.path.exists(place)]
    if any(map(os.environ.get, _INDEX_VARIABLES)) or not all(entry.get("explicit") for entry in uv_indexes):
        table["index"] = []  # Beside uv's own indexes, they would hide the default one.
    elif extra:
        # pip takes the best version from any index; uv would stop at the first that knows the name.
        table["index-strategy"] = "unsafe-best-match"
    if pip.get("index-url"):
        table["index"].append({"url": _located(pip["index-url"], here), "default": True})
    if _is_true(pip.get("no-index")):
        table["no-index"] = True
    return table


def _without_repeats(indexes: Sequence[Table]) -> list[Table]:
    """Only the first index of each name, and the first default. uv refuses more in one file."""
    kept: list[Table] = []
    for entry in indexes:
        if not any(entry.get(key) and entry[key] == other.get(key) for other in kept for key in ("name", "default")):
            kept.append(entry)
    return kept


def _is_true(text: str | None) -> bool:
    return (text or "").lower() in ("1", "true", "yes", "on")
