replay_from_inside:
  - observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
    note: Only those after that checkpoint.
  - since: langgraph 0.6.8
    observed: {log: [], asks: ["ok?"], runs: {ask: 1}}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.1.0
    observed: {log: [], asks: ["ok?"], runs: {a: 1, ask: 1, b: 1}}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
  - since: langgraph 1.1.1
    observed: {log: [], asks: ["ok?"], runs: {ask: 1, b: 1}}
    impact: fix
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A replay or fork from a subgraph's own checkpoint continues from that checkpoint again, and keeps its edit. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/f78892d46224"
  - since: langgraph 1.1.7
    observed: {log: [], asks: ["ok?"], runs: {a: 1, ask: 1, b: 1}}
    impact: silent
    harm: lost data
    triggers: [replay and nested run and checkpointer]
    note: "A replay or fork from a subgraph's own checkpoint now restarts that subgraph from its first node, and loses the edit. Edit the latest checkpoint and resume by thread id."
    source: "https://github.com/langchain-ai/langgraph/commit/51cbdbd5cd32"

replay_an_answered_question:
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

replay_from_the_parent:
  - observed: {log: [a], runs: {a: 1}}
    note: No.
  - since: langgraph 1.1.0
    observed: {log: [a], runs: {a: 2}}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"

memory_on_replay:
  - observed: {replay: [in, a, in, a], fork: [in, a, in, a], fork_again: [in, a, in, a]}
    note: "The first run, and not the run that is being replayed."

memory_in_a_replayed_loop:
  - observed: {log: [[in, a, in, a], [in, a, in, a, in, a]]}
    note: "Yes, on top of a turn from before the replay."
  - since: langgraph 1.1.0
    observed: {log: [[in, a], [in, a, in, a]]}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"

resume_with_a_checkpoint_id:
  - observed: {log: [a, b, "yes"], runs: {ask: 1}}
    note: No.
  - since: langgraph 1.1.0
    observed: {log: [a, b, "yes"], runs: {a: 1, ask: 1, b: 1}}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
  - since: langgraph 1.1.9
    observed: {log: [a, b, "yes"], runs: {ask: 1}}
    impact: fix
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A resume with the parent's config from `get_state` no longer restarts a paused subgraph from its first node. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/0a26b471d34d"

resume_with_the_child_config:
  - observed: [{log: [], asks: [q2]}, {log: [A, B]}]
    note: Yes.
  - since: langgraph 1.1.0
    observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"

update_a_paused_child:
  - observed: {default: {log: [a, edit, b]}, persistent: {log: [a, b]}}
    note: "By default, yes. With `checkpointer=True`, the update is lost."
  - since: langgraph 1.2.13
    observed: {default: {log: [a, edit, b]}, persistent: {log: [a, edit, b]}}
    cause: namespace-of-a-persistent-subgraph
    impact: silent
    harm: wrong result
    triggers: [subgraph and checkpointer=True and get_state, subgraph and checkpointer=True and update_state]
    note: "With a task's config, `get_state_history` and `update_state` now reach a `checkpointer=True` subgraph; before, the history was empty and the update was ignored. Check that you want those edits."

fork_inside:
  - observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
    note: Yes.
  - since: langgraph 0.6.9
    observed:
      run: {log: [], asks: ["ok?"]}
      resume: {log: [a, b, edit, b, "yes"]}
      runs: {ask: 2, b: 1}
    impact: silent
    harm: wrong result
    triggers: [update_state and checkpointer]
    note: "A fork made with `update_state` also applies the writes that followed its checkpoint on the first branch. Move to 1.0.3 if you fork threads."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"
  - since: langgraph 1.0.3
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
    cause: update-state-ignores-pending-writes
    impact: fix
    harm: wrong result
    triggers: [update_state and checkpointer]
    note: "A fork made with `update_state` starts from its checkpoint alone again. Forks that were stored since 0.6.9 keep their extra writes."
    source: "https://github.com/langchain-ai/langgraph/commit/3c75e414e5d4"
  - since: langgraph 1.1.0
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, b, "yes"]}, runs: {a: 1, ask: 2, b: 1}}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
  - since: langgraph 1.1.1
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, edit, b, "yes"]}, runs: {ask: 2, b: 1}}
    impact: fix
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A replay or fork from a subgraph's own checkpoint continues from that checkpoint again, and keeps its edit. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/f78892d46224"
  - since: langgraph 1.1.7
    observed: {run: {log: [], asks: ["ok?"]}, resume: {log: [a, b, "yes"]}, runs: {a: 1, ask: 2, b: 1}}
    impact: silent
    harm: lost data
    triggers: [replay and nested run and checkpointer]
    note: "A replay or fork from a subgraph's own checkpoint now restarts that subgraph from its first node, and loses the edit. Edit the latest checkpoint and resume by thread id."
    source: "https://github.com/langchain-ai/langgraph/commit/51cbdbd5cd32"

update_the_parent:
  - observed: {log: [edit, edit, a, b, "yes"], runs: {a: 1, ask: 1, b: 1}}
    note: "No, it starts again."

breakpoint_with_a_checkpoint_id:
  - observed: {log: [a, b]}
    note: Yes.
  - since: langgraph 1.1.0
    observed: {log: []}
    impact: silent
    harm: repeated work
    triggers: [replay and nested run and checkpointer]
    note: "A run whose config names a checkpoint now restarts subgraphs from their first node, so their nodes run again and an edit or resume value inside one can be lost. Resume with the thread id alone."
    source: "https://github.com/langchain-ai/langgraph/commit/9c2deacb28d0"
