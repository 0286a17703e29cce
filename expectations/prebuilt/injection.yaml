state:
  - observed:
      Account: ["dict ['messages', 'user']", ann in c2]
      AccountObject: ["AccountObject ['messages', 'user']", ann in c2]
    note: "The state in its own class, or the named field."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

list_state:
  - observed: {whole: ["dict ['messages']"], field: {$raised: ValueError}}
    note: "A dict with `messages`. Asking for another field raises."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

missing_field:
  - observed:
      required: {$raised: KeyError}
      "default, dict": {$raised: KeyError}
      "default, dataclass": {$raised: AttributeError}
    note: "It raises, even with a default."
  - since: langgraph-prebuilt 1.0.10
    observed:
      required: {$raised: KeyError}
      "default, dict": [default]
      "default, dataclass": [default]
    impact: fix
    harm: wrong result
    triggers: [InjectedState]
    note: "An `InjectedState` field that is missing from the state now takes the argument's default instead of raising. Check that the default is safe."
    source: "https://github.com/langchain-ai/langgraph/commit/f093702e4e78"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

model_supplies_a_state_argument:
  - observed: [ann in c1]
    note: No.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

model_supplies_a_hidden_argument:
  - observed: [from the call]
    note: Yes.
  - since: langgraph-prebuilt 1.0.9
    observed: [default]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and injected argument]
    note: "A value in the tool call no longer reaches an argument marked `InjectedToolArg`. If you add such values to calls yourself, pass them through state or context."
    source: "https://github.com/langchain-ai/langgraph/commit/57b314c5d7d0"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

beside_an_args_schema:
  - observed: [not injected]
    note: No.
  - since: "langgraph-prebuilt 1.0.5, langchain-core 1.0.6"
    observed: [ann]
    cause: injected-beside-a-schema
    impact: fix
    harm: error
    triggers: [injected argument]
    note: "An argument that the function declares as injected is filled in when the tool's `args_schema` leaves it out. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/2164b7daa328"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

state_for_a_sent_call:
  - observed: ["dict ['messages']"]
    note: "A state with only `messages`."
  - since: langgraph-prebuilt 0.6.4
    observed: [{error: not injected}]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Send]
    note: "`create_react_agent` now passes each tool call to `Send` as a list, and state is no longer injected into a call that you pass to `Send` yourself. Move to langgraph-prebuilt 1.0.2 if you do that."
    source: "https://github.com/langchain-ai/langgraph/commit/82978a8dd8ef"
  - since: langgraph-prebuilt 1.0.2
    observed: ["dict ['messages']"]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Send]
    note: "`create_react_agent` now passes each tool call to `Send` as a dict that holds the state, and state is injected into such calls again. Check code that reads the `tasks` stream."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.12
    observed: ["dict ['messages', 'user']"]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Send and injected state and a special case]
    note: "A tool call that is passed to `Send` in a list now gets the graph's whole state instead of only its messages. Check what such tools pass on."
    source: "https://github.com/langchain-ai/langgraph/commit/f4aee546add9"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

state_object_for_a_sent_call:
  - observed: ["dict ['messages']"]
    note: "No, it gets a dict."
  - since: langgraph-prebuilt 0.6.4
    observed: [{error: not injected}]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Send]
    note: "`create_react_agent` now passes each tool call to `Send` as a list, and state is no longer injected into a call that you pass to `Send` yourself. Move to langgraph-prebuilt 1.0.2 if you do that."
    source: "https://github.com/langchain-ai/langgraph/commit/82978a8dd8ef"
  - since: langgraph-prebuilt 1.0.2
    observed: ["dict ['messages']"]
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Send]
    note: "`create_react_agent` now passes each tool call to `Send` as a dict that holds the state, and state is injected into such calls again. Check code that reads the `tasks` stream."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: "langgraph 1.2.23, langgraph-prebuilt 1.1.3"
    observed: ["AccountObject ['messages', 'user']"]
    impact: silent
    harm: error
    triggers: [ToolNode and Send and injected state and state class and a special case]
    note: "A tool call that is passed to `Send` now gets the state as its `ToolNode` would: an instance of a dataclass or Pydantic schema, defaults included, instead of a dict. Read such a state by attribute."
    source: "https://github.com/langchain-ai/langgraph/pull/9728"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

store:
  - observed: {store: ["true"], none: {$raised: ValueError}}
    note: "Yes. With no store, it raises `ValueError`."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

marked_twice:
  - observed: {$raised: ValueError}
    note: "No, that raises `ValueError`."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_runtime:
  - unsupported: "langgraph.prebuilt:ToolRuntime"
  - since: langgraph-prebuilt 1.0.2
    observed:
      user: ann
      call: c1
      store: {$class: InMemoryStore}
      thread: t
      streamed: [from the tool]
    impact: new
    note: "`ToolRuntime` gives a tool its state, context, store and call id."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_runtime_context:
  - unsupported: "langgraph.prebuilt:ToolRuntime"
  - since: langgraph-prebuilt 1.0.2
    observed: [pro]
    warnings: [UserWarning]
    impact: new
    note: "`ToolRuntime` gives a tool its state, context, store and call id."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

generic_tool_runtime:
  - unsupported: "langgraph.prebuilt:ToolRuntime"
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: ToolInvocationError}
    impact: new
    note: "`ToolRuntime` gives a tool its state, context, store and call id."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.6
    observed: [c1]
    impact: fix
    harm: error
    triggers: [ToolRuntime]
    note: "`ToolRuntime[Context, State]` is now injected under any parameter name; before, other names than `runtime` raised. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/cb2faa7dda0f"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_runtime_by_hand:
  - unsupported: "langgraph.prebuilt:ToolRuntime"
  - since: langgraph-prebuilt 1.0.2
    observed: c1
    impact: new
    note: "`ToolRuntime` gives a tool its state, context, store and call id."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.11
    observed: {$raised: TypeError}
    cause: tool-runtime-needs-tools
    impact: loud
    harm: error
    triggers: [ToolRuntime]
    note: "Building a `ToolRuntime` by hand raises `TypeError` without `tools`. Pass `tools=[]`, or move to langgraph-prebuilt 1.0.13."
    source: "https://github.com/langchain-ai/langgraph/commit/b674dd46228b"
  - since: langgraph-prebuilt 1.0.13
    observed: c1
    ends: tool-runtime-needs-tools
    impact: fix
    harm: error
    triggers: [ToolRuntime]
    note: "A `ToolRuntime` can be built without `tools` again. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/commit/9c1d65695ec8"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_runtime_execution_info:
  - unsupported: "langgraph.prebuilt:ToolRuntime(execution_info)"
  - since: langgraph-prebuilt 1.0.9
    observed: ["1"]
    impact: new
    note: "`ToolRuntime` has `execution_info`."
    source: "https://github.com/langchain-ai/langgraph/commit/39288e611187"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tool_runtime_extras:
  - unsupported: "langgraph.prebuilt:ToolRuntime(tools)"
  - since: langgraph-prebuilt 1.0.11
    observed: ["{\"tools\": [\"act\", \"whole\"], \"attempt\": 1}"]
    impact: new
    note: "`ToolRuntime.tools` lists the node's tools."
    source: "https://github.com/langchain-ai/langgraph/commit/b674dd46228b"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."
