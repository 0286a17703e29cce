recovers:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: {ended: done, model_calls: 3}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

every_attempt_fails:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed:
      ended: "Model call failed after 3 attempts with RuntimeError: internal detail"
      model_calls: 3
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

on_failure:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: [{ended: {$raised: TimeoutError}, model_calls: 1}, {ended: Sorry., model_calls: 1}]
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

unlisted_error:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: {ended: "Model call failed after 1 attempt with KeyError: 'a'", model_calls: 1}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."
  - since: langchain 1.3.16
    observed: {ended: {$raised: KeyError}, model_calls: 1}
    impact: loud
    harm: error
    triggers: [ModelRetryMiddleware]
    note: "A model's exception that is not in `retry_on` of `ModelRetryMiddleware` is raised, and so reaches an outer fallback, whatever `on_failure` says; before, it became the reply. Widen `retry_on`, or catch it."
    source: "https://github.com/langchain-ai/langchain/pull/38960"

standard_errors:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.3.16
    observed:
      - {ended: done, model_calls: 2}
      - {ended: {$raised: ModelAuthenticationError}, model_calls: 1}
    impact: new
    note: "Model errors say whether they are retryable, and by default `ModelRetryMiddleware` and `ToolRetryMiddleware` raise those that are not at once."
    source: "https://github.com/langchain-ai/langchain/pull/39538"

interrupt:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: {ended: failed, model_calls: 3}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."
  - since: langchain 1.3.15
    observed: {ended: paused, model_calls: 1}
    cause: control-flow-passes-retries
    impact: fix
    harm: skipped approval
    triggers: [ModelRetryMiddleware, ModelFallbackMiddleware]
    note: "An `interrupt()` inside a model call passes through `ModelRetryMiddleware` and `ModelFallbackMiddleware`; before, it counted as a failure and the run did not pause. Make sure that your client handles that pause."

delays:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: [1.0, 2.0, 4.0, 5]
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

context_overflow:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain-core 1.2.11
    observed: {ended: failed, model_calls: 3}
    not_run: [langchain-core 1.2.10]
    impact: new
    note: "A chat model can raise `ContextOverflowError` when its input exceeds the context window."
  - since: langchain 1.3.16
    observed: {ended: {$raised: ContextOverflowError}, model_calls: 1}
    cause: only-retryable-errors-are-retried
    impact: loud
    harm: error
    triggers: [ModelRetryMiddleware]
    note: "By default, `ModelRetryMiddleware` raises a model error that is not retryable, such as `ContextOverflowError`; before, it was retried and then became the reply. Catch it, or pass `retry_on=(Exception,)`."
