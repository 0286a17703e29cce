updates:
  - observed:
      - "model: ['messages'], 1"
      - "tools: ['messages'], 1"
      - "tools: ['messages'], 1"
      - "model: ['messages'], 1"

tokens:
  - observed:
      - "model AIMessageChunk: "
      - "model AIMessageChunk: "
      - "tools ToolMessage: paid 5"
      - "model AIMessageChunk: all"
      - "model AIMessageChunk:  done"
      - "model AIMessageChunk: "

hook_updates:
  - observed: [{Idle.before_model: null}, {Idle.after_model: null}]

custom_events:
  - observed: [from hook, from tool]

model_called_in_hook:
  - observed: [safe, done]

subagent_tokens:
  - observed: {without: ["1", outer], with: [inner, "1", outer]}
  - since: langchain 1.2.16
    observed: {without: [inner, "1", outer], with: [inner, "1", outer]}
    impact: silent
    harm: skipped approval
    triggers: [create_agent and nested run]
    note: "An `interrupt()` in an agent that a tool calls no longer pauses the outer agent, and the inner agent's tokens reach the outer stream. Use langchain 1.2.18 or later."
  - since: langchain 1.2.18
    observed: {without: ["1", outer], with: [inner, "1", outer]}
    impact: fix
    harm: skipped approval
    triggers: [create_agent and nested run]
    note: "An `interrupt()` in an agent that a tool calls pauses the outer agent again, and its tokens stay out of the outer stream. Make sure that your client handles that pause."

agent_name_in_metadata:
  - observed: {inner: null, outer: null}
  - since: langchain 1.2.4
    observed: {inner: helper, outer: boss}
    impact: silent
    harm: cosmetic
    triggers: [create_agent(name=)]
    note: "Streamed metadata has `lc_agent_name`. Update tests that compare all of it."

events:
  - observed:
      - on_chain_start LangGraph
      - on_chain_start model
      - on_chat_model_start RecordingModel
      - on_chain_start model_to_tools
      - on_chain_start tools
      - on_tool_start pay
      - on_chain_start tools_to_model
      - on_chain_start model
      - on_chat_model_start RecordingModel
      - on_chain_start model_to_tools
  - since: langchain 1.0.4
    observed:
      - on_chain_start LangGraph
      - on_chain_start model
      - on_chat_model_start RecordingModel
      - on_chain_start tools
      - on_tool_start pay
      - on_chain_start model
      - on_chat_model_start RecordingModel
    impact: silent
    harm: cosmetic
    triggers: [create_agent and callbacks]
    note: "An agent's routing functions, such as `model_to_tools`, no longer appear in events and traces. Do not filter on their names."

event_stream_tool_calls:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: [[pay, {amount: 5}]]
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."

event_stream_subagents:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: []
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.3
    observed: [[helper, [{type: text, text: inner, index: 0}]]]
    impact: silent
    harm: cosmetic
    triggers: [create_agent and v3 stream]
    note: "The v3 event stream lists named agents that tools call under `subagents`. Check clients that show them."

transformers_argument:
  - unsupported: "langchain.agents:create_agent(transformers)"
  - since: langchain 1.3.0
    observed: done
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.7.0
    observed: done
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [create_agent(transformers=), def transformers, transformers= and agent middleware]
    note: "`transformers` on an agent or a middleware warns. Use `stream_mode=\"custom\"`."

transformer_declared_twice:
  - unsupported: "langchain.agents.middleware:AgentMiddleware.transformers"
  - since: langchain 1.3.2
    observed: 2
    impact: new
    note: "Middleware can declare `transformers`, which the agent adds to its v3 event stream."
    source: "https://github.com/langchain-ai/langchain/pull/37591"
  - since: langchain 1.3.15
    observed: 1
    impact: fix
    harm: cosmetic
    triggers: [create_agent and v3 stream]
    note: A stream transformer that is declared twice runs once. Drop any workaround.
  - since: langchain 1.7.0
    observed: 1
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [create_agent(transformers=), def transformers, transformers= and agent middleware]
    note: "`transformers` on an agent or a middleware warns. Use `stream_mode=\"custom\"`."

internal_call:
  - unsupported: "langchain.agents.middleware.internal_call_transformer:InternalCallTransformer"
  - since: langchain 1.3.15
    observed: [done]
    impact: new
    note: "`internal_call_metadata()` marks a middleware's own model call, which `InternalCallTransformer` keeps out of the v3 event stream."
    source: "https://github.com/langchain-ai/langchain/pull/39252"

event_stream_subagents_async:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: []
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.3
    observed: [helper]
    impact: silent
    harm: cosmetic
    triggers: [create_agent and v3 stream]
    note: "The v3 event stream lists named agents that tools call under `subagents`. Check clients that show them."
