schema_for_the_client:
  - unsupported: "langgraph.types:interrupt(response_schema)"
  - since: langgraph 1.2.12
    observed:
      schemas:
        - properties: {approved: {title: Approved, type: boolean}}
          required: [approved]
          title: Approval
          type: object
        - {type: integer}
      log: ["Approval(approved=True)", "{'approved': 'true'}"]
    cause: response-schema
    impact: new
    note: "`interrupt()` takes a `response_schema`, which clients see as JSON Schema. A resume value is validated against a type and converted to it, while a schema that is given as a dict is not checked."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"

invalid_answer:
  - unsupported: "langgraph.types:interrupt(response_schema)"
  - since: langgraph 1.2.12
    observed: {bare: {$raised: ValidationError}, by_id: {$raised: ValidationError}, valid: {log: ["7"]}}
    cause: response-schema
    impact: new
    note: "`interrupt()` takes a `response_schema`, which clients see as JSON Schema. A resume value is validated against a type and converted to it, while a schema that is given as a dict is not checked."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"

recognising_an_invalid_answer:
  - unsupported: "langgraph.errors:is_invalid_resume"
  - since: langgraph 1.2.15
    observed: {bad_answer: true, own_error: false}
    impact: new
    note: "`is_invalid_resume` tells whether an error came from a resume value that failed its `response_schema`."
    source: "https://github.com/langchain-ai/langgraph/pull/9232"

valid_answer_beside_an_invalid_one:
  - unsupported: "langgraph.types:interrupt(response_schema)"
  - since: langgraph 1.2.12
    observed: {kept: []}
    cause: response-schema
    impact: new
    note: "`interrupt()` takes a `response_schema`, which clients see as JSON Schema. A resume value is validated against a type and converted to it, while a schema that is given as a dict is not checked."
    source: "https://github.com/langchain-ai/langgraph/pull/8886"
  - since: langgraph 1.2.16
    observed: {kept: [x]}
    impact: fix
    harm: repeated work
    triggers: [interrupt(response_schema=)]
    note: "A node with a valid resume value now finishes when the same `Command` holds an invalid one for its sibling. Send again only the value that was rejected."
    source: "https://github.com/langchain-ai/langgraph/pull/9265"

strict_refusals:
  - unsupported: "langgraph.errors:UnknownInterruptError"
  - since: langgraph 1.2.20
    observed:
      empty: {error: {$raised: UnknownInterruptError}, reason: empty_map, unknown: 0, open: 2}
      unknown_id: {error: {$raised: UnknownInterruptError}, reason: not_pending, unknown: 1, open: 2}
      bare: {error: {$raised: UnknownInterruptError}, reason: ambiguous, unknown: 0, open: 2}
    impact: new
    note: "With `__pregel_strict_resume` in `configurable`, a resume raises `UnknownInterruptError` if its map is empty or names an interrupt that is not pending, or if it has no id while several are pending. A resume at an older checkpoint is not checked."
    source: "https://github.com/langchain-ai/langgraph/pull/9574"

strict_answer_sent_twice:
  - unsupported: "langgraph.errors:UnknownInterruptError"
  - since: langgraph 1.2.20
    observed:
      first: {log: ["yes"], asks: ["b?"]}
      again: {$raised: UnknownInterruptError}
      at_old: {log: ["yes"], asks: ["b?"]}
    impact: new
    note: "With `__pregel_strict_resume` in `configurable`, a resume raises `UnknownInterruptError` if its map is empty or names an interrupt that is not pending, or if it has no id while several are pending. A resume at an older checkpoint is not checked."
    source: "https://github.com/langchain-ai/langgraph/pull/9574"
