push_and_delete:
  - observed:
      stream: [ui kept, ui kept, ui stream only, ui deleted, remove-ui deleted]
      state: {kept: {"n": 1, m: 2}}
    note: Both show in the stream. The state keeps what was pushed to it and not deleted.

link_to_a_message:
  - observed: [["<id1>", object, 1], ["<id2>", dict, 1], ["<id3>", null, 1]]
    note: "A new random id, and that of the chat message if one is given."

reducer:
  - observed:
      replace: {a: {"y": 2}}
      merge: {a: {x: 1, "y": 2}}
      removed_then_added: {a: {"y": 2}}
      remove_unknown: {$raised: ValueError}
    note: "By id. It replaces unless asked to merge, and removing an unknown id raises."

push_message_writes_state:
  - observed: {default: [a], no_state_key: [], no_id: {$raised: ValueError}}
    note: "Yes, unless it is given no state key. A message without an id raises."
