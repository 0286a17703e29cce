tokens:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: [{a: [one, " two"]}]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

returned_messages:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      - {a: [ai]}
      - {a: [assistant role]}
      - {a: [critic role]}
      - {a: [human]}
      - {a: [system]}
      - {a: [tool]}
      - {b: [lone tool]}
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
  - since: langgraph 1.2.1
    observed: [{a: [ai]}, {a: [assistant role]}, {a: [critic role]}, {a: [human]}, {a: [system]}]
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "A v3 run's `messages` no longer holds tool messages. Read them from `values` or `tool_calls`."
    source: "https://github.com/langchain-ai/langgraph/commit/ea44df347639"
  - since: langgraph 1.3.3
    observed: [{a: [ai]}, {a: [assistant role]}]
    impact: silent
    harm: wrong result
    triggers: [v3 stream]
    note: "Of the messages that nodes return, a v3 run's `messages` now holds only `AIMessage`s and `ChatMessage`s with the `assistant` role. Read human, system and other messages from `values`."
    source: "https://github.com/langchain-ai/langgraph/pull/9226"

models_called_in_other_ways:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: [{whole: [not streamed]}]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

model_that_fails_midway:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: [{a: [one, {$raised: ConnectionError}]}, {$raised: ConnectionError}]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

raw_message_events:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed:
      - message-start
      - content-block-start
      - content-block-delta
      - content-block-delta
      - content-block-finish
      - message-finish
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"

older_stream_inside_a_v3_run:
  - unsupported: langgraph.stream
  - since: langgraph 1.2.0
    observed: [one, " two"]
    impact: new
    note: "`stream_events(version=\"v3\")` returns a run object with projections, such as `run.messages`, and stream transformers."
    source: "https://github.com/langchain-ai/langgraph/commit/f2bd3224f081"
