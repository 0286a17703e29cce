blocks_of_a_tool_result:
  - observed: [text, image, image_url, file, document, json, search_result]

reference_beside_other_keys:
  - observed:
      a: {type: integer, description: Mine.}
      b: {items: {type: integer, description: Mine.}}
      c: {anyOf: [{type: integer, description: Mine.}]}

settings_of_a_call:
  - observed: {model_name: other, temperature: 1.0, max_tokens: 20, stop: ["."]}

blocks_with_and_without_an_index:
  - observed:
      - [{type: text, text: a}, {type: text, text: b, index: 0}]
      - [{type: text, text: b, index: 0}, {type: text, text: a}]

added_templates:
  - observed: {mustache: teatea, text: teatea, f-string: {$raised: ValueError}}

json_that_is_no_object:
  - observed:
      - {a: 1}
      - {$raised: "OutputParserException [OUTPUT_PARSING_FAILURE]"}
      - {$raised: "OutputParserException [OUTPUT_PARSING_FAILURE]"}
