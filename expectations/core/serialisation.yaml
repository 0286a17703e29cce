dumped_message:
  - observed:
      lc: 1
      type: constructor
      id: [langchain, schema, messages, AIMessage]
      kwargs:
        content: hi
        type: ai
        id: "1"
        tool_calls: [{name: pay, args: {amount: 5}, id: c1, type: tool_call}]
        invalid_tool_calls: []

round_trip:
  - observed:
      $ToolMessage: {content: "no", id: "1", tool_call_id: c1, artifact: {code: 7}, status: error}

default_allow_list:
  - observed: false
  - since: langchain-core 1.3.3
    observed: true
    cause: allowed-objects-warns
    impact: deprecation
    harm: cosmetic
    triggers: [loading]
    note: "`load` and `loads` warn when `allowed_objects` is not given. Pass it, as in `allowed_objects=\"messages\"`."

data_that_looks_serialised:
  - observed: {$class: HumanMessage}
  - since: langchain-core 1.2.5
    observed: {$class: dict}
    cause: serialisation-is-locked-down
    impact: silent
    harm: error
    triggers: [loading, callbacks and a special case]
    note: "`dumpd` escapes a dict that has an `lc` key, so it loads as that dict and not as an object. Dump the object itself."

secret_from_the_environment:
  - observed: made up
  - since: langchain-core 1.2.5
    observed: null
    cause: serialisation-is-locked-down
    impact: silent
    harm: error
    triggers: [loading, callbacks and a special case]
    note: "`load` gives `None` for a secret that it used to read from the environment. Pass `secrets_map`."

own_class:
  - observed: {$class: Note}
  - since: langchain-core 1.2.5
    observed: {$raised: ValueError}
    cause: serialisation-is-locked-down
    impact: loud
    harm: error
    triggers: [loading, callbacks and a special case]
    note: "`load` raises `ValueError` for a class outside langchain-core. Pass it in `allowed_objects`."

unknown_values:
  - observed: {day: not_implemented, pair: [1, 2], keys: {"1": a}}
  - since: langchain-core 1.2.5
    observed: {day: not_implemented, pair: [1, 2], keys: {$dict: [[1, a]]}}
    cause: serialisation-is-locked-down
    impact: silent
    harm: error
    triggers: [loading, callbacks and a special case]
    note: "`dumpd` no longer turns integer keys into strings. Convert them yourself if you need strings."

tuple_key:
  - observed: not_implemented

deep_nesting:
  - observed: {$class: list}
  - since: langchain-core 1.7.7
    observed: {$raised: ValueError}
    impact: loud
    harm: error
    triggers: [a call of load and a special case]
    note: "`load` raises ValueError for data that is nested more than 200 levels deep. Flatten such data."

pick:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.6.0
    observed: {$class: RunnablePick}
    impact: fix
    harm: error
    triggers: [loading and a special case]
    note: "A dumped `RunnablePick` can be loaded, where it raised ValueError. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39753"

pickle:
  - observed: {$HumanMessage: {content: hi, name: ada, id: "1"}}
