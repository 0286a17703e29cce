always_fails:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {summary: "Error generating summary: down", calls: 1}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed: {summary: {$raised: TypeError}, calls: 0}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {summary: "Error generating summary: down", calls: 1}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.3.15
    observed: {summary: {$raised: RuntimeError}, calls: 3}
    cause: summary-is-retried
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "A summary model that fails is tried up to three times, and the run raises if all attempts fail; before, the first error's text replaced the history and the run went on. Catch the error, or give the summary model fallbacks."
    source: "https://github.com/langchain-ai/langchain/pull/39268"

fails_once:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {summary: "Error generating summary: slow", calls: 1}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    observed: {summary: {$raised: TypeError}, calls: 0}
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {summary: "Error generating summary: slow", calls: 1}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.3.15
    observed: {summary: short, calls: 2}
    cause: summary-is-retried
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "A summary model that fails is tried up to three times, and the run raises if all attempts fail; before, the first error's text replaced the history and the run went on. Catch the error, or give the summary model fallbacks."
    source: "https://github.com/langchain-ai/langchain/pull/39268"

not_retryable:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain-core 1.6.0
    observed: {summary: {$raised: ModelAuthenticationError}, calls: 3}
    impact: new
    note: "There are standard model errors, the same for every provider: `ModelError` and its subclasses, such as `ModelAuthenticationError`. Each says whether it is worth retrying."
    source: "https://github.com/langchain-ai/langchain/pull/39538"
  - since: langchain 1.4.4
    observed: {summary: {$raised: ModelAuthenticationError}, calls: 1}
    impact: silent
    harm: error
    triggers: [SummarizationMiddleware]
    note: A summary is not tried again after an error that is not retryable. Check handlers that count on three attempts.

context_overflow:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain-core 1.2.10
    observed: []
    impact: new
    note: "A chat model can raise `ContextOverflowError` when its input exceeds the context window."
  - since: langchain 1.3.15
    observed: [the same prompt]
    cause: summary-is-retried
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "A summary model that fails is tried up to three times, and the run raises if all attempts fail; before, the first error's text replaced the history and the run went on. Catch the error, or give the summary model fallbacks."
    source: "https://github.com/langchain-ai/langchain/pull/39268"
  - since: langchain 1.4.4
    observed:
      - "<message type=\"human\">m0</messag\n\n[... middle of conversation omitted ...]\n\n\n<message type=\"ai\">m5</message>\n<message type=\"human\">m6</message>\n<message type=\"ai\">m7</message>"
    impact: silent
    harm: lost data
    triggers: [SummarizationMiddleware]
    note: "When the summary prompt overflows the model's context, the middle of the history is left out of the summary, or the run raises if nothing fits. Set `trim_tokens_to_summarize`."

overflow_of_tiny_context:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain-core 1.2.10
    observed: {summary: "Error generating summary: too long", calls: 1}
    impact: new
    note: "A chat model can raise `ContextOverflowError` when its input exceeds the context window."
  - since: langchain 1.3.15
    observed: {summary: short, calls: 2}
    cause: summary-is-retried
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "A summary model that fails is tried up to three times, and the run raises if all attempts fail; before, the first error's text replaced the history and the run went on. Catch the error, or give the summary model fallbacks."
    source: "https://github.com/langchain-ai/langchain/pull/39268"
  - since: langchain 1.4.4
    observed: {summary: {$raised: ContextOverflowError}, calls: 1}
    impact: silent
    harm: lost data
    triggers: [SummarizationMiddleware]
    note: "When the summary prompt overflows the model's context, the middle of the history is left out of the summary, or the run raises if nothing fits. Set `trim_tokens_to_summarize`."
