tool_messages:
  - observed: [["1st", act, z, success], ["2nd", act, a, success]]
    note: "A tool message for each, in the order of the calls."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

content:
  - observed: ["{\"é\": 1}", "null", "1.5", [{type: text, text: block}], "[\"a\", \"b\"]", "{1}"]
    note: "Text and content blocks stay as they are. Other values become JSON, or else their `str`."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

empty_list:
  - observed: [[]]
    note: A message whose content is an empty list.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

artifact:
  - observed: {content: summary, artifact: {rows: 3}}
    note: Yes.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

outside_a_graph:
  - observed: [done]
    note: Yes.
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: ValueError}
    impact: loud
    harm: error
    triggers: [ToolNode]
    note: "A `ToolNode` that is invoked outside a graph raises `ValueError`. Test it inside a one-node graph."
    source: "https://github.com/langchain-ai/langgraph/commit/4ac1c628ee93"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

input_forms:
  - observed:
      dict: {chat: [done]}
      object: {chat: [done]}
      messages: [done]
      tool calls: {chat: [done]}
      later human message: [done]
      no AI message: {$raised: ValueError}
      other key: {$raised: ValueError}
    note: "A state, a list of messages or a list of tool calls. A list of messages gets a list back, and the others a dict."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

async_tool:
  - observed: {sync: {$raised: NotImplementedError}, async: [done]}
    note: "Only with `ainvoke`."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

call_id_in_metadata:
  - observed: ["{}", "{}"]
    note: None.
  - since: langgraph-prebuilt 1.2.0
    observed: ["{'lc_tool_call_id': 'c1'}", "{'lc_tool_call_id': 'c2'}"]
    impact: silent
    harm: cosmetic
    triggers: [ToolNode and run metadata]
    note: "The config of a tool that `ToolNode` runs now has `lc_tool_call_id` in its metadata. Update tests that compare the whole metadata."
    source: "https://github.com/langchain-ai/langgraph/pull/10192"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

command:
  - observed: [[act, done], [jump, done], [null, arrived]]
    note: Yes.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

command_checks:
  - observed:
      no tool message: {$raised: ValueError}
      "other call's id": {$raised: ValueError}
      list for a dict state: {$raised: ValueError}
      no update: ["ai: act()"]
    note: "One whose update has no `ToolMessage` for its call, or has the wrong shape. One with no update is accepted."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

invalid_command_with_error_handling:
  - observed: {$raised: ValueError}
    note: "No, it raises `ValueError`."
  - since: langgraph-prebuilt 1.0.11
    observed: ["ai: act()", "tool: handled"]
    cause: tools-may-return-lists
    impact: silent
    harm: wrong result
    triggers: [ToolNode and Command]
    note: "`handle_tool_errors` also covers a tool's `Command` that lacks its tool message, so that mistake no longer raises. Look for it in the error messages that the model gets."
    source: "https://github.com/langchain-ai/langgraph/commit/45246f6c741f"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

command_removes_all_messages:
  - observed: {$raised: ValueError}
    note: "No, that raises `ValueError`."
  - since: langgraph-prebuilt 0.6.1
    observed: []
    impact: fix
    harm: error
    triggers: [ToolNode and Command]
    note: "A tool can now clear the conversation without returning a `ToolMessage` for its call; before, that raised. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/8cea8ae1de85"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

command_with_list_state:
  - observed: {list: [done, done], dict: {$raised: ValueError}}
    note: Only a list.
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

list_of_commands:
  - observed:
      message answers: ["ai: act()", "tool: the list as text"]
      command answers: ["ai: act()", "tool: the list as text"]
      none answers: ["ai: act()", "tool: the list as text"]
      two answer: ["ai: act()", "tool: the list as text"]
    note: "No, the list is turned into text."
  - since: langchain-core 1.3.1
    observed:
      message answers: {$raised: TypeError}
      command answers: {$raised: TypeError}
      none answers: {$raised: TypeError}
      two answer: {$raised: TypeError}
    cause: tool-passes-a-list-on
    impact: loud
    harm: error
    triggers: [Command and tools, tools and a special case]
    note: "Beside a langgraph-prebuilt older than 1.0.11, `ToolNode` raises `TypeError` for a tool that returns a list of commands or tool messages. Move langgraph-prebuilt to 1.0.11 or later too."
  - since: langgraph-prebuilt 1.0.11
    observed:
      message answers: ["ai: act()", "tool: done", "ai: note"]
      command answers: ["ai: act()", "tool: done"]
      none answers: {$raised: ValueError}
      two answer: {$raised: ValueError}
    cause: tools-may-return-lists
    ends: tool-passes-a-list-on
    impact: silent
    harm: wrong result
    triggers: [Command and tools, tools and a special case]
    note: "A list of commands and messages that a tool returns is now applied; before, it was turned into text, or raised `TypeError` with langchain-core 1.3.1 or later. Put the call's `ToolMessage` in exactly one item, or the node raises."
    source: "https://github.com/langchain-ai/langgraph/pull/7596"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

handoffs_to_the_parent:
  - observed: ["ai: act() act()", "human: worked on a", "human: worked on b"]
    note: "The `Send` objects are merged, and the updates are lost."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

tools_condition:
  - observed:
      dict: tools
      list: tools
      object: tools
      no calls: __end__
      later human message: __end__
      empty: {$raised: ValueError}
    note: "To `tools` if the last message has tool calls, and else to the end. An empty state raises."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."
