default_behavior:
  - observed: {ran: ["pay(1)"], results: [paid 1], ended: "Tool call limits exceeded: run limit (1/1)"}
  - since: langchain 1.0.4
    observed:
      ran: ["pay(1)"]
      results: [paid 1, Tool call limit exceeded. Do not make additional tool calls.]
      ended: done
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "By default, `ToolCallLimitMiddleware` gives an excess call an error result and lets the agent go on, where it ended the run. Pass `exit_behavior=\"end\"` to stop there."

parallel_calls:
  - observed: {ran: ["lookup(a)", "pay(1)", "pay(2)"], results: [paid 1, paid 2, found]}
  - since: langchain 1.0.4
    observed:
      ran: ["lookup(a)", "pay(1)"]
      results: ["Tool call limit exceeded. Do not call 'pay' again.", paid 1, found]
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "`ToolCallLimitMiddleware` blocks the excess calls of a reply before they run, where all calls of that reply ran. Raise the limit if they should run."

error:
  - observed: {error: {$raised: ToolCallLimitExceededError}, thread_count: 2, ran: ["pay(1)", "pay(2)"]}
  - since: langchain 1.0.4
    observed: {error: {$raised: ToolCallLimitExceededError}, thread_count: 2, ran: []}
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "With `exit_behavior=\"error\"`, `ToolCallLimitMiddleware` raises before any call of the reply runs, where it raised after they had run. Do not count on their effects."

end_beside_other_tool:
  - observed:
      - "human: go"
      - "ai: pay()"
      - "tool: c1 success"
      - "ai: 'pay' tool call limits exceeded: run limit (1/1)"
  - since: langchain 1.0.4
    observed: {$raised: NotImplementedError}
    impact: loud
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "With `exit_behavior=\"end\"`, `ToolCallLimitMiddleware` raises `NotImplementedError` when an excess call comes beside a call to another tool. Use langchain 1.3.15 or later."
  - since: langchain 1.3.15
    observed:
      - "human: go"
      - "ai: pay()"
      - "tool: c1 success"
      - "ai: pay() lookup()"
      - "tool: c2 error"
      - "tool: c3 error"
      - "ai: 'pay' tool call limit reached: run limit exceeded (2/1 calls)."
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    note: "With `exit_behavior=\"end\"`, `ToolCallLimitMiddleware` gives every call of the last reply a result, no longer raises beside another tool, and does not count calls that it skipped. Check code that reads those messages."
    source: "https://github.com/langchain-ai/langchain/pull/39258"

end_within_a_batch:
  - observed: {first_turn: [paid 1, paid 2], ran_in_both_turns: ["pay(1)", "pay(2)"]}
  - since: langchain 1.0.4
    observed:
      first_turn: [Tool call limit exceeded. Do not make additional tool calls.]
      ran_in_both_turns: []
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "With `exit_behavior=\"end\"`, a reply that goes over the limit runs none of its calls, and those within the limit get no result but still count. Use langchain 1.3.15 or later, which gives them a result and does not count them."
  - since: langchain 1.3.15
    observed:
      first_turn:
        - Tool call limit exceeded. Do not make additional tool calls.
        - Execution stopped before this tool call could run because another tool call in the same batch exceeded the limit.
      ran_in_both_turns: ["pay(3)"]
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    note: "With `exit_behavior=\"end\"`, `ToolCallLimitMiddleware` gives every call of the last reply a result, no longer raises beside another tool, and does not count calls that it skipped. Check code that reads those messages."
    source: "https://github.com/langchain-ai/langchain/pull/39258"

over_turns:
  - observed: {ran: ["pay(1)", "pay(2)"], stored: {__all__: 2}}

two_limits:
  - observed: ["pay(1)"]

invalid_options:
  - observed: [{$raised: ValueError}, ToolCallLimitMiddleware]
  - since: langchain 1.0.4
    observed: [{$raised: ValueError}, {$raised: ValueError}]
    impact: loud
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "`ToolCallLimitMiddleware` raises `ValueError` for a `run_limit` above its `thread_limit`. Lower `run_limit`."
