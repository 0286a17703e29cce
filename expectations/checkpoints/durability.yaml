checkpoints_per_mode:
  - observed:
      sync: ["-1 input", "0 loop", "1 loop", "2 loop"]
      async: ["-1 input", "0 loop", "1 loop", "2 loop"]
      exit: ["2 loop"]
    note: "`sync` and `async` leave one for each step. `exit` leaves only the last."

saved_before_the_next_node:
  - observed: {sync: 3, exit: 0}
    note: "Three under `sync`, and none under `exit`."

default_does_not_wait:
  - observed: {overlapped: true}
    note: Yes.

exit_after_a_failure:
  - observed:
      run: {$raised: ConnectionError}
      resume: {log: [a, b]}
      runs: {a: 1, b: 2}
      history: ["0 loop", "1 loop"]
    note: "Yes, and only the failed node runs again."

exit_with_updates_and_answers:
  - observed: [[side], [edit A, side], [edit A, edit B, A, B, side]]
    note: Yes.

exit_and_a_finished_sibling:
  - observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", "A?"], asks: [b2]}]
    note: "No, it is duplicated, and the thread does not get past its second `interrupt()`."
  - since: langgraph 0.6.5
    observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", "A?", B1, B2]}]
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"
  - since: langgraph 1.2.16
    observed: [{log: ["A?"], asks: [b1]}, {log: ["A?"], asks: [b2]}, {log: ["A?", B1, B2]}]
    impact: fix
    harm: wrong result
    triggers:
      - exit durability and checkpointer
      - interrupt and checkpointer and a special case
      - breakpoint and checkpointer and a special case
      - Command(update=) and checkpointer and a special case
    note: "Under `durability=\"exit\"`, a finished sibling's write is now applied once however often the thread pauses. Drop any code that removes the duplicates."
    source: "https://github.com/langchain-ai/langgraph/pull/9314"

without_a_saver:
  - observed: {sync: {$raised: AttributeError}, exit: {log: [a]}}
    warnings: [UserWarning]
    note: "`sync` raises `AttributeError`, and `exit` runs. There is a warning."

checkpoints_after_a_failed_save:
  - observed: {run: {$raised: OSError}, history: ["-1 input", "0 loop", "2 loop"]}
    note: "Yes, which leaves a gap in the history. The run raises."
  - since: langgraph 1.2.15
    observed: {run: {$raised: OSError}, history: ["-1 input", "0 loop"]}
    cause: no-save-after-a-failed-one
    impact: silent
    harm: repeated work
    triggers: [checkpointer]
    note: "Once saving a checkpoint fails, no later checkpoint of that run is saved. A resume then starts from an earlier step, so keep nodes safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/pull/9235"

nodes_after_a_failed_save:
  - observed: {async: true, sync: false}
    note: "With `async` durability, yes. With `sync`, no."
  - since: langgraph 1.3.3
    observed: {async: false, sync: false}
    impact: silent
    harm: wrong result
    triggers: [checkpointer]
    note: "With the default `durability=\"async\"`, a run now stops at the first step after saving a checkpoint has failed; before, it ran to the end and then raised. Do not count on later nodes running."
    source: "https://github.com/langchain-ai/langgraph/pull/10139"

failed_write:
  - observed: {run: {$raised: OSError}, state: {log: [a], next: []}}
    note: "The run raises, though its state was saved."
