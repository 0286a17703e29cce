structured_output_errors:
  - observed: [Order, [Order]]
  - since: langchain 1.0.3
    observed: [{$raised: TypeError}, {$raised: TypeError}]
    cause: structured-output-errors-hold-the-reply
    impact: loud
    harm: error
    triggers: [StructuredOutputValidationError, MultipleStructuredOutputsError]
    note: "Making a `StructuredOutputValidationError` or a `MultipleStructuredOutputsError` without the model's message raises TypeError. Pass `ai_message`."

injected_arguments_in_a_wrapper:
  - observed: [amount, state]
  - since: langchain 1.0.2
    observed: [amount]
    impact: silent
    harm: wrong result
    triggers: [tool wrapper and injected argument]
    note: "`wrap_tool_call` sees only the model's arguments in `request.tool_call`, where it also saw the injected ones. Read `request.state` and `request.runtime`."

todo_tool:
  - observed: {$class: Command}
  - since: langchain 1.2.14
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [TodoListMiddleware and a special case]
    note: "The `write_todos` tool of `TodoListMiddleware` raises TypeError when it is invoked outside an agent, since it needs a `ToolRuntime`. Test it through an agent."

summary_in_blocks:
  - observed: "Error generating summary: 'list' object has no attribute 'strip'"
  - since: langchain 1.1.0
    observed: short
    impact: fix
    harm: lost data
    triggers: [SummarizationMiddleware]
    note: "A summary that comes in content blocks is used, where an error's text replaced the history. Check old threads for `Error generating summary`."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: short
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

model_node_in_events:
  - observed: [messages]
  - since: langchain 1.2.9
    observed: [{$class: Command}]
    impact: silent
    harm: wrong result
    triggers: [create_agent and event stream, create_agent and callbacks]
    note: "The output of an agent's model node in `astream_events` and callbacks is a list of `Command`s, where it was a dict with `messages`. Read `output[0].update[\"messages\"]`."

bases_of_errors:
  - observed:
      PIIDetectionError: [Exception]
      ModelCallLimitExceededError: [Exception]
      ToolCallLimitExceededError: [Exception]
  - since: langchain 1.7.0
    observed:
      PIIDetectionError: [ModelError, LangChainException, Exception]
      ModelCallLimitExceededError: [Exception]
      ToolCallLimitExceededError: [Exception]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIDetectionError, PIIMiddleware and a special case]
    note: "`PIIDetectionError` is a `ModelError`. Catch it first if you handle both."
