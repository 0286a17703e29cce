edges_after_handling:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}

goto_after_retries:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [after 3 calls, fallback]}

beside_a_sibling:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {$raised: ConnectionError}
  - since: langgraph 1.2.18
    observed: {log: [handled ConnectionError of node, sibling]}

under_custom_stream:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {$raised: ConnectionError}
  - since: langgraph 1.2.18
    observed: [handled]

updates_stream:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{__error_handler__node: {log: [handled ConnectionError of node]}}]

slow_sibling_finishes:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node, slow]}

sent_node:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [0, handled 1, 2]}

handler_fails_then_resume:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {first: {$raised: KeyError}, resumed: {log: [call 2]}, node_calls: 1}

interrupt_in_the_handler:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {asks: ["retry?"], resumed: {log: ["no", "\"ConnectionError('down')\""]}}

interrupt_is_not_an_error:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{log: [], asks: ["?"]}, {log: [], asks: ["?"]}]

error_in_a_subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}

error_in_a_router:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [node, handled ConnectionError of node]}

error_after_a_task:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [handled ConnectionError of node]}

default_handler:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      nodes: {log: [own, handled ConnectionError of plain]}
      failing handler: {$raised: KeyError}

default_retry_covers_the_handler:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [call 2]}

with_a_cache:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {sync: [{log: [call 1]}, {log: []}], async: [{log: [call 1]}, {log: [call 2]}]}
  - since: langgraph 1.2.15
    observed: [{log: [call 1]}, {log: [call 2]}]
