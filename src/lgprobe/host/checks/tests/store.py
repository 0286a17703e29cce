"""Recordings that are kept in a temporary file, so that memory does not grow with the suite."""

import json
import tempfile
import threading
import weakref
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lgprobe.host.model.symptoms import Recording


class RecordingFile:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as this object)
        weakref.finalize(self, self._file.close)
        self._lock = threading.Lock()

    def write(self, recording: Recording) -> int:
        """Return the offset to read it from."""
        with self._lock:
            offset = self._file.seek(0, 2)
            self._file.write(json.dumps(recording).encode() + b"\n")
        return offset

    def read(self, offset: int) -> Recording:
        with self._lock:
            self._file.seek(offset)
            recording: Recording = json.loads(self._file.readline())
        return recording


class RecordingList(Sequence[Recording]):
    def __init__(self, file: RecordingFile, offsets: Sequence[int]) -> None:
        self._file, self._offsets = file, offsets

    def __getitem__(self, position: Any) -> Any:
        if isinstance(position, slice):
            return RecordingList(self._file, self._offsets[position])
        return self._file.read(self._offsets[position])

    def __len__(self) -> int:
        return len(self._offsets)


class RecordingStore(Mapping[str, Recording]):
    """By name."""

    def __init__(self) -> None:
        self._file = RecordingFile()
        self._offsets: dict[str, int] = {}

    def add(self, name: str, recording: Recording) -> None:
        self._offsets[name] = self._file.write(recording)

    def __getitem__(self, name: str) -> Recording:
        return self._file.read(self._offsets[name])

    def __contains__(self, name: object) -> bool:
        return name in self._offsets

    def __iter__(self) -> Iterator[str]:
        return iter(self._offsets)

    def __len__(self) -> int:
        return len(self._offsets)
