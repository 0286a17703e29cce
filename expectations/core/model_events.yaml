events:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed:
      - message-start
      - content-block-start
      - content-block-delta
      - content-block-delta
      - content-block-finish
      - message-finish
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."

tool_call_deltas:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed:
      - {type: block-delta, fields: {type: tool_call_chunk, id: c1, name: pay, args: "{\"a\"", index: 0}}
      - type: block-delta
        fields: {type: tool_call_chunk, id: c1, name: pay, args: "{\"a\": 1}", index: 0}
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.7.0
    observed: [{type: tool-call-delta, args: "{\"a\""}, {type: tool-call-delta, args: ": 1}"}]
    cause: tool-call-deltas
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "In a v3 stream, a tool call's deltas are of the type `tool-call-delta` and hold only the new text, where they were `block-delta` with all text so far. Change clients that read them."
    source: "https://github.com/langchain-ai/langchain/pull/41257"

tool_call_projection:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: ["{\"a\"", "{\"a\": 1}"]
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.6.13
    observed: ["{\"a\"", ": 1}"]
    cause: tool-calls-in-pieces
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "Each item of a v3 stream's `tool_calls` holds only the new piece of the arguments, where it held all of them so far. Join the pieces."

block_start:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: [{type: text, text: ""}]
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.6.12
    observed: [{type: text, id: b1, text: ""}]
    impact: silent
    harm: cosmetic
    triggers: [v3 stream]
    note: "In a v3 stream, the start of a text or reasoning block carries the block's `id` and other keys. Allow for them if you compare events."

additional_kwargs:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: {}
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.4.1
    observed: {signature: s}
    impact: fix
    harm: lost data
    triggers: [v3 stream]
    note: "The final message of a v3 stream keeps the chunks' `additional_kwargs`, which were lost. Nothing to do."

usage_details:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: {input_tokens: 5, output_tokens: 1, total_tokens: 6}
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.4.8
    observed: {input_tokens: 5, output_tokens: 1, total_tokens: 6, input_token_details: {cache_read: 4}}
    impact: fix
    harm: wrong result
    triggers: [v3 stream]
    note: "The final message of a v3 stream keeps token details such as `cache_read`, which were dropped. Costs worked out from them may fall."

finish_reason:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: {model_provider: anthropic, stop_reason: max_tokens, output_version: v1}
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."

finish_event:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: [event, metadata]
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.8.4
    observed: [event, finish_reason, metadata]
    cause: v3-finish-reason
    impact: silent
    harm: cosmetic
    triggers: [v3 stream]
    note: "The `message-finish` event of a v3 stream has the provider's `finish_reason` as a key of its own. Allow for the key if you compare events."
    source: "https://github.com/langchain-ai/langchain/pull/41926"

reasoning_then_text:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: [text]
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.4.1
    observed: [reasoning, text]
    impact: fix
    harm: lost data
    triggers: [v3 stream]
    note: "The final message of a v3 stream keeps reasoning that is followed by text with no index, where it was lost. Nothing to do."

tool_call_start:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: [{type: tool_call_chunk, id: c1, name: pay, args: ""}]
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.7.0
    observed: [{type: tool_call_chunk, id: c1, name: pay, args: "", index: 0}]
    cause: tool-call-deltas
    impact: silent
    harm: cosmetic
    triggers: [v3 stream]
    note: "In a v3 stream, the start of a tool call's block has the call's `index`. Allow for the key if you compare events."

call_without_arguments:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed:
      - message-start
      - content-block-start
      - content-block-delta
      - content-block-finish
      - message-finish
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.7.0
    observed: [message-start, content-block-start, content-block-finish, message-finish]
    cause: tool-call-deltas
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "In a v3 stream, a tool call's id and name come with no delta, so a call with no arguments has none. Read them from `content-block-start`."

pieces_of_call_without_arguments:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: 1
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.6.13
    observed: 0
    cause: tool-calls-in-pieces
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "Iterating a v3 stream's `tool_calls` gives nothing for a call whose arguments are empty. Read the finished calls from the final message."

error_with_a_response:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: []
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.7.1
    observed: [{status_code: 429}]
    cause: v3-runs-report-generation-info
    impact: silent
    harm: cosmetic
    triggers: [v3 stream and callbacks]
    note: "When a v3 stream fails, `on_llm_error` gets the status, headers and body of the provider's response, where it got no generation. Check what your handlers log."
