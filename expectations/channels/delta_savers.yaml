from_reducer:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: ["1", a]
  - since: langgraph-checkpoint 4.2.0
    observed: ["1", a, edit]

to_reducer:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {writes: [], snapshot: {$_DeltaSnapshot: {value: ["1", a, b]}}, snapshot_and_writes: []}
  - since: langgraph 1.2.16
    observed: {writes: ["1", a, b], snapshot: ["1", a, b], snapshot_and_writes: ["1", a, b]}

from_none:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {loaded: null, next_run: {$raised: TypeError}}
  - since: langgraph 1.2.24
    observed: {loaded: [], next_run: {log: ["2", a]}}

third_party_saver:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [[], [in], [in, a], [in, a, b]]

saver_without_task_path:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [in, a, b, edit]

history_of_nothing:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {in_memory: [{}, {log: {writes: []}}], base_class: [{}, {log: {writes: []}}]}

sqlite_history:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [[], [in], [in, a], [in, a, b]]

sqlite_parallel_order:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {same_order: false}
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {same_order: true}

async_sqlite:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {items: 13, same_order: false}
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {items: 13, same_order: true}

sqlite_parent_with_later_id:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {log: {writes: []}}
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {log: {writes: [{$tuple: [task, log, [a]]}]}}

slow_saver:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {finished: false}
  - since: langgraph 1.2.15
    observed: {finished: true, writes: 5}
