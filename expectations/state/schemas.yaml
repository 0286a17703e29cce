defaults:
  - observed:
      Model: {node_reads: {$Model: {count: 1, note: in, log: []}}, result: {note: in, log: []}}
      Data: {node_reads: {$Data: {count: 1, note: in, log: []}}, result: {note: in, log: []}}

validation:
  - observed:
      bad_input: {$raised: ValidationError}
      convertible_input: {count: "2", note: read 2, log: []}
      bad_write_then_a_node: {$raised: ValidationError}
      bad_last_write: {count: many, log: []}

instance_as_update:
  - observed:
      model: {count: 1, note: in, log: [in, default]}
      model_with_explicit_none: {count: 1, note: null, log: [in, default]}
      model_in_a_command: {count: 2, note: in, log: [in, default]}
      dataclass: {count: 1, note: null, log: [in, default]}

alias:
  - observed: {by_name: {user_name: Ann, seen: default}, by_alias: {seen: default}}

other_classes:
  - observed: {named_tuple: {$class: Row}, ordinary_class: {$class: Ordinary}}
  - since: langgraph 1.1.0
    observed: {named_tuple: {$class: dict}, ordinary_class: {$class: dict}}
    impact: silent
    note: "A node gets a plain dict when the state schema is a `NamedTuple` or an ordinary class. Use a `TypedDict`, a dataclass or a Pydantic model."
    source: "https://github.com/langchain-ai/langgraph/commit/46fed9d16156"

single_value_state:
  - observed:
      dict: {new: 1}
      list: [in, x]
      none: [in]
      command: [in, x]
      list_with_a_command: [in, x, "y"]

key_declared_twice:
  - observed:
      reducer_then_plain: {$class: BinaryOperatorAggregate}
      plain_then_reducer: {$raised: ValueError}
      two_reducers: {$raised: ValueError}
      two_lambdas: {$class: BinaryOperatorAggregate}
      same_partial: {$raised: AttributeError}

instance_as_schema:
  - observed: [__root__]
    warnings: [UserWarning]

remaining_steps:
  - observed: {log: [[2, false], [1, true]]}

optional_managed_value:
  - observed: {}
  - since: langgraph 0.6.3
    observed: {not_required: 4, optional: 4}
    impact: fix
    note: "A managed value such as `RemainingSteps` is filled in when it is wrapped in `NotRequired` or `Optional`. Code that tested for its absence now sees a number."
    source: "https://github.com/langchain-ai/langgraph/commit/2920a9dd197e"

misplaced_managed_value:
  - observed:
      in_the_input_schema: {$raised: ValueError}
      as_the_whole_state: {$raised: ValueError}
      written: {log: []}
    logs: [WARNING langgraph]
