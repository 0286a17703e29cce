keys_accepted:
  - observed: [messages, not_output, plain]

keys_returned:
  - observed:
      returned: [messages, not_input, plain]
      streamed: [messages, not_input, not_output, plain, private]
      stored: [messages, not_input, not_output, plain, private]

reducer:
  - observed: [a, b]

schema_of_tool_wrapper:
  - unsupported: "langchain.agents.middleware:wrap_tool_call(state_schema)"
  - since: langchain 1.3.15
    observed: [a]
    impact: new
    note: "`wrap_tool_call` takes `state_schema`, which adds the wrapper's own keys to the agent's state."
    source: "https://github.com/langchain-ai/langchain/pull/39292"

pydantic_schema:
  - observed: [messages]

json_schemas:
  - observed:
      input: [messages, not_output, plain]
      output: [messages, not_input, plain, structured_response]

checkpoints:
  - observed:
      - "4 messages, next []"
      - "3 messages, next ['model']"
      - "2 messages, next ['tools']"
      - "1 messages, next ['model']"
      - "0 messages, next ['__start__']"

history_stored_per_call:
  - observed: 2
  - since: langchain 1.2.16
    observed: 0
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "A tool call no longer stores its own copy of the state, so after a resume the tool sees the state as it is then. Check tools that read state which is edited during a pause."
    source: "https://github.com/langchain-ai/langchain/pull/36960"

schema_listed_twice:
  - observed: {in one process: [second], in another: [first, second]}
  - since: langchain 1.3.0
    observed: [second]
    cause: schemas-merged-in-order
    impact: silent
    harm: wrong result
    triggers: [agent middleware and create_agent(state_schema=), agent middleware and def state_schema]
    note: "Where the schemas of an agent and its middleware declare the same key, the agent's `state_schema` now wins, and otherwise the last middleware does. Until 1.3.16, a `state_schema` that a middleware also has loses to a later middleware. Before, the winner could differ from one process to the next. Check the reducers of such keys."
  - since: langchain 1.3.16
    observed: [first, second]
    impact: fix
    harm: wrong result
    triggers: [agent middleware and create_agent(state_schema=), agent middleware and def state_schema]
    note: "An agent's `state_schema` wins over a middleware's, also when a middleware lists the same schema. Check the reducers of fields that both declare."

reducer_of_messages:
  - observed: {in one process: ["human: go", "ai: done"], in another: ["ai: done"]}
  - since: langchain 1.3.0
    observed: ["ai: done"]
    cause: schemas-merged-in-order
    impact: silent
    harm: wrong result
    triggers: [agent middleware and create_agent(state_schema=), agent middleware and def state_schema]
    note: "Where the schemas of an agent and its middleware declare the same key, the agent's `state_schema` now wins, and otherwise the last middleware does. Until 1.3.16, a `state_schema` that a middleware also has loses to a later middleware. Before, the winner could differ from one process to the next. Check the reducers of such keys."
