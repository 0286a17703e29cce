update_during_a_run:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      as_the_running_node: {run: [a, edit], update: [a, edit]}
      as_another_node: {run: [a, b, edit], update: [a, b, edit]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed:
      as_the_running_node: {run: [a, b], update: [a, edit]}
      as_another_node: {run: [a, b], update: [a, edit]}
    cause: every-update-stores-a-snapshot
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and update_state and a special case]
    note: "An `update_state` made while a node is running no longer shares `DeltaChannel` writes with that run. Before, each branch read back the other's writes, and an update as the running node replaced that node's write. Check threads that were updated during a run."

update_as_a_task_result:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [{log: [edit]}]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: [null]
    cause: every-update-stores-a-snapshot
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel and update_state and get_state and .tasks, DeltaChannel and update_state and a special case]
    note: "In a graph with a `DeltaChannel`, the history no longer shows an `update_state` as the `result` of its `as_node`'s task. Read the update from the next checkpoint's values."

counters_after_a_snapshot:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: null
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: {log: [0, 0]}
    cause: every-update-stores-a-snapshot
    impact: silent
    harm: cosmetic
    triggers: [DeltaChannel and update_state]
    note: "After an `update_state` that stores a snapshot, the checkpoint's metadata has `counters_since_delta_snapshot` with zeros, where the key was left out. Update tests that compare metadata."

input_after_a_refused_update:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: ["2"]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: ["1"]
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "With `\"sync\"` or `\"async\"` durability, input that goes straight into a `Pregel` graph's `DeltaChannel` now reads back on the checkpoints of its own run; before, it was lost or showed in an earlier run. Check threads that were stored earlier."
    source: "https://github.com/langchain-ai/langgraph/pull/9260"
  - since: langgraph 1.3.7
    observed: ["1", "2"]
    cause: refused-update-is-not-saved
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and update_state and a special case]
    note: "After a reducer refuses an `update_state` as `__input__`, the next input that goes straight into a `Pregel` graph's `DeltaChannel` is stored, where it could be lost. Check threads on which an update failed."

input_after_a_failed_save:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {sync: {run: ["2"], reloaded: ["2"]}, exit: {run: ["1", "2"], reloaded: ["1"]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {sync: {run: ["1", "2"], reloaded: ["1"]}, exit: {run: ["1", "2"], reloaded: ["1"]}}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "With `\"sync\"` or `\"async\"` durability, input that goes straight into a `Pregel` graph's `DeltaChannel` now reads back on the checkpoints of its own run; before, it was lost or showed in an earlier run. Check threads that were stored earlier."
    source: "https://github.com/langchain-ai/langgraph/pull/9260"
  - since: langgraph 1.3.7
    observed:
      sync: {run: ["1", "2"], reloaded: ["1", "2"]}
      exit: {run: ["1", "2"], reloaded: ["1", "2"]}
    cause: repeated-task-keeps-its-delta-write
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "Input that goes straight into a `Pregel` graph's `DeltaChannel` is now stored after an earlier run, with input to another key, failed to save its checkpoint. Before, the run saw it and a reload did not. Check threads on which a save failed."

resume_after_a_failed_save:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [a, second], reloaded: [a]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: {run: [a, second], reloaded: [a, second]}
    cause: repeated-task-keeps-its-delta-write
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and exit durability and a special case]
    note: "With `durability=\"exit\"`, a node that reruns after a failed save and writes to another `DeltaChannel` than before now has that write stored. Before, the run saw it and a reload did not. Check threads on which a save failed."

resume_from_an_older_checkpoint:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [a, second], reloaded: [a]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: {run: [a, second], reloaded: [a, second]}
    cause: repeated-task-keeps-its-delta-write
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and replay and a special case]
    note: "When a resume from an older checkpoint reruns a node, its write to a `DeltaChannel` that it did not write the first time is now stored. Before, the run saw it and a reload did not. Check threads that were resumed this way."

unsaved_write_beside_another_node:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: {log: [in, {role: user}, b]}, reloaded: [b, in, {role: user}]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.2
    observed: {run: {log: [in, {role: user}, b]}, reloaded: [b, in]}
    logs: [ERROR concurrent.futures]
    cause: delta-messages-get-ids
    impact: silent
    harm: lost data
    triggers: [DeltaChannel and a special case]
    note: "If a node that runs beside others writes a list to a `DeltaChannel` with a dict that has a message's `role` and is no valid message, the run goes on and the write is never saved. Only a log record shows it. Rename that key, or move to 1.3.7."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
  - since: langgraph 1.3.7
    observed: {run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}, reloaded: [b, in]}
    cause: unsaved-write-stops-the-run
    impact: loud
    harm: error
    triggers: [message state and a special case]
    note: "When a node runs beside others and its write is refused before it is saved, as a malformed message is, the run now raises. Before, the error was only logged, and the run could go on with a write that a reload lacked. Search your logs for `exception calling callback` before you upgrade."

task_ids_on_exit:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {$raised: ValueError}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: {log: ["1"], size: 1}
    impact: fix
    harm: error
    triggers: [DeltaChannel and checkpointer and exit durability and a special case]
    note: "With `durability=\"exit\"`, a new thread's input that goes straight into a `Pregel` graph's `DeltaChannel` is saved under a task id that is a valid UUID. Before, a saver that requires one failed. Drop any workaround."
