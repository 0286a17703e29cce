branch_assign_pick:
  - observed: {returned: many, streamed: [few]}

parallel_input_schema:
  - observed: [root]
  - since: langchain-core 1.0.4
    observed: []
    impact: fix
    harm: cosmetic
    triggers: [enclosing runnable and a special case]
    note: "The input schema of a parallel step whose function takes a typed `dict[...]` no longer has a made-up `root` key. Nothing to do."

retry_of_a_batch:
  - observed: [once, fine, once]

fallback_gets_the_error:
  - observed: {fallback: [error, word], input: [error, word]}

tools_bound_through_wrappers:
  - observed: {fallbacks: [pay], retry: {$raised: AttributeError}, config: [pay]}

alternatives:
  - observed: [a, b, {$raised: ValueError}]

history_helpers:
  - observed: {result: [b], names: [wrapped, wrapped, wrapped]}
  - since: langchain-core 1.1.2
    observed: {result: [b], names: [filter_messages, merge_message_runs, trim_messages]}
    impact: fix
    harm: cosmetic
    triggers: [filter_messages and a special case, merge_message_runs and a special case, trim_messages and a special case]
    note: "`filter_messages`, `merge_message_runs` and `trim_messages` have their own `__name__` and signature, where each was `wrapped`. Check code that names a step after one of them."

context_in_async_callbacks:
  - observed: [set]

error_with_an_unread_response:
  - observed: {$raised: RuntimeError}
  - since: langchain-core 1.0.5
    observed: {$raised: ConnectionError}
    impact: fix
    harm: error
    triggers: [chat model and a special case]
    note: "A provider's error is raised as it is when its response cannot be read, where the error from reading it was raised. Catch the provider's error."

input_of_pydantic_v1:
  - observed: {$raised: AttributeError}
  - since: langchain-core 1.4.7
    observed: [count]
    impact: fix
    harm: error
    triggers: [tools and a special case, enclosing runnable and a special case]
    note: "`get_input_jsonschema` works for a `pydantic.v1` model, where it raised AttributeError. Nothing to do."

beta_warning_after_suppression:
  - observed: 0
  - since: langchain-core 1.8.3
    observed: 1
    impact: silent
    harm: cosmetic
    triggers: [suppress_langchain_beta_warning, messages and a special case]
    note: "A beta function that was first called with its warning suppressed warns at the next call, where it stayed quiet. Check filters that turn warnings into errors."
