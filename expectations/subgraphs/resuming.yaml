question_reaches_the_top:
  - observed:
      run: {log: [], asks: ["ok?"]}
      resume: {log: [a, "yes"]}
      runs: {a: 1, ask: 2, call: 2, first: 1}

two_levels_down:
  - observed: {resumes: [{log: [], asks: [q2]}, {log: [], asks: [q2]}], runs: {a: 1, ask: 3}}
  - since: langgraph 0.6.5
    observed: {resumes: [{log: [], asks: [q2]}, {log: [a, A, B]}], runs: {a: 1, ask: 3}}

without_checkpoints:
  - observed: {log: [a, "yes"], runs: {a: 2, ask: 2}}

under_exit:
  - observed: {log: [a, "yes"], runs: {a: 1, ask: 2}}

finished_sibling:
  - observed: {log: ["yes", side], runs: {side: 2}}
  - since: langgraph 0.6.8
    observed: {log: ["yes", side], runs: {side: 1}}
  - since: langgraph 0.6.9
    observed: {log: ["yes", side], runs: {side: 2}}
  - since: langgraph 1.2.16
    observed: {log: ["yes", side], runs: {side: 1}}

finished_task:
  - observed: {log: [paid, "yes"], runs: {charge: 2}}
  - since: langgraph 0.6.8
    observed: {log: [paid, "yes"], runs: {charge: 1}}
  - since: langgraph 0.6.9
    observed: {log: [paid, "yes"], runs: {charge: 2}}
  - since: langgraph 1.2.16
    observed: {log: [paid, "yes"], runs: {charge: 1}}

after_a_failure:
  - observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 2, flaky: 2}}
  - since: langgraph 0.6.8
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 1, flaky: 2}}
  - since: langgraph 0.6.9
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 2, flaky: 2}}
  - since: langgraph 1.2.16
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 1, flaky: 2}}

retried_by_the_parent:
  - observed: {log: [a, flaky], runs: {a: 2, flaky: 2}}

bare_answer_to_two_questions:
  - observed: {log: [], asks: ["b?"]}
  - since: langgraph 1.2.13
    observed: {$raised: RuntimeError}

parallel_subgraphs:
  - observed: [{log: [B], asks: [a]}, {log: [A, B]}]

called_twice:
  - observed: {resumes: [{log: [], asks: ["ok?"]}, {log: [[one, A], [two, B]]}], runs: {ask: 4}}

persistent_child_in_a_loop:
  - observed: [{log: [[in, A]], asks: ["ok?"]}, {log: [[in, A], [in, A, in, B]]}]

child_on_its_own_thread:
  - observed: {log: [[in]]}
  - since: langgraph 1.2.3
    observed: {log: [], asks: ["ok?"]}
  - since: langgraph 1.2.6
    observed: {log: [[in]]}
