edits_and_removals:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [b, d, E, f, pair, a]

remove_all:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [a, b, C]
  - since: langgraph 1.2.24
    observed: [C]

stable_ids:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      object: false
      dict: false
      dict_in_list: false
      developer_dict: false
      pair: false
      text: false
      empty_id: false
      overwrite: false
  - since: langgraph 1.2.2
    observed:
      object: true
      dict: true
      dict_in_list: true
      developer_dict: false
      pair: false
      text: false
      empty_id: false
      overwrite: false
  - since: langgraph 1.2.15
    observed:
      object: true
      dict: true
      dict_in_list: true
      developer_dict: true
      pair: true
      text: true
      empty_id: false
      overwrite: true
  - since: langgraph 1.2.25
    observed:
      object: true
      dict: true
      dict_in_list: true
      developer_dict: true
      pair: true
      text: true
      empty_id: true
      overwrite: true

stable_ids_from_update_state:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: false
  - since: langgraph 1.2.15
    observed: true

overwrite_forms:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      raw_list: [{$tuple: [ai, a]}]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: [ai, a]}
      json_form: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
  - since: langgraph 1.2.7
    observed:
      raw_list: [{$tuple: [ai, a]}]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: [ai, a]}
      json_form: [{$tuple: [ai, a]}]
  - since: langgraph 1.2.15
    observed:
      raw_list: ["AIMessage id=<id2>"]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: ["HumanMessage id=<id3>", "HumanMessage id=<id4>"]}
      json_form: ["AIMessage id=<id1>"]
  - since: langgraph 1.2.25
    observed:
      raw_list: ["AIMessage id=<id2>"]
      one_message: ["AIMessage id=a"]
      role_and_text: ["AIMessage id=<id3>"]
      json_form: ["AIMessage id=<id1>"]

invalid_message:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      no_content:
        run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      number:
        run: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
  - since: langgraph 1.2.2
    observed:
      no_content: {run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}, reloaded: [a]}
      number:
        run: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}

own_reducer:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed:
      in_a_list: [[{role: user, content: a}, {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a}]
      overwrite: ["AIMessage id=None", {role: user, content: b}]
  - since: langgraph 1.2.2
    observed:
      in_a_list: [["HumanMessage id=<id2>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=None", {role: user, content: b}]
  - since: langgraph 1.2.15
    observed:
      in_a_list: [["HumanMessage id=<id2>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=<id3>", {role: user, content: b}]
  - since: langgraph 1.3.1
    observed:
      in_a_list: [["HumanMessage id=<id3>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [["SystemMessage id=<id2>"]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=<id4>", {role: user, content: b}]

callers_dict_untouched:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {list: [{role: user, content: a}], dict: {role: user, content: b}}
  - since: langgraph 1.2.2
    observed: {list: ["HumanMessage id=<id2>"], dict: {role: user, content: b, id: "<id1>"}}
  - since: langgraph 1.2.15
    observed: {list: [{role: user, content: a}], dict: {role: user, content: b}}

id_changed_in_place:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {new_id: [edited], old_id: [text, edited], same_object: [text]}
  - since: langgraph 1.3.1
    observed: {new_id: [text, edited], old_id: [text, edited], same_object: [text]}

wrapped_reducer:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: [b]
  - since: langgraph 1.3.1
    observed: [a, b]

replayed_overwrite:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph 1.2.0
    observed: {overwrite_last: [new], append_last: [new, b]}
