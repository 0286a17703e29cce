request:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed:
      shown:
        - type: tool_approval
          tool_call_id: c1
          name: pay
          args: {amount: 5}
          description: "Tool execution requires approval\n\nTool: pay\nArgs: {'amount': 5}"
      ran: ["lookup(a)"]
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

decisions:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed:
      ran: ["pay(1)", "pay(20)"]
      results:
        - paid 1
        - "Edited. Executed instead: pay with arguments {\"amount\": 20}.\n\nTool response:\npaid 20"
        - "User rejected the tool call for `pay` with id c3. The tool was not executed. Do not retry this tool call unless the user explicitly requests it."
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

one_of_two:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: {ran: ["pay(2)"], waiting: [c1]}
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

invalid_edit:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: [{$raised: ValidationError}, {$raised: ValidationError}]
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

edit_of_json_schema_tool:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: [paid much]
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

condition:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: {ran: ["pay(5)"], ended: paused}
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

call_without_id:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: {$raised: ValueError}
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

unknown_mode:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed: {$raised: ValueError}
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."

with_retry:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(interrupt_mode)"
  - since: langchain 1.4.6
    observed:
      review first: {ended: done, ran: ["lookup(a)", "lookup(a)"]}
      retry first: {ended: paused, ran: ["lookup(a)"]}
    impact: new
    note: "With `interrupt_mode=\"per_call\"`, `HumanInTheLoopMiddleware` raises one interrupt for each tool call."
