from_reducer:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: ["1", a]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph-checkpoint 4.2.0
    observed: ["1", a, edit]
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "With `InMemorySaver`, the first write after a reducer field becomes a `DeltaChannel` is now kept; before, it was lost on reload. Move to this release before you make that change."
    source: "https://github.com/langchain-ai/langgraph/pull/8526"

to_reducer:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {writes: [], snapshot: {$_DeltaSnapshot: {value: ["1", a, b]}}, snapshot_and_writes: []}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.16
    observed: {writes: ["1", a, b], snapshot: ["1", a, b], snapshot_and_writes: ["1", a, b]}
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and a special case, reducer and stored deltas]
    note: "A thread now keeps its values when a `DeltaChannel` becomes a reducer field; before, the field started empty or held a raw `_DeltaSnapshot`. Drop any migration of your own."
    source: "https://github.com/langchain-ai/langgraph/pull/9302"

from_none:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {loaded: null, next_run: {$raised: TypeError}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.24
    observed: {loaded: [], next_run: {log: ["2", a]}}
    impact: fix
    harm: error
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "A `DeltaChannel` now starts empty when the thread's old field held `None`; before, the next run raised. Drop any workaround."

third_party_saver:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [[], [in], [in, a], [in, a, b]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

saver_without_task_path:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [in, a, b, edit]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

history_of_nothing:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {in_memory: [{}, {log: {writes: []}}], base_class: [{}, {log: {writes: []}}]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

sqlite_history:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [[], [in], [in, a], [in, a, b]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

sqlite_parallel_order:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {same_order: true}
    cause: sqlite-task-path
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel and SQLite saver]
    note: "With `SqliteSaver`, parallel writes to a `DeltaChannel` now reload in the order of the run, but those that were stored earlier have no task path and stay out of order. Check older threads in which that order matters."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

async_sqlite:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    raised: AttributeError
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: "langgraph 1.2.0, langgraph-checkpoint-sqlite 3.0.3"
    observed: {items: 13, same_order: false}
    impact: fix
    harm: error
    triggers: [AsyncSqliteSaver]
    note: "`AsyncSqliteSaver` works with aiosqlite 0.22 again. Remove any cap on aiosqlite."
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {items: 13, same_order: true}
    cause: sqlite-task-path
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel and SQLite saver]
    note: "With `SqliteSaver`, parallel writes to a `DeltaChannel` now reload in the order of the run, but those that were stored earlier have no task path and stay out of order. Check older threads in which that order matters."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

sqlite_parent_with_later_id:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {log: {writes: [{$tuple: [task, log, [a]]}]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph-checkpoint-sqlite 3.1.0
    observed: {log: {writes: []}}
    cause: sqlite-history-by-id
    impact: silent
    harm: lost data
    triggers: [SQLite saver and delta history]
    note: "`SqliteSaver` misses part of a `DeltaChannel`'s history when clocks were skewed between processes. Move to langgraph-checkpoint-sqlite 3.1.2."
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {log: {writes: [{$tuple: [task, log, [a]]}]}}
    ends: sqlite-history-by-id
    impact: fix
    harm: lost data
    triggers: [SQLite saver and delta history and a special case]
    note: "`SqliteSaver` now finds a `DeltaChannel`'s history when a checkpoint's id sorts before its parent's, as it can when clocks differ; before, the earlier writes were missing. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/pull/8557"

slow_saver:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {finished: false}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {finished: true, writes: 5}
    impact: fix
    harm: error
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "A `DeltaChannel` graph no longer hangs when checkpoints queue up behind a slow saver and take all the run's workers, as they can with a low `max_concurrency`. Drop any workaround."
