equal_sends:
  - observed: {log: [same, same, after]}

beside_an_edge:
  - observed: {log: [{log: []}, sent]}

empty_payloads:
  - observed: {log: [null, 0, {}]}

unknown_node:
  - observed: {log: [2]}
    logs: [WARNING langgraph]

returned_by_a_node:
  - observed:
      one: {log: [one, worker]}
      list: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}

payload_is_not_coerced:
  - observed: {log: [{}]}

payload_is_shared:
  - observed: {log: [true]}

router_after_each_send:
  - observed: [[0, 1], [0, 2]]

pending_across_a_breakpoint:
  - observed: {next: {$tuple: [worker, worker]}, resumed: {log: [1, [2]]}}

pending_and_new_input:
  - observed: {log: [old, new, worked on new]}

untracked_key_in_payload:
  - observed: {log: [{secret: key, job: 1}, plain]}
  - since: langgraph 1.0.2
    observed: {log: [{job: 1}, plain]}
    impact: silent
    note: "An `UntrackedValue` is left out of stored writes and of stored `Send` payloads. A task that runs after a resume must rebuild it."
    source: "https://github.com/langchain-ai/langgraph/commit/d6dea53323be"

equality:
  - observed: {distinct: 3, hash with a dict: {$raised: TypeError}}
