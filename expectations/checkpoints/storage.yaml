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
    impact: fix
    note: "A fork or replay no longer stores writes on the old checkpoint, where they leaked into other branches and doubled `DeltaChannel` items. Threads that were forked earlier keep the leaked writes."
  - since: langgraph 1.2.16
    observed: {first_run: 1, resume_at_id: 2, update_at_id: 2}
    impact: silent
    note: "A resume that names the latest checkpoint no longer runs finished tasks again. To run them again, replay from the checkpoint before."
