warnings_on_every_run:
  - observed: []
  - since: langgraph 0.6.2
    observed: [LangGraphDeprecatedSinceV10]
  - since: langgraph 0.6.3
    observed: []
