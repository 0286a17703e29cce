bound_and_called_configurable:
  - observed: {my_b: call}
    note: No.
  - since: langgraph 1.2.3
    observed: {my_a: bound, my_b: call}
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

bound_and_called_metadata:
  - observed: {my_b: 2, my_nested: {call: 2}}
    note: "No, the call's metadata replaces it."
  - since: langgraph 1.2.3
    observed: {my_a: 1, my_nested: {call: 2}, my_b: 2}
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

bound_and_called_tags:
  - observed: [call, both]
    note: "No, the call's tags replace them."
  - since: langgraph 1.2.3
    observed: [bound, both, call, both]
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

package_versions:
  - observed: {my_c: "3"}
    note: "No, the last wins."
  - since: langgraph 1.2.5
    observed: {my_a: "1", my_b: "2", my_c: "3"}
    impact: fix
    harm: cosmetic
    triggers: [run metadata]
    note: "Nested metadata is copied, so a node cannot alter the caller's config, and `lc_versions` are merged. Do not pass results back through metadata."
    source: "https://github.com/langchain-ai/langgraph/commit/385033fd9cfc"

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
    note: "Tags, metadata and `configurable` are merged, and an empty value clears nothing."

binding_a_default_recursion_limit:
  - observed: {typed in: false, filled in: false}
    note: No.
  - since: langgraph 1.2.17
    observed: {typed in: true, filled in: false}
    impact: fix
    harm: wrong result
    triggers: [recursion_limit and a special case, "\"recursion_limit\" and a special case"]
    note: "A `recursion_limit` of 10,007, the default, is no longer dropped when you give it: it replaces one from an earlier `with_config`, nodes find it in their config, and it overrides a subgraph's own. Leave it out where the other limit should hold."
    source: "https://github.com/langchain-ai/langgraph/pull/9417"

subgraph_recursion_limit:
  - observed: {as a node: 50, called in a node: 7}
    note: "Its own as a node, and the parent's when a node calls it."

tags_in_subgraphs:
  - observed: [run]
    note: Once.
  - since: langgraph 1.2.3
    observed: [run, run, inner, run, run]
    cause: tags-repeat
    impact: silent
    harm: cosmetic
    triggers: [".with_config", create_agent, nested run, enclosing runnable, caller]
    note: "A run's tags repeat at each level of subgraphs, and a subgraph's own tags are added to them. Remove the duplicates, or move to 1.2.18."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.18
    observed: [run, inner]
    ends: tags-repeat
    impact: fix
    harm: cosmetic
    triggers: [nested run and tags, enclosing runnable and tags and a special case]
    note: "In a subgraph, the run's tags now appear once, where they were repeated at each level. Check code that counts or compares tags."
    source: "https://github.com/langchain-ai/langgraph/pull/9400"

bound_subgraph:
  - observed: {my_b: parent}
    note: "The parent's `configurable` replaces the subgraph's altogether."
  - since: langgraph 1.2.3
    observed: {my_a: child, my_b: parent}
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

config_passed_to_a_child:
  - observed: {none: {my_a: parent}, other key: {my_b: child}, own thread: {}}
    note: "Only if the call has no `configurable` of its own."
  - since: langgraph 1.2.3
    observed: {none: {my_a: parent}, other key: {my_a: parent, my_b: child}, own thread: {my_a: parent}}
    cause: configs-are-merged
    impact: silent
    harm: wrong result
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with `configurable` keys of its own now also gets the parent's keys and saver. Compile it with `checkpointer=False` if it must store nothing."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed: {none: {my_a: parent}, other key: {my_a: parent, my_b: child}, own thread: {}}
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"

config_of_an_enclosing_runnable:
  - observed: {tags: [inner], my_key: 1, my_inner: 1}
    note: "Only the parts that the graph's own config leaves out."
  - since: langgraph 1.2.3
    observed: {tags: [outer, inner], my_key: 1, my_outer: 1, my_inner: 1}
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

unknown_top_level_keys:
  - observed: {top: {}, configurable: {my_key: value, my_zero: 0}}
    note: "It is moved into `configurable`."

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
    note: "Yes: `thread_id` is added to its metadata, and a node can alter nested metadata."
  - since: langgraph 1.2.3
    observed:
      passed:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {my_key: from the node}}
        run_id: {$UUID: "<id1>"}
      bound: {configurable: {thread_id: t}, tags: [a], metadata: {my_nested: {my_key: from the node}}}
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
  - since: langgraph 1.2.5
    observed:
      passed:
        configurable: {thread_id: t}
        tags: [a]
        metadata: {my_nested: {}}
        run_id: {$UUID: "<id1>"}
      bound: {configurable: {thread_id: t}, tags: [a], metadata: {my_nested: {}}}
    impact: fix
    harm: cosmetic
    triggers: [run metadata]
    note: "Nested metadata is copied, so a node cannot alter the caller's config, and `lc_versions` are merged. Do not pass results back through metadata."
    source: "https://github.com/langchain-ai/langgraph/commit/385033fd9cfc"

bound_thread:
  - observed: {result: {$raised: KeyError}, saved: {}}
    note: "No, the run raises `KeyError`."
  - since: langgraph 1.2.3
    observed: {result: {log: [a]}, saved: {log: [a]}}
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

batch:
  - observed: [{log: [a]}, {log: [b]}]
    note: Yes.
