finished_task:
  - observed: {log: [call 1, "yes"]}
    note: No.

finished_task_in_a_subgraph:
  - observed: {log: [call 2, "yes"]}
    note: Yes.
  - since: langgraph 0.6.8
    observed: {log: [call 1, "yes"]}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {log: [call 2, "yes"]}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: Finished tasks and nodes in a subgraph no longer run again on resume. Expect their side effects once.
    source: "https://github.com/langchain-ai/langgraph/pull/9315"

finished_task_in_a_nested_entrypoint:
  - observed: {log: [call 2, "yes"]}
    note: Yes.
  - since: langgraph 0.6.8
    observed: {log: [call 1, "yes"]}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {log: [call 2, "yes"]}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: Finished tasks and nodes in a subgraph no longer run again on resume. Expect their side effects once.
    source: "https://github.com/langchain-ai/langgraph/pull/9315"

finished_task_with_checkpoint_id:
  - observed: {log: [call 2, "yes"]}
    note: Yes.
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [replay and checkpointer]
    note: "A `Command(resume=...)` that names the latest checkpoint no longer runs finished tasks and nodes again. To run them again, pass `None` as the input with that config."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true

after_a_failure:
  - observed:
      first: {$raised: ConnectionError}
      resumed: {good: {log: [call 1]}, bad: {log: [call 2]}}
    note: Only the failed one.

caught_failure:
  - observed: [{log: [call 2]}, "yes"]
    note: Yes.

matched_by_position:
  - observed: [first run, "yes"]
    note: "Yes: results are matched by the order of calls, and not by arguments."

replayed_values:
  - observed: {result: [null, [1, 2], "yes"], calls: 2}
    note: "`None` does. A tuple comes back as a list."

interrupts_in_successive_tasks:
  - observed: [[first], [second], {answers: ["first: A", "second: B"]}]
    note: Yes.

interrupt_after_a_replayed_task:
  - observed:
      - [{step: 1}, [1]]
      - [{step: 1}, {step: 2}, [2]]
      - [{step: 1}, {step: 2}, {body: [[1, A], [2, B]]}]
    note: "Once, but finished tasks are streamed again at each resume."
  - since: langgraph 1.0.9
    observed: [[{step: 1}, [1]], [{step: 2}, [2]], [{body: [[1, A], [2, B]]}]]
    cause: replayed-async-task
    impact: silent
    harm: wrong result
    triggers: [task and checkpointer]
    note: A resumed async entrypoint no longer streams its finished tasks again. Check readers that rebuilt progress from those chunks.
    source: "https://github.com/langchain-ai/langgraph/commit/ca26805b5fa6"

cache_hit:
  - observed: {sync: [{log: [call 2]}, "yes"], async: [{log: [call 1]}, "yes"]}
    note: "Under `invoke`, yes. Under `ainvoke`, no."
  - since: langgraph 1.0.9
    observed: [{log: [call 2]}, "yes"]
    cause: replayed-async-task
    impact: silent
    harm: repeated work
    triggers: [task and checkpointer]
    note: "An async task that was a cache hit runs on resume if the cache has been cleared since. Keep such tasks safe to repeat, or move to 1.2.15."
    source: "https://github.com/langchain-ai/langgraph/commit/ca26805b5fa6"
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}, "yes"]
    impact: fix
    harm: lost data
    triggers: [node cache and checkpointer]
    note: "A cache hit is stored as the task's writes, so it shows in the history, survives in a `DeltaChannel`, and no longer runs on resume if the cache has been cleared since. Expect more writes to the saver."
    source: "https://github.com/langchain-ai/langgraph/pull/9259"

paused_state:
  - observed: {tasks: ["<lambda>"], asks: ["?"], values: null}
    note: "The entrypoint as its task, the interrupt, and no values."

one_value_for_two_async_tasks:
  - observed: {finished_with: [prepared, "yes", "yes"], paused_at: []}
    note: "Yes, so the second task never pauses."
  - since: langgraph 1.0.9
    observed: {finished_with: null, paused_at: [second]}
    cause: replayed-async-task
    impact: silent
    harm: skipped approval
    triggers: [task and checkpointer]
    note: "In an async entrypoint, one resume value no longer also resumes the next task's `interrupt()`. Expect a pause for each task, and check what threads approved before the upgrade."
    source: "https://github.com/langchain-ai/langgraph/commit/ca26805b5fa6"
