schema:
  - unsupported: "langchain.agents.middleware.tool_error:omit_payload"
  - since: langchain 1.4.0
    observed: {labels: {type: object}}
    impact: new
    note: "There is a new `langchain.mcp`, which makes LangChain tools from those of an MCP server."
  - since: langchain 1.4.1
    observed: {labels: {type: object, additionalProperties: true}}
    impact: fix
    harm: wrong result
    triggers: [as_langchain_tool, ".as_langchain_tool", MCPAdapter]
    note: "An MCP tool's argument that is a free-form object has `additionalProperties: true` in the schema that the model is sent. Check that your provider takes that key."

results:
  - unsupported: "langchain.agents.middleware.tool_error:omit_payload"
  - since: langchain 1.4.0
    observed:
      status: success
      blocks:
        - {type: text, text: tea}
        - {type: image, base64: AAAA, mime_type: image/png}
        - {type: file, url: "https://example.org/a", mime_type: application/pdf}
      artifact: {structured_content: {count: 1}}
    impact: new
    note: "There is a new `langchain.mcp`, which makes LangChain tools from those of an MCP server."

failures:
  - unsupported: "langchain.agents.middleware.tool_error:omit_payload"
  - since: langchain 1.4.0
    observed:
      reported: "error, 1 blocks"
      reported with no text: "error, 1 blocks"
      timeout: {$raised: MCPError}
      connection: {$raised: ConnectionError}
    impact: new
    note: "There is a new `langchain.mcp`, which makes LangChain tools from those of an MCP server."
  - since: langchain 1.5.3
    observed:
      reported: "error, 1 blocks"
      reported with no text: "error, 1 blocks"
      timeout: "error, 1 blocks"
      connection: "error, 1 blocks"
    impact: silent
    harm: repeated work
    triggers: [as_langchain_tool, ".as_langchain_tool", MCPAdapter]
    note: "When an MCP call times out, loses its connection or gets a JSON-RPC error, the model gets an error result and the run goes on, where the call raised. A client that the adapter makes now times out after 300 seconds. Expect the model to call again, and check retries and handlers that caught those errors."

cancelled_call:
  - unsupported: "langchain.agents.middleware.tool_error:omit_payload"
  - since: langchain 1.4.0
    observed: {cancelled: true, waited: true}
    impact: new
    note: "There is a new `langchain.mcp`, which makes LangChain tools from those of an MCP server."
  - since: langchain 1.7.2
    observed: {cancelled: true, waited: false}
    impact: silent
    harm: wrong result
    triggers: [as_langchain_tool, ".as_langchain_tool", MCPAdapter]
    note: "A cancelled MCP tool call now ends at once, and its client cleans up and tells the server in a background task. Do not count on the client being closed when the cancelled call returns."
    source: "https://github.com/langchain-ai/langchain/pull/42617"
