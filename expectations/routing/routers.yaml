choices:
  - observed: {several: [node, a, b], none: [node], END: [node]}

invalid_choices:
  - observed:
      None: {$raised: ValueError}
      START: {$raised: ValueError}
      Send to END: {$raised: InvalidUpdateError}
      Command: [node]
    logs: [WARNING langgraph]

unknown_node:
  - observed: [node]
    logs: [WARNING langgraph]

path_map:
  - observed: {key and Send: [node, a, b], not listed: {$raised: KeyError}}

literal_annotation:
  - observed: {$raised: KeyError}

what_it_sees:
  - observed: [{log: [input, own], extra: 1}]

input_schema:
  - observed: {function: {flag: true}, object: {flag: true}}

async_router:
  - observed: {sync: {$raised: TypeError}, async: {log: [node, a, b], flag: true}}

after_a_narrow_node:
  - observed: [{flag: true}]

unwritten_ephemeral_value:
  - observed: [{log: [], hint: old}]
  - since: langgraph 0.6.7
    observed: [{log: []}]
    impact: silent
    note: "A router no longer sees an `EphemeralValue` that was written a step before its node. Write the value in the router's own node."
    source: "https://github.com/langchain-ai/langgraph/commit/b5437528784b"

error_then_resume:
  - observed:
      first: {$raised: ConnectionError}
      next: {$tuple: []}
      resumed: {log: [node]}
      router_calls: 1

error_is_retried_with_its_node:
  - observed: {log: [call 2, a]}
