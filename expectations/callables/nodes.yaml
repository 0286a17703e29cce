node_config:
  - observed:
      function: [ann]
      partial: [ann]
      partial of a method: [ann]
      bound method: [ann]
      classmethod: [ann]
      callable object: [ann]
      wrapped: [ann]
      lambda: [ann]
    note: "Yes, in every form."

node_input_schema:
  - observed:
      function: [log]
      partial: [log, secret]
      partial of a method: [log, secret]
      bound method: [log]
      classmethod: [log]
      callable object: [log]
      wrapped: [log]
    note: "Yes, except for a partial, which gets the whole state."

node_names:
  - observed:
      function: [work]
      partial: [partial]
      partial of a method: [partial]
      bound method: [work]
      classmethod: [work]
      callable object: [Service]
      wrapped: [work]
    note: "The function's name. But a partial is named `partial`, and a callable object after its class."

node_destinations:
  - observed:
      function: [last]
      partial: []
      partial of a method: []
      bound method: [last]
      classmethod: [last]
      callable object: [last]
      wrapped: [last]
    note: "All but a partial."

partial_with_keywords:
  - observed: {log: []}
    note: "No, LangGraph's own replace them."

async_nodes:
  - observed:
      partial: [ran]
      bound method: [ran]
      partial of a method: [ran]
      partial of a callable object: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
      wrapped: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
      lambda: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
    note: "A partial or a method is. A partial of a callable object, a sync wrapper and a lambda raise `InvalidUpdateError`."

routers:
  - observed:
      function: [last, ran]
      partial: [last, ran]
      partial of a method: [last, ran]
      bound method: [last, ran]
      classmethod: [last, ran]
      callable object: [last, ran]
      wrapped: [last, ran]
      builtin: {$raised: ValueError}
    note: "Yes, except for a builtin with no signature, which raises `ValueError`."
  - since: python 3.13
    observed:
      function: [last, ran]
      partial: [last, ran]
      partial of a method: [last, ran]
      bound method: [last, ran]
      classmethod: [last, ran]
      callable object: [last, ran]
      wrapped: [last, ran]
      builtin: [last, ran]
    impact: fix
    harm: error
    triggers: [router]
    note: "`operator.itemgetter` now works as a router, because Python gives it a signature."

reducers:
  - observed:
      function: 7
      partial: 7
      partial of a method: 7
      bound method: 7
      classmethod: 7
      callable object: 7
      wrapped: 7
      partial with a keyword: 70
      builtin: {$raised: ValueError}
    note: "Yes, except for a builtin with no signature, such as `max`, which raises `ValueError`."

tasks:
  - observed:
      function: 8
      partial: 8
      partial of a method: 8
      bound method: 8
      classmethod: 8
      callable object: 8
      wrapped: 8
    note: "Yes, in every form."
