finished_sibling:
  - observed: {log: [done, flaky], runs: {done: 1, flaky: 2}}

state_after_a_failure:
  - observed:
      latest: {log: [done], next: [flaky]}
      by_id: {log: [], next: [done, flaky]}
      errors: {done: null, flaky: "ConnectionError('down')"}

new_input_after_a_failure:
  - observed: {log: [new, done, flaky]}

failed_send:
  - observed: {run: {$raised: ConnectionError}, resume: {log: [x, "y", z]}, ran: [x, "y", z, z]}

paused_node_renamed:
  - observed: {state: {log: [a], next: []}, resume: {log: [a]}}

node_added:
  - observed: {log: ["yes", added]}

old_trigger_channels:
  - observed:
      "start:a": {next: [a], log: [old, a, b]}
      "branch:a:router:b": {next: [b], log: [old, b]}
      a: {next: [b], log: [old, b]}

old_triggers_already_seen:
  - observed: {next: [], log: [old]}

old_pending_sends:
  - observed: {next: [b], log: [old, b]}
