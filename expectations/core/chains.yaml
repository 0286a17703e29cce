message_history:
  - observed: [[human, one], [ai, ok], [human, two], [AIMessageChunk, ab]]

message_history_warning:
  - observed: {$class: RunnableWithMessageHistory}
  - since: langchain-core 1.3.3
    observed: {$class: RunnableWithMessageHistory}
    warnings: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [RunnableWithMessageHistory, an integration with RunnableWithMessageHistory]
    note: "`RunnableWithMessageHistory` is deprecated. Keep the history with a checkpointer."

single_input_tool:
  - observed: {text: TEA, call: TEA, two: {$raised: ToolException}, none: {$raised: ToolException}}

copied_tool:
  - observed: {copy: 1, model_copy: 1, pickle: 1}

list_and_xml_parsers:
  - observed:
      commas: [tea, "milk, hot"]
      streamed: [[tea], [milk]]
      numbered: [tea, milk]
      xml: {order: [{item: tea}, {note: null}]}

batches:
  - observed:
      as completed: [{$tuple: [0, 0.5]}, {$tuple: [1, {$raised: ZeroDivisionError}]}]
      fallbacks: [0.5, "0"]

listeners:
  - observed: [on_start, on_end, on_start, on_error]

rate_limiter:
  - observed: [true, true]

stored_prompt:
  - observed:
      loaded: [Be brief., [{type: image_url, image_url: {url: "https://example.org/a"}}]]
      dumped keys: [input_variables, messages, optional_variables, partial_variables]
