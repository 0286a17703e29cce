warnings_on_every_run:
  - observed: []
    note: None.
  - since: langgraph 0.6.2
    observed: [LangGraphDeprecatedSinceV10]
    impact: deprecation
    harm: cosmetic
    triggers: [any graph]
    note: "Every run gives a LangGraph deprecation warning, even with default settings. Move to 0.6.3 if you treat warnings as errors."
  - since: langgraph 0.6.3
    observed: []
    impact: fix
    harm: cosmetic
    triggers: [any graph]
    note: A run with default settings no longer gives a deprecation warning. Remove any filter for it.
    source: "https://github.com/langchain-ai/langgraph/commit/220314b53a96"

result_classes:
  - observed: {invoke: {$class: dict}, values: {$class: dict}, updates: {$class: dict}}
    note: "Yes."

warnings_on_first_trace:
  - observed: []
    note: "None."
  - since: langsmith 0.6.0
    observed: [PydanticDeprecatedSince20]
    cause: tracers-use-old-pydantic-methods
    impact: deprecation
    harm: cosmetic
    note: "Beside a langchain-core older than 1.2.6, a traced run gives Pydantic's deprecation warnings. Move langchain-core to 1.2.6 or later too."
  - since: langchain-core 1.2.6
    observed: []
    ends: tracers-use-old-pydantic-methods
    impact: fix
    harm: cosmetic
    note: "A traced run no longer gives Pydantic's deprecation warnings beside langsmith 0.6 or later. Remove any filter for them."
    source: "https://github.com/langchain-ai/langchain/pull/34541"
