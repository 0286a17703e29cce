middleware_names:
  - observed: []

structured_output_names:
  - observed: []

tool_names:
  - observed: []

tool_node_names:
  - observed: []
  - since: langchain 1.0.3
    observed: [ToolInvocationError]
    impact: loud
    harm: error
    triggers: [ToolInvocationError, tool_node]
    note: "`ToolInvocationError` can no longer be imported from `langchain.tools.tool_node`. Import it from `langgraph.prebuilt.tool_node`."

message_names:
  - observed: []

agent_defaults:
  - observed:
      tools: null
      system_prompt: null
      middleware: {$tuple: []}
      response_format: null
      state_schema: null
      checkpointer: null
      store: null
      debug: false
      name: null
      cache: null

recursion_limit:
  - observed: null
  - since: langchain 1.0.5
    observed: 10000
    impact: silent
    harm: cost
    triggers: [create_agent]
    note: "An agent sets its own recursion limit of 10,000, so a tool loop no longer stops after 25 steps. Pass `recursion_limit`, or add `ModelCallLimitMiddleware`."
  - since: langgraph 1.0.6
    observed: null
    cause: default-limit-of-10000
    impact: silent
    harm: cosmetic
    triggers: [create_agent]
    note: "An agent's recursion limit of 10,000 equals LangGraph's new default, and so is no longer in its config. Pass `recursion_limit` if you read it from there."
  - since: langchain 1.2.14
    observed: 9999
    impact: silent
    harm: cost
    triggers: [create_agent]
    note: "An agent's own recursion limit is 9,999, which LangGraph no longer drops as its default. Pass `recursion_limit` if you need another."

tool_retry_defaults:
  - observed: {max_retries: 2, backoff_factor: 2.0, initial_delay: 1.0, max_delay: 60.0, jitter: true}

model_retry_defaults:
  - unsupported: "langchain.agents.middleware:ModelRetryMiddleware"
  - since: langchain 1.1.0
    observed: {max_retries: 2, backoff_factor: 2.0, initial_delay: 1.0, max_delay: 60.0, jitter: true}
    impact: new
    note: "`ModelRetryMiddleware` retries a failed model call, with backoff."

summary_defaults:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {trigger: null, keep: {$tuple: [messages, 20]}, trim_tokens_to_summarize: 4000}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."

context_editing_defaults:
  - observed:
      trigger: 100000
      clear_at_least: 0
      keep: 3
      clear_tool_inputs: false
      exclude_tools: {$tuple: []}
      placeholder: "[cleared]"

shell_defaults:
  - observed:
      host:
        command_timeout: 30.0
        max_output_lines: 100
        max_output_bytes: null
        create_process_group: true
      docker:
        image: "python:3.12-alpine3.19"
        network_enabled: false
        read_only_rootfs: false
        remove_container_on_exit: true
        user: null
