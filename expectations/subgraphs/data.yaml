shared_keys:
  - observed: {shared: "saw ['shared']", outer_only: kept}

shared_reducer:
  - observed: {log: [old, old, inner]}

parallel_subgraphs_and_a_plain_key:
  - observed: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}

send_payload:
  - observed: {log: [in, {page: 1}, text]}

send_to_a_subgraph:
  - observed: {shared: "saw {'inner_only': 'sent'}"}

context:
  - observed: {log: [null]}
  - since: langgraph 0.6.1
    observed: {log: [{zone: 7}]}
    impact: fix
    note: "The parent's run context reaches the nodes of a subgraph, which saw `None`. Drop any code that passes it down by hand."
    source: "https://github.com/langchain-ai/langgraph/commit/184bcacb5337"

store:
  - observed: {with: {log: ["parent's"]}, without: {log: [none]}}

command_to_the_parent_after_a_pause:
  - observed: {log: ["yes", after]}
