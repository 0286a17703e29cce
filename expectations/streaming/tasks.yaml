task_start:
  - observed:
      - {id: "<id1>", name: a, input: {log: [in]}, triggers: {$tuple: ["branch:to:a"]}}
      - {id: "<id2>", name: b, input: {"n": 1}, triggers: {$tuple: [__pregel_push]}}
    note: "Its id, name, input and triggers."

task_metadata:
  - observed: null
    note: None.
  - since: langgraph 1.2.3
    observed: {user: ann, owner: node, tags: [mine]}
    impact: silent
    harm: leak
    triggers: [tasks stream]
    note: "A task's start event in the `tasks` stream carries the run's metadata and tags. Filter it before it reaches a client."
    source: "https://github.com/langchain-ai/langgraph/commit/ac3f5b007b0a"

task_results:
  - observed:
      - {id: "<id1>", name: once, error: null, result: [{$tuple: [log, [a]]}], interrupts: []}
      - id: "<id2>"
        name: thrice
        error: null
        result: [{$tuple: [log, [0]]}, {$tuple: [log, [1]]}, {$tuple: [log, [2]]}]
        interrupts: []
      - {id: "<id3>", name: never, error: null, result: [], interrupts: []}
    note: "Its writes, as a list of pairs."
  - since: langgraph 0.6.9
    observed:
      - {id: "<id1>", name: once, error: null, result: {log: [a]}, interrupts: []}
      - id: "<id2>"
        name: thrice
        error: null
        result: {log: {$dict: [[$writes, [[0], [1], [2]]]]}}
        interrupts: []
      - {id: "<id3>", name: never, error: null, result: {}, interrupts: []}
    impact: silent
    harm: wrong result
    triggers: [tasks stream]
    note: "In the `tasks` and `debug` streams, `result` is now a dict instead of a list of pairs. Update code that reads it."
    source: "https://github.com/langchain-ai/langgraph/commit/b0958115c188"

failed_task:
  - observed: [a started, {$raised: ValueError}]
    note: No.
  - since: langgraph 1.2.18
    observed: [a started, a failed, {$raised: ValueError}]
    cause: streamed-before-the-error
    impact: silent
    harm: cosmetic
    triggers: [streaming]
    note: "When a step's only node fails, its `tasks`, `debug` and `tools` events, the failure included, are now streamed before the error is raised. Take care not to show the error twice."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"

failed_task_in_a_subgraph:
  - observed:
      - "/ sub started"
      - "/sub a started"
      - "/sub a failed"
      - "/ sub failed"
      - {$raised: ValueError}
    note: At both.

paused_task:
  - observed:
      id: "<id1>"
      name: ask
      error: null
      result: []
      interrupts: [{value: "sure?", id: "<id2>"}]
    note: "The task ends with no error and no result, and lists the interrupt."
  - since: langgraph 0.6.9
    observed:
      id: "<id1>"
      name: ask
      error: null
      result: {}
      interrupts: [{value: "sure?", id: "<id2>"}]
    impact: silent
    harm: wrong result
    triggers: [tasks stream]
    note: "In the `tasks` and `debug` streams, `result` is now a dict instead of a list of pairs. Update code that reads it."
    source: "https://github.com/langchain-ai/langgraph/commit/b0958115c188"
  - since: langgraph 1.2.12
    observed:
      id: "<id1>"
      name: ask
      error: null
      result: {}
      interrupts: [{value: "sure?", id: "<id2>", response_schema: null}]
    impact: silent
    harm: cosmetic
    triggers: [interrupt, Interrupt]
    note: "A serialised interrupt has a `response_schema` field. Check clients that refuse unknown fields."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"

tasks_on_resume:
  - observed: [ask started, side started, ask finished]
    note: "A start, and no finish."

functional_tasks:
  - observed:
      - {flow started: 2}
      - {add started: {$tuple: [{$tuple: [2]}, {right: 1}]}}
      - {add finished: [{$tuple: [__return__, 3]}]}
      - {flow finished: [{$tuple: [__end__, 3]}]}
    note: "A start and a finish for each, with the result under `__return__` or `__end__`."
  - since: langgraph 0.6.9
    observed:
      - {flow started: 2}
      - {add started: {$tuple: [{$tuple: [2]}, {right: 1}]}}
      - {add finished: {__return__: 3}}
      - {flow finished: {__end__: 3}}
    impact: silent
    harm: wrong result
    triggers: [tasks stream]
    note: "In the `tasks` and `debug` streams, `result` is now a dict instead of a list of pairs. Update code that reads it."
    source: "https://github.com/langchain-ai/langgraph/commit/b0958115c188"

debug_envelope:
  - observed:
      saver: ["-1 checkpoint", "0 checkpoint", "1 task", "1 task_result", "1 checkpoint"]
      no saver: ["1 task", "1 task_result"]
      keys: [payload, step, timestamp, type]
    note: "Tasks and their results; and checkpoints, if there is a saver."

checkpoint_event:
  - observed:
      config: {configurable: {checkpoint_ns: "", thread_id: t, tenant: blue, checkpoint_id: "<id1>"}}
      parent_config:
        configurable: {checkpoint_ns: "", thread_id: t, tenant: blue, checkpoint_id: "<id2>"}
      values: {log: [in]}
      metadata: {source: loop, step: 0, parents: {}}
      next: [sub]
      tasks:
        - id: "<id3>"
          name: sub
          interrupts: {$tuple: []}
          state: {configurable: {thread_id: t, checkpoint_ns: "sub:<id3>"}}
    note: "Its config and its parent's, the values, the metadata, what is next, and the subgraph's config under its task."

checkpoints_at_breakpoints:
  - observed:
      paused: ["input -1: [], next ['__start__']", "loop 0: [], next ['a']"]
      resumed: ["loop 1: ['a'], next ['b']", "loop 2: ['a', 'b'], next []"]
    note: On resume.
  - since: langgraph 1.2.18
    observed:
      paused: ["input -1: [], next ['__start__']", "loop 0: [], next ['a']", "loop 1: ['a'], next ['b']"]
      resumed: ["loop 1: ['a'], next ['b']", "loop 2: ['a', 'b'], next []"]
    impact: silent
    harm: cosmetic
    triggers: [checkpoints stream]
    note: "The `checkpoints` and `debug` streams now include the checkpoint at which a run pauses for `interrupt_after` or reaches its recursion limit. Expect one more chunk, which a resume streams again."
    source: "https://github.com/langchain-ai/langgraph/pull/9409"

checkpoints_that_are_not_stored:
  - observed:
      "input -1: [], next ['__start__']": false
      "loop 0: [], next ['a']": false
      "loop 1: ['a'], next []": true
    note: Yes.

checkpoint_tasks_on_resume:
  - observed:
      ask: {result: null, interrupts: ["sure?"]}
      side: {result: {log: [side]}, interrupts: []}
    note: "The paused task's interrupt, and the finished task's result."

checkpoint_tasks_after_a_failure:
  - observed:
      - [{id: "<id1>", name: a, error: "ValueError('boom')", state: null}]
      - {$raised: ValueError}
    note: "Yes, as text."

subgraph_checkpoints:
  - observed:
      order: ["/ -1", "/ 0", "/sub -1", "/sub 0", "/sub 1", "/ 1"]
      checkpoint_map: {"": "<id1>", "sub:<id2>": "<id3>"}
      parents: {"": "<id1>"}
    note: "By its checkpoint id, in `checkpoint_map` and in `parents`."
