configurable_sent_to_langsmith:
  - observed:
      LangGraph: [api_key, db_password, tenant, thread_id]
      a: [api_key, db_password, tenant, thread_id]
    note: "All that were tried, secrets included."
  - since: langgraph 1.0.0
    observed: {LangGraph: [tenant, thread_id], a: [tenant, thread_id]}
    impact: silent
    harm: wrong result
    triggers: [configurable and a special case]
    note: "`configurable` keys that look like secrets, such as `api_key`, are no longer copied into metadata. Read them from `config[\"configurable\"]`."
  - since: "langgraph 1.0.0, langchain-core 1.3.0"
    observed: {LangGraph: [db_password, tenant, thread_id], a: [db_password, tenant, thread_id]}
    impact: silent
    harm: leak
    triggers: [configurable and a special case]
    note: "`configurable` values with names such as `db_password` are sent to LangSmith as metadata again. Pass secrets in the run's context."

current_run:
  - observed: {node: a, router: router, after: null}
    note: "The node's, the router's, and none afterwards."

current_run_under_astream_events:
  - observed: [a]
    note: "The node's."

trace_policy:
  - unsupported: "langgraph.types:TracePolicy"
  - since: langgraph 1.2.11
    observed:
      result: {log: [in, a]}
      LangGraph: [{log: [in]}, {log: [in, a]}]
      a: [{omitted: input}, {omitted: output}]
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"

trace_policy_that_raises:
  - unsupported: "langgraph.types:TracePolicy"
  - since: langgraph 1.2.11
    observed:
      result: {log: [in, a]}
      LangGraph: [{log: [in]}, {log: [in, a]}]
      a: [{log: [in]}, {log: [a]}]
    logs: [ERROR langgraph._internal._runnable]
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"

trace_policy_and_other_handlers:
  - unsupported: "langgraph.types:TracePolicy"
  - since: langgraph 1.2.11
    observed: [{omitted: input}, {omitted: output}]
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"
  - since: langgraph 1.2.19
    observed: [{log: [in]}, {log: [a]}]
    cause: trace-policy-is-for-tracers
    impact: silent
    harm: leak
    triggers: [TracePolicy]
    note: "A `TracePolicy` applies to tracers only, so other callback handlers and `astream_events` see the real payloads. Do not rely on it to hide data from them."
    source: "https://github.com/langchain-ai/langgraph/pull/9486"

trace_policy_and_the_messages_stream:
  - unsupported: "langgraph.types:TracePolicy"
  - since: langgraph 1.2.11
    observed: {process_inputs: [old, new], process_outputs: []}
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"
  - since: langgraph 1.2.19
    observed: {process_inputs: [new], process_outputs: [new]}
    cause: trace-policy-is-for-tracers
    impact: silent
    harm: leak
    triggers: [TracePolicy]
    note: "A `TracePolicy` no longer changes the `messages` stream: messages that `process_outputs` hid are streamed, and old ones that `process_inputs` hid are no longer streamed as new. Filter the stream yourself."
    source: "https://github.com/langchain-ai/langgraph/pull/9486"

trace_policy_and_astream_events:
  - unsupported: "langgraph.types:TracePolicy"
  - since: langgraph 1.2.11
    observed: {output: {omitted: output}}
    impact: new
    note: "`TracePolicy` changes what a node's trace records."
    source: "https://github.com/langchain-ai/langgraph/commit/7d6b5790ba84"
  - since: langgraph 1.2.19
    observed: {output: {log: [a]}}
    cause: trace-policy-is-for-tracers
    impact: silent
    harm: leak
    triggers: [TracePolicy]
    note: "A `TracePolicy` applies to tracers only, so other callback handlers and `astream_events` see the real payloads. Do not rely on it to hide data from them."
    source: "https://github.com/langchain-ai/langgraph/pull/9486"
