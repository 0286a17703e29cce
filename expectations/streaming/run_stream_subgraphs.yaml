lifecycle_events:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      - {event: started, namespace: ["outer:<id1>"], graph_name: outer, trigger_call_id: "<id1>"}
      - event: started
        namespace: ["outer:<id1>", "inner:<id2>"]
        graph_name: inner
        trigger_call_id: "<id2>"
      - {event: completed, namespace: ["outer:<id1>", "inner:<id2>"]}
      - {event: completed, namespace: ["outer:<id1>"]}

lifecycle_endings:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      fails: ["/sub started", "/sub failed", {$raised: ValueError}]
      pauses: ["/sub started", "/sub interrupted"]
      drained: ["/sub started", "/sub drained", {$raised: GraphDrained}]

what_counts_as_a_subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      two calls: ["/call started", "/call completed"]
      own memory: []
      in a task: ["/flow/calls started", "/flow/calls completed"]

named_agent:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{graph_name: first, cause: null}, {graph_name: second, cause: null}]
  - since: langgraph 1.2.3
    observed:
      - {graph_name: researcher, cause: {type: toolCall, tool_call_id: c1}}
      - {graph_name: researcher, cause: {type: toolCall, tool_call_id: c2}}

handles:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      - path: "/outer"
        name: outer
        status: [started, completed]
        values: [[a]]
        output: {log: [a]}
        inner:
          - path: "/outer/inner"
            name: inner
            status: [started, completed]
            values: [[a]]
            output: {log: [a]}
            inner: []

handle_endings:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      fails: {status: failed, error: boom, interrupted: {$raised: RuntimeError}}
      pauses: {status: interrupted, error: null, interrupted: true}
      drained: {status: drained, error: null, interrupted: {$raised: GraphDrained}}

handle_after_abort:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: completed

run_inside_a_node:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [null, null]
  - since: langgraph 1.2.3
    observed: [{log: [a]}, null]
