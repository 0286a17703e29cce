order:
  - observed:
      - a.before_agent
      - b.before_agent
      - a.before_model
      - b.before_model
      - b.after_model
      - a.after_model
      - a.before_model
      - b.before_model
      - b.after_model
      - a.after_model
      - b.after_agent
      - a.after_agent

graph_shape:
  - observed:
      - "__start__ -> a.before_agent"
      - "a.after_agent -> __end__"
      - "a.after_model -> a.after_agent"
      - "a.after_model -> a.before_model"
      - "a.after_model -> tools"
      - "a.before_agent -> a.before_model"
      - "a.before_model -> model"
      - "model -> a.after_model"
      - "tools -> a.before_model"

async_decorators:
  - observed:
      sync: {ended: {$raised: TypeError}, messages_seen: []}
      async: {ended: done, messages_seen: [1, 1, 2, 2]}

same_name:
  - observed: {$raised: AssertionError}

hooks_on_resume:
  - observed: [a.before_model, a.after_model, a.after_agent]

hooks_at_other_endings:
  - observed:
      return_direct: [a.before_agent, a.before_model, a.after_model, a.after_agent]
      error: [a.before_agent, a.before_model, a.after_model]

history_replaced:
  - observed: {sent: ["human: m2"], stored: ["human: m2", "ai: done"]}

reply_removed:
  - observed: {$raised: UnboundLocalError}
  - since: langchain 1.2.9
    observed: ["human: go"]
    impact: fix
    harm: error
    triggers: [create_agent]
    note: "An agent whose history has no reply left ends normally; before, it raised `UnboundLocalError`. Drop any workaround."

call_answered_by_hook:
  - observed: ["pay(2)"]

jump_to_end:
  - observed:
      before_agent: [a.after_agent]
      before_model: [a.before_agent, a.after_agent]
      after_model: [a.before_agent, a.before_model, a.after_model, a.after_agent]

undeclared_jump:
  - observed:
      before_model: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]
      after_model: ["human: go", "ai: pay()"]

jump_to_model:
  - observed: [["human: go", "ai: draft", "ai: final"], ["human: go", "ai: draft", "ai: final"]]

jump_with_structured_output:
  - observed: ["human: go", "ai: text"]

jump_to_tools_updates:
  - observed: [2]
  - since: langchain 1.6.0
    observed: [1, 1]
    cause: jump-runs-pending-calls
    impact: silent
    harm: wrong result
    triggers: [jump to tools]
    note: "After `jump_to=\"tools\"`, each tool call is a task with an update of its own, where one update held all results. Expect one update for each call."
    source: "https://github.com/langchain-ai/langchain/pull/41023"

jump_to_tools_after_rejection:
  - observed: ["lookup(a)", "pay(5)"]
  - since: langchain 1.6.0
    observed: ["lookup(a)"]
    cause: jump-runs-pending-calls
    impact: fix
    harm: skipped approval
    triggers: [jump to tools]
    note: "`jump_to=\"tools\"` runs only tool calls that have no result; before, it also ran a call that a reviewer had rejected. Check threads in which that may have happened."
    source: "https://github.com/langchain-ai/langchain/pull/41023"

jump_to_tools_with_no_call:
  - observed: {$raised: ValueError}
  - since: langchain 1.6.0
    observed: ["human: go", "ai: done"]
    cause: jump-runs-pending-calls
    impact: silent
    harm: wrong result
    triggers: [jump to tools]
    note: "`jump_to=\"tools\"` with no pending tool call is ignored, where it raised `ValueError`. Drop any handler for that."
    source: "https://github.com/langchain-ai/langchain/pull/41023"
