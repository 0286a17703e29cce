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
      all_threads: ["3", "2", "1", "4", "5"]
      thread: ["3", "2", "1", "4"]
      namespace: ["3", "2", "1"]
      by_id: ["2"]
      before: ["2", "1"]
      limit: ["3", "2"]
      limit_zero: []
      limit_and_filter: ["1"]
    note: "Newest first within each namespace, narrowed by `before`, `filter` and `limit`."

filter:
  - observed:
      text: ["3", "1"]
      two_keys: ["3"]
      "true": ["2"]
      none: ["3"]
      dict: ["2"]
      dict_reordered: ["2"]
      dotted_key: []
      key_with_a_space: []
    note: "Equal values, whole dicts included. A dotted key does not reach inside."

repeated_writes:
  - observed: ["__error__: second", "log: first"]
    note: "The first write, and the second error."

write_order:
  - observed:
      latest: ["id 2, path c", "id 3, path a", "id 1, path b"]
      by_id: ["id 2, path c", "id 3, path a", "id 1, path b"]
      list: ["id 2, path c", "id 3, path a", "id 1, path b"]
    note: By arrival.
  - since: langgraph-checkpoint 4.3.0
    observed:
      latest: ["id 3, path a", "id 1, path b", "id 2, path c"]
      by_id: ["id 3, path a", "id 1, path b", "id 2, path c"]
      list: ["id 3, path a", "id 1, path b", "id 2, path c"]
    impact: silent
    harm: wrong result
    triggers:
      - DeltaChannel and InMemorySaver
      - DeltaChannel and checkpointer and a special case
      - InMemorySaver and a special case
    note: "`InMemorySaver` now returns pending writes ordered by task path, so parallel `DeltaChannel` writes reload in the order that the run applied them. Check tests that expect the order of arrival."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

delete_thread:
  - observed: {left: ["5"], writes_under_a_reused_id: []}
    note: Only the other threads.

numeric_thread_id:
  - observed: {as_number: ["1"], as_text: []}
    note: No.

thread_ts:
  - observed: {asked_for: "1", got: "1"}
    note: Yes.
  - since: langgraph-checkpoint 2.1.2
    observed: {asked_for: "1", got: "3"}
    impact: silent
    harm: wrong result
    triggers: [thread_ts=, checkpointer and computed config]
    note: "The old `thread_ts` key is ignored, so you get the latest checkpoint. Use `checkpoint_id`."

failed_put:
  - observed: {put: {$raised: TypeError}, checkpoints: [], values: 1}
    note: "Yes, its channel values."
  - since: langgraph-checkpoint 4.4.0
    observed: {put: {$raised: TypeError}, checkpoints: [], values: 0}
    impact: fix
    harm: cosmetic
    triggers: [InMemorySaver and a special case]
    note: "A `put` whose metadata cannot be serialised leaves nothing behind in `InMemorySaver`. Nothing needs to change."
    unannounced: true

housekeeping:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.prune"
  - since: langgraph-checkpoint 4.0.1
    observed:
      copy_thread: {$raised: NotImplementedError}
      prune: {$raised: NotImplementedError}
      delete_for_runs: {$raised: NotImplementedError}
      left: ["3", "2", "1", "4", "5"]
    impact: new
    note: Savers have methods to copy and prune threads.

history_without_an_id:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_delta_channel_history"
  - since: langgraph-checkpoint 4.1.0
    observed: {no_id: [], empty_id: [], latest_id: [write]}
    impact: new
    note: "Savers have `get_delta_channel_history`."
    source: "https://github.com/langchain-ai/langgraph/commit/0a53c385b205"
  - since: langgraph-checkpoint 4.3.0
    observed: {no_id: [write], empty_id: [write], latest_id: [write]}
    impact: fix
    harm: wrong result
    triggers: [".get_delta_channel_history"]
    note: "`InMemorySaver.get_delta_channel_history` now reads from the latest checkpoint when the config names none; before, it found nothing. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9257"

context_manager:
  - observed: {with: {$class: ExitStack}, async_with: {$class: ExitStack}}
    note: "An `ExitStack`, and not the saver."
  - since: langgraph-checkpoint 4.0.0
    observed: {with: {$class: InMemorySaver}, async_with: {$class: InMemorySaver}}
    impact: fix
    harm: error
    triggers: [InMemorySaver]
    note: "`with InMemorySaver() as saver` now binds the saver instead of an `ExitStack`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/b6cc0228616c"

kept_in_files:
  - observed: [{log: [ran]}, {log: [ran, ran]}]
    note: Yes.
