default_config:
  - observed: {tags: [], metadata: {}, callbacks: null, recursion_limit: 25, configurable: {}}

configurable_in_metadata:
  - observed: {thread_id: t, user: ada, model: m}
  - since: langchain-core 1.3.0
    observed: {model: m}
    cause: configurable-stays-out-of-metadata
    impact: silent
    harm: wrong result
    triggers: [configurable and run metadata]
    note: "Values of `configurable`, such as `thread_id` or a user id, are no longer copied into `metadata`, apart from `model` and `checkpoint_ns`. Pass what your callbacks and stream consumers read in `metadata` yourself."

unknown_config_key:
  - observed: {user: ada}

nested_metadata:
  - observed: {user: {plan: pro}}
  - since: langchain-core 1.4.6
    observed: {user: {name: ada, plan: pro}}
    cause: versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "A model adds package versions to its `metadata` under `versions`, and nested dicts in `metadata` are merged where they were replaced. Move to 1.4.7 if you have such a key or such dicts."
  - since: langchain-core 1.4.7
    observed: {user: {plan: pro}}
    cause: lc-versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "The package versions in a model's `metadata` move from `versions` to `lc_versions`, and other nested dicts in `metadata` are replaced again, not merged. Allow for the key if you store or compare metadata."

bound_recursion_limit:
  - observed: 100
    note: "The bound one: 25 is the default, and is taken as not set."

inherited_config:
  - observed: {tags: [a], metadata: x, user: ada}

context_variable:
  - observed: unset

retry:
  - observed: [{$raised: ValueError}, 3]
    note: "Three times, and then the model's own error is raised."

retry_by_predicate:
  - observed: {provider calls: 0}
  - since: langchain-core 1.6.9
    observed: {provider calls: 3}
    cause: retry-takes-a-function
    impact: fix
    harm: error
    triggers: [with_retry(retry_if_exception_type=), RunnableRetry]
    note: "`with_retry` accepts a function as `retry_if_exception_type`, where it raised. Nothing to do."

all_fallbacks_fail:
  - observed: {$raised: ValueError}
    note: "The first model's."

fallback_of_a_stream:
  - observed: [[spare, ""], {$raised: ValueError}]

batch_with_an_error:
  - observed: [4, {$raised: ZeroDivisionError}, 2]

generator_step:
  - observed: [ab, 3, null]

streamed_into_a_function:
  - observed: [[{$class: AIMessageChunk}, ab]]

assign_nothing:
  - observed: [{$AddableDict: {a: 1}}, null]
  - since: langchain-core 1.4.4
    observed: [{$AddableDict: {a: 1}}]
    impact: fix
    harm: cosmetic
    triggers:
      - ".assign and a special case"
      - RunnableAssign and a special case
      - ".with_structured_output and a special case"
    note: "Streaming an `assign` that adds nothing no longer yields a None chunk. Nothing to do."

chat_history_class:
  - observed: [hi]
  - since: langchain-core 1.6.4
    observed: [hi]
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers:
      - BaseChatMessageHistory
      - an integration with BaseChatMessageHistory
      - InMemoryChatMessageHistory
      - RunnableWithMessageHistory
    note: "`InMemoryChatMessageHistory` and `BaseChatMessageHistory` are deprecated. Keep the history with a checkpointer."

prompt_with_history:
  - observed: ["Be brief. {literal}", new]

prompt_with_empty_block:
  - observed: [[{type: text, text: ""}]]
  - since: langchain-core 1.0.4
    observed: [[]]
    impact: silent
    harm: wrong result
    triggers: [prompt template and a special case]
    note: "A prompt template drops a text block that comes out empty, which can leave a message with no content. Check code that finds blocks by position."

prompt_with_attribute:
  - observed: [day.year]
  - since: langchain-core 1.0.7
    observed: {$raised: ValueError}
    cause: templates-read-no-attributes
    impact: loud
    harm: error
    triggers: [prompt template]
    note: "A prompt template with `{a.b}` or `{a[0]}` raises ValueError. Pass the value as a variable of its own."

prompt_with_nested_field:
  - observed: [price]
  - since: langchain-core 1.2.28
    observed: {$raised: ValueError}
    cause: stricter-template-fields
    impact: loud
    harm: error
    triggers: [prompt template]
    note: "A prompt template with a nested field such as `{price:{width}}` raises ValueError. Format the value before you pass it."

prompt_block_with_numbers:
  - observed: [[{type: box, name: a, corner: []}]]
  - since: langchain-core 1.5.5
    observed: [[{type: box, name: a, corner: [1, 2]}]]
    impact: fix
    harm: wrong result
    triggers: [prompt template and a special case]
    note: "Numbers in a list inside a prompt's content block are kept, where they were dropped. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39588"

retry_of_one_class:
  - observed: {ended: {$raised: ValidationError}, provider calls: 0}
    note: "None. `with_retry` raises ValidationError."
  - since: langchain-core 1.6.9
    observed: {ended: {$raised: ValueError}, provider calls: 3}
    cause: retry-takes-a-function
    impact: silent
    harm: repeated work
    triggers: [with_retry(retry_if_exception_type=) and a special case, RunnableRetry and a special case]
    note: "`with_retry` retries every error when `retry_if_exception_type` is one exception class, which used to raise ValidationError. Pass a tuple of classes."
