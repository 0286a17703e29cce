excluded_tool:
  - observed: {offered: false, status: success}
  - since: deepagents 0.7.9
    observed: {offered: false, status: error}
    impact: fix
    harm: wrong result
    triggers: [deepagents and excluded_tools=, deepagents and a special case]
    note: "A call to a tool that a harness profile excludes gets an error, where the tool was only hidden and still ran. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/5809"

texts:
  - observed: {prompt: [Mine., Base., End.], ls: Ls.}

without_the_default_subagent:
  - observed: false

model_name_with_a_colon:
  - observed: {$raised: ValueError}
  - since: deepagents 0.7.15
    observed: null
    impact: fix
    harm: error
    triggers: [deepagents and a special case]
    note: "A profile can be registered for a model whose name has a colon, where that raised ValueError. Nothing to do."
