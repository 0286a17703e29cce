default:
  - observed: [["", 4], ["sub:<id1>", 3]]

own_saver:
  - observed: {parent_saver: [["", 4], ["sub:<id1>", 3]], own_saver: []}

checkpointer_false:
  - observed: [["", 4]]

checkpointer_true:
  - observed: [["", 4], [sub, 3]]

memory_between_runs:
  - observed: {default: [in, inner], persistent: [in, inner, in, inner]}

called_inside_a_node:
  - observed: [["", 4], ["sub:<id1>", 3], ["sub:<id1>|1", 3]]

durability_exit:
  - observed: {default: [["", 1]], persistent: [[sub, 1], ["", 1]]}

persistent_called_twice:
  - observed: {second_call: [two, inner], namespaces: ["", call, "call|1"]}

nested_persistent_called_twice:
  - observed: {second_call: [two, one, inner, two, inner], namespaces: ["", "call|sub"]}
  - since: langgraph 1.2.13
    observed: {second_call: [two, two, inner], namespaces: ["", "call|sub", "call|1|sub"]}

own_saver_and_thread:
  - observed: {second_turn: [in, inner, in, inner], own_thread: [in, inner, in, inner]}
  - since: langgraph 1.2.3
    observed: {second_turn: [in, inner], own_thread: null}
  - since: langgraph 1.2.6
    observed: {second_turn: [in, inner, in, inner], own_thread: [in, inner, in, inner]}

thread_id_without_a_saver:
  - observed: [["", 4]]
  - since: langgraph 1.2.3
    observed: [["", 4], ["sub:<id1>", 3]]
  - since: langgraph 1.2.6
    observed: [["", 4]]

other_configurable_keys:
  - observed: [["", 4]]
  - since: langgraph 1.2.3
    observed: [["", 4], ["sub:<id1>", 3]]

parent_without_a_saver:
  - observed: {own: {log: [inner]}, "true": {log: [inner]}, own_saver: []}

saver_that_ignores_namespaces:
  - observed:
      run: {log: [], asks: ["ok?"]}
      latest_is_the_childs: true
      resume: {log: [inner, inner, "yes", after]}
  - since: langgraph 0.6.4
    observed: {run: {log: [], asks: ["ok?"]}, latest_is_the_childs: true, resume: {log: [inner]}}
