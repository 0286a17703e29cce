run_timeout:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      in time: {result: {log: [done]}, seconds: 2.0}
      fails: {result: {$raised: ConnectionError}, seconds: 0.0}
      too slow: {result: {$raised: NodeTimeoutError}, seconds: 3.0}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

error_fields:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      - {node: node, kind: run, timeout: 3.0, elapsed: 3.0}
      - {node: node, kind: idle, timeout: 3.0, elapsed: 3.0}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

error_class:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      is TimeoutError: false
      without a limit:
        run: {$raised: ValueError}
        idle: {$raised: ValueError}
        other: {$raised: ValueError}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

what_counts_as_progress:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {auto: [heartbeat, custom stream, child runnable, task], heartbeat: [heartbeat]}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

heartbeat_and_run_timeout:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {result: {$raised: NodeTimeoutError}, seconds: 5.0}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

retried_then_handled:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {result: {log: [handled]}, seconds: 9.0}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

output_after_the_timeout:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      chunks:
        - {$tuple: [values, {log: []}]}
        - {$tuple: [custom, attempt 2]}
        - {$tuple: [values, {log: [attempt 2]}]}
      task: [refused for attempt 1, ran for attempt 2]
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

subgraph:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {result: {$raised: NodeTimeoutError}, seconds: 5.0, updates: [{a: {log: [a]}}]}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

interrupt_and_parent_command:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {asks: ["?"], resumed: {log: ["yes"]}}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

cancelled_from_outside:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: [{result: {$raised: CancelledError}, seconds: 1.0}]
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

precedence:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {default: 9.0, node: 6.0, send: 3.0}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

functional:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      entrypoint: {result: {$raised: NodeTimeoutError}, seconds: 5.0}
      task: [{result: {$raised: NodeTimeoutError}, seconds: 3.0}]
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

task_under_astream_events:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: [null]
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."
  - since: langgraph 1.2.19
    observed: [7]
    impact: fix
    harm: wrong result
    triggers: [task and event stream, task and stream tap]
    note: "An awaited `@task` now returns its result under `astream_events`; before, it returned `None`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9407"

sync_code:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      "node, at compile": {$raised: ValueError}
      "half-sync chain, at compile": {$raised: ValueError}
      "async chain, at compile": true
      "task, when declared": {$raised: ValueError}
      "entrypoint, when declared": {$raised: ValueError}
      "send, at invoke": {$raised: ValueError}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

accepted_values:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed:
      seconds: "Send(node='a', arg=1, timeout=TimeoutPolicy(run_timeout=2.0, idle_timeout=None, refresh_on='auto'))"
      timedelta: "Send(node='a', arg=1, timeout=TimeoutPolicy(run_timeout=None, idle_timeout=60.0, refresh_on='auto'))"
      zero: {$raised: ValueError}
      negative: {$raised: ValueError}
      empty policy: "Send(node='a', arg=1)"
      unknown refresh_on: {$raised: ValueError}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."
