override_arguments:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: [after original]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

override_state:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: ["injected ann, runtime ann"]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.1.3
    observed: ["injected bob, runtime bob"]
    impact: fix
    harm: wrong result
    triggers: [tool wrapper and override(state=), tool wrapper and a special case]
    note: "In `wrap_tool_call`, `request.override(state=...)` now reaches the tool; before, it was ignored. Check wrappers that already call it."
    source: "https://github.com/langchain-ai/langgraph/pull/9730"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

assignment:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: [assigned]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.5
    observed: [assigned]
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [tool wrapper]
    note: "Assigning to an attribute of a `ToolCallRequest` now warns. Use `request.override(...)`."
    source: "https://github.com/langchain-ai/langgraph/commit/6d20a0b9c763"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

unregistered_tool:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: [{error: failed}]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.8
    observed: ["injected ann, runtime ann"]
    impact: fix
    harm: error
    triggers: [tool wrapper]
    note: "Arguments are now injected into a tool that `wrap_tool_call` supplies. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/b73b2d19ebf9"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

async_wrapper:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: {sync: [sync wrapper], async: [async wrapper]}
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

only_an_async_wrapper:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: [original]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

wrapper_raises:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed:
      "False": {$raised: KeyError}
      other classes: [{error: "Error: KeyError('key')\n Please fix your mistakes."}]
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

interrupt:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: {asks: [], answers: [{error: handled}]}
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.1.1
    observed: {asks: ["?"], answers: []}
    impact: fix
    harm: wrong result
    triggers:
      - tool wrapper and interrupt
      - tool wrapper and Command.PARENT
      - tool wrapper and a special case
    note: "`interrupt()` and `Command.PARENT` now pass through `wrap_tool_call` with error handling on; before, they became error messages. Expect those runs to pause, or to go to the parent graph."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

parent_command:
  - unsupported: "langgraph.prebuilt:ToolNode(wrap_tool_call)"
  - since: langgraph-prebuilt 1.0.2
    observed: handled
    impact: new
    note: "`ToolNode` takes `wrap_tool_call`, a function that can change, repeat or skip each tool call."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.1.1
    observed: arrived
    impact: fix
    harm: wrong result
    triggers:
      - tool wrapper and interrupt
      - tool wrapper and Command.PARENT
      - tool wrapper and a special case
    note: "`interrupt()` and `Command.PARENT` now pass through `wrap_tool_call` with error handling on; before, they became error messages. Expect those runs to pause, or to go to the parent graph."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

invalid_answer:
  - unsupported: "langgraph.types:interrupt(response_schema)"
  - since: langgraph 1.2.12
    observed: [{error: handled}]
    cause: response-schema
    impact: new
    note: "`interrupt()` takes a `response_schema`. In a `ToolNode` that handles errors, a resume value that fails it becomes an error message, until langgraph 1.2.15 with langgraph-prebuilt 1.1.1."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"
  - since: "langgraph 1.2.15, langgraph-prebuilt 1.1.1"
    observed: {$raised: ValidationError}
    impact: loud
    harm: error
    triggers: [ToolNode and interrupt(response_schema=)]
    note: "In a `ToolNode`'s tool or `wrap_tool_call`, a resume value that fails the interrupt's `response_schema` now raises `ValidationError`; before, `handle_tool_errors` made it an error message. Catch the error, and resume with a valid value."
    source: "https://github.com/langchain-ai/langgraph/pull/9232"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."
