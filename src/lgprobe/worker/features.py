"""Whether a feature that a probe declares exists in this environment."""

from __future__ import annotations

import importlib
import re
import typing

from lgprobe.worker.hints import signature

FEATURE = re.compile(
    r"(?P<module>\w+(?:\.\w+)*)"
    r"(?::(?P<attribute>\w+(?:\.\w+)*)(?:\((?P<parameter>\w+)\)|\[(?P<literal>\w+)\])?)?"
)


def is_absent(feature: str) -> bool:
    """Look for `module`, `module:Name.attribute`, `module:function(parameter)` or `module:LiteralType[value]`.

    A module that exists and cannot be imported is broken, not absent, so its error escapes.
    """
    parts = FEATURE.fullmatch(feature)
    if parts is None:
        raise ValueError(f"{feature!r} is not a feature")
    try:
        found = importlib.import_module(parts["module"])
    except ModuleNotFoundError as error:
        if f"{parts['module']}.".startswith(f"{error.name}."):
            return True
        raise
    for name in parts["attribute"].split(".") if parts["attribute"] else ():
        if not hasattr(found, name):
            return True
        found = getattr(found, name)
    if parts["literal"]:
        return parts["literal"] not in typing.get_args(found)
    return bool(parts["parameter"]) and parts["parameter"] not in signature(found).parameters  # type: ignore[arg-type]
