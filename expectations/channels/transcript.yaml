appends:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      reloaded: ["1", answer, "2", answer]
      pointers:
        - "<id1> through 1"
        - "<id1> through 2"
        - "<id1> through 2"
        - "<id1> through 3"
        - "<id1> through 4"
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

edits:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      equal_copy: {run: [a, b], reloaded: [a, b], pointers: ["<id3> through 2", "<id3> through 2"]}
      equal_copy_and_append:
        run: [a, b, c]
        reloaded: [a, b, c]
        pointers: ["<id4> through 2", "<id4> through 3"]
      edit: {run: [edited, b], reloaded: [edited, b], pointers: ["<id1> through 2", "<id2> through 2"]}
      removal: {run: [a], reloaded: [a], pointers: ["<id7> through 2", "<id8> through 1"]}
      overwrite: {run: [c], reloaded: [c], pointers: ["<id5> through 2", "<id6> through 1"]}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

changed_in_place:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      written_back:
        run: [edited, b]
        reloaded: [edited, b]
        pointers: ["<id2> through 2", "<id3> through 2"]
      not_written_back:
        run: [edited, b, c]
        reloaded: [a, b, c]
        pointers: ["<id1> through 2", "<id1> through 3"]
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

incomparable_message:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: [result]
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

invalid_overwrites:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      not_a_list: {$raised: InvalidUpdateError}
      empty_id: {$raised: InvalidUpdateError}
      two_in_one_step: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

empty_write:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {reloaded: [], has_a_version: true}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
  - since: langgraph 1.3.6
    observed: {reloaded: [], has_a_version: false}
    cause: transcript-switch-keeps-messages
    impact: fix
    harm: cosmetic
    triggers: [TranscriptChannel]
    note: "An empty write to a new `TranscriptChannel` no longer counts as an update."
    source: "https://github.com/langchain-ai/langgraph/pull/10221"
    unannounced: true

fork:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {fork: [a, edit, b], original: [a, b]}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

overlapping_runs:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    raised: TranscriptConflictError
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
  - since: "langgraph 1.3.3, langgraph-checkpoint 4.4.0"
    observed: {run: [in, a, b], history: [[in, a, b], [in, a], [in, other], [in], []]}
    impact: fix
    harm: error
    triggers: [TranscriptChannel]
    note: "When two runs or updates append to one thread's `TranscriptChannel` at once, both now finish, each on a branch without the other's messages; before, one raised `TranscriptConflictError`. Run them one at a time if the thread must keep both."
    source: "https://github.com/langchain-ai/langgraph/pull/10109"

from_other_channels:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {add_messages: [a, b], delta_writes: [b], delta_snapshot: [a, b]}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
  - since: langgraph 1.3.6
    observed: {add_messages: [a, b], delta_writes: [a, b], delta_snapshot: [a, b]}
    cause: transcript-switch-keeps-messages
    impact: fix
    harm: lost data
    triggers: [TranscriptChannel, message state and stored deltas]
    note: "A thread now keeps its messages when a `DeltaChannel` becomes a `TranscriptChannel`, or a `TranscriptChannel` becomes another messages channel; before, they were lost or garbled, or the thread raised. Move to this release before you make that change."
    source: "https://github.com/langchain-ai/langgraph/pull/10221"

to_other_channels:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      add_messages: {$raised: NotImplementedError}
      delta_writes: ["<id2>", 1, b]
      delta_snapshot:
        - "<id1>"
        - [{$_TranscriptEntry: {seq: 1, message_id: a, value: {$AIMessage: {content: a, id: a}}}}]
        - false
        - b
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.2"
    observed:
      add_messages: {$raised: NotImplementedError}
      delta_writes: ["<id2>", 1, b]
      delta_snapshot:
        - "<id1>"
        - - $_TranscriptEntry:
              seq: 1
              message_id: a
              value: {$AIMessage: {content: a, id: a}}
              search_text: null
        - false
        - b
    logs: [WARNING langgraph.checkpoint.serde.jsonplus]
    cause: raw-entries-have-search-text
    impact: silent
    harm: cosmetic
    triggers: [TranscriptChannel]
    note: "The raw entries that a field shows after it stops being a `TranscriptChannel` now have `search_text`. Move to langgraph 1.3.6, which keeps the messages."
  - since: langgraph 1.3.6
    observed: {add_messages: [a, b], delta_writes: [a, b], delta_snapshot: [a, b]}
    cause: transcript-switch-keeps-messages
    impact: fix
    harm: lost data
    triggers: [TranscriptChannel, message state and stored deltas]
    note: "A thread now keeps its messages when a `DeltaChannel` becomes a `TranscriptChannel`, or a `TranscriptChannel` becomes another messages channel; before, they were lost or garbled, or the thread raised. Move to this release before you make that change."
    source: "https://github.com/langchain-ai/langgraph/pull/10221"

from_another_type:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {$raised: TypeError}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

sqlite:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {run: {$raised: TypeError}, reloaded: [a]}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

declared_twice:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {same: [messages], add_messages: {$raised: ValueError}}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
