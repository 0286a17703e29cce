at_a_breakpoint:
  - observed:
      state: {log: [a, edit], next: [b]}
      resume: {log: [a, edit, b, c]}
      history: ["-1 input", "0 loop", "1 loop", "2 update", "3 loop", "4 loop"]

as_the_next_node:
  - observed: {state: {log: [a, edit], next: [c]}, resume: {log: [a, edit, c]}}

result_in_the_history:
  - observed: {b: null}
  - since: langgraph 0.6.9
    observed: {b: {log: [edit]}}
    impact: silent
    note: "In the history, a task that wrote a key twice shows `{\"$writes\": [...]}`, and an update shows as the result of the node that it stood in for. Check code that reads `task.result`."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"

routers_run:
  - observed: {state: {log: [x, "y"], next: [work, work]}, resume: {log: [x, "y", did x, did y]}}

after_a_command:
  - observed: {plain: {log: [edit], next: []}, with_goto: {log: [edit, edit], next: [b]}}

new_thread:
  - observed:
      sync:
        first: {log: [edit], next: [a]}
        second: {log: [edit, edit], next: [a]}
        history: ["0 update", "1 update"]
      async:
        first: {log: [edit], next: [a]}
        second: {$raised: InvalidUpdateError}
        history: ["0 update"]
  - since: langgraph 1.2.13
    observed:
      first: {log: [edit], next: [a]}
      second: {log: [edit, edit], next: [a]}
      history: ["0 update", "1 update"]
    impact: fix
    note: "A second `aupdate_state` without `as_node` works on a thread that never ran, as the sync call does. Drop any workaround."

which_node:
  - observed: {not_named: {$raised: InvalidUpdateError}, unknown: {$raised: InvalidUpdateError}}

odd_values:
  - observed:
      none: {log: [a], next: [b]}
      unknown_key: {log: [a], next: [b]}
      text: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}

open_question:
  - observed:
      state: {log: [a, edit], next: [ask]}
      open: []
      old_id: {log: [a, edit], asks: ["ok?"]}
      bare: {log: [a, edit, B]}

earlier_answers:
  - observed: {log: [a, edit], asks: [q2]}

finished_sibling:
  - observed: {state: {log: [side, edit], next: []}, resume: {log: [side, edit]}}
  - since: langgraph 1.0.3
    observed: {state: {log: [edit], next: []}, resume: {log: [edit]}}
    impact: silent
    note: "`update_state` as a paused node drops the write of a sibling that had finished in the same step. Resume with `Command` if that write matters."
    source: "https://github.com/langchain-ai/langgraph/commit/3c75e414e5d4"

join:
  - observed: [[], [join]]

deferred_node:
  - observed: {state: {log: [a, edit], next: [last]}, resume: {log: [a, edit, last]}}

as_end:
  - observed:
      state: {log: [edit, side], next: []}
      open: []
      history: ["-1 input", "0 loop", "1 update"]

as_input:
  - observed:
      turns:
        - {state: {log: [], next: [__start__]}, resume: {log: [edit, a]}}
        - {state: {log: [edit, a], next: [__start__]}, resume: {log: [edit, a, edit, a]}}
      history: ["-1 input", "0 loop", "1 loop", "2 input", "3 loop", "4 loop"]

entrypoint:
  - observed: {log: [edit, second]}
