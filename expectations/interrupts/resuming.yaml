falsy_answers:
  - observed: {log: [false, 0, "", []]}

none_as_an_answer:
  - observed: {bare: {$raised: EmptyInputError}, by_id: {log: [null]}}
  - since: langgraph 0.6.8
    observed: {bare: {$raised: UnboundLocalError}, by_id: {log: [null]}}

dict_as_an_answer:
  - observed:
      empty: {log: [], asks: ["ok?"]}
      integer_key: {$raised: TypeError}
      text_key: {log: [{approved: true}]}

each_answer_by_id:
  - observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]
  - since: langgraph 0.6.5
    observed: [{log: [], asks: [q2]}, {log: [A, B]}]

unknown_id:
  - observed: {log: [], asks: ["ok?"]}

answer_sent_twice:
  - observed: [{log: [], asks: [q2]}, {log: [], asks: [q2]}]
  - since: langgraph 0.6.5
    observed: [{log: [], asks: [q2]}, {log: ["yes", "yes"]}]

unknown_id_at_second_question:
  - observed: {log: [A, A]}
  - since: langgraph 0.6.9
    observed: {log: [], asks: [q2]}
  - since: langgraph 0.6.10
    observed: {log: [A, A]}

answer_and_the_next_node:
  - observed: {log: [A], asks: ["b?"]}

with_update_and_goto:
  - observed: {log: [edit, "yes after ['edit']", extra]}

update_with_each_answer:
  - observed: [[edit A], [edit A, edit B], [edit A, edit A, edit B, edit C, A, B, C]]
  - since: langgraph 1.2.16
    observed: [[edit A], [edit A, edit B], [edit A, edit B, edit C, A, B, C]]

update_without_an_answer:
  - observed:
      run: {log: [edit], asks: ["ok?"]}
      state: {log: [edit], next: [ask]}
      resume: {log: [edit, A]}

goto_send_as_input:
  - observed: {log: [a, sent]}

new_input_while_paused:
  - observed: {log: [a, "yes", a], asks: ["ok?"]}

nothing_to_resume:
  - observed: {finished: {log: [a]}, never_ran: {log: [a]}}

input_that_says_nothing:
  - observed:
      none: {$raised: EmptyInputError}
      empty: {$raised: EmptyInputError}
      for_parent: {$raised: InvalidUpdateError}
  - since: langgraph 0.6.8
    observed:
      none: {$raised: EmptyInputError}
      empty: {$raised: UnboundLocalError}
      for_parent: {$raised: InvalidUpdateError}

same_run_id:
  - observed: {log: [first, a, new id, a]}
