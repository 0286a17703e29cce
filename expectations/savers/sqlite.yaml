get:
  - observed:
      latest:
        config: {thread_id: t, checkpoint_ns: "", checkpoint_id: "3"}
        values: {value: "3"}
        parent: "2"
      by_id: {config: {thread_id: t, checkpoint_id: "2"}, values: {value: "2"}, parent: "1"}
      in_a_namespace:
        config: {thread_id: t, checkpoint_ns: sub, checkpoint_id: "4"}
        values: {value: "4"}
        parent: null
      unknown_id: null
      unknown_thread: null
      get: "3"
    note: "The one named by id, or else the latest in the namespace. It gives `None` for an unknown one."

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
    note: "Newest first, narrowed by `before`, `filter` and `limit`. A limit of 0 gives all."
  - since: langgraph-checkpoint-sqlite 3.0.1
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
    triggers: [SQLite saver]
    note: "`SqliteSaver.list` with `limit=0` now returns nothing instead of everything. Pass `None` for no limit."
    source: "https://github.com/langchain-ai/langgraph/commit/297242913f8a"

filter:
  - observed:
      text: ["3", "1"]
      two_keys: ["3"]
      "true": ["2"]
      none: ["3"]
      dict: ["2"]
      dict_reordered: []
      dotted_key: ["2"]
      key_with_a_space: []
    note: "Equal values, and dotted keys. A dict must have its keys in the same order."
  - since: langgraph-checkpoint-sqlite 3.0.1
    observed:
      text: ["3", "1"]
      two_keys: ["3"]
      "true": ["2"]
      none: ["3"]
      dict: ["2"]
      dict_reordered: []
      dotted_key: ["2"]
      key_with_a_space: {$raised: ValueError}
    impact: loud
    harm: error
    triggers: [SQLite saver]
    note: "`SqliteSaver.list` raises `ValueError` for a filter key with unusual characters, such as a space. Use plain names in metadata."
    source: "https://github.com/langchain-ai/langgraph/commit/297242913f8a"

repeated_writes:
  - observed: ["__error__: second", "log: first"]
    note: "The first write, and the second error."

write_order:
  - observed:
      latest: ["id 1, path b", "id 2, path c", "id 3, path a"]
      by_id: ["id 1, path b", "id 2, path c", "id 3, path a"]
      list: ["id 1, path b", "id 2, path c", "id 3, path a"]
    note: By task id.
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed:
      latest: ["id 3, path a", "id 1, path b", "id 2, path c"]
      by_id: ["id 3, path a", "id 1, path b", "id 2, path c"]
      list: ["id 3, path a", "id 1, path b", "id 2, path c"]
    cause: sqlite-task-path
    impact: silent
    harm: wrong result
    triggers: [SQLite saver]
    note: "`SqliteSaver` adds a `task_path` column to an existing database, and gives pending writes back in that order. Back the file up before the first run."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

delete_thread:
  - observed: {left: ["5"], writes_under_a_reused_id: []}
    note: Only the other threads.

date_in_metadata:
  - observed: {day: {$date: "2020-01-02"}}
    note: Yes.
  - since: langgraph-checkpoint-sqlite 3.0.0
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [SQLite saver]
    note: "`SqliteSaver` raises `TypeError` for metadata that is not plain JSON, such as a date. Convert it to text first."

existing_database:
  - observed: []
    note: None.
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: [task_path]
    cause: sqlite-task-path
    impact: silent
    harm: wrong result
    triggers: [SQLite saver]
    note: "`SqliteSaver` adds a `task_path` column to an existing database, and gives pending writes back in that order. Back the file up before the first run."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

read_only_database:
  - observed: [{$tuple: [task, log, null]}]
    note: Yes.

sync_saver_in_an_async_run:
  - observed: {$raised: NotImplementedError}
    note: "It raises `NotImplementedError`."

async_run:
  - observed: [{log: [ran]}, {log: [ran, ran]}]
    note: Yes.
  - since: aiosqlite 0.22.0
    raised: AttributeError
    impact: loud
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` raises `AttributeError` on first use, because aiosqlite dropped `is_alive`. Move to langgraph-checkpoint-sqlite 3.0.3, or keep aiosqlite below 0.22."
  - since: langgraph-checkpoint-sqlite 3.0.3
    observed: [{log: [ran]}, {log: [ran, ran]}]
    impact: fix
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` works with aiosqlite 0.22 again. Remove any cap on aiosqlite."
    source: "https://github.com/langchain-ai/langgraph/commit/30355a7a5df0"

async_methods:
  - observed: {}
    note: In none.
  - since: aiosqlite 0.22.0
    raised: AttributeError
    impact: loud
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` raises `AttributeError` on first use, because aiosqlite dropped `is_alive`. Move to langgraph-checkpoint-sqlite 3.0.3, or keep aiosqlite below 0.22."
  - since: langgraph-checkpoint-sqlite 3.0.3
    observed: {}
    impact: fix
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` works with aiosqlite 0.22 again. Remove any cap on aiosqlite."
    source: "https://github.com/langchain-ai/langgraph/commit/30355a7a5df0"

sync_call_on_the_async_saver:
  - observed: {on_the_loop: {$raised: InvalidStateError}, in_a_thread: ["1"]}
    note: "It raises on the loop, and works in another thread."
  - since: aiosqlite 0.22.0
    raised: AttributeError
    impact: loud
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` raises `AttributeError` on first use, because aiosqlite dropped `is_alive`. Move to langgraph-checkpoint-sqlite 3.0.3, or keep aiosqlite below 0.22."
  - since: langgraph-checkpoint-sqlite 3.0.3
    observed: {on_the_loop: {$raised: InvalidStateError}, in_a_thread: ["1"]}
    impact: fix
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` works with aiosqlite 0.22 again. Remove any cap on aiosqlite."
    source: "https://github.com/langchain-ai/langgraph/commit/30355a7a5df0"
