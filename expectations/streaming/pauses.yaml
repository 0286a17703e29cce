interrupt_in_values:
  - observed: [{log: [in]}]
  - since: langgraph 0.6.8
    observed: [{log: [in]}, {__interrupt__: ["sure?"]}]
  - since: langgraph 1.0.4
    observed: [{log: [in]}, {log: [in], __interrupt__: ["sure?"]}]

interrupt_in_two_modes:
  - observed: [{values: {log: [in]}}, {updates: {__interrupt__: ["sure?"]}}]
  - since: langgraph 1.0.4
    observed:
      - {values: {log: [in]}}
      - {updates: {__interrupt__: ["sure?"]}}
      - {values: {log: [in], __interrupt__: ["sure?"]}}

breakpoint_and_resume:
  - observed:
      paused:
        - {values: {log: []}}
        - {updates: {a: {log: [a]}}}
        - {values: {log: [a]}}
        - {updates: {__interrupt__: []}}
      resumed: [{values: {log: [a]}}, {updates: {b: {log: [b]}}}, {values: {log: [a, b]}}]
      finished: [{values: {log: [a, b]}}]

finished_sibling_on_resume:
  - observed:
      - {values: {log: [edit]}}
      - {updates: {side: {log: [side]}, __metadata__: {cached: true}}}
      - {updates: {ask: {log: ["yes"]}}}
      - {values: {log: [edit, "yes", side]}}

interrupt_in_a_subgraph:
  - observed:
      paused: [{"/sub": {__interrupt__: ["sure?"]}}, {"/": {__interrupt__: ["sure?"]}}]
      resumed: [{"/sub": {ask: {log: ["yes"]}}}, {"/": {sub: {log: ["yes"]}}}]

interrupt_in_a_task:
  - observed:
      paused: [{updates: {draft: draft}}, {updates: {__interrupt__: [draft]}}]
      resumed: [{values: null}, {updates: {review: "yes"}}, {updates: {flow: "yes"}}, {values: "yes"}]
  - since: langgraph 1.0.4
    observed:
      paused:
        - {updates: {draft: draft}}
        - {updates: {__interrupt__: [draft]}}
        - {values: {__interrupt__: [draft]}}
      resumed: [{values: null}, {updates: {review: "yes"}}, {updates: {flow: "yes"}}, {values: "yes"}]

writes_before_a_failure:
  - observed:
      - {$tuple: [updates, {a: {log: [a]}}]}
      - {$tuple: [custom, last words]}
      - {$raised: ValueError}

recursion_limit:
  - observed:
      - checkpoint -1
      - {log: []}
      - checkpoint 0
      - {log: [a]}
      - checkpoint 1
      - {log: [a, a]}
      - {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}
  - since: langgraph 1.2.18
    observed:
      - checkpoint -1
      - {log: []}
      - checkpoint 0
      - {log: [a]}
      - checkpoint 1
      - {log: [a, a]}
      - checkpoint 2
      - {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}

handled_error:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      updates: [{__error_handler__a: {log: [handled]}}]
      "updates+custom": [{__error_handler__a: {log: [handled]}}, {$raised: ValueError}]
  - since: langgraph 1.2.18
    observed:
      updates: [{__error_handler__a: {log: [handled]}}]
      "updates+custom": [{__error_handler__a: {log: [handled]}}]
