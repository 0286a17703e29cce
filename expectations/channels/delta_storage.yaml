history:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      second_run: ["1", a, "2", a]
      history: [[], ["1"], ["1", a], ["1", a], ["1", a, "2"], ["1", a, "2", a]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

default_snapshot_frequency:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: 1000
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.18
    observed: 100
    impact: silent
    harm: cost
    triggers: [DeltaChannel]
    note: "By default a `DeltaChannel` now stores its whole value every 100 updates instead of every 1,000. Set `snapshot_frequency` if storage matters."
    source: "https://github.com/langchain-ai/langgraph/pull/9420"

snapshot_steps:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {sync: {steps: [1, 2], reloaded: [in, a, b]}, exit: {steps: [4], reloaded: [in, a, b]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

invalid_snapshot_frequency:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {$raised: ValueError}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

empty_value:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {sequence: [], mapping: {}, members: {$set: []}, not_required: {}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

unwritten_channel_reads_history:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {reloaded: [], searched_for: [[log]]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {reloaded: [], searched_for: []}
    impact: fix
    harm: cost
    triggers: [DeltaChannel and checkpointer]
    note: "Loading a thread no longer searches its history for a `DeltaChannel` that was never written. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/pull/9141"

cache_hit:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [in, a], reloaded: [in]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {run: [in, a], reloaded: [in, a]}
    impact: fix
    harm: lost data
    triggers: [node cache and checkpointer]
    note: "A cache hit is stored as the task's writes, so it shows in the history, survives in a `DeltaChannel`, and no longer runs on resume if the cache has been cleared since. Expect more writes to the saver."
    source: "https://github.com/langchain-ai/langgraph/pull/9259"

exit_durability:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [[], ["1", a, b], ["1", a, b, "2", a, b]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

exit_durability_resume:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [answer, in, side], reloaded: [answer, in, side, side]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {run: [answer, in, side], reloaded: [answer, in, side]}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and exit durability]
    note: "With `durability=\"exit\"`, `DeltaChannel` writes now read back once each and in the order of the run; before, a resume doubled a finished sibling's, and parallel ones were shuffled. Check threads that were stored earlier, which stay as they are."
    source: "https://github.com/langchain-ai/langgraph/pull/9114"

update_with_resume:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      sync: {run: [answer, b, edit, in], reloaded: [answer, b, edit, in]}
      exit: {run: [answer, b, edit, in], reloaded: [answer, b, edit, in]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

failed_write:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      sync: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: []}}
      async: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: [a]}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {run: {$raised: OSError}, reloaded: [in], next: {$tuple: [a]}}
    cause: no-save-after-a-failed-one
    impact: silent
    harm: repeated work
    triggers: [DeltaChannel and checkpointer]
    note: "When saving a `DeltaChannel` write fails, the checkpoint that depends on it is no longer saved; before, the thread could look finished without that write. A resume then starts from an earlier step, so keep nodes safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/pull/9235"

pregel_input:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {sync: [[], ["2"], ["2"], ["2"]], exit: [[], ["1"], ["1", "2"]]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {sync: [["1"], ["1"], ["1", "2"], ["1", "2"]], exit: [[], ["1"], ["1", "2"]]}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and checkpointer and replay, DeltaChannel and checkpointer and a special case]
    note: "With `\"sync\"` or `\"async\"` durability, input that goes straight into a `Pregel` graph's `DeltaChannel` now reads back on the checkpoints of its own run; before, it was lost or showed in an earlier run. Check threads that were stored earlier."
    source: "https://github.com/langchain-ai/langgraph/pull/9260"

router_reads_own_write:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [in, a], router_saw: [in, a]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

paused_subgraph:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {state: {log: []}, history: [{log: []}, {log: []}, {log: []}]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.13
    observed: {state: {log: [in, a]}, history: [{log: [in, a]}, {log: [in]}, {log: []}]}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and subgraph and get_state, DeltaChannel and subgraph and update_state]
    note: "`get_state`, `get_state_history` and `update_state` now see the value of a subgraph's `DeltaChannel`. Before, they saw it as empty, so an update could drop what it held. Check subgraphs that you edited this way."
    source: "https://github.com/langchain-ai/langgraph/pull/8538"

update_in_subgraph:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [in, in, a, edit, b]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.9
    observed: [in, edit, b]
    impact: silent
    harm: lost data
    triggers: [DeltaChannel and update_state and subgraph]
    note: "`update_state` on a paused subgraph drops what its `DeltaChannel` already held. Move to 1.2.13 before you edit such threads."
    source: "https://github.com/langchain-ai/langgraph/commit/7d0b33c961f0"
  - since: langgraph 1.2.13
    observed: [in, in, a, edit, b]
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and subgraph and get_state, DeltaChannel and subgraph and update_state]
    note: "`get_state`, `get_state_history` and `update_state` now see the value of a subgraph's `DeltaChannel`. Before, they saw it as empty, so an update could drop what it held. Check subgraphs that you edited this way."
    source: "https://github.com/langchain-ai/langgraph/pull/8538"

persistent_subgraph:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [in, a, in, a]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

direct_use:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {not_loaded: {$raised: EmptyChannelError}, replayed: [new, b]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

declared_twice:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same: [log], other_frequency: {$raised: ValueError}, reducer: {$raised: ValueError}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

parallel_write_order:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph-checkpoint 4.3.0
    observed: {same_order: true}
    impact: silent
    harm: wrong result
    triggers:
      - DeltaChannel and InMemorySaver
      - DeltaChannel and checkpointer and a special case
      - InMemorySaver and a special case
    note: "`InMemorySaver` now returns pending writes ordered by task path, so parallel `DeltaChannel` writes reload in the order that the run applied them. Check tests that expect the order of arrival."
    source: "https://github.com/langchain-ai/langgraph/pull/8544"

parallel_write_order_on_exit:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {same_order: false}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: {same_order: true}
    impact: fix
    harm: wrong result
    triggers: [DeltaChannel and exit durability]
    note: "With `durability=\"exit\"`, `DeltaChannel` writes now read back once each and in the order of the run; before, a resume doubled a finished sibling's, and parallel ones were shuffled. Check threads that were stored earlier, which stay as they are."
    source: "https://github.com/langchain-ai/langgraph/pull/9114"
