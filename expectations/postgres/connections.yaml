saver_on_a_pool:
  - observed: 1
    note: "One. The saver's lock lets one query run at a time, whatever the size of the pool."
  - since: langgraph-checkpoint-postgres 3.3.0
    observed: 2
    impact: silent
    harm: cost
    triggers: [Postgres saver]
    note: "`AsyncPostgresSaver` on a pool runs concurrent calls on separate connections, where it ran one query at a time; upstream's notes put this in 3.2.1, which was not run. Check that the pool and the server allow as many connections as you have concurrent runs."
    source: "https://github.com/langchain-ai/langgraph/pull/9638"

store_on_a_pool:
  - observed: 1
    note: "One. The store's lock lets one batch run at a time, whatever the size of the pool."
  - since: langgraph-checkpoint-postgres 3.0.4
    observed: 2
    impact: silent
    harm: cost
    triggers: [Postgres store]
    note: "`AsyncPostgresStore` on a pool runs concurrent batches at once, where it ran one at a time. Check that the server can take as many queries as the pool has connections."

connections_for_a_batch:
  - observed: 2
    note: "Two, so concurrent batches can use up a pool and wait for each other."
  - since: langgraph-checkpoint-postgres 3.0.5
    observed: 1
    impact: fix
    harm: error
    triggers: [Postgres store]
    note: "`AsyncPostgresStore` takes one connection from its pool for a batch, not two, so concurrent batches no longer use up the pool and time out. You can shrink a pool that you enlarged for this."
    source: "https://github.com/langchain-ai/langgraph/pull/7220"

sync_saver_in_an_async_run:
  - observed: {$raised: NotImplementedError}
    note: "It raises `NotImplementedError`. Async runs need `AsyncPostgresSaver`."

sync_call_on_the_async_saver:
  - observed: {on_the_loop: {$raised: InvalidStateError}, in_a_thread: ["1"]}
    note: "It raises `InvalidStateError` on the loop, and works in another thread."
