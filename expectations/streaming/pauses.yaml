interrupt_in_values:
  - observed: [{log: [in]}]
    note: It does not.
  - since: langgraph 0.6.8
    observed: [{log: [in]}, {__interrupt__: ["sure?"]}]
    cause: interrupt-alone-in-values
    impact: silent
    harm: wrong result
    triggers: [interrupt and streaming, breakpoint and streaming]
    note: "The `values` stream gives an extra chunk that holds only `__interrupt__`. Do not assume that every chunk is the state."
    source: "https://github.com/langchain-ai/langgraph/commit/9467a0e2bb5c"
  - since: langgraph 1.0.4
    observed: [{log: [in]}, {log: [in], __interrupt__: ["sure?"]}]
    ends: interrupt-alone-in-values
    impact: silent
    harm: wrong result
    triggers: [interrupt and streaming, breakpoint and streaming]
    note: "The `values` stream shows an interrupt as the state plus `__interrupt__`, also when `updates` is streamed too. A reader of both modes sees each interrupt twice."
    source: "https://github.com/langchain-ai/langgraph/commit/2284a54b641d"

interrupt_in_two_modes:
  - observed: [{values: {log: [in]}}, {updates: {__interrupt__: ["sure?"]}}]
    note: "Only `updates`."
  - since: langgraph 1.0.4
    observed:
      - {values: {log: [in]}}
      - {updates: {__interrupt__: ["sure?"]}}
      - {values: {log: [in], __interrupt__: ["sure?"]}}
    impact: silent
    harm: wrong result
    triggers: [interrupt and streaming, breakpoint and streaming]
    note: "The `values` stream shows an interrupt as the state plus `__interrupt__`, also when `updates` is streamed too. A reader of both modes sees each interrupt twice."
    source: "https://github.com/langchain-ai/langgraph/commit/2284a54b641d"

breakpoint_and_resume:
  - observed:
      paused:
        - {values: {log: []}}
        - {updates: {a: {log: [a]}}}
        - {values: {log: [a]}}
        - {updates: {__interrupt__: []}}
      resumed: [{values: {log: [a]}}, {updates: {b: {log: [b]}}}, {values: {log: [a, b]}}]
      finished: [{values: {log: [a, b]}}]
    note: "An empty `__interrupt__` update. The resumed stream starts with the current values."

finished_sibling_on_resume:
  - observed:
      - {values: {log: [edit]}}
      - {updates: {side: {log: [side]}, __metadata__: {cached: true}}}
      - {updates: {ask: {log: ["yes"]}}}
      - {values: {log: [edit, "yes", side]}}
    note: "Yes, marked `cached`."

interrupt_in_a_subgraph:
  - observed:
      paused: [{"/sub": {__interrupt__: ["sure?"]}}, {"/": {__interrupt__: ["sure?"]}}]
      resumed: [{"/sub": {ask: {log: ["yes"]}}}, {"/": {sub: {log: ["yes"]}}}]
    note: "At the subgraph's and at the parent's."

interrupt_in_a_task:
  - observed:
      paused: [{updates: {draft: draft}}, {updates: {__interrupt__: [draft]}}]
      resumed: [{values: null}, {updates: {review: "yes"}}, {updates: {flow: "yes"}}, {values: "yes"}]
    note: The interrupt as an update. The first task is not streamed again on resume.
  - since: langgraph 1.0.4
    observed:
      paused:
        - {updates: {draft: draft}}
        - {updates: {__interrupt__: [draft]}}
        - {values: {__interrupt__: [draft]}}
      resumed: [{values: null}, {updates: {review: "yes"}}, {updates: {flow: "yes"}}, {values: "yes"}]
    impact: silent
    harm: wrong result
    triggers: [interrupt and streaming, breakpoint and streaming]
    note: "The `values` stream shows an interrupt as the state plus `__interrupt__`, also when `updates` is streamed too. A reader of both modes sees each interrupt twice."
    source: "https://github.com/langchain-ai/langgraph/commit/2284a54b641d"

writes_before_a_failure:
  - observed:
      - {$tuple: [updates, {a: {log: [a]}}]}
      - {$tuple: [custom, last words]}
      - {$raised: ValueError}
    note: Yes.

recursion_limit:
  - observed:
      - checkpoint -1
      - {log: []}
      - checkpoint 0
      - {log: [a]}
      - checkpoint 1
      - {log: [a, a]}
      - {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}
    note: "Each step's values, but not the last step's checkpoint."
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
    impact: silent
    harm: cosmetic
    triggers: [checkpoints stream]
    note: "The `checkpoints` and `debug` streams now include the checkpoint at which a run pauses for `interrupt_after` or reaches its recursion limit. Expect one more chunk, which a resume streams again."
    source: "https://github.com/langchain-ai/langgraph/pull/9409"

handled_error:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed:
      updates: [{__error_handler__a: {log: [handled]}}]
      "updates+custom": [{__error_handler__a: {log: [handled]}}, {$raised: ValueError}]
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"
  - since: langgraph 1.2.18
    observed:
      updates: [{__error_handler__a: {log: [handled]}}]
      "updates+custom": [{__error_handler__a: {log: [handled]}}]
    impact: fix
    harm: wrong result
    triggers: [error handler]
    note: "An error that a node's `error_handler` handled no longer fails the run when another node runs in the same step, under the `messages` or `custom` stream, or with `subgraphs=True` or a `step_timeout`. Expect runs that used to raise to continue."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"

update_before_a_failed_router:
  - observed: [{$raised: ValueError}]
    note: No.
  - since: langgraph 1.2.18
    observed: [{a: {log: [a]}}, {$raised: ValueError}]
    cause: streamed-before-the-error
    impact: silent
    harm: cosmetic
    triggers: [router and streaming and a special case]
    note: "When the router of a step's only node fails, that node's update is now streamed before the error is raised. Expect one more chunk."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"
    unannounced: true
