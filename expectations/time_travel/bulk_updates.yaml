several_supersteps:
  - observed:
      history: [{log: [], next: [__start__]}, {log: [in], next: [a]}, {log: [in, A], next: [b]}]
      resume: {log: [in, A, b]}
    note: Yes.

order_in_one_superstep:
  - observed: {log: [a, b, "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11"], next: []}
    note: In the order given.

writes_that_the_saver_gets:
  - observed: {stored: [[A]], paths: ["", ""]}
    note: "Only the first, with an empty path."
  - since: langgraph 1.2.15
    observed: {stored: [[A], [B]], paths: ["~__interrupt__, 0000000000", "~__interrupt__, 0000000001"]}
    cause: each-bulk-update-is-stored
    impact: fix
    harm: wrong result
    triggers: [bulk_update_state]
    note: "Each update in one superstep of `bulk_update_state` now reaches the saver as a pending write with a task id and path of its own; before, they could share an id, so only the first was stored. Update tests that compare pending writes."
    source: "https://github.com/langchain-ai/langgraph/pull/9128"

task_ids:
  - observed: {state: {log: ["Y", X], next: []}, results: [{log: [X]}, {log: ["Y"]}]}
    note: Yes.

refusals:
  - observed:
      no_supersteps: {$raised: ValueError}
      empty_superstep: {$raised: ValueError}
      two_without_a_node: {$raised: InvalidUpdateError}
      two_with_an_unknown_node: {$raised: InvalidUpdateError}
      end_and_another: {$raised: InvalidUpdateError}
      input_and_another: {$raised: InvalidUpdateError}
      input_without_values: {$raised: InvalidUpdateError}
      copy_and_another: {$raised: InvalidUpdateError}
      copy_of_nothing: {$raised: InvalidUpdateError}
    note: "Empty ones, ambiguous ones, and `END`, `__input__` or `__copy__` beside another update."

copy:
  - observed: {copy: {log: [a], next: [b]}, made_as: "2 fork", same_parent: true, run: {log: [a, b]}}
    note: "Beside the original, as a fork, and the run can continue from it."

copy_with_updates:
  - observed: {run: {log: [A, b]}, bad_item: {$raised: InvalidUpdateError}}
    note: Yes.
