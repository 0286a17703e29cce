cleared_for_model:
  - observed: ["[cleared]", "[cleared]", found]

cleared_in_state:
  - observed: ["[cleared]", "[cleared]", found]
  - since: langchain 1.1.0
    observed: [found, paid 5, found]
    impact: silent
    harm: cost
    triggers: [ContextEditingMiddleware]
    note: "`ContextEditingMiddleware` clears tool results only in what the model is sent, so the thread keeps them and `clear_at_least` no longer adds up over turns. Expect larger stored threads."

options:
  - observed: {results: [gone, paid 5, gone], arguments: [{}, {amount: 5}, {}]}

clear_at_least:
  - observed: [true, true, true]
  - since: langchain 1.1.0
    observed: [true, false, false]
    impact: silent
    harm: cost
    triggers: [ContextEditingMiddleware]
    note: "`ContextEditingMiddleware` clears tool results only in what the model is sent, so the thread keeps them and `clear_at_least` no longer adds up over turns. Expect larger stored threads."

token_counter:
  - unsupported: "langchain.agents.middleware:ContextEditingMiddleware(token_counter)"
  - since: langchain 1.3.16
    observed: [[], [found], [found, paid 5], ["[cleared]", "[cleared]", "[cleared]"]]
    impact: new
    note: "`ContextEditingMiddleware` takes a `token_counter` of your own, which decides when tool results are cleared."
    source: "https://github.com/langchain-ai/langchain/pull/39754"

counted_by_model:
  - observed: [{messages: ["system: Be brief.", "human: go"], tools: 2}]
