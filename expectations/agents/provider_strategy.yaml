provider_request:
  - observed:
      strict: true
      response_format:
        type: json_schema
        json_schema:
          name: Answer
          schema:
            description: The final answer.
            properties: {value: {title: Value, type: integer}}
            required: [value]
            title: Answer
            type: object
  - since: langchain 1.3.11
    observed:
      response_format:
        type: json_schema
        json_schema:
          name: Answer
          schema:
            description: The final answer.
            properties: {value: {title: Value, type: integer}}
            required: [value]
            title: Answer
            type: object
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: strict-only-for-openai
    note: "With `ProviderStrategy`, tools are bound with `strict=True` only for OpenAI-compatible models on the Chat Completions API; before, every model got it. For other models, set it in `model_settings` if you need it."

provider_strict:
  - unsupported: "langchain.agents.structured_output:ProviderStrategy(strict)"
  - since: langchain 1.2.0
    observed: true
    impact: new
    note: "`ProviderStrategy` takes `strict`, which asks the provider to enforce the schema."

provider_after_tool_call:
  - observed: {$Answer: {value: 1}}

provider_invalid_reply:
  - observed: [{$raised: ValueError}, {$raised: ValueError}, {$raised: ValueError}]
  - since: langchain 1.0.3
    observed:
      - {$raised: StructuredOutputValidationError}
      - {$raised: StructuredOutputValidationError}
      - {$raised: StructuredOutputValidationError}
    cause: structured-output-errors-hold-the-reply
    impact: loud
    harm: error
    triggers: [structured response]
    note: "A reply that does not fit a `ProviderStrategy` schema raises `StructuredOutputValidationError`, which is not a `ValueError`. Catch `StructuredOutputError`."

strategy_by_model_name:
  - observed:
      - gpt-4.1
      - gpt-5
      - gpt-5.2-2025-12-11
      - gpt-5.4-2026-03-05
      - gpt-5.5
      - gpt-oss-20b
      - o3-mini
      - grok-3
      - grok-4
  - since: langchain 1.1.0
    observed:
      - gpt-4o-mini
      - gpt-4.1
      - gpt-5
      - gpt-5.2-2025-12-11
      - gpt-5.4-2026-03-05
      - gpt-5.5
      - gpt-oss-20b
      - o3-mini
      - grok-3
      - grok-4
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "For a bare `response_format` schema, `gpt-4o` models and any model whose profile has `structured_output` now get the provider's structured output in place of a tool. Name `ProviderStrategy` or `ToolStrategy` to fix the choice."
  - since: langchain 1.3.2
    observed:
      - gpt-4o-mini
      - gpt-4.1
      - gpt-5
      - gpt-5.2-2025-12-11
      - gpt-5.4-2026-03-05
      - gpt-5.5
      - gpt-oss-20b
      - grok-3
      - grok-4
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "For a bare `response_format` schema, `o3-mini` and `o3-pro` now get a tool in place of the provider's structured output, unless their profile has `structured_output`. Name `ProviderStrategy` or `ToolStrategy` to fix the choice."
  - since: langchain 1.3.8
    observed: [gpt-4o-mini, gpt-4.1, gpt-5, gpt-5.5, grok-4, claude-sonnet-4-5, claude-opus-4-6]
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "For a bare `response_format` schema, a model whose profile lacks `structured_output` is matched by stricter name patterns: recent Claude models now get the provider's structured output, and `gpt-oss`, `grok-3` and dated `gpt-5.2` and `gpt-5.4` names get a tool. Name `ProviderStrategy` or `ToolStrategy` to fix the choice."
    source: "https://github.com/langchain-ai/langchain/pull/38042"
  - since: langchain 1.3.10
    observed:
      - gpt-4o-mini
      - gpt-4.1
      - gpt-5
      - gpt-5.2-2025-12-11
      - gpt-5.4-2026-03-05
      - gpt-5.5
      - grok-4
      - claude-sonnet-4-5
      - claude-opus-4-6
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "For a bare `response_format` schema, dated `gpt-5.2` and `gpt-5.4` names get the provider's structured output again, in place of a tool. Name `ProviderStrategy` or `ToolStrategy` to fix the choice."
  - since: langchain 1.4.3
    observed:
      - gpt-4o-mini
      - gpt-4.1
      - gpt-5
      - gpt-5.2-2025-12-11
      - gpt-5.4-2026-03-05
      - gpt-5.5
      - gpt-6-sol
      - grok-4
      - claude-sonnet-4-5
      - claude-opus-4-6
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "For a bare `response_format` schema, `gpt-6` names such as `gpt-6-sol` get the provider's structured output in place of a tool, even with no profile. Name `ProviderStrategy` or `ToolStrategy` to fix the choice."

strategy_by_profile:
  - unsupported: "langchain_core.language_models:ModelProfile"
  - since: langchain-core 1.1.0
    observed: {other: provider, gemini-2.5-pro: tool, gemini-3-pro: tool}
    impact: new
    note: "Chat models have a `profile` field, a `ModelProfile` that says what the model supports, such as its context size and structured output."
  - since: langchain 1.2.11
    observed: {other: provider, gemini-2.5-pro: tool, gemini-3-pro: provider}
    impact: silent
    harm: wrong result
    triggers: [structured response]
    note: "Gemini 3 models get the provider's structured output beside tools, in place of a tool. Name `ToolStrategy` to keep the old way."

setting_beside_provider_strategy:
  - observed: {$raised: TypeError}
  - since: langchain 1.3.11
    observed: false
    impact: fix
    harm: wrong result
    triggers: [structured response]
    cause: strict-only-for-openai
    note: "Middleware can set `strict` in `model_settings` under a `ProviderStrategy`, where that raised `TypeError`. Drop any workaround."

provider_reply_after_other_text:
  - observed:
      prose first: {$raised: ValueError}
      other JSON first: {$raised: ValueError}
      prose last: {$raised: ValueError}
  - since: langchain 1.0.3
    observed:
      prose first: {$raised: StructuredOutputValidationError}
      other JSON first: {$raised: StructuredOutputValidationError}
      prose last: {$raised: StructuredOutputValidationError}
    cause: structured-output-errors-hold-the-reply
    impact: loud
    harm: error
    triggers: [structured response]
    note: "A reply that does not fit a `ProviderStrategy` schema raises `StructuredOutputValidationError`, which is not a `ValueError`. Catch `StructuredOutputError`."
  - since: langchain 1.7.2
    observed:
      prose first: 1
      other JSON first: 1
      prose last: {$raised: StructuredOutputValidationError}
    impact: fix
    harm: error
    triggers: [structured response]
    note: "Under a `ProviderStrategy`, a reply whose text is not valid JSON as a whole is now parsed from its last text block, where it raised `StructuredOutputValidationError`. Check code that relies on that error to retry."
    source: "https://github.com/langchain-ai/langchain/pull/42593"
