hit:
  - observed:
      - [{node: {log: [call 1]}}]
      - [{node: {log: [call 2]}}]
      - [{node: {log: [call 1]}, __metadata__: {cached: true}}]
    note: "Yes, and the update is marked `cached`."

policy_without_a_cache:
  - observed: {runs: [call 1, call 2], clear_cache: {$raised: ValueError}}
    note: "Nothing: the node runs each time. `clear_cache` raises."

other_thread_and_context:
  - observed: [[ann], [ann]]
    note: "No, so one user's result is served to another."

key_function:
  - observed: [call 1, call 1, call 2]
    note: Yes.

default_key:
  - observed:
      key order: true
      list and tuple: true
      dict and pairs: true
      "1 and True": false
      equal arrays: true
      other arrays: false
      equal sets: true
      mixed key types: {$raised: TypeError}
    note: "Key order is ignored, and a list equals a tuple. `1` is not `True`, and keys of mixed types raise."

time_to_live:
  - observed: {fresh: [call 1, call 1], expired: [call 1, call 2]}
    note: Yes.

graphs_sharing_a_cache:
  - observed: [Says, Says, closure 1, closure 1, function]
    note: "Yes, when both are callable objects, or closures of one function."

failure:
  - observed:
      sync: [{$raised: ConnectionError}, {log: []}]
      async: [{$raised: ConnectionError}, {log: [call 2]}]
    note: "Under `ainvoke`, yes. Under `invoke` it is skipped, with no error."
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2]}]
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."

failure_in_the_router:
  - observed: [{$raised: ConnectionError}, {log: [call 1]}]
    note: "Yes, and the next run stops after the node."
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2, after]}]
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."

interrupt:
  - observed:
      sync: {resumed: {$raised: IndexError}, other thread: {$raised: IndexError}}
      async: {resumed: {log: ["yes"]}, other thread: {log: ["yes"]}}
    note: "Under `invoke`, both threads raise `IndexError`. Under `ainvoke` the node gets its resume value, and the other thread reuses it without pausing."
  - since: langgraph 1.2.15
    observed: {resumed: {log: ["yes"]}, other thread: {log: ["yes"]}}
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."

route_is_cached:
  - observed: [a, a]
    note: "No, the cached route is taken."

hit_in_the_history:
  - observed: [null]
    note: No.
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}]
    impact: fix
    harm: lost data
    triggers: [node cache and checkpointer]
    note: "A cache hit is stored as the task's writes, so it shows in the history, survives in a `DeltaChannel`, and no longer runs on resume if the cache has been cleared since. Expect more writes to the saver."
    source: "https://github.com/langchain-ai/langgraph/pull/9259"

sends:
  - observed: [call 1, call 2, call 1]
    note: Yes.

subgraph_inherits_the_cache:
  - observed: [call 1, call 2]
    note: No.

clear_cache:
  - observed: {first: call 1, other node cleared: call 1, node cleared: call 2, all cleared: call 3}
    note: Yes.
