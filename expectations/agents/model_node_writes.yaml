request_trimmed_in_place:
  - observed:
      sent: ["ai: m1", "human: m2"]
      streamed: [ai]
      stored: ["ai: m1", "human: m2", "ai: done"]
    note: "The message is gone from the request and from the thread, and the update holds only the reply."
  - since: langchain 1.4.3
    observed:
      sent: ["ai: m1", "human: m2"]
      streamed: [remove, ai, human, ai]
      stored: ["ai: m1", "human: m2", "ai: done"]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [model wrapper and streaming and a special case]
    note: "When `wrap_model_call` changes `request.messages` in place, the model node's update holds a `RemoveMessage` and the whole history. Use `request.override(messages=...)`."

state_extended_in_place:
  - observed:
      sent: ["human: m0", "ai: m1", "human: m2", "human: reminder"]
      streamed: [ai]
      stored: ["human: m0", "ai: m1", "human: m2", "human: reminder", "ai: done"]
    note: "The new message is sent and stored, and the update holds only the reply."
  - since: langchain 1.4.3
    observed:
      sent: ["human: m0", "ai: m1", "human: m2"]
      streamed: [remove, human, ai, human, ai]
      stored: ["human: m0", "ai: m1", "human: m2", "ai: done"]
    cause: malformed-calls-are-answered
    impact: silent
    harm: lost data
    triggers: [model wrapper and a special case]
    note: "A message that `wrap_model_call` appends in place to `request.state[\"messages\"]` is no longer sent to the model or stored. Add it in a `before_model` hook."

structured_response_from_wrapper:
  - unsupported: "langchain.agents.middleware.types:ExtendedModelResponse"
  - since: langchain 1.2.9
    observed: 0
    impact: new
    note: "A `wrap_model_call` wrapper can update the state, by returning an `ExtendedModelResponse` with a `Command`."
  - since: langchain 1.3.15
    observed: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
    cause: structured-response-is-reset
    impact: loud
    harm: error
    triggers: [structured response and ExtendedModelResponse]
    note: "A `wrap_model_call` wrapper that sets `structured_response` in a `Command` raises `InvalidUpdateError`, because the model node now always writes that key too. Set it on the `ModelResponse`."

structured_response_of_parallel_agents:
  - observed: 5
    note: "Yes."
  - since: langchain 1.3.15
    observed: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
    cause: structured-response-is-reset
    impact: loud
    harm: error
    triggers: [structured response and subgraph, structured response and nested run]
    note: "An agent with a `response_format` writes `structured_response` even when it has none, so two such agents in one step of a graph that has this key always raise `InvalidUpdateError`. Give the key a reducer."

invalid_response_beside_tool:
  - observed: 1
    note: "No. The run ends after the tool, with no structured response."

jump_to_absent_tools:
  - observed: {$raised: KeyError}
    note: "It raises `KeyError`."
  - since: langchain 1.6.0
    observed: 5
    cause: jump-runs-pending-calls
    impact: fix
    harm: error
    triggers: [structured response and agent middleware and a special case]
    note: "In an agent with a structured response and no tools, `jump_to=\"tools\"` is ignored; before, it raised `KeyError`. Nothing to do."
