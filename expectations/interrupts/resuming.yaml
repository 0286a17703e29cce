falsy_answers:
  - observed: {log: [false, 0, "", []]}
    note: Yes.

none_as_an_answer:
  - observed: {bare: {$raised: EmptyInputError}, by_id: {log: [null]}}
    note: "Only with an id. `Command(resume=None)` raises."
  - since: langgraph 0.6.8
    observed: {bare: {$raised: UnboundLocalError}, by_id: {log: [null]}}
    impact: loud
    harm: error
    triggers: [Command, caller]
    note: "An empty `Command`, such as `Command(resume=None)`, now raises `UnboundLocalError` instead of `EmptyInputError`. Send `None` by interrupt id, and update `except` clauses."
    source: "https://github.com/langchain-ai/langgraph/commit/a43acc33bd91"

dict_as_an_answer:
  - observed:
      empty: {log: [], asks: ["ok?"]}
      integer_key: {$raised: TypeError}
      text_key: {log: [{approved: true}]}
    note: "One with an ordinary string key. An empty dict resumes nothing, and an integer key raises `TypeError`."

each_answer_by_id:
  - observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]
    note: "No, the node keeps pausing at its second `interrupt()`."
  - since: langgraph 0.6.5
    observed: [{log: [], asks: [q2]}, {log: [A, B]}]
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"

unknown_id:
  - observed: {log: [], asks: ["ok?"]}
    note: "Nothing: the node pauses again, with no error."

answer_sent_twice:
  - observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]
    note: "The node stays paused at its second `interrupt()`."
  - since: langgraph 0.6.5
    observed: [{log: [], asks: [q2]}, {log: ["yes", "yes"]}]
    impact: silent
    harm: skipped approval
    triggers: [interrupt and checkpointer]
    note: "Resume values given by interrupt id are now stored, so a node's second `interrupt()` can be resumed by id. A value that is sent twice also resumes the next `interrupt()`, so send each once."
    source: "https://github.com/langchain-ai/langgraph/commit/a15f542a1f23"

unknown_id_at_second_question:
  - observed: {log: [A, A]}
    note: "The resume value of the first `interrupt()`."
  - since: langgraph 0.6.9
    observed: {log: [], asks: [q2]}
    impact: silent
    harm: wrong result
    triggers: [interrupt and checkpointer]
    note: "A resume runs only the nodes that it has a value for, and `get_state` also lists interrupts that were already resumed. 0.6.10 reverts this, so skip 0.6.9."
    source: "https://github.com/langchain-ai/langgraph/commit/6cc889981854"
  - since: langgraph 0.6.10
    observed: {log: [A, A]}
    impact: silent
    harm: repeated work
    triggers: [interrupt and checkpointer]
    note: "A resume runs every paused node again, as before 0.6.9, and a resume with an unknown interrupt id can reuse the last resume value. Keep the code before an `interrupt()` safe to repeat."
    source: "https://github.com/langchain-ai/langgraph/commit/420550501f8a"

answer_and_the_next_node:
  - observed: {log: [A], asks: ["b?"]}
    note: No.

with_update_and_goto:
  - observed: {log: [edit, "yes after ['edit']", extra]}
    note: "All three: the update comes first, and the resumed node sees it."

update_with_each_answer:
  - observed: [[edit A], [edit A, edit B], [edit A, edit A, edit B, edit C, A, B, C]]
    note: "No, the first is applied twice."
  - since: langgraph 1.2.16
    observed: [[edit A], [edit A, edit B], [edit A, edit B, edit C, A, B, C]]
    impact: fix
    harm: wrong result
    triggers:
      - interrupt and checkpointer and Command(update=) and Command(resume=)
      - exit durability and checkpointer and a special case
      - interrupt and checkpointer and a special case
      - breakpoint and checkpointer and a special case
      - Command(update=) and checkpointer and a special case
    note: "An `update` that is sent with a resume value is now applied once; before, it could be applied twice when a node with several `interrupt()` calls got one with each resume. Drop any code that removes the duplicates."
    source: "https://github.com/langchain-ai/langgraph/pull/9322"

update_without_an_answer:
  - observed:
      run: {log: [edit], asks: ["ok?"]}
      state: {log: [edit], next: [ask]}
      resume: {log: [edit, A]}
    note: Yes.

goto_send_as_input:
  - observed: {log: [a, sent]}
    note: Yes.

new_input_while_paused:
  - observed: {log: [a, "yes", a], asks: ["ok?"]}
    note: "The run starts again from `START`, and the pending interrupt is dropped."

nothing_to_resume:
  - observed: {finished: {log: [a]}, never_ran: {log: [a]}}
    note: "It raises no error. A finished thread stays as it is, and one that never ran starts."

input_that_says_nothing:
  - observed:
      none: {$raised: EmptyInputError}
      empty: {$raised: EmptyInputError}
      for_parent: {$raised: InvalidUpdateError}
    note: Each raises.
  - since: langgraph 0.6.8
    observed:
      none: {$raised: EmptyInputError}
      empty: {$raised: UnboundLocalError}
      for_parent: {$raised: InvalidUpdateError}
    impact: loud
    harm: error
    triggers: [Command, caller]
    note: "An empty `Command`, such as `Command(resume=None)`, now raises `UnboundLocalError` instead of `EmptyInputError`. Send `None` by interrupt id, and update `except` clauses."
    source: "https://github.com/langchain-ai/langgraph/commit/a43acc33bd91"

same_run_id:
  - observed: {log: [first, a, new id, a]}
    note: "No, that input is dropped."
