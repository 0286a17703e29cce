deprecation:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: []
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.3.3
    observed: [LangGraphDeprecatedSinceV13]
    impact: deprecation
    harm: cosmetic
    triggers: [v3 stream]
    note: "A graph's `stream_events` and `astream_events` now give a deprecation warning for `version=\"v3\"`, which is due to go in 1.4. Move to `stream()` or `astream()` with `version=\"v2\"` and the modes that you need."
    source: "https://github.com/langchain-ai/langgraph/pull/10137"

raw_events:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      - type: event
        method: values
        params: {namespace: [], timestamp: {$class: int}, data: {log: []}, interrupts: {$tuple: []}}
        seq: 1
      - type: event
        method: values
        params: {namespace: [], timestamp: {$class: int}, data: {log: [a]}, interrupts: {$tuple: []}}
        seq: 2
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

pause_and_resume:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      paused: {output: {log: [in]}, interrupted: true, interrupts: ["sure?"]}
      resumed: {output: {log: [in, "yes"]}, interrupted: false, interrupts: []}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

breakpoint:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {output: {log: [a]}, interrupted: false}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

failure:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      values: [{log: []}, {$raised: ValueError}]
      output: {$raised: ValueError}
      interrupted: {$raised: ValueError}
      interrupts: {$raised: ValueError}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

late_and_second_readers:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {late: [], second: {$raised: RuntimeError}, other API: {$raised: TypeError}}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

tee:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      sync:
        no branches: {$raised: ValueError}
        finishes: [[0, 1, 2], [0, 1, 2]]
        fails: [[0, {$raised: ValueError}], [0]]
      async:
        no branches: {$raised: ValueError}
        finishes: [[0, 1, 2], [0, 1, 2]]
        fails: [[0, {$raised: ValueError}], [0, {$raised: ValueError}]]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

interleave:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      finishes: [values, updates, values, updates, values]
      fails: [values, updates, values, {$raised: ValueError}]
      already read: [{$raised: RuntimeError}]
      unknown: [{$raised: KeyError}]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

optional_projections:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {updates: 2, custom: 1, checkpoints: 4, debug: 8, tasks: 4}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

missing_projection:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      error: {$raised: AttributeError}
      names them: false
      registered: [lifecycle, messages, subgraphs, values]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.12
    observed:
      error: {$raised: AttributeError}
      names them: true
      registered: [lifecycle, messages, subgraphs, values]
    impact: fix
    harm: cosmetic
    triggers: [v3 stream]
    note: "The error for an unregistered v3 projection now lists the registered ones. Update tests that match the message."
    source: "https://github.com/langchain-ai/langgraph/pull/8596"

arguments:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {stream_mode: {$raised: TypeError}, subgraphs: {$raised: TypeError}, output_keys: [a, b]}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

leaving_early:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {closed with: [], rest: [], output: {log: []}}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.6
    observed: {closed with: [GeneratorExit], rest: [], output: {log: []}}
    impact: fix
    harm: wrong result
    triggers: [v3 stream]
    note: Leaving or aborting a v3 run stops its running nodes. Read the run to its end if they must finish.
    source: "https://github.com/langchain-ai/langgraph/commit/9af25217c36a"

cancelled_reader:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: {reader cancelled: true, node got the message: false}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.3.1
    observed: {reader cancelled: true, node got the message: true}
    not_run: [langgraph 1.3.0]
    impact: fix
    harm: cosmetic
    triggers: [".cancel", caller]
    note: "The message of `task.cancel(message)` now also reaches nodes that run in parallel, and those of a v3 run whose reader is cancelled. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/pull/9727"

abort_during_a_node:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: []
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.6
    observed: [node stopped]
    impact: fix
    harm: wrong result
    triggers: [v3 stream]
    note: Leaving or aborting a v3 run stops its running nodes. Read the run to its end if they must finish.
    source: "https://github.com/langchain-ai/langgraph/commit/9af25217c36a"

concurrent_readers:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: [3, 3]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
