search_text:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.3.6
    observed: {default: [question, null, null], custom: [human, ai, tool], none: [null, null, null]}

search_text_conflict:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.3.6
    observed: {two_lambdas: true, lambda_and_default: false}

repeated_put:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.4.1
    observed:
      unchanged: accepted
      other_length: {$raised: ValueError}
      other_message: {$raised: TranscriptConflictError}
    not_run: [langgraph-checkpoint 4.4.0]

inconsistent_put:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.4.1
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
    not_run: [langgraph-checkpoint 4.4.0]

deleted_thread:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.4.1
    observed: {before: [a], after: {$raised: ValueError}}
    not_run: [langgraph-checkpoint 4.4.0]
