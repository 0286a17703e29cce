labels_of_calls:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {summary: [], selector: [], emulator: []}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {summary: [lc_source summarization], selector: [], emulator: []}
    impact: silent
    harm: cosmetic
    triggers: [SummarizationMiddleware and run metadata]
    note: "Tokens of the summary call have `lc_source` in their streamed metadata, which 1.2.5 added but could not run. Filter on it to hide them."
  - since: langchain 1.3.15
    observed:
      summary: [lc_source summarization]
      selector: [lc_source tool_selection]
      emulator: [lc_source tool_emulation]
    cause: internal-calls-are-marked
    impact: silent
    harm: cosmetic
    triggers: [LLMToolSelectorMiddleware and callbacks, LLMToolEmulator and callbacks, LLMToolSelectorMiddleware and streaming, LLMToolEmulator and streaming]
    note: "The model calls of the tool selector and the tool emulator have `lc_source` in their metadata. Filter on it to tell them from the agent's own."
  - since: langchain 1.4.10
    observed:
      summary: [lc_source summarization, tag nostream]
      selector: [lc_source tool_selection, tag nostream]
      emulator: [lc_source tool_emulation, tag nostream]
    cause: internal-calls-are-not-streamed
    impact: silent
    harm: cosmetic
    triggers: [SummarizationMiddleware and callbacks, SummarizationMiddleware and event stream, LLMToolSelectorMiddleware and callbacks, LLMToolSelectorMiddleware and event stream, LLMToolEmulator and callbacks, LLMToolEmulator and event stream]
    note: "The model calls of the summarizer, the tool selector and the tool emulator have the tag `nostream`. Allow for it if you compare tags."

replies_in_event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: {selector: 5, emulator: 4}
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langgraph 1.2.1
    observed: {selector: 4, emulator: 3}
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "A v3 run's `messages` no longer holds tool messages. Read them from `values` or `tool_calls`."
  - since: langchain 1.3.15
    observed: {selector: 2, emulator: 2}
    cause: internal-calls-are-marked
    impact: silent
    harm: cosmetic
    triggers: [LLMToolSelectorMiddleware and v3 stream, LLMToolEmulator and v3 stream]
    note: "The replies of the tool selector and the tool emulator are no longer in the v3 event stream. Use callbacks to see them."

own_internal_call:
  - unsupported: "langchain.agents.middleware.internal_call_transformer:internal_call_metadata"
  - since: langchain 1.3.15
    observed: [lc_internal_call]
    impact: new
    note: "`internal_call_metadata()` marks a middleware's own model call, which `InternalCallTransformer` keeps out of the v3 event stream."
  - since: langchain 1.7.0
    observed: [lc_internal_call]
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [internal_call_metadata, InternalCallTransformer]
    note: "`internal_call_metadata()` warns that it will be removed in 1.8.0. Tag the call with `TAG_NOSTREAM`."

summary_model_replaced:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: by the second
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: by the second
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.3.15
    observed: by the first
    cause: summary-is-retried
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware and a special case]
    note: "Assigning `model` on a `SummarizationMiddleware` no longer changes which model writes the summary. Make a new middleware for each model."

own_call_beside_summary:
  - unsupported: "langchain.agents.middleware.internal_call_transformer:internal_call_metadata"
  - since: langchain 1.3.15
    observed: [done]
    impact: new
    note: "`internal_call_metadata()` marks a middleware's own model call, which `InternalCallTransformer` keeps out of the v3 event stream."
  - since: langchain 1.4.10
    observed: [safe, done]
    cause: internal-calls-are-not-streamed
    impact: silent
    harm: wrong result
    triggers: [internal_call_metadata and v3 stream]
    note: "Built-in middleware no longer brings `InternalCallTransformer`, so a call of yours with `internal_call_metadata()` shows in the v3 event stream. Tag it with `TAG_NOSTREAM`."
