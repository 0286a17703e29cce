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

subgraph_with_another_state:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed: [{$Model: {count: 0}}, {$Model: {count: 0}}, {$Model: {count: 1}}, {$Model: {count: 1}}]

invoke:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      values: {$GraphOutput: {value: {$Model: {count: 1}}}}
      updates: [{type: updates, ns: {$tuple: []}, data: {a: {count: 1}}}]

paused_invoke:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      node: {value: {log: [in]}, interrupts: ["sure?"]}
      entrypoint: {value: {}, interrupts: ["sure?"]}

output_read_as_a_dict:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed:
      dict: {log: [true, [a]], count: [false, {$raised: KeyError}], __interrupt__: [false, {$tuple: []}]}
      model: {log: [false, {$raised: KeyError}], count: [true, 1], __interrupt__: [false, {$tuple: []}]}
    warnings: [LangGraphDeprecatedSinceV11]

unknown_version:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.0
    observed: [{a: {log: [a]}}]
