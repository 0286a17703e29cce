lifetimes:
  - observed:
      plain: [a, a, b]
      ephemeral: [a, absent, b]
      any_value: [a, absent, b]
      topic: [[a], absent, [b]]
      accumulating_topic: [[a], [a], [a, b]]
    note: "An ephemeral value, an `AnyValue` and a `Topic` last one step. A plain value and an accumulating `Topic` stay."

parallel_writes:
  - observed:
      ephemeral: {$raised: InvalidUpdateError}
      unguarded_ephemeral: {value: b}
      untracked: {$raised: InvalidUpdateError}
      unguarded_untracked: {value: b}
      any_value: {value: b}
      topic: {value: [a, b]}
    note: "`AnyValue`, `Topic`, and `EphemeralValue` or `UntrackedValue` with `guard=False`."

channel_before_other_metadata:
  - observed: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
    note: "No, the key behaves as if it had no channel annotation."
  - since: langgraph 0.6.8
    observed: {value: b}
    impact: fix
    harm: wrong result
    triggers: [channel class]
    note: "A channel class is found when other metadata follows it in `Annotated`. Such a key now behaves as that channel."
    source: "https://github.com/langchain-ai/langgraph/commit/36179ab1d255"

untracked_value:
  - observed: {run: {secret: hunter2, seen: "2"}, in_checkpoints: true, in_stored_writes: true}
    note: "No, it reaches the saver."
  - since: langgraph 1.0.2
    observed: {run: {secret: hunter2, seen: "2"}, in_checkpoints: false, in_stored_writes: false}
    impact: silent
    harm: lost data
    triggers: [UntrackedValue and checkpointer]
    note: "An `UntrackedValue` is left out of stored writes and of stored `Send` payloads. A task that runs after a resume must rebuild it."
    source: "https://github.com/langchain-ai/langgraph/commit/d6dea53323be"

single_value_channels:
  - observed:
      LastValue:
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=True, 'a'"
        - "[]: changed=False, available=True, 'a'"
      AnyValue:
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=True, 'a'"
        - "[]: changed=True, available=False, empty"
      EphemeralValue:
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=True, 'a'"
        - "[]: changed=True, available=False, empty"
      UntrackedValue:
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=False, empty"
        - "[]: changed=False, available=False, empty"
    note: "`LastValue` keeps its value through an empty update, and `AnyValue` and `EphemeralValue` lose theirs."

topic:
  - observed:
      plain:
        - "['a', ['b', 'c']]: changed=True, available=True, ['a', 'b', 'c']"
        - "['d']: changed=True, available=True, ['d']"
        - "[]: changed=True, available=False, empty"
        - "[]: changed=False, available=False, empty"
      accumulating:
        - "['a']: changed=True, available=True, ['a']"
        - "[]: changed=False, available=True, ['a']"
        - "[['a', 'b']]: changed=True, available=True, ['a', 'a', 'b']"
      old_checkpoint_format: [a]
    note: "It flattens lists, and clears itself unless it accumulates."

barrier:
  - observed:
      - "['a']: changed=True, available=False, empty"
      - "['a']: changed=False, available=False, empty"
      - "consume: changed=False, available=False, empty"
      - "['stranger']: changed=InvalidUpdateError, available=False, empty"
      - "['b']: changed=True, available=True, None"
      - "consume: changed=True, available=False, empty"
    note: "When every name has been written. `consume` resets it."

after_finish:
  - observed:
      value:
        - "finish: changed=False, available=False, empty"
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=False, empty"
        - "consume: changed=False, available=False, empty"
        - "finish: changed=True, available=True, 'a'"
        - "finish: changed=False, available=True, 'a'"
        - "consume: changed=True, available=False, empty"
      barrier:
        - "['stranger']: changed=InvalidUpdateError, available=False, empty"
        - "finish: changed=False, available=False, empty"
        - "[]: changed=False, available=False, empty"
        - "['a']: changed=True, available=False, empty"
        - "consume: changed=False, available=False, empty"
        - "finish: changed=True, available=True, None"
        - "finish: changed=False, available=True, None"
        - "consume: changed=True, available=False, empty"
    note: "Only after `finish`."

equality_and_types:
  - observed:
      LastValue: {equals: [LastValue], holds_and_takes_int: [true, true]}
      LastValueAfterFinish: {equals: [LastValueAfterFinish], holds_and_takes_int: [true, true]}
      AnyValue: {equals: [AnyValue], holds_and_takes_int: [true, true]}
      EphemeralValue: {equals: [EphemeralValue], holds_and_takes_int: [true, true]}
      UntrackedValue: {equals: [UntrackedValue], holds_and_takes_int: [true, true]}
      NamedBarrierValue: {equals: [NamedBarrierValue], holds_and_takes_int: [true, true]}
      NamedBarrierValueAfterFinish:
        equals: [NamedBarrierValueAfterFinish]
        holds_and_takes_int: [true, true]
      Topic: {equals: [Topic], holds_and_takes_int: [false, false]}
      BinaryOperatorAggregate: {equals: [BinaryOperatorAggregate], holds_and_takes_int: [true, true]}
    note: Only channels of one class are equal.

custom_channel:
  - observed: [{score: 5}, {score: 9}]
    note: Yes.

transcript_channel_imports:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {$class: TranscriptChannel}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
