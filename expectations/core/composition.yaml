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

type_error_in_async_handler:
  - observed: {$raised: TypeError}
    logs: [WARNING langchain_core.callbacks.manager]
    note: "The handler's `TypeError`."
  - since: langchain-core 1.0.4
    observed: {$raised: RuntimeError}
    logs: [WARNING langchain_core.callbacks.manager]
    cause: type-error-in-a-shielded-callback
    impact: loud
    harm: cosmetic
    triggers: [callbacks and a special case]
    note: "A `TypeError` from an async handler with `raise_error`, at the end of a run, reaches the caller as a `RuntimeError` about a reused coroutine. Read the log for the real error."
  - since: langchain-core 1.8.0
    observed: {$raised: TypeError}
    logs: [WARNING langchain_core.callbacks.manager]
    ends: type-error-in-a-shielded-callback
    impact: fix
    harm: cosmetic
    triggers: [callbacks and a special case]
    note: "A `TypeError` from an async handler with `raise_error` reaches the caller as it is, and no longer as a `RuntimeError`. Nothing to do."

drawing_of_metadata:
  - observed: "owner = a (b)\nlimits = {'calls': 1}"
    note: "Each value as its text, unescaped."
  - since: langchain-core 1.7.1
    observed: "owner = a #40;b#41;"
    impact: silent
    harm: cosmetic
    triggers: [drawing]
    note: "A Mermaid drawing escapes brackets and quotes in a node's metadata, and leaves out values such as dicts. Update stored drawings."

option_as_text:
  - observed: [reply.short]
    note: "The field's id and the option's key."
  - since: langchain-core 1.8.0
    observed: [short]
    impact: silent
    harm: cosmetic
    triggers: [".config_specs", ".config_schema", ".get_config_jsonschema", an integration with config_specs]
    note: "`str()` of an option in a config spec is its key alone, without the field's id. Use `.value` to get the same on both sides."
