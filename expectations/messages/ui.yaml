push_and_delete:
  - observed:
      stream: [ui kept, ui kept, ui stream only, ui deleted, remove-ui deleted]
      state: {kept: {"n": 1, m: 2}}

link_to_a_message:
  - observed: [["<id1>", object, 1], ["<id2>", dict, 1], ["<id3>", null, 1]]

reducer:
  - observed:
      replace: {a: {"y": 2}}
      merge: {a: {x: 1, "y": 2}}
      removed_then_added: {a: {"y": 2}}
      remove_unknown: {$raised: ValueError}

push_message_writes_state:
  - observed: {default: [a], no_state_key: [], no_id: {$raised: ValueError}}
