chunks_while_a_node_runs:
  - observed: {custom: true, messages: true}
    note: "Yes, both do."

tool_events_while_a_node_runs:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: false
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.25
    observed: true
    impact: silent
    harm: cosmetic
    triggers: [tools stream]
    note: "Events of the `tools` stream mode now arrive while the node is still running; before, they waited for its end unless `messages`, `custom` or `subgraphs=True` was on too. Check code that takes a tool event to mean that its node has finished."

reader_leaves:
  - observed: {ran later: [], values: {log: [a]}, next: {$tuple: [b]}}
    note: "Nothing more runs, and the finished step is saved."

reader_leaves_a_running_node:
  - observed: [node cancelled, closed]
    note: Yes.

tasks_left_behind:
  - observed: 1
    note: One.
  - since: langgraph 0.6.8
    observed: 0
    impact: fix
    harm: cosmetic
    triggers: [custom stream, messages stream, subgraphs=True]
    note: "Cancelling the reader of a `custom` stream no longer leaves an asyncio task pending. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/commit/6139dacef96a"

writer_on_another_thread:
  - observed: {chunks: [], errors: [{$raised: RuntimeError}]}
    note: "No, it raises `RuntimeError`."
