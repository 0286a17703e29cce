before_a_node:
  - observed: {run: {log: [a]}, state: {log: [a], next: [b]}, resume: {log: [a, b]}}

after_every_node:
  - observed: {state: {log: [a], next: [b]}, resume: {log: [a, b]}}

before_every_node:
  - observed: {state: {log: [], next: [a]}, resume: {log: [a]}}

after_one_and_before_the_next:
  - observed: {log: [a, b]}

given_at_run_time:
  - observed: {other_node: {log: [a, b]}, empty: {log: [a]}}

in_a_loop:
  - observed: [{log: [a]}, {log: [a, a]}]

beside_a_send:
  - observed: {state: {log: [], next: [work, work, side]}, resume: {log: [side, x, "y"]}}

answer_at_a_breakpoint:
  - observed: {log: [early]}

update_at_a_breakpoint:
  - observed: {log: [a, edit, b]}
