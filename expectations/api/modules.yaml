graph:
  - observed: {}
  - since: langgraph 1.1.0
    observed: {pregel.debug: [CheckpointTask]}

types:
  - observed: {}

prebuilt:
  - observed: {}

persistence:
  - observed: {}

remote:
  - observed: {}

legacy:
  - observed: {}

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
  - since: langgraph 1.2.0
    observed:
      types: [ToolsStreamPart, TracePolicy]
      errors: [NodeCancelledError, UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
  - since: langgraph 1.2.3
    observed:
      types: [ToolsStreamPart, TracePolicy]
      errors: [UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
  - since: langgraph 1.2.11
    observed:
      types: [ToolsStreamPart]
      errors: [UnknownInterruptError, is_invalid_resume]
      graph.message: [input_message_id]
  - since: langgraph 1.2.15
    observed:
      types: [ToolsStreamPart]
      errors: [UnknownInterruptError]
      graph.message: [input_message_id]
  - since: langgraph 1.2.20
    observed: {types: [ToolsStreamPart], graph.message: [input_message_id]}
  - since: langgraph 1.2.25
    observed: {graph.message: [input_message_id]}
  - since: langgraph 1.3.1
    observed: {}

callbacks:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.1.7
    observed: {}

stream:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {}
