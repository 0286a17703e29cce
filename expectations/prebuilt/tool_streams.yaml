deltas:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: {sync: {c1: [half, all]}, async: {c1: [half, all]}}
    not_run: [langgraph-prebuilt 1.0.13]

serialised_output:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: [{$class: dict}]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph-prebuilt 1.1.1
    observed: [{$class: str}]

error:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      - error: "'key'"
        output: null
        printed: "ToolCallStream(tool_call_id='c1', tool_name='act', status=failed)"
    not_run: [langgraph-prebuilt 1.0.13]

subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: []
    not_run: [langgraph-prebuilt 1.0.13]

deltas_with_no_listener:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: done
    not_run: [langgraph-prebuilt 1.0.13]
