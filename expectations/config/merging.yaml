bound_and_called_configurable:
  - observed: {my_b: call}
  - since: langgraph 1.2.3
    observed: {my_a: bound, my_b: call}

bound_and_called_metadata:
  - observed: {my_b: 2, my_nested: {call: 2}}
  - since: langgraph 1.2.3
    observed: {my_a: 1, my_nested: {call: 2}, my_b: 2}

bound_and_called_tags:
  - observed: [call, both]
  - since: langgraph 1.2.3
    observed: [bound, both, call, both]

package_versions:
  - observed: {my_c: "3"}
  - since: langgraph 1.2.5
    observed: {my_a: "1", my_b: "2", my_c: "3"}

binding_twice:
  - observed:
      second:
        tags: [a, b]
        metadata: {a: 1, b: 2}
        configurable: {a: 1, b: 2}
        run_name: second
        max_concurrency: 2
      first: {tags: [a], metadata: {a: 1}, configurable: {a: 1}, run_name: first, max_concurrency: 2}
      unbound: null

binding_a_default_recursion_limit:
  - observed: {typed in: false, filled in: false}
  - since: langgraph 1.2.17
    observed: {typed in: true, filled in: false}

subgraph_recursion_limit:
  - observed: {as a node: 50, called in a node: 7}

tags_in_subgraphs:
  - observed: [run]
  - since: langgraph 1.2.3
    observed: [run, run, inner, run, run]
  - since: langgraph 1.2.18
    observed: [run, inner]

bound_subgraph:
  - observed: {my_b: parent}
  - since: langgraph 1.2.3
    observed: {my_a: child, my_b: parent}

config_passed_to_a_child:
  - observed: {none: {my_a: parent}, other key: {my_b: child}, own thread: {}}
  - since: langgraph 1.2.3
    observed: {none: {my_a: parent}, other key: {my_a: parent, my_b: child}, own thread: {my_a: parent}}
  - since: langgraph 1.2.6
    observed: {none: {my_a: parent}, other key: {my_a: parent, my_b: child}, own thread: {}}

config_of_an_enclosing_runnable:
  - observed: {tags: [inner], my_key: 1, my_inner: 1}
  - since: langgraph 1.2.3
    observed: {tags: [outer, inner], my_key: 1, my_outer: 1, my_inner: 1}

unknown_top_level_keys:
  - observed: {top: {}, configurable: {my_key: value, my_zero: 0}}

callers_config_is_left_alone:
  - observed:
      passed:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {my_key: from the node}, thread_id: t}
        run_id: {$UUID: "<id1>"}
      bound:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {my_key: from the node}, thread_id: t}
  - since: langgraph 1.2.3
    observed:
      passed:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {my_key: from the node}}
        run_id: {$UUID: "<id1>"}
      bound: {configurable: {thread_id: t}, tags: [a], metadata: {my_nested: {my_key: from the node}}}
  - since: langgraph 1.2.5
    observed:
      passed:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {}}
        run_id: {$UUID: "<id1>"}
      bound: {configurable: {thread_id: t}, tags: [a], metadata: {my_nested: {}}}

bound_thread:
  - observed: {result: {$raised: KeyError}, saved: {}}
  - since: langgraph 1.2.3
    observed: {result: {log: [a]}, saved: {log: [a]}}

batch:
  - observed: [{log: [a]}, {log: [b]}]
