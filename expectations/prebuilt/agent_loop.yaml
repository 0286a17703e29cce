deprecation:
  - observed: [__start__, agent, tools]
  - since: langgraph-prebuilt 1.0.0
    observed: [__start__, agent, tools]
    warnings: [LangGraphDeprecatedSinceV10]

one_round:
  - observed:
      keys: [messages]
      messages: ["human: hi", "ai: act()", "tool: result", "ai: done"]
      names: [null, helper, act, helper]

versions:
  - observed: {v1: [agent, tools, agent], v2: [agent, tools, tools, agent]}

sent_to_the_tools:
  - observed: {dict: [__type, state, tool_call]}
  - since: langgraph-prebuilt 0.6.4
    observed: {list: [args, id, name, type]}
  - since: langgraph-prebuilt 1.0.2
    observed: {dict: [__type, state, tool_call]}

tool_raises:
  - observed:
      - "human: hi"
      - "ai: act()"
      - "tool: Error: KeyError('key')\n Please fix your mistakes."
      - "ai: done"
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: KeyError}

return_direct:
  - observed:
      - "human: hi"
      - "ai: act()"
      - "tool: result"
      - "ai: act() final()"
      - "tool: result"
      - "tool: last"

out_of_steps:
  - observed: ["human: hi", "ai: Sorry, need more steps to process this request."]

unanswered_call_in_the_history:
  - observed: {$raised: "ValueError [INVALID_CHAT_HISTORY]"}

interrupt_in_one_of_two_calls:
  - observed: ["human: hi", "ai: act() ask()", "tool: call 1", "tool: yes", "ai: done"]

edit_before_the_tools:
  - observed: ["human: hi", "ai: act()", "tool: edited", "ai: done"]

pre_model_hook:
  - observed:
      state: ["human: hi", "ai: act()", "tool: result", "ai: done"]
      model saw: [["human: 1 so far"], ["human: 3 so far"]]

post_model_hook:
  - observed:
      - "human: hi"
      - "ai: act()"
      - "tool: refused"
      - "ai: act() act()"
      - "tool: refused"
      - "tool: result"
      - "ai: done"

pydantic_state:
  - observed: {hook: {$class: State}, tool: {$class: CallModelInputSchema}}

state_is_printed:
  - observed: true
  - since: langgraph-prebuilt 1.1.2
    observed: false

default_state_keys:
  - observed: [is_last_step, messages, remaining_steps]
  - since: langgraph-prebuilt 0.6.3
    observed: [messages, remaining_steps]
