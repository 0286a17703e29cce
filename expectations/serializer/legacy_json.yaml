untyped_methods:
  - observed: {a: 1}
    note: Yes.
  - since: langgraph-checkpoint 3.0.0
    observed: {$raised: AttributeError}
    impact: loud
    harm: error
    triggers: [JsonPlusSerializer, serializer and a special case]
    note: "`JsonPlusSerializer` has no `dumps` and `loads`, which breaks savers that call them. Use `dumps_typed` and `loads_typed`, or upgrade the saver."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"

message:
  - observed: [{$HumanMessage: {content: hi, id: "1"}}, {plain: 1}]
    note: Yes.

other_langchain_object:
  - observed: {$class: PromptTemplate}
    note: As a prompt template.
  - since: langgraph-checkpoint 4.4.1
    observed: {$class: dict}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    impact: silent
    harm: wrong result
    triggers: [old JSON format]
    note: "A LangChain object in JSON format that is not on the safe list, such as a prompt template, loads as a dict. List its import path, not its stored id, in `allowed_json_modules`."

listed_langchain_object:
  - unsupported: "langgraph.checkpoint.serde.jsonplus:JsonPlusSerializer(allowed_json_modules)"
  - since: langgraph-checkpoint 3.0.0
    observed:
      import_path: {$class: PromptTemplate}
      stored_id: {$class: PromptTemplate}
      "true": {$class: PromptTemplate}
    impact: new
    note: "`allowed_json_modules` lists the classes that may load from JSON."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"
  - since: langgraph-checkpoint 4.4.1
    observed:
      import_path: {$class: PromptTemplate}
      stored_id: {$class: dict}
      "true": {$class: PromptTemplate}
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    impact: silent
    harm: wrong result
    triggers: [old JSON format]
    note: "A LangChain object in JSON format that is not on the safe list, such as a prompt template, loads as a dict. List its import path, not its stored id, in `allowed_json_modules`."

secret_from_the_environment:
  - observed: {token: made-up}
    note: Yes.
  - since: langchain-core 1.2.5
    observed: {token: null}
    cause: serialisation-is-locked-down
    impact: silent
    harm: wrong result
    triggers: [old JSON format]
    note: "A stored reference to a secret loads as `None`, and is no longer filled in from the environment. Supply such secrets yourself after loading."

standard_types:
  - observed:
      builtins.set: {$set: [1]}
      decimal.Decimal: {$Decimal: "1.5"}
      datetime.date: {$date: "2020-01-02"}
    note: Yes.
  - since: langgraph-checkpoint 3.0.0
    observed:
      builtins.set: the stored dict
      decimal.Decimal: the stored dict
      datetime.date: the stored dict
    cause: json-needs-an-allow-list
    impact: silent
    harm: lost data
    triggers: [old JSON format]
    note: "Objects that were stored in the old JSON format load as plain dicts. List their classes in `allowed_json_modules`."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"
  - since: langgraph-checkpoint 4.0.3
    observed:
      builtins.set: {$set: [1]}
      decimal.Decimal: {$Decimal: "1.5"}
      datetime.date: {$date: "2020-01-02"}
    cause: safe-json-types-load
    impact: fix
    harm: wrong result
    triggers: [old JSON format]
    note: "Sets, decimals and dates in the old JSON format load with their own types again. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/85cd64ed69e6"

datetime:
  - observed: {$datetime: "2020-01-02T12:00:00"}
    note: Yes.
  - since: langgraph-checkpoint 3.0.0
    observed: the stored dict
    cause: json-needs-an-allow-list
    impact: silent
    harm: lost data
    triggers: [old JSON format]
    note: "Objects that were stored in the old JSON format load as plain dicts. List their classes in `allowed_json_modules`."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"
  - since: langgraph-checkpoint 4.0.3
    observed: {$datetime: "2020-01-02T12:00:00"}
    cause: safe-json-types-load
    impact: fix
    harm: wrong result
    triggers: [old JSON format]
    note: "Sets, decimals and dates in the old JSON format load with their own types again. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/85cd64ed69e6"
  - since: langgraph-checkpoint 4.1.1
    observed: null
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    impact: silent
    harm: lost data
    triggers: [old JSON format]
    note: "A datetime in the old JSON format loads as `None`. Rewrite such checkpoints before you upgrade."
    source: "https://github.com/langchain-ai/langgraph/commit/346aa974256a"

own_class:
  - observed: {$Order: {id: 1, note: ""}}
    note: As that dataclass.
  - since: langgraph-checkpoint 3.0.0
    observed: the stored dict
    cause: json-needs-an-allow-list
    impact: silent
    harm: lost data
    triggers: [old JSON format]
    note: "Objects that were stored in the old JSON format load as plain dicts. List their classes in `allowed_json_modules`."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"

listed_class:
  - unsupported: "langgraph.checkpoint.serde.jsonplus:JsonPlusSerializer(allowed_json_modules)"
  - since: langgraph-checkpoint 3.0.0
    observed:
      no_arguments: {$Order: {id: 0, note: ""}}
      positional: {$Order: {id: 1, note: ""}}
      keyword: {$Order: {id: 1, note: ""}}
      both: {$Order: {id: 1, note: x}}
      unknown_field: null
      exception: null
      not_listed: the stored dict
    impact: new
    note: "`allowed_json_modules` lists the classes that may load from JSON."
    source: "https://github.com/langchain-ai/langgraph/commit/c5744f583b11"
