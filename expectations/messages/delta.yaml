edits_and_removals:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [b, d, E, f, pair, a]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

remove_all:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [a, b, C]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.24
    observed: [C]
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and RemoveMessage, DeltaChannel and REMOVE_ALL_MESSAGES, DeltaChannel and a special case]
    note: "`REMOVE_ALL_MESSAGES` now clears a `DeltaChannel` of messages; before, it did nothing. Expect stored threads that hold such a write to load with fewer messages."

stable_ids:
  - unsupported: langgraph.channels.delta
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
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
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
    cause: delta-messages-get-ids
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "Messages written to a `DeltaChannel` now get ids that are the same on each reload, and dicts that look like messages are converted, even under your own reducer. Check keys that hold other dicts with a `role`."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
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
    cause: every-delta-message-gets-an-id
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "In a `DeltaChannel` with LangGraph's messages reducer, messages given as text, pairs or `developer` dicts, in an `Overwrite` or through `update_state` now get an id that is the same on each reload. Check code that expects the raw values."
    source: "https://github.com/langchain-ai/langgraph/pull/9275"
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
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "In a `DeltaChannel`, a message whose id is the empty string now gets a real id, which is the same on each reload. Check code that looks for the empty id."

stable_ids_from_update_state:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: false
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.15
    observed: true
    cause: every-delta-message-gets-an-id
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "In a `DeltaChannel` with LangGraph's messages reducer, messages given as text, pairs or `developer` dicts, in an `Overwrite` or through `update_state` now get an id that is the same on each reload. Check code that expects the raw values."
    source: "https://github.com/langchain-ai/langgraph/pull/9275"

overwrite_forms:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      raw_list: [{$tuple: [ai, a]}]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: [ai, a]}
      json_form: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.7
    observed:
      raw_list: [{$tuple: [ai, a]}]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: [ai, a]}
      json_form: [{$tuple: [ai, a]}]
    impact: fix
    harm: wrong result
    triggers: [Overwrite]
    note: "An `Overwrite` now still overwrites after it was serialised to JSON and back. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/1b5ca0a1b1e1"
  - since: langgraph 1.2.15
    observed:
      raw_list: ["AIMessage id=<id2>"]
      one_message: "AIMessage id=a"
      role_and_text: {$tuple: ["HumanMessage id=<id3>", "HumanMessage id=<id4>"]}
      json_form: ["AIMessage id=<id1>"]
    cause: every-delta-message-gets-an-id
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "In a `DeltaChannel` with LangGraph's messages reducer, an `Overwrite` now converts each item of its list or tuple to a message, so a lone `(role, text)` pair becomes two. Put the pair in a list."
    source: "https://github.com/langchain-ai/langgraph/pull/9275"
  - since: langgraph 1.2.25
    observed:
      raw_list: ["AIMessage id=<id2>"]
      one_message: ["AIMessage id=a"]
      role_and_text: ["AIMessage id=<id3>"]
      json_form: ["AIMessage id=<id1>"]
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "In a `DeltaChannel` with LangGraph's messages reducer, an `Overwrite` with one message or one `(role, text)` pair now leaves a list of that one message. Check code that expects the raw values."

invalid_message:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      no_content:
        run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
      number:
        run: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.2
    observed:
      no_content: {run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}, reloaded: [a]}
      number:
        run: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
        reloaded: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
    cause: delta-messages-get-ids
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "Messages written to a `DeltaChannel` now get ids that are the same on each reload, and dicts that look like messages are converted, even under your own reducer. Check keys that hold other dicts with a `role`."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
  - since: langgraph 1.3.7
    observed:
      no_content: {run: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}, reloaded: [a]}
      number: {run: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}, reloaded: [a]}
    cause: delta-messages-are-checked-first
    impact: fix
    harm: lost data
    triggers: [DeltaChannel and checkpointer and a special case]
    note: "A write of something that is not a message, such as a number, to a `DeltaChannel` with LangGraph's messages reducer now raises before it is saved. Before, it left the thread unreadable. Check threads on which such a write failed."

own_reducer:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      in_a_list: [[{role: user, content: a}, {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a}]
      overwrite: ["AIMessage id=None", {role: user, content: b}]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.2
    observed:
      in_a_list: [["HumanMessage id=<id2>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=None", {role: user, content: b}]
    cause: delta-messages-get-ids
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "Messages written to a `DeltaChannel` now get ids that are the same on each reload, and dicts that look like messages are converted, even under your own reducer. Check keys that hold other dicts with a `role`."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
  - since: langgraph 1.2.15
    observed:
      in_a_list: [["HumanMessage id=<id2>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [[{role: developer, content: a}]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=<id3>", {role: user, content: b}]
    cause: every-delta-message-gets-an-id
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "In a `DeltaChannel` with your own reducer, a message object in an `Overwrite` now gets an id if it has none. Check code that expects no id."
    source: "https://github.com/langchain-ai/langgraph/pull/9275"
  - since: langgraph 1.3.1
    observed:
      in_a_list: [["HumanMessage id=<id3>", {type: user, name: Ann}, {$tuple: [ai, b]}]]
      developer_role: [["SystemMessage id=<id2>"]]
      alone: [{role: user, content: a, id: "<id1>"}]
      overwrite: ["AIMessage id=<id4>", {role: user, content: b}]
    not_run: [langgraph 1.3.0]
    cause: more-dicts-count-as-messages
    impact: silent
    harm: wrong result
    triggers: ["message state and role='developer'", message state and a special case]
    note: "In a `DeltaChannel` with your own reducer, a dict with the `developer` role now gets an id, and in a list it becomes a `SystemMessage`. Check keys that hold other dicts with that role."

callers_dict_untouched:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {list: [{role: user, content: a}], dict: {role: user, content: b}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.2
    observed: {list: ["HumanMessage id=<id2>"], dict: {role: user, content: b, id: "<id1>"}}
    cause: delta-messages-get-ids
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "The list or dict of messages that a node returns is changed in place. Return a copy, or move to 1.2.15."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
  - since: langgraph 1.2.15
    observed: {list: [{role: user, content: a}], dict: {role: user, content: b}}
    cause: every-delta-message-gets-an-id
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel]
    note: "A list or dict of messages that a node writes to a `DeltaChannel` is no longer converted or given ids in place. Read the ids from the state."
    source: "https://github.com/langchain-ai/langgraph/pull/9275"

id_changed_in_place:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {new_id: [edited], old_id: [text, edited], same_object: [text]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.1
    observed: {new_id: [text, edited], old_id: [text, edited], same_object: [text]}
    not_run: [langgraph 1.3.0]
    cause: message-index
    impact: silent
    harm: wrong result
    triggers: [message state and setattr(id=), message state and a special case]
    note: "After a node changes a message's id in place, a write with the new id adds a second message. Replace messages, and do not edit them in place."
    source: "https://github.com/langchain-ai/langgraph/pull/10071"
    unannounced: true
  - since: langgraph 1.3.7
    observed: {new_id: [edited], old_id: [text, edited], same_object: [text]}
    impact: fix
    harm: wrong result
    triggers: [message state and setattr(id=), message state and a special case]
    note: "After a node changes a message's id in place, a write with the new id replaces that message again, where it added a second one. Check threads for such duplicates."

wrapped_reducer:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: [b]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.1
    observed: [a, b]
    not_run: [langgraph 1.3.0]
    cause: message-index
    impact: silent
    harm: wrong result
    triggers: [message state and copied function and a special case]
    note: "A reducer that wraps `add_messages` or the `DeltaChannel` messages reducer with `functools.wraps` is no longer called, and the wrapped one runs in its place. Remove the decorator."
    source: "https://github.com/langchain-ai/langgraph/pull/10071"
    unannounced: true

replayed_overwrite:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {overwrite_last: [new], append_last: [new, b]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"

written_chunk:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {run: [AIMessageChunk, {amount: 5}], reloaded: [AIMessageChunk, {amount: 5000}]}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed: {run: [AIMessage, {amount: 5}], reloaded: [AIMessage, {amount: 5}]}
    cause: chunks-are-saved-as-messages
    impact: silent
    harm: wrong result
    triggers: [DeltaChannel and model chunks, DeltaChannel and a special case]
    note: "A `DeltaChannel` with LangGraph's messages reducer now holds a written chunk as a whole message, and edits to its `tool_calls` survive a reload. Check code that expects an `AIMessageChunk` in the state."

invalid_overwrite:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed: {in_a_list: {messages: [1]}, alone: {messages: 1}, none: {messages: []}}
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.3.7
    observed:
      in_a_list: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
      alone: {$raised: "NotImplementedError [MESSAGE_COERCION_FAILURE]"}
      none: {messages: []}
    cause: delta-messages-are-checked-first
    impact: loud
    harm: error
    triggers: [DeltaChannel and Overwrite and a special case]
    note: "In a `DeltaChannel` with LangGraph's messages reducer, an `Overwrite` with something that is not a message now raises, where it became the key's value. Overwrite with messages only."

records_with_a_role_or_type:
  - unsupported: langgraph.channels.delta
  - since: langgraph 1.2.0
    observed:
      list_of_types: [[{type: [string, "null"]}]]
      list_of_roles: [[{role: [admin]}]]
      other_role: [[{role: admin, type: human}]]
    impact: new
    note: "`DeltaChannel` stores only each step's writes to a key, instead of its whole value."
    source: "https://github.com/langchain-ai/langgraph/commit/5c18bde0f889"
  - since: langgraph 1.2.2
    observed:
      list_of_types: {$raised: TypeError}
      list_of_roles: {$raised: TypeError}
      other_role: {$raised: "ValueError [MESSAGE_COERCION_FAILURE]"}
    cause: delta-messages-get-ids
    impact: loud
    harm: error
    triggers: [DeltaChannel and a special case]
    note: "In a `DeltaChannel` with your own reducer, a dict raises if its `type` or `role` is a list, or if it has a message's `type` and some other `role`. Rename those keys, or move to 1.3.7."
    source: "https://github.com/langchain-ai/langgraph/commit/5d5a64120e31"
  - since: langgraph 1.3.7
    observed:
      list_of_types: [[{type: [string, "null"]}]]
      list_of_roles: [[{role: [admin]}]]
      other_role: [[{role: admin, type: human}]]
    impact: fix
    harm: error
    triggers: [DeltaChannel and a special case]
    note: "A `DeltaChannel` with your own reducer again takes a dict whose `type` or `role` is a list, as in a JSON schema, or that has a message's `type` and some other `role`. Before, the write raised. Drop any workaround."
