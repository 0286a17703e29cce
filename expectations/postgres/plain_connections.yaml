rows_as_tuples:
  - observed:
      sync: {saver: {log: [ran]}, store: []}
      async: {saver: {log: [ran]}, store: {$raised: TypeError}}
  - since: langgraph-checkpoint-postgres 2.0.22
    observed: {saver: {log: [ran]}, store: []}
    impact: fix
    harm: error
    triggers: [Postgres store and a special case]
    note: "`AsyncPostgresStore.setup()` works on a connection that lacks `row_factory=dict_row`, where it raised `TypeError` on a database that was already set up. Nothing to do."
