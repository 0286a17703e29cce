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

models_with_their_own_task_tool:
  - observed: []
  - since: deepagents 0.7.58
    observed: [gpt-6.1-sol]
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "OpenAI's `gpt-6.1-sol` gets its own description of `task`, which tells it to keep routine work and delegate less. Run your evaluations again."
    source: "https://github.com/langchain-ai/deepagents/pull/8165"
  - since: deepagents 0.7.61
    observed: [gpt-6-luna, gpt-6.1-sol, gpt-6.2-sol, gpt-6.3-astra]
    not_run: [deepagents 0.7.60]
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Seven more of OpenAI's GPT-6 models get the `task` description of `gpt-6.1-sol`, which tells the model to keep routine work and delegate less. Run your evaluations again."
