new_id:
  - observed: {human: false, ai: false, system: false, tool: false}
  - since: langchain-core 1.9.2
    observed: {human: true, ai: true, system: true, tool: true}
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: lost data
    triggers: [messages]
    note: "A message gets a random id when it is made, so dumps of equal messages differ, and copies of one message share its id and replace each other in a graph's history. Give each copy a new id, or pass `id=None`."
    source: "https://github.com/langchain-ai/langchain/pull/42073"

copies_share_an_id:
  - observed: false
  - since: langchain-core 1.9.2
    observed: true
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: lost data
    triggers: [messages]
    note: "A message gets a random id when it is made, so dumps of equal messages differ, and copies of one message share its id and replace each other in a graph's history. Give each copy a new id, or pass `id=None`."
    source: "https://github.com/langchain-ai/langchain/pull/42073"

equality:
  - observed: {messages: true, dumps: true}
  - since: langchain-core 1.9.2
    observed: {messages: true, dumps: false}
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: lost data
    triggers: [messages]
    note: "A message gets a random id when it is made, so dumps of equal messages differ, and copies of one message share its id and replace each other in a graph's history. Give each copy a new id, or pass `id=None`."
    source: "https://github.com/langchain-ai/langchain/pull/42073"

equality_with_ids:
  - observed: {other id: false, removals: false}

numeric_id:
  - observed: ["7", "7"]

converted_id:
  - observed: [false, false, false]

stored_without_id:
  - observed: null

dumped_fields:
  - observed:
      ai:
        - additional_kwargs
        - content
        - id
        - invalid_tool_calls
        - name
        - response_metadata
        - tool_calls
        - type
        - usage_metadata
      tool:
        - additional_kwargs
        - artifact
        - content
        - id
        - name
        - response_metadata
        - status
        - tool_call_id
        - type

dict_round_trip:
  - observed:
      - $ToolMessage:
          content: "no"
          name: pay
          id: "1"
          tool_call_id: c1
          artifact: {code: 7}
          status: error

roles:
  - observed:
      user: {$class: HumanMessage}
      human: {$class: HumanMessage}
      assistant: {$class: AIMessage}
      ai: {$class: AIMessage}
      system: {$class: SystemMessage}
      developer: {$class: SystemMessage}
      critic: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}

malformed_input:
  - observed:
      - {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
      - {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      - {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      - {$raised: KeyError}
      - {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
  - since: langchain-core 1.0.4
    observed:
      - {$raised: NotImplementedError}
      - {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      - {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      - {$raised: KeyError}
      - {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
    impact: silent
    harm: cosmetic
    triggers: [messages and a special case]
    note: "The error for a message tuple of the wrong length has another text, without the code MESSAGE_COERCION_FAILURE. Catch it by type."

dict_with_usage:
  - observed:
      usage_metadata: null
      additional_kwargs: {usage_metadata: {input_tokens: 1, output_tokens: 2, total_tokens: 3}}
  - since: langchain-core 1.9.8
    observed:
      usage_metadata: {input_tokens: 1, output_tokens: 2, total_tokens: 3}
      additional_kwargs: {}
    cause: dict-keys-become-fields
    impact: silent
    harm: wrong result
    triggers: [messages and a special case]
    note: "Keys of a message dict that are fields, such as `usage_metadata` and `invalid_tool_calls`, become those fields, where they went into `additional_kwargs`. Read them from the message."

dict_with_invalid_calls:
  - observed: 0
  - since: langchain-core 1.9.8
    observed: 1
    cause: dict-keys-become-fields
    impact: silent
    harm: wrong result
    triggers: [messages and a special case]
    note: "Keys of a message dict that are fields, such as `usage_metadata` and `invalid_tool_calls`, become those fields, where they went into `additional_kwargs`. Read them from the message."

dict_with_unknown_key:
  - observed: {channel: sms}

tool_dict:
  - observed: {status: error, artifact: [1]}

openai_dict:
  - observed: {content: "", tool_calls: [{name: pay, args: {amount: 5}, id: c1, type: tool_call}]}

serialised_dict:
  - observed: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
  - since: langchain-core 1.4.1
    observed: [hi]
    impact: fix
    harm: error
    triggers: [messages and a special case]
    note: "A message in the form that `dumpd` gives is accepted as input, where it raised ValueError. Nothing to do."

tool_calls_in_additional_kwargs:
  - observed: {valid: [c0], invalid: [c1, c2]}

tool_content:
  - observed: ["7", "{'a': 1}", ["1", b], None]

text:
  - observed: ab

text_as_method:
  - observed: hi
    warnings: [LangChainDeprecationWarning]

chunk_to_message:
  - observed:
      $AIMessage: {content: hi, id: "1", tool_calls: [{name: pay, args: {a: 1}, id: c1, type: tool_call}]}

dict_with_partial_usage:
  - observed: {usage_metadata: {total_tokens: 3}}
    note: "Yes. The usage goes into `additional_kwargs`."
  - since: langchain-core 1.9.8
    observed: {$raised: ValidationError}
    cause: dict-keys-become-fields
    impact: loud
    harm: error
    triggers: [messages and a special case]
    note: "An assistant message dict whose `usage_metadata` lacks a count raises ValidationError. Give all three counts, or drop the key."

dict_with_nested_status:
  - observed: {status: error, artifact: [1]}
    note: "Yes."
  - since: langchain-core 1.9.8
    observed: {status: success, artifact: null}
    cause: dict-keys-become-fields
    impact: silent
    harm: wrong result
    triggers: [messages and a special case]
    note: "A tool message dict no longer takes `status` and `artifact` from its `additional_kwargs`, so an error there is read as a success. Put them at the top of the dict."

dict_with_null_kwargs:
  - observed: {$raised: TypeError}
    note: "No. It raises TypeError."
  - since: langchain-core 1.9.8
    observed: [hi]
    cause: dict-keys-become-fields
    impact: fix
    harm: error
    triggers: [messages and a special case]
    note: "A message dict whose `additional_kwargs` is `None` is accepted, where it raised TypeError. Nothing to do."
