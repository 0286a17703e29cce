approval:
  - observed: []
    note: "No."
  - since: langchain 1.4.2
    observed: [HumanInTheLoopMiddleware.wrap_tool_call]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: cosmetic
    triggers: [HumanInTheLoopMiddleware and callbacks]
    note: "`HumanInTheLoopMiddleware` adds a `wrap_tool_call` run to the LangSmith trace of every tool call. Allow for it if you count runs."

pii:
  - observed: []
    note: "No."
  - since: langchain 1.7.0
    observed:
      - "PIIMiddleware[email].wrap_model_call"
      - "PIIMiddleware[email].wrap_tool_call"
      - "PIIMiddleware[email].wrap_model_call"
    cause: redaction-inside-the-call
    impact: silent
    harm: cosmetic
    triggers: [PIIMiddleware and callbacks]
    note: "Each `PIIMiddleware` adds a run to the LangSmith trace of every model and tool call, even if it only checks input. Allow for them if you count runs."
