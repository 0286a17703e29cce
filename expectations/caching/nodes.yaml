hit:
  - observed:
      - [{node: {log: [call 1]}}]
      - [{node: {log: [call 2]}}]
      - [{node: {log: [call 1]}, __metadata__: {cached: true}}]

policy_without_a_cache:
  - observed: {runs: [call 1, call 2], clear_cache: {$raised: ValueError}}

other_thread_and_context:
  - observed: [[ann], [ann]]

key_function:
  - observed: [call 1, call 1, call 2]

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

time_to_live:
  - observed: {fresh: [call 1, call 1], expired: [call 1, call 2]}

graphs_sharing_a_cache:
  - observed: [Says, Says, closure 1, closure 1, function]

failure:
  - observed:
      sync: [{$raised: ConnectionError}, {log: []}]
      async: [{$raised: ConnectionError}, {log: [call 2]}]
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2]}]
    impact: fix
    note: "Only a node or task that finished is cached. A sync one that failed or paused was cached too, and then skipped, so clear caches that outlive the upgrade."

failure_in_the_router:
  - observed: [{$raised: ConnectionError}, {log: [call 1]}]
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2, after]}]
    impact: fix
    note: "Only a node or task that finished is cached. A sync one that failed or paused was cached too, and then skipped, so clear caches that outlive the upgrade."

interrupt:
  - observed:
      sync: {resumed: {$raised: IndexError}, other thread: {$raised: IndexError}}
      async: {resumed: {log: ["yes"]}, other thread: {log: ["yes"]}}
  - since: langgraph 1.2.15
    observed: {resumed: {log: ["yes"]}, other thread: {log: ["yes"]}}
    impact: fix
    note: "Only a node or task that finished is cached. A sync one that failed or paused was cached too, and then skipped, so clear caches that outlive the upgrade."

route_is_cached:
  - observed: [a, a]

hit_in_the_history:
  - observed: [null]
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}]
    impact: fix
    note: "A cache hit is stored as the task's writes, so it shows in the history and survives in a `DeltaChannel`. Expect more writes to the saver."

sends:
  - observed: [call 1, call 2, call 1]

subgraph_inherits_the_cache:
  - observed: [call 1, call 2]

clear_cache:
  - observed: {first: call 1, other node cleared: call 1, node cleared: call 2, all cleared: call 3}
