get:
  - observed:
      latest:
        config: {thread_id: t, checkpoint_ns: "", checkpoint_id: "3"}
        values: {value: "3"}
        parent: "2"
      by_id:
        config: {thread_id: t, checkpoint_ns: "", checkpoint_id: "2"}
        values: {value: "2"}
        parent: "1"
      in_a_namespace:
        config: {thread_id: t, checkpoint_ns: sub, checkpoint_id: "4"}
        values: {value: "4"}
        parent: null
      unknown_id: null
      unknown_thread: null
      get: "3"
    note: "The one that the config names, or else the latest of its namespace."

list:
  - observed:
      all_threads: ["5", "4", "3", "2", "1"]
      thread: ["4", "3", "2", "1"]
      namespace: ["3", "2", "1"]
      by_id: ["2"]
      before: ["2", "1"]
      limit: ["3", "2"]
      limit_zero: ["3", "2", "1"]
      limit_and_filter: ["1"]
    note: "The newest first. `limit=0` means no limit."
  - since: langgraph-checkpoint-postgres 3.0.2
    observed:
      all_threads: ["5", "4", "3", "2", "1"]
      thread: ["4", "3", "2", "1"]
      namespace: ["3", "2", "1"]
      by_id: ["2"]
      before: ["2", "1"]
      limit: ["3", "2"]
      limit_zero: []
      limit_and_filter: ["1"]
    impact: silent
    harm: wrong result
    triggers: [Postgres saver]
    note: "`PostgresSaver.list` and `get_state_history` with `limit=0` give no checkpoints, where they gave all. Pass `limit=None` for all."

filter:
  - observed:
      text: ["3", "1"]
      two_keys: ["3"]
      "true": ["2"]
      none: []
      dict: ["2"]
      dict_reordered: ["2"]
      dotted_key: []
      key_with_a_space: []
    note: "Equal values, and dicts with their keys in any order. A missing key does not match `None`, and a dotted key is no path."

repeated_writes:
  - observed: ["__error__: second", "log: first"]
    note: "The first write, and the second error."

write_order:
  - observed:
      latest: ["id 1, path b", "id 2, path c", "id 3, path a"]
      by_id: ["id 1, path b", "id 2, path c", "id 3, path a"]
      list: ["id 1, path b", "id 2, path c", "id 3, path a"]
    note: "By task id."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed:
      latest: ["id 3, path a", "id 1, path b", "id 2, path c"]
      by_id: ["id 3, path a", "id 1, path b", "id 2, path c"]
      list: ["id 3, path a", "id 1, path b", "id 2, path c"]
    impact: silent
    harm: wrong result
    triggers: [Postgres saver]
    note: "`PostgresSaver` gives pending writes back in the order of their task paths, not of their task ids, so a `DeltaChannel` now reads parallel writes in the order of the run. Check code that relies on the order of `pending_writes`, and stored threads whose `DeltaChannel` had parallel writes."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

delete_thread:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.delete_thread"
  - since: langgraph-checkpoint 2.0.25
    observed: {left: ["5"], writes_under_a_reused_id: [], tables_with_its_rows: []}
    impact: new
    note: "`delete_thread` is part of every saver's interface, and `PostgresSaver` leaves no row of the thread. Use it in place of your own SQL."

numeric_thread_id:
  - observed: {as_number: {$raised: UndefinedFunction}, as_text: ["1"]}
    note: "A number is stored as text, but `list` raises `UndefinedFunction` when it is given one."

thread_ts:
  - observed: {parent: "1"}
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.24
    observed: {parent: null}
    impact: silent
    harm: lost data
    triggers: [Postgres saver]
    note: "`PostgresSaver.put` ignores the old `thread_ts` key, so the checkpoint is stored without its parent. Pass `checkpoint_id`."
    source: "https://github.com/langchain-ai/langgraph/pull/5295"

failed_put:
  - observed: {put: {$raised: TypeError}, checkpoints: ["2"]}
    note: "Yes. The `put` raises `TypeError`, and stores no checkpoint."

prune:
  - unsupported: "langgraph.checkpoint.postgres.base:PRUNE_STRATEGIES"
  - since: langgraph-checkpoint-postgres 3.2.0
    observed: {keep_latest: ["5", "4", "3"], delete: ["5"]}
    impact: new
    note: "`PostgresSaver.prune` keeps only each thread's latest checkpoints, or deletes whole threads. Before saver 3.3.1, `keep_latest` raises `NotImplementedError` for a thread with a `DeltaChannel`. Use it in place of your own SQL."
    source: "https://github.com/langchain-ai/langgraph/pull/9290"
