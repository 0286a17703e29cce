nodes_that_run_again:
  - observed: {middle: {log: [a, b], runs: {b: 1}}, end: {log: [a, b], runs: {}}}

checkpoints_of_a_replay:
  - observed: ["-1 input", "0 loop", "1 loop", "2 loop", "2 loop"]
  - since: langgraph 1.1.7
    observed: ["-1 input", "0 loop", "1 loop", "2 loop", "2 fork", "3 loop"]

answered_question:
  - observed: {replay: {log: [old]}, resume: {log: [old]}}
  - since: langgraph 1.1.0
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [old]}}
  - since: langgraph 1.1.7
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [new]}}

new_answer_at_an_old_checkpoint:
  - observed: {log: [old, side], runs: {side: 2}}

latest_checkpoint_after_a_failure:
  - observed:
      latest_id: {log: [done, flaky], runs: {done: 2}}
      none: {log: [done, flaky], runs: {done: 2}}
  - since: langgraph 1.2.16
    observed:
      latest_id: {log: [done, flaky], runs: {done: 2}}
      none: {log: [done, flaky], runs: {done: 1}}

unknown_checkpoint_id:
  - observed:
      state: {log: null, next: []}
      replay: {$raised: EmptyInputError}
      input: {log: [new, a]}
      thread_after: {log: [new, a], next: []}

fork:
  - observed:
      run: {log: [a, edit, b]}
      latest: {log: [a, edit, b], next: []}
      first_branch: {log: [a, b], next: []}
  - since: langgraph 0.6.9
    observed:
      run: {log: [a, b, edit, b]}
      latest: {log: [a, b, edit, b], next: []}
      first_branch: {log: [a, b], next: []}
  - since: langgraph 1.0.3
    observed:
      run: {log: [a, edit, b]}
      latest: {log: [a, edit, b], next: []}
      first_branch: {log: [a, b], next: []}

writes_left_by_a_fork:
  - observed: [[b], [edit]]
  - since: langgraph 1.2.13
    observed: [[b]]

fork_run_twice:
  - observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit, first]}, {log: [a, edit, first]}]
  - since: langgraph 1.1.0
    observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
  - since: langgraph 1.2.13
    observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, second]}]

command_at_an_old_checkpoint:
  - observed: {run: {log: [a, edit, b]}, old: {log: [a, edit], next: [b]}, replay: {log: [a, edit, b]}}
  - since: langgraph 1.2.13
    observed: {run: {log: [a, edit, b]}, old: {log: [a], next: [b]}, replay: {log: [a, b]}}

input_at_an_old_checkpoint:
  - observed: {log: [a, new, a, b]}

replay_under_exit:
  - observed:
      replay: {log: [a], asks: ["ok?"]}
      state: {log: [a], next: [ask]}
      resume: {log: [a, new]}

tasks_of_an_entrypoint:
  - observed: {log: [paid], runs: {charge: 2}}
