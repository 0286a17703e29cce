unchanged_value:
  - observed: {memory: 2, sqlite: 12}

growing_list:
  - observed: {memory: 55, sqlite: 55}

secret_in_the_state:
  - observed: {in_result: null, in_file: true}

connection_in_the_state:
  - observed: {no_saver: {log: [connected]}, saver: {$raised: TypeError}}

calls_to_the_saver:
  - observed: {first_run: 1, resume_at_id: 1, update_at_id: 1}
  - since: langgraph 1.2.13
    observed: {first_run: 1, resume_at_id: 1, update_at_id: 2}
  - since: langgraph 1.2.16
    observed: {first_run: 1, resume_at_id: 2, update_at_id: 2}
