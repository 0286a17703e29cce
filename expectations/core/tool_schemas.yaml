description:
  - observed:
      plain: "Pay someone.\n\n        Args:\n            amount: In cents."
      parsed: Pay someone.
  - since: python 3.13
    observed: {plain: "Pay someone.\n\nArgs:\n    amount: In cents.", parsed: Pay someone.}
    impact: silent
    harm: cosmetic
    triggers: [tool schemas]
    note: "A tool's description loses the indentation of its docstring, which Python now strips. The model is sent the shorter text."

no_docstring:
  - observed: {$raised: ValueError}

description_without_schema:
  - observed: [echo tool, echo tool]
  - since: langchain-core 1.5.5
    observed: [Repeat the text., Mine.]
    cause: description-without-a-schema
    impact: silent
    harm: wrong result
    triggers: [infer_schema=, an integration with infer_schema]
    note: "With `infer_schema=False`, a tool is described by its `description` or docstring, where the model was told only \"NAME tool\". Check that the text suits the model."
    source: "https://github.com/langchain-ai/langchain/pull/39573"

wrapped_argument_line:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.4.9
    observed: {amount: "In cents. Example: 500"}
    impact: fix
    harm: error
    triggers: [tool schemas and parse_docstring=True, tool schemas and a special case]
    note: "With `parse_docstring=True`, an indented line with a colon continues the argument's description, where it was taken for another argument and raised ValueError. Nothing to do."

undocumented_runtime:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.2.8
    observed: Ping.
    impact: fix
    harm: error
    triggers: [tool schemas and parse_docstring=True, tool schemas and a special case]
    note: "With `parse_docstring=True`, a tool whose only argument is `runtime` needs no `Args` section, where it raised ValueError. Nothing to do."

annotated_descriptions:
  - observed: {amount: In cents., to: A name.}

constraints:
  - observed: {amount: {exclusiveMinimum: 0, maximum: 100, type: integer}}

default_factory:
  - observed: [text, tags]
  - since: langchain-core 1.2.18
    observed: [text]
    impact: silent
    harm: wrong result
    triggers: [tool schemas and a special case]
    note: "A tool argument with a `default_factory` is no longer required of the model. Expect calls that leave it out."

alias:
  - observed: [sender]
    note: "By its field name, not by its alias."

hidden_arguments:
  - observed: {args: [amount, user], model: [amount]}
  - since: langchain-core 1.2.7
    observed: {args: [amount], model: [amount]}
    impact: silent
    harm: cosmetic
    triggers: [injected argument]
    note: "`tool.args` leaves out injected arguments. Use `get_input_schema()` to list them all."

injected_with_filter:
  - observed: {fields: [amount, user], filter_args: [note]}
  - since: langchain-core 1.5.4
    observed: {fields: [amount], filter_args: [note]}
    impact: fix
    harm: cosmetic
    triggers: [create_schema_from_function, an integration with create_schema_from_function]
    note: "`create_schema_from_function(include_injected=False)` leaves injected arguments out also when `filter_args` is given. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39200"

schema_without_properties:
  - observed: {$raised: KeyError}
  - since: langchain-core 1.9.7
    observed: {}
    impact: fix
    harm: error
    triggers: [tools and a special case]
    note: "`args` is empty for a tool whose JSON schema has no `properties`, where it raised KeyError. Nothing to do."

edited_schema:
  - observed: [amount, note]
  - since: langchain-core 1.4.8
    observed: [amount]
    impact: silent
    harm: wrong result
    triggers: [tools and .tool_call_schema, tools and a special case]
    note: "A tool's `tool_call_schema` and its JSON schema are cached, so an edit to the dict shows in every later use. Copy it deeply before you change it."

changed_description:
  - observed: New.

dump_as_json:
  - observed: false
  - since: langchain-core 1.6.1
    observed: true
    impact: fix
    harm: error
    triggers: [tools and a special case]
    note: "A tool can be dumped with `model_dump(mode=\"json\")`, where it raised. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39631"

runnable_as_tool:
  - observed: [item]

description_without_schema_or_docstring:
  - observed: {$raised: ValueError}
    note: "No. It raises ValueError."
  - since: langchain-core 1.5.5
    observed: Mine.
    cause: description-without-a-schema
    impact: fix
    harm: error
    triggers: [infer_schema=, an integration with infer_schema]
    note: "With `infer_schema=False`, a function with a `description` needs no docstring, where it raised ValueError. Nothing to do."
