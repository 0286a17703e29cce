chunks_while_a_node_runs:
  - observed: {custom: true, messages: true}

tool_events_while_a_node_runs:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: false
  - since: langgraph 1.2.25
    observed: true

reader_leaves:
  - observed: {ran later: [], values: {log: [a]}, next: {$tuple: [b]}}

reader_leaves_a_running_node:
  - observed: [node cancelled, closed]

tasks_left_behind:
  - observed: 1
  - since: langgraph 0.6.8
    observed: 0

writer_on_another_thread:
  - observed: {chunks: [], errors: [{$raised: RuntimeError}]}
