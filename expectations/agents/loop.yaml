one_round:
  - observed: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]

message_fields:
  - observed:
      - {$HumanMessage: {content: go}}
      - {$AIMessage: {tool_calls: [{name: pay, args: {amount: 5}, id: c1, type: tool_call}]}}
      - {$ToolMessage: {content: paid 5, name: pay, tool_call_id: c1, status: success}}
      - {$AIMessage: {content: done}}

system_prompt:
  - observed:
      sent:
        - ["system: Be brief.", "human: go"]
        - ["system: Be brief.", "human: go", "ai: pay()", "tool: c1 success"]
      stored: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]

empty_system_prompt:
  - observed: ["human: go"]
  - since: langchain 1.1.0
    observed: ["system: ", "human: go"]
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    cause: system-prompt-is-a-message
    note: "An empty `system_prompt` is sent as an empty system message, where it was left out. Pass `None` for no prompt."

system_message_as_prompt:
  - observed: {$raised: ValidationError}
  - since: langchain 1.1.0
    observed: [{type: text, text: Be brief., cache_control: {type: ephemeral}}]
    impact: fix
    harm: wrong result
    triggers: [create_agent]
    cause: system-prompt-is-a-message
    note: "`system_prompt` may be a `SystemMessage`, whose content blocks reach the model; before, that raised `ValidationError`. Drop any workaround."

settings_sent:
  - observed: [{}, {tool_choice: null}]

bound_model:
  - observed: null

agent_name:
  - observed: null
  - since: langchain 1.1.3
    observed: clerk
    impact: silent
    harm: error
    triggers: [create_agent(name=)]
    note: "An agent's replies carry its `name`. Use a name that your provider accepts in a message."

long_loop:
  - observed: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}
  - since: langchain 1.0.5
    observed: done
    impact: silent
    harm: cost
    triggers: [create_agent]
    note: "An agent sets its own recursion limit of 10,000, so a tool loop no longer stops after 25 steps. Pass `recursion_limit`, or add `ModelCallLimitMiddleware`."

recursion_limit_given:
  - observed: {ended: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}, model_calls: 3}

limit_of_parent_graph:
  - observed: {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}

input_forms:
  - observed:
      text: ["human: hi", "ai: done"]
      one message: ["human: hi", "ai: done"]
      no messages: ["ai: done"]
      no key: ["ai: done"]
      bare text: {$raised: "InvalidUpdateError [INVALID_GRAPH_NODE_RETURN_VALUE]"}

empty_reply:
  - observed: ["human: go", "ai: "]

call_without_tools:
  - observed: ["human: go", "ai: pay()"]

model_error:
  - observed:
      first: {$raised: TimeoutError}
      resumed: ["human: go", "ai: pay()", "tool: c1 success", "ai: done"]
      ran: ["pay(5)"]

malformed_call:
  - observed: ["human: go", "ai: "]

malformed_call_next_turn:
  - observed:
      sent: ["human: one", "ai: ", "human: two"]
      stored: ["human: one", "ai: ", "human: two", "ai: done", "human: three", "ai: done"]
      results: []
  - since: langchain 1.4.3
    observed:
      sent: ["human: one", "ai: ", "tool: bad error", "human: two"]
      stored:
        - "human: one"
        - "ai: "
        - "tool: bad error"
        - "human: two"
        - "ai: done"
        - "human: three"
        - "ai: done"
      results: [Tool call pay with id bad could not be executed - arguments were malformed or truncated.]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "A malformed tool call gets an error result before the next model call, and that update streams a `RemoveMessage` with the whole history. Handle `RemoveMessage` in updates."

malformed_call_without_id:
  - observed: ["human: one", "ai: ", "human: two"]

update_after_malformed_call:
  - observed: [[ai]]
  - since: langchain 1.4.3
    observed: [[remove, human, ai, tool, human, ai]]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "A malformed tool call gets an error result before the next model call, and that update streams a `RemoveMessage` with the whole history. Handle `RemoveMessage` in updates."

unanswered_call_in_history:
  - observed: {sent: ["human: one", "ai: pay()", "human: two"], ran: []}

interrupt_before_tools:
  - observed: {next: [tools, tools], ran: ["pay(5)", "pay(6)"]}

call_edited_in_state:
  - observed: ["pay(1)"]

repeated_warning:
  - observed: 1
  - since: langchain 1.1.0
    observed: 3
    cause: model-request-constructor
    impact: silent
    harm: cosmetic
    triggers: [create_agent]
    note: A warning that Python would show once is shown again after every model call. Filter it by category if it floods your log.
  - since: "langchain 1.5.1, langchain-core 1.8.3"
    observed: 1
    impact: fix
    harm: cosmetic
    triggers: [create_agent]
    note: A warning that Python shows once is no longer repeated after every model call. Drop any filter for it.

tokens_after_malformed_call:
  - observed: [AIMessageChunk]
    note: "Only the model's tokens."
  - since: langchain 1.4.3
    observed: [AIMessageChunk, remove, tool]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent and messages stream]
    note: "When the history has a malformed tool call, `stream_mode=\"messages\"` also gives a `RemoveMessage` and an error result from the model node. Filter the stream by the type of message."

malformed_call_with_own_reducer:
  - observed: [human, ai, human, ai]
    note: "The history and the reply."
  - since: langchain 1.4.3
    observed: [human, ai, human, remove, human, ai, tool, human, ai]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent and reducer and a special case]
    note: "If `messages` has a reducer that only appends, a malformed tool call makes the agent store a `RemoveMessage` and a second copy of the history. Use `add_messages`."

malformed_call_in_subgraph:
  - observed: ["human: one", "ai: ", "human: two", "ai: done"]
    note: "The history and the reply. The call has no result."
  - since: langchain 1.4.3
    observed: ["human: one", "ai: ", "human: two", "tool: bad error", "ai: done"]
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent and subgraph and a special case]
    note: "When an agent is a node of another graph, the parent stores the error result for an earlier malformed tool call at the end of the history, away from its call. Move it before you send that history to a provider."
