history:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [[], [in], [in, a], [in, a, b]]
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."

parallel_order:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: {same_order: true}
    impact: silent
    harm: wrong result
    triggers: [Postgres saver]
    note: "`PostgresSaver` gives pending writes back in the order of their task paths, not of their task ids, so a `DeltaChannel` now reads parallel writes in the order of the run. Check code that relies on the order of `pending_writes`, and stored threads whose `DeltaChannel` had parallel writes."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

from_reducer:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [old, a, new, b]
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."
  - since: langgraph-checkpoint-postgres 3.1.0
    observed: [new, b]
    cause: postgres-searches-the-history-itself
    impact: silent
    harm: lost data
    triggers: [Postgres saver and DeltaChannel]
    note: "In Postgres, a reducer field that becomes a `DeltaChannel` loses its stored value, because the saver's own search of the history finds only snapshots and writes. Saver 3.1.2 fixes this; take 3.3.1 or later for the other `DeltaChannel` fixes."
  - since: langgraph-checkpoint-postgres 3.1.2
    observed: [old, a, new, b]
    impact: fix
    harm: lost data
    triggers: [Postgres saver and delta history]
    note: "In Postgres, a reducer field that becomes a `DeltaChannel` starts from its last stored value, where that value was ignored. Check threads that you moved to a `DeltaChannel` on an earlier saver."
    source: "https://github.com/langchain-ai/langgraph/pull/8535"

history_without_an_id:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {no_id: [write], empty_id: [write], latest_id: [write]}
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."
  - since: langgraph-checkpoint-postgres 3.1.0
    observed: {no_id: [write], empty_id: [], latest_id: [write]}
    cause: postgres-searches-the-history-itself
    impact: silent
    harm: wrong result
    triggers: [Postgres saver and .get_delta_channel_history]
    note: "`PostgresSaver.get_delta_channel_history` finds no writes when `checkpoint_id` is empty. Leave the key out, or take saver 3.3.1 or later."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: {no_id: [write], empty_id: [write], latest_id: [write]}
    impact: fix
    harm: wrong result
    triggers: [Postgres saver and .get_delta_channel_history]
    note: "`PostgresSaver.get_delta_channel_history` takes an empty `checkpoint_id` for the latest checkpoint, where it found no writes. Remove any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9262"

old_checkpoint_of_a_long_thread:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [write]
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."
  - since: langgraph-checkpoint-postgres 3.1.0
    observed: []
    cause: postgres-searches-the-history-itself
    impact: silent
    harm: lost data
    triggers: [Postgres saver and delta history]
    note: "In Postgres, a `DeltaChannel` is empty at a checkpoint that has 1,024 or more newer ones, so history and forks from early in a long thread lose it. Take saver 3.3.1 or later: 3.1.3 fixes this, but can lose writes when clocks differ."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: [write]
    impact: fix
    harm: lost data
    triggers: [Postgres saver and delta history]
    note: "In Postgres, a `DeltaChannel` is no longer empty at a checkpoint that has 1,024 or more newer ones. Check forks that you made from early in a long thread."
    source: "https://github.com/langchain-ai/langgraph/pull/8556"

parent_with_later_id:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {log: {writes: [{$tuple: [task, log, [a]]}]}}
    not_run:
      - langgraph 1.1.4
      - langgraph 1.1.5
      - langgraph 1.1.6
      - langgraph 1.1.7
      - langgraph 1.1.8
      - langgraph 1.1.9
      - langgraph 1.1.10
    impact: new
    note: "`PostgresSaver` can store a `DeltaChannel`, whose value is rebuilt from its last snapshot and the writes after it. Use saver 3.3.1 or later with one, because earlier ones can lose or reorder its writes."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: {log: {writes: []}}
    impact: silent
    harm: lost data
    triggers: [Postgres saver and delta history and a special case]
    note: "In Postgres, a `DeltaChannel` loses its earlier writes when a checkpoint's id sorts before its parent's, as it can when the clocks of two hosts differ. Take saver 3.3.1 or later."
    source: "https://github.com/langchain-ai/langgraph/pull/9248"
    unannounced: true
  - since: langgraph-checkpoint-postgres 3.3.1
    observed: {log: {writes: [{$tuple: [task, log, [a]]}]}}
    impact: fix
    harm: lost data
    triggers: [Postgres saver and delta history and a special case]
    note: "In Postgres, a `DeltaChannel` again keeps its earlier writes when a checkpoint's id sorts before its parent's. Check threads that ran on several hosts with savers 3.1.3 to 3.3.0."
    unannounced: true

prune:
  - unsupported: langgraph.channels.delta
  - since: langgraph-checkpoint-postgres 3.2.0
    observed: {prune: {$raised: NotImplementedError}, log: [in, a, b]}
    impact: new
    note: "`PostgresSaver.prune` keeps only each thread's latest checkpoints, or deletes whole threads. Before saver 3.3.1, `keep_latest` raises `NotImplementedError` for a thread with a `DeltaChannel`. Use it in place of your own SQL."
    source: "https://github.com/langchain-ai/langgraph/pull/9290"
  - since: langgraph-checkpoint-postgres 3.3.1
    observed: {prune: null, log: [in, a, b]}
    impact: fix
    harm: error
    triggers: [Postgres saver and .prune, Postgres saver and caller and a special case]
    note: "`PostgresSaver.prune` with `keep_latest` works on a thread with a `DeltaChannel`, where it raised `NotImplementedError`, and keeps the checkpoints that the value is rebuilt from. Leave such threads out if you need their history."
    source: "https://github.com/langchain-ai/langgraph/pull/10351"
