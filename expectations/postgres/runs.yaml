chat_turn:
  - observed: [first, ok, second, ok]
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.22
    observed: {$raised: TypeError}
    cause: postgres-metadata-is-plain-json
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "With langgraph before 0.5, which puts each node's output in checkpoint metadata, an ordinary chat turn cannot be stored in Postgres: it raises `TypeError` (`Object of type HumanMessage is not JSON serializable`). Saver 2.0.25 stores it, but loses waiting `Send`s with such a langgraph. Move langgraph to 0.5 or later too."
  - since: langgraph-checkpoint-postgres 2.0.25
    observed: [first, ok, second, ok]
    cause: postgres-drops-writes-from-metadata
    impact: fix
    harm: error
    triggers: [Postgres saver]
    note: "A chat turn can be stored in Postgres again with langgraph before 0.5, because the saver drops the `writes` key from metadata. Move langgraph to 0.5 or later all the same, since older ones lose waiting `Send`s with this saver."
    source: "https://github.com/langchain-ai/langgraph/pull/6236"
  - since: langgraph 0.5.0
    observed: [first, ok, second, ok]
    impact: fix
    harm: error
    triggers: [checkpointer]
    note: "langgraph no longer puts each node's output in checkpoint metadata, so Postgres savers 2.0.22 to 2.0.24 can store a chat turn. Remove any pin that you added for this."

resume:
  - observed: {log: [finished, "yes"], calls: [finishes]}
    note: "No. Its stored write is used."

row_without_inline_values:
  - observed: {get_state: {log: [first, ok]}, history: 3, next_run: {log: [first, ok, second, ok]}}
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed:
      get_state: {$raised: TypeError}
      history: {$raised: TypeError}
      next_run: {$raised: TypeError}
    cause: postgres-stores-plain-values-inline
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "Threads that saver 2.0.22 or older stored in Postgres cannot be read or continued: `get_state` and the next run raise `TypeError` (`'NoneType' object is not a mapping`). Skip this release, and take 2.0.24 or later."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"
  - since: langgraph-checkpoint-postgres 2.0.24
    observed: {get_state: {log: [first, ok]}, history: 3, next_run: {log: [first, ok, second, ok]}}
    impact: fix
    harm: error
    triggers: [Postgres saver]
    note: "Threads that saver 2.0.22 or older stored in Postgres can be read and continued again. Remove any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/6162"

shallow_saver:
  - observed: [{log: [ran, ran]}]
    warnings: [DeprecationWarning]
    note: "Only its latest state. The class is deprecated."

sends_of_an_old_checkpoint:
  - observed: {next: [worker]}
    note: "Yes. The saver reads them from the writes of the parent checkpoint."
  - since: langgraph-checkpoint-postgres 2.0.22
    observed: {next: []}
    impact: silent
    harm: lost data
    triggers: [Postgres saver]
    note: "With langgraph before 0.5, a thread in Postgres that paused or failed before its `Send`s had finished resumes without them, because the saver no longer fills `pending_sends`. Move langgraph to 0.5 or later too."
  - since: langgraph 0.5.0
    observed: {next: [worker]}
    impact: fix
    harm: lost data
    triggers: [checkpointer]
    note: "langgraph finds a thread's waiting `Send`s where Postgres savers from 2.0.22 put them; before, it resumed without them. Check threads that were resumed on an older langgraph with such a saver."
