given_to_a_tool_node:
  - observed:
      function: [HEY]
      partial: {$raised: ValueError}
      partial of a method: {$raised: ValueError}
      bound method: [HEY]
      classmethod: [HEY]
      callable object: {$raised: ValueError}
      wrapped: [HEY]
    note: "A method or a wrapped function, yes. A partial or a callable object raises `ValueError`."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

config:
  - observed:
      function: [ann]
      partial: [ann]
      partial of a method: [ann]
      bound method: [ann]
      classmethod: [ann]
      callable object: [no config]
      wrapped: [ann]
    note: "Yes, except for a callable object."
  - since: langgraph-prebuilt 1.0.5
    observed:
      function: [ann]
      partial: {$raised: TypeError}
      partial of a method: {$raised: TypeError}
      bound method: [ann]
      classmethod: [ann]
      callable object: {$raised: TypeError}
      wrapped: [ann]
    impact: loud
    harm: error
    triggers: [ToolNode]
    note: "`ToolNode` raises `TypeError` for a tool whose function is a `functools.partial` or a callable object. Wrap it in a plain function."
  - since: python 3.14
    observed:
      function: [ann]
      partial: [ann]
      partial of a method: [ann]
      bound method: [ann]
      classmethod: [ann]
      callable object: [no config]
      wrapped: [ann]
    impact: fix
    harm: error
    triggers: [ToolNode]
    note: "`ToolNode` no longer raises `TypeError` for a tool whose function is a `functools.partial` or a callable object. A callable object gets no config."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

call_id_outside_the_schema:
  - observed: {plain arguments: default, tool call: default}
    note: "Yes, and the argument keeps its default."
  - since: langchain-core 1.0.6
    observed: {plain arguments: {$raised: ValueError}, tool call: c1}
    cause: injected-outside-the-schema
    impact: loud
    harm: error
    triggers: [injected argument]
    note: "A tool with an `InjectedToolCallId` argument that its `args_schema` leaves out now gets the id, and raises `ValueError` when it is invoked with plain arguments. Invoke it with a whole tool call, which has an `id`."
    source: "https://github.com/langchain-ai/langchain/issues/34169"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

state_outside_the_schema:
  - observed: [no state]
    note: "No, the argument keeps its default."
  - since: "langgraph-prebuilt 1.0.5, langchain-core 1.0.6"
    observed: [state]
    cause: injected-beside-a-schema
    impact: silent
    harm: wrong result
    triggers: [injected argument]
    note: "A tool now gets an `InjectedState` argument that its `args_schema` leaves out; before, the argument kept its default. Check tools that have both."
    source: "https://github.com/langchain-ai/langgraph/commit/2164b7daa328"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."
