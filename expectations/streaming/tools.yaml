events_of_a_call:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      - {event: tool-started, tool_call_id: c1, tool_name: work, input: {how: return}}
      - {event: tool-output-delta, tool_call_id: c1, delta: half}
      - {event: tool-finished, tool_call_id: c1, output: done}
    not_run: [langgraph-prebuilt 1.0.13]

failing_tool:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: [{$raised: ValueError}]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph 1.2.18
    observed: [tool-started, tool-output-delta, tool-error boom, {$raised: ValueError}]

paused_tool:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      paused: [tool-started, tool-output-delta, tool-error]
      resumed: [tool-started, tool-output-delta, tool-finished]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph 1.2.19
    observed:
      paused: [tool-started, tool-output-delta]
      resumed: [tool-started, tool-output-delta, tool-finished]

tool_called_by_hand:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      - {event: tool-started, tool_call_id: "<id1>", tool_name: ping, input: {}}
      - {event: tool-finished, tool_call_id: "<id1>", output: pong}
    not_run: [langgraph-prebuilt 1.0.13]

tools_at_other_levels:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 2, subgraphs: ["/", "/"]}
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph 1.2.3
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 0, subgraphs: ["/call", "/call"]}
  - since: langgraph 1.2.6
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 2, subgraphs: ["/", "/"]}
  - since: langgraph 1.2.19
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 2, subgraphs: ["/", "/"]}
      own thread: {default: 0, subgraphs: []}
  - since: langgraph 1.2.22
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 2, subgraphs: ["/", "/"]}
      own thread: {default: 0, subgraphs: ["/", "/"]}

node_that_streams_a_subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: {first call: [tool-started, tool-finished], second call: []}
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph 1.2.19
    observed: {first call: [tool-started, tool-finished], second call: [tool-started, tool-finished]}

v3_tool_call:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: [{name: work, input: {how: return}, deltas: [half], output: tool, error: false}]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph-prebuilt 1.1.1
    observed: [{name: work, input: {how: return}, deltas: [half], output: done, error: false}]

v3_unfinished_tool_calls:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed:
      fail:
        - {name: work, input: {how: fail}, deltas: [half], output: null, error: true}
        - {$raised: ValueError}
      pause: [{name: work, input: {how: pause}, deltas: [half], output: null, error: true}]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph 1.2.19
    observed:
      fail:
        - {name: work, input: {how: fail}, deltas: [half], output: null, error: true}
        - {$raised: ValueError}
      pause: [{name: work, input: {how: pause}, deltas: [half], output: null, error: false}]

v3_output_of_a_tool_called_by_hand:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.1.0
    observed: [plain, constructor]
    not_run: [langgraph-prebuilt 1.0.13]
  - since: langgraph-prebuilt 1.1.1
    observed: [plain, content]
