new_thread:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {history: [[]], continued: [b]}
  - since: langgraph 1.2.5
    observed: {history: [[], [seed]], continued: [seed, b]}
  - since: langgraph 1.2.8
    observed: {history: [[seed]], continued: [seed, b]}

updates_count_towards_snapshot:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {snapshot_steps: [], reloaded: [a, "1", "2", "3"]}
  - since: langgraph 1.2.9
    observed: {snapshot_steps: [3], reloaded: [a, "1", "2", "3"]}

bulk_update:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [a, b, u1]
  - since: langgraph 1.2.15
    observed: [a, b, u1, u2]

fork:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {fork: [a, b, edit], original: [a, b, edit]}
  - since: langgraph 1.2.13
    observed: {fork: [a, edit], original: [a, b]}

replay:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {sync: {run: [a, b], reloaded: [a, b, b]}, exit: {run: [a, b], reloaded: [a, b, b, b]}}
  - since: langgraph 1.2.13
    observed: {sync: {run: [a, b], reloaded: [a, b]}, exit: {run: [a, b], reloaded: [a, b]}}

new_input_on_old_checkpoint:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      sync: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}
      exit: {fork: ["1", "3", a, a], original: ["1", "2", "3", a, a, a]}
  - since: langgraph 1.2.15
    observed:
      sync: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}
      exit: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}

command_on_old_checkpoint:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {fork: [a, b, b, edit], original: [a, b, edit]}
  - since: langgraph 1.2.13
    observed: {fork: [a, b, edit], original: [a, b]}

abandoned_step:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {run: ["1", "2", side], reloaded: ["1", side, "2", side]}
  - since: langgraph 1.2.13
    observed: {run: ["1", "2", side], reloaded: ["1", "2", side]}

update_as_input:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [[], ["1"]]
  - since: langgraph 1.2.13
    observed: [["1"], ["1", "2"]]

clearing_tasks:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [in, side]

copied_checkpoint:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {copy: [in, a], run: [in, a, b], reloaded: [in, a, b]}

fork_of_another_key:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {log: [b], next: {$tuple: [b]}}
  - since: langgraph 1.2.13
    observed: {log: [], next: {$tuple: [b]}}

snapshot_wakes_subscriber:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {log: [written], next: {$tuple: [count]}}
  - since: langgraph 1.2.13
    observed: {log: [], next: {$tuple: [count]}}
  - since: langgraph 1.2.15
    observed: {log: [], next: {$tuple: []}}

overwrite:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {run: [new, b], reloaded: [new, b], snapshot_steps: []}
  - since: langgraph 1.2.7
    observed: {run: [new, b], reloaded: [new, b], snapshot_steps: [1]}

overwrite_in_parallel:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      with_appends: {log: [new, a, c]}
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      with_none: {log: []}
  - since: langgraph 1.2.7
    observed:
      with_appends: {log: [new]}
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      with_none: {log: []}

overwrite_in_update_state:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {reloaded: [new], snapshot_steps: []}
  - since: langgraph 1.2.15
    observed: {reloaded: [new], snapshot_steps: [2]}
