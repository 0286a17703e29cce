default_limit:
  - observed: 24
    note: "24, since the default limit is 25."
  - since: langgraph 1.0.6
    observed: 9999
    cause: default-limit-of-10000
    impact: silent
    harm: cost
    triggers: [any graph]
    note: "The default recursion limit is now 10,000 instead of 25, so a runaway loop keeps calling your model. Set `recursion_limit` yourself."
    source: "https://github.com/langchain-ai/langgraph/commit/a5827c5c6193"
  - since: langgraph 1.1.4
    observed: 10006
    cause: default-limit-of-10007
    impact: silent
    harm: cosmetic
    triggers: [any graph]
    note: "The default recursion limit is 10,007 instead of 10,000. Set a limit that suits your graph."
    source: "https://github.com/langchain-ai/langgraph/commit/2fb367e90c9b"

long_loop_by_default:
  - observed: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}
    note: "No, it raises `GraphRecursionError`."
  - since: langgraph 1.0.6
    observed: 26
    cause: default-limit-of-10000
    impact: silent
    harm: cost
    triggers: [any graph]
    note: "The default recursion limit is now 10,000 instead of 25, so a runaway loop keeps calling your model. Set `recursion_limit` yourself."
    source: "https://github.com/langchain-ai/langgraph/commit/a5827c5c6193"

endless_loop:
  - observed: {result: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}, steps: 3}
    note: "Three, and then it raises."

exactly_at_the_limit:
  - observed:
      limit 0: {$raised: ValueError}
      limit 2: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}
      limit 3: {log: [a, b]}
    note: Three.

resume_after_the_limit:
  - observed: [{steps: 2, next: {$tuple: [node]}}, {steps: 6, next: {$tuple: [node]}}]
    note: "Yes, and it gets more steps than a new run does."

limit_in_a_subgraph:
  - observed: 4
    note: "No, it counts for itself."

limit_equal_to_a_default:
  - observed: {"25": 5, "10000": 10000, "10007": 10007}
    note: "Not if it equals this release's default."
  - since: langgraph 1.0.6
    observed: {"25": 25, "10000": 5, "10007": 10007}
    cause: default-limit-of-10000
    impact: silent
    harm: cost
    triggers: [any graph]
    note: "The default recursion limit is now 10,000 instead of 25, so a runaway loop keeps calling your model. Set `recursion_limit` yourself."
    source: "https://github.com/langchain-ai/langgraph/commit/a5827c5c6193"
  - since: langgraph 1.1.4
    observed: {"25": 25, "10000": 10000, "10007": 5}
    cause: default-limit-of-10007
    impact: silent
    harm: cosmetic
    triggers: [any graph]
    note: "An explicit `recursion_limit` of 10,007, the new default, is ignored, and one of 10,000 takes effect. Pass another number, or move to 1.2.17."
    source: "https://github.com/langchain-ai/langgraph/commit/2fb367e90c9b"
  - since: langgraph 1.2.17
    observed: {"25": 25, "10000": 10000, "10007": 10007}
    ends: default-limit-of-10007
    impact: fix
    harm: wrong result
    triggers: [recursion_limit and a special case, "\"recursion_limit\" and a special case"]
    note: "A `recursion_limit` of 10,007, the default, is no longer dropped when you give it: it replaces one from an earlier `with_config`, nodes find it in their config, and it overrides a subgraph's own. Leave it out where the other limit should hold."
    source: "https://github.com/langchain-ai/langgraph/pull/9417"

managed_values:
  - observed: {log: [{left: 2, last: false}, {left: 1, last: true}]}
    note: "The steps that are left, and whether only one is. Neither is in the output."

managed_value_written:
  - observed: {log: [{left: 3, last: false}]}
    logs: [WARNING langgraph]
    note: "The write is dropped, and a warning is logged."

managed_value_not_required:
  - observed: {log: [null]}
    note: No.
  - since: langgraph 0.6.3
    observed: {log: [4]}
    impact: fix
    harm: wrong result
    triggers: [managed value]
    note: "A managed value such as `RemainingSteps` is filled in when it is wrapped in `NotRequired` or `Optional`. Code that tested for its absence now sees a number."
    source: "https://github.com/langchain-ai/langgraph/commit/2920a9dd197e"

max_concurrency:
  - observed: {None: 1.0, "1": 3.0, "2": 2.0}
    note: "One second with no limit, three with a limit of 1, and two with a limit of 2."
