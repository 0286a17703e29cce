order:
  - observed: {ended: third, calls: [1, 1, 1, 0]}

all_fail:
  - observed: {$raised: KeyError}

next_request:
  - observed: {ended: from first, sent: ["system: Be brief.", "human: go"], tools: [pay]}

interrupt:
  - observed: [from last, from last]
  - since: langchain 1.3.15
    observed: [paused, paused]
    cause: control-flow-passes-retries
    impact: fix
    harm: skipped approval
    triggers: [ModelRetryMiddleware, ModelFallbackMiddleware]
    note: "An `interrupt()` inside a model call passes through `ModelRetryMiddleware` and `ModelFallbackMiddleware`; before, it counted as a failure and the run did not pause. Make sure that your client handles that pause."

fallback_on:
  - unsupported: "langchain.agents.middleware:ModelFallbackMiddleware(fallback_on)"
  - since: langchain 1.6.0
    observed:
      both accepted: from last
      first is not: {$raised: KeyError}
      second is not: {$raised: KeyError}
    impact: new
    note: "`ModelFallbackMiddleware` takes `fallback_on`, which limits the errors that lead to a fallback."
    source: "https://github.com/langchain-ai/langchain/pull/42349"

authentication_error:
  - unsupported: "langchain_core.exceptions:ModelAuthenticationError"
  - since: langchain-core 1.6.0
    observed: from spare
    impact: new
    note: "There are standard model errors, the same for every provider: `ModelError` and its subclasses, such as `ModelAuthenticationError`. Each says whether it is worth retrying."
    source: "https://github.com/langchain-ai/langchain/pull/39538"

cache_marks_in_messages:
  - observed:
      anthropic-chat:
        - plain
        - {type: text, text: a, cache_control: {type: ephemeral}}
        - {type: text, text: b, extras: {cache_control: {type: ephemeral}}}
      openai-chat:
        - plain
        - {type: text, text: a, cache_control: {type: ephemeral}}
        - {type: text, text: b, extras: {cache_control: {type: ephemeral}}}
  - since: langchain 1.3.12
    observed:
      anthropic-chat:
        - plain
        - {type: text, text: a, cache_control: {type: ephemeral}}
        - {type: text, text: b, extras: {cache_control: {type: ephemeral}}}
      openai-chat: [plain, {type: text, text: a}, {type: text, text: b, extras: {}}]
    impact: fix
    harm: error
    triggers: [ModelFallbackMiddleware]
    note: "A fallback model of another provider is no longer sent Anthropic's `cache_control` marks and settings. Drop any workaround."

cache_marks_in_prompt_and_tools:
  - unsupported: "langchain_core.tools:tool(extras)"
  - since: langchain-core 1.2.0
    observed:
      prompt: [{type: text, text: Be brief., cache_control: {type: ephemeral}}]
      tool: {cache_control: {type: ephemeral}}
      provider tool: {type: web_search, cache_control: {type: ephemeral}}
    impact: new
    note: "`tool` takes `extras`, for a provider's own fields such as `cache_control`."
  - since: langchain 1.3.12
    observed: {prompt: [{type: text, text: Be brief.}], tool: null, provider tool: {type: web_search}}
    impact: fix
    harm: error
    triggers: [ModelFallbackMiddleware]
    note: "A fallback model of another provider is no longer sent Anthropic's `cache_control` marks and settings. Drop any workaround."

cache_settings:
  - observed:
      anthropic-chat:
        cache_control: {type: ephemeral}
        prompt_cache_key: k
        extra_headers: {X-Session-Affinity: s}
      openai-chat:
        cache_control: {type: ephemeral}
        prompt_cache_key: k
        extra_headers: {X-Session-Affinity: s, X-Team: t}
      fireworks-chat:
        cache_control: {type: ephemeral}
        prompt_cache_key: k
        extra_headers: {X-Session-Affinity: s}
      other: {cache_control: {type: ephemeral}, prompt_cache_key: k, extra_headers: {X-Team: t}}
  - since: langchain 1.3.12
    observed:
      anthropic-chat:
        cache_control: {type: ephemeral}
        prompt_cache_key: k
        extra_headers: {X-Session-Affinity: s}
      openai-chat: {prompt_cache_key: k, extra_headers: {X-Session-Affinity: s, X-Team: t}}
      fireworks-chat: {prompt_cache_key: k, extra_headers: {X-Session-Affinity: s}}
      other: {prompt_cache_key: k, extra_headers: {X-Team: t}}
    impact: fix
    harm: error
    triggers: [ModelFallbackMiddleware]
    note: "A fallback model of another provider is no longer sent Anthropic's `cache_control` marks and settings. Drop any workaround."
  - since: langchain 1.4.3
    observed:
      anthropic-chat: {cache_control: {type: ephemeral}}
      openai-chat: {prompt_cache_key: k, extra_headers: {X-Team: t}}
      fireworks-chat: {prompt_cache_key: k, extra_headers: {X-Session-Affinity: s}}
      other: {extra_headers: {X-Team: t}}
    impact: fix
    harm: error
    triggers: [ModelFallbackMiddleware]
    note: "A fallback model is no longer sent another provider's `prompt_cache_key` or session header. Drop any workaround."

handoff_to_parent:
  - observed: from spare
    note: "It counts as a failure, and the fallback model replies."
  - since: langchain 1.3.15
    observed: from a person
    cause: control-flow-passes-retries
    impact: fix
    harm: wrong result
    triggers: [ModelFallbackMiddleware and subgraph and a special case]
    note: "A handoff to the parent graph from inside a model call passes through `ModelFallbackMiddleware`; before, the fallback model replied. Nothing to do."
