finished_task:
  - observed: {log: [call 1, "yes"]}

finished_task_in_a_subgraph:
  - observed: {log: [call 2, "yes"]}
  - since: langgraph 0.6.8
    observed: {log: [call 1, "yes"]}
  - since: langgraph 0.6.9
    observed: {log: [call 2, "yes"]}
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}

finished_task_in_a_nested_entrypoint:
  - observed: {log: [call 2, "yes"]}
  - since: langgraph 0.6.8
    observed: {log: [call 1, "yes"]}
  - since: langgraph 0.6.9
    observed: {log: [call 2, "yes"]}
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}

finished_task_with_checkpoint_id:
  - observed: {log: [call 2, "yes"]}
  - since: langgraph 1.2.16
    observed: {log: [call 1, "yes"]}

after_a_failure:
  - observed:
      first: {$raised: ConnectionError}
      resumed: {good: {log: [call 1]}, bad: {log: [call 2]}}

caught_failure:
  - observed: [{log: [call 2]}, "yes"]

matched_by_position:
  - observed: [first run, "yes"]

replayed_values:
  - observed: {result: [null, [1, 2], "yes"], calls: 2}

interrupts_in_successive_tasks:
  - observed: [[first], [second], {answers: ["first: A", "second: B"]}]

interrupt_after_a_replayed_task:
  - observed:
      - [{step: 1}, [1]]
      - [{step: 1}, {step: 2}, [2]]
      - [{step: 1}, {step: 2}, {body: [[1, A], [2, B]]}]
  - since: langgraph 1.0.9
    observed: [[{step: 1}, [1]], [{step: 2}, [2]], [{body: [[1, A], [2, B]]}]]

cache_hit:
  - observed: {sync: [{log: [call 2]}, "yes"], async: [{log: [call 1]}, "yes"]}
  - since: langgraph 1.0.9
    observed: [{log: [call 2]}, "yes"]
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}, "yes"]

paused_state:
  - observed: {tasks: ["<lambda>"], asks: ["?"], values: null}
