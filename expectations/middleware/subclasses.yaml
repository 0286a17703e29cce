sync_guard_on_approval:
  - observed: {ending: {$raised: NotImplementedError}, ran: []}
    note: "No. The run raises `NotImplementedError`."
  - since: langchain 1.4.2
    observed: {ending: done, ran: ["pay(5)"]}
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and def wrap_tool_call and a special case]
    note: "In an async run, the sync `wrap_tool_call` of a `HumanInTheLoopMiddleware` subclass is skipped and the tool runs; before, the run raised `NotImplementedError`. Define `awrap_tool_call` too, and call `super()` in both."

sync_guard_on_pii:
  - observed: {ending: {$raised: NotImplementedError}, ran: []}
    note: "No. The run raises `NotImplementedError`."
  - since: langchain 1.7.0
    observed: {ending: done, ran: ["pay(5)"]}
    cause: redaction-inside-the-call
    impact: silent
    harm: skipped approval
    triggers: [PIIMiddleware and def wrap_tool_call and a special case]
    note: "In an async run, the sync `wrap_tool_call` of a `PIIMiddleware` subclass is skipped and the tool runs; before, the run raised `NotImplementedError`. Define `awrap_tool_call` too, and call `super()` in both."

edit_with_async_wrapper:
  - observed: ["pay(5)"]
    note: "Yes."
  - since: langchain 1.4.2
    observed: ["pay(5000)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and def awrap_tool_call and a special case]
    note: "In an async run, a subclass of `HumanInTheLoopMiddleware` that defines `awrap_tool_call` ignores a reviewer's edit, so the model's original call runs. Call `super().awrap_tool_call`."

pii_update_as_alarm:
  - observed: {ending: done, alarms: []}
    note: "Yes. Clean input gives no update."
  - since: langchain 1.7.1
    observed: {ending: {$raised: KeyError}, alarms: []}
    cause: every-user-message-is-scanned
    impact: loud
    harm: error
    triggers: [PIIMiddleware and a special case]
    note: "`PIIMiddleware.before_model` returns an update without `messages` for clean input, so a subclass that takes any update for a match is misled or raises `KeyError`. Test for the `messages` key."

pii_exemption:
  - observed: "support@example.org"
    note: "Yes."
  - since: langchain 1.7.0
    observed: "[REDACTED_EMAIL]"
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_output= and a special case]
    note: "A subclass of `PIIMiddleware` can no longer exempt a reply in `after_model`, because the reply is already redacted. Put the exemption in a `detector`."

attribute_named_summarizer:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: done
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: done
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.4.5
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware and .summarizer, SummarizationMiddleware and def summarizer]
    note: "`SummarizationMiddleware` calls `self.summarizer` to write the summary, so a subclass that keeps a model under that name raises `TypeError`. Rename your attribute."

context_editing_with_own_init:
  - observed: done
    note: "Yes."
  - since: langchain 1.3.16
    observed: {$raised: AttributeError}
    impact: loud
    harm: error
    triggers: [ContextEditingMiddleware and a special case]
    note: "A subclass of `ContextEditingMiddleware` that does not call `super().__init__` raises `AttributeError` at each model call. Call it."

fallback_with_own_init:
  - observed: from the fallback
    note: "Yes."
  - since: langchain 1.6.0
    observed: {$raised: AttributeError}
    impact: loud
    harm: error
    triggers: [ModelFallbackMiddleware and a special case]
    note: "A subclass of `ModelFallbackMiddleware` that does not call `super().__init__` raises `AttributeError` when the model fails, and no fallback is tried. Call it."
