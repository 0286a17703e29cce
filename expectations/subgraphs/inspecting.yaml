state_of_a_paused_child:
  - observed:
      parent: {log: [], next: [sub]}
      task_state: {configurable: {thread_id: t, checkpoint_ns: "sub:<id1>"}}
      child: {log: [a], next: [ask], asks: ["ok?"]}
    note: "Only its config by default, and its own snapshot with `subgraphs=True`."

links_to_the_parent:
  - observed:
      config:
        configurable:
          thread_id: t
          checkpoint_ns: "sub:<id3>|sub:<id5>"
          checkpoint_id: "<id1>"
          checkpoint_map: {"": "<id2>", "sub:<id3>": "<id4>", "sub:<id3>|sub:<id5>": "<id1>"}
      parents: {"": "<id2>", "sub:<id3>": "<id4>"}
      found_by_config: {log: [], next: [ask]}
    note: "In `checkpoint_map` and `parents`, by namespace."

history_of_a_child:
  - observed:
      default: {state: {log: [a], next: [ask]}, history: ["-1 input", "0 loop", "1 loop"]}
      persistent: {state: {log: [a], next: [ask]}, history: []}
    note: "By default, to both. With `checkpointer=True`, the history is empty."
  - since: langgraph 1.2.13
    observed:
      default: {state: {log: [a], next: [ask]}, history: ["-1 input", "0 loop", "1 loop"]}
      persistent: {state: {log: [a], next: [ask]}, history: ["-1 input", "0 loop", "1 loop"]}
    cause: namespace-of-a-persistent-subgraph
    impact: silent
    harm: wrong result
    triggers: [subgraph and checkpointer=True and get_state, subgraph and checkpointer=True and update_state]
    note: "With a task's config, `get_state_history` and `update_state` now reach a `checkpointer=True` subgraph; before, the history was empty and the update was ignored. Check that you want those edits."

second_call_of_a_persistent_child:
  - observed: {call: {log: [one, a], next: []}, "call|1": {log: [one, a], next: []}}
    note: "No, it gives the first call's state."
  - since: langgraph 1.2.13
    observed: {call: {log: [one, a], next: []}, "call|1": {log: [two, a], next: []}}
    cause: namespace-of-a-persistent-subgraph
    impact: silent
    harm: wrong result
    triggers: [subgraph and checkpointer=True and get_state, subgraph and checkpointer=True and update_state]
    note: "`get_state` with a namespace such as `node|1` now gives what a `checkpointer=True` subgraph stored for the node's second call; before, it gave the first call's. Leave the number out to read the first."

unknown_namespace:
  - observed:
      get_state: {$raised: ValueError}
      history: {$raised: ValueError}
      update_state: {$raised: ValueError}
    note: "Each raises `ValueError`."
  - since: langgraph 1.2.21
    observed: {get_state: {log: null, next: []}, history: [], update_state: {$raised: ValueError}}
    impact: silent
    harm: wrong result
    triggers:
      - get_state and subgraph and a special case
      - get_state and checkpoint_ns= and a special case
      - update_state and subgraph and a special case
      - update_state and checkpoint_ns= and a special case
    note: "`get_state` and `get_state_history` no longer raise for a `checkpoint_ns` that names no known subgraph, and give what is stored there or nothing. Test for an empty snapshot."
    source: "https://github.com/langchain-ai/langgraph/pull/9614"

undetected_child:
  - observed: {task_state: null, by_namespace: {$raised: ValueError}}
    note: No.
  - since: langgraph 1.2.21
    observed: {task_state: null, by_namespace: {log: [a]}}
    impact: silent
    harm: wrong result
    triggers:
      - get_state and subgraph and a special case
      - get_state and checkpoint_ns= and a special case
      - update_state and subgraph and a special case
      - update_state and checkpoint_ns= and a special case
    note: "`get_state` and `get_state_history` no longer raise for a `checkpoint_ns` that names no known subgraph, and give what is stored there or nothing. Test for an empty snapshot."
    source: "https://github.com/langchain-ai/langgraph/pull/9614"

state_from_inside_a_node:
  - observed: {log: [{log: [other]}]}
    note: "That graph's own."
  - since: langgraph 1.2.3
    observed: {log: [{}]}
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own config is now treated as a subgraph, so one with its own saver and `thread_id` loses its earlier turns. Skip 1.2.3 to 1.2.5."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed: {log: [{log: [other]}]}
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"

listing:
  - observed:
      default: [mid]
      recurse: [mid, "mid|sub"]
      namespace: [mid]
      nested_namespace: ["mid|sub"]
    note: "The direct ones by default, all with `recurse`, or the one named."

name_that_starts_with_another:
  - observed: []
    note: No.
  - since: langgraph 1.2.21
    observed: [agent_two]
    impact: fix
    harm: error
    triggers: [subgraph and subgraph inspection and a special case]
    note: "`get_subgraphs(namespace=...)` and the state methods now find a subgraph when an earlier one's name is a prefix of its own; before, they found nothing or raised `ValueError`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9615"

detection:
  - observed:
      global_name: true
      closure: true
      attribute: true
      dict_item: false
      helper: false
      decorated: true
      own_attribute: false
      method: true
      partial: false
      sequence: true
      with_retry: false
    note: "A global, a closure, a method or a decorated function; not a dict item, a helper or a partial."

detection_without_source:
  - observed: {call: false}
    note: No.
  - since: langgraph 1.2.12
    observed: {call: true}
    impact: silent
    harm: cosmetic
    triggers: [subgraph and subgraph inspection]
    note: "Subgraphs are detected from bytecode, so one is found without a source file, and a graph whose attribute a node only reads counts as one. Check drawings and `get_subgraphs`."
    source: "https://github.com/langchain-ai/langgraph/pull/8569"

detection_of_a_passing_mention:
  - observed: {reads_name: false, configures: true}
    note: Only when it calls it.
  - since: langgraph 1.2.12
    observed: {reads_name: true, configures: true}
    impact: silent
    harm: cosmetic
    triggers: [subgraph and subgraph inspection]
    note: "Subgraphs are detected from bytecode, so one is found without a source file, and a graph whose attribute a node only reads counts as one. Check drawings and `get_subgraphs`."
    source: "https://github.com/langchain-ai/langgraph/pull/8569"
