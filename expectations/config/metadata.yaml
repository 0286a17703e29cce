defaults:
  - observed:
      keys: [callbacks, configurable, metadata]
      configurable: {checkpoint_map: {"": "<id1>"}, checkpoint_id: null, checkpoint_ns: "a:<id2>"}
    note: "Callbacks, metadata, and its checkpoint keys in `configurable`."

recursion_limit_in_a_node:
  - observed: {left out: false, "25": false, "10000": true, "10007": true}
    note: Only when it differs from the default.
  - since: langgraph 1.0.6
    observed: {left out: false, "25": true, "10000": false, "10007": true}
    cause: default-limit-of-10000
    impact: silent
    harm: cost
    triggers: [any graph]
    note: "The default recursion limit is now 10,000 instead of 25, so a runaway loop keeps calling your model. Set `recursion_limit` yourself."
    source: "https://github.com/langchain-ai/langgraph/commit/a5827c5c6193"
  - since: langgraph 1.1.4
    observed: {left out: false, "25": true, "10000": true, "10007": false}
    cause: default-limit-of-10007
    impact: silent
    harm: cosmetic
    triggers: [any graph]
    note: "An explicit `recursion_limit` of 10,007, the new default, is ignored, and one of 10,000 takes effect. Pass another number, or move to 1.2.17."
    source: "https://github.com/langchain-ai/langgraph/commit/2fb367e90c9b"
  - since: langgraph 1.2.17
    observed: {left out: false, "25": true, "10000": true, "10007": true}
    ends: default-limit-of-10007
    impact: fix
    harm: wrong result
    triggers: [recursion_limit and a special case, "\"recursion_limit\" and a special case"]
    note: "A `recursion_limit` of 10,007, the default, is no longer dropped when you give it: it replaces one from an earlier `with_config`, nodes find it in their config, and it overrides a subgraph's own. Leave it out where the other limit should hold."
    source: "https://github.com/langchain-ai/langgraph/pull/9417"

position_of_a_node:
  - observed:
      - langgraph_step: 1
        langgraph_node: a
        langgraph_triggers: {$tuple: ["branch:to:a"]}
        langgraph_path: {$tuple: [__pregel_pull, a]}
        langgraph_checkpoint_ns: "a:<id1>"
      - langgraph_step: 2
        langgraph_node: b
        langgraph_triggers: {$tuple: [__pregel_push]}
        langgraph_path: {$tuple: [__pregel_push, 0, false]}
        langgraph_checkpoint_ns: "b:<id2>"
    note: "Its step, name, triggers, path and namespace. A `Send` task's trigger is `__pregel_push`."

position_of_a_task:
  - observed:
      langgraph_step: 0
      langgraph_node: position
      langgraph_triggers: {$tuple: [__pregel_push]}
      langgraph_path: {$tuple: [__pregel_push, {$tuple: [__pregel_pull, flow]}, 0, true]}
      langgraph_checkpoint_ns: "flow:<id1>|position:<id2>"
    note: "The task's name, with a path and a namespace below its entrypoint's."

configurable_copied_to_metadata:
  - observed: [api_key, assistant_id, graph_id, run_id, tenant, thread_id]
    note: "All that were tried, even `api_key`."
  - since: langgraph 1.0.0
    observed: [assistant_id, graph_id, run_id, tenant, thread_id]
    impact: silent
    harm: wrong result
    triggers: [configurable and a special case]
    note: "`configurable` keys that look like secrets, such as `api_key`, are no longer copied into metadata. Read them from `config[\"configurable\"]`."
  - since: langgraph 1.1.7
    observed: [assistant_id, graph_id, run_id, thread_id]
    impact: silent
    harm: wrong result
    triggers: [configurable and run metadata]
    note: "Your own `configurable` keys are no longer copied into the metadata that nodes, callbacks and the `messages` stream see. Pass them in `metadata`."
    source: "https://github.com/langchain-ai/langgraph/commit/4c67f84016d8"

metadata_precedence:
  - observed: {owner: node, thread_id: from metadata, langgraph_node: a}
    note: "The node's metadata beats the call's, metadata beats `configurable`, and LangGraph's own keys beat all."

run_identity:
  - observed: {run_id: null, run_name: null, in metadata: false}
    note: No.

thread_id_that_is_no_string:
  - observed: {configurable: 7, metadata: 7}
    note: "It is still a number."

node_metadata_in_a_subgraph:
  - observed: [sub, null]
    note: "It reaches the subgraph, and does not leak."

outside_a_run:
  - observed:
      nowhere:
        get_config: {$raised: RuntimeError}
        get_store: {$raised: RuntimeError}
        get_stream_writer: {$raised: RuntimeError}
        get_runtime: {$raised: RuntimeError}
      in a plain runnable:
        get_store: {$raised: KeyError}
        get_stream_writer: {$raised: KeyError}
        get_runtime: null
    note: "They raise `RuntimeError`. In a plain runnable, the store and the writer raise `KeyError`."
