tool_strategy:
  - observed: {response: {$Answer: {value: 1}}, results: ["Returning structured response: value=1"]}

tool_strategy_request:
  - observed:
      tools: [pay, Answer]
      schema:
        type: function
        function:
          name: Answer
          description: The final answer.
          parameters: {properties: {value: {type: integer}}, required: [value], type: object}
      settings: {tool_choice: any}

kinds_of_schema:
  - observed: [{$Data: {value: 1}}, {value: 1}, {value: "1"}]

schema_without_title:
  - observed: {$raised: ValueError}
  - since: langchain 1.2.8
    observed: {value: 1}
    impact: fix
    harm: error
    triggers: [structured response]
    note: "A JSON schema with no title works as `response_format`. Drop any workaround."

union:
  - observed: {offered: [Answer, Refusal], response: {$Refusal: {reason: "no"}}, results: [Noted.]}

invalid_reply:
  - observed:
      messages: ["human: go", "ai: Answer()", "tool: c1 success", "ai: Answer()", "tool: c2 success"]
      first_line: "Error: Failed to parse structured output for tool 'Answer': Failed to parse data to Answer: 1 validation error for Answer"

two_replies:
  - observed:
      - "Error: Model incorrectly returned multiple structured responses (Answer, Answer) when only one is expected.\n Please fix your mistakes."
      - "Error: Model incorrectly returned multiple structured responses (Answer, Answer) when only one is expected.\n Please fix your mistakes."
      - "Returning structured response: value=3"

handle_errors:
  - observed:
      "false": {$raised: StructuredOutputValidationError}
      text: Again.
      function: StructuredOutputValidationError
      matching type: "Error: Failed to parse structur"
      other type: {$raised: StructuredOutputValidationError}
      matching tuple: "Error: Failed to parse structur"
      other tuple: {$raised: StructuredOutputValidationError}

text_reply:
  - observed: [["human: go", "ai: text", "ai: Answer()", "tool: c1 success"], ["human: go", "ai: text"]]

reply_beside_tool_call:
  - observed:
      valid: ["human: go", "ai: pay() Answer()", "tool: c2 success", "tool: c1 success"]
      invalid: ["human: go", "ai: pay() Answer()", "tool: c2 success", "tool: c1 success"]

malformed_reply_beside_tool_call:
  - observed: null
  - since: langchain 1.4.3
    observed: {$Answer: {value: 2}}
    cause: malformed-calls-are-answered
    impact: silent
    harm: wrong result
    triggers: [create_agent]
    note: "When a structured response gets an error result and another tool of that reply has run, the model is asked again; before, the run ended with no response. Expect another model call."

turn_without_response:
  - observed: {value: 1}
  - since: langchain 1.3.15
    observed: null
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: structured-response-is-reset
    note: "A turn with no structured response gives `None`, where it gave the previous turn's. Test `structured_response` for `None`."
    source: "https://github.com/langchain-ai/langchain/pull/39248"

invalid_reply_on_second_turn:
  - observed: [{value: 1}, {value: 1}]
  - since: langchain 1.3.15
    observed: [{value: 2}, {value: 2}]
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: structured-response-is-reset
    note: "On a later turn, an invalid structured response is asked for again; before, the run ended with the previous turn's. Expect another model call."
    source: "https://github.com/langchain-ai/langchain/pull/39248"

key_in_updates:
  - observed: [absent, {$Answer: {value: 1}}]
  - since: langchain 1.3.15
    observed: [null, {$Answer: {value: 1}}]
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: structured-response-is-reset
    note: "Each model call writes `structured_response`, so streamed updates hold it as `None` where the key was absent. Test the value for `None`, not for the key."
    source: "https://github.com/langchain-ai/langchain/pull/39248"

changed_by_middleware:
  - observed:
      narrowed: [pay, Answer, Refusal]
      bare class: [pay]
      undeclared: {$raised: ValueError}
      removed: [pay]
  - since: langchain 1.2.9
    observed:
      narrowed: [pay, Answer, Refusal]
      bare class: [pay, Answer, Refusal]
      undeclared: {$raised: ValueError}
      removed: [pay]
    impact: fix
    harm: wrong result
    triggers: [structured response and agent middleware]
    note: "A bare class works in `request.override(response_format=...)`; before, the model was offered no schema. Drop any workaround."
  - since: langchain 1.3.15
    observed:
      narrowed: [pay, Answer]
      bare class: [pay, Answer]
      undeclared: {$raised: ValueError}
      removed: [pay]
    impact: fix
    harm: wrong result
    triggers: [structured response and agent middleware]
    note: "When middleware narrows a `ToolStrategy`, the model is offered only the schemas that are left. Drop any workaround."
    source: "https://github.com/langchain-ai/langchain/pull/39259"

error_details:
  - observed: {tool_name: Answer, source: {$raised: ValueError}, cause: null, has_reply: false}
  - since: langchain 1.0.3
    observed: {tool_name: Answer, source: {$raised: ValueError}, cause: null, has_reply: true}
    cause: structured-output-errors-hold-the-reply
    impact: loud
    harm: error
    triggers: [structured response]
    note: "A `StructuredOutputValidationError` holds the model's reply as `ai_message`, which its constructor now requires. Pass it if you make such errors yourself."
  - since: langchain 1.2.0
    observed:
      tool_name: Answer
      source: {$raised: ValueError}
      cause: {$raised: ValueError}
      has_reply: true
    impact: fix
    harm: cosmetic
    triggers: [structured response]
    note: "A structured output error has the original error as its `__cause__`. Nothing needs changing."

default_set_by_hook:
  - observed: {value: 0}
    note: "Yes."
  - since: langchain 1.3.15
    observed: null
    impact: silent
    harm: wrong result
    triggers: [structured response]
    cause: structured-response-is-reset
    note: "A model call that gives no structured response resets `structured_response` to `None`, which erases a default that a hook set earlier. Apply the default after the run."
