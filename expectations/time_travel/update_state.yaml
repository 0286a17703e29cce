at_a_breakpoint:
  - observed:
      state: {log: [a, edit], next: [b]}
      resume: {log: [a, edit, b, c]}
      history: ["-1 input", "0 loop", "1 loop", "2 update", "3 loop", "4 loop"]
    note: Yes.

as_the_next_node:
  - observed: {state: {log: [a, edit], next: [c]}, resume: {log: [a, edit, c]}}
    note: Yes.

result_in_the_history:
  - observed: {b: null}
    note: No.
  - since: langgraph 0.6.9
    observed: {b: {log: [edit]}}
    cause: update-is-saved-as-a-task-result
    impact: silent
    harm: wrong result
    triggers: [get_state and checkpointer and .tasks, get_state and checkpointer and a special case]
    note: "In the history, a task that wrote a key twice now shows `{\"$writes\": [...]}`, and an `update_state` shows as the result of its `as_node`. Check code that reads `task.result`."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"

routers_run:
  - observed: {state: {log: [x, "y"], next: [work, work]}, resume: {log: [x, "y", did x, did y]}}
    note: "Yes to both."

after_a_command:
  - observed: {plain: {log: [edit], next: []}, with_goto: {log: [edit, edit], next: [b]}}
    note: "No, unless the update gives the `goto` again."

new_thread:
  - observed:
      sync:
        first: {log: [edit], next: [a]}
        second: {log: [edit, edit], next: [a]}
        history: ["0 update", "1 update"]
      async:
        first: {log: [edit], next: [a]}
        second: {$raised: InvalidUpdateError}
        history: ["0 update"]
    note: The sync API takes both. The async one refuses the second.
  - since: langgraph 1.2.13
    observed:
      first: {log: [edit], next: [a]}
      second: {log: [edit, edit], next: [a]}
      history: ["0 update", "1 update"]
    impact: fix
    harm: error
    triggers: [update_state and a special case]
    note: "A second `aupdate_state` without `as_node` works on a thread that never ran, as the sync call does. Drop any workaround."

which_node:
  - observed: {not_named: {$raised: InvalidUpdateError}, unknown: {$raised: InvalidUpdateError}}
    note: "Both raise `InvalidUpdateError`."

odd_values:
  - observed:
      none: {log: [a], next: [b]}
      unknown_key: {log: [a], next: [b]}
      text: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
    note: "`None` and an unknown key change nothing. A value that is not a dict raises."

open_question:
  - observed:
      state: {log: [a, edit], next: [ask]}
      open: []
      old_id: {log: [a, edit], asks: ["ok?"]}
      bare: {log: [a, edit, B]}
    note: "It is no longer listed, and its id resumes nothing. A resume value without an id still works."

earlier_answers:
  - observed: {log: [a, edit], asks: [q2]}
    note: "No, it pauses at its first `interrupt()` again."

finished_sibling:
  - observed: {state: {log: [side, edit], next: []}, resume: {log: [side, edit]}}
    note: Yes.
  - since: langgraph 1.0.3
    observed: {state: {log: [edit], next: []}, resume: {log: [edit]}}
    cause: update-state-ignores-pending-writes
    impact: silent
    harm: lost data
    triggers: [update_state and checkpointer]
    note: "`update_state` with a paused node as `as_node` now drops the write of a sibling that had finished in the same step. Resume with `Command` if that write matters."
    source: "https://github.com/langchain-ai/langgraph/commit/3c75e414e5d4"

join:
  - observed: [[], [join]]
    note: Yes.

deferred_node:
  - observed: {state: {log: [a, edit], next: [last]}, resume: {log: [a, edit, last]}}
    note: Yes.

as_end:
  - observed:
      state: {log: [edit, side], next: []}
      open: []
      history: ["-1 input", "0 loop", "1 update"]
    note: "The writes that were finished. The pending interrupt is dropped."

as_input:
  - observed:
      turns:
        - {state: {log: [], next: [__start__]}, resume: {log: [edit, a]}}
        - {state: {log: [edit, a], next: [__start__]}, resume: {log: [edit, a, edit, a]}}
      history: ["-1 input", "0 loop", "1 loop", "2 input", "3 loop", "4 loop"]
    note: "Yes, on both."

entrypoint:
  - observed: {log: [edit, second]}
    note: It replaces it.
