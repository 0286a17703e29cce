action_requests:
  - observed:
      - name: pay
        args: {amount: 5}
        description: "Tool execution requires approval\n\nTool: pay\nArgs: {'amount': 5}"

decisions_offered:
  - observed: [{action_name: pay, allowed_decisions: [approve, edit, reject]}]
  - since: langchain 1.2.17
    observed: [{action_name: pay, allowed_decisions: [approve, edit, reject, respond]}]
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "`interrupt_on={\"tool\": True}` also lets the reviewer `respond` in the tool's place. List `allowed_decisions` if your client cannot handle that."
    source: "https://github.com/langchain-ai/langchain/pull/37095"

custom_description:
  - observed:
      action_requests:
        - {name: pay, args: {amount: 5}, description: "Pay?"}
        - {name: lookup, args: {key: a}, description: c2}
      review_configs:
        - {action_name: pay, allowed_decisions: [edit]}
        - {action_name: lookup, allowed_decisions: [approve]}

entry_without_decisions:
  - observed: {"false": done, empty: done, misspelt: done}
  - since: langchain 1.3.15
    observed: {"false": done, empty: {$raised: ValueError}, misspelt: {$raised: ValueError}}
    impact: loud
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "An `interrupt_on` entry with no `allowed_decisions` raises `ValueError`; before, that tool ran without review. Give it decisions, or `False`."

approve:
  - observed: {before: [], after: ["lookup(a)", "pay(5)"]}

call_order:
  - observed: ["human: go", "ai: lookup() pay()", "tool: c2 success", "tool: c1 success", "ai: done"]
  - since: langchain 1.1.0
    observed: ["human: go", "ai: pay() lookup()", "tool: c1 success", "tool: c2 success", "ai: done"]
    impact: fix
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "After a human review, tool calls keep the model's order; before, reviewed calls moved to the end. Check code that relies on their order."

reject:
  - observed: ["User rejected the tool call for `pay` with id c1"]
  - since: langchain 1.3.4
    observed:
      - "User rejected the tool call for `pay` with id c1. The tool was not executed. Do not retry this tool call unless the user explicitly requests it."
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: The result of a rejected tool call tells the model not to retry. Do not compare its text.
    source: "https://github.com/langchain-ai/langchain/pull/37859"

reject_with_reason:
  - observed: [Too much.]
  - since: langchain 1.3.17
    observed: ["User rejected the tool call for `pay` with reason: Too much."]
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's reason for a rejection reaches the model inside a sentence of langchain's. Do not compare its text."

rejection_fields:
  - observed: {$ToolMessage: {name: pay, tool_call_id: c1, status: error}}
  - since: langchain 1.5.2
    observed:
      $ToolMessage:
        additional_kwargs: {lc_source: hitl_interrupt_decision, lc_data: {decision: reject}}
        name: pay
        tool_call_id: c1
        status: error
    cause: decision-is-labelled
    impact: silent
    harm: cosmetic
    triggers: [HumanInTheLoopMiddleware]
    note: "The result of a rejected tool call has `lc_source` and `lc_data` in its `additional_kwargs`. Update tests that compare all of it."
    source: "https://github.com/langchain-ai/langchain/pull/41928"

respond:
  - unsupported: "langchain.agents.middleware.human_in_the_loop:RespondDecision"
  - since: langchain 1.2.17
    observed: {content: Paid by hand., status: success, ran: []}
    impact: new
    note: "A reviewer's `respond` decision (`RespondDecision`) gives a tool call's result without running the tool."
    source: "https://github.com/langchain-ai/langchain/pull/37095"

mixed_decisions:
  - observed:
      ran: ["pay(1)", "pay(30)"]
      messages:
        - "human: go"
        - "ai: pay() pay() pay()"
        - "tool: c2 error"
        - "tool: c1 success"
        - "tool: c3 success"
        - "ai: done"

bad_decisions:
  - observed:
      too few: {$raised: ValueError}
      not allowed: {$raised: ValueError}
      bare list: {$raised: TypeError}

new_message_while_paused:
  - observed: {sent: ["human: go", "ai: pay()", "human: never mind"], ran: []}

condition:
  - observed: [{amount: 5}, {amount: 500}]
  - since: langchain 1.3.3
    observed: [{amount: 500}]
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "`when` in `interrupt_on` is honoured, so calls that do not meet it run without review; before, it was ignored and every call paused. Check each condition."

edit_in_history:
  - observed: {amount: 5}
  - since: langchain 1.4.2
    observed: {amount: 500}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "After a reviewer's edit, the history keeps the model's original call, where it held the edited one. Read what ran from the notice that starts the tool's result."

edit_result:
  - observed: [paid 5]
  - since: langchain 1.4.2
    observed:
      - "Note: a human reviewer replaced this tool call before it ran. The call recorded in your message is the one you produced, not the one that executed. This was intentional and authorized. Do not re-issue your original call. Executed instead: pay with arguments {\"amount\": 5}.\n\nTool response:\npaid 5"
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "The result of a call that a reviewer edited starts with a notice that names the edited call. Pass `edit_notice=None` to drop it."

edit_notice:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(edit_notice)"
  - since: langchain 1.4.2
    observed:
      empty: ["Edited. Executed instead: lookup with arguments {\"key\": \"b\"}."]
      blocks:
        - - type: text
            text: "Edited. Executed instead: lookup with arguments {\"key\": \"b\"}.\n\nTool response:"
          - {type: text, text: found}
      command:
        - "Edited. Executed instead: lookup with arguments {\"key\": \"b\"}.\n\nTool response:\nfound"
    impact: new
    note: "`HumanInTheLoopMiddleware` takes `edit_notice`, the text that starts the result of an edited call."

edit_notice_off:
  - unsupported: "langchain.agents.middleware:HumanInTheLoopMiddleware(edit_notice)"
  - since: langchain 1.4.2
    observed: [paid 5]
    impact: new
    note: "`HumanInTheLoopMiddleware` takes `edit_notice`, the text that starts the result of an edited call."

edit_to_other_tool:
  - observed: {ran: ["lookup(a)"], last: "tool: c1 success"}

edit_to_unknown_tool:
  - observed: done
  - since: langchain 1.4.2
    observed: {$raised: ValueError}
    cause: edit-is-applied-at-the-call
    impact: loud
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edit to an unknown tool raises `ValueError`, where the run went on. Check the tool's name before you resume."

edit_and_reused_id:
  - observed: ["lookup(a)", "pay(5)"]

stored_keys:
  - observed: [messages]
  - since: langchain 1.4.2
    observed: [hitl_edited_tool_calls, messages]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "The state of an agent with `HumanInTheLoopMiddleware` has a private key, `hitl_edited_tool_calls`. Allow for it if you compare stored state."

nodes:
  - observed: [__start__, model, HumanInTheLoopMiddleware.after_model]
  - since: langchain 1.4.2
    observed: [__start__, model, tools, HumanInTheLoopMiddleware.after_model]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "An agent with `HumanInTheLoopMiddleware` has a `tools` node even if it has no tools. Update stored drawings."

response_fields:
  - unsupported: "langchain.agents.middleware.human_in_the_loop:RespondDecision"
  - since: langchain 1.2.17
    observed: {}
    impact: new
    note: "A reviewer's `respond` decision (`RespondDecision`) gives a tool call's result without running the tool."
  - since: langchain 1.5.2
    observed: {lc_source: hitl_interrupt_decision, lc_data: {decision: respond}}
    cause: decision-is-labelled
    impact: silent
    harm: cosmetic
    triggers: [HumanInTheLoopMiddleware]
    note: "The result that a reviewer gives with `respond` has `lc_source` and `lc_data` in its `additional_kwargs`. Update tests that compare all of it."
