next_turn:
  - observed: [first, ok, second, ok]
    note: "Yes."
  - since: langgraph-checkpoint 3.0.0
    observed: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
    cause: json-needs-an-allow-list
    impact: loud
    harm: error
    triggers: [old JSON format]
    note: "A thread whose messages were stored in the old JSON format raises `ValueError` (`MESSAGE_COERCION_FAILURE`) on its next turn. Move to langgraph-checkpoint 4.0.3, or list the message classes in `allowed_json_modules`."
    source: "https://github.com/langchain-ai/langgraph/pull/7582"
  - since: langgraph-checkpoint 4.0.3
    observed: [first, ok, second, ok]
    cause: safe-json-types-load
    impact: fix
    harm: error
    triggers: [old JSON format]
    note: "A thread whose messages were stored in the old JSON format can take another turn again. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/7582"
