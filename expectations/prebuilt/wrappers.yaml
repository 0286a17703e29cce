override_arguments:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: [after original]

override_state:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: ["injected ann, runtime ann"]
  - since: langgraph-prebuilt 1.1.3
    observed: ["injected bob, runtime bob"]

assignment:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: [assigned]
  - since: langgraph-prebuilt 1.0.5
    observed: [assigned]
    warnings: [DeprecationWarning]
    not_run: [langgraph-prebuilt 1.0.3, langgraph-prebuilt 1.0.4]

unregistered_tool:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: [{error: failed}]
  - since: langgraph-prebuilt 1.0.8
    observed: ["injected ann, runtime ann"]

async_wrapper:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: {sync: [sync wrapper], async: [async wrapper]}

only_an_async_wrapper:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: [original]

wrapper_raises:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed:
      "False": {$raised: KeyError}
      other classes: [{error: "Error: KeyError('key')\n Please fix your mistakes."}]

interrupt:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: {asks: [], answers: [{error: handled}]}
  - since: langgraph-prebuilt 1.1.1
    observed: {asks: ["?"], answers: []}

parent_command:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph-prebuilt 1.0.2
    observed: handled
  - since: langgraph-prebuilt 1.1.1
    observed: arrived

invalid_answer:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.12
    observed: [{error: handled}]
  - since: langgraph-prebuilt 1.1.1
    observed: {$raised: ValidationError}
