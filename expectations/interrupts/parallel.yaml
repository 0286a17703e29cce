all_answered_by_id:
  - observed: [{log: [], asks: ["a?", "b?"]}, {log: ["A?", "B?"]}]
    note: Yes.

bare_answer:
  - observed: {log: ["yes"], asks: ["b?"]}
    note: "It resumes the first, and the other stays paused."
  - since: langgraph 0.6.8
    observed: {$raised: RuntimeError}
    impact: loud
    harm: error
    triggers: [interrupt and checkpointer]
    note: "`Command(resume=value)` without an interrupt id now raises `RuntimeError` when several interrupts are pending. Resume with a dict from interrupt id to resume value."
    source: "https://github.com/langchain-ai/langgraph/commit/a43acc33bd91"

unanswered_sibling:
  - observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}
    note: "Every paused node runs again at each resume."
  - since: langgraph 0.6.9
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 2}}
    impact: silent
    harm: wrong result
    triggers: [interrupt and checkpointer]
    note: "A resume runs only the nodes that it has a value for, and `get_state` also lists interrupts that were already resumed. 0.6.10 reverts this, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {resumes: [{log: [A], asks: ["b?"]}, {log: [A, B]}], runs: {a: 2, b: 3}}
    impact: silent
    harm: repeated work
    triggers: [interrupt and checkpointer]
    note: "A resume runs every paused node again, as before 0.6.9, and a resume with an unknown interrupt id can reuse the last resume value. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"

answered_question_in_state:
  - observed: {next: [b], state: ["a?", "b?"], history: ["a?", "b?"]}
    note: Yes.
  - since: langgraph 1.2.13
    observed: {next: [b], state: ["b?"], history: ["a?", "b?"]}
    cause: task-status
    impact: silent
    harm: wrong result
    triggers: [second interrupt and get_state, interrupt and get_state and a special case]
    note: "`get_state` no longer lists the interrupt of a node that has been resumed and has finished, unless the config names a checkpoint. Read past interrupts from `get_state_history`."
    source: "https://github.com/langchain-ai/langgraph/pull/9103"

answered_node_without_output:
  - observed: {log: [B], runs_again: {}}
    note: No.
  - since: langgraph 0.6.5
    observed: {log: [B], runs_again: {quiet: 1}}
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"
  - since: langgraph 1.2.13
    observed: {log: [B], runs_again: {}}
    cause: task-status
    impact: silent
    harm: repeated work
    triggers: [interrupt and checkpointer and a special case]
    note: A resumed node that returns nothing no longer runs again when its sibling is resumed.
    source: "https://github.com/langchain-ai/langgraph/pull/9103"

bare_answer_at_second_question:
  - observed: {log: [], asks: [a2, "b?"]}
    note: "It raises no error, and both nodes stay paused."
  - since: langgraph 0.6.5
    observed: {log: [A, "yes"], asks: ["b?"]}
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"
  - since: langgraph 0.6.9
    observed: {$raised: RuntimeError}
    impact: silent
    harm: wrong result
    triggers: [interrupt and checkpointer]
    note: "A resume runs only the nodes that it has a value for, and `get_state` also lists interrupts that were already resumed. 0.6.10 reverts this, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {log: [A, "yes"], asks: ["b?"]}
    impact: silent
    harm: repeated work
    triggers: [interrupt and checkpointer]
    note: "A resume runs every paused node again, as before 0.6.9, and a resume with an unknown interrupt id can reuse the last resume value. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"
  - since: langgraph 1.2.13
    observed: {$raised: RuntimeError}
    cause: task-status
    impact: loud
    harm: error
    triggers: [second interrupt and checkpointer]
    note: "`Command(resume=value)` without an interrupt id now raises `RuntimeError` in more cases with several pending interrupts: inside one subgraph, or when one of the nodes is at its second `interrupt()`. Resume by interrupt id."
    source: "https://github.com/langchain-ai/langgraph/pull/9103"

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
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [replay and checkpointer]
    note: "A `Command(resume=...)` that names the latest checkpoint no longer runs finished tasks and nodes again. To run them again, pass `None` as the input with that config."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true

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
    note: "Each gets its own resume value, and does not run again once it has finished."

task_and_the_latest_checkpoint_id:
  - observed: {log: [paid, "yes"], runs: {charge: 2}}
    note: Yes.
  - since: langgraph 1.2.16
    observed: {log: [paid, "yes"], runs: {charge: 1}}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [replay and checkpointer]
    note: "A `Command(resume=...)` that names the latest checkpoint no longer runs finished tasks and nodes again. To run them again, pass `None` as the input with that config."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true
