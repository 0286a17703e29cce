"""Read annotations. From Python 3.14 that evaluates them, and fails on a name that only TYPE_CHECKING imports."""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable
from typing import Any

if sys.version_info >= (3, 14):
    from annotationlib import Format, get_annotations

    def signature(function: Callable[..., Any]) -> inspect.Signature:
        return inspect.signature(function, annotation_format=Format.FORWARDREF)

    def annotations_of(owner: Any) -> dict[str, Any]:
        """Those of the class or function itself. One that cannot be evaluated is a string or a `ForwardRef`."""
        return get_annotations(owner, format=Format.FORWARDREF)

else:
    signature, annotations_of = inspect.signature, inspect.get_annotations


def wrapping(function: Any, wrapper: Any) -> Any:
    """As `functools.update_wrapper`, which from Python 3.14 loses annotations that were assigned."""
    functools.update_wrapper(wrapper, function)
    if sys.version_info >= (3, 14):
        wrapper.__annotate__ = lambda format: get_annotations(function, format=format)
    return wrapper
