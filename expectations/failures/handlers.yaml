edges_after_handling:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

goto_after_retries:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [after 3 calls, fallback]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

beside_a_sibling:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {$raised: ConnectionError}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"
  - since: langgraph 1.2.18
    observed: {log: [handled ConnectionError of node, sibling]}
    impact: fix
    harm: wrong result
    triggers: [error handler]
    note: "An error that a node's `error_handler` handled no longer fails the run when another node runs in the same step, under the `messages` or `custom` stream, or with `subgraphs=True` or a `step_timeout`. Expect runs that used to raise to continue."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"

under_custom_stream:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {$raised: ConnectionError}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"
  - since: langgraph 1.2.18
    observed: [handled]
    impact: fix
    harm: wrong result
    triggers: [error handler]
    note: "An error that a node's `error_handler` handled no longer fails the run when another node runs in the same step, under the `messages` or `custom` stream, or with `subgraphs=True` or a `step_timeout`. Expect runs that used to raise to continue."
    source: "https://github.com/langchain-ai/langgraph/pull/9408"

updates_stream:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: [{__error_handler__node: {log: [handled ConnectionError of node]}}]
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

slow_sibling_finishes:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node, slow]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

sent_node:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [0, handled 1, 2]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

handler_fails_then_resume:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {first: {$raised: KeyError}, resumed: {log: [call 2]}, node_calls: 1}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

interrupt_in_the_handler:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {asks: ["retry?"], resumed: {log: ["no", "\"ConnectionError('down')\""]}}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

interrupt_is_not_an_error:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: [{log: [], asks: ["?"]}, {log: [], asks: ["?"]}]
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

error_in_a_subgraph:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

error_in_a_router:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [node, handled ConnectionError of node]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

error_after_a_task:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

default_handler:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed:
      nodes: {log: [own, handled ConnectionError of plain]}
      failing handler: {$raised: KeyError}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

default_retry_covers_the_handler:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {log: [call 2]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

with_a_cache:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {sync: [{log: [call 1]}, {log: []}], async: [{log: [call 1]}, {log: [call 2]}]}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}, {log: [call 2]}]
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."

state_after_the_handler_failed:
  - unsupported: "langgraph.errors:NodeError"
  - since: langgraph 1.2.0
    observed: {$tuple: []}
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"
  - since: langgraph 1.2.13
    observed: {$tuple: [node]}
    cause: task-status
    impact: silent
    harm: wrong result
    triggers: [error handler and get_state]
    note: "A node whose error handler also failed is now in `get_state().next`. Check code that reads `next` to tell whether a run is over."
    source: "https://github.com/langchain-ai/langgraph/pull/9103"
