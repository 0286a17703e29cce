"""Share compiled modules between environments, keyed by their source.

Most files are the same in neighbouring releases, so a new environment imports nearly as fast as
an old one. Nothing is written into the environment, which may be the user's.
"""

from __future__ import annotations

import _imp
import contextlib
import hashlib
import marshal
import os
import sys
import zlib
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from types import CodeType

if sys.platform != "win32":
    import fcntl

ROOTS: list[str] = []  # Where the code is that is not the user's.
FOLDERS: list[str] = []  # Where the bytecode is kept. Confined code may write there, as it imports.


def share(folder: str, roots: tuple[str, ...]) -> None:
    """Keep the bytecode of all files under `roots` in `folder`."""
    folder = os.path.join(folder, f"{sys.implementation.cache_tag}-{MAGIC_NUMBER.hex()}")
    os.makedirs(folder, exist_ok=True)
    FOLDERS.append(os.path.realpath(folder))
    ROOTS.extend(roots)
    usual = SourceFileLoader.get_code

    def get_code(self: SourceFileLoader, fullname: str) -> CodeType | None:
        if not self.path.startswith(roots):
            return usual(self, fullname)
        source = self.get_data(self.path)
        entry = os.path.join(folder, hashlib.sha256(source).hexdigest()[:32])
        if code := _load(entry, self.path):
            return code
        with contextlib.suppress(OSError), open(entry, "ab") as file:
            # Workers that start together import the same modules. One compiles, and the others wait for it.
            if sys.platform != "win32":
                fcntl.flock(file, fcntl.LOCK_EX)
            if code := _load(entry, self.path):
                return code
            dumped = marshal.dumps(code := self.source_to_code(source, self.path))
            file.truncate(0)
            file.write(_checksum(dumped) + dumped)
        return code or self.source_to_code(source, self.path)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]


def _load(entry: str, source_path: str) -> CodeType | None:
    with contextlib.suppress(OSError), open(entry, "rb", buffering=0) as file:
        stored = memoryview(file.read())
        if stored[4:] and _checksum(stored[4:]) == stored[:4]:
            code: CodeType = marshal.loads(stored[4:])
            _imp._fix_co_filename(code, source_path)  # type: ignore[attr-defined]
            return code
    return None


def _checksum(data: bytes | memoryview) -> bytes:
    # Damaged or half-written bytecode can crash the interpreter.
    return zlib.crc32(data).to_bytes(4, "big")
