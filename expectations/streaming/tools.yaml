events_of_a_call:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed:
      - {event: tool-started, tool_call_id: c1, tool_name: work, input: {how: return}}
      - {event: tool-output-delta, tool_call_id: c1, delta: half}
      - {event: tool-finished, tool_call_id: c1, output: done}
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

failing_tool:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed: [{$raised: ValueError}]
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph 1.2.18
    observed: [tool-started, tool-output-delta, tool-error boom, {$raised: ValueError}]
    cause: streamed-before-the-error
    impact: silent
    harm: cosmetic
    triggers: [streaming]
    note: "When a step's only node fails, its `tasks`, `debug` and `tools` events, the failure included, are now streamed before the error is raised. Take care not to show the error twice."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

paused_tool:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed:
      paused: [tool-started, tool-output-delta, tool-error]
      resumed: [tool-started, tool-output-delta, tool-finished]
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph 1.2.19
    observed:
      paused: [tool-started, tool-output-delta]
      resumed: [tool-started, tool-output-delta, tool-finished]
    impact: fix
    harm: cosmetic
    triggers: [interrupt and tools stream, Command.PARENT and tools stream, tools stream and a special case]
    note: "A tool that calls `interrupt()`, or whose inner graph drains, is no longer reported as failed in the `tools` stream or `run.tool_calls`. Expect no closing event for it until it is resumed and starts again."
    source: "https://github.com/langchain-ai/langgraph/pull/9406"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_called_by_hand:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed:
      - {event: tool-started, tool_call_id: "<id1>", tool_name: ping, input: {}}
      - {event: tool-finished, tool_call_id: "<id1>", output: pong}
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tools_at_other_levels:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 2, subgraphs: ["/", "/"]}
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph 1.2.3
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 0, subgraphs: ["/call", "/call"]}
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own config is now treated as a subgraph, so one with its own saver and `thread_id` loses its earlier turns. Skip 1.2.3 to 1.2.5."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 0, subgraphs: ["/flow", "/flow"]}
      own thread: {default: 2, subgraphs: ["/", "/"]}
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"
  - since: langgraph 1.2.19
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 2, subgraphs: ["/", "/"]}
      own thread: {default: 0, subgraphs: []}
    cause: events-get-their-graphs-namespace
    impact: silent
    harm: wrong result
    triggers:
      - nested run and detached run and messages stream and a special case
      - nested run and detached run and tools stream and a special case
      - task and tools stream
    note: "Tool events from a `@task` now come in the namespace of the entrypoint or graph that calls it, so at the top level they are streamed without `subgraphs=True`. Those of a graph that a node calls with its own `thread_id` no longer reach the outer stream. Check code that filters them by namespace, and for such a graph stream with `subgraphs=True` on 1.2.22 or later."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"
  - since: langgraph 1.2.22
    observed:
      subgraph: {default: 0, subgraphs: ["/sub", "/sub"]}
      task: {default: 2, subgraphs: ["/", "/"]}
      own thread: {default: 0, subgraphs: ["/", "/"]}
    ends: own-thread-is-not-streamed
    impact: fix
    harm: wrong result
    triggers: [nested run and detached run and subgraphs=True and a special case]
    note: "With `subgraphs=True`, tokens and tool events of a graph that is called with its own `thread_id` reach the outer stream again. Pass it if you need them, since without it they still do not."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

node_that_streams_a_subgraph:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed: {first call: [tool-started, tool-finished], second call: []}
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph 1.2.19
    observed: {first call: [tool-started, tool-finished], second call: [tool-started, tool-finished]}
    impact: fix
    harm: wrong result
    triggers: [nested run and messages stream and a special case, nested run and tools stream and a special case]
    note: "A node that streams a subgraph itself gets all its messages and tool events, on a second call too. Expect more chunks there."
    source: "https://github.com/langchain-ai/langgraph/pull/9463"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

v3_tool_call:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed: [{name: work, input: {how: return}, deltas: [half], output: tool, error: false}]
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph-prebuilt 1.1.1
    observed: [{name: work, input: {how: return}, deltas: [half], output: done, error: false}]
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "A finished call's `output` in `run.tool_calls` is now the content of the `ToolMessage` instead of the message. Update code that reads it."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

v3_unfinished_tool_calls:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed:
      fail:
        - {name: work, input: {how: fail}, deltas: [half], output: null, error: true}
        - {$raised: ValueError}
      pause: [{name: work, input: {how: pause}, deltas: [half], output: null, error: true}]
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph 1.2.19
    observed:
      fail:
        - {name: work, input: {how: fail}, deltas: [half], output: null, error: true}
        - {$raised: ValueError}
      pause: [{name: work, input: {how: pause}, deltas: [half], output: null, error: false}]
    impact: fix
    harm: cosmetic
    triggers: [interrupt and tools stream, Command.PARENT and tools stream, tools stream and a special case]
    note: "A tool that calls `interrupt()`, or whose inner graph drains, is no longer reported as failed in the `tools` stream or `run.tool_calls`. Expect no closing event for it until it is resumed and starts again."
    source: "https://github.com/langchain-ai/langgraph/pull/9406"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

v3_output_of_a_tool_called_by_hand:
  - unsupported: "langgraph.prebuilt:ToolCallTransformer"
  - since: langgraph-prebuilt 1.1.0
    observed: [plain, constructor]
    impact: new
    note: "Tool calls can be streamed, with partial output."
  - since: langgraph-prebuilt 1.1.1
    observed: [plain, content]
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "A finished call's `output` in `run.tool_calls` is now the content of the `ToolMessage` instead of the message. Update code that reads it."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."
