left_side_unchanged:
  - observed: [ab]
  - since: langchain-core 1.7.2
    observed: [a]
    impact: fix
    harm: wrong result
    triggers: [model chunks and a special case]
    note: "Adding a text chunk to a chunk whose content is a list no longer changes the left chunk, which repeated text in chunks that were kept. Nothing to do."

blocks_by_index:
  - observed: [{type: text, text: ac, index: 0}, {type: text, text: b, index: 1}]

text_then_block:
  - observed: {$raised: TypeError}
  - since: langchain-core 1.5.5
    observed: [the index, {type: text, text: b, index: 0}]
    cause: stricter-merging-of-chunks
    impact: fix
    harm: error
    triggers: [model chunks and a special case]
    note: "Adding an indexed block to text that holds the word \"index\" no longer raises TypeError. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39535"

winning_id:
  - observed: [msg_1, msg_1, lc_run--1, msg_1]

split_tool_call:
  - observed: [{name: pay, args: {amount: 5}, id: c1, type: tool_call}]

parallel_calls_with_one_index:
  - observed: [[c1c2, payship]]
  - since: langchain-core 1.2.14
    observed: [[c1, pay], [c2, ship]]
    cause: chunks-merge-by-id
    impact: fix
    harm: wrong result
    triggers: [model chunks and a special case]
    note: "Streamed tool calls with one index and different ids stay apart, where they were joined into one garbled call. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/35281"

continuation_with_empty_id:
  - observed: [{amount: 5}]
  - since: langchain-core 1.2.14
    observed: [{}]
    cause: chunks-merge-by-id
    impact: silent
    harm: wrong result
    triggers: [model chunks]
    note: "A streamed piece of a tool call whose id is an empty string starts a new call, so the tool call loses its arguments. Move to 1.2.16 or later."
    source: "https://github.com/langchain-ai/langchain/pull/35281"
  - since: langchain-core 1.2.16
    observed: [{amount: 5}]
    impact: fix
    harm: wrong result
    triggers: [model chunks]
    note: "A streamed piece whose id is an empty string continues its tool call again. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/35414"

calls_without_index:
  - observed: 2
    note: "No, they stay two pieces."

unfinished_arguments:
  - observed: {valid: [{amount: 50, to: ad}], invalid: 0}
    note: "The arguments are repaired, so a call that was cut off looks valid."

odd_arguments:
  - observed: {"": [{}], "null": [], "[1]": [], oops: []}

partial_json:
  - observed: [{a: [1, 2]}, {a: 1}, {}, {a: x}, {a: 1}, {$raised: JSONDecodeError}, {a: "x\ny"}, null]

server_call_without_arguments:
  - observed: [{type: server_tool_call_chunk, name: search, args: "", id: s1}]
  - since: langchain-core 1.6.6
    observed: [{type: server_tool_call, name: search, args: {}, id: s1}]
    impact: fix
    harm: wrong result
    triggers: [model chunks and a special case]
    note: "A streamed server tool call with no arguments ends as a `server_tool_call`, where it stayed a chunk. Nothing to do."

usage:
  - observed:
      - {input_tokens: 2, output_tokens: 4, total_tokens: 6, input_token_details: {cache_read: 2}}
      - {input_tokens: 0, output_tokens: 0, total_tokens: 0}

repeated_strings:
  - observed: {model_name: mm, finish_reason: stopstop, model_provider: p, id: r1}
    note: "It is doubled, unless it is an id or the provider's name."

differing_numbers:
  - observed: {created: 201, tokens: 3}
  - since: langchain-core 1.2.14
    observed: {created: 101, tokens: 3}
    impact: fix
    harm: wrong result
    triggers: [model chunks and a special case]
    note: "`created`, `timestamp` and `index` are no longer summed over chunks, and the last value is kept. Nothing to do."

differing_booleans:
  - observed: {done: 1}
  - since: langchain-core 1.5.5
    observed: {$raised: TypeError}
    cause: stricter-merging-of-chunks
    impact: loud
    harm: error
    triggers: [model chunks and a special case]
    note: "Adding chunks whose metadata has a flag that differs raises TypeError, where the flags were summed. A custom model should send such a flag in one chunk only."
    source: "https://github.com/langchain-ai/langchain/pull/39535"

differing_types:
  - observed: [{$raised: TypeError}, {$raised: TypeError}, {a: 1}]

dict_chunks_that_clash:
  - observed: {a: b}
  - since: langchain-core 1.5.5
    observed: {$raised: TypeError}
    cause: stricter-merging-of-chunks
    impact: loud
    harm: error
    triggers:
      - AddableDict and a special case
      - RunnableParallel and a special case
      - RunnablePassthrough and a special case
      - RunnableMap and a special case
      - ".assign and a special case"
      - streaming and a special case
    note: "Adding streamed dict chunks whose values cannot be added raises TypeError, where the later value won. Keep one type for each key."
    source: "https://github.com/langchain-ai/langchain/pull/39535"

fractional_usage:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.9.9
    observed: {output_tokens: 4, input_token_details: {cost: 0.5}, total_tokens: 6, input_tokens: 2}
    impact: fix
    harm: error
    triggers: [add_usage, subtract_usage, messages and a special case]
    note: "Token usage whose details hold a float, such as a cost, can now be added up, where `add_usage` raised `ValueError`. Drop any workaround."
