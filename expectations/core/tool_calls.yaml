result_message:
  - observed:
      content: paid
      additional_kwargs: {}
      response_metadata: {}
      type: tool
      name: get
      tool_call_id: c1
      artifact: null
      status: success

result_content:
  - observed:
      - "null"
      - "7"
      - "{\"to\": \"Zoë\"}"
      - "[1, 2]"
      - [a, b]
      - []
      - "2020-01-02"
      - "text='a'"
      - [{type: text, text: a}]

tuple_result:
  - observed: "[\"a\", \"b\"]"
  - since: langchain-core 1.4.4
    observed: [a, b]
    impact: silent
    harm: wrong result
    triggers: [tools and a special case]
    note: "A tool that returns a tuple of strings or blocks gives a message with a list as its content, where it gave JSON text. Return `json.dumps(...)` to keep the text."
    source: "https://github.com/langchain-ai/langchain/pull/38005"

list_of_messages:
  - observed: {$class: ToolMessage}
  - since: langchain-core 1.3.1
    observed: {$class: list}
    cause: tool-passes-a-list-on
    impact: silent
    harm: wrong result
    triggers: [tools and a special case]
    note: "A tool that returns a list of tool messages or commands gives that list, where it gave one message with the list as text. Code that invokes such a tool must handle a list."

artifact:
  - observed: [[a, [1]], {$raised: ValueError}, {$raised: ValueError}]

handled_error:
  - observed: [[error, declined], {$raised: KeyError}]

invalid_arguments:
  - observed: [{$raised: ValidationError}, error, Tool input validation error]

invalid_arguments_with_pydantic_v1:
  - observed: {sync: Tool input validation error, async: {$raised: ValidationError}}
  - since: langchain-core 1.5.5
    observed: Tool input validation error
    impact: fix
    harm: error
    triggers: [handle_validation_error=, an integration with handle_validation_error]
    note: "In async calls too, `handle_validation_error` handles the errors of a `pydantic.v1` schema. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39576"

coercion:
  - observed: {count: 2, query: {$Query: {text: tea}}}

schema_default:
  - observed: 10
    note: "The function's."
  - since: langchain-core 1.2.5
    observed: 50
    impact: silent
    harm: wrong result
    triggers: [tools and args_schema=, tools and a special case]
    note: "Defaults in `args_schema` are passed to the tool function, and so override the function's own defaults. Make the two agree."

aliased_argument:
  - observed: {}
  - since: langchain-core 1.5.5
    observed: {sender: ada}
    impact: fix
    harm: wrong result
    triggers: [tools and a special case]
    note: "A tool argument that is given by its alias reaches the function, where it was dropped. Check tools that ran without it until now."
    source: "https://github.com/langchain-ai/langchain/pull/39572"

json_schema_is_not_checked:
  - observed: {colour: red}
    note: "No, they reach the function as they are."

reserved_names:
  - observed: [{$raised: TypeError}, {$raised: TypeError}, false]
    note: "No. The first two raise, and `callbacks` is replaced."

config:
  - observed: ada

call_id:
  - observed: {injected: c1, args: {tool_call_id: forged}}

call_id_outside_the_schema:
  - observed: {tool call: default, plain arguments: default, id among the arguments: default}
  - since: langchain-core 1.0.6
    observed:
      tool call: c1
      plain arguments: {$raised: ValueError}
      id among the arguments: {$raised: ValueError}
    cause: injected-outside-the-schema
    impact: loud
    harm: error
    triggers: [injected argument]
    note: "A tool with an `InjectedToolCallId` argument that its `args_schema` leaves out now gets the id, and raises `ValueError` when it is invoked with plain arguments. Invoke it with a whole tool call, which has an `id`."
  - since: langchain-core 1.1.1
    observed: {tool call: c1, plain arguments: {$raised: ValueError}, id among the arguments: mine}
    impact: fix
    harm: error
    triggers: [injected argument]
    note: "A `tool_call_id` among the plain arguments is accepted for an injected call id that `args_schema` leaves out, where it raised ValueError. Pass it there when you invoke such a tool by hand."

injected_outside_the_schema:
  - observed: nobody
  - since: langchain-core 1.0.6
    observed: ada
    cause: injected-outside-the-schema
    impact: fix
    harm: error
    triggers: [injected argument]
    note: "Injected arguments that `args_schema` leaves out now reach the function. Check tools that ran with the default until now."

injected_with_postponed_annotation:
  - observed: nobody
  - since: langchain-core 1.6.0
    observed: ada
    impact: fix
    harm: error
    triggers: [injected argument and args_schema=, injected argument and a special case]
    note: "With postponed annotations, a tool with an `args_schema` gets its injected arguments, such as `ToolRuntime`, where they were dropped. Remove any workaround."
    source: "https://github.com/langchain-ai/langchain/pull/39602"

injected_into_a_subclass:
  - observed: nobody
  - since: langchain-core 1.5.4
    observed: ada
    impact: fix
    harm: wrong result
    triggers: [injected argument and def _run, injected argument and a special case]
    note: "An injected argument of a `BaseTool` subclass's `_run` reaches it even when `args_schema` leaves it out, where it was dropped. Check tools that ran with the default until now."
    source: "https://github.com/langchain-ai/langchain/pull/39202"

forms_of_callable:
  - observed: {partial: {$raised: TypeError}, instance: {$raised: TypeError}, method: 2, cached: 2}
  - since: python 3.14
    observed: {partial: {$raised: KeyError}, instance: {$raised: KeyError}, method: 2, cached: 2}
    impact: loud
    harm: error
    triggers: [tools and a special case]
    note: "Making a tool of a `functools.partial` or a callable object raises `KeyError`, and no longer `TypeError`. Wrap it in a plain function."

async_only:
  - observed: {sync: {$raised: NotImplementedError}, async: pong}
