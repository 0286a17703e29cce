"""Follow a chain through the project's and the libraries' modules, to where it enters the stack."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from lgprobe.host.checks.imports.modules import Module, Modules
from lgprobe.host.checks.imports.summary import HERE, SUPER, Symbol
from lgprobe.worker.checks.imports.chains import ALSO, DEFINES, ENTERED, INSTANCE, OVERRIDES, RESULT


@dataclass(frozen=True, kw_only=True)
class Namespace:
    """A module outside the stack, or a folder of them."""

    name: str
    source: Module | None
    importer: Module


@dataclass(frozen=True, kw_only=True)
class Definition:
    """A function or class in source that we read."""

    module: Module
    name: str  # Of the top-level function or class that it is, or is in.
    symbol: Symbol = field(compare=False)
    seen_as: str = ""  # For a class: INSTANCE, SUPER, or empty for the class itself.


# A string is a chain into the stack. None is a value of which nothing is known.
Value = str | Namespace | Definition | None


class Linker:
    def __init__(self, modules: Modules, *, stops_at_stack: bool = True) -> None:
        """Without `stops_at_stack`, a package of the stack is followed like any library if we have its source."""
        self.modules = modules
        self.stops_at_stack = stops_at_stack
        self._values: dict[tuple[str, Module], Value] = {}

    def resolve(self, chain: str, module: Module) -> Value:
        key = chain, module
        if key not in self._values:
            self._values[key] = None  # A definition may refer to itself.
            start, _, step = chain.rpartition(" ")
            if start:
                self._values[key] = self._take(self.resolve(start, module), step, module)
            elif step == HERE:
                self._values[key] = Namespace(name=module.name, source=module, importer=module)
            elif step:
                self._values[key] = self._module(self.modules.absolute(step, module), module)
        return self._values[key]

    def question(self, chain: str, module: Module) -> str | None:
        """The chain for the worker, if its last step is taken in the stack."""
        start, _, step = chain.rpartition(" ")
        owner = self.resolve(start, module) if start else None
        if isinstance(owner, Definition) and "bases" in owner.symbol:
            if step.startswith("("):
                return self._construction(owner, step)
            if self._member(owner, step):
                return None
        elif isinstance(owner, Namespace) and owner.source and step in self.modules.summary(owner.source)["symbols"]:
            return None  # It is asked about where that module imports it.
        value = self.resolve(chain, module)
        return value if isinstance(value, str) else None

    def questions_of_subclass(self, subclass: Definition) -> Iterator[tuple[str, int]]:
        """Whether it has all abstract methods, and whether its own can be called; each with its line."""
        if "bases" not in subclass.symbol or not (inherited := self.inherited(subclass)):
            return
        classes = [item for item in self.ancestry(subclass) if isinstance(item, Definition)]
        names = sorted({name for item in classes for name in item.symbol["members"]})
        yield f"{inherited} {DEFINES}{','.join(names)}", subclass.symbol["line"]
        for name, member in subclass.symbol["members"].items():
            if "parameters" in member and not name.startswith("__"):
                yield f"{inherited} {OVERRIDES}{name}:{member['parameters']}", member["line"]

    def ancestry(self, subclass: Definition) -> list[Definition | str]:
        """The class and its bases, as far as the first in the stack."""
        found: list[Definition | str] = [replace(subclass, seen_as="")]
        for item in found:
            if isinstance(item, Definition):
                for base in (self.resolve(chain, item.module) for chain in item.symbol["bases"]):
                    is_class = isinstance(base, str) or (isinstance(base, Definition) and "bases" in base.symbol)
                    if base and is_class and not isinstance(base, Namespace) and base not in found:
                        found.append(base)
        return found

    def inherited(self, subclass: Definition) -> str:
        """The chain of a value that has the class's bases in the stack. Empty if it has none."""
        bases = [item for item in self.ancestry(subclass) if isinstance(item, str)]
        others = (ALSO + base.replace(" ", ":") for base in bases[1:])
        return " ".join([bases[0], INSTANCE, *others]) if bases else ""

    def _module(self, name: str, importer: Module) -> Value:
        if self.stops_at_stack and self.modules.is_in_stack(name, importer):
            return name
        return Namespace(name=name, source=self.modules.find(name, importer), importer=importer)

    def _take(self, value: Value, step: str, module: Module) -> Value:
        if isinstance(value, str):
            # A library may add a module to a namespace of the stack.
            submodule = f"{value} {step}".replace(" ", ".")
            return f"{value} {step}" if self.modules.is_in_stack(submodule, module) else self._module(submodule, module)
        if isinstance(value, Namespace):
            return self._in_namespace(value, step) if step[0] not in "(<" else None
        if value is None:
            return None
        if "bases" not in value.symbol:
            return self.resolve(value.symbol["returns"], value.module) if step == RESULT else None
        if step in (RESULT, INSTANCE, ENTERED, SUPER):
            is_called_instance = step == RESULT and value.seen_as
            return None if is_called_instance else replace(value, seen_as=SUPER if step == SUPER else INSTANCE)
        if member := self._member(value, step):
            return self._value_of(member)
        return f"{inherited} {step}" if (inherited := self.inherited(value)) else None

    def _in_namespace(self, namespace: Namespace, name: str) -> Value:
        source, submodule = namespace.source, f"{namespace.name}.{name}".lstrip(".")
        if source:
            summary = self.modules.summary(source)
            if name in summary["symbols"]:
                if value := self._value_of(Definition(module=source, name=name, symbol=summary["symbols"][name])):
                    return value
            elif not self.modules.find(submodule, source):
                offered = [self.resolve(f"{star} {name}", source) for star in summary["stars"]]
                offered = [item for item in offered if item and not (isinstance(item, Namespace) and not item.source)]
                return min(offered, key=lambda item: isinstance(item, str), default=None)
        return self._module(submodule, source or namespace.importer)

    def _value_of(self, defined: Definition) -> Value:
        return self.resolve(defined.symbol["value"], defined.module) if "value" in defined.symbol else defined

    def _member(self, owner: Definition, name: str) -> Definition | None:
        for item in self.ancestry(owner)[1 if owner.seen_as == SUPER else 0 :]:
            if isinstance(item, Definition) and name in item.symbol["members"]:
                return Definition(module=item.module, name=item.name, symbol=item.symbol["members"][name])
        return None

    def _construction(self, subclass: Definition, arguments: str) -> str | None:
        """A class that adds neither a constructor nor fields is called like its base."""
        ancestry = self.ancestry(subclass)
        classes = [item.symbol for item in ancestry if isinstance(item, Definition)]
        if subclass.seen_as or any(item["has_fields"] or "__init__" in item["members"] for item in classes):
            return None
        return next((f"{base} {arguments}" for base in ancestry if isinstance(base, str)), None)
