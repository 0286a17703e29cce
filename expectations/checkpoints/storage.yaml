unchanged_value:
  - observed: {memory: 2, sqlite: 12}
    note: "`InMemorySaver` stores a value only when it is written. `SqliteSaver` stores it in every checkpoint."

growing_list:
  - observed: {memory: 55, sqlite: 55}
    note: "The whole list at each step, so storage grows with the square of its length."

secret_in_the_state:
  - observed: {in_result: null, in_file: true}
    note: Yes.

connection_in_the_state:
  - observed: {no_saver: {log: [connected]}, saver: {$raised: TypeError}}
    note: "It works without a saver, and raises `TypeError` with one."

calls_to_the_saver:
  - observed: {first_run: 1, resume_at_id: 1, update_at_id: 1}
    note: Once each.
  - since: langgraph 1.2.13
    observed: {first_run: 1, resume_at_id: 1, update_at_id: 2}
    cause: edit-stays-in-its-branch
    impact: fix
    harm: cost
    triggers: [replay and checkpointer, DeltaChannel and checkpointer and a special case]
    note: "`update_state` at a checkpoint id reads the saver once more. Allow for the extra query."
    source: "https://github.com/langchain-ai/langgraph/pull/9165"
  - since: langgraph 1.2.16
    observed: {first_run: 1, resume_at_id: 2, update_at_id: 2}
    cause: resume-is-no-replay
    impact: silent
    harm: cosmetic
    triggers: [replay and checkpointer]
    note: "A resume or a replay at a checkpoint id reads the saver once more."
    source: "https://github.com/langchain-ai/langgraph/pull/9315"
    unannounced: true
