recovers:
  - observed: {results: [found], runs: 3}

failure_text:
  - observed: ["Tool 'lookup' failed after 3 attempts with RuntimeError"]
  - since: langchain 1.1.0
    observed:
      - "Tool 'lookup' failed after 3 attempts with RuntimeError: internal detail. Please try again."
    impact: silent
    harm: leak
    triggers: [ToolRetryMiddleware]
    note: "When `ToolRetryMiddleware` gives up, the model is sent the exception's text as well as its type. Pass a function as `on_failure` to hide internal details."

unlisted_error:
  - observed: {messages: ["human: go", "ai: lookup()", "tool: c1 error", "ai: done"], runs: 1}
  - since: langchain 1.3.14
    observed: {messages: {$raised: KeyError}, runs: 1}
    impact: loud
    harm: error
    triggers: [ToolRetryMiddleware]
    note: "A tool's exception that is not in `retry_on` of `ToolRetryMiddleware` ends the run, whatever `on_failure` says; before, it became an error message. Widen `retry_on`, or add `ToolErrorMiddleware`."
    source: "https://github.com/langchain-ai/langchain/pull/38845"

on_failure:
  - observed: [["human: go", "ai: lookup()", "tool: c1 error", "ai: done"], [Sorry.]]
  - since: langchain 1.1.0
    observed: [{$raised: KeyError}, [Sorry.]]
    impact: deprecation
    harm: error
    triggers: [ToolRetryMiddleware]
    cause: tool-retry-modes-renamed
    note: "`ToolRetryMiddleware` with `on_failure=\"error\"` raises the tool's exception, where that value gave an error result. Pass `\"continue\"` to keep the result."

first_on_failure_names:
  - observed: [{$raised: KeyError}, done]
  - since: langchain 1.1.0
    observed: [{$raised: KeyError}, done]
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: error
    triggers: [ToolRetryMiddleware]
    cause: tool-retry-modes-renamed
    note: "`ToolRetryMiddleware` calls its `on_failure` modes `\"error\"` and `\"continue\"`, and the old names warn. Rename `\"raise\"` and `\"return_message\"`."

other_tool:
  - observed: {ended: {$raised: KeyError}, runs: 1}

interrupt:
  - observed: {ended: done, runs: 3}
  - since: langchain 1.3.12
    observed: {ended: paused, runs: 1}
    impact: fix
    harm: skipped approval
    triggers: [ToolRetryMiddleware]
    note: "A tool's `interrupt()` or `Command.PARENT` passes through `ToolRetryMiddleware`; before, the tool was retried and the pause became an error message. Make sure that your client handles that pause."

model_error_in_tool:
  - unsupported: "langchain_core.exceptions:ModelAuthenticationError"
  - since: langchain 1.3.16
    observed: {ended: {$raised: ModelAuthenticationError}, runs: 1}
    impact: new
    note: "Model errors say whether they are retryable, and by default `ModelRetryMiddleware` and `ToolRetryMiddleware` raise those that are not at once."
    source: "https://github.com/langchain-ai/langchain/pull/39538"

delays:
  - observed: [1.0, 2.0, 4.0, 5]

negative_options:
  - observed:
      max_retries: {$raised: ValueError}
      initial_delay: {$raised: ValueError}
      max_delay: {$raised: ValueError}
      backoff_factor: {$raised: ValueError}

context_overflow_in_tool:
  - unsupported: "langchain_core.exceptions:ContextOverflowError"
  - since: langchain-core 1.2.11
    observed: {ended: done, runs: 3}
    not_run: [langchain-core 1.2.10]
    impact: new
    note: "A chat model can raise `ContextOverflowError` when its input exceeds the context window."
  - since: langchain 1.3.16
    observed: {ended: {$raised: ContextOverflowError}, runs: 1}
    cause: only-retryable-errors-are-retried
    impact: loud
    harm: error
    triggers: [ToolRetryMiddleware]
    note: "By default, a model error inside a tool that is not retryable, such as `ContextOverflowError`, passes `ToolRetryMiddleware` and ends the run; before, it was retried and became an error result. Catch it, or pass `retry_on=(Exception,)`."
