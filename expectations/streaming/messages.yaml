tokens:
  - observed: ["AIMessageChunk 'one' id=one two", "AIMessageChunk ' two' id=one two"]
  - since: langchain-core 1.0.0
    observed:
      - "AIMessageChunk 'one' id=one two"
      - "AIMessageChunk ' two' id=one two"
      - "AIMessageChunk '' id=lc_run--<id1>"
    not_run:
      - langchain-core 0.3.80
      - langchain-core 0.3.81
      - langchain-core 0.3.82
      - langchain-core 0.3.83
      - langchain-core 0.3.84
      - langchain-core 0.3.85
      - langchain-core 0.3.86
  - since: langchain-core 1.8.5
    observed:
      - "AIMessageChunk 'one' id=one two"
      - "AIMessageChunk ' two' id=one two"
      - "AIMessageChunk '' id=one two"

model_that_does_not_stream:
  - observed: [one two]

nostream_tag:
  - observed: [is returned]

returned_messages:
  - observed: [human human, system system, tool tool]

where_messages_are_found:
  - observed: [alone, in a tuple, in a command, in a list of commands, beside it]

message_in_an_overwrite:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.0.2
    observed: [plain]

message_without_an_id:
  - observed: {streamed: ["<id1>", "<id2>"], state: ["<id1>", "<id2>"]}

whole_history_returned:
  - observed: [a, b]

history_in_a_state_object:
  - observed: {pydantic: [old, new], dataclass: [old, new]}
    warnings: [PydanticDeprecatedSince20, PydanticDeprecatedSince211]
  - since: langgraph 1.0.8
    observed: {pydantic: [new], dataclass: [new]}

input_messages_outside_a_list:
  - observed: [new]

edited_message:
  - observed: [first]

history_changed_in_place:
  - observed: [appended, renamed, swapped in]

history_emptied_and_refilled:
  - observed: [new, "sent, no id"]

tokens_on_resume:
  - observed: {paused: [before], resumed: [before, after]}

pushed_message:
  - observed: [first, second]

token_metadata:
  - observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:<id1>"
      checkpoint_ns: "a:<id1>"
      tags: [model tag, run tag]
  - since: langgraph 1.1.7
    observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:"
      checkpoint_ns: "a:"
      tags: [model tag, run tag]
  - since: langgraph 1.1.9
    observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:<id1>"
      checkpoint_ns: "a:<id1>"
      tags: [model tag, run tag]

configurable_in_metadata:
  - observed: {token: [api_key, tenant, thread_id], returned: [api_key, tenant, thread_id]}
  - since: langgraph 1.0.0
    observed: {token: [tenant, thread_id], returned: [tenant, thread_id]}
  - since: langgraph 1.1.7
    observed: {token: [thread_id], returned: [thread_id]}
