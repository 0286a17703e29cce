state:
  - observed:
      Account: ["dict ['messages', 'user']", ann in c2]
      AccountObject: ["AccountObject ['messages', 'user']", ann in c2]

list_state:
  - observed: {whole: ["dict ['messages']"], field: {$raised: ValueError}}

missing_field:
  - observed:
      required: {$raised: KeyError}
      "default, dict": {$raised: KeyError}
      "default, dataclass": {$raised: AttributeError}
  - since: langgraph-prebuilt 1.0.10
    observed:
      required: {$raised: KeyError}
      "default, dict": [default]
      "default, dataclass": [default]

model_supplies_a_state_argument:
  - observed: [ann in c1]

model_supplies_a_hidden_argument:
  - observed: [from the call]
  - since: langgraph-prebuilt 1.0.9
    observed: [default]

beside_an_args_schema:
  - observed: [not injected]
  - since: "langgraph-prebuilt 1.0.5, langchain-core 1.1.0"
    observed: [ann]
    not_run:
      - langgraph-prebuilt 1.0.3
      - langgraph-prebuilt 1.0.4
      - langchain-core 1.0.5
      - langchain-core 1.0.6
      - langchain-core 1.0.7

state_for_a_sent_call:
  - observed: ["dict ['messages']"]
  - since: langgraph-prebuilt 0.6.4
    observed: [{error: not injected}]
  - since: langgraph-prebuilt 1.0.2
    observed: ["dict ['messages']"]
  - since: langgraph-prebuilt 1.0.12
    observed: ["dict ['messages', 'user']"]
    not_run: [langgraph-prebuilt 1.0.11]

state_object_for_a_sent_call:
  - observed: ["dict ['messages']"]
  - since: langgraph-prebuilt 0.6.4
    observed: [{error: not injected}]
  - since: langgraph-prebuilt 1.0.2
    observed: ["dict ['messages']"]
  - since: "langgraph 1.2.23, langgraph-prebuilt 1.1.3"
    observed: ["AccountObject ['messages', 'user']"]

store:
  - observed: {store: ["true"], none: {$raised: ValueError}}

marked_twice:
  - observed: {$raised: ValueError}

tool_runtime:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed:
      user: ann
      call: c1
      store: {$class: InMemoryStore}
      thread: t
      streamed: [from the tool]

tool_runtime_context:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: [pro]
    warnings: [UserWarning]

tool_runtime_extras:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: ["{\"tools\": [], \"attempt\": null}"]
  - since: langgraph-prebuilt 1.0.9
    observed: ["{\"tools\": [], \"attempt\": 1}"]
  - since: langgraph-prebuilt 1.0.12
    observed: ["{\"tools\": [\"act\", \"whole\"], \"attempt\": 1}"]
    not_run: [langgraph-prebuilt 1.0.11]

generic_tool_runtime:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: ToolInvocationError}
  - since: langgraph-prebuilt 1.0.6
    observed: [c1]

tool_runtime_by_hand:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: c1
  - since: langgraph-prebuilt 1.0.12
    observed: {$raised: TypeError}
    not_run: [langgraph-prebuilt 1.0.11]
  - since: langgraph-prebuilt 1.1.0
    observed: c1
    not_run: [langgraph-prebuilt 1.0.13]
