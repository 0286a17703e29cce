update_refused_by_a_reducer:
  - observed: {update: {$raised: ValueError}, read: {log: [in, a]}, resumed: {log: [in, a, b]}}
    note: "Yes. The update raises, and leaves nothing behind."
  - since: langgraph 0.6.9
    observed:
      update: {$raised: ValueError}
      read: {$raised: ValueError}
      resumed: {$raised: ValueError}
    cause: update-is-saved-as-a-task-result
    impact: loud
    harm: error
    triggers: [update_state and checkpointer and reducer and a special case]
    note: "An `update_state` that a reducer refuses is still saved as the result of its `as_node`. If that node is next, reading or resuming the thread then raises the reducer's error. Check updates before you send them, or move to 1.3.7."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"
  - since: langgraph 1.3.7
    observed: {update: {$raised: ValueError}, read: {log: [in, a]}, resumed: {log: [in, a, b]}}
    cause: refused-update-is-not-saved
    impact: fix
    harm: error
    triggers: [update_state and checkpointer and reducer and a special case]
    note: "An `update_state` that a reducer refuses is no longer saved. Before, if it was made as the next node, reading or resuming the thread raised the reducer's error. Check threads on which an update failed."

bad_write_beside_another_node:
  - observed: {$raised: TypeError}
    note: "It raises the reducer's error."
  - since: langgraph 1.2.25
    observed: {$raised: TypeError}
    logs: [ERROR concurrent.futures]
    cause: messages-are-converted-on-write
    impact: silent
    harm: cosmetic
    triggers: [message state and a special case]
    note: "When one of several parallel nodes writes a message dict whose `role` is a list, the error is logged as well as raised. Expect the extra log record."
  - since: langgraph 1.3.7
    observed: {$raised: TypeError}
    cause: unsaved-write-stops-the-run
    impact: fix
    harm: cosmetic
    triggers: [message state and a special case]
    note: "When one of several parallel nodes writes a message dict whose `role` is a list, the error is raised and no longer logged as well. Update alerts that rely on that log record."
