result_of_a_paused_run:
  - observed: {log: [a], __interrupt__: [{$Interrupt: {value: {question: "ok?"}, id: "<id1>"}}]}
    note: "The state so far, with the interrupt's value and id under `__interrupt__`."

node_restarts:
  - observed: {log: [a, "yes", b], runs: {a: 1, ask: 2, b: 1}}
    note: "Only the paused node, from its first line."

paused_state:
  - observed:
      next: {$tuple: [ask]}
      tasks:
        $tuple:
          - $PregelTask:
              id: "<id2>"
              name: ask
              path: {$tuple: [__pregel_pull, ask]}
              error: null
              interrupts: {$tuple: [{$Interrupt: {value: "ok?", id: "<id1>"}}]}
              state: null
              result: null
      interrupts: {$tuple: [{$Interrupt: {value: "ok?", id: "<id1>"}}]}
    note: "The node is in `next`, and both its task and the snapshot list the interrupt."

without_a_saver:
  - observed: {run: {log: [], asks: ["ok?"]}, resume: {$raised: RuntimeError}}
    note: "It can pause. A resume raises `RuntimeError`."

outside_a_graph:
  - observed: {$raised: RuntimeError}
    note: "It raises `RuntimeError`."

caught_by_the_node:
  - observed: {log: [GraphInterrupt]}
    note: "Yes, the node continues without a resume value."

several_questions:
  - observed:
      resumes: [{log: [], asks: [q2]}, {log: [], asks: [q3]}, {log: [A, B, C]}]
      runs: {ask: 4}
    note: "By their order. The node starts again at each resume."

state_at_second_question:
  - observed: {next: [], asks: [q2], task_result: {}}
    note: "Yes: `next` is empty, though the interrupt is listed."
  - since: langgraph 0.6.9
    observed: {next: [], asks: [q1, q2], task_result: {}}
    impact: silent
    harm: wrong result
    triggers: [interrupt and checkpointer]
    note: "A resume runs only the nodes that it has a value for, and `get_state` also lists interrupts that were already resumed. 0.6.10 reverts this, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {next: [], asks: [q2], task_result: {}}
    impact: silent
    harm: repeated work
    triggers: [interrupt and checkpointer]
    note: "A resume runs every paused node again, as before 0.6.9, and a resume with an unknown interrupt id can reuse the last resume value. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"
  - since: langgraph 1.2.13
    observed: {next: [ask], asks: [q2], task_result: null}
    cause: task-status
    impact: silent
    harm: wrong result
    triggers: [second interrupt and get_state]
    note: "A node that is paused at its second `interrupt()`, or that failed after it was resumed, is now in `get_state().next`; before, the thread looked finished. Check code that reads `next` to tell whether a run is over."
    source: "https://github.com/langchain-ai/langgraph/pull/9103"

id_of_second_question:
  - observed: {same_id: true}
    note: No.
  - since: langgraph 1.2.20
    observed: {same_id: false}
    impact: silent
    harm: wrong result
    triggers: [second interrupt]
    note: "Each `interrupt()` call in a node now has its own interrupt id; before, all shared the id of the first. Read the id again at each pause, and let such threads finish before a rollback."
    source: "https://github.com/langchain-ai/langgraph/pull/9589"

id_when_asked_again:
  - observed: {same_id_again: true, same_id_in_next_run: false}
    note: "It keeps its id after `invoke(None)`, and gets a new one in the next run."

in_a_router:
  - observed: {run: {log: [a], asks: ["where?"]}, resume: {log: [a, b]}, runs: {a: 2}}
    note: "Yes, and its node runs again."

retry_after_an_answer:
  - observed: {runs_to_pause: {ask: 1}, resume: {log: [], asks: ["ok?"]}, runs: {ask: 2}}
    note: "No, it pauses again."
  - since: langgraph 1.2.20
    observed: {runs_to_pause: {ask: 1}, resume: {log: ["yes"]}, runs: {ask: 2}}
    impact: fix
    harm: repeated work
    triggers: [interrupt and retry policy]
    note: "A node that is retried after its `interrupt()` was resumed now gets the same resume value; before, it paused again. The code after `interrupt()` can run twice on one approval, so make it safe to repeat."
    unannounced: true

failure_after_an_answer:
  - observed: [{$raised: ConnectionError}, {log: [old]}]
    note: The old one.

cached_node:
  - observed:
      sync: {resume: {$raised: IndexError}, other_thread: {$raised: IndexError}}
      async: {resume: {log: ["yes"]}, other_thread: {log: ["yes"]}}
    note: "Under `invoke`, both threads raise `IndexError`. Under `ainvoke` the node gets its resume value, and the other thread reuses it without pausing."
  - since: langgraph 1.2.15
    observed: {resume: {log: ["yes"]}, other_thread: {log: ["yes"]}}
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."

building_an_interrupt:
  - observed: {default: placeholder-id, from_ns: e4bb8f8c, ns_argument_agrees: true, id_beats_ns: mine}
    note: "The id that it is given, or one made from its namespace, or else `placeholder-id`."
