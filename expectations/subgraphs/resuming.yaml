question_reaches_the_top:
  - observed:
      run: {log: [], asks: ["ok?"]}
      resume: {log: [a, "yes"]}
      runs: {a: 1, ask: 2, call: 2, first: 1}
    note: "Yes. The calling node and the paused node run again, and the subgraph's finished steps do not."

two_levels_down:
  - observed: {resumes: [{log: [], asks: [q2]}, {log: [], asks: [q2]}], runs: {a: 1, ask: 3}}
    note: "No, the subgraph keeps pausing at its second `interrupt()`."
  - since: langgraph 0.6.5
    observed: {resumes: [{log: [], asks: [q2]}, {log: [a, A, B]}], runs: {a: 1, ask: 3}}
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"

without_checkpoints:
  - observed: {log: [a, "yes"], runs: {a: 2, ask: 2}}
    note: "Yes, from its first node."

under_exit:
  - observed: {log: [a, "yes"], runs: {a: 1, ask: 2}}
    note: Yes.

finished_sibling:
  - observed: {log: ["yes", side], runs: {side: 2}}
    note: Yes.
  - since: langgraph 0.6.8
    observed: {log: ["yes", side], runs: {side: 1}}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {log: ["yes", side], runs: {side: 2}}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: {log: ["yes", side], runs: {side: 1}}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: Finished tasks and nodes in a subgraph no longer run again on resume. Expect their side effects once.
    source: "https://github.com/langchain-ai/langgraph/pull/9315"

finished_task:
  - observed: {log: [paid, "yes"], runs: {charge: 2}}
    note: Yes.
  - since: langgraph 0.6.8
    observed: {log: [paid, "yes"], runs: {charge: 1}}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {log: [paid, "yes"], runs: {charge: 2}}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: {log: [paid, "yes"], runs: {charge: 1}}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: Finished tasks and nodes in a subgraph no longer run again on resume. Expect their side effects once.
    source: "https://github.com/langchain-ai/langgraph/pull/9315"

after_a_failure:
  - observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 2, flaky: 2}}
    note: Yes.
  - since: langgraph 0.6.8
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 1, flaky: 2}}
    cause: subgraph-keeps-finished-tasks
    impact: fix
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks in a subgraph no longer run again on resume. 0.6.9 reverts this, so keep side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 2, flaky: 2}}
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: {run: {$raised: ConnectionError}, resume: {log: [done, flaky]}, runs: {done: 1, flaky: 2}}
    cause: resume-is-no-replay
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: Finished tasks and nodes in a subgraph no longer run again on resume. Expect their side effects once.
    source: "https://github.com/langchain-ai/langgraph/pull/9315"

retried_by_the_parent:
  - observed: {log: [a, flaky], runs: {a: 2, flaky: 2}}
    note: It starts again.

bare_answer_to_two_questions:
  - observed: {log: [], asks: ["b?"]}
    note: "No, it resumes the first."
  - since: langgraph 1.2.13
    observed: {$raised: RuntimeError}
    cause: task-status
    impact: loud
    harm: error
    triggers: [second interrupt and checkpointer]
    note: "`Command(resume=value)` without an interrupt id now raises `RuntimeError` in more cases with several pending interrupts: inside one subgraph, or when one of the nodes is at its second `interrupt()`. Resume by interrupt id."
    source: "https://github.com/langchain-ai/langgraph/pull/9103"

parallel_subgraphs:
  - observed: [{log: [B], asks: [a]}, {log: [A, B]}]
    note: Yes.

called_twice:
  - observed: {resumes: [{log: [], asks: ["ok?"]}, {log: [[one, A], [two, B]]}], runs: {ask: 4}}
    note: Yes.

persistent_child_in_a_loop:
  - observed: [{log: [[in, A]], asks: ["ok?"]}, {log: [[in, A], [in, A, in, B]]}]
    note: Yes.

child_on_its_own_thread:
  - observed: {log: [[in]]}
    note: "No, the parent continues without a resume value."
  - since: langgraph 1.2.3
    observed: {log: [], asks: ["ok?"]}
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own config is now treated as a subgraph, so one with its own saver and `thread_id` loses its earlier turns. Skip 1.2.3 to 1.2.5."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed: {log: [[in]]}
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"

after_a_router_failed:
  - observed: [{$raised: ConnectionError}, {log: [a, b]}]
    note: Yes.
  - since: langgraph 0.6.8
    observed: [{$raised: ConnectionError}, {log: [a]}]
    cause: subgraph-keeps-finished-tasks
    impact: silent
    harm: wrong result
    triggers: [subgraph and router and checkpointer]
    note: "After a router in a subgraph fails, a resume ends the subgraph without taking the route. Move to 0.6.9, which reverts this."
    source: "https://github.com/langchain-ai/langgraph/commit/8dc4465d059c"
  - since: langgraph 0.6.9
    observed: [{$raised: ConnectionError}, {log: [a, b]}]
    impact: silent
    harm: repeated work
    triggers: [nested run and checkpointer]
    note: "Finished tasks and nodes in a subgraph run again on resume, as before 0.6.8. Make their side effects safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/0c73af562490"
  - since: langgraph 1.2.16
    observed: [{$raised: ConnectionError}, {log: [a]}]
    cause: resume-is-no-replay
    impact: silent
    harm: wrong result
    triggers: [subgraph and router and checkpointer and a special case]
    note: "After a router in a subgraph fails, a resume now ends the subgraph without taking the route, and with no error, as it does in a top-level graph. Catch errors inside the router."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true

result_with_subgraphs_at_a_question:
  - observed: {log: [in, inner], asks: ["ok?", "ok?"]}
    note: "The subgraph's."
  - since: langgraph 1.0.4
    observed: {log: [in], asks: ["ok?", "ok?"]}
    impact: silent
    harm: wrong result
    triggers: [nested run and subgraphs=True and interrupt, nested run and subgraphs=True and breakpoint]
    note: "At a subgraph's interrupt, `invoke(subgraphs=True)` now returns the parent's state instead of the subgraph's. Read the subgraph's with `get_state`."
    source: "https://github.com/langchain-ai/langgraph/commit/2284a54b641d"
