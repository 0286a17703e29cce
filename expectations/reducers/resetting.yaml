fresh_input:
  - observed: {tokens: 384064, findings: {old: 1}, retries: 0, owner: Ann}

new_or_deleted_thread:
  - observed:
      new_thread: {tokens: 0, findings: {}, retries: 0}
      deleted: {tokens: 0, findings: {}, retries: 0}

overwrite_in_the_input:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed: {tokens: 0, findings: {}, retries: 0, owner: Ann}

overwrite_as_first_write:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed: {$class: Overwrite}

overwrite_on_a_plain_key:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed: {$class: Overwrite}

overwrite_in_parallel:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed:
      with_appends: {log: [new]}
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}

overwrite_as_a_dict:
  - observed:
      alone: {old: 1, __overwrite__: {new: 1}}
      beside_another_key: {old: 1, __overwrite__: {}, other: 1}
  - since: langgraph 1.0.2
    observed: {alone: {new: 1}, beside_another_key: {old: 1, __overwrite__: {}, other: 1}}

overwrite_through_json:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed: {old: 1, value: {new: 1}}
  - since: langgraph 1.2.7
    observed: {new: 1}

overwrite_across_a_pause:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.0.2
    observed: {log: [new]}
