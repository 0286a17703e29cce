by_default:
  - observed: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: KeyError}

settings:
  - observed:
      "True": [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      "False": {$raised: KeyError}
      text: [{error: sorry}]
      matching: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      other: {$raised: KeyError}

exception_class:
  - observed: {KeyError: {$raised: ValueError}, OSError: {$raised: ValueError}}
  - since: langgraph-prebuilt 1.0.2
    observed:
      KeyError: [{error: "Error: KeyError('name')\n Please fix your mistakes."}]
      OSError: {$raised: KeyError}

handler_annotation:
  - observed:
      "<lambda>": [{error: handled}]
      other: {$raised: KeyError}
      union: [{error: handled}]
      no_exception: {$raised: ValueError}
      mixed_union: {$raised: ValueError}

handler_with_pipe_union:
  - observed: {$raised: AttributeError}
  - since: langgraph-prebuilt 1.0.0
    observed: [{error: handled}]

unknown_tool:
  - observed: [{error: "Error: missing is not a valid tool, try one of [add]."}]

invalid_arguments:
  - observed:
      starts: "Error: 1 validation error for add"
      names the field: true
      shows the state: true
  - since: langgraph-prebuilt 1.0.2
    observed:
      starts: "Error invoking tool 'add' with kwargs {'n': 1} with error:"
      names the field: true
      shows the state: false

invalid_arguments_unhandled:
  - observed: {$raised: ValidationError}
  - since: langgraph-prebuilt 1.0.2
    observed: {$raised: ToolInvocationError}

node_retry:
  - observed: [{error: "Error: ConnectionError()\n Please fix your mistakes."}]
  - since: langgraph-prebuilt 1.0.2
    observed: [call 2]

interrupt:
  - observed: {asks: ["?"], resumed: [call 2, "yes"]}

invalid_answer:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.12
    observed: [[{error: handled}], [{error: handled}]]
  - since: langgraph-prebuilt 1.1.1
    observed: [{$raised: ValidationError}, ["3"]]
