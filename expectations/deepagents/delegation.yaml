private_state:
  - observed: "True"
  - since: deepagents 0.6.12
    observed: "False"
    not_run:
      - deepagents 0.6.0
      - deepagents 0.6.1
      - deepagents 0.6.2
      - deepagents 0.6.3
      - deepagents 0.6.4
      - deepagents 0.6.5
      - deepagents 0.6.6
      - deepagents 0.6.7
      - deepagents 0.6.8
      - deepagents 0.6.9
      - deepagents 0.6.10
      - deepagents 0.6.11
    impact: silent
    harm: wrong result
    triggers: [deepagents and PrivateStateAttr]
    note: "A subagent is no longer given the fields that the parent's middleware marks as private. Remove the mark from a field that a subagent needs."

field_with_a_reducer:
  - observed: [parent, parent]
  - since: deepagents 0.7.59
    observed: [parent]
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: fix
    harm: wrong result
    triggers: [deepagents and Annotated]
    note: "A field with a reducer that a subagent hands back unchanged is no longer added to the parent's a second time. Remove any workaround."

config:
  - observed: {configurable: true, tags: true, metadata: true}
  - since: deepagents 0.7.59
    observed: {configurable: true, tags: true, metadata: false}
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: silent
    harm: wrong result
    triggers: [deepagents and runnable=]
    note: "A subagent that is a plain runnable no longer finds the parent's `metadata` in its config. Pass what it needs in `configurable`."

artifact:
  - observed: []
  - since: deepagents 0.7.59
    observed: [checkpoint_ns]
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: silent
    harm: cosmetic
    triggers: [deepagents and checkpointer]
    note: "With a checkpointer, the result of `task` has an `artifact` with the subagent's `checkpoint_ns`. Allow for it if you compare messages."

structured_result:
  - observed: [[success, "{\"count\":3}"]]

refusal:
  - observed: false
  - since: deepagents 0.7.59
    observed: true
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: fix
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "The parent is told when a subagent's model refuses, where it got an empty result. Nothing to do."

same_name:
  - observed: {$class: CompiledStateGraph}
  - since: deepagents 0.7.59
    observed: {$raised: ValueError}
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: loud
    harm: error
    triggers: [deepagents and subagents= and a special case]
    note: "Two subagents with one name raise ValueError, where the later one was used. Rename one."

call_limits:
  - observed: 3

middleware_with_a_built_in_name:
  - observed: {$raised: AssertionError}
  - since: deepagents 0.7.59
    observed: {$class: CompiledStateGraph}
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: silent
    harm: wrong result
    triggers: [deepagents and middleware= and a special case]
    note: "Middleware with the name of a built-in one is accepted and takes its place, where it raised AssertionError. Rename yours if you want both."

streamed_tokens:
  - observed: [[three, counter], [done, main]]
