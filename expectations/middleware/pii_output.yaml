what_each_option_covers:
  - observed: {default: [human], output: [ai], tool results: [tool]}

fields_of_reply:
  - observed: {$AIMessage: {content: "[REDACTED_EMAIL]"}}
  - since: langchain 1.3.18
    observed:
      $AIMessage:
        content: "[REDACTED_EMAIL]"
        response_metadata: {stop: end}
        usage_metadata: {input_tokens: 1, output_tokens: 2, total_tokens: 3}
    cause: redaction-by-block
    impact: fix
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "A redacted message keeps its content blocks, usage, artifact and status; before, they were lost or turned into one string. Redact artifacts yourself, and check code that expects a string."
    source: "https://github.com/langchain-ai/langchain/pull/39894"

fields_of_tool_result:
  - observed: {$ToolMessage: {content: "[REDACTED_EMAIL]", tool_call_id: c1, status: success}}
  - since: langchain 1.3.18
    observed:
      $ToolMessage: {content: "[REDACTED_EMAIL]", tool_call_id: c1, artifact: {code: 550}, status: error}
    cause: redaction-by-block
    impact: fix
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "A redacted message keeps its content blocks, usage, artifact and status; before, they were lost or turned into one string. Redact artifacts yourself, and check code that expects a string."
    source: "https://github.com/langchain-ai/langchain/pull/39894"

other_blocks:
  - observed: []
  - since: langchain 1.3.18
    observed: [json, nested]
    cause: redaction-by-block
    impact: silent
    harm: leak
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` scans only text blocks, so an email address in a JSON or nested content block reaches the model. Return text from tools, or redact in `wrap_tool_call`."
    source: "https://github.com/langchain-ai/langchain/pull/39894"

tool_arguments:
  - observed: ["lookup(ada@example.org)"]

streamed_tokens:
  - observed: [write, " to", " ada@example.org"]
  - since: langchain 1.7.0
    observed: ["write to [REDACTED_EMAIL]"]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "With `apply_to_output`, `PIIMiddleware` streams a reply whole and redacted, where it came raw and token by token. Check clients that show tokens as they come."

tokens_with_input_only:
  - observed: [all, " done"]

streamed_tool_result:
  - observed: [["ada@example.org"], ["ada@example.org"]]
  - since: langchain 1.7.0
    observed: [["[REDACTED_EMAIL]"], ["[REDACTED_EMAIL]"]]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "With `apply_to_tool_results`, a tool's result is streamed redacted, where it was streamed raw. Check clients that need the raw result."

tags_of_tool:
  - observed: []
  - since: langchain 1.7.0
    observed: [nostream]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "With `apply_to_tool_results`, a tool runs with the tag `nostream`. Allow for it if you compare tags."

return_direct_result:
  - observed: "ada@example.org"
  - since: langchain 1.7.0
    observed: "[REDACTED_EMAIL]"
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "With `apply_to_tool_results`, the result of a `return_direct` tool is redacted, where it was returned raw. Check callers that need the raw result."

hashed_twice:
  - observed: {reply: "<token_hash:2baf1f40>", results: ["<token_hash:2baf1f40>"]}
  - since: langchain 1.7.0
    observed:
      reply: "<token_hash:<token_hash:7ad3cd02>>"
      results: ["<token_hash:<token_hash:7ad3cd02>>"]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_output=, PIIMiddleware and apply_to_tool_results=]
    note: "`PIIMiddleware` redacts a reply or a tool result twice, so a pattern that matches its own replacement is hashed again. Make the pattern not match its replacement."

blocked_reply_in_thread:
  - observed: {ended: {$raised: PIIDetectionError}, stored: ["human: go", "ai: ada@example.org"]}
  - since: langchain 1.7.0
    observed: {ended: {$raised: PIIDetectionError}, stored: ["human: go"]}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware]
    note: "A reply that `PIIMiddleware` blocks is no longer stored in the thread. Read the matches from the `PIIDetectionError`."

structured_response:
  - observed: {to: "ada@example.org"}

event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: [messages, tools, values]
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.2
    observed: []
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` also redacts the v3 event stream; before, raw values were streamed. Expect redacted text and tool arguments there."
    source: "https://github.com/langchain-ai/langchain/pull/37616"
  - since: "langchain 1.3.2, langchain-core 1.7.0"
    observed: [messages]
    cause: tool-call-deltas-are-not-redacted
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "With langchain before 1.4.7, `PIIMiddleware` does not know the v3 stream's new `tool-call-delta`, so a tool call's arguments are streamed raw. Move langchain to 1.4.7 or later too."
  - since: langchain 1.4.7
    observed: []
    ends: tool-call-deltas-are-not-redacted
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` redacts a tool call's arguments in the v3 stream of langchain-core 1.7.0 and later. Nothing to do."

tool_events:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: ["tool-started: raw", "tool-finished: raw", "tool-started: clean", "tool-error: raw"]
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.2
    observed:
      - "tool-started: clean"
      - "tool-finished: clean"
      - "tool-started: clean"
      - "tool-error: clean"
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` also redacts the v3 event stream; before, raw values were streamed. Expect redacted text and tool arguments there."
    source: "https://github.com/langchain-ai/langchain/pull/37616"

arguments_in_event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed:
      - "{\"key\": \"ada@example.org xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\"}"
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.2
    observed: ["{\"key\": \"[REDACTED_E"]
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` also redacts the v3 event stream; before, raw values were streamed. Expect redacted text and tool arguments there."
    source: "https://github.com/langchain-ai/langchain/pull/37616"
  - since: "langchain 1.3.2, langchain-core 1.7.0"
    observed:
      - "{\"key\": \"ada@example.org xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\"}"
    cause: tool-call-deltas-are-not-redacted
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "With langchain before 1.4.7, `PIIMiddleware` does not know the v3 stream's new `tool-call-delta`, so a tool call's arguments are streamed raw. Move langchain to 1.4.7 or later too."
  - since: langchain 1.4.7
    observed: ["{\"key\": \"[REDACTED_E"]
    ends: tool-call-deltas-are-not-redacted
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` redacts a tool call's arguments in the v3 stream of langchain-core 1.7.0 and later. Nothing to do."

card_in_event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed:
      one: "4111 1111 1111 1111"
      long run: "4242 4242 4242 4242 4242 4242 4242 4242 4242 4242 4242 4242 "
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.2
    observed:
      one: "**** **** **** 1111"
      long run: "**** **** **** **** **** **** **** **** **** **** **** **** "
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and v3 stream]
    note: "`PIIMiddleware` also redacts the v3 event stream; before, raw values were streamed. Expect redacted text and tool arguments there."
    source: "https://github.com/langchain-ai/langchain/pull/37616"
  - since: langchain 1.7.2
    observed: {one: "**** **** **** 1111", long run: "[REDACTED_CREDIT_CARD]"}
    cause: more-card-formats
    impact: silent
    harm: cosmetic
    triggers: [PIIMiddleware and v3 stream and a special case]
    note: "In `stream_events(version=\"v3\")`, a long run of overlapping card numbers is streamed as one `[REDACTED_CREDIT_CARD]`, even under `mask` or `hash`. Read the finished message for the configured form."
