effect_repeats:
  - observed: {killed: true, resume: {log: [done]}, effects: [charge, email, charge, email]}

idempotency_key:
  - observed: {killed: true, resume: {log: [done]}, effects: [t/1/charge]}

node_split_in_two:
  - observed: {killed: true, resume: {log: [done]}, effects: [charge, email, email]}

memory_saver:
  - observed: {in_its_process: [a], in_another: null}
