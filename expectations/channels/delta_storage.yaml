history:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      second_run: ["1", a, "2", a]
      history: [[], ["1"], ["1", a], ["1", a], ["1", a, "2"], ["1", a, "2", a]]

default_snapshot_frequency:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: 1000
  - since: langgraph 1.2.18
    observed: 100

snapshot_steps:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {sync: {steps: [1, 2], reloaded: [in, a, b]}, exit: {steps: [4], reloaded: [in, a, b]}}

invalid_snapshot_frequency:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {$raised: ValueError}

empty_value:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {sequence: [], mapping: {}, members: {$set: []}, not_required: {}}

unwritten_channel_reads_history:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {reloaded: [], searched_for: [[log]]}
  - since: langgraph 1.2.13
    observed: {reloaded: [], searched_for: []}

cache_hit:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {run: [in, a], reloaded: [in]}
  - since: langgraph 1.2.15
    observed: {run: [in, a], reloaded: [in, a]}

exit_durability:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [[], ["1", a, b], ["1", a, b, "2", a, b]]

exit_durability_resume:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {run: [answer, in, side], reloaded: [answer, in, side, side]}
  - since: langgraph 1.2.15
    observed: {run: [answer, in, side], reloaded: [answer, in, side]}

update_with_resume:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      sync: {run: [answer, b, edit, in], reloaded: [answer, b, edit, in]}
      exit: {run: [answer, b, edit, in], reloaded: [answer, b, edit, in]}

failed_write:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      sync: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: []}}
      async: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: [a]}}
  - since: langgraph 1.2.15
    observed: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: [a]}}

pregel_input:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {sync: [[], ["2"], ["2"], ["2"]], exit: [[], ["1"], ["1", "2"]]}
  - since: langgraph 1.2.15
    observed: {sync: [["1"], ["1"], ["1", "2"], ["1", "2"]], exit: [[], ["1"], ["1", "2"]]}

router_reads_own_write:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {run: [in, a], router_saw: [in, a]}

paused_subgraph:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {state: {log: []}, history: [{log: []}, {log: []}, {log: []}]}
  - since: langgraph 1.2.13
    observed: {state: {log: [in, a]}, history: [{log: [in, a]}, {log: [in]}, {log: []}]}

update_in_subgraph:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [in, in, a, edit, b]
  - since: langgraph 1.2.9
    observed: [in, edit, b]
  - since: langgraph 1.2.13
    observed: [in, in, a, edit, b]

persistent_subgraph:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [in, a, in, a]

direct_use:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {not_loaded: {$raised: EmptyChannelError}, replayed: [new, b]}

declared_twice:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {same: [log], other_frequency: {$raised: ValueError}, reducer: {$raised: ValueError}}

parallel_write_order:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
  - since: langgraph-checkpoint 4.3.0
    observed: {same_order: true}

parallel_write_order_on_exit:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
  - since: langgraph 1.2.15
    observed: {same_order: true}
