configurable_sent_to_langsmith:
  - observed:
      LangGraph: [api_key, db_password, tenant, thread_id]
      a: [api_key, db_password, tenant, thread_id]
  - since: langgraph 1.0.0
    observed: {LangGraph: [tenant, thread_id], a: [tenant, thread_id]}
  - since: langchain-core 1.3.0
    observed: {LangGraph: [db_password, tenant, thread_id], a: [db_password, tenant, thread_id]}
    not_run:
      - langchain-core 1.2.27
      - langchain-core 1.2.28
      - langchain-core 1.2.29
      - langchain-core 1.2.30
      - langchain-core 1.2.31

current_run:
  - observed: {node: a, router: router, after: null}

current_run_under_astream_events:
  - observed: [a]

trace_policy:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.11
    observed:
      result: {log: [in, a]}
      LangGraph: [{log: [in]}, {log: [in, a]}]
      a: [{omitted: input}, {omitted: output}]

trace_policy_that_raises:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.11
    observed:
      result: {log: [in, a]}
      LangGraph: [{log: [in]}, {log: [in, a]}]
      a: [{log: [in]}, {log: [a]}]
    logs: [ERROR langgraph._internal._runnable]

trace_policy_and_other_handlers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.11
    observed: [{omitted: input}, {omitted: output}]
  - since: langgraph 1.2.19
    observed: [{log: [in]}, {log: [a]}]

trace_policy_and_the_messages_stream:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.11
    observed: {process_inputs: [old, new], process_outputs: []}
  - since: langgraph 1.2.19
    observed: {process_inputs: [new], process_outputs: [new]}

trace_policy_and_astream_events:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.11
    observed: {output: {omitted: output}}
  - since: langgraph 1.2.19
    observed: {output: {log: [a]}}
