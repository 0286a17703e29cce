append_replace_remove:
  - observed: {append: [a, b, c], replace: [edited, b], remove: [b], without_reducer: [c]}
    note: Yes.

edits_after_removals:
  - observed:
      - [a, b, c, d, e, f]
      - [b, d, e, f]
      - [b, d, E, f]
      - [b, d, E, f]
      - [b, d, E, f, a, g]
      - [b, E, f, a, g]
      - [b, E, f, A, g]
    note: Yes.

same_id_in_one_write:
  - observed:
      added_twice: [[a, second]]
      added_then_removed: [[a, c]]
      removed_then_added: [[again, b]]
    note: The later item wins.

remove_unknown_id:
  - observed: [{$raised: ValueError}]
    note: "It raises `ValueError`."

remove_all:
  - observed: [[d], [d, a]]
    note: Only the messages that follow it in the same write.

duplicates_in_history:
  - observed: [[first, second, "y"], [first, edited, "y"], ["y"]]
    note: "The last copy is edited, and both are removed."

accepted_forms:
  - observed:
      - "HumanMessage id=<id1>"
      - "HumanMessage id=<id2>"
      - "AIMessage id=<id3>"
      - "SystemMessage id=<id4>"
      - "AIMessage id=c"
    note: "Message objects with ids. A string is a human message, and a chunk becomes a whole one."

invalid_writes:
  - observed:
      none: {$class: ValueError}
      number: {$class: NotImplementedError}
      no_content: {$class: ValueError}
    note: Each raises.
  - since: langgraph 1.3.1
    observed:
      none: {$class: NotImplementedError}
      number: {$class: NotImplementedError}
      no_content: {$class: ValueError}
    not_run: [langgraph 1.3.0]
    cause: message-index
    impact: loud
    harm: error
    triggers: [message state and a special case]
    note: "Writing `None` to an `add_messages` key now raises `NotImplementedError` instead of `ValueError`. Leave the key out of the update."
    source: "https://github.com/langchain-ai/langgraph/pull/10071"
    unannounced: true

ids_given_to_the_history:
  - observed:
      nothing: {distinct_ids: 5, same_list: false}
      one: {distinct_ids: 5, same_list: false}
      many: {distinct_ids: 5, same_list: false}
      remove_all: {distinct_ids: 5, same_list: false}
    note: "Yes, but it returns a new list."

openai_format:
  - observed: {openai: [hi], none: [[{type: text, text: hi}]], unknown: {$raised: ValueError}}
    note: Yes. An unknown format raises.

wrapped_reducer:
  - observed: [c, d]
    note: Yes.
  - since: langgraph 1.3.1
    observed: [a, b, c, d]
    not_run: [langgraph 1.3.0]
    cause: message-index
    impact: silent
    harm: wrong result
    triggers: [message state and copied function and a special case]
    note: "A reducer that wraps `add_messages` or the `DeltaChannel` messages reducer with `functools.wraps` is no longer called, and the wrapped one runs in its place. Remove the decorator."
    source: "https://github.com/langchain-ai/langgraph/pull/10071"
    unannounced: true

id_changed_in_place:
  - observed: {new_id: [edited], old_id: [text, edited], same_object: [text], removal: []}
    note: "The new id replaces the message, and the old id appends."
  - since: langgraph 1.3.1
    observed: {new_id: [text, edited], old_id: [text, edited], same_object: [text], removal: []}
    not_run: [langgraph 1.3.0]
    cause: message-index
    impact: silent
    harm: wrong result
    triggers: [message state and setattr(id=), message state and a special case]
    note: "After a node changes a message's id in place, a write with the new id adds a second message. Replace messages, and do not edit them in place."
    source: "https://github.com/langchain-ai/langgraph/pull/10071"
    unannounced: true
  - since: langgraph 1.3.7
    observed: {new_id: [edited], old_id: [text, edited], same_object: [text], removal: []}
    impact: fix
    harm: wrong result
    triggers: [message state and setattr(id=), message state and a special case]
    note: "After a node changes a message's id in place, a write with the new id replaces that message again, where it added a second one. Check threads for such duplicates."

list_changed_in_place:
  - observed: [inserted, edited, b]
    note: Yes.

routers_see_own_writes:
  - observed: {run: [b, x, "y"], routers: {x: [a, b, x], "y": [b, "y"]}}
    note: "Yes, and not its sibling's."

optional_messages:
  - observed:
      one_write: [{$tuple: [ai, a]}]
      two_writes: ["AIMessage id=<id1>", "HumanMessage id=<id2>"]
    note: "No, it is stored as it is until the second write."
  - since: langgraph 1.2.25
    observed:
      one_write: ["AIMessage id=<id1>"]
      two_writes: ["AIMessage id=<id2>", "HumanMessage id=<id3>"]
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "In an `add_messages` field, an `Overwrite` and the first write to an optional field now turn tuples and strings into messages, and give ids to messages and message dicts. Check code that expects the raw values."

overwrite:
  - unsupported: "langgraph.types:Overwrite"
  - since: langgraph 1.0.2
    observed:
      list: [{$tuple: [ai, a]}, "AIMessage id=None", {role: user, content: c}]
      tuple_of_texts: [a, b]
      role_and_text: [ai, a]
      dict_form: [a]
    impact: new
    note: "`Overwrite` replaces a key's value, bypassing its reducer."
    source: "https://github.com/langchain-ai/langgraph/commit/504e91ad5a62"
  - since: langgraph 1.2.25
    observed:
      list: ["AIMessage id=<id2>", "AIMessage id=<id3>", {role: user, content: c, id: "<id4>"}]
      tuple_of_texts: ["HumanMessage id=<id6>", "HumanMessage id=<id7>"]
      role_and_text: "AIMessage id=<id5>"
      dict_form: ["HumanMessage id=<id1>"]
    cause: messages-are-converted-on-write
    impact: silent
    harm: wrong result
    triggers: [message state]
    note: "In an `add_messages` field, an `Overwrite` and the first write to an optional field now turn tuples and strings into messages, and give ids to messages and message dicts. Check code that expects the raw values."

overwrite_in_parallel:
  - unsupported: "langgraph.types:Overwrite"
  - since: langgraph 1.0.2
    observed:
      with_appends: [new, back]
      two_overwrites: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
    impact: new
    note: "`Overwrite` replaces a key's value, bypassing its reducer."
    source: "https://github.com/langchain-ai/langgraph/commit/504e91ad5a62"

message_graph:
  - observed: ["HumanMessage id=<id1>", "AIMessage id=<id2>"]
    note: Yes.
  - since: langgraph 0.6.4
    observed: ["HumanMessage id=<id1>", "AIMessage id=<id2>"]
    warnings: [LangGraphDeprecatedSinceV10]
    impact: deprecation
    harm: cosmetic
    triggers: [MessageGraph]
    note: "`MessageGraph` now gives a deprecation warning. Use a `StateGraph` with a `messages` key."
    source: "https://github.com/langchain-ai/langgraph/commit/0bd7dd2c52c8"

one_side_missing:
  - observed: {left: {$raised: ValueError}, right: {$raised: ValueError}}
    note: "It raises `ValueError`."
