graph:
  - observed: {}
    note: All can be imported.
  - since: langgraph 1.1.0
    observed: {pregel.debug: [CheckpointTask]}
    impact: loud
    note: "`CheckpointTask` can no longer be imported from `langgraph.pregel.debug`. Import it from `langgraph.types`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

types:
  - observed: {}
    note: All can be imported.

prebuilt:
  - observed: {}
    note: All can be imported.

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
  - observed:
      types:
        - Overwrite
        - GraphOutput
        - StreamPart
        - ValuesStreamPart
        - UpdatesStreamPart
        - MessagesStreamPart
        - CustomStreamPart
        - CheckpointStreamPart
        - TasksStreamPart
        - DebugStreamPart
        - ToolsStreamPart
        - TimeoutPolicy
        - TracePolicy
      errors:
        - GraphDrained
        - NodeError
        - NodeTimeoutError
        - NodeCancelledError
        - UnknownInterruptError
        - is_invalid_resume
      runtime: [ExecutionInfo, ServerInfo, BaseUser, RunControl]
      graph.message: [input_message_id]
      channels: [DeltaChannel]
    note: None of them exists yet.
  - since: langgraph 1.0.2
    observed:
      types:
        - GraphOutput
        - StreamPart
        - ValuesStreamPart
        - UpdatesStreamPart
        - MessagesStreamPart
        - CustomStreamPart
        - CheckpointStreamPart
        - TasksStreamPart
        - DebugStreamPart
        - ToolsStreamPart
        - TimeoutPolicy
        - TracePolicy
      errors:
        - GraphDrained
        - NodeError
        - NodeTimeoutError
        - NodeCancelledError
        - UnknownInterruptError
        - is_invalid_resume
      runtime: [ExecutionInfo, ServerInfo, BaseUser, RunControl]
      graph.message: [input_message_id]
      channels: [DeltaChannel]
    impact: new
    note: "`Overwrite` sets a key past its reducer."
    source: "https://github.com/langchain-ai/langgraph/commit/504e91ad5a62"
  - since: langgraph 1.1.0
    observed:
      types: [ToolsStreamPart, TimeoutPolicy, TracePolicy]
      errors:
        - GraphDrained
        - NodeError
        - NodeTimeoutError
        - NodeCancelledError
        - UnknownInterruptError
        - is_invalid_resume
      runtime: [ExecutionInfo, ServerInfo, BaseUser, RunControl]
      graph.message: [input_message_id]
      channels: [DeltaChannel]
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"
  - since: langgraph 1.1.3
    observed:
      types: [ToolsStreamPart, TimeoutPolicy, TracePolicy]
      errors:
        - GraphDrained
        - NodeError
        - NodeTimeoutError
        - NodeCancelledError
        - UnknownInterruptError
        - is_invalid_resume
      runtime: [ServerInfo, BaseUser, RunControl]
      graph.message: [input_message_id]
      channels: [DeltaChannel]
    impact: new
    note: "`runtime.execution_info` tells a node about its attempt."
    source: "https://github.com/langchain-ai/langgraph/commit/e9075b356ac1"
  - since: langgraph 1.1.5
    observed:
      types: [ToolsStreamPart, TimeoutPolicy, TracePolicy]
      errors:
        - GraphDrained
        - NodeError
        - NodeTimeoutError
        - NodeCancelledError
        - UnknownInterruptError
        - is_invalid_resume
      runtime: [RunControl]
      graph.message: [input_message_id]
      channels: [DeltaChannel]
    impact: new
    note: "`runtime.execution_info` has the thread, run and task ids, and `runtime.server_info` is new."
    source: "https://github.com/langchain-ai/langgraph/commit/39288e611187"
  - since: langgraph 1.2.0
    observed:
      types: [ToolsStreamPart, TracePolicy]
      errors: [NodeCancelledError, UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
    impact: new
    note: "Nodes, tasks and sends can have a timeout."
  - since: langgraph 1.2.3
    observed:
      types: [ToolsStreamPart, TracePolicy]
      errors: [UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
    impact: new
    note: "`NodeCancelledError` can be imported from `langgraph.errors`."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"
  - since: langgraph 1.2.11
    observed:
      types: [ToolsStreamPart]
      errors: [UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"
  - since: langgraph 1.2.15
    observed:
      types: [ToolsStreamPart]
      errors: [UnknownInterruptError]
      graph.message: [input_message_id]
    impact: new
    note: "`is_invalid_resume` tells whether an error came from an answer that failed its `response_schema`."
  - since: langgraph 1.2.20
    observed: {types: [ToolsStreamPart], graph.message: [input_message_id]}
    impact: new
    note: Strict resume mode refuses an answer that matches no waiting interrupt.
  - since: langgraph 1.2.25
    observed: {graph.message: [input_message_id]}
    impact: new
    note: "`tools` is a documented stream mode, whose events arrive while the node runs."
  - since: langgraph 1.3.1
    observed: {}
    impact: new
    note: "`input_message_id` gives the id that a run's input message will get."

callbacks:
  - unsupported: langgraph.callbacks
  - since: langgraph 1.1.7
    observed: {}
    impact: new
    note: Graph callback handlers hear of interrupts and resumes.
    source: "https://github.com/langchain-ai/langgraph/commit/3a5b5c9821f2"

stream:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {}
    impact: new
    note: "`stream_events(version=\"v3\")` gives a run with projections and transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
