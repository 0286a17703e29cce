order:
  - observed: [a model, b model, c model, a tool, b tool, c tool, a model, b model, c model]

wrong_kind_of_function:
  - observed: [{$raised: NotImplementedError}, {$raised: NotImplementedError}]

model_request:
  - observed:
      prompt: Be brief.
      messages: ["human: go"]
      tools: [pay]
      choice: null
      settings: {}
      state: [messages]
      context: {plan: free}

override:
  - observed:
      sent: ["system: New.", "human: swapped"]
      tools: [pay]
      settings: {tool_choice: pay, temperature: 0}
      stored: ["human: go", "ai: from other"]

assignment:
  - observed: {sent: ["system: New.", "human: go"], tools: []}
  - since: langchain 1.1.0
    observed: {sent: ["system: New.", "human: go"], tools: []}
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [model wrapper]
    note: "Assigning to a field of a `ModelRequest` warns. Use `request.override(...)`."

messages_changed_in_place:
  - observed: ["human: go", "human: reminder", "ai: done"]

tools_changed_in_place:
  - observed: [2, 1]

hidden_tool:
  - observed: ["pay(5)"]

tool_added_at_run_time:
  - observed: [{$raised: ValueError}, {$raised: ValueError}]
  - since: langchain 1.2.7
    observed: [{$raised: ValueError}, [paid 5]]
    impact: fix
    harm: error
    triggers: [model wrapper]
    note: "`wrap_model_call` may offer a tool that the agent was not given, if a `wrap_tool_call` runs it. Drop any workaround."

reply_from_wrapper:
  - observed: ["human: go", "ai: cached"]

call_answered_by_wrapper:
  - observed: {$raised: KeyError}
  - since: langchain 1.4.0
    observed: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]
    cause: wrapper-may-answer-calls
    impact: fix
    harm: error
    triggers: [agent middleware]
    note: "`wrap_model_call` may answer all tool calls itself; before, routing raised `KeyError`. Drop any workaround."

commands_from_wrappers:
  - unsupported: "langchain.agents.middleware:ExtendedModelResponse"
  - since: langchain 1.2.9
    observed: [c, b, a]
    impact: new
    note: "A `wrap_model_call` wrapper can update the state, by returning an `ExtendedModelResponse` with a `Command`."

command_with_routing:
  - unsupported: "langchain.agents.middleware:ExtendedModelResponse"
  - since: langchain 1.2.9
    observed:
      - {$raised: NotImplementedError}
      - {$raised: NotImplementedError}
      - {$raised: NotImplementedError}
    impact: new
    note: "A `wrap_model_call` wrapper can update the state, by returning an `ExtendedModelResponse` with a `Command`."

dynamic_prompt:
  - observed: [Be brief. Seen 1., Be brief. Seen 3.]

request_made_by_hand:
  - observed: {positional: [], two keywords: {$raised: TypeError}}
  - since: langchain 1.1.0
    observed: {positional: {$raised: TypeError}, two keywords: []}
    cause: model-request-constructor
    impact: loud
    harm: error
    triggers: [ModelRequest]
    note: "`ModelRequest` takes only keyword arguments, so positional ones raise `TypeError`, and most may be left out. Name each argument."
