"""Set-up for the probes of the serializer."""

import contextlib
import itertools
import logging
import sys
import types
from collections.abc import Iterator
from typing import Any

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from kit import attempt

_numbers = itertools.count()


def round_trip(value: Any, serde: Any = None) -> Any:
    """The value as it loads after it was stored, or the error of either step."""
    serde = serde or JsonPlusSerializer()
    return attempt(lambda: serde.loads_typed(serde.dumps_typed(value)))


def round_trips(**values: Any) -> dict[str, Any]:
    return {name: round_trip(value) for name, value in values.items()}


@contextlib.contextmanager
def application(*classes: type) -> Iterator[Any]:
    """Put classes in a module of a new name: LangGraph logs some things once per class and process."""
    module = types.ModuleType(f"application_{next(_numbers)}")
    homes = {kind: kind.__module__ for kind in classes}
    for kind in classes:
        kind.__module__ = module.__name__
        setattr(module, kind.__name__, kind)
    sys.modules[module.__name__] = module
    try:
        yield module
    finally:
        del sys.modules[module.__name__]
        for kind, home in homes.items():
            kind.__module__ = home


@contextlib.contextmanager
def captured_logs(name: str = "langgraph.checkpoint") -> Iterator[list[logging.LogRecord]]:
    """Collect a logger's records, and keep them out of the observation."""
    records: list[logging.LogRecord] = []
    handler, logger = logging.Handler(logging.WARNING), logging.getLogger(name)
    handler.emit = records.append
    propagate, logger.propagate = logger.propagate, False
    logger.addHandler(handler)
    try:
        yield records
    finally:
        logger.removeHandler(handler)
        logger.propagate = propagate


class Reverse:
    """A toy cipher."""

    def encrypt(self, plaintext: bytes) -> tuple[str, bytes]:
        return "reverse", plaintext[::-1]

    def decrypt(self, ciphername: str, ciphertext: bytes) -> bytes:
        return {"reverse": ciphertext[::-1]}[ciphername]
