streamed_model:
  - observed: [on_chat_model_start, on_llm_new_token, on_llm_new_token, on_llm_new_token, on_llm_end]

broken_stream:
  - observed: [[a], []]

model_metadata:
  - observed: [ls_model_type, ls_provider]
  - since: langchain-core 1.2.20
    observed: [_type, ls_integration, ls_model_type, ls_provider, seed]
    cause: parameters-in-model-metadata
    impact: silent
    harm: leak
    triggers: [chat model and def on_chat_model_start, chat model and a special case]
    note: "A model's callbacks and traces get `ls_integration` and the call's parameters in their `metadata`. Check that no parameter is private, or move to 1.2.23, which takes the parameters out again."
  - since: langchain-core 1.2.23
    observed: [ls_integration, ls_model_type, ls_provider]
    cause: parameters-leave-model-metadata
    impact: silent
    harm: wrong result
    triggers:
      - chat model and def on_chat_model_start
      - chat model and callbacks and a special case
      - chat model and messages stream and a special case
    note: "The call's parameters are no longer in the `metadata` of a model's callbacks. Read them from `invocation_params`."
  - since: langchain-core 1.4.6
    observed: [ls_integration, ls_model_type, ls_provider, versions]
    cause: versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "A model adds package versions to its `metadata` under `versions`, and nested dicts in `metadata` are merged where they were replaced. Move to 1.4.7 if you have such a key or such dicts."
  - since: langchain-core 1.4.7
    observed: [lc_versions, ls_integration, ls_model_type, ls_provider]
    cause: lc-versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "The package versions in a model's `metadata` move from `versions` to `lc_versions`, and other nested dicts in `metadata` are replaced again, not merged. Allow for the key if you store or compare metadata."

whole_number_temperature:
  - observed: null
  - since: langchain-core 1.2.14
    observed: 0
    impact: fix
    harm: cosmetic
    triggers: [chat model and run metadata]
    note: "A temperature that is a whole number is reported to callbacks as `ls_temperature`, where it was left out. Nothing to do."

cancelled_model:
  - observed: [on_chat_model_start]
  - since: langchain-core 1.9.2
    observed: [on_chat_model_start, on_llm_error]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: cosmetic
    triggers: [chat model and callbacks]
    note: "Cancelling a model call fires `on_llm_error` with CancelledError, where no callback closed the run. Leave cancellations out of error counts."

cancelled_tool:
  - observed: [on_tool_start]
  - since: langchain-core 1.7.5
    observed: [on_tool_start, on_tool_error]
    impact: silent
    harm: cosmetic
    triggers: [tools and callbacks, tools and tools stream]
    note: "Cancelling a tool call fires `on_tool_error` with CancelledError, where no callback closed the run. Leave cancellations out of error counts."
    source: "https://github.com/langchain-ai/langchain/pull/41660"

cancelled_chain:
  - observed:
      - on_chain_start
      - on_chain_start
      - on_chain_end
      - on_chain_start
      - on_chain_error
      - on_chain_error

tool_inputs:
  - observed: {amount: 5, secret: s}
  - since: langchain-core 1.0.2
    observed: {amount: 5}
    impact: silent
    harm: wrong result
    triggers: [injected argument]
    note: "Injected arguments are left out of the inputs that `on_tool_start` and traces get. A callback that read the user or the state there must get it from `metadata`."

tool_inputs_outside_the_schema:
  - observed: {amount: 5, secret: s}
  - since: langchain-core 1.2.7
    observed: {amount: 5}
    impact: silent
    harm: wrong result
    triggers: [injected argument]
    note: "Injected arguments that `args_schema` leaves out are also hidden from `on_tool_start` and traces. A callback that read them there must get them from `metadata`."

tool_call_id:
  - observed: {on_tool_start: null, on_tool_error: null}
  - since: langchain-core 1.1.2
    observed: {on_tool_start: c1, on_tool_error: null}
    impact: silent
    harm: error
    triggers: [tools and def on_tool_start, tools and callbacks and a special case]
    note: "`on_tool_start` gets a `tool_call_id` keyword. A handler must accept `**kwargs`."
  - since: langchain-core 1.2.8
    observed: {on_tool_start: c1, on_tool_error: c1}
    impact: silent
    harm: error
    triggers: [tools and def on_tool_error, tools and callbacks and a special case]
    note: "`on_tool_error` and its event carry the `tool_call_id`. A handler must accept `**kwargs`."

traced_tool_inputs:
  - observed: {input: "{'amount': 5}"}
  - since: langchain-core 1.3.3
    observed: {amount: 5}
    impact: silent
    harm: cosmetic
    triggers: [tools]
    note: "The trace of a tool has its arguments as a dict, where it had their text under `input`. Change code that reads `run.inputs[\"input\"]`."

traced_tool_call_count:
  - observed: null
  - since: langchain-core 1.2.5
    observed: 1
    impact: silent
    harm: cosmetic
    triggers: [chat model]
    note: "The trace of a model call has `tool_call_count` in its `extra`. Allow for the key if you compare traces."

run_id_version:
  - observed: 4
  - since: langchain-core 1.1.1
    observed: 7
    impact: silent
    harm: cosmetic
    triggers: [callbacks, chat model]
    note: "Run ids are UUIDv7, where they were UUIDv4, so ids made close together start alike. Do not validate them as version 4 or shorten them to a prefix."

failing_handler:
  - observed: [hi, {$raised: KeyError}]
    logs: [WARNING langchain_core.callbacks.manager]

async_handler_fallback:
  - observed: {sync: [], async: ["Human: hi"]}
    logs: [WARNING langchain_core.callbacks.manager]
  - since: langchain-core 1.4.5
    observed: ["Human: hi"]
    impact: fix
    harm: cosmetic
    triggers: [def on_llm_start, an integration with on_llm_start]
    note: "In a sync call, an async handler with only `on_llm_start` hears of a chat model's call, where an error was logged. Expect it to be called."
    source: "https://github.com/langchain-ai/langchain/pull/35233"

merged_managers:
  - observed: {handlers: 1, inheritable: 1}
  - since: langchain-core 1.2.6
    observed: {handlers: 0, inheritable: 1}
    impact: silent
    harm: wrong result
    triggers: [callbacks and a special case]
    note: "Merging two callback managers keeps `handlers` and `inheritable_handlers` apart, so a handler that is only inheritable is no longer called for the merged run itself. Put it in both lists."
    source: "https://github.com/langchain-ai/langchain/pull/33617"

usage_after_an_error:
  - observed: 6
    note: "Yes: it has counted both calls, of 3 tokens each."
  - since: langchain-core 1.5.5
    observed: 3
    impact: fix
    harm: wrong result
    triggers: [get_usage_metadata_callback, an integration with get_usage_metadata_callback]
    note: "`get_usage_metadata_callback` stops counting when its block raises, where it went on counting later calls. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39616"

events:
  - observed:
      model:
        - on_chat_model_start
        - on_chat_model_stream
        - on_chat_model_stream
        - on_chat_model_stream
        - on_chat_model_end
      function: [on_chain_start, on_chain_stream, on_chain_end]

events_of_a_failure:
  - observed: {model: [on_chat_model_start], chain: [on_chain_start]}
  - since: langchain-core 1.9.5
    observed:
      model: [on_chat_model_start, on_chat_model_error]
      chain: [on_chain_start, on_chain_error]
    cause: error-events
    impact: silent
    harm: wrong result
    triggers: [event stream]
    note: "`astream_events` gives `on_chain_error` and `on_chat_model_error` events, which hold the exception, before it raises. A consumer that rejects unknown events or writes each as JSON must handle them."
    source: "https://github.com/langchain-ai/langchain/pull/41820"

event_of_a_failed_tool:
  - observed: {on_tool_error: [error, input]}
  - since: langchain-core 1.2.8
    observed: {on_tool_error: [error, input, tool_call_id]}
    impact: silent
    harm: error
    triggers: [tools and def on_tool_error, tools and callbacks and a special case]
    note: "`on_tool_error` and its event carry the `tool_call_id`. A handler must accept `**kwargs`."

custom_event:
  - observed: [[progress, {done: 1}]]

events_v1:
  - observed: [on_chain_start, on_chain_stream, on_chain_end]
  - since: langchain-core 1.3.3
    observed: [on_chain_start, on_chain_stream, on_chain_end]
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: ["stream_events(version='v1')", ".astream_log", caller]
    note: "`astream_events(version=\"v1\")` now gives a deprecation warning. Move to `version=\"v2\"`."
