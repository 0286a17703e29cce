unlisted_class_is_logged:
  - observed: {loads_as: {$class: Order}, records: 0}
  - since: langgraph-checkpoint 4.0.1
    observed: {loads_as: {$class: Order}, records: 3}
  - since: langgraph-checkpoint 4.0.3
    observed: {loads_as: {$class: Order}, records: 1}

strict:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.0.1
    observed:
      - {id: 1}
      - red
      - {age: 3}
      - {$HumanMessage: {content: hi, id: "1"}}
      - {$Command: {goto: a}}
      - {$datetime: "2020-01-02T00:00:00"}
      - {$set: [1]}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]

ways_to_list_a_class:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.0.1
    observed:
      class: {$class: Order}
      module_and_name: {$class: Order}
      module_alone: {$class: dict}
      another_class: {$class: dict}
      empty: {$class: dict}
      "true": {$class: Order}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]

extending_the_list:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.0.1
    observed:
      extended: [{$class: Order}, {$class: User}]
      original: [{$class: Order}, {$class: dict}]
      copied_when_nothing_is_new: false
      copied_when_all_is_allowed: false
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]

saver_with_allowlist:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.0.1
    observed:
      strict: {copied: true, records: 0, loads_as: {$class: Order}}
      encrypted_strict: {copied: true, records: 0, loads_as: {$class: Order}}
      encrypted_default: {copied: false, records: 0, loads_as: {$class: Order}}
      own_serializer: {copied: false, records: 1, loads_as: {$class: dict}}

listener:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.0.1
    observed:
      events: [[msgpack_unregistered_allowed, Order], [msgpack_blocked, Order]]
      loaded: [{$Order: {id: 1}}, {id: 1}]
