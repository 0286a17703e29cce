handled:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed:
      $ToolMessage: {content: "lookup: KeyError", name: lookup, tool_call_id: c1, status: error}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

declined:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: {$raised: KeyError}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

listed_tools:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: {lookup: done, pay: {$raised: KeyError}}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

interrupt:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: paused
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

async_handler_only:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: {sync: {$raised: RuntimeError}, async: [Sorry.]}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

no_handler:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: {$raised: ValueError}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"
