input_schema_narrows_reads:
  - observed: {annotated: [a], wide: [a, b, c, d], declared: [a]}

input_schema_and_writes:
  - observed: {dict: written, command: written}

node_output_schema:
  - observed: {a: written, b: written}

writes_in_different_steps:
  - observed: {a: second}

writes_in_one_step:
  - observed:
      different_values: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      equal_values: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
      names_the_key: true
      suggests_annotated: true

parallel_snapshot:
  - observed: {a: b was old, b: a was old, c: "b was old, a was old"}

state_changed_in_place:
  - observed: {log: [appended in place]}

return_values:
  - observed:
      none: {a: in}
      empty_dict: {a: in}
      none_value: {a: null}
      text: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
      list_of_dicts: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}
      dict_beside_a_command: {a: x, b: "y"}
      command_with_pairs: {a: x}

graph_input_and_output_schemas:
  - observed: {invoke: {c: "saw ['a']"}, get_state: [a, c, d], values_stream: [a, c, d]}

private_keys:
  - observed: {invoke: {a: read x}, values_stream: {a: read x, secret: x}}

router_input_schema:
  - observed: {not_annotated: [a], annotated_wide: [a, b, c, d]}
