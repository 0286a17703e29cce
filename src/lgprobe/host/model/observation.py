"""What a probe returned or raised, plus the warnings and log records that it caused."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from lgprobe.worker.normalise import canonical

Kind = Literal["returned", "raised", "unsupported", "failed", "unstable", "not run"]


@dataclass(frozen=True, eq=False)
class Observation:
    kind: Kind
    value: Any = None  # Plain data; the exception's name; or the feature that is absent.
    warnings: tuple[str, ...] = ()
    logs: tuple[str, ...] = ()
    detail: str = ""  # For people. It is never compared or recorded.
    place: str = ""  # The end of `detail` that names the line of the probed code at which it raised.

    @property
    def error(self) -> str:
        """The exception and its message, without the place. Empty if it did not raise."""
        return self.detail.removesuffix(self.place) if self.kind == "raised" else ""

    @cached_property
    def key(self) -> str:
        # Which of several needed features is absent is not behaviour.
        return canonical([self.kind, None if self.kind == "unsupported" else self.value, self.warnings, self.logs])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Observation) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    @property
    def is_import_error(self) -> bool:
        return self.kind == "raised" and self.value in ("ImportError", "ModuleNotFoundError")

    @property
    def is_sound(self) -> bool:
        """Whether the probe ran to its end with a steady result, so that it can be compared."""
        return self.kind not in ("failed", "unstable", "not run")

    def to_json(self) -> dict[str, Any]:
        extras = {"warnings": list(self.warnings), "logs": list(self.logs), "detail": self.detail, "place": self.place}
        return {"kind": self.kind, "value": self.value, **{name: item for name, item in extras.items() if item}}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Observation:
        warnings, logs = tuple(data.get("warnings", ())), tuple(data.get("logs", ()))
        return cls(data["kind"], data.get("value"), warnings, logs, data.get("detail", ""), data.get("place", ""))
