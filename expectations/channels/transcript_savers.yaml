search_text:
  - unsupported: "langgraph.channels.transcript:TranscriptChannel(search_text)"
  - since: langgraph 1.3.6
    observed: {default: [question, null, null], custom: [human, ai, tool], none: [null, null, null]}
    impact: new
    note: "`TranscriptChannel` takes `search_text`, which gives the text that is stored with each message for searching."
    source: "https://github.com/langchain-ai/langgraph/pull/10282"

search_text_conflict:
  - unsupported: "langgraph.channels.transcript:TranscriptChannel(search_text)"
  - since: langgraph 1.3.6
    observed: {two_lambdas: true, lambda_and_default: false}
    impact: new
    note: "`TranscriptChannel` takes `search_text`, which gives the text that is stored with each message for searching."
    source: "https://github.com/langchain-ai/langgraph/pull/10282"

repeated_put:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      unchanged: accepted
      other_length: {$raised: ValueError}
      other_message: {$raised: TranscriptConflictError}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

inconsistent_put:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed:
      none: accepted
      no_message_id: {$raised: ValueError}
      missing_entry: {$raised: ValueError}
      wrong_base: {$raised: ValueError}
      entries_without_a_version: {$raised: ValueError}
      pointer_past_the_end: {$raised: ValueError}
      pointer_to_nothing: {$raised: ValueError}
      new_transcript_with_a_base: {$raised: ValueError}
      fork_without_a_position: {$raised: ValueError}
      fork_past_the_end: {$raised: ValueError}
      fork_of_itself: {$raised: ValueError}
      append_without_a_parent: {$raised: ValueError}
      fork_without_a_parent: {$raised: ValueError}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"

deleted_thread:
  - unsupported: "langgraph.checkpoint.base:BaseCheckpointSaver.get_transcript"
  - since: "langgraph 1.3.2, langgraph-checkpoint 4.4.0"
    observed: {before: [a], after: {$raised: ValueError}}
    impact: new
    note: "`TranscriptChannel` merges messages as `add_messages` does, and stores each once instead of the whole list at each checkpoint. With `SqliteSaver` or another saver that stores no transcripts, a run raises `TypeError`. Use it only with a saver that overrides `get_transcript`, such as `InMemorySaver`."
    source: "https://github.com/langchain-ai/langgraph/pull/10097"
