"""What goes between the host and the graph's jobs."""

from __future__ import annotations

import base64
import json
import zlib
from typing import Any

from lgprobe.worker import normalise
from lgprobe.worker.own_code.secrets import hide_in, hide_variables, masked

# The recording of a real conversation is far larger than any probe's observation.
_LARGEST_REPLY = 50_000_000


def given_values(plan: dict[str, Any]) -> list[Any]:
    return [plan[part] for part in ("input", "configurable", "context", "resume")]


def prepare(plan: dict[str, Any]) -> None:
    normalise.MAX_BYTES = _LARGEST_REPLY
    hide_in(given_values(plan))


def pack(reply: dict[str, Any]) -> str:
    """Packed, so that it is not normalised again: a secret such as `123456` or `problem` would break its form."""
    hide_variables()
    text = json.dumps(dict(zip(reply, masked(list(reply.values()), compared=True), strict=True)))
    return base64.b64encode(zlib.compress(text.encode(), 1)).decode()


def unpack(text: str) -> dict[str, Any]:
    reply: dict[str, Any] = json.loads(zlib.decompress(base64.b64decode(text)))
    return reply
