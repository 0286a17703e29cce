message_ids:
  - observed: {have ids: [true, true], stable: true}
  - since: deepagents 0.6.0
    observed: {have ids: [false, true], stable: true}
  - since: deepagents 0.6.3
    observed: {have ids: [true, true], stable: false}
  - since: deepagents 0.6.4
    observed: {have ids: [false, true], stable: true}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Messages and files are stored in a `DeltaChannel`: a user's message that is given as a tuple comes back from the thread with no id, and every result has a `files` key. Give messages ids of your own, and read threads through `get_state`, not from the saver's checkpoints."
  - since: deepagents 0.7.58
    observed: {have ids: [true, true], stable: true}
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: fix
    harm: wrong result
    triggers: [deepagents]
    note: "A user's message that is given as a tuple has an id again when the thread is read back. Nothing to do."

channels:
  - observed: {messages: {$class: BinaryOperatorAggregate}, files: {$class: BinaryOperatorAggregate}}
  - since: deepagents 0.6.0
    observed: {messages: {$class: DeltaChannel}, files: {$class: DeltaChannel}}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Messages and files are stored in a `DeltaChannel`: a user's message that is given as a tuple comes back from the thread with no id, and every result has a `files` key. Give messages ids of your own, and read threads through `get_state`, not from the saver's checkpoints."

result_keys:
  - observed: [messages]
  - since: deepagents 0.6.0
    observed: [files, messages]
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Messages and files are stored in a `DeltaChannel`: a user's message that is given as a tuple comes back from the thread with no id, and every result has a `files` key. Give messages ids of your own, and read threads through `get_state`, not from the saver's checkpoints."

recursion_limit:
  - observed: 9999

streamed_nodes:
  - observed: [PatchToolCallsMiddleware.before_agent, model, TodoListMiddleware.after_model]
  - since: deepagents 0.7.0
    observed: [PatchToolCallsMiddleware.before_agent, model]
  - since: deepagents 0.7.27
    observed: [PatchToolCallsMiddleware.before_agent, model, _ParentNotifierMiddleware.after_agent]
    impact: silent
    harm: skipped approval
    triggers: [deepagents]
    note: "The default middleware differs: the model loses `write_todos` and gains a `delete` tool, and the `updates` stream loses the to-do node and gains a `_ParentNotifierMiddleware` node. Add `TodoListMiddleware()` to keep planning, and add `delete` to `interrupt_on` if writes need approval."

edit_history:
  - observed: [edited, done]

approval:
  - observed: {before: [], after: ["/b.txt"]}

approval_in_a_subagent:
  - observed: {asked about: [write_file], files: []}

summary:
  - observed: {model calls: 2, sent: [human, ai, human], messages in the state: 22}

overflow:
  - observed: {reply: done, summary sent: true}
