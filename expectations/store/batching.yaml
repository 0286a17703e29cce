concurrent_reads:
  - observed:
      batches: [[GetOp a, GetOp b, SearchOp, SearchOp, SearchOp, ListNamespacesOp]]
      found: [true, false, true, true, true, false, true, true, true, true]
    note: Yes.

concurrent_writes:
  - observed: {batches: [[PutOp a, PutOp b]], a: {"n": 2}}
    note: The later one.

failed_batch:
  - observed: {together: [{$raised: ConnectionError}, {$raised: ConnectionError}], afterwards: null}
    note: "Every caller in that batch. The store keeps working."

cancelled_write:
  - observed: [first, kept, last]
    note: Yes.
  - since: langgraph-checkpoint 4.0.2
    observed: [kept]
    impact: silent
    harm: lost data
    triggers: [batched store]
    note: A batched store drops a write whose caller was cancelled while it waited. Shield writes that must happen.
    source: "https://github.com/langchain-ai/langgraph/commit/60385e452fcf"

background_task_cancelled:
  - observed: {$raised: AssertionError}
    note: "No, it raises `AssertionError`."
  - since: langgraph-checkpoint 2.1.2
    observed: stored
    impact: fix
    harm: error
    triggers: [batched store]
    note: A batched store works again after its background task was cancelled. Drop any workaround.
    source: "https://github.com/langchain-ai/langgraph/commit/b5504506a7cc"

sync_calls:
  - observed:
      on_the_loop: {$raised: InvalidStateError}
      in_a_thread: {replaced: [{$tuple: [docs]}, k, {pair: {$tuple: [1, 2]}}], deleted: null}
      search: []
      batch: []
    note: "They raise on the loop, and work in another thread."

list_namespaces:
  - observed: true
    note: Yes.

dotted_label_in_reads:
  - observed:
      get: null
      search: []
      delete: null
      prefix: [{$tuple: [users, "ann@example.org"]}]
      suffix: [{$tuple: [users, "ann@example.org"]}]
    note: "They accept it, with no error."
  - since: langgraph-checkpoint 4.3.0
    observed:
      get: {$raised: InvalidNamespaceError}
      search: {$raised: InvalidNamespaceError}
      delete: {$raised: InvalidNamespaceError}
      prefix: {$raised: InvalidNamespaceError}
      suffix: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's `get`, `search`, `delete` and `list_namespaces` now raise `InvalidNamespaceError` for a namespace label that has a dot, is empty or is not a string. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"

ttl_defaults:
  - observed:
      no_config: {put: null, put_with_none: null, get: true, search_with_refresh: true}
      config: {put: 5, put_with_none: null, get: false, search_with_refresh: true}
    note: "Those of the config, unless the call gives its own."
