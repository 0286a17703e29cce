usage:
  - observed: null
  - since: langchain-core 1.2.17
    observed: {input_tokens: 2, output_tokens: 1, total_tokens: 3}
    impact: silent
    harm: cosmetic
    triggers: [chat model]
    note: "The LangSmith trace of a model call has `usage_metadata` in its metadata. Check reports that add up tokens from traces."
    source: "https://github.com/langchain-ai/langchain/pull/35526"

input_of_a_streamed_step:
  - observed: {function: [{input: tea}], generator: [{input: tea}]}

gateway:
  - observed: {ls_gateway_info: null, ls_model_name: null}
  - since: langchain-core 1.5.6
    observed: {ls_gateway_info: {model: routed, provider: other}, ls_model_name: null}
    impact: silent
    harm: cosmetic
    triggers: [chat model and a special case]
    note: "What a gateway reports of a model call is in its trace as `ls_gateway_info`. Allow for the key if you compare traces."
    source: "https://github.com/langchain-ai/langchain/pull/39703"
  - since: langchain-core 1.6.3
    observed: {ls_gateway_info: {model: routed, provider: other}, ls_model_name: routed}
    impact: silent
    harm: wrong result
    triggers: [chat model and a special case]
    note: "A trace's `ls_model_name` and `ls_provider` are those that a gateway routed the call to. Check reports that group traces by model or provider."
    source: "https://github.com/langchain-ai/langchain/pull/40406"

gateway_in_an_event_stream:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: true
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.7.1
    observed: false
    cause: v3-runs-report-generation-info
    impact: silent
    harm: cosmetic
    triggers: [v3 stream and a special case]
    note: "A gateway's report is no longer in the `response_metadata` of a v3 stream's message. Read it from the generation's `generation_info` in a callback."
    source: "https://github.com/langchain-ai/langchain/pull/41504"

status_of_an_interrupted_run:
  - observed: [null, null]
  - since: langchain-core 1.9.2
    observed: [null, interrupted]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: cosmetic
    triggers: [callbacks and a special case, any graph and a special case]
    note: "A traced run has the status `interrupted` or `cancelled` when its exception has that value in an `ls_run_status` attribute. The `GraphInterrupt` of langgraph 1.3.6 has none. Check reports that count failed runs."

nested_agent_type:
  - unsupported: "langchain_core.callbacks:CallbackManager.configure(langsmith_inheritable_metadata)"
  - since: langchain-core 1.3.0
    observed: root
    impact: new
    note: "A callback manager takes `langsmith_inheritable_metadata`, which is default metadata for LangSmith's tracer only."
  - since: langchain-core 1.3.1
    observed: subagent
    impact: fix
    harm: cosmetic
    triggers: [langsmith_inheritable_metadata=, create_agent and a special case]
    note: "An inner run's `ls_agent_type` replaces the outer run's in traces, so a subagent is no longer traced as `root`. Check filters on that key."

run_tree:
  - observed:
      - RunnableSequence
      - chain
      - [mine]
      - [first, chain, [mine, "seq:step:1"]]
      - [Provider, chain, [mine, "seq:step:2"], [Provider, llm, [mine]]]
      - ["RunnableParallel<a>", chain, [mine, "seq:step:3"], [RunnableLambda, chain, ["map:key:a", mine]]]

gateway_in_an_error:
  - observed: null
  - since: langchain-core 1.6.1
    observed: {model: routed}
    impact: silent
    harm: cosmetic
    triggers: [chat model and a special case]
    note: "The trace of a failed model call has what a gateway reported, as `ls_gateway_info`. Allow for the key if you compare traces."
    source: "https://github.com/langchain-ai/langchain/pull/39829"

project:
  - observed: default
  - since: langchain-core 1.6.11
    observed: null
    cause: tracer-follows-the-parent-project
    impact: silent
    harm: cosmetic
    triggers: [LangChainTracer, tracing_v2_enabled, ".project_name and a special case"]
    note: "`project_name` is None on a `LangChainTracer` that is given none, where it held the default project's name. Do not read the project from it."

project_of_a_child_run:
  - observed: probe
  - since: langchain-core 1.6.11
    observed: moved
    cause: tracer-follows-the-parent-project
    impact: silent
    harm: wrong result
    triggers: [callbacks and a special case, any graph and a special case]
    note: "A step is traced to its parent run's project, where it went to the tracer's. Check where traces arrive if you use several projects."

option_that_the_provider_hides:
  - observed: secret
  - since: langchain-core 1.5.4
    observed: hidden
    impact: fix
    harm: leak
    triggers: [chat model and a special case]
    note: "An option that the provider hides from its invocation parameters is also hidden in the `options` that callbacks get for a stream. Check old traces for secrets."
    source: "https://github.com/langchain-ai/langchain/pull/39179"
