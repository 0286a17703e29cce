saver_tables:
  - observed:
      columns:
        - checkpoint_blobs.blob bytea
        - checkpoint_blobs.channel text
        - checkpoint_blobs.checkpoint_ns text
        - checkpoint_blobs.thread_id text
        - checkpoint_blobs.type text
        - checkpoint_blobs.version text
        - checkpoint_migrations.v integer
        - checkpoint_writes.blob bytea
        - checkpoint_writes.channel text
        - checkpoint_writes.checkpoint_id text
        - checkpoint_writes.checkpoint_ns text
        - checkpoint_writes.idx integer
        - checkpoint_writes.task_id text
        - checkpoint_writes.task_path text
        - checkpoint_writes.thread_id text
        - checkpoint_writes.type text
        - checkpoints.checkpoint jsonb
        - checkpoints.checkpoint_id text
        - checkpoints.checkpoint_ns text
        - checkpoints.metadata jsonb
        - checkpoints.parent_checkpoint_id text
        - checkpoints.thread_id text
        - checkpoints.type text
      indexes:
        - checkpoint_blobs_pkey
        - checkpoint_blobs_thread_id_idx
        - checkpoint_migrations_pkey
        - checkpoint_writes_pkey
        - checkpoint_writes_thread_id_idx
        - checkpoints_pkey
        - checkpoints_thread_id_idx
      last_migration: 9
    note: "Three tables for checkpoints, blobs and writes, each with an index on the thread, and one that counts the migrations."

store_tables:
  - observed:
      columns:
        - store.created_at timestamp with time zone
        - store.expires_at timestamp with time zone
        - store.key text
        - store.prefix text
        - store.ttl_minutes integer
        - store.updated_at timestamp with time zone
        - store.value jsonb
        - store_migrations.v integer
      indexes: [idx_store_expires_at, store_migrations_pkey, store_pkey, store_prefix_idx]
      last_migration: 3
    note: "One table for the items, with indexes on the namespace and the expiry, and one that counts the migrations."

setup_again:
  - observed: {again: null, not_noted: {$raised: DuplicateColumn}}
    note: "It can run again, but raises `DuplicateColumn` if its last migration was not noted."
  - since: langgraph-checkpoint-postgres 3.0.1
    observed: {again: null, not_noted: null}
    impact: fix
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver.setup()` no longer raises `DuplicateColumn` when the `task_path` column exists and its migration was not noted. Remove any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/6400"

setup_in_a_transaction:
  - observed:
      PostgresSaver: {$raised: ActiveSqlTransaction}
      PostgresStore: {$raised: ActiveSqlTransaction}
    logs: [ERROR langgraph.store.postgres.base]
    note: "No. Both build indexes concurrently, which Postgres refuses in a transaction."
