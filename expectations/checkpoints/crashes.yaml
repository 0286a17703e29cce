effect_repeats:
  - observed: {killed: true, resume: {log: [done]}, effects: [charge, email, charge, email]}
    note: "Yes, all of them."

idempotency_key:
  - observed: {killed: true, resume: {log: [done]}, effects: [t/1/charge]}
    note: Yes.

node_split_in_two:
  - observed: {killed: true, resume: {log: [done]}, effects: [charge, email, email]}
    note: Only that of the node which was killed.

memory_saver:
  - observed: {in_its_process: [a], in_another: null}
    note: No.
