tool_request:
  - observed:
      - {call: {name: pay, args: {amount: 5}, id: c1, type: tool_call}, tool: pay, state: [messages]}
      - {call: {name: steal, args: {}, id: c2, type: tool_call}, tool: null, state: [messages]}

arguments_overridden:
  - observed: {ran: ["pay(1)"], stored: {amount: 5}}

errors_seen_by_tool_wrapper:
  - observed: [{$raised: KeyError}, error]

rerouted_to_return_direct:
  - observed: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]
  - since: langchain 1.4.2
    observed: ["human: go", "ai: pay()", "tool: c1 success"]
    cause: return-direct-follows-the-tool
    impact: silent
    harm: wrong result
    triggers: [create_agent and tool wrapper, HumanInTheLoopMiddleware, create_agent and direct tool and a special case]
    note: "`return_direct` follows the tool that ran, not the one that the model named, so a rerouted call can end the run. Check wrappers that swap tools."

rerouted_from_return_direct:
  - observed: ["human: go", "ai: lookup()", "tool: c1 success"]
    note: "Yes. The tool that the model named decides."
  - since: langchain 1.4.2
    observed: ["human: go", "ai: lookup()", "tool: c1 success", "ai: done"]
    cause: return-direct-follows-the-tool
    impact: silent
    harm: wrong result
    triggers: [create_agent and tool wrapper and direct tool, HumanInTheLoopMiddleware and direct tool]
    note: "A call that is rerouted from a `return_direct` tool to an ordinary one no longer ends the run. Expect another model call."
