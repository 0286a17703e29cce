mixed_content:
  - observed:
      text first: [a, {type: text, text: b, index: 0}, c]
      block first: [{type: text, text: b, index: 0}, ac]
      empty: ["", {type: text, text: bb, index: 0}]
    note: "A list, in which neighbouring strings are joined, and so are blocks with one index."

ids:
  - observed: [provider, lc_run-b, one]
    note: "The first id from the provider, or else the run's id."

call_in_pieces:
  - observed: {index: [[{a: 12}], 0], no index: [[{}], 2], early end: [[{a: 12}], 0]}
    note: "One whole call if the pieces have an index. Without one, they are not joined."

clashing_metadata:
  - observed: bc
    note: "Only the text from the clash onwards."

subclass_with_own_addition:
  - observed: [Counted]
    note: "One chunk at a time."
  - since: langchain-core 1.7.6
    observed: [list]
    impact: silent
    harm: wrong result
    triggers: [def __add__ and a special case]
    note: "A streamed chain adds up message chunks in one step, so the `__add__` of an `AIMessageChunk` subclass is given a list of chunks. Accept a list there."

normalized_finish_reason:
  - unsupported: "langchain_core.runnables:Runnable.stream_events"
  - since: langchain-core 1.4.0
    observed: {text: stop, tool call: stop, refusal: stop}
    cause: stream-events-v3
    impact: new
    note: "Chat models have `stream_events(version=\"v3\")`, which streams a reply as start, delta and finish events for each content block."
  - since: langchain-core 1.8.4
    observed: {text: stop, tool call: tool_call, refusal: refusal}
    cause: v3-finish-reason
    impact: silent
    harm: wrong result
    triggers: [v3 stream and a special case]
    note: "In the message of a v3 stream, a provider's `normalized_finish_reason` becomes `refusal` if the reply holds one, and `stop` becomes `tool_call` if it holds a call. Handle those values."
