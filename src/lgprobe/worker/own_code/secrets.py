"""Recognise values that look like secrets, and keep them out of everything that leaves the worker."""

from __future__ import annotations

import functools
import hashlib
import json
import os
import re
import urllib.parse
from collections.abc import Callable, Iterator
from typing import Any

from lgprobe.worker.normalise import MASKS, add_masks, mask, normalise
from lgprobe.worker.observe import explain

STAND_IN = "<secret>"
# Masking a shorter value would garble unrelated text.
_SHORTEST = 6
_SHORTEST_PASSWORD = 4
_SHORTEST_TOKEN = 16
_CHECKSUM_ROUNDS = 10_000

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
# A password may hold any of / ? # @ unescaped. But `host:8000/a?to=bob@example.org` has a port and no password.
_IN_ADDRESS = re.compile(
    r"""(?P<scheme>[\w+]{0,40})://[^\s/:@?#\[]{0,200}:(?P<password>(?:(?!://)[^\s"]){1,200})@(?=[\w\[/%?.-]|$)"""
)
_PORT = re.compile(r"(?:\d{1,5}|\{\w*\})[/?#,;')]")
_WEB_SCHEMES = ("http", "https", "ws", "wss")
# A part of a name such as `sk-II-Facial-Treatment-Essence-230ml`. Random text changes case too often to match.
_WORD = re.compile(r"\d{0,8}(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,8})?\d{0,4}")
_ASSIGNED = re.compile(r"""(?<![\w-])([\w-]{3,60})(?:=["']?|["']\s?:\s?["'])([^\s"'&;,]+)""")
_NAME = re.compile(
    r"(?:^|_)(?:(?P<password>password|passwd|passphrase)|(?P<token>token|authorization|credentials?)"
    r"|secret|apikey|(?:api|secret|access|private|signing|encryption)_key|(?:access|refresh|auth|api|bearer)_token)$"
)
_HARMLESS_NAME = re.compile(r"page|next|continuation|cursor|sync|idempotency|has_|hashed")
_PLACEHOLDER = re.compile(r"[<\[{$].*[>\]}]|\$[A-Z_]+|[*xX.•-]+|(?i:redacted|masked|hidden|password|secret|string)")

# What a variable's value may be and still be shown. Masking these would garble reports, and protect nothing.
_SETTING = re.compile(r"(?i:true|false|none|null|yes|no|on|off)")
_HARMLESS_VALUE = re.compile(
    r"[A-Z]?[a-z]{1,14}|[A-Z]{1,10}"  # One word, such as a log level.
    r"|\d{1,3}(?:\.\d{1,3}){1,3}(?::\d+)?|localhost:\d+|\d{4}-\d\d-\d\d(?:-preview)?"
    r"|https?://[a-z\d.-]+(?::\d+)?(?:/(?:api|v\d))*/?"
    r"|(?:[\w.-]{1,20}[:/.])?(?i:gpt|o\d|claude|gemini|gemma|llama|mistral|mixtral|qwen|deepseek|grok|text-embedding)"
    r"[\d.]{0,4}(?:[-:.][A-Za-z\d]{1,10}){0,7}"
)
# A name can only add to what is masked: under one like this, even a plain word is.
_SECRET_VARIABLE = re.compile(
    r"(?:KEY|PASS|PASSWORD|PASSWD|PASSPHRASE|_PWD?|SECRET|TOKEN|CREDENTIALS?)(?:_?\d+)?$", re.I
)
_RANDOM = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z\d+/]{20,}={0,2}")
# Pydantic quotes both ends of a long value, which no mask would match.
_QUOTED_INPUT = re.compile(r"input_value=.*?(?=, input_type=|$)")

# Each sure secret that a variable has held, and that variable.
_VARIABLES: dict[str, str] = {}
# The masked values that each variable has held, in order.
_VALUES: dict[str, list[str]] = {}


def secrets_in(text: str, name: str = "") -> Iterator[tuple[str, str]]:
    """Each secret in the text, and what it looks like. `name` is the key or variable that holds the text."""
    if len(text) < _SHORTEST:
        return
    if len(text) >= _SHORTEST_TOKEN:
        for kind, shape in _SHAPED.items():
            yield from ((found, kind) for found in shape.findall(text) if kind != "an API key" or not _is_words(found))
    for password in _address_passwords(text):
        # With its neighbours, since a password may be as common a word as the user's name.
        yield f":{password}@", "a password in an address"
        if len(password) >= _SHORTEST and not password.isalpha():
            yield password, "a password in an address"
    if name and _is_named_secret(name, text):
        yield text, f"a secret, by its name `{name}`"


def _is_words(text: str) -> bool:
    parts = re.split(r"[-_]", text)
    return len(parts) > 3 and all(_WORD.fullmatch(part) for part in parts)


def _address_passwords(text: str) -> Iterator[str]:
    for found in _IN_ADDRESS.finditer(text) if "://" in text else ():
        password = found["password"]
        is_port = _PORT.match(password) and (found["scheme"].lower() in _WEB_SCHEMES or "=" in password)
        # An @ in the query is not the end of the password.
        password = re.sub(r"@[^@]*[?&][\w-]+=.*", "", password)
        if not is_port and not _PLACEHOLDER.fullmatch(password):
            yield password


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


def hide(secret: str, stand_in: str = STAND_IN) -> None:
    """From now on, `normalise` and `explain` mask it, also where it is quoted or escaped."""
    if secret[0] + secret[-1] == ":@":
        spellings, stand_in = [secret, repr(secret)[1:-1]], f":{stand_in}@"
    else:
        escaped = urllib.parse.quote(secret, safe="", errors="replace")
        spellings = [secret, repr(secret)[1:-1], json.dumps(secret)[1:-1], escaped, escaped.replace("%20", "+")]
    if not all(spelling in MASKS for spelling in spellings):
        add_masks(dict.fromkeys(spellings, stand_in))


def hide_variable(name: str, value: str, *, brought_in: bool = True, computed: bool = False) -> None:
    """Mask a variable's value with a stand-in that names the variable. `computed` means that code has set it.

    One that the user's code or a `.env` file brought in is masked unless it is plainly harmless. One that the
    process began with, like the many of a shell, is masked if it looks like a secret.
    """
    looks_random = _RANDOM.fullmatch(value)
    if _is_password(name, value) or ((brought_in or looks_random) and not is_harmless(value)):
        hide(value, _stand_in(name, value, computed=computed))
    for secret in _secrets_of_variable(name, value):
        part = with_checksum(secret) if computed else STAND_IN
        hide(secret, _stand_in(name, value, computed=computed) if secret == value else part)
        if (unescaped := urllib.parse.unquote(secret)) != secret:
            hide(unescaped, part)
        _VARIABLES.setdefault(secret, name)


def _stand_in(name: str, value: str, *, computed: bool) -> str:
    """Two values of one variable must not look the same, or masking would hide a change."""
    if value in MASKS:
        return MASKS[value]
    if computed:  # The other side of a comparison may compute another value.
        return with_checksum(value, name)
    values = _VALUES.setdefault(name, [])
    values.append(value)
    return f"<{name}>" if len(values) == 1 else f"<{name}#{len(values)}>"


def with_checksum(value: str, name: str = "secret") -> str:
    """A stand-in that shows when the value changes. It is the same in every run, since expectations hold it."""
    return f"<{name}:{_checksum(str(normalise(value)), name)}>"


@functools.cache
def _checksum(text: str, salt: str) -> str:
    # One guess in 4,096 matches twelve bits, so they cannot confirm a password, and each guess is slow.
    return hashlib.pbkdf2_hmac("sha256", text.encode(errors="replace"), salt.encode(), _CHECKSUM_ROUNDS).hex()[:3]


def is_harmless(value: str) -> bool:
    return len(value) < _SHORTEST or bool(_HARMLESS_VALUE.fullmatch(value)) or os.path.exists(value)


def _is_password(name: str, value: str) -> bool:
    if len(value) < _SHORTEST_PASSWORD or _SETTING.fullmatch(value) or os.path.isfile(value):
        return False
    # `MESSAGES_KEY=messages` names a key of a dict.
    is_dict_key = name.upper().endswith("KEY") and bool(_HARMLESS_VALUE.fullmatch(value))
    return bool(_SECRET_VARIABLE.search(name)) and not is_dict_key


def _secrets_of_variable(name: str, value: str) -> Iterator[str]:
    """What is so surely a secret that storing it is a finding. Far more is masked."""
    yield from (secret for secret, _ in secrets_in(value, name))
    is_distinctive = len(value) >= _SHORTEST and not re.fullmatch(r"[a-z_]+|\d+", value)
    if is_distinctive and _is_password(name, value) and not _PLACEHOLDER.fullmatch(value):
        yield value


def hide_variables() -> dict[str, str]:
    """Hide the secrets among the environment variables. Returns every one seen so far, with its variable."""
    for name, value in os.environ.items():
        hide_variable(name, value, brought_in=False)
    return dict(_VARIABLES)


def hide_in(data: Any, name: str = "", *, compared: bool = False) -> None:
    """Hide every secret in text or plain data. In data that is `compared`, two secrets must not look the same."""
    if isinstance(data, str):
        for key, text in [(name, data), *_ASSIGNED.findall(data)]:
            for secret, _ in secrets_in(text, key):
                hide(secret, with_checksum(secret) if compared else STAND_IN)
    elif isinstance(data, dict):
        for key, item in data.items():
            hide_in(key, compared=compared)
            hide_in(item, key if isinstance(key, str) else "", compared=compared)
    elif isinstance(data, (list, tuple)):
        for item in data:
            hide_in(item, name, compared=compared)


def masked(data: Any, *, compared: bool = False) -> Any:
    """Text or plain data without any secret that is in it or was hidden before."""
    hide_in(data, compared=compared)
    return _map_texts(data, mask)


def without_address_passwords(data: Any, *, compared: bool = False) -> Any:
    """Plain data with the password of each address masked, and nothing else."""

    def masked_text(text: str) -> str:
        for password in list(_address_passwords(text)):
            text = text.replace(f":{password}@", f":{with_checksum(password) if compared else STAND_IN}@")
        return text

    return _map_texts(data, masked_text)


def _map_texts(data: Any, change: Callable[[str], str]) -> Any:
    if isinstance(data, dict):
        return {_map_texts(key, change): _map_texts(item, change) for key, item in data.items()}
    if isinstance(data, (list, tuple)):
        return [_map_texts(item, change) for item in data]
    return change(data) if isinstance(data, str) else data


def masked_error(text: str) -> str:
    return _QUOTED_INPUT.sub("input_value=…", masked(text))


def explain_masked(error: BaseException) -> str:
    """`explain`, with secrets masked before the text is cut short."""
    hide_variables()
    hide_in(str(error))
    return _QUOTED_INPUT.sub("input_value=…", explain(error))
