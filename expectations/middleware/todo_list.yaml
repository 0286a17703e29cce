write:
  - observed:
      todos: [{content: b, status: pending}]
      results:
        - "Updated todo list to [{'content': 'a', 'status': 'pending'}]"
        - "Updated todo list to [{'content': 'b', 'status': 'pending'}]"

prompt:
  - observed: [Plan., "Be brief.\n\nPlan."]
  - since: langchain 1.1.0
    observed:
      - [{type: text, text: Plan.}]
      - [{type: text, text: Be brief.}, {type: text, text: "\n\nPlan."}]
    impact: silent
    harm: wrong result
    triggers: [TodoListMiddleware]
    note: "`TodoListMiddleware` sends the system prompt as content blocks, and adds its text once even after a fallback. Check middleware that treats the prompt as a string."

default_texts:
  - observed:
      prompt: {starts: "## `write_todos`\n\nYou have access to the", characters: 1074, sha256: bfbc2424}
      tool: {starts: Use this tool to create and manage a str, characters: 3654, sha256: cb625481}
  - since: langchain 1.3.2
    observed:
      prompt: {starts: "## `write_todos`\n\nYou have access to the", characters: 1370, sha256: f5ac422b}
      tool: {starts: Use this tool to create and manage a str, characters: 3873, sha256: "87b75fe1"}
    cause: todo-prompt-is-reworded
    impact: silent
    harm: wrong result
    triggers: [TodoListMiddleware, WRITE_TODOS_SYSTEM_PROMPT, WRITE_TODOS_TOOL_DESCRIPTION]
    note: "The default prompt and tool description of `TodoListMiddleware` are reworded. Pass your own to keep the old ones."
    source: "https://github.com/langchain-ai/langchain/pull/37643"

schema:
  - observed:
      properties:
        todos:
          items:
            description: A single todo item with content and status.
            properties:
              content: {type: string}
              status: {enum: [pending, in_progress, completed], type: string}
            required: [content, status]
            type: object
          type: array
      required: [todos]
      type: object

parallel_writes:
  - observed: {$raised: "InvalidUpdateError [INVALID_CONCURRENT_GRAPH_UPDATE]"}
  - since: langchain 1.2.2
    observed:
      - "Error: The `write_todos` tool should never be called multiple times in parallel. Please call it only once per model invocation to update the todo list."
      - "Error: The `write_todos` tool should never be called multiple times in parallel. Please call it only once per model invocation to update the todo list."
    impact: fix
    harm: error
    triggers: [TodoListMiddleware]
    note: "Parallel `write_todos` calls get error results; before, the run raised `InvalidUpdateError`. Drop any workaround."

todos_in_input:
  - observed: [{content: a, status: pending}]
  - since: langchain 1.0.4
    observed: null
    impact: silent
    harm: lost data
    triggers: [TodoListMiddleware, PlanningState]
    note: "`todos` in an agent's input is dropped. Set it with `update_state`."

invalid_status:
  - observed: {todos: null, messages: ["human: go", "ai: write_todos()", "tool: c1 error", "ai: done"]}
