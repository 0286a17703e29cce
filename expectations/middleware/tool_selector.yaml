selection:
  - observed: [[pay, lookup, {type: web_search}], [lookup, {type: web_search}]]

always_include:
  - observed: [[pay, {type: web_search}], {$raised: ValueError}]

unknown_tool:
  - observed: {$raised: ValueError}

request:
  - observed:
      messages:
        - "system: Your goal is to select the most relevant tools for answering the user's query.\nIMPORTANT: List the tool names in order of relevance, with the most relevant first. If you exceed the maximum number of tools, only the first 1 will be used."
        - "human: m2"
      schema:
        tools:
          description: Tools to use. Place the most relevant tools first.
          items:
            anyOf:
              - {const: pay, description: Pay an amount., type: string}
              - {const: lookup, description: Look up a key., type: string}
          title: Tools
          type: array

malformed_once:
  - observed: {offered: {$raised: KeyError}, selector_calls: 1}
  - since: langchain 1.3.15
    observed: {offered: [pay, {type: web_search}], selector_calls: 2}
    impact: fix
    harm: error
    triggers: [LLMToolSelectorMiddleware]
    note: "`LLMToolSelectorMiddleware` asks again after a malformed selection, and then raises `ValueError`. Catch that in place of `KeyError` or `AssertionError`."

never_selects:
  - observed: {$raised: AssertionError}
  - since: langchain 1.3.15
    observed: {$raised: ValueError}
    impact: fix
    harm: error
    triggers: [LLMToolSelectorMiddleware]
    note: "`LLMToolSelectorMiddleware` asks again after a malformed selection, and then raises `ValueError`. Catch that in place of `KeyError` or `AssertionError`."

on_parsing_failure:
  - unsupported: "langchain.agents.middleware:LLMToolSelectorMiddleware(on_parsing_failure)"
  - since: langchain 1.3.15
    observed:
      none: [{type: web_search}]
      all: [pay, lookup, {type: web_search}]
      list: [pay, {type: web_search}]
      function: [lookup, {type: web_search}]
    impact: new
    note: "`LLMToolSelectorMiddleware` takes `max_retries` and `on_parsing_failure`, for a malformed selection."

negative_retries:
  - unsupported: "langchain.agents.middleware:LLMToolSelectorMiddleware(max_retries)"
  - since: langchain 1.3.15
    observed: {$raised: ValueError}
    impact: new
    note: "`LLMToolSelectorMiddleware` takes `max_retries` and `on_parsing_failure`, for a malformed selection."

streamed:
  - observed: [ToolSelectionResponse]
  - since: langchain 1.4.10
    observed: []
    cause: internal-calls-are-not-streamed
    impact: silent
    harm: wrong result
    triggers:
      - SummarizationMiddleware and streaming
      - LLMToolSelectorMiddleware and streaming
      - LLMToolEmulator and streaming
    note: "The model calls of the summarizer, the tool selector and the tool emulator are no longer in `stream_mode=\"messages\"`. Use callbacks to see them."
