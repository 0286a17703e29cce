"""Stand-ins for the `mcp` and `fastmcp` packages, which the probes' environments lack, and for a server's client."""

import contextlib
import functools
import importlib
import sys
import types
from typing import Any

from kit.agents import ignoring_warnings

_MODULES = """mcp mcp.types mcp.types.version mcp.server.mcpserver fastmcp fastmcp.client fastmcp.client.group
fastmcp.client.transports fastmcp.mcp_config"""


class MCPError(Exception):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code, self.message = code, message


class _Record(types.SimpleNamespace):
    __class_getitem__ = classmethod(types.GenericAlias)


class _Package(types.ModuleType):
    """Has a plain class of every other name."""

    MCPError = MCPError
    CONNECTION_CLOSED, REQUEST_TIMEOUT, URL_ELICITATION_REQUIRED = -32000, -32001, -32042

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(self, name, type(name, (_Record,), {}))
        return getattr(self, name)


mcp = _Package("mcp")


@functools.cache
def langchain_mcp() -> Any:
    """The module `langchain.mcp`, imported on the stand-ins."""
    sys.modules.update(dict.fromkeys(_MODULES.split(), mcp))
    try:
        with ignoring_warnings():
            return importlib.import_module("langchain.mcp")
    finally:
        for name in _MODULES.split():
            del sys.modules[name]


class Client(contextlib.nullcontext):
    """Gives one result to every tool call, or raises it."""

    server_info = None

    def __init__(self, result: Any) -> None:
        super().__init__(self)
        self.result = result

    async def call_tool(self, name: str, arguments: dict[str, Any], **options: Any) -> Any:
        if isinstance(self.result, Exception):
            raise self.result
        return self.result
