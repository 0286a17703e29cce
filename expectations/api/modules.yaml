graph:
  - observed: {}
    note: All can be imported.
  - since: langgraph 1.1.0
    observed: {pregel.debug: [CheckpointTask]}
    impact: loud
    harm: error
    triggers: [CheckpointTask]
    note: "`CheckpointTask` can no longer be imported from `langgraph.pregel.debug`. Import it from `langgraph.types`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

types:
  - observed: {}
    note: All can be imported.

prebuilt:
  - observed: {}
    note: All can be imported.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

persistence:
  - observed: {}
    note: All can be imported.

remote:
  - observed: {}
    note: Yes.

legacy:
  - observed: {}
    note: All can be imported.

added_since_0_6:
  - unsupported: "langgraph.graph.message:input_message_id"
  - since: langgraph 1.3.1
    observed: {}
    not_run: [langgraph 1.3.0]
    impact: new
    note: "`input_message_id(run_id, key, index)` gives the id that an input message without one will get in a run with that UUID as its `configurable.run_id`."
    source: "https://github.com/langchain-ai/langgraph/pull/9991"

callbacks:
  - unsupported: langgraph.callbacks
  - since: langgraph 1.1.7
    observed: {}
    impact: new
    note: "A `GraphCallbackHandler` is notified of interrupts and resumes."
    source: "https://github.com/langchain-ai/langgraph/commit/3a5b5c9821f2"

stream:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

added_in_1_1_0:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed: {}
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

added_in_1_1_5:
  - unsupported: "langgraph.runtime:ServerInfo"
  - since: langgraph 1.1.5
    observed: {}
    impact: new
    note: "`runtime.execution_info` has the thread, run and task ids, and `runtime.server_info` is new."
    source: "https://github.com/langchain-ai/langgraph/commit/39288e611187"

added_in_1_2_0:
  - unsupported: "langgraph.types:TimeoutPolicy"
  - since: langgraph 1.2.0
    observed: {}
    impact: new
    note: "Nodes, tasks and `Send` objects can have a timeout."

added_in_1_2_3:
  - unsupported: "langgraph.errors:NodeCancelledError"
  - since: langgraph 1.2.3
    observed: {}
    impact: new
    note: "`NodeCancelledError` can be imported from `langgraph.errors`."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"

added_in_1_2_25:
  - unsupported: "langgraph.types:ToolsStreamPart"
  - since: langgraph 1.2.25
    observed: {}
    impact: new
    note: "`StreamMode` now lists `tools`, and `ToolsStreamPart` types that mode's parts under `version=\"v2\"`: a tool's start, partial output, finish or error."
