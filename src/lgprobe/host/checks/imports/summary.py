"""What one file defines and refers to, as plain data that depends on no other file.

Values are written as chains (see `lgprobe.worker.checks.imports.chains`). Here a chain may also start with a relative
module, or with HERE.
"""

from typing import NamedTuple, TypedDict

HERE = "<here>"  # The file's own module.
SUPER = "<super>"  # After a class: what `super()` gives in its methods.


class Symbol(TypedDict, total=False):
    """A name in a module or class. With no key, nothing is known but that it exists."""

    value: str  # An imported name or a variable.
    returns: str  # A function. Empty if its result is not evident.
    parameters: str  # A plain method.
    line: int
    bases: list[str]  # A class.
    members: dict[str, Symbol]
    has_fields: bool  # A class whose constructor may be generated.


class Reference(NamedTuple):
    chain: str
    line: int
    kind: str  # One of those in `guards`, MENTION or SUBCLASS.
    within: str  # The top-level function or class whose use runs it. Empty if importing the module does.
    is_guarded: bool
    fallback_for: list[str]  # In a handler such as `except ImportError`: the chains that were tried first.


MENTION = "<mention>"  # A name that was imported or defined earlier is used.
SUBCLASS = "<subclass>"  # A class with base classes is defined.


class Summary(TypedDict):
    symbols: dict[str, Symbol]
    stars: list[str]  # The modules of `from ... import *`.
    references: list[Reference]  # Plain lists, once they have been through the cache.
