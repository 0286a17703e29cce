input_and_output:
  - observed: {input: {text: required, hint: {default: null}}, output: {score: {default: 1}}}

dataclass_defaults:
  - observed:
      needed: required
      optional: {default: null}
      union_with_none: required
      annotated: {default: null}
      count: {default: 1}
      log: {default: [x]}
  - since: langgraph 1.0.0
    observed:
      needed: required
      optional: {default: null}
      union_with_none: {default: null}
      annotated: {default: null}
      count: {default: 1}
      log: {default: [x]}
    impact: fix
    note: "A dataclass field typed `X | None` is no longer required in the JSON schema. Regenerate clients that were built from it."

awkward_field_names:
  - observed: [model_name, model_dump_format, copy, _hidden]

single_value_state:
  - observed: {title: LangGraphInput, type: array, items: {type: integer}}

context:
  - observed:
      typed_dict: {user: required}
      pydantic: {user: {default: Ann}}
      dataclass: {user: required}
      ordinary_class: {$raised: ValueError}
      none: null

config:
  - observed: [user]
    warnings: [DeprecationWarning, LangGraphDeprecatedSinceV10]
  - since: langgraph 0.6.3
    observed: [user]
    warnings: [LangGraphDeprecatedSinceV10]
    impact: silent
    note: "Deprecated APIs give one LangGraph warning, and no longer a plain `DeprecationWarning` as well. Update filters and tests that count warnings."
    source: "https://github.com/langchain-ai/langgraph/commit/220314b53a96"
