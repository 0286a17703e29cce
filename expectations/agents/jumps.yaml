call_over_the_limit:
  - observed: ["pay(1)", "pay(2)"]
    note: "The blocked call runs too."
  - since: langchain 1.6.0
    observed: ["pay(1)"]
    cause: jump-runs-pending-calls
    impact: fix
    harm: wrong result
    triggers: [jump to tools and ToolCallLimitMiddleware]
    note: "`jump_to=\"tools\"` no longer runs a call that `ToolCallLimitMiddleware` blocked. Nothing to do."

interrupt_after_jump:
  - observed: ["lookup(a)", "lookup(a)", "pay(5)", "pay(5)"]
    note: "Yes. All the calls of the reply are one task, which starts again."
  - since: langchain 1.6.0
    observed: ["lookup(a)", "lookup(a)", "pay(5)"]
    cause: jump-runs-pending-calls
    impact: fix
    harm: repeated work
    triggers: [jump to tools and interrupt]
    note: "After `jump_to=\"tools\"`, a finished call no longer runs again when another call of the reply is resumed. Nothing to do."

structured_reply_after_jump:
  - observed:
      - "human: go"
      - "ai: Answer() pay()"
      - "tool: c1 success"
      - "tool: c1 error"
      - "tool: c2 success"
    note: "The structured response gets a second result, which is an error."
  - since: langchain 1.6.0
    observed: ["human: go", "ai: Answer() pay()", "tool: c1 success", "tool: c2 success"]
    cause: jump-runs-pending-calls
    impact: fix
    harm: wrong result
    triggers: [jump to tools and structured response]
    note: "After `jump_to=\"tools\"`, a structured response no longer gets a second result that calls it an unknown tool. Nothing to do."
