new_thread:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {history: [[]], continued: [b]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.5
    observed: {history: [[], [seed]], continued: [seed, b]}
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and update_state]
    note: "`update_state` on a new thread now stores its `DeltaChannel` write; before, the write was lost. Threads that were created this way earlier still lack it."
    source: "https://github.com/langchain-ai/langgraph/commit/d57a74f950b8"
  - since: langgraph 1.2.8
    observed: {history: [[seed]], continued: [seed, b]}
    cause: new-thread-starts-with-a-snapshot
    impact: silent
    harm: cosmetic
    triggers: [DeltaChannel and update_state]
    note: "`update_state` on a new thread with a `DeltaChannel` now stores one checkpoint instead of two. Check code that counts them."
    source: "https://github.com/langchain-ai/langgraph/commit/b45d96b8eb14"

updates_count_towards_snapshot:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {snapshot_steps: [], reloaded: [a, "1", "2", "3"]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.9
    observed: {snapshot_steps: [3], reloaded: [a, "1", "2", "3"]}
    impact: fix
    harm: cost
    triggers: [DeltaChannel and update_state]
    note: "`update_state` calls count towards a `DeltaChannel`'s `snapshot_frequency`. Expect some more snapshots."
    source: "https://github.com/langchain-ai/langgraph/commit/7d0b33c961f0"
  - since: langgraph 1.3.7
    observed: {snapshot_steps: [2, 3, 4], reloaded: [a, "1", "2", "3"]}
    cause: every-update-stores-a-snapshot
    impact: silent
    harm: cost
    triggers: [DeltaChannel and update_state]
    note: "Every `update_state` now stores the whole value of each `DeltaChannel` that has changed since its last snapshot, whatever its `snapshot_frequency`. Expect more storage if you update long threads often."

bulk_update:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [a, b, u1]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: [a, b, u1, u2]
    cause: each-bulk-update-is-stored
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and bulk_update_state]
    note: "All updates in one superstep of `bulk_update_state` are now stored; before, a `DeltaChannel` kept only the first. Check threads that you edited this way."
    source: "https://github.com/langchain-ai/langgraph/pull/9128"

fork:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {fork: [a, b, edit], original: [a, b, edit]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {fork: [a, edit], original: [a, b]}
    cause: edit-stays-in-its-branch
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "An `update_state` at an older checkpoint no longer shares `DeltaChannel` writes with the branch that it left; before, each branch read back the other's. Check threads that were forked earlier, which keep the leaked writes."
    source: "https://github.com/langchain-ai/langgraph/pull/9165"

replay:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {sync: {run: [a, b], reloaded: [a, b, b]}, exit: {run: [a, b], reloaded: [a, b, b, b]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {sync: {run: [a, b], reloaded: [a, b]}, exit: {run: [a, b], reloaded: [a, b]}}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "A replay or a `Command` at an older checkpoint no longer takes in the `DeltaChannel` writes of the branch that it left; before, items were duplicated on reload. Check threads that were forked earlier, which keep the duplicates."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

new_input_on_old_checkpoint:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      sync: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}
      exit: {fork: ["1", "3", a, a], original: ["1", "2", "3", a, a, a]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed:
      sync: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}
      exit: {fork: ["1", "3", a, a], original: ["1", "2", a, a]}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "With `durability=\"exit\"`, a run from an old checkpoint no longer adds its `DeltaChannel` writes to the thread's other branch. Check threads that were forked this way earlier."
    source: "https://github.com/langchain-ai/langgraph/pull/9269"

command_on_old_checkpoint:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {fork: [a, b, b, edit], original: [a, b, edit]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {fork: [a, b, edit], original: [a, b]}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "A replay or a `Command` at an older checkpoint no longer takes in the `DeltaChannel` writes of the branch that it left; before, items were duplicated on reload. Check threads that were forked earlier, which keep the duplicates."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

abandoned_step:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: ["1", "2", side], reloaded: ["1", side, "2", side]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {run: ["1", "2", side], reloaded: ["1", "2", side]}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "When new input abandons a paused step, that step's `DeltaChannel` writes no longer come back on reload. Expect no such items in new runs."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

update_as_input:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [[], ["1"]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: [["1"], ["1", "2"]]
    cause: forks-keep-their-writes
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and update_state and Pregel]
    note: "On a thread that has never run, an `update_state` with `as_node=\"__input__\"` now shows at once in a `Pregel` graph's `DeltaChannel`; before, it showed one checkpoint late. Move to 1.2.15, which also fixes this on threads that have run."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

clearing_tasks:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [in, side]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

copied_checkpoint:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {copy: [in, a], run: [in, a, b], reloaded: [in, a, b]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

fork_of_another_key:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {log: [b], next: {$tuple: [b]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {log: [], next: {$tuple: [b]}}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "A fork that `update_state` makes at an older checkpoint no longer takes in the `DeltaChannel` writes of the branch that it left. Check threads that were forked earlier, which keep those writes."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"

snapshot_wakes_subscriber:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {log: [written], next: {$tuple: [count]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {log: [], next: {$tuple: [count]}}
    cause: forks-keep-their-writes
    impact: fix
    harm: wrong result
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "A fork that `update_state` makes at an older checkpoint no longer takes in the `DeltaChannel` writes of the branch that it left. Check threads that were forked earlier, which keep those writes."
    source: "https://github.com/langchain-ai/langgraph/pull/8548"
  - since: langgraph 1.2.15
    observed: {log: [], next: {$tuple: []}}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "A fork's snapshot of a `DeltaChannel` no longer starts a node that subscribes to that channel. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9264"

overwrite:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [new, b], reloaded: [new, b], snapshot_steps: []}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.7
    observed: {run: [new, b], reloaded: [new, b], snapshot_steps: [1]}
    impact: silent
    harm: lost data
    triggers: [DeltaChannel and Overwrite]
    note: "An `Overwrite` of a `DeltaChannel` stores a snapshot, and drops the other writes of its step. Do not append in the step that overwrites."
    source: "https://github.com/langchain-ai/langgraph/commit/9a27693c64d3"

overwrite_in_parallel:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      with_appends: {log: [new, a, c]}
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      with_none: {log: []}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.7
    observed:
      with_appends: {log: [new]}
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      with_none: {log: []}
    impact: silent
    harm: lost data
    triggers: [DeltaChannel and Overwrite]
    note: "An `Overwrite` of a `DeltaChannel` stores a snapshot, and drops the other writes of its step. Do not append in the step that overwrites."
    source: "https://github.com/langchain-ai/langgraph/commit/9a27693c64d3"

overwrite_in_update_state:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {reloaded: [new], snapshot_steps: []}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {reloaded: [new], snapshot_steps: [2]}
    impact: fix
    harm: cost
    triggers: [DeltaChannel and Overwrite and update_state]
    note: "An `Overwrite` through `update_state` stores a snapshot of a `DeltaChannel`. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/pull/9263"

bulk_update_on_a_new_thread:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: []
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.5
    observed: [a]
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and update_state]
    note: "`update_state` on a new thread now stores its `DeltaChannel` write; before, the write was lost. Threads that were created this way earlier still lack it."
    source: "https://github.com/langchain-ai/langgraph/commit/d57a74f950b8"
  - since: langgraph 1.2.8
    observed: [a, b]
    cause: new-thread-starts-with-a-snapshot
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and bulk_update_state]
    note: "Two `DeltaChannel` updates in one superstep are now both stored on a new thread. Check threads that you created this way."
    source: "https://github.com/langchain-ai/langgraph/commit/b45d96b8eb14"

counters_in_the_metadata:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {as_a_node: false, as_end: false}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.9
    observed: {as_a_node: true, as_end: false}
    impact: fix
    harm: cost
    triggers: [DeltaChannel and update_state]
    note: "`update_state` calls count towards a `DeltaChannel`'s `snapshot_frequency`. Expect some more snapshots."
    source: "https://github.com/langchain-ai/langgraph/commit/7d0b33c961f0"
  - since: langgraph 1.2.13
    observed: {as_a_node: true, as_end: true}
    impact: silent
    harm: cosmetic
    triggers: [DeltaChannel and update_state]
    note: "After `update_state` as `END`, `\"__input__\"` or `\"__copy__\"`, the checkpoint's metadata now keeps `counters_since_delta_snapshot`, which schedules a `DeltaChannel`'s next snapshot. Update tests that compare the whole metadata."
    source: "https://github.com/langchain-ai/langgraph/pull/9142"
