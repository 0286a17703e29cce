tokens:
  - observed: ["AIMessageChunk 'one' id=one two", "AIMessageChunk ' two' id=one two"]
    note: "It streams tokens, and the reply is not sent again."
  - since: langchain-core 1.0.0
    observed:
      - "AIMessageChunk 'one' id=one two"
      - "AIMessageChunk ' two' id=one two"
      - "AIMessageChunk '' id=lc_run--<id1>"
    cause: last-chunk-has-another-id
    impact: silent
    harm: wrong result
    triggers: [streaming, callbacks]
    note: "A streamed model reply ends with an extra empty chunk, which has another id. Skip empty chunks when you group tokens by id."
  - since: langchain-core 1.8.5
    observed:
      - "AIMessageChunk 'one' id=one two"
      - "AIMessageChunk ' two' id=one two"
      - "AIMessageChunk '' id=one two"
    cause: chunks-take-the-providers-id
    ends: last-chunk-has-another-id
    impact: fix
    harm: cosmetic
    triggers: [chat model and streaming, chat model and callbacks]
    note: "The empty chunk that ends a streamed model reply now has the provider's message id, like the other chunks, where it had the run's id. Check clients that group chunks by id."

model_that_does_not_stream:
  - observed: [one two]
    note: "The whole reply, once."

nostream_tag:
  - observed: [is returned]
    note: "Yes, unless the node returns it."

returned_messages:
  - observed: [human human, system system, tool tool]
    note: "Message objects, of every role."

where_messages_are_found:
  - observed: [alone, in a tuple, in a command, in a list of commands, beside it]
    note: "Yes, but not from a nested dict."

message_in_an_overwrite:
  - unsupported: "langgraph.types:Overwrite"
  - since: langgraph 1.0.2
    observed: [plain]
    impact: new
    note: "`Overwrite` replaces a key's value, bypassing its reducer."
    source: "https://github.com/langchain-ai/langgraph/commit/504e91ad5a62"

message_without_an_id:
  - observed: {streamed: ["<id1>", "<id2>"], state: ["<id1>", "<id2>"]}
    note: Yes.

whole_history_returned:
  - observed: [a, b]
    note: No.

history_in_a_state_object:
  - observed: {pydantic: [old, new], dataclass: [old, new]}
    warnings: [PydanticDeprecatedSince20, PydanticDeprecatedSince211]
    note: Yes.
  - since: langgraph 1.0.8
    observed: {pydantic: [new], dataclass: [new]}
    impact: fix
    harm: wrong result
    triggers: [messages stream and state class and a special case]
    note: Old messages are no longer streamed again when a node returns its Pydantic or dataclass state. Drop any filter for the repeats.
    source: "https://github.com/langchain-ai/langgraph/commit/114978b61205"

input_messages_outside_a_list:
  - observed: [new]
    note: No.

edited_message:
  - observed: [first]
    note: No.

history_changed_in_place:
  - observed: [appended, renamed, swapped in]
    note: Yes.

history_emptied_and_refilled:
  - observed: [new, "sent, no id"]
    note: "Only the new ones, and one without an id."

tokens_on_resume:
  - observed: {paused: [before], resumed: [before, after]}
    note: "The node's tokens are, since it runs again. The history is not."

pushed_message:
  - observed: [first, second]
    note: "It is streamed at each push, and not again when it is returned."

token_metadata:
  - observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:<id1>"
      checkpoint_ns: "a:<id1>"
      tags: [model tag, run tag]
    note: "Its step, node, triggers, path and namespace, and the model's and the run's tags."
  - since: langgraph 1.1.7
    observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:"
      checkpoint_ns: "a:"
      tags: [model tag, run tag]
    impact: silent
    harm: wrong result
    triggers: [run metadata]
    note: "A token's `checkpoint_ns` metadata loses its task id, so parallel calls of one node look alike. Move to 1.1.9."
  - since: langgraph 1.1.9
    observed:
      langgraph_step: 1
      langgraph_node: a
      langgraph_triggers: {$tuple: ["branch:to:a"]}
      langgraph_path: {$tuple: [__pregel_pull, a]}
      langgraph_checkpoint_ns: "a:<id1>"
      checkpoint_ns: "a:<id1>"
      tags: [model tag, run tag]
    impact: fix
    harm: wrong result
    triggers: [run metadata]
    note: "A token's `checkpoint_ns` metadata has its task id again. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/8df0a377d008"

configurable_in_metadata:
  - observed: {token: [api_key, tenant, thread_id], returned: [api_key, tenant, thread_id]}
    note: "All that were tried, even `api_key`."
  - since: langgraph 1.0.0
    observed: {token: [tenant, thread_id], returned: [tenant, thread_id]}
    impact: silent
    harm: wrong result
    triggers: [configurable and a special case]
    note: "`configurable` keys that look like secrets, such as `api_key`, are no longer copied into metadata. Read them from `config[\"configurable\"]`."
  - since: langgraph 1.1.7
    observed: {token: [thread_id], returned: [thread_id]}
    impact: silent
    harm: wrong result
    triggers: [configurable and run metadata]
    note: "Your own `configurable` keys are no longer copied into the metadata that nodes, callbacks and the `messages` stream see. Pass them in `metadata`."
    source: "https://github.com/langchain-ai/langgraph/commit/4c67f84016d8"

model_in_token_metadata:
  - observed: {parameters: false, versions: false}
    note: Neither.
  - since: langchain-core 1.2.20
    observed: {parameters: true, versions: false}
    cause: parameters-in-model-metadata
    impact: silent
    harm: leak
    triggers: [chat model]
    note: "A token's metadata holds the model's own parameters. Filter it before it reaches a client."
  - since: langchain-core 1.2.23
    observed: {parameters: false, versions: false}
    cause: parameters-leave-model-metadata
    impact: silent
    harm: wrong result
    triggers: [chat model and messages stream, chat model and callbacks]
    note: "A token's metadata no longer holds the model's own parameters. Pass those that you need in `metadata`."
  - since: langchain-core 1.4.7
    observed: {parameters: false, versions: true}
    cause: lc-versions-in-metadata
    impact: silent
    harm: cosmetic
    triggers: [chat model and messages stream, chat model and callbacks, chat model and .metadata]
    note: "A token's metadata now has `lc_versions`. Update tests that compare the whole metadata."
