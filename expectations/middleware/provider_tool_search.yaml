by_provider:
  - unsupported: "langchain.agents.middleware:ProviderToolSearchMiddleware"
  - since: langchain 1.3.7
    observed:
      anthropic:
        - {pay: {defer_loading: true}}
        - {lookup: null}
        - {type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25}
      openai: [{pay: {defer_loading: true}}, {lookup: null}, {type: tool_search}]
      other: {$raised: ValueError}
    impact: new
    note: "`ProviderToolSearchMiddleware` defers tools to the provider's own tool search, which loads them when needed."
    source: "https://github.com/langchain-ai/langchain/pull/37969"

nothing_to_defer:
  - unsupported: "langchain.agents.middleware:ProviderToolSearchMiddleware"
  - since: langchain 1.3.7
    observed: [[{pay: null}, {lookup: null}], {$raised: ValueError}]
    impact: new
    note: "`ProviderToolSearchMiddleware` defers tools to the provider's own tool search, which loads them when needed."
    source: "https://github.com/langchain-ai/langchain/pull/37969"
