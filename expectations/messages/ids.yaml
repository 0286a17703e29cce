written_forms:
  - observed:
      update: [{$tuple: [ai, a]}, b, {role: ai, content: c}, "AIMessage id=<id4>"]
      state: ["<id1>", "<id2>", "<id3>", "<id4>"]
    note: As the node returned them. Only message objects have an id there.
  - since: langgraph 1.2.25
    observed:
      update:
        - "AIMessage id=<id1>"
        - "HumanMessage id=<id2>"
        - {role: ai, content: c, id: "<id3>"}
        - "AIMessage id=<id4>"
      state: ["<id1>", "<id2>", "<id3>", "<id4>"]
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "Writes to an `add_messages` key now get ids before they are stored or streamed, so the `updates` stream shows message objects instead of your tuples and strings, and most message dicts with an `id`. Check code that expects the raw values."

dict_roles:
  - observed:
      "role=user": false
      "role=developer": false
      "type=human": false
      "type=user": false
      "type=assistant": false
    note: None.
  - since: langgraph 1.2.25
    observed:
      "role=user": true
      "role=developer": false
      "type=human": true
      "type=user": false
      "type=assistant": false
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "Writes to an `add_messages` key now get ids before they are stored or streamed, so the `updates` stream shows message objects instead of your tuples and strings, and most message dicts with an `id`. Check code that expects the raw values."
  - since: langgraph 1.3.1
    observed:
      "role=user": true
      "role=developer": true
      "type=human": true
      "type=user": true
      "type=assistant": true
    not_run: [langgraph 1.3.0]
    cause: more-dicts-count-as-messages
    impact: silent
    harm: wrong result
    triggers: ["message state and role='developer'", message state and a special case]
    note: "In an `add_messages` key, a dict with the `developer` role, or with a `type` of `user` or `assistant`, now gets an `id` before it is stored or streamed. Update tests that compare such updates."

replay_keeps_input_ids:
  - observed: {dict_input: false, root_channel: false}
    note: "No, it gets a new one."
  - since: langgraph 1.2.25
    observed: {dict_input: true, root_channel: true}
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "A message without an id now keeps the one that it gets, on each read of a paused thread and in a replay. Check code that expects new ids from a replay."

pending_write_keeps_id:
  - observed: {reads: [["<id2>"], ["<id3>"]], after_resume: ["<id1>"]}
    note: "No, a new one each time."
  - since: langgraph 1.2.25
    observed: {reads: [["<id1>"], ["<id1>"]], after_resume: ["<id1>"]}
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "A message without an id now keeps the one that it gets, on each read of a paused thread and in a replay. Check code that expects new ids from a replay."

caller_input_untouched:
  - observed:
      MessagesState:
        caller_has: [{$tuple: [user, a]}, {role: user, content: b}, "HumanMessage id=<id4>"]
        state: ["<id5>", "<id6>", "<id4>"]
      Model:
        caller_has: [{$tuple: [user, a]}, {role: user, content: b}, "HumanMessage id=<id7>"]
        state: ["<id8>", "<id9>", "<id7>"]
      Data:
        caller_has: [{$tuple: [user, a]}, {role: user, content: b}, "HumanMessage id=<id1>"]
        state: ["<id2>", "<id3>", "<id1>"]
    note: Message objects get an id in place. Tuples and dicts are left alone.

empty_id:
  - observed: {without_run_id: [b], with_run_id: [b]}
    note: Yes.
  - since: langgraph 1.3.1
    observed: {without_run_id: [b], with_run_id: [a, b]}
    not_run: [langgraph 1.3.0]
    cause: input-ids-from-the-run-id
    impact: silent
    harm: wrong result
    triggers: [message state and run_id and a special case]
    note: "With a UUID as `configurable.run_id`, input messages whose id is the empty string get ids, and no longer replace each other."
    source: "https://github.com/langchain-ai/langgraph/pull/9991"

id_from_run_id:
  - observed: {uuid_text: false, uuid_object: false, other_text: false}
    note: No.
  - since: langgraph 1.3.1
    observed: {uuid_text: true, uuid_object: true, other_text: false}
    not_run: [langgraph 1.3.0]
    cause: input-ids-from-the-run-id
    impact: silent
    harm: lost data
    triggers: [message state and run_id and a special case]
    note: "Input messages without an id now get one that is derived from `configurable.run_id`, if that is a UUID, and a reused run id logs a warning. Give each run a new one."
    source: "https://github.com/langchain-ai/langgraph/pull/9991"

input_message_id:
  - unsupported: "langgraph.graph.message:input_message_id"
  - since: langgraph 1.3.1
    observed:
      predicted: ["<id1>", "<id2>"]
      state: ["<id1>", "<id2>", "<id3>"]
      not_a_uuid: {$raised: ValueError}
    not_run: [langgraph 1.3.0]
    impact: new
    note: "`input_message_id(run_id, key, index)` gives the id that an input message without one will get in a run with that UUID as its `configurable.run_id`."
    source: "https://github.com/langchain-ai/langgraph/pull/9991"

reused_run_id:
  - observed: [first, between, again]
    note: Yes.
  - since: langgraph 1.3.1
    observed: [first, between, again]
    logs: [WARNING langgraph.pregel._messages]
    not_run: [langgraph 1.3.0]
    cause: input-ids-from-the-run-id
    impact: silent
    harm: lost data
    triggers: [message state and run_id and a special case]
    note: "Input messages without an id now get one that is derived from `configurable.run_id`, if that is a UUID, and a reused run id logs a warning. Give each run a new one."
    source: "https://github.com/langchain-ai/langgraph/pull/9991"

own_reducer_gets_raw_writes:
  - observed: [[{$tuple: [ai, a]}, "AIMessage id=None"]]
    note: Yes.

copies_of_a_new_message:
  - observed: [first, second]
    note: They are appended.
  - since: langchain-core 1.9.2
    observed: [second]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: lost data
    triggers: [messages]
    note: "A message gets a random id when it is made, so dumps of equal messages differ, and copies of one message share its id and replace each other in a graph's history. Give each copy a new id, or pass `id=None`."
    source: "https://github.com/langchain-ai/langchain/pull/42073"

pair_across_a_pause:
  - observed: [ai, done]
    note: "No, it becomes two."
  - since: langgraph 1.2.25
    observed: [done]
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state and checkpointer and a special case]
    note: "A finished node's `(role, text)` pair stays one message after its sibling is resumed, where it became two."

id_of_a_new_message:
  - observed: {built: null, in_the_state: "<id1>"}
    note: "None at first, and a UUID after the run."
  - since: langchain-core 1.9.2
    observed: {built: "lc_<id1>", in_the_state: "lc_<id1>"}
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: lost data
    triggers: [messages]
    note: "A message gets a random id when it is made, so dumps of equal messages differ, and copies of one message share its id and replace each other in a graph's history. Give each copy a new id, or pass `id=None`."
    source: "https://github.com/langchain-ai/langchain/pull/42073"

input_through_two_subgraph_runs:
  - observed: 2
    note: Yes.
  - since: langgraph 1.2.25
    observed: 1
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state and subgraph and a special case]
    note: "An input message is no longer duplicated when a subgraph gets it both by an edge and by `Send`."

chunk_in_an_update:
  - observed: AIMessageChunk
    note: "As the chunk that the node wrote."
  - since: langgraph 1.3.7
    observed: AIMessage
    cause: chunks-are-saved-as-messages
    impact: silent
    harm: wrong result
    triggers: [message state and model chunks, message state and a special case]
    note: "A message chunk that a node writes to a messages key is now streamed in `updates` as a whole message, such as `AIMessage`. Check code that expects a chunk there, or reads its `tool_call_chunks`."

edited_chunk_across_a_pause:
  - observed: [AIMessage, {amount: 5000}]
    note: "No. The saved chunk's `tool_calls` are parsed again from its `tool_call_chunks`."
  - since: langgraph 1.3.7
    observed: [AIMessage, {amount: 5}]
    cause: chunks-are-saved-as-messages
    impact: fix
    harm: wrong result
    triggers: [message state and checkpointer and a special case]
    note: "A node's edit to the `tool_calls` of an `AIMessageChunk` now lasts when its step is paused and resumed. Before, the model's own arguments came back. Check threads that are paused at such a step."

input_outside_the_input_schema:
  - observed: {gets_an_id: false, invalid_message: {question: "?", messages: []}}
    note: "No, the key is ignored."
  - since: langgraph 1.2.25
    observed: {gets_an_id: true, invalid_message: {$raised: TypeError}}
    cause: messages-are-converted-on-write
    impact: loud
    harm: error
    triggers: [message state and a special case]
    note: "Messages in the input get ids even when the input schema leaves their key out, and a dict there whose `role` is a list raises. Leave such keys out of the input, or move to 1.3.7."
  - since: langgraph 1.3.7
    observed: {gets_an_id: false, invalid_message: {question: "?", messages: []}}
    impact: fix
    harm: error
    triggers: [message state and a special case]
    note: "A messages key that the input schema leaves out is ignored again: its messages get no ids, and a malformed one does not raise. Drop any workaround."
