deprecation:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: []
  - since: langgraph 1.3.3
    observed: [LangGraphDeprecatedSinceV13]

raw_events:
  - unsupported: "langgraph.types:GraphOutput"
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

pause_and_resume:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      paused: {output: {log: [in]}, interrupted: true, interrupts: ["sure?"]}
      resumed: {output: {log: [in, "yes"]}, interrupted: false, interrupts: []}

breakpoint:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {output: {log: [a]}, interrupted: false}

failure:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      values: [{log: []}, {$raised: ValueError}]
      output: {$raised: ValueError}
      interrupted: {$raised: ValueError}
      interrupts: {$raised: ValueError}

late_and_second_readers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {late: [], second: {$raised: RuntimeError}, other API: {$raised: TypeError}}

tee:
  - unsupported: "langgraph.types:GraphOutput"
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

interleave:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      finishes: [values, updates, values, updates, values]
      fails: [values, updates, values, {$raised: ValueError}]
      already read: [{$raised: RuntimeError}]
      unknown: [{$raised: KeyError}]

optional_projections:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {updates: 2, custom: 1, checkpoints: 4, debug: 8, tasks: 4}

missing_projection:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      error: {$raised: AttributeError}
      names them: false
      registered: [lifecycle, messages, subgraphs, values]
  - since: langgraph 1.2.12
    observed:
      error: {$raised: AttributeError}
      names them: true
      registered: [lifecycle, messages, subgraphs, values]

arguments:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {stream_mode: {$raised: TypeError}, subgraphs: {$raised: TypeError}, output_keys: [a, b]}

leaving_early:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {closed with: [], rest: [], output: {log: []}}
  - since: langgraph 1.2.6
    observed: {closed with: [GeneratorExit], rest: [], output: {log: []}}

cancelled_reader:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {reader cancelled: true, node got the message: false}
  - since: langgraph 1.3.1
    observed: {reader cancelled: true, node got the message: true}

abort_during_a_node:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: []
  - since: langgraph 1.2.6
    observed: [node stopped]

concurrent_readers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [3, 3]
