edit_and_guard:
  - observed: {guard first: [], HumanInTheLoopMiddleware first: []}
  - since: langchain 1.4.2
    observed: {guard first: ["pay(5000)"], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edit is applied only as the tool is called, so hooks and middleware listed earlier see the model's original call. A `wrap_tool_call` guard checks the old arguments while the tool runs with the edited ones, and an edit can bypass a retry or an emulator. List `HumanInTheLoopMiddleware` before guards, retries and emulators."

edit_and_later_hook:
  - observed: [{amount: 5000}]
  - since: langchain 1.4.2
    observed: [{amount: 5}]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edit is applied only as the tool is called, so hooks and middleware listed earlier see the model's original call. A `wrap_tool_call` guard checks the old arguments while the tool runs with the edited ones, and an edit can bypass a retry or an emulator. List `HumanInTheLoopMiddleware` before guards, retries and emulators."

edit_and_retry:
  - observed:
      ToolRetryMiddleware first: ["lookup(b)", "lookup(b)"]
      HumanInTheLoopMiddleware first: ["lookup(b)", "lookup(b)"]
  - since: langchain 1.4.2
    observed:
      ToolRetryMiddleware first: {$raised: TimeoutError}
      HumanInTheLoopMiddleware first: ["lookup(b)", "lookup(b)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edit is applied only as the tool is called, so hooks and middleware listed earlier see the model's original call. A `wrap_tool_call` guard checks the old arguments while the tool runs with the edited ones, and an edit can bypass a retry or an emulator. List `HumanInTheLoopMiddleware` before guards, retries and emulators."

edit_and_tool_limit:
  - observed:
      "ToolCallLimitMiddleware[pay] first": ["pay(1)"]
      HumanInTheLoopMiddleware first: ["pay(1)"]
  - since: langchain 1.0.4
    observed:
      "ToolCallLimitMiddleware[pay] first": ["pay(1)", "pay(2)"]
      HumanInTheLoopMiddleware first: ["pay(1)", "pay(2)"]
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    note: "`ToolCallLimitMiddleware` blocks excess calls before they run and lets the agent go on, where it used to end the run. With `exit_behavior=\"end\"` it raises beside another tool's call, and a `run_limit` above `thread_limit` is refused. Set `exit_behavior` yourself."

edit_and_emulator:
  - observed: {LLMToolEmulator first: [], HumanInTheLoopMiddleware first: []}
  - since: langchain 1.4.2
    observed: {LLMToolEmulator first: ["pay(5)"], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edit is applied only as the tool is called, so hooks and middleware listed earlier see the model's original call. A `wrap_tool_call` guard checks the old arguments while the tool runs with the edited ones, and an edit can bypass a retry or an emulator. List `HumanInTheLoopMiddleware` before guards, retries and emulators."

edit_and_pii:
  - observed: {"PIIMiddleware[email] first": [ai], HumanInTheLoopMiddleware first: [ai]}
  - since: langchain 1.4.2
    observed: {"PIIMiddleware[email] first": [], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "After a reviewer's edit, the history and summaries keep the model's original call, the edit is stored under `hitl_edited_tool_calls`, and the tool's result starts with a notice. An edit to an unknown tool raises, and the agent always has a `tools` node. Read the latest review's edits from that key in `get_state`, and pass `edit_notice=None` to drop the notice."

rejection_and_pii:
  - observed: {"PIIMiddleware[email] first": false, HumanInTheLoopMiddleware first: false}

rejection_and_tool_limit:
  - observed: {ToolCallLimitMiddleware first: [], HumanInTheLoopMiddleware first: []}

review_of_blocked_call:
  - observed:
      ToolCallLimitMiddleware first: [{amount: 1}, {amount: 2}]
      HumanInTheLoopMiddleware first: [{amount: 1}, {amount: 2}]

pause_and_run_limit:
  - observed: {ModelCallLimitMiddleware first: 4, HumanInTheLoopMiddleware first: 4}

edit_and_summary:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: [EDITED]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [EDITED]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.4.2
    observed: [ORIGINAL, EDITED]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "After a reviewer's edit, the history and summaries keep the model's original call, the edit is stored under `hitl_edited_tool_calls`, and the tool's result starts with a notice. An edit to an unknown tool raises, and the agent always has a `tools` node. Read the latest review's edits from that key in `get_state`, and pass `edit_notice=None` to drop the notice."

rejection_and_structured_output:
  - observed: {value: 1}
  - since: langchain 1.3.15
    observed: {value: 2}
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "Each model call resets `structured_response` to `None`, in streamed updates too. A turn with no structured answer no longer returns the previous turn's, and an invalid or rejected one is asked for again. Test the value for `None`, not for the key."
    source: "https://github.com/langchain-ai/langchain/pull/39248"
