schema_for_the_client:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.12
    observed:
      schemas:
        - properties: {approved: {title: Approved, type: boolean}}
          required: [approved]
          title: Approval
          type: object
        - {type: integer}
      log: ["Approval(approved=True)", "{'approved': 'true'}"]

invalid_answer:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.12
    observed: {bare: {$raised: ValidationError}, by_id: {$raised: ValidationError}, valid: {log: ["7"]}}

recognising_an_invalid_answer:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.15
    observed: {bad_answer: true, own_error: false}

valid_answer_beside_an_invalid_one:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.12
    observed: {kept: []}
  - since: langgraph 1.2.16
    observed: {kept: [x]}

strict_refusals:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.20
    observed:
      empty: {error: {$raised: UnknownInterruptError}, reason: empty_map, unknown: 0, open: 2}
      unknown_id: {error: {$raised: UnknownInterruptError}, reason: not_pending, unknown: 1, open: 2}
      bare: {error: {$raised: UnknownInterruptError}, reason: ambiguous, unknown: 0, open: 2}

strict_answer_sent_twice:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.20
    observed:
      first: {log: ["yes"], asks: ["b?"]}
      again: {$raised: UnknownInterruptError}
      at_old: {log: ["yes"], asks: ["b?"]}
