inputs:
  - observed: {string: ok, message: {$raised: ValueError}, tuples: ok, dict: {$raised: ValueError}}
  - since: langchain-core 1.9.3
    observed: {string: ok, message: ok, tuples: ok, dict: {$raised: ValueError}}
    impact: fix
    harm: error
    triggers: [chat model and a special case]
    note: "A model can be invoked with a single message, where it raised ValueError. Nothing to do."

reply_id:
  - observed: ["lc_run--<id1>-0", msg_1]

chunk_ids:
  - observed: [msg_1, "lc_run--<id1>", "lc_run--<id1>"]
  - since: langchain-core 1.8.5
    observed: [msg_1, msg_1, msg_1]
    cause: chunks-take-the-providers-id
    impact: silent
    harm: cosmetic
    triggers: [model chunks]
    note: "Streamed chunks with no id take the provider's message id from an earlier chunk, where they got the run's id. Check clients that group chunks by id."

chunks:
  - observed: [[a, null, "lc_run--<id1>"], [b, null, "lc_run--<id1>"], ["", last, "lc_run--<id1>"]]

empty_stream:
  - observed: {$raised: ValueError}

when_it_streams:
  - observed:
      invoke: generate
      "invoke with stream=True": stream
      disabled: generate
      disabled for tools: generate

options:
  - observed: {stop: ["."], temperature: 0, seed: 2}

what_the_provider_is_sent:
  - observed: {type: file, file_id: f1}

output_version:
  - observed:
      invoke: [{type: text, text: ok}]
      stream: [[{type: text, text: a, index: 0}], [{type: text, text: b, index: 0}], []]

generation_text:
  - observed: a
  - since: langchain-core 1.2.12
    observed: ab
    impact: silent
    harm: wrong result
    triggers: [StrOutputParser, ChatGeneration, ChatGenerationChunk, chat model and a special case]
    note: "`StrOutputParser` and a generation's `text` join all text blocks, where they gave only the first, and the result is a subclass of `str`. Call `str()` on it where the exact type matters."

cache_and_ids:
  - observed: {provider calls: 2}
  - since: langchain-core 1.2.7
    observed: {provider calls: 1}
    impact: silent
    harm: wrong result
    triggers: [model cache]
    note: "The model cache ignores message ids, so a repeated prompt is answered from the cache where it used to reach the provider. Set `cache=False` on a model that must answer afresh."

cache_with_a_length:
  - observed: {provider calls: 2}
  - since: langchain-core 1.5.5
    observed: {provider calls: 1}
    impact: fix
    harm: wrong result
    triggers: [model cache and a special case]
    note: "An empty model cache that has a `__len__` is used, where it was skipped. Expect cache hits."
    source: "https://github.com/langchain-ai/langchain/pull/39283"

cached_reply:
  - observed:
      same id: true
      usage: {input_tokens: 1, output_tokens: 2, total_tokens: 3, total_cost: 0}

structured_output:
  - observed: [{$Person: {name: Ada}}, {$raised: ValidationError}, null]

structured_refusal:
  - observed: null
  - since: langchain-core 1.7.5
    observed: {$raised: ModelRefusalError}
    cause: standard-refusals
    impact: loud
    harm: error
    triggers:
      - ".with_structured_output"
      - create_agent(response_format=)
      - ".with_structured_output and a special case"
      - response_format= and a special case
      - content blocks and a special case
    note: "Structured output raises `ModelRefusalError` when the model refuses, where it gave `None`. Catch the error where you checked for `None`."
    source: "https://github.com/langchain-ai/langchain/pull/41582"

own_metadata:
  - observed: []
  - since: langchain-core 1.4.6
    observed: [versions]
    cause: versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "A model adds package versions to its `metadata` under `versions`, and nested dicts in `metadata` are merged where they were replaced. Move to 1.4.7 if you have such a key or such dicts."
  - since: langchain-core 1.4.7
    observed: [lc_versions]
    cause: lc-versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "The package versions in a model's `metadata` move from `versions` to `lc_versions`, and other nested dicts in `metadata` are replaced again, not merged. Allow for the key if you store or compare metadata."

dict_method:
  - observed: {_type: provider}
  - since: langchain-core 1.4.2
    observed: {_type: provider}
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [".dict", a LangChain integration and a special case]
    note: "`dict()` on a model, a prompt or a parser is deprecated. Use `asdict()`."

unknown_profile_key:
  - unsupported: "langchain_core.language_models:ModelProfile"
  - since: langchain-core 1.1.0
    observed: {max_input_tokens: 10}
    impact: new
    note: "Chat models have a `profile` field, a `ModelProfile` that says what the model supports, such as its context size and structured output."
  - since: langchain-core 1.2.21
    observed: {max_input_tokens: 10, colour: red}
    warnings: [UserWarning]
    impact: silent
    harm: cosmetic
    triggers: [profile=, an integration with profile]
    note: "An unknown key in a model's `profile` is kept and gives a UserWarning, where it was dropped. Remove the key, or upgrade the provider's package together with langchain-core."

overflow_error:
  - unsupported: "langchain_core.exceptions:ContextOverflowError"
  - since: langchain-core 1.2.10
    observed: [LangChainException, Exception]
    impact: new
    note: "A chat model can raise `ContextOverflowError` when its input exceeds the context window."
  - since: langchain-core 1.6.0
    observed: [ModelError, LangChainException, Exception]
    impact: silent
    harm: cosmetic
    triggers: [ContextOverflowError]
    note: "`ContextOverflowError` is a subclass of the new `ModelError`. Catch it first if you handle both."
    source: "https://github.com/langchain-ai/langchain/pull/39538"

retryable_errors:
  - unsupported: "langchain_core.exceptions:ModelError"
  - since: langchain-core 1.6.0
    observed: [RateLimit, API, Connection, Timeout]
    impact: new
    note: "There are standard model errors, the same for every provider: `ModelError` and its subclasses, such as `ModelAuthenticationError`. Each says whether it is worth retrying."
    source: "https://github.com/langchain-ai/langchain/pull/39538"

stream_without_finish_signal:
  - unsupported: "langchain_core.exceptions:IncompleteStreamError"
  - since: langchain-core 1.9.3
    observed: {$raised: IncompleteStreamError}
    impact: new
    note: "With `require_finish_signal=True`, a stream that just stops raises IncompleteStreamError."
