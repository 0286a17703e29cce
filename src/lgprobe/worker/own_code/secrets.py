"""Recognise values that look like secrets, and keep them out of everything that leaves the worker."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

from lgprobe.worker.normalise import MASKS, mask
from lgprobe.worker.observe import explain

STAND_IN = "<secret>"
# Masking a shorter value would garble unrelated text.
_SHORTEST = 6
_SHORTEST_TOKEN = 16

_START = r"(?<![A-Za-z0-9])"
_KEY_PREFIX = r"(?:sk-|[sr]k_(?:live|test)_|gsk_|xai-|pplx-|tvly-|lsv2_|hf_|AIza)"
_SHAPES = {
    "an API key": rf"{_START}{_KEY_PREFIX}(?=[\w-]*[\dA-Z])[\w-]{{16,}}",
    "an access token": rf"{_START}(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|ya29\.)[\w-]{{16,}}",
    "an AWS access key": rf"{_START}(?:AKIA|ASIA)[A-Z0-9]{{16}}",
    "a JSON web token": rf"{_START}eyJ[\w-]{{8,}}\.eyJ[\w-]{{8,}}\.[\w-]*",
    "a bearer token": r"(?<=[Bb]earer )(?=[\w.~+/-]*\d)[\w.~+/-]{16,}=*",
    "a private key": r"-----BEGIN [A-Z ]*PRIVATE KEY-----[^-]{16,}(?:-----END [A-Z ]*PRIVATE KEY-----)?",
}
_SHAPED = {kind: re.compile(shape, re.ASCII) for kind, shape in _SHAPES.items()}
_IN_ADDRESS = re.compile(r"://[^\s/:@]{0,200}:([^\s/]{1,200})@")
_ASSIGNED = re.compile(r"""(?<![\w-])([\w-]{3,60})(?:=["']?|["']\s?:\s?["'])([^\s"'&;,]+)""")
_NAME = re.compile(
    r"(?:^|_)(?:(?P<password>password|passwd|passphrase)|(?P<token>token|authorization|credentials?)"
    r"|secret|apikey|(?:api|secret|access|private|signing|encryption)_key|(?:access|refresh|auth|api|bearer)_token)$"
)
_HARMLESS_NAME = re.compile(r"page|next|continuation|cursor|sync|idempotency|has_|hashed")
_PLACEHOLDER = re.compile(r"[<\[{$].*[>\]}]|\$[A-Z_]+|[*xX.•-]+|(?i:redacted|masked|hidden|password|secret|string)")
# Pydantic quotes both ends of a long value, which no mask would match.
_QUOTED_INPUT = re.compile(r"input_value=.*?(?=, input_type=|$)")


def secrets_in(text: str, name: str = "") -> Iterator[tuple[str, str]]:
    """Each secret in the text, and what it looks like. `name` is the key or variable that holds the text."""
    if len(text) < _SHORTEST:
        return
    if len(text) >= _SHORTEST_TOKEN:
        for kind, shape in _SHAPED.items():
            yield from ((found, kind) for found in shape.findall(text))
    if "://" in text:
        for password in _IN_ADDRESS.findall(text):
            if not _PLACEHOLDER.fullmatch(password):
                # With its neighbours, since a password may be as common a word as the user's name.
                yield f":{password}@", "a password in an address"
                if len(password) >= _SHORTEST and not password.isalpha():
                    yield password, "a password in an address"
    if name and _is_named_secret(name, text):
        yield text, f"a secret, by its name `{name}`"


def _is_named_secret(name: str, text: str) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[-. ]", "_", name).lower()
    named = _NAME.search(words)
    if not named or _HARMLESS_NAME.search(words) or len(text) < _SHORTEST or _PLACEHOLDER.fullmatch(text):
        return False
    value = re.sub(r"^(?:Bearer|Basic|Token) ", "", text)
    if named["password"]:
        return True
    if named["token"] and (len(value) < _SHORTEST_TOKEN or (value.isalpha() and value.islower())):
        return False
    return not re.search(r"\s", value)


def hide(secret: str) -> None:
    """From now on, `normalise` and `explain` mask it."""
    if secret in MASKS:
        return
    stand_in = f":{STAND_IN}@" if secret[0] + secret[-1] == ":@" else STAND_IN
    masks = {**dict.fromkeys((secret, repr(secret)[1:-1]), stand_in), **MASKS}
    MASKS.clear()
    MASKS.update(sorted(masks.items(), key=lambda item: -len(item[0])))


def hide_variables() -> dict[str, str]:
    """Hide the secrets among the environment variables, those of a `.env` file too. Returns each one's variable."""
    found = {secret: name for name, value in os.environ.items() for secret, _ in secrets_in(value, name)}
    for secret in found:
        hide(secret)
    return found


def hide_in(data: Any, name: str = "") -> None:
    """Hide every secret in text or plain data."""
    if isinstance(data, str):
        for key, text in [(name, data), *_ASSIGNED.findall(data)]:
            for secret, _ in secrets_in(text, key):
                hide(secret)
    elif isinstance(data, dict):
        for key, item in data.items():
            hide_in(key)
            hide_in(item, key if isinstance(key, str) else "")
    elif isinstance(data, (list, tuple)):
        for item in data:
            hide_in(item, name)


def masked(data: Any) -> Any:
    """Text or plain data without any secret that is in it or was hidden before."""
    hide_in(data)
    return _masked(data)


def _masked(data: Any) -> Any:
    if isinstance(data, dict):
        return {_masked(key): _masked(item) for key, item in data.items()}
    if isinstance(data, (list, tuple)):
        return [_masked(item) for item in data]
    return mask(data) if isinstance(data, str) else data


def explain_masked(error: BaseException) -> str:
    """`explain`, with secrets masked before the text is cut short."""
    hide_variables()
    hide_in(str(error))
    return _QUOTED_INPUT.sub("input_value=…", explain(error))
