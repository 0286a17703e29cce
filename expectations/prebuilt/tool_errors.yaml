by_default:
  - observed: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
    note: It becomes an error message for the model.
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: KeyError}
    impact: loud
    harm: error
    triggers: [ToolNode]
    note: "An exception in a tool now fails the run by default; before, the model got it as an error message. Pass `handle_tool_errors=True` for the old behaviour."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

settings:
  - observed:
      "True": [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      "False": {$raised: KeyError}
      text: [{error: sorry}]
      matching: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      other: {$raised: KeyError}
    note: "`True`, a string or a matching class gives an error message. With `False` or another class, it is raised."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

exception_class:
  - observed: {KeyError: {$raised: ValueError}, OSError: {$raised: ValueError}}
    note: "No, that raises `ValueError`."
  - since: langgraph-prebuilt 1.0.2
    observed:
      KeyError: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      OSError: {$raised: KeyError}
    impact: fix
    harm: error
    triggers: [ToolNode and handle_tool_errors=]
    note: "`handle_tool_errors` can now be a single exception class; before, that raised. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

handler_annotation:
  - observed:
      "<lambda>": [{error: handled}]
      other: {$raised: KeyError}
      union: [{error: handled}]
      no_exception: {$raised: ValueError}
      mixed_union: {$raised: ValueError}
    note: Yes.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

handler_with_pipe_union:
  - observed: {$raised: AttributeError}
    note: "No, that raises `AttributeError`."
  - since: langgraph-prebuilt 1.0.0
    observed: [{error: handled}]
    impact: fix
    harm: error
    triggers: [ToolNode and handle_tool_errors=]
    note: "A `handle_tool_errors` function can now be annotated `OSError | KeyError`; before, that raised. Drop any workaround."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

unknown_tool:
  - observed: [{error: "Error: missing is not a valid tool, try one of [add]."}]
    note: An error message that lists the tools.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

invalid_arguments:
  - observed:
      starts: "Error: 1 validation error for add"
      names the field: true
      shows the state: true
    note: "Pydantic's validation error, which shows the injected state."
  - since: langgraph-prebuilt 1.0.2
    observed:
      starts: "Error invoking tool 'add' with kwargs {'n': 1} with error:"
      names the field: true
      shows the state: false
    impact: silent
    harm: wrong result
    triggers: [ToolNode]
    note: "Invalid tool arguments now give a different error message, without the injected state, or raise `ToolInvocationError` when error handling is off. Update `except ValidationError` clauses."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

invalid_arguments_unhandled:
  - observed: {$raised: ValidationError}
    note: "Pydantic's `ValidationError`."
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: ToolInvocationError}
    impact: silent
    harm: wrong result
    triggers: [ToolNode]
    note: "Invalid tool arguments now give a different error message, without the injected state, or raise `ToolInvocationError` when error handling is off. Update `except ValidationError` clauses."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

node_retry:
  - observed: [{error: "Error: ConnectionError()\n Please fix your mistakes."}]
    note: "No, the node handles it first."
  - since: langgraph-prebuilt 1.0.2
    observed: [call 2]
    impact: loud
    harm: error
    triggers: [ToolNode]
    note: "An exception in a tool now fails the run by default; before, the model got it as an error message. Pass `handle_tool_errors=True` for the old behaviour."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

interrupt:
  - observed: {asks: ["?"], resumed: [call 2, "yes"]}
    note: "It pauses the run, and the sibling runs again."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

invalid_answer:
  - unsupported: "langgraph.types:interrupt(response_schema)"
  - since: langgraph 1.2.12
    observed: [[{error: handled}], [{error: handled}]]
    cause: response-schema
    impact: new
    note: "`interrupt()` takes a `response_schema`. In a `ToolNode` that handles errors, a resume value that fails it becomes an error message, until langgraph 1.2.15 with langgraph-prebuilt 1.1.1."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"
  - since: "langgraph 1.2.15, langgraph-prebuilt 1.1.1"
    observed: [{$raised: ValidationError}, ["3"]]
    impact: loud
    harm: error
    triggers: [ToolNode and interrupt(response_schema=)]
    note: "In a `ToolNode`'s tool or `wrap_tool_call`, a resume value that fails the interrupt's `response_schema` now raises `ValidationError`; before, `handle_tool_errors` made it an error message. Catch the error, and resume with a valid value."
    source: "https://github.com/langchain-ai/langgraph/pull/9232"
