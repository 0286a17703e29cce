run_tree:
  - observed:
      - start LangGraph
      - start sub in LangGraph
      - start child in sub
      - start a in child
      - end a
      - end child
      - start router in sub
      - end router
      - end sub
      - end LangGraph
    note: "One for each graph, node and router, nested as they ran."

functional_run_tree:
  - observed:
      runs:
        - start LangGraph
        - start flow in LangGraph
        - start add in flow
        - end add
        - end flow
        - end LangGraph
      inputs: [2, 2, {left: 2, right: 1}]
    note: "One each for the graph, the entrypoint and the task. The task's inputs are keyed by parameter."

payloads:
  - observed:
      LangGraph: {inputs: {log: [in]}, outputs: {log: [in, a]}, tags: [mine]}
      a: {inputs: {log: [in]}, outputs: {log: [a]}, tags: ["graph:step:1", mine]}
    note: "The graph's run has the whole state, and the node's has its update and a step tag."

root_metadata:
  - observed: {user: ann, thread_id: t, tenant: blue}
    note: "The call's metadata, and its `configurable` keys."
  - since: langgraph 1.1.4
    observed: {user: ann, thread_id: t, tenant: blue, ls_integration: langgraph}
    impact: silent
    harm: cosmetic
    triggers: [run metadata]
    note: "The graph's run now has `ls_integration` in its metadata. Update tests that compare the whole metadata."
    source: "https://github.com/langchain-ai/langgraph/commit/047549712791"
  - since: langgraph 1.1.7
    observed: {user: ann, thread_id: t, ls_integration: langgraph}
    impact: silent
    harm: wrong result
    triggers: [configurable and run metadata]
    note: "Your own `configurable` keys are no longer copied into the metadata that nodes, callbacks and the `messages` stream see. Pass them in `metadata`."
    source: "https://github.com/langchain-ai/langgraph/commit/4c67f84016d8"

run_id_and_name:
  - observed: {mine: true, a: false}
    note: "Only the graph's own run."

errors_and_pauses:
  - observed:
      error: [ValueError a, ValueError LangGraph]
      interrupt: [GraphInterrupt a, end LangGraph]
      to parent: [ParentCommand a, ParentCommand child, ParentCommand sub, end LangGraph]
    note: "Yes, at the node. The graph's own run ends normally."

retries_and_cache_hits:
  - observed:
      retried:
        - start LangGraph
        - start flaky in LangGraph
        - ConnectionError flaky
        - start flaky in LangGraph
        - end flaky
        - end LangGraph
      cached: [start LangGraph, end LangGraph]
    note: "It sees one for each attempt, and none for a cache hit."

call_that_is_refused:
  - observed: [start LangGraph, ValueError LangGraph]
    note: "Yes, as a run that fails."
  - since: langgraph 1.2.0
    observed: []
    impact: silent
    harm: cosmetic
    triggers: [callbacks and a special case]
    note: "Callback handlers are no longer notified of a call that fails because its config is invalid, so it is not traced. Log that error where you call the graph."

update_state:
  - observed:
      - start LangGraphUpdateState
      - start router in LangGraphUpdateState
      - end router
      - end LangGraphUpdateState
    note: "One for the update, and one for the router."

bound_and_called_handlers:
  - observed:
      "list + list": {bound: 0, called: 4}
      "list + manager": {bound: 0, called: 4}
      "manager + list": {bound: 0, called: 4}
      "manager + manager": {bound: 0, called: 4}
    note: "No, the call's handlers replace them."
  - since: langgraph 1.2.3
    observed:
      "list + list": {bound: 4, called: 4}
      "list + manager": {bound: 4, called: 4}
      "manager + list": {bound: 4, called: 4}
      "manager + manager": {bound: 4, called: 4}
    cause: configs-are-merged
    impact: silent
    harm: wrong result
    triggers:
      - ".with_config"
      - ".with_config and a special case"
      - create_agent and a special case
      - nested run and a special case
      - enclosing runnable and a special case
      - caller and a special case
    note: "Configs from `with_config`, from a parent and from the call are now merged; before, the last replaced the others. Check callbacks, tags, metadata and `configurable` keys that used to be dropped."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"

handler_bound_to_a_subgraph:
  - observed:
      bound: [start child, start a in child, end a, end child]
      "parent's": [start LangGraph, start call in LangGraph, end call, end LangGraph]
    note: "It fires, and the parent's handler sees nothing inside."
  - since: langgraph 1.2.3
    observed:
      bound: [start child, start a in child, end a, end child]
      "parent's":
        - start LangGraph
        - start call in LangGraph
        - start child in call
        - start a in child
        - end a
        - end child
        - end call
        - end LangGraph
    cause: configs-are-merged
    impact: silent
    harm: wrong result
    triggers:
      - ".with_config"
      - ".with_config and a special case"
      - create_agent and a special case
      - nested run and a special case
      - enclosing runnable and a special case
      - caller and a special case
    note: "Configs from `with_config`, from a parent and from the call are now merged; before, the last replaced the others. Check callbacks, tags, metadata and `configurable` keys that used to be dropped."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"

handler_that_raises:
  - observed: {default: {log: [a]}, raise_error: {$raised: LookupError}}
    logs: [WARNING langchain_core.callbacks.manager]
    note: "Only with `raise_error`. By default it is logged."

handler_added_to_every_manager:
  - observed: {log: [a]}
    note: Yes.
  - since: langgraph 1.1.7
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [any graph]
    note: "A run raises `TypeError` when a tracing library adds its handler to every callback manager. Move to 1.1.8."
    source: "https://github.com/langchain-ai/langgraph/commit/3a5b5c9821f2"
  - since: langgraph 1.1.8
    observed: {log: [a]}
    impact: fix
    harm: error
    triggers: [any graph]
    note: A graph runs again when a tracing library adds its handler to every callback manager. Nothing needs to change.
    source: "https://github.com/langchain-ai/langgraph/commit/aa94790f368f"

handler_with_tap_methods:
  - observed: false
    note: No.
  - since: langchain-core 0.3.75
    observed: true
    impact: silent
    harm: wrong result
    triggers: [callbacks]
    note: "A callback handler that merely has the `tap_output_aiter` methods makes nodes run through `astream` in place of `ainvoke`. Check handlers that forward unknown attributes."
  - since: langgraph 1.2.19
    observed: false
    impact: fix
    harm: wrong result
    triggers:
      - def tap_output_aiter
      - def tap_output_iter
      - an integration with tap_output_
      - an importer and a special case
    note: "A callback handler that merely has `tap_output_iter` and `tap_output_aiter` no longer has them called, and no longer makes nodes run through `astream`. To tap output, inherit from langchain-core's private `_StreamingCallbackHandler`."
    unannounced: true

node_made_of_steps:
  - observed:
      chunks: [null]
      node: ABAB
      choose: {$RunnableLambda: "RunnableLambda(upper)"}
      chosen: AB
      double: ABAB
    note: "One for the node, one for each step, and one for the returned runnable."

metadata_that_a_handler_keeps:
  - observed: second
    note: "No, it then names the next task."
  - since: langchain-core 1.4.6
    observed: first
    cause: versions-in-metadata
    impact: fix
    harm: cosmetic
    triggers: [BaseCallbackHandler, callbacks and a special case]
    note: "The metadata that a callback handler gets is no longer altered by later runs. You no longer need to copy it."
