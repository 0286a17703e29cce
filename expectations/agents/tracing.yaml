metadata_of_model_call:
  - observed: {user: Ada}
  - since: langgraph 1.2.3
    observed: {user: Ada, lc_agent_name: clerk}
    cause: configs-are-merged
    impact: silent
    harm: cosmetic
    triggers: [create_agent and run metadata]
    note: "An agent's `lc_agent_name` stays in the metadata of its model calls when the caller passes metadata too, where the caller's replaced it. Update tests that compare all of it."

runs_in_trace:
  - observed:
      LangGraph: [messages]
      Watching.before_model: [messages]
      model: [messages]
      RecordingModel: [messages]
  - since: langchain 1.2.12
    observed:
      LangGraph: [messages]
      Watching.before_model: [messages]
      model: [messages]
      Watching.wrap_model_call: [request]
      RecordingModel: [messages]
    impact: silent
    harm: cost
    triggers: [agent middleware]
    note: "Each `wrap_model_call` and `wrap_tool_call` is a run of its own in traces, with the request as its input. Expect larger traces."

policy_of_middleware:
  - unsupported: "langchain.agents.middleware:TracePolicy"
  - since: langchain 1.3.15
    observed:
      LangGraph: [messages]
      Hidden.before_model: []
      model: [messages]
      Hidden.wrap_model_call: []
      RecordingModel: [messages]
    impact: new
    note: "Middleware can have a `TracePolicy`, which changes what the traces of its hooks record."
    source: "https://github.com/langchain-ai/langchain/pull/38910"

default_policy:
  - unsupported: "langchain.agents.middleware:TracePolicy"
  - since: langchain 1.3.15
    observed:
      LangGraph: [messages]
      Watching.before_model: []
      model: [messages]
      Watching.wrap_model_call: []
      RecordingModel: [messages]
    impact: new
    note: "Middleware can have a `TracePolicy`, which changes what the traces of its hooks record."
    source: "https://github.com/langchain-ai/langchain/pull/38910"
  - since: langchain 1.7.1
    observed:
      LangGraph: [messages]
      Watching.before_model: []
      model: []
      Watching.wrap_model_call: []
      RecordingModel: [messages]
    impact: silent
    harm: cosmetic
    triggers: [create_agent]
    note: "The default trace policy also covers an agent's model node, so its input is left out of traces. Set a policy that keeps what you need."
    source: "https://github.com/langchain-ai/langchain/pull/42569"

metadata_of_agent:
  - observed: null
  - since: langchain 1.2.13
    observed: langchain_create_agent
    impact: silent
    harm: cosmetic
    triggers: [create_agent and run metadata]
    note: "An agent's run metadata has `ls_integration`. Update tests that compare all of it."

inputs_of_tool_error_middleware:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed: [request]
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
  - since: langchain 1.4.0
    observed: []
    impact: silent
    harm: cosmetic
    triggers: [ToolErrorMiddleware]
    note: "The trace of `ToolErrorMiddleware` no longer holds the request. Read the call from the tool's own run."

inputs_of_refusal_middleware:
  - unsupported: "langchain.agents.middleware:ModelRefusalMiddleware"
  - since: langchain 1.4.9
    observed: [request]
    impact: new
    note: "`ModelRefusalMiddleware` raises `ModelRefusalError` when the model refuses."
  - since: langchain 1.4.10
    observed: []
    impact: silent
    harm: cosmetic
    triggers: [ModelRefusalMiddleware]
    note: "The trace of `ModelRefusalMiddleware` no longer holds the request. Read the messages from the model's own run."

edges_with_model_wrapper:
  - observed: ["__start__ -> model", "model -> __end__", "model -> tools", "tools -> model"]
    note: "The same as with no wrapper."
  - since: langchain 1.4.0
    observed:
      - "__start__ -> model"
      - "model -> __end__"
      - "model -> model"
      - "model -> tools"
      - "tools -> model"
    cause: wrapper-may-answer-calls
    impact: silent
    harm: cosmetic
    triggers: [create_agent and agent middleware and drawing]
    note: "The drawing of an agent with tools and a `wrap_model_call` wrapper has an edge from `model` to itself. Update stored drawings."
