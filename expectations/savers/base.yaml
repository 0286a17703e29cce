methods_to_implement:
  - observed:
      get: {$raised: NotImplementedError}
      list: {$raised: NotImplementedError}
      put: {$raised: NotImplementedError}
      put_writes: {$raised: NotImplementedError}
      delete_thread: {$raised: NotImplementedError}
    note: "Each raises `NotImplementedError`."

transcripts_by_default:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: langgraph-checkpoint 4.4.0
    observed: {$raised: NotImplementedError}
    impact: new
    note: "Savers have `get_transcript`, which reads back the messages of a `TranscriptChannel`, and by default raises `NotImplementedError`."
    source: "https://github.com/langchain-ai/langgraph/pull/9725"

next_version:
  - observed:
      base: [1, 5, {$raised: NotImplementedError}]
      memory: ["<version1>", "<version5>", "<version8>"]
    note: "The base class counts up, and refuses a string. `InMemorySaver` gives a counter with a random part."

metadata_from_the_config:
  - observed: {step: 1, source: loop, owner: metadata, nul: ab, user: ann, limit: 2}
    note: "The plain values of its metadata and its `configurable`."

serializable_metadata:
  - unsupported: "langgraph.checkpoint.base:get_serializable_checkpoint_metadata"
  - since: langgraph-checkpoint 2.1.2
    observed: [{step: 1, user: ann}, {step: 1, user: ann}]
    impact: new
    note: "`get_serializable_checkpoint_metadata` prepares metadata for a saver."
    source: "https://github.com/langchain-ai/langgraph/commit/1ba96f49bfcb"

empty_checkpoint:
  - observed:
      v: 2
      id: "<id1>"
      ts: "<time>"
      channel_values: {}
      channel_versions: {}
      versions_seen: {}
      pending_sends: []
    note: "Format 2, with empty channels and `pending_sends`."
  - since: langgraph-checkpoint 2.1.2
    observed:
      v: 2
      id: "<id1>"
      ts: "<time>"
      channel_values: {}
      channel_versions: {}
      versions_seen: {}
      pending_sends: []
      updated_channels: null
    impact: silent
    harm: cosmetic
    triggers: [checkpointer, empty_checkpoint]
    note: "`empty_checkpoint()` has an `updated_channels` field. Check that your saver stores fields that it does not know."

copy_checkpoint:
  - observed: {channel_values: {log: [shared]}, channel_versions: {}, versions_seen: {node: {}}}
    note: "A change inside a channel's value."

create_checkpoint:
  - observed: {with_channels: {set: 1, empty: {$object: {}}}, without: {old: 0}}
    note: "Those of the given channels that have a version, or else the last checkpoint's."

checkpoint_ids:
  - observed: {sorted: true, times_rise: true, version: 6, given_fields: [5, 7]}
    note: Yes.

id_fields:
  - observed:
      v5: {$raised: ValueError}
      v6: 5124095576030703
      v7: 1250999896491
      v8: 1250999896491870854
      v1: 1004172609478411623
      too_big: {$raised: ValueError}
    note: "A time for versions 1, 6, 7 and 8. Version 5 raises."
