message_ids:
  - observed: {have ids: [true, true], stable: true}
  - since: deepagents 0.6.0
    observed: {have ids: [false, true], stable: true}
    cause: deepagents-delta-channels
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "A message that is given with no id comes back from the thread with none, where it was given one. From langgraph 1.2.2, message objects and dicts get an id again, but tuples do not. Give messages ids of your own."
  - since: deepagents 0.6.3
    observed: {have ids: [true, true], stable: false}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "A message that was given with no id gets another random id each time the thread is read. Give messages ids of your own, or move to 0.7.58."
    source: "https://github.com/langchain-ai/deepagents/pull/3513"
  - since: deepagents 0.6.4
    observed: {have ids: [false, true], stable: true}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "A message no longer gets another id on each read of the thread, and one that is given as a tuple has no id again. Give messages ids of your own."
    source: "https://github.com/langchain-ai/deepagents/pull/3591"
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
    cause: deepagents-delta-channels
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Messages and files are stored in a `DeltaChannel`, so most checkpoints no longer hold them, and a result has a `files` key even when no file was written. Read threads through `get_state`, not from the saver's checkpoints."

result_keys:
  - observed: [messages]
  - since: deepagents 0.6.0
    observed: [files, messages]
    cause: deepagents-delta-channels
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "Messages and files are stored in a `DeltaChannel`, so most checkpoints no longer hold them, and a result has a `files` key even when no file was written. Read threads through `get_state`, not from the saver's checkpoints."

recursion_limit:
  - observed: 9999

streamed_nodes:
  - observed: [PatchToolCallsMiddleware.before_agent, model, TodoListMiddleware.after_model]
  - since: deepagents 0.7.0
    observed: [PatchToolCallsMiddleware.before_agent, model]
    cause: deepagents-default-tools
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The `updates` stream no longer has a `TodoListMiddleware` node. Pass `middleware=[TodoListMiddleware()]` if clients expect it."
    source: "https://github.com/langchain-ai/deepagents/pull/4929"
  - since: deepagents 0.7.27
    observed: [PatchToolCallsMiddleware.before_agent, model, _ParentNotifierMiddleware.after_agent]
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The `updates` stream has a `_ParentNotifierMiddleware.after_agent` node. Check code that expects only the nodes that it knows."
    source: "https://github.com/langchain-ai/deepagents/pull/6853"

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

warnings_of_every_agent:
  - observed: []
  - since: "langchain 1.7.0, deepagents 0.6.0"
    observed: [LangChainDeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [create_deep_agent]
    note: "`create_deep_agent` warns, because it passes langchain's deprecated `transformers` argument. Move to deepagents 0.6.8 or later."
  - since: deepagents 0.6.8
    observed: []
    impact: fix
    harm: cosmetic
    triggers: [create_deep_agent]
    note: "`create_deep_agent` no longer passes langchain's deprecated `transformers` argument, so it stops warning. Drop any filter for that warning."
