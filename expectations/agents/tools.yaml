offered:
  - observed: [lookup, pay, {type: web_search}]

plain_function:
  - observed:
      type: function
      function:
        name: search
        description: Search the notes.
        parameters:
          properties: {query: {type: string}, limit: {default: 3, type: integer}}
          required: [query]
          type: object

same_name:
  - observed: [second]

parallel_calls:
  - observed: [paid 2, found, paid 1]

repeated_call_id:
  - observed: ["pay(1)", "pay(2)"]

error:
  - observed: [{$raised: ValueError}, {$raised: ToolException}]

invalid_arguments:
  - observed: "Error invoking tool 'pay' with kwargs {'sum': 5} with error:\n 1 validation error for Payment\namount\n  Field required [type=missing, input_value={'sum': 5}, input_type=dict]\n    "
  - since: langchain 1.0.2
    observed: "Error invoking tool 'pay' with kwargs {'sum': 5} with error:\n amount: Field required\n Please fix the error and try again."
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "The model is sent a shorter text for invalid tool arguments, with only the field and its problem. Update code that matches that text."

unknown_tool:
  - observed: ["Error: steal is not a valid tool, try one of [pay, lookup]."]

result_types:
  - observed: ["null", "5", "{\"name\": \"Zoë\"}", [], "[\"a\", \"b\"]", [{type: text, text: block}]]

return_direct:
  - observed: {alone: "tool: c1 success", beside another: "ai: done", bad arguments: "tool: c1 error"}

runtime:
  - observed:
      - "{\"state\": [\"messages\", \"owner\"], \"messages\": 2, \"context\": {\"plan\": \"free\"}, \"call\": \"c1\", \"thread\": \"t\", \"store\": \"InMemoryStore\"}"
  - since: langchain 1.0.1
    observed:
      - "{\"state\": [\"messages\", \"owner\"], \"messages\": 2, \"context\": {\"plan\": \"free\"}, \"call\": \"c1\", \"thread\": \"t\", \"store\": \"InMemoryStore\"}"
    warnings: [UserWarning]
    impact: silent
    harm: cosmetic
    triggers: [ToolRuntime]
    note: "A tool that takes a `ToolRuntime` causes a `UserWarning`. Check filters that turn warnings into errors."

injected_argument_from_model:
  - observed: [Ada]

command_update:
  - observed: [Bo, {$raised: ValueError}]

command_clears_history:
  - observed: {$raised: UnboundLocalError}
  - since: langchain 1.2.9
    observed: ["ai: done"]
    impact: fix
    harm: error
    triggers: [create_agent]
    note: "An agent whose history has no reply left ends normally; before, it raised `UnboundLocalError`. Drop any workaround."

handoff_to_parent:
  - observed: ["human: go", "ai: billing here"]

interrupt_beside_other_call:
  - observed: {results: [paid 5, this], ran: ["lookup(a)", "lookup(a)", "pay(5)"]}

subagent_interrupt:
  - observed: {paused: ["which?"], results: [inner done], inner_calls: 2}
  - since: langchain 1.2.16
    observed: {paused: [], results: [paused], inner_calls: 1}
    impact: silent
    harm: skipped approval
    triggers: [create_agent and nested run]
    note: "An `interrupt()` in an agent that a tool calls no longer pauses the outer agent, and the inner agent's tokens reach the outer stream. Use langchain 1.2.18 or later."
  - since: langchain 1.2.18
    observed: {paused: ["which?"], results: [inner done], inner_calls: 2}
    impact: fix
    harm: skipped approval
    triggers: [create_agent and nested run]
    note: "An `interrupt()` in an agent that a tool calls pauses the outer agent again, and its tokens stay out of the outer stream. Make sure that your client handles that pause."

state_updated_on_resume:
  - observed: [Ada]
  - since: langchain 1.2.16
    observed: [Bo]
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "A tool call no longer stores its own copy of the state, so after a resume the tool sees the state as it is then. Check tools that read state which is edited during a pause."
    source: "https://github.com/langchain-ai/langchain/pull/36960"

cancelled:
  - observed: {log: [tool stopped], stored: ["human: go", "ai: wait()"], next: [tools]}
