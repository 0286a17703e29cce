tool_that_keeps_state:
  - observed: ["1", "2"]
    note: "Yes."
  - since: langchain 1.7.0
    observed: ["1", "1"]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_tool_results= and a special case]
    note: "With `apply_to_tool_results`, each call runs on a copy of the tool, so what a `BaseTool` assigns to its own fields is lost. Keep such state outside the tool."

resume_after_blocked_result:
  - observed: {stored: ["human: go", "ai: lookup()", "tool: c1 success"], runs: 1}
    note: "It is stored, and the tool does not run again."
  - since: langchain 1.7.0
    observed: {stored: ["human: go", "ai: lookup()"], runs: 2}
    cause: redaction-inside-the-call
    impact: silent
    harm: repeated work
    triggers: ["PIIMiddleware and apply_to_tool_results= and strategy='block' and checkpointer"]
    note: "A tool result that `PIIMiddleware` blocks is no longer stored, so resuming the thread runs the tool again. Answer the call yourself before you resume."

blocked_subagent_and_retry:
  - observed: {ended: done, runs: 2}
    note: "Yes. After the last attempt the model gets an error result."
  - since: langchain 1.7.0
    observed: {ended: {$raised: PIIDetectionError}, runs: 1}
    cause: redaction-inside-the-call
    impact: loud
    harm: error
    triggers: [PIIMiddleware and ToolRetryMiddleware, PIIDetectionError and ToolRetryMiddleware]
    note: "A `PIIDetectionError` from a subagent passes `ToolRetryMiddleware` and ends the run; before, the tool was retried and gave an error result. Catch it in the tool."

reply_seen_by_hook:
  - observed: {audit first: "[REDACTED_EMAIL]", "PIIMiddleware[email] first": "ada@example.org"}
    note: "The raw reply if the hook is listed after `PIIMiddleware`."
  - since: langchain 1.7.0
    observed: {audit first: "[REDACTED_EMAIL]", "PIIMiddleware[email] first": "[REDACTED_EMAIL]"}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_output=]
    note: "With `apply_to_output`, every `after_model` hook sees the redacted reply, where one listed after `PIIMiddleware` saw it raw. Read the raw reply in a `wrap_model_call` wrapper that is listed after it."

tags_of_model_call:
  - observed: []
    note: "None."
  - since: langchain 1.7.0
    observed: [nostream]
    cause: redaction-inside-the-call
    impact: silent
    harm: cosmetic
    triggers: [PIIMiddleware and apply_to_output= and callbacks, PIIMiddleware and apply_to_output= and event stream]
    note: "With `apply_to_output`, the model runs with the tag `nostream`. Allow for it if you compare tags."

reply_in_event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed:
      - content-block-delta
      - content-block-finish
      - content-block-start
      - message-finish
      - message-start
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.7.0
    observed: [whole message]
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_output= and v3 stream]
    note: "With `apply_to_output`, the v3 event stream gives a reply as one whole message, with no start, delta or finish events. Check clients that read those events."

address_in_reasoning:
  - observed: true
    note: "Yes. The text of the whole list of blocks is scanned."
  - since: langchain 1.3.18
    observed: false
    cause: redaction-by-block
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and apply_to_output=]
    note: "With `apply_to_output`, a match in a reply's reasoning block is no longer redacted. Drop or redact reasoning before you show it."

order_of_rules_on_result:
  - observed:
      "PIIMiddleware[email] first": ["[REDACTED_URL][REDACTED_EMAIL]/orders"]
      "PIIMiddleware[url] first": ["[REDACTED_URL]"]
    note: "The one that is listed first."
  - since: langchain 1.7.0
    observed:
      "PIIMiddleware[email] first": ["[REDACTED_URL]"]
      "PIIMiddleware[url] first": ["[REDACTED_URL][REDACTED_EMAIL]/orders"]
    cause: redaction-inside-the-call
    impact: silent
    harm: leak
    triggers: [PIIMiddleware and apply_to_tool_results= and a special case]
    note: "Several `PIIMiddleware` rules are applied to a tool result from the last to the first, so where matches overlap, other text is left. Reverse the order of such rules."

redact_then_block:
  - observed: done
    note: "Yes."
  - since: langchain 1.7.0
    observed: {$raised: PIIDetectionError}
    cause: redaction-inside-the-call
    impact: loud
    harm: error
    triggers: ["PIIMiddleware and apply_to_tool_results= and strategy='block' and a special case"]
    note: "A blocking `PIIMiddleware` rule raises on a tool result that an earlier rule used to redact first. List the blocking rule first."

tool_in_event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: [tool-started, tool-finished]
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.7.0
    observed: []
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_tool_results= and v3 stream, PIIMiddleware and apply_to_tool_results= and tools stream]
    note: "With `apply_to_tool_results`, the v3 event stream has no tool events. Read tool results from the updates."

tokens_of_inner_wrapper:
  - observed: {planner first: true, "PIIMiddleware[email] first": true}
    note: "Yes, in both orders."
  - since: langchain 1.7.0
    observed: {planner first: true, "PIIMiddleware[email] first": false}
    cause: redaction-inside-the-call
    impact: silent
    harm: wrong result
    triggers: [PIIMiddleware and apply_to_output= and model wrapper and streaming]
    note: "With `apply_to_output`, a model call that a later `wrap_model_call` wrapper makes for itself is no longer streamed. List that wrapper before `PIIMiddleware`."
