private_state:
  - observed: "True"
  - since: deepagents 0.6.9
    observed: "False"
    impact: silent
    harm: wrong result
    triggers: [deepagents and PrivateStateAttr]
    note: "A subagent is no longer given the fields that the parent's middleware marks as private. Remove the mark from a field that a subagent needs."
    source: "https://github.com/langchain-ai/deepagents/pull/3542"

field_with_a_reducer:
  - observed: [parent, parent]
  - since: deepagents 0.7.24
    observed: [parent]
    impact: fix
    harm: wrong result
    triggers: [deepagents and Annotated]
    note: "A field that a subagent hands back unchanged is no longer written to the parent's state, where a reducer added it a second time. A field that the subagent changes still comes back whole. Remove any workaround for unchanged fields only."

config:
  - observed: {configurable: true, tags: true, metadata: true}
  - since: deepagents 0.7.58
    observed: {configurable: true, tags: true, metadata: false}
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
    impact: silent
    harm: wrong result
    triggers: [deepagents and runnable=]
    note: "A subagent that is a plain runnable finds `lc_subagent_tool_call_id` in its config's `metadata`, in place of the parent's keys. Pass what it needs in `configurable`."

artifact:
  - observed: []
  - since: deepagents 0.7.58
    observed: [checkpoint_ns]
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
    impact: silent
    harm: cosmetic
    triggers: [deepagents and checkpointer]
    note: "With a checkpointer, the result of `task` has an `artifact` with the subagent's `checkpoint_ns`. Allow for it if you compare messages."

structured_result:
  - observed: [[success, "{\"count\":3}"]]

refusal:
  - observed: false
  - since: deepagents 0.7.58
    observed: true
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
    triggers: [deepagents and a special case]
    note: "The parent is told when a subagent's model refuses, where it got an empty result. Nothing to do."

same_name:
  - observed: {$class: CompiledStateGraph}
  - since: deepagents 0.7.12
    observed: {$raised: ValueError}
    cause: deepagents-subagents-can-fork
    impact: loud
    harm: error
    triggers: [deepagents and subagents= and a special case]
    note: "Two subagents with one name raise ValueError, where the later one was used. Rename one."
    source: "https://github.com/langchain-ai/deepagents/pull/5714"

call_limits:
  - observed: 3

middleware_with_a_built_in_name:
  - observed: {$raised: AssertionError}
  - since: deepagents 0.7.0
    observed: {$class: CompiledStateGraph}
    cause: deepagents-middleware-replaces-by-name
    impact: silent
    harm: wrong result
    triggers: [deepagents and middleware= and a special case]
    note: "Middleware with the name of a built-in one is accepted and takes its place, where it raised AssertionError. Rename yours if you want both."
    source: "https://github.com/langchain-ai/deepagents/pull/4251"

streamed_tokens:
  - observed: [[three, counter], [done, main]]

subagent_without_text:
  - observed: [[success, ""]]
  - since: deepagents 0.7.61
    observed: [[error, The subagent did not produce a text response.]]
    not_run: [deepagents 0.7.60]
    cause: subagent-without-a-final-text
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "When a subagent writes no text at all, `task` now gives an error result that says so, where it gave an empty success. Have subagents that only change files or state end with some text."

forked_subagent_without_text:
  - unsupported: "deepagents.middleware.subagents:_FORKED_CONTEXT_KEY"
  - since: deepagents 0.7.12
    observed: [[success, an old answer]]
    impact: new
    note: "A subagent can have `mode=\"fork\"`, which gives it the parent's conversation."
  - since: deepagents 0.7.61
    observed: [[error, The subagent did not produce a text response.]]
    not_run: [deepagents 0.7.60]
    cause: subagent-without-a-final-text
    impact: fix
    harm: wrong result
    triggers: [deepagents and subagents=]
    note: "A forked subagent that adds no text now gives an error result. Before, an old reply from the inherited conversation came back as its answer. Check threads that used such a result."
