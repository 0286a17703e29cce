untyped_methods:
  - observed: {a: 1}
  - since: langgraph-checkpoint 3.0.0
    observed: {$raised: AttributeError}

message:
  - observed: [{$HumanMessage: {content: hi, id: "1"}}, {plain: 1}]

other_langchain_object:
  - observed: {$class: PromptTemplate}
  - since: langgraph-checkpoint 4.4.1
    observed: {$class: dict}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    not_run: [langgraph-checkpoint 4.4.0]

listed_langchain_object:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 3.0.0
    observed:
      import_path: {$class: PromptTemplate}
      stored_id: {$class: PromptTemplate}
      "true": {$class: PromptTemplate}
  - since: langgraph-checkpoint 4.4.1
    observed:
      import_path: {$class: PromptTemplate}
      stored_id: {$class: dict}
      "true": {$class: PromptTemplate}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    not_run: [langgraph-checkpoint 4.4.0]

secret_from_the_environment:
  - observed: {token: made-up}
  - since: langchain-core 1.2.7
    observed: {token: null}
    not_run:
      - langchain-core 1.2.1
      - langchain-core 1.2.2
      - langchain-core 1.2.3
      - langchain-core 1.2.4
      - langchain-core 1.2.5
      - langchain-core 1.2.6

standard_types:
  - observed:
      builtins.set: {$set: [1]}
      decimal.Decimal: {$Decimal: "1.5"}
      datetime.date: {$date: "2020-01-02"}
  - since: langgraph-checkpoint 3.0.0
    observed:
      builtins.set: the stored dict
      decimal.Decimal: the stored dict
      datetime.date: the stored dict
  - since: langgraph-checkpoint 4.0.3
    observed:
      builtins.set: {$set: [1]}
      decimal.Decimal: {$Decimal: "1.5"}
      datetime.date: {$date: "2020-01-02"}

datetime:
  - observed: {$datetime: "2020-01-02T12:00:00"}
  - since: langgraph-checkpoint 3.0.0
    observed: the stored dict
  - since: langgraph-checkpoint 4.0.3
    observed: {$datetime: "2020-01-02T12:00:00"}
  - since: langgraph-checkpoint 4.1.1
    observed: null
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]

own_class:
  - observed: {$Order: {id: 1, note: ""}}
  - since: langgraph-checkpoint 3.0.0
    observed: the stored dict

listed_class:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 3.0.0
    observed:
      no_arguments: {$Order: {id: 0, note: ""}}
      positional: {$Order: {id: 1, note: ""}}
      keyword: {$Order: {id: 1, note: ""}}
      both: {$Order: {id: 1, note: x}}
      unknown_field: null
      exception: null
      not_listed: the stored dict
