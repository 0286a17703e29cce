replay_from_inside:
  - observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
  - since: langgraph 0.6.8
    observed: {log: [], asks: ["ok?"], runs: {ask: 1}}
  - since: langgraph 0.6.9
    observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
  - since: langgraph 1.1.0
    observed: {log: [], asks: ["ok?"], runs: {a: 1, ask: 1, b: 1}}
  - since: langgraph 1.1.1
    observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
  - since: langgraph 1.1.7
    observed: {log: [], asks: ["ok?"], runs: {a: 1, ask: 1, b: 1}}

replay_an_answered_question:
  - observed: {replay: {log: [old]}, resume: {log: [old]}}
  - since: langgraph 1.1.0
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [old]}}
  - since: langgraph 1.1.7
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [new]}}

replay_from_the_parent:
  - observed: {log: [a], runs: {a: 1}}
  - since: langgraph 1.1.0
    observed: {log: [a], runs: {a: 2}}

memory_on_replay:
  - observed: {replay: [in, a, in, a], fork: [in, a, in, a], fork_again: [in, a, in, a]}

memory_in_a_replayed_loop:
  - observed: {log: [[in, a, in, a], [in, a, in, a, in, a]]}
  - since: langgraph 1.1.0
    observed: {log: [[in, a], [in, a, in, a]]}

resume_with_a_checkpoint_id:
  - observed: {log: [a, b, "yes"], runs: {ask: 1}}
  - since: langgraph 1.1.0
    observed: {log: [a, b, "yes"], runs: {a: 1, ask: 1, b: 1}}
  - since: langgraph 1.1.9
    observed: {log: [a, b, "yes"], runs: {ask: 1}}

resume_with_the_child_config:
  - observed: [{log: [], asks: [q2]}, {log: [A, B]}]
  - since: langgraph 1.1.0
    observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]

update_a_paused_child:
  - observed: {default: {log: [a, edit, b]}, persistent: {log: [a, b]}}
  - since: langgraph 1.2.13
    observed: {default: {log: [a, edit, b]}, persistent: {log: [a, edit, b]}}

fork_inside:
  - observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
  - since: langgraph 0.6.9
    observed:
      run: {log: [], asks: ["ok?"]}
      resume: {log: [a, b, edit, b, "yes"]}
      runs: {ask: 2, b: 1}
  - since: langgraph 1.0.3
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
  - since: langgraph 1.1.0
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, b, "yes"]}, runs: {a: 1, ask: 2, b: 1}}
  - since: langgraph 1.1.1
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
  - since: langgraph 1.1.7
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, b, "yes"]}, runs: {a: 1, ask: 2, b: 1}}

update_the_parent:
  - observed: {log: [edit, edit, a, b, "yes"], runs: {a: 1, ask: 1, b: 1}}
