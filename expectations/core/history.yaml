trim_splits_a_tool_call:
  - observed: [paid, done, thanks]
    note: "Yes. Use `start_on=\"human\"` to keep a call and its result together."

trim_to_a_human_turn:
  - observed: [rules, thanks]

trim_from_the_start:
  - observed: [rules, pay ada, paying]

trim_to_nothing:
  - observed: [rules]

trim_part_of_a_message:
  - observed: ["b\nc"]

trim_with_a_named_counter:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.2.5
    observed: [thanks]
    impact: fix
    harm: error
    triggers: ["trim_messages and token_counter='approximate'", an integration with trim_messages]
    note: "`trim_messages` accepts `token_counter=\"approximate\"`, where it raised ValueError. Nothing to do."

filter_tool_calls:
  - observed: [rules, pay ada, done, thanks]

filter_by_type_and_name:
  - observed: [a, b]

merge_runs:
  - observed: ["a\nb", c, d]

merged_fields:
  - observed: {id: "1", tool_calls: [{name: pay, args: {}, id: c1, type: tool_call}]}

count_conversation:
  - observed: [6, 6, 25, 6, 7, 6]

count_blocks:
  - observed: [13, 1022, 15]
  - since: langchain-core 1.2.8
    observed: [6, 89, 15]
    impact: silent
    harm: wrong result
    triggers:
      - count_tokens_approximately
      - an integration with count_tokens_approximately
      - trim_messages and a special case
    note: "`count_tokens_approximately` counts an image as 85 tokens and a text block by its text alone, where it counted their whole `repr`. Histories with blocks are trimmed and summarised later, so check your limits."

count_other_scripts:
  - observed: 44

count_tools:
  - unsupported: "langchain_core.messages.utils:count_tokens_approximately(tools)"
  - since: langchain-core 1.2.10
    observed: {weather: 59, clock: 34}
    impact: new
    note: "`count_tokens_approximately` takes `tools`, and adds the size of their schemas to the count."
  - since: langchain-core 1.5.1
    observed: {weather: 59, clock: 26}
    impact: silent
    harm: wrong result
    triggers: [count_tokens_approximately(tools=), an integration with count_tokens_approximately]
    note: "`count_tokens_approximately(tools=...)` measures another form of each tool's schema, so the count changes, and a plain function among the tools raises AttributeError. Check your limits, and wrap functions with `tool`."

count_plain_function:
  - unsupported: "langchain_core.messages.utils:count_tokens_approximately(tools)"
  - since: langchain-core 1.2.10
    observed: true
    impact: new
    note: "`count_tokens_approximately` takes `tools`, and adds the size of their schemas to the count."
  - since: langchain-core 1.5.1
    observed: {$raised: AttributeError}
    impact: silent
    harm: wrong result
    triggers: [count_tokens_approximately(tools=), an integration with count_tokens_approximately]
    note: "`count_tokens_approximately(tools=...)` measures another form of each tool's schema, so the count changes, and a plain function among the tools raises AttributeError. Check your limits, and wrap functions with `tool`."

count_scaled_by_usage:
  - unsupported: "langchain_core.messages.utils:count_tokens_approximately(use_usage_metadata_scaling)"
  - since: langchain-core 1.2.9
    observed: [39, 45]
    impact: new
    note: "`count_tokens_approximately` can scale its count by the reported usage, by a quarter at most."
  - since: langchain-core 1.2.10
    observed: [31, 45]
    impact: silent
    harm: wrong result
    triggers:
      - count_tokens_approximately and use_usage_metadata_scaling=
      - an integration with use_usage_metadata_scaling
    note: "`use_usage_metadata_scaling` no longer scales the count of a single message. Check limits that are applied message by message."

transcript:
  - observed:
      - "System: rules"
      - "Human: pay ada"
      - "AI: paying"
      - "Tool: paid"
      - "AI: done"
      - "Human: thanks"
  - since: langchain-core 1.2.5
    observed:
      - "System: rules"
      - "Human: pay ada"
      - "AI: paying[{'name': 'pay', 'args': {'amount': 5}, 'id': 'c1', 'type': 'tool_call'}]"
      - "Tool: paid"
      - "AI: done"
      - "Human: thanks"
    impact: silent
    harm: wrong result
    triggers:
      - get_buffer_string
      - an integration with get_buffer_string
      - ".get_num_tokens_from_messages"
      - prompt template and a special case
      - callbacks and a special case
    note: "`get_buffer_string` appends a reply's tool calls, with their arguments, to its text. Check summaries, logs and token budgets that are built on it."

transcript_of_blocks:
  - observed: "Human: look"

xml_transcript:
  - unsupported: "langchain_core.messages:get_buffer_string(format)"
  - since: langchain-core 1.2.8
    observed:
      - "<message type=\"human\">a &lt; b</message>"
      - "<message type=\"ai\">"
      - "  <content>paying</content>"
      - "  <tool_call id=\"c1\" name=\"pay\">{\"amount\": 5}</tool_call>"
      - "</message>"
      - "<message type=\"tool\">paid</message>"
    impact: new
    note: "`get_buffer_string(format=\"xml\")` writes each message and tool call as an XML element, with its text escaped."

xml_long_call_id:
  - unsupported: "langchain_core.messages:get_buffer_string(format)"
  - since: langchain-core 1.2.8
    observed: true
    impact: new
    note: "`get_buffer_string(format=\"xml\")` writes each message and tool call as an XML element, with its text escaped."
  - since: langchain-core 1.6.5
    observed: false
    impact: silent
    harm: wrong result
    triggers: [get_buffer_string(format=), an integration with get_buffer_string]
    note: "The XML transcript cuts a tool call id after 64 characters. Do not read ids back from it."
