two_review_middleware:
  - observed: {HumanInTheLoopMiddleware first: ["pay(5)"], SecondReview first: ["pay(5)"]}
    note: "Yes, in both orders."
  - since: langchain 1.4.2
    observed: {HumanInTheLoopMiddleware first: ["pay(5)"], SecondReview first: ["pay(5000)"]}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "A second `HumanInTheLoopMiddleware` that is listed earlier erases a reviewer's edit, so the model's original call runs. Use one for all tools."

second_reviewer:
  - observed: {shown: {amount: 5}, ran: ["pay(5)"]}
    note: "The second reviewer sees the edited call, and that call runs."
  - since: langchain 1.4.2
    observed: {shown: {amount: 5000}, ran: ["pay(5000)"]}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "When two `HumanInTheLoopMiddleware` review one call, the second reviewer sees the model's original call, and approving it undoes the first one's edit. Use one review for each tool."

subclass_with_state:
  - observed: ["pay(5)"]
    note: "Yes."
  - since: langchain 1.4.2
    observed: ["pay(5000)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and def state_schema, HumanInTheLoopMiddleware and a special case]
    note: "A subclass of `HumanInTheLoopMiddleware` with its own `state_schema` loses a reviewer's edit, so the model's original call runs. Derive your schema from `HumanInTheLoopMiddleware.state_schema`."

subclass_with_wrapper:
  - observed: ["pay(5)"]
    note: "Yes."
  - since: langchain 1.4.2
    observed: ["pay(5000)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and def wrap_tool_call, HumanInTheLoopMiddleware and a special case]
    note: "A subclass of `HumanInTheLoopMiddleware` that defines `wrap_tool_call` ignores a reviewer's edit, so the model's original call runs. Call `super().wrap_tool_call`."

arguments_set_by_wrapper:
  - observed: {fix_amount first: ["pay(1)"], HumanInTheLoopMiddleware first: ["pay(1)"]}
    note: "Yes, in both orders."
  - since: langchain 1.4.2
    observed: {fix_amount first: ["pay(5)"], HumanInTheLoopMiddleware first: ["pay(1)"]}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware and tool wrapper]
    note: "A reviewer's edit overwrites the arguments that an earlier `wrap_tool_call` wrapper set. List `HumanInTheLoopMiddleware` before the wrapper."

edit_of_return_direct_tool:
  - observed: found
    note: "The tool's result."
  - since: langchain 1.4.2
    observed: "Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: lookup with arguments {\"key\": \"b\"}.\n\nTool response:\nfound"
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware and direct tool]
    note: "After a reviewer edits the call of a `return_direct` tool, the agent's final message starts with a notice that is meant for the model. Pass `edit_notice=None`."

edit_into_limited_tool:
  - observed: ["pay(1)"]
    note: "Yes, when the limit is listed first."
  - since: langchain 1.4.2
    observed: ["pay(1)", "pay(2)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware and ToolCallLimitMiddleware]
    note: "A call that a reviewer edits into another tool no longer counts against that tool's `ToolCallLimitMiddleware`, so it runs over the limit. Check the limit in the tool."

subclass_with_own_init:
  - observed: paused
    note: "Yes."
  - since: langchain 1.4.6
    observed: {$raised: AttributeError}
    impact: loud
    harm: error
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "A subclass of `HumanInTheLoopMiddleware` that does not call `super().__init__` raises `AttributeError` after each model call. Call it."
