blocked_reply_and_fallback:
  - observed:
      ModelFallbackMiddleware first: {$raised: PIIDetectionError}
      "PIIMiddleware[email] first": {$raised: PIIDetectionError}
  - since: langchain 1.7.0
    observed:
      ModelFallbackMiddleware first: from spare
      "PIIMiddleware[email] first": {$raised: PIIDetectionError}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, PIIDetectionError]
    note: "A reply that `PIIMiddleware` blocks counts as a model failure, so a fallback that is listed earlier replies, where `PIIDetectionError` ended the run. List `PIIMiddleware` first."

blocked_reply_and_retry:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed:
      default:
        ModelRetryMiddleware first: {$raised: PIIDetectionError}
        "PIIMiddleware[email] first": {$raised: PIIDetectionError}
      any exception:
        ModelRetryMiddleware first: {$raised: PIIDetectionError}
        "PIIMiddleware[email] first": {$raised: PIIDetectionError}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."
  - since: langchain 1.7.0
    observed:
      default:
        ModelRetryMiddleware first: {$raised: PIIDetectionError}
        "PIIMiddleware[email] first": {$raised: PIIDetectionError}
      any exception:
        ModelRetryMiddleware first: second try
        "PIIMiddleware[email] first": {$raised: PIIDetectionError}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, PIIDetectionError]
    note: "A `ModelRetryMiddleware` with `retry_on=(Exception,)` that is listed earlier asks again after a reply that `PIIMiddleware` blocks, where `PIIDetectionError` ended the run. List `PIIMiddleware` first."

blocked_result_and_retry:
  - observed:
      ToolRetryMiddleware first: {ended: {$raised: PIIDetectionError}, runs: 1}
      "PIIMiddleware[email] first": {ended: {$raised: PIIDetectionError}, runs: 1}
  - since: langchain 1.7.0
    observed:
      ToolRetryMiddleware first: {ended: done, runs: 3}
      "PIIMiddleware[email] first": {ended: {$raised: PIIDetectionError}, runs: 1}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, PIIDetectionError]
    note: "When `PIIMiddleware` blocks a tool's result, a retry or error handler that is listed earlier swallows the `PIIDetectionError`, and a retry runs the tool again. List `PIIMiddleware` first."

blocked_result_and_error_handler:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed:
      ToolErrorMiddleware first: {$raised: PIIDetectionError}
      "PIIMiddleware[email] first": {$raised: PIIDetectionError}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"
  - since: langchain 1.7.0
    observed:
      ToolErrorMiddleware first: done
      "PIIMiddleware[email] first": {$raised: PIIDetectionError}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware, RedactionRule, PIIDetectionError]
    note: "When `PIIMiddleware` blocks a tool's result, a retry or error handler that is listed earlier swallows the `PIIDetectionError`, and a retry runs the tool again. List `PIIMiddleware` first."

address_in_tool_error:
  - observed:
      ToolRetryMiddleware first: ["[REDACTED_EMAIL]"]
      "PIIMiddleware[email] first": ["[REDACTED_EMAIL]"]

reply_seen_by_wrapper:
  - observed: {audit first: "ada@example.org", "PIIMiddleware[email] first": "ada@example.org"}
  - since: langchain 1.7.0
    observed: {audit first: "[REDACTED_EMAIL]", "PIIMiddleware[email] first": "ada@example.org"}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "With `apply_to_output`, a `wrap_model_call` wrapper that is listed before `PIIMiddleware` gets the redacted reply, where it got the raw one. List it after `PIIMiddleware` if it needs the raw reply."

history_and_summary:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {SummarizationMiddleware first: true, "PIIMiddleware[email] first": true}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed:
      SummarizationMiddleware first: {$raised: TypeError}
      "PIIMiddleware[email] first": {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {SummarizationMiddleware first: true, "PIIMiddleware[email] first": true}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.7.1
    observed: {SummarizationMiddleware first: true, "PIIMiddleware[email] first": false}
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` that is listed before `SummarizationMiddleware` redacts earlier user messages before the summary model is sent them. List it first to keep them from that model."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

address_in_summary:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {SummarizationMiddleware first: true, "PIIMiddleware[email] first": true}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed:
      SummarizationMiddleware first: {$raised: TypeError}
      "PIIMiddleware[email] first": {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {SummarizationMiddleware first: true, "PIIMiddleware[email] first": true}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.7.1
    observed: {SummarizationMiddleware first: false, "PIIMiddleware[email] first": true}
    cause: every-user-message-is-scanned
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` that is listed after `SummarizationMiddleware` also redacts the summary, which reached the model raw. Expect redacted text in summaries."
    source: "https://github.com/langchain-ai/langchain/pull/42519"

turn_after_blocked_input:
  - observed: {second_turn: done, sent: [["human: ada@example.org", "human: sorry"]]}
  - since: langchain 1.7.1
    observed: {second_turn: {$raised: PIIDetectionError}, sent: []}
    cause: every-user-message-is-scanned
    impact: loud
    harm: error
    triggers: [PIIMiddleware]
    note: "A user message that `PIIMiddleware` blocked stays in the thread, and now blocks every later turn too. Remove it from the thread when you catch the error."
    source: "https://github.com/langchain-ai/langchain/pull/42519"
