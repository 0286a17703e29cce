all_answered_by_id:
  - observed: [{log: [], asks: ["a?", "b?"]}, {log: ["A?", "B?"]}]
    note: Yes.

bare_answer:
  - observed: {log: ["yes"], asks: ["b?"]}
    note: "It answers the first, and the other waits on."
  - since: langgraph 0.6.8
    observed: {$raised: RuntimeError}
    impact: loud
    note: "A bare `Command(resume=...)` raises `RuntimeError` when several interrupts are waiting. Resume with a dict from interrupt id to answer."
    source: "https://github.com/langchain-ai/langgraph/commit/a43acc33bd91"

unanswered_sibling:
  - observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}
    note: Every waiting node runs again at each resume.
  - since: langgraph 0.6.9
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 2}}
    impact: silent
    note: "A resume runs only the nodes that it answers, and `get_state` also lists questions that were answered. 0.6.10 takes this back, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}
    impact: silent
    note: "A resume runs every waiting node again, as before 0.6.9, and an unknown interrupt id can reuse the last answer. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"

answered_question_in_state:
  - observed: {next: [b], state: ["a?", "b?"], history: ["a?", "b?"]}
    note: Yes.
  - since: langgraph 1.2.13
    observed: {next: [b], state: ["b?"], history: ["a?", "b?"]}
    impact: silent
    note: "`get_state` no longer lists a question that has been answered. Do not pick interrupts by their position in that list."

answered_node_without_output:
  - observed: {log: [B], runs_again: {}}
    note: No.
  - since: langgraph 0.6.5
    observed: {log: [B], runs_again: {quiet: 1}}
    impact: silent
    note: "Answers given by interrupt id are stored, so a node's second question can be answered by id. An answer that is sent twice also answers the next question, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"
  - since: langgraph 1.2.13
    observed: {log: [B], runs_again: {}}
    impact: fix
    note: An answered node that returns nothing no longer runs again when its sibling is answered. Its side effects happen once less.

bare_answer_at_second_question:
  - observed: {log: [], asks: [a2, "b?"]}
    note: "It raises no error, and both nodes go on waiting."
  - since: langgraph 0.6.5
    observed: {log: [A, "yes"], asks: ["b?"]}
    impact: silent
    note: "Answers given by interrupt id are stored, so a node's second question can be answered by id. An answer that is sent twice also answers the next question, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"
  - since: langgraph 0.6.9
    observed: {$raised: RuntimeError}
    impact: silent
    note: "A resume runs only the nodes that it answers, and `get_state` also lists questions that were answered. 0.6.10 takes this back, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {log: [A, "yes"], asks: ["b?"]}
    impact: silent
    note: "A resume runs every waiting node again, as before 0.6.9, and an unknown interrupt id can reuse the last answer. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"
  - since: langgraph 1.2.13
    observed: {$raised: RuntimeError}
    impact: loud
    note: "A bare `Command(resume=...)` raises in more cases where several questions wait: inside one subgraph, or with a node at its second question. Resume by interrupt id."

finished_sibling:
  - observed:
      run: {log: [side], asks: ["ok?"]}
      state: {log: [side], next: [ask]}
      resume: {log: ["yes", side]}
      runs: {side: 1}
    note: "The write shows, and the sibling does not run again."

resume_with_the_latest_checkpoint_id:
  - observed: {log: ["yes", side], runs: {side: 2}}
    note: Yes.
  - since: langgraph 1.2.16
    observed: {log: ["yes", side], runs: {side: 1}}
    impact: silent
    note: "A resume that names the latest checkpoint no longer runs finished tasks again. To run them again, replay from the checkpoint before."

sends:
  - observed: [{log: ["x: X"], asks: ["y"]}, {log: ["y: Y", "x: X"]}]
    note: Yes.

failing_sibling:
  - observed: {run: {$raised: ConnectionError}, open: ["ok?"], resume: {log: ["yes", flaky]}}
    note: Yes.

questions_in_tasks:
  - observed:
      results: [{log: null, asks: [q1]}, {log: null, asks: [q2]}, {log: [A, B]}]
      ran: [q1, q1, q2, q2]
    note: "Each gets its own answer, and does not run again once it has finished."

task_and_the_latest_checkpoint_id:
  - observed: {log: [paid, "yes"], runs: {charge: 2}}
    note: Yes.
  - since: langgraph 1.2.16
    observed: {log: [paid, "yes"], runs: {charge: 1}}
    impact: silent
    note: "A resume that names the latest checkpoint no longer runs finished tasks again. To run them again, replay from the checkpoint before."
