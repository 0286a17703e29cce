event_order:
  - observed:
      - on_chain_start LangGraph
      - on_chain_start sub
      - on_chain_start child
      - on_chain_start a
      - on_chain_stream a
      - on_chain_end a
      - on_chain_end child
      - on_chain_start router
      - on_chain_end router
      - on_chain_stream sub
      - on_chain_end sub
      - on_chain_stream LangGraph
      - on_chain_end LangGraph
    note: "A start and an end for each, and a stream event for each node and for the root graph."

event_data:
  - observed:
      - {on_chain_start LangGraph: {input: {log: [in]}}}
      - {on_chain_start a: {input: {log: [in]}}}
      - {on_chain_stream a: {chunk: {log: [a]}}}
      - {on_chain_end a: {output: {log: [a]}, input: {log: [in]}}}
      - {on_chain_stream LangGraph: {chunk: {a: {log: [a]}}}}
      - {on_chain_end LangGraph: {output: {log: [in, a]}}}
    note: "The input at the start, the update as a chunk, and the output at the end."

model_and_custom_events:
  - observed:
      - on_chat_model_start in a
      - on_chat_model_stream in a
      - on_chat_model_end in a
      - on_custom_event in b
    note: Yes.

paused_run:
  - observed:
      events:
        - on_chain_start LangGraph
        - on_chain_start ask
        - on_chain_stream LangGraph
        - on_chain_end LangGraph
      output keys: [log]
    note: "The node gets no end event, and the graph's output holds no interrupt."
  - since: langchain-core 1.9.5
    observed:
      events:
        - on_chain_start LangGraph
        - on_chain_start ask
        - on_chain_error ask
        - on_chain_stream LangGraph
        - on_chain_end LangGraph
      output keys: [log]
    cause: error-events
    impact: silent
    harm: wrong result
    triggers: [event stream]
    note: "`astream_events` now gives an `on_chain_error` event for a node that fails and for its graph, and also for a node that only pauses at an interrupt. Do not show every such event as a failure."
    source: "https://github.com/langchain-ai/langchain/pull/41820"

failed_run:
  - observed: [on_chain_start LangGraph, on_chain_start a, {$raised: ValueError}]
    note: Only the start events.
  - since: langchain-core 1.9.5
    observed:
      - on_chain_start LangGraph
      - on_chain_start a
      - on_chain_error a
      - on_chain_error LangGraph
      - {$raised: ValueError}
    cause: error-events
    impact: silent
    harm: wrong result
    triggers: [event stream]
    note: "`astream_events` now gives an `on_chain_error` event for a node that fails and for its graph, and also for a node that only pauses at an interrupt. Do not show every such event as a failure."
    source: "https://github.com/langchain-ai/langchain/pull/41820"

awaited_task:
  - observed: {async task: null, sync task: null}
    note: "`None`."
  - since: langgraph 1.2.19
    observed: {async task: 42, sync task: 42}
    impact: fix
    harm: wrong result
    triggers: [task and event stream, task and stream tap]
    note: "An awaited `@task` now returns its result under `astream_events`; before, it returned `None`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9407"

generator_node:
  - observed: {ainvoke: {log: [second]}, astream_events: {log: [second]}}
    note: "Only the last value, under both."

breakpoint_arguments:
  - observed: {interrupt_before: [a], interrupt_after: [a]}
    note: Yes.
  - since: langgraph 1.2.0
    observed: {interrupt_before: [a, b], interrupt_after: [a, b]}
    impact: silent
    harm: skipped approval
    triggers: [event stream and breakpoint]
    note: "`astream_events` ignores `interrupt_before` and `interrupt_after`, so the run goes past the breakpoint. Set breakpoints in `compile`, or move to 1.2.15."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.15
    observed: {interrupt_before: [a], interrupt_after: [a]}
    impact: fix
    harm: skipped approval
    triggers: [event stream and breakpoint, event stream and drain]
    note: "`astream_events` with version v1 or v2 now honours its `interrupt_before`, `interrupt_after` and `control` arguments; before, it ignored them. Expect runs that went past such a breakpoint or drain to stop there."
    source: "https://github.com/langchain-ai/langgraph/pull/9219"

drain_argument:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed: false
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"
  - since: langgraph 1.2.15
    observed: true
    impact: fix
    harm: skipped approval
    triggers: [event stream and breakpoint, event stream and drain]
    note: "`astream_events` with version v1 or v2 now honours its `interrupt_before`, `interrupt_after` and `control` arguments; before, it ignored them. Expect runs that went past such a breakpoint or drain to stop there."
    source: "https://github.com/langchain-ai/langgraph/pull/9219"

other_arguments:
  - observed: [{log: []}, {log: [blue]}]
    note: Yes.

version_one:
  - observed:
      - on_chain_start LangGraph
      - on_chain_start a
      - on_chain_stream a
      - on_chain_end a
      - on_chain_stream LangGraph
      - on_chain_end LangGraph
    note: "A start, a stream and an end event for the node and for the graph, with no warning."
  - since: langchain-core 0.3.85
    observed:
      - on_chain_start LangGraph
      - on_chain_start a
      - on_chain_stream a
      - on_chain_end a
      - on_chain_stream LangGraph
      - on_chain_end LangGraph
    warnings: [LangChainPendingDeprecationWarning]
    cause: v1-events-will-be-deprecated
    impact: deprecation
    harm: cosmetic
    triggers: ["stream_events(version='v1')", ".astream_log", caller]
    note: "`astream_events(version=\"v1\")` gives a pending deprecation warning. Move to `version=\"v2\"`."
  - since: langchain-core 1.0.0
    observed:
      - on_chain_start LangGraph
      - on_chain_start a
      - on_chain_stream a
      - on_chain_end a
      - on_chain_stream LangGraph
      - on_chain_end LangGraph
    cause: backported-warnings-are-absent
    ends: v1-events-will-be-deprecated
    impact: fix
    harm: cosmetic
    triggers: ["stream_events(version='v1')", ".astream_log", caller]
    note: "The pending deprecation warning that langchain-core 0.3.85 gives for `astream_events(version=\"v1\")` is absent from 1.0.0 to 1.3.2. Move to `version=\"v2\"` all the same."
  - since: langchain-core 1.3.3
    observed:
      - on_chain_start LangGraph
      - on_chain_start a
      - on_chain_stream a
      - on_chain_end a
      - on_chain_stream LangGraph
      - on_chain_end LangGraph
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: ["stream_events(version='v1')", ".astream_log", caller]
    note: "`astream_events(version=\"v1\")` now gives a deprecation warning. Move to `version=\"v2\"`."

log_patches:
  - observed: {output: {a: {log: [a]}}, a: [{log: [a]}]}
    note: "The graph's and the node's, each with its update."

sync_events:
  - unsupported: "langgraph.pregel:Pregel.stream_events"
  - since: langchain-core 1.4.0
    observed: {$raised: NotImplementedError}
    cause: stream-events-v3
    impact: new
    note: "Graphs have a sync `stream_events` method, which refuses version 2 with `NotImplementedError`."
