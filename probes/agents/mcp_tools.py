"""Tools that `langchain.mcp` makes from an MCP server, through `MCPAdapter` or `as_langchain_tool`.

`kit.mcp_client` stands in for the packages of the protocol. `langchain.mcp` cannot be imported without them, so
the tag below names something else that came in the same release.

Needs: langchain.agents.middleware.tool_error:omit_payload
"""

import asyncio
import sys
from pathlib import Path
from typing import Any

from langchain_core.utils.function_calling import convert_to_openai_tool

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import WAIT_SECONDS, reraise_name_error, show
from kit.core import blocks, tool_call
from kit.mcp_client import Client, langchain_mcp, mcp

SCHEMA = {"type": "object", "properties": {"labels": {"type": "object"}}}


def result(*content: Any, is_error: bool = False, structured: Any = None) -> Any:
    return mcp.CallToolResult(content=list(content), is_error=is_error, structured_content=structured)


async def tool_that_gives(outcome: Any) -> Any:
    listed = mcp.Tool(name="find", description="Find.", input_schema=SCHEMA, annotations=None, meta=None)
    return await langchain_mcp().as_langchain_tool(listed, Client(outcome))


async def message_for(outcome: Any) -> Any:
    try:
        message = await (await tool_that_gives(outcome)).ainvoke(tool_call("find"))
    except Exception as error:
        return reraise_name_error(error)
    return {"status": message.status, "blocks": blocks(message), "artifact": message.artifact}


async def probe_schema() -> object:
    """Which schema is the model sent for an MCP tool's argument that is a free-form object?"""
    return convert_to_openai_tool(await tool_that_gives(result()))["function"]["parameters"]["properties"]


async def probe_results() -> object:
    """Which message do an MCP tool's text, image, link and structured content become?"""
    content = [
        mcp.TextContent(type="text", text="tea"),
        mcp.ImageContent(type="image", data="AAAA", mime_type="image/png"),
        mcp.ResourceLink(type="resource_link", name="a", uri="https://example.org/a", mime_type="application/pdf"),
    ]
    return await message_for(result(*content, structured={"count": 1}))


async def probe_failures() -> object:
    """Does the model get a result when an MCP tool reports an error, times out or loses its connection?"""
    failures = {
        "reported": result(mcp.TextContent(type="text", text="no tea"), is_error=True),
        "reported with no text": result(is_error=True),
        "timeout": mcp.MCPError(mcp.REQUEST_TIMEOUT, "slow"),
        "connection": ConnectionError(),
    }
    seen = {name: await message_for(failure) for name, failure in failures.items()}
    return {
        name: item if isinstance(item, Exception) else f"{item['status']}, {len(item['blocks'])} blocks"
        for name, item in seen.items()
    }


async def probe_cancelled_call() -> object:
    """When an MCP tool call is cancelled, does the caller wait for the client to clean up?"""
    started, cleaned = asyncio.Event(), asyncio.Event()

    class Slow(Client):
        async def call_tool(self, name: str, arguments: dict[str, Any], **options: Any) -> Any:
            started.set()
            try:
                await asyncio.Event().wait()
            finally:
                for _ in range(100):
                    await asyncio.sleep(0)
                cleaned.set()

    listed = mcp.Tool(name="find", description="Find.", input_schema=SCHEMA, annotations=None, meta=None)
    tool = await langchain_mcp().as_langchain_tool(listed, Slow(None))
    running = asyncio.create_task(tool.ainvoke(tool_call("find")))
    await asyncio.wait_for(started.wait(), WAIT_SECONDS)
    running.cancel()
    await asyncio.wait([running])
    waited = cleaned.is_set()
    await asyncio.wait_for(cleaned.wait(), WAIT_SECONDS)
    return {"cancelled": running.cancelled(), "waited": waited}


if __name__ == "__main__":
    show(globals())
