nodes_that_run_again:
  - observed: {middle: {log: [a, b], runs: {b: 1}}, end: {log: [a, b], runs: {}}}
    note: "Those after the checkpoint. From the end, none."

checkpoints_of_a_replay:
  - observed: ["-1 input", "0 loop", "1 loop", "2 loop", "2 loop"]
    note: One for each step that runs again.
  - since: langgraph 1.1.7
    observed: ["-1 input", "0 loop", "1 loop", "2 loop", "2 fork", "3 loop"]
    impact: silent
    harm: wrong result
    triggers: [replay and checkpointer]
    note: "A replay now stores a `fork` checkpoint first, and an `interrupt()` that it reaches again takes the new resume value. Check code that counts steps in the history."
    source: "https://github.com/langchain-ai/langgraph/commit/51cbdbd5cd32"

answered_question:
  - observed: {replay: {log: [old]}, resume: {log: [old]}}
    note: "No, it reuses the old resume value."
  - since: langgraph 1.1.0
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [old]}}
    impact: silent
    harm: wrong result
    triggers: [replay and interrupt]
    note: "A replay now pauses again at an `interrupt()` that was already resumed; before, it reused the old resume value. Expect replays to pause."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
  - since: langgraph 1.1.7
    observed: {replay: {log: [], asks: ["ok?"]}, resume: {log: [new]}}
    impact: silent
    harm: wrong result
    triggers: [replay and checkpointer]
    note: "A replay now stores a `fork` checkpoint first, and an `interrupt()` that it reaches again takes the new resume value. Check code that counts steps in the history."
    source: "https://github.com/langchain-ai/langgraph/commit/51cbdbd5cd32"

new_answer_at_an_old_checkpoint:
  - observed: {log: [old, side], runs: {side: 2}}
    note: The old one.

latest_checkpoint_after_a_failure:
  - observed:
      latest_id: {log: [done, flaky], runs: {done: 2}}
      none: {log: [done, flaky], runs: {done: 2}}
    note: "Yes, under both."
  - since: langgraph 1.2.16
    observed:
      latest_id: {log: [done, flaky], runs: {done: 2}}
      none: {log: [done, flaky], runs: {done: 1}}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [replay and checkpointer]
    note: "After a failure, `invoke(None)` with `checkpoint_id=None` in its config no longer runs finished nodes again. With the latest checkpoint's id it still does, so leave the id out to retry only what failed."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true

unknown_checkpoint_id:
  - observed:
      state: {log: null, next: []}
      replay: {$raised: EmptyInputError}
      input: {log: [new, a]}
      thread_after: {log: [new, a], next: []}
    note: "The state is empty and a replay raises. New input starts from nothing, and becomes the thread's latest state."

fork:
  - observed:
      run: {log: [a, edit, b]}
      latest: {log: [a, edit, b], next: []}
      first_branch: {log: [a, b], next: []}
    note: Yes.
  - since: langgraph 0.6.9
    observed:
      run: {log: [a, b, edit, b]}
      latest: {log: [a, b, edit, b], next: []}
      first_branch: {log: [a, b], next: []}
    impact: silent
    harm: wrong result
    triggers: [update_state and checkpointer]
    note: "A fork made with `update_state` also applies the writes that followed its checkpoint on the first branch. Move to 1.0.3 if you fork threads."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"
  - since: langgraph 1.0.3
    observed:
      run: {log: [a, edit, b]}
      latest: {log: [a, edit, b], next: []}
      first_branch: {log: [a, b], next: []}
    cause: update-state-ignores-pending-writes
    impact: fix
    harm: wrong result
    triggers: [update_state and checkpointer]
    note: "A fork made with `update_state` starts from its checkpoint alone again. Forks that were stored since 0.6.9 keep their extra writes."
    source: "https://github.com/langchain-ai/langgraph/commit/3c75e414e5d4"

writes_left_by_a_fork:
  - observed: [[b], [edit]]
    note: Yes.
  - since: langgraph 1.2.13
    observed: [[b]]
    cause: edit-stays-in-its-branch
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "An `update_state` at an older checkpoint is no longer stored among that checkpoint's pending writes, from where a `DeltaChannel` read it into other branches. Check threads that were forked earlier, which keep the leaked writes."
    source: "https://github.com/langchain-ai/langgraph/pull/9165"

fork_run_twice:
  - observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit, first]}, {log: [a, edit, first]}]
    note: "No, it reuses the first resume value."
  - since: langgraph 1.1.0
    observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
    impact: silent
    harm: wrong result
    triggers: [replay and interrupt]
    note: "A replay now pauses again at an `interrupt()` that was already resumed; before, it reused the old resume value. Expect replays to pause."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
  - since: langgraph 1.2.13
    observed:
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, first]}]
      - [{log: [a, edit], asks: ["ok?"]}, {log: [a, edit, second]}]
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "A fork that is run a second time now starts a new branch, which takes a new resume value; before, it reused the first. Expect each run of a fork to take its own."
    source: "https://github.com/langchain-ai/langgraph/pull/9170"

command_at_an_old_checkpoint:
  - observed: {run: {log: [a, edit, b]}, old: {log: [a, edit], next: [b]}, replay: {log: [a, edit, b]}}
    note: Yes.
  - since: langgraph 1.2.13
    observed: {run: {log: [a, edit, b]}, old: {log: [a], next: [b]}, replay: {log: [a, b]}}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "A `Command(update=...)` at an older checkpoint no longer alters that checkpoint, or later replays of it. Check threads that were forked earlier, which keep the update."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

input_at_an_old_checkpoint:
  - observed: {log: [a, new, a, b]}
    note: "From that checkpoint's values."

replay_under_exit:
  - observed:
      replay: {log: [a], asks: ["ok?"]}
      state: {log: [a], next: [ask]}
      resume: {log: [a, new]}
    note: Yes.

tasks_of_an_entrypoint:
  - observed: {log: [paid], runs: {charge: 2}}
    note: Yes.

one_answer_for_two_tasks:
  - observed: {log: [[done, A], A]}
    note: Yes.
  - since: langgraph 1.2.16
    observed: {log: null, asks: [q2]}
    cause: resume-is-no-replay
    impact: silent
    harm: skipped approval
    triggers: [replay and interrupt]
    note: "A resume value that is sent with the config from `get_state` no longer also resumes the next task's `interrupt()`, so the run pauses there."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true
