tokens:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{a: [one, " two"]}]

returned_messages:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      - {a: [ai]}
      - {a: [assistant role]}
      - {a: [critic role]}
      - {a: [human]}
      - {a: [system]}
      - {a: [tool]}
      - {b: [lone tool]}
  - since: langgraph 1.2.1
    observed: [{a: [ai]}, {a: [assistant role]}, {a: [critic role]}, {a: [human]}, {a: [system]}]
  - since: langgraph 1.3.3
    observed: [{a: [ai]}, {a: [assistant role]}]

models_called_in_other_ways:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{whole: [not streamed]}]

model_that_fails_midway:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [{a: [one, {$raised: ConnectionError}]}, {$raised: ConnectionError}]

raw_message_events:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      - message-start
      - content-block-start
      - content-block-delta
      - content-block-delta
      - content-block-finish
      - message-finish

older_stream_inside_a_v3_run:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: [one, " two"]
