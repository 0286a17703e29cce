found_tool_is_offered:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      - [tool_search, lookup]
      - [tool_search, lookup, pay]
      - [tool_search, lookup, pay]
      - [tool_search, lookup, pay]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

search_results:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      - "Found tools, now available to call:\n- pay: Pay an amount.\n\nIf none of these does what you need, search again with different words instead of using a near match."
      - No matching tools. Try other words.
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

deferred_flag:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: [{tool_search: null, pay: null}, {tool_search: null, pay: null, lookup: {}}]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

history_without_thread:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: [tool_search, lookup, pay]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

call_without_search:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: ["pay(5)"]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

catalog_function:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      sync: {plain: [[tool_search, lookup], [tool_search, lookup, pay]], async: {$raised: TypeError}}
      async:
        plain: [[tool_search, lookup], [tool_search, lookup, pay]]
        async: [[tool_search, lookup], [tool_search, lookup, pay]]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

dispatch:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      stored: ["ai: pay()", "tool: c2 success", "ai: done"]
      sent:
        - $AIMessage:
            tool_calls: [{name: call_tool, args: {name: pay, arguments: {amount: 5}}, id: c2, type: tool_call}]
        - {$ToolMessage: {content: paid 5, name: call_tool, tool_call_id: c2, status: success}}
      offered: [tool_search, call_tool, lookup]
      results:
        - "Found tools. Run one with call_tool(name, arguments):\n[\n {\n  \"name\": \"pay\",\n  \"description\": \"Pay an amount.\",\n  \"parameters\": {\n   \"properties\": {\n    \"amount\": {\n     \"type\": \"integer\"\n    }\n   },\n   \"required\": [\n    \"amount\"\n   ],\n   \"type\": \"object\"\n  }\n }\n]\n\nIf none of these does what you need, search again with different words instead of using a near match."
        - paid 5
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

bad_dispatch:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      - "Pass the exact `name` tool_search returned."
      - "No tool named 'refund'. Use tool_search to find tools."
      - "Error invoking tool 'call_tool' with kwargs {'name': 'send', 'arguments': 'not JSON'} with error:\n arguments: Input should be a valid dictionary\n Please fix the error and try again."
      - "Missing required argument(s) for send: to. Its parameters: {\"type\": \"object\", \"properties\": {\"to\": {\"type\": \"string\"}}, \"required\": [\"to\"], \"additionalProperties\": false}"
      - "Unknown argument(s) for send: cc."
      - sent
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

dispatch_in_blocks:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      - {type: text, text: On it.}
      - {type: tool_use, id: c1, name: pay, input: {amount: 5}}
      - {type: function_call, call_id: c1, name: pay, arguments: "{\"amount\": 5}"}
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

dispatch_with_approval:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: paused
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

native:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      openai: [{pay: {defer_loading: true}}, {lookup: null}, {type: web_search}, {type: tool_search}]
      other: {$raised: ValueError}
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

invalid_options:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      unknown tool: {$raised: ValueError}
      name is taken: {$raised: ValueError}
      name of the dispatcher: {$raised: ValueError}
      retriever with native: {$raised: ValueError}
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

keyword_ranking:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: {pay: [pay], look up an amount: [pay, lookup], lookUp key: [lookup], payments: []}
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

embedding_search:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed:
      found: [[pay], []]
      indexed: ["pay (pay): Pay an amount.", "lookup (lookup): Look up a key."]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"

embedding_options:
  - unsupported: "langchain.agents.middleware:ToolSearchMiddleware"
  - since: langchain 1.6.0
    observed: [{$raised: ValueError}, {$raised: ValueError}]
    impact: new
    note: "`ToolSearchMiddleware` hides tools from the model until it finds them with a search tool."
    source: "https://github.com/langchain-ai/langchain/pull/42055"
