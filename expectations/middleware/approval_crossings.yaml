edit_and_guard:
  - observed: {guard first: [], HumanInTheLoopMiddleware first: []}
  - since: langchain 1.4.2
    observed: {guard first: ["pay(5000)"], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A `wrap_tool_call` guard that is listed before `HumanInTheLoopMiddleware` checks the model's original arguments, while the tool runs with the reviewer's edited ones. List `HumanInTheLoopMiddleware` first."

edit_and_later_hook:
  - observed: [{amount: 5000}]
  - since: langchain 1.4.2
    observed: [{amount: 5}]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "An `after_model` hook that runs after a review sees the model's original arguments, where it saw the edited ones. Check them in a `wrap_tool_call` wrapper that is listed after `HumanInTheLoopMiddleware`."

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
    note: "A call that a reviewer edits into another tool is not retried by a `ToolRetryMiddleware` for that tool which is listed earlier, so its error ends the run. List `HumanInTheLoopMiddleware` first."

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
    cause: tool-limit-blocks-calls
    note: "`ToolCallLimitMiddleware` no longer ends the run when its limit is reached, and its `run_limit` count starts again after an interrupt, so a reviewed call can run over the limit. Check the limit in the tool."

edit_and_emulator:
  - observed: {LLMToolEmulator first: [], HumanInTheLoopMiddleware first: []}
  - since: langchain 1.4.2
    observed: {LLMToolEmulator first: ["pay(5)"], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware]
    note: "A call that a reviewer edits into an emulated tool really runs if `LLMToolEmulator` is listed earlier. List `HumanInTheLoopMiddleware` first."

edit_and_pii:
  - observed: {"PIIMiddleware[email] first": [ai], HumanInTheLoopMiddleware first: [ai]}
  - since: langchain 1.4.2
    observed: {"PIIMiddleware[email] first": [], HumanInTheLoopMiddleware first: []}
    cause: edit-is-applied-at-the-call
    impact: fix
    harm: wrong result
    triggers: [HumanInTheLoopMiddleware]
    note: "A reviewer's edited arguments reach the model only in the tool's result, so `PIIMiddleware` with `apply_to_tool_results` redacts them; before, they were sent raw in the call. Nothing to do."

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
    note: "After a reviewer's edit, the summary model is sent the original call as well as the edited one, where it saw only the edited one. Check summaries of such threads."

rejection_and_structured_output:
  - observed: {value: 1}
  - since: langchain 1.3.15
    observed: {value: 2}
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: structured-response-is-reset
    note: "When a reviewer rejects a tool call on a later turn, the model is asked again; before, the run ended with the previous turn's structured response. Expect another model call."
    source: "https://github.com/langchain-ai/langchain/pull/39248"
