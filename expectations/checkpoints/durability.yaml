checkpoints_per_mode:
  - observed:
      sync: ["-1 input", "0 loop", "1 loop", "2 loop"]
      async: ["-1 input", "0 loop", "1 loop", "2 loop"]
      exit: ["2 loop"]

saved_before_the_next_node:
  - observed: {sync: 3, exit: 0}

default_does_not_wait:
  - observed: {overlapped: true}

exit_after_a_failure:
  - observed:
      run: {$raised: ConnectionError}
      resume: {log: [a, b]}
      runs: {a: 1, b: 2}
      history: ["0 loop", "1 loop"]

exit_with_updates_and_answers:
  - observed: [[side], [edit A, side], [edit A, edit B, A, B, side]]

exit_and_a_finished_sibling:
  - observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", "A?"], asks: [b2]}]
  - since: langgraph 0.6.5
    observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", "A?", B1, B2]}]
  - since: langgraph 1.2.16
    observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", B1, B2]}]

without_a_saver:
  - observed: {sync: {$raised: AttributeError}, exit: {log: [a]}}
    warnings: [UserWarning]

checkpoints_after_a_failed_save:
  - observed: {run: {$raised: OSError}, history: ["-1 input", "0 loop", "2 loop"]}
  - since: langgraph 1.2.15
    observed: {run: {$raised: OSError}, history: ["-1 input", "0 loop"]}

nodes_after_a_failed_save:
  - observed: {async: true, sync: false}
  - since: langgraph 1.3.3
    observed: {async: false, sync: false}

failed_write:
  - observed: {run: {$raised: OSError}, state: {log: [a], next: []}}
