retry_and_fallback:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed:
      ModelFallbackMiddleware first: {ended: gave up, first_model_calls: 3}
      ModelRetryMiddleware first: {ended: from spare, first_model_calls: 1}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

unlisted_error_and_fallback:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: gave up
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."
  - since: langchain 1.3.16
    observed: from spare
    impact: loud
    harm: error
    triggers: [ModelRetryMiddleware]
    note: "A model's exception that is not in `retry_on` of `ModelRetryMiddleware` is raised, and so reaches an outer fallback, whatever `on_failure` says; before, it became the reply. Widen `retry_on`, or catch it."
    source: "https://github.com/langchain-ai/langchain/pull/38960"

retry_and_model_limit:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: done
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

retry_and_structured_output:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: ["human: go", "ai: gave up", "ai: Answer()", "tool: c1 success"]
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

invalid_response_and_fallback:
  - observed: {value: 2}

retry_and_error_handler:
  - unsupported: "langchain.agents.middleware:ToolErrorMiddleware"
  - since: langchain 1.3.14
    observed:
      ToolErrorMiddleware first: {results: [from retry], runs: 3}
      ToolRetryMiddleware first: {results: [from handler], runs: 1}
    impact: new
    note: "`ToolErrorMiddleware` turns the tool exceptions that you choose into error messages for the model."
    source: "https://github.com/langchain-ai/langchain/pull/38781"

retry_and_handoff:
  - observed: {messages: ["human: go", "ai: lookup()", "tool: c1 error", "ai: done"], subagent_runs: 3}
  - since: langchain 1.3.12
    observed:
      messages: ["human: go", "ai: lookup()", "tool: c1 success", "ai: done"]
      subagent_runs: 1
    impact: fix
    harm: skipped approval
    triggers: [ToolRetryMiddleware]
    note: "A tool's `interrupt()` or `Command.PARENT` passes through `ToolRetryMiddleware`; before, the tool was retried and the pause became an error message. Make sure that your client handles that pause."

both_limits:
  - observed: {ModelCallLimitMiddleware first: 1, ToolCallLimitMiddleware first: 1}
  - since: langchain 1.0.4
    observed: {ModelCallLimitMiddleware first: null, ToolCallLimitMiddleware first: 1}
    impact: silent
    harm: wrong result
    triggers: [ToolCallLimitMiddleware]
    cause: tool-limit-blocks-calls
    note: "With `exit_behavior=\"end\"`, `ToolCallLimitMiddleware` ends the run before a `ModelCallLimitMiddleware` that is listed earlier has counted the last model call. List `ToolCallLimitMiddleware` first."

summary_and_model_limit:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {SummarizationMiddleware first: 1, ModelCallLimitMiddleware first: 0}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed:
      SummarizationMiddleware first: {$raised: TypeError}
      ModelCallLimitMiddleware first: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {SummarizationMiddleware first: 1, ModelCallLimitMiddleware first: 0}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

summary_and_tool_limit:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: ["pay(1)"]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: ["pay(1)"]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

selector_and_fallback:
  - observed: {fallback first: from spare, selector first: {$raised: TimeoutError}}

todo_prompt_and_retry:
  - observed: {ModelFallbackMiddleware first: 2, TodoListMiddleware first: 1}
  - since: langchain 1.1.0
    observed: {ModelFallbackMiddleware first: 1, TodoListMiddleware first: 1}
    impact: silent
    harm: wrong result
    triggers: [TodoListMiddleware]
    note: "`TodoListMiddleware` sends the system prompt as content blocks, and adds its text once even after a fallback. Check middleware that treats the prompt as a string."
