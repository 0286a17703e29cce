schemas:
  - observed:
      size: {enum: [small], type: string}
      day: {format: date, type: string}
      point: {properties: {x: {type: integer}}, required: [x], type: object}
      to: {items: {properties: {city: {default: Oslo, type: string}}, type: object}, type: array}
      pair: {maxItems: 2, minItems: 2, prefixItems: [{type: integer}, {type: string}], type: array}
      mode: {anyOf: [{const: a, type: string}, {type: "null"}]}

values:
  - observed: [Size, date, Point, Address, tuple, NoneType]

strict_dict_and_union:
  - observed:
      labels: {additionalProperties: false, type: object}
      to:
        anyOf:
          - {properties: {city: {default: Oslo, title: City, type: string}}, title: Address, type: object}
          - {type: "null"}
  - since: langchain-core 1.6.0
    observed:
      labels: {additionalProperties: false, type: object}
      to:
        anyOf:
          - properties: {city: {default: Oslo, title: City, type: string}}
            title: Address
            type: object
            required: [city]
            additionalProperties: false
          - {type: "null"}
    impact: silent
    harm: wrong result
    triggers: ["tool schemas and bind_tools(strict=True)", tool schemas and strict tools and a special case]
    note: "A strict tool schema marks every field of nested objects as required too, and the dict that it is made from is no longer changed. Make a nested field nullable if the model should be able to leave it empty."
    source: "https://github.com/langchain-ai/langchain/pull/39306"

strict_without_required_fields:
  - observed: null
  - since: langchain-core 1.2.7
    observed: false
    impact: fix
    harm: error
    triggers: ["tool schemas and bind_tools(strict=True)", tool schemas and strict tools and a special case]
    note: "A strict tool schema forbids other keys also when every argument has a default. Remove any workaround."

typed_dict_with_postponed_annotations:
  - observed: {type: object, properties: {count: {type: integer}}, required: [count]}
  - since: langchain-core 1.2.2
    observed:
      type: object
      properties: {count: {description: How many., type: integer}}
      required: [count]
    impact: fix
    harm: wrong result
    triggers: [tool schemas and TypedDict and a special case]
    note: "A `TypedDict` whose annotations are strings keeps the descriptions of its keys in a tool's schema, where they were dropped. Expect the model to read them."

typed_dict_with_optional_keys:
  - observed: [{$raised: TypeError}, [note]]

type_that_is_defined_later:
  - observed: []
  - since: langchain-core 1.6.0
    observed: {$raised: PydanticUndefinedAnnotation}
    impact: loud
    harm: error
    triggers: [tools and a special case]
    note: "Building the schema of a tool whose `args_schema` names an undefined class raises `PydanticUndefinedAnnotation`, where the model was told of no arguments. Define or import that class at module level."
    source: "https://github.com/langchain-ai/langchain/pull/39570"

variadic_arguments:
  - observed: {told: [kwargs, text], gets: {}}

text_description:
  - observed: true

retriever_tool:
  - observed: {content: "tea\n\nmilk", documents: 2, function: partial}
  - since: langchain-core 1.1.3
    observed: {content: "tea\n\nmilk", documents: 2, function: function}
    impact: silent
    harm: cosmetic
    triggers: [create_retriever_tool, an integration with create_retriever_tool]
    note: "`create_retriever_tool` returns a `StructuredTool` whose `func` is a plain function, where it returned a `Tool` with a `functools.partial`. Change code that checks for `Tool` or reads `func.keywords`."
