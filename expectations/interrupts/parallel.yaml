all_answered_by_id:
  - observed: [{log: [], asks: ["a?", "b?"]}, {log: ["A?", "B?"]}]

bare_answer:
  - observed: {log: ["yes"], asks: ["b?"]}
  - since: langgraph 0.6.8
    observed: {$raised: RuntimeError}

unanswered_sibling:
  - observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}
  - since: langgraph 0.6.9
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 2}}
  - since: langgraph 0.6.10
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}

answered_question_in_state:
  - observed: {next: [b], state: ["a?", "b?"], history: ["a?", "b?"]}
  - since: langgraph 1.2.13
    observed: {next: [b], state: ["b?"], history: ["a?", "b?"]}

answered_node_without_output:
  - observed: {log: [B], runs_again: {}}
  - since: langgraph 0.6.5
    observed: {log: [B], runs_again: {quiet: 1}}
  - since: langgraph 1.2.13
    observed: {log: [B], runs_again: {}}

bare_answer_at_second_question:
  - observed: {log: [], asks: [a2, "b?"]}
  - since: langgraph 0.6.5
    observed: {log: [A, "yes"], asks: ["b?"]}
  - since: langgraph 0.6.9
    observed: {$raised: RuntimeError}
  - since: langgraph 0.6.10
    observed: {log: [A, "yes"], asks: ["b?"]}
  - since: langgraph 1.2.13
    observed: {$raised: RuntimeError}

finished_sibling:
  - observed:
      run: {log: [side], asks: ["ok?"]}
      state: {log: [side], next: [ask]}
      resume: {log: ["yes", side]}
      runs: {side: 1}

resume_with_the_latest_checkpoint_id:
  - observed: {log: ["yes", side], runs: {side: 2}}
  - since: langgraph 1.2.16
    observed: {log: ["yes", side], runs: {side: 1}}

sends:
  - observed: [{log: ["x: X"], asks: ["y"]}, {log: ["y: Y", "x: X"]}]

failing_sibling:
  - observed: {run: {$raised: ConnectionError}, open: ["ok?"], resume: {log: ["yes", flaky]}}

questions_in_tasks:
  - observed:
      results: [{log: null, asks: [q1]}, {log: null, asks: [q2]}, {log: [A, B]}]
      ran: [q1, q1, q2, q2]

task_and_the_latest_checkpoint_id:
  - observed: {log: [paid, "yes"], runs: {charge: 2}}
  - since: langgraph 1.2.16
    observed: {log: [paid, "yes"], runs: {charge: 1}}
