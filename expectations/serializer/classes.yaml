own_classes:
  - observed:
      dataclass: {$Order: {id: 1, note: {$Order: {id: 2, note: null}}}}
      named_tuple: {$Pair: {left: 1, right: 2}}
      enum: {$Colour: RED}
      str_enum: {$Size: SMALL}
      model: {$User: {age: 3, extra: null}}
    note: Yes.

model_inside_a_model:
  - observed: {$User: {age: 1, extra: {age: 2, extra: null}}}
    note: "No, it loads as a dict."

aliased_field:
  - observed: {$Aliased: {user_name: nobody}}
    note: "No, it loads with its default."

secret:
  - observed: {readable: true, loads_as: {$class: SecretStr}, text: swordfish}
    note: Yes.

pydantic_v1:
  - observed: {loaded: [[{$class: Old}, 3], [{$class: Old}, three]], class_deleted: {age: 3}}
    note: "Yes. If its class has gone, it loads as a dict."

field_outside_init:
  - observed: null
    note: "As `None`."
  - since: langgraph-checkpoint 4.3.0
    observed: {amount: 0}
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now loads as its raw data, such as a dict, instead of `None`. Check code that tests for `None` after a class has changed."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"

local_class:
  - observed: null
    note: "As `None`."
  - since: langgraph-checkpoint 4.3.0
    observed: {x: 1}
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now loads as its raw data, such as a dict, instead of `None`. Check code that tests for `None` after a class has changed."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"

changed_dataclass:
  - observed:
      field_removed: null
      required_field_added: null
      optional_field_added: {$Order: {id: 1, note: x, owner: me}}
      class_deleted: null
    note: "As `None`, unless the change was a new field with a default."
  - since: langgraph-checkpoint 4.3.0
    observed:
      field_removed: {id: 1, note: x}
      required_field_added: {id: 1, note: x}
      optional_field_added: {$Order: {id: 1, note: x, owner: me}}
      class_deleted: {id: 1, note: x}
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now loads as its raw data, such as a dict, instead of `None`. Check code that tests for `None` after a class has changed."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"

removed_enum_member:
  - observed: null
    note: "As `None`."
  - since: langgraph-checkpoint 4.3.0
    observed: red
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now loads as its raw data, such as a dict, instead of `None`. Check code that tests for `None` after a class has changed."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"

changed_model:
  - observed: {type_changed: {$User: {age: 3}}, class_deleted: {age: 3, extra: null}}
    note: "As the model with its old values, or as a dict if the class has gone."

failure_is_logged:
  - observed: 0
    note: "None, so the loss leaves no trace."
  - since: langgraph-checkpoint 4.3.0
    observed: 1
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now logs a warning, once for each class."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"

resume_with_a_changed_class:
  - observed: [{value: null}]
    note: "`None`."
  - since: langgraph-checkpoint 4.3.0
    observed: [{value: {id: 1, note: x}}]
    cause: raw-data-instead-of-none
    impact: silent
    harm: wrong result
    triggers: [serializer and a special case]
    note: "A stored object that cannot be rebuilt now loads as its raw data, such as a dict, instead of `None`. Check code that tests for `None` after a class has changed."
    source: "https://github.com/langchain-ai/langgraph/pull/9251"
