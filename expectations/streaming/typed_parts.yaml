parts:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      - {type: values, ns: {$tuple: []}, data: {log: []}, interrupts: {$tuple: []}}
      - {type: values, ns: {$tuple: ["sub:<id1>"]}, data: {log: []}, interrupts: {$tuple: []}}
      - {type: updates, ns: {$tuple: ["sub:<id1>"]}, data: {a: {log: [a]}}}
      - {type: values, ns: {$tuple: ["sub:<id1>"]}, data: {log: [a]}, interrupts: {$tuple: []}}
      - {type: updates, ns: {$tuple: []}, data: {sub: {log: [a]}}}
      - {type: values, ns: {$tuple: []}, data: {log: [a]}, interrupts: {$tuple: []}}
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

state_classes:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      Model:
        - checkpoints dict
        - debug dict
        - values Model
        - checkpoints Model
        - debug Model
        - values Model
        - checkpoints Model
        - debug Model
      Data:
        - checkpoints dict
        - debug dict
        - values Data
        - checkpoints Data
        - debug Data
        - values Data
        - checkpoints Data
        - debug Data
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

subgraph_with_another_state:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed: [{$Model: {count: 0}}, {$Model: {count: 0}}, {$Model: {count: 1}}, {$Model: {count: 1}}]
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

invoke:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      values: {$GraphOutput: {value: {$Model: {count: 1}}}}
      updates: [{type: updates, ns: {$tuple: []}, data: {a: {count: 1}}}]
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

paused_invoke:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      node: {value: {log: [in]}, interrupts: ["sure?"]}
      entrypoint: {value: {}, interrupts: ["sure?"]}
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

output_read_as_a_dict:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      dict: {log: [true, [a]], count: [false, {$raised: KeyError}], __interrupt__: [false, {$tuple: []}]}
      model: {log: [false, {$raised: KeyError}], count: [true, 1], __interrupt__: [false, {$tuple: []}]}
    warnings: [LangGraphDeprecatedSinceV11]
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

unknown_version:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed: [{a: {log: [a]}}]
    impact: new
    note: "`version=\"v2\"` gives typed stream parts, and a `GraphOutput` from `invoke`."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"
