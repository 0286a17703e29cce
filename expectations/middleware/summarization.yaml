without_trigger:
  - observed: true
  - since: langchain 1.1.0
    observed: false
    cause: summaries-take-a-trigger
    impact: silent
    harm: cost
    triggers: [SummarizationMiddleware]
    note: "`SummarizationMiddleware` with no threshold never summarizes; before, it summarized at once. Pass `trigger`."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: false
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

first_option_names:
  - observed: 4
  - since: langchain 1.1.0
    observed: 4
    warnings: [DeprecationWarning]
    cause: summaries-take-a-trigger
    impact: deprecation
    harm: cosmetic
    triggers: [SummarizationMiddleware]
    note: "`max_tokens_before_summary` and `messages_to_keep` warn. Use `trigger` and `keep`."
  - since: langchain 1.2.5
    raised: TypeError
    warnings: [DeprecationWarning]
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: 4
    warnings: [DeprecationWarning]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

what_is_kept:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed:
      - "system: Be brief."
      - "human: Here is a summary of the conversation to date:\n\nshort"
      - "ai: m3"
      - "human: m4"
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed:
      - "system: Be brief."
      - "human: Here is a summary of the conversation to date:\n\nshort"
      - "ai: m3"
      - "human: m4"
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

summary_message:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {type: human, additional_kwargs: {}}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.4
    observed: {type: human, additional_kwargs: {lc_source: summarization}}
    impact: silent
    harm: cosmetic
    triggers: [SummarizationMiddleware]
    note: "The summary message has `lc_source` in its `additional_kwargs`. Update tests that compare all of it."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {type: human, additional_kwargs: {lc_source: summarization}}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

thresholds:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {messages: [5], tokens: [5], fraction: [5], either: [5]}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {messages: [5], tokens: [5], fraction: [5], either: [5]}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

all_of_a_clause:
  - unsupported: "langchain.agents.middleware:TriggerClause"
  - since: langchain 1.3.5
    observed: [5]
    impact: new
    note: "A `TriggerClause` makes `SummarizationMiddleware` wait until several thresholds are all met."

invalid_triggers:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed:
      "('messages', 0)": {$raised: ValueError}
      "('fraction', 2)": {$raised: ValueError}
      "('fraction', 0.5)": {$raised: ValueError}
      "('words', 5)": {$raised: ValueError}
      "{}": {$raised: ValueError}
      "{'tokens': '5'}": {$raised: ValueError}
      "5": {$raised: TypeError}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."

reported_tokens:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: []
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.3
    observed: [openai after openai]
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "The token usage that the last reply reports can now trigger a summary, if it is from the summary model's provider, so summaries come sooner. Raise `trigger` if they come too soon."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [openai after openai]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.3.1
    observed: [openai after openai, amazon_bedrock after bedrock_converse]
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "The token usage that Bedrock replies report can now trigger a summary too, so summaries come sooner. Raise `trigger` if they come too soon."
  - since: langchain 1.3.15
    observed: [openai after openai, amazon_bedrock after bedrock_converse, openai-mantle after openai]
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "The token usage that Bedrock Mantle models report can now trigger a summary too, so summaries come sooner. Raise `trigger` if they come too soon."
    source: "https://github.com/langchain-ai/langchain/pull/39260"

token_estimate:
  - observed: {openai-chat: 129, anthropic-chat: 129, anthropic-chat-vertexai: 129}
  - since: langchain 1.1.1
    observed: {openai-chat: 129, anthropic-chat: 156, anthropic-chat-vertexai: 129}
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "`SummarizationMiddleware` counts 3.3 characters a token for `ChatAnthropic`, where it counted 4, so summaries come sooner. Pass your own `token_counter` to keep the old count."
  - since: langchain 1.2.14
    observed: {openai-chat: 129, anthropic-chat: 156, anthropic-chat-vertexai: 156}
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "`SummarizationMiddleware` counts 3.3 characters a token for Anthropic models on Vertex AI too, so summaries come sooner. Pass your own `token_counter` to keep the old count."

keep_tokens:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: [["human: m4", "ai: m5", "human: m6", "ai: done"], ["ai: m5", "human: m6", "ai: done"]]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [["human: m4", "ai: m5", "human: m6", "ai: done"], ["ai: m5", "human: m6", "ai: done"]]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

cut_between_tool_results:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: ["ai: lookup() lookup()", "tool: a success", "tool: b success", "human: m3", "ai: done"]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.1.2
    observed: ["human: m3", "ai: done"]
    impact: silent
    harm: lost data
    triggers: [SummarizationMiddleware]
    note: "When a summary's cut falls among tool results, the whole call and its results are summarized and not kept. Raise `keep` if the model needs them."
  - since: langchain 1.2.3
    observed: ["ai: lookup() lookup()", "tool: a success", "tool: b success", "human: m3", "ai: done"]
    impact: fix
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "When a summary's cut falls among tool results, the call and all its results are kept. Expect more messages than `keep` says."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: ["ai: lookup() lookup()", "tool: a success", "tool: b success", "human: m3", "ai: done"]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

system_message_in_history:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: [human, human, ai]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [human, human, ai]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

over_turns:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: [false, true]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [false, true]
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

history_in_prompt:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: "[HumanMessage(content='m0', additional_kwargs={}, response_metadata={}, id='<id1>'), AIMessage(content='m1', additional_kwargs={}, response_metadata={}, id='<id2>'), HumanMessage(content='m2', additional_kwargs={}, response_metadata={}, id='<id3>'), AIMessage(content='', additional_kwargs={}, response_metadata={}, id='<id4>', tool_calls=[{'name': 'lookup', 'args': {'key': 'a'}, 'id': 'a', 'type': 'tool_call'}, {'name': 'lookup', 'args': {'key': 'b'}, 'id': 'b', 'type': 'tool_call'}]), ToolMessage(content='found', id='<id5>', tool_call_id='a'), ToolMessage(content='found', id='<id6>', tool_call_id='b')]"
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.1
    observed: "Human: m0\nAI: m1\nHuman: m2\nAI: [{'name': 'lookup', 'args': {'key': 'a'}, 'id': 'a', 'type': 'tool_call'}, {'name': 'lookup', 'args': {'key': 'b'}, 'id': 'b', 'type': 'tool_call'}]\nTool: found\nTool: found"
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "In the summary prompt, `{messages}` is lines such as `Human: ...` and no longer a list's repr. Review a custom `summary_prompt`."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: "Human: m0\nAI: m1\nHuman: m2\nAI: [{'name': 'lookup', 'args': {'key': 'a'}, 'id': 'a', 'type': 'tool_call'}, {'name': 'lookup', 'args': {'key': 'b'}, 'id': 'b', 'type': 'tool_call'}]\nTool: found\nTool: found"
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.3.10
    observed: "<message type=\"human\">m0</message>\n<message type=\"ai\">m1</message>\n<message type=\"human\">m2</message>\n<message type=\"ai\">\n  <tool_call id=\"a\" name=\"lookup\">{\"key\": \"a\"}</tool_call>\n  <tool_call id=\"b\" name=\"lookup\">{\"key\": \"b\"}</tool_call>\n</message>\n<message type=\"tool\">found</message>\n<message type=\"tool\">found</message>"
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "In the summary prompt, `{messages}` is XML. Review a custom `summary_prompt`."

default_prompt:
  - observed: {starts: "<role>\nContext Extraction Assistant\n</ro", characters: 1720, sha256: c9b362e2}
  - since: langchain 1.2.5
    observed: {starts: "<role>\nContext Extraction Assistant\n</ro", characters: 2712, sha256: a4f8754c}
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware, DEFAULT_SUMMARY_PROMPT]
    note: "The default summary prompt is reworded, so summaries read differently. Pass `summary_prompt` to keep the old one."
  - since: langchain 1.2.7
    observed:
      starts: "<role>\nContext Extraction Assistant\n</ro"
      characters: 2720
      sha256: "84c2d463"
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware, DEFAULT_SUMMARY_PROMPT]
    note: "The default summary prompt is reworded, so summaries read differently. Pass `summary_prompt` to keep the old one."
  - since: langchain 1.3.2
    observed:
      starts: "<role>\nContext Extraction Assistant\n</ro"
      characters: 2724
      sha256: "3db06292"
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware, DEFAULT_SUMMARY_PROMPT]
    note: "The default summary prompt is reworded, so summaries read differently. Pass `summary_prompt` to keep the old one."

trimmed_history:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed:
      None: [ONE, TWO, THREE, FOUR]
      "2": [THREE, FOUR]
      "1": "Here is a summary of the conversation to date:\n\nPrevious conversation was too long to summarize."
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed:
      None: [ONE, TWO, THREE, FOUR]
      "2": [THREE, FOUR]
      "1": "Here is a summary of the conversation to date:\n\nPrevious conversation was too long to summarize."
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."

streamed:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: [[AIMessageChunk, null], [human, null], [AIMessageChunk, null]]
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: [[AIMessageChunk, summarization], [human, null], [AIMessageChunk, null]]
    impact: silent
    harm: cosmetic
    triggers: [SummarizationMiddleware and run metadata]
    note: "Tokens of the summary call have `lc_source` in their streamed metadata, which 1.2.5 added but could not run. Filter on it to hide them."
  - since: langchain 1.4.10
    observed: [[human, null], [AIMessageChunk, null]]
    cause: internal-calls-are-not-streamed
    impact: silent
    harm: wrong result
    triggers:
      - SummarizationMiddleware and streaming
      - LLMToolSelectorMiddleware and streaming
      - LLMToolEmulator and streaming
    note: "The model calls of the summarizer, the tool selector and the tool emulator are no longer in `stream_mode=\"messages\"`. Use callbacks to see them."

summarizer:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.4.5
    observed: {function: "2 messages", model: from other, not text: {$raised: TypeError}}
    impact: new
    note: "`SummarizationMiddleware` takes `summarizer`, a function of the messages or another model, which writes the summary."

summary_prefix:
  - observed: [SummarizationMiddleware, SummarizationMiddleware]
  - since: langchain 1.1.0
    observed: [SummarizationMiddleware, {$raised: TypeError}]
    cause: summaries-take-a-trigger
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "A threshold passed to `SummarizationMiddleware` by position raises `TypeError`. Pass `trigger=` and `keep=`."

estimate_scaled_by_usage:
  - unsupported: "langchain.agents.middleware:SummarizationMiddleware(trigger)"
  - since: langchain 1.1.0
    observed: {estimate: 180, messages: 4}
    impact: new
    note: "`SummarizationMiddleware` takes `trigger`, a threshold in messages, tokens or a fraction of the context window."
  - since: langchain 1.2.5
    raised: TypeError
    impact: loud
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Every run of an agent with `SummarizationMiddleware` raises `TypeError`. Skip this yanked release."
  - since: langchain 1.2.6
    observed: {estimate: 180, messages: 4}
    impact: fix
    harm: error
    triggers: [SummarizationMiddleware]
    note: "Agents with `SummarizationMiddleware` run again. Drop any workaround."
  - since: langchain 1.2.9
    observed: {estimate: 225, messages: 4}
    impact: silent
    harm: wrong result
    triggers: [SummarizationMiddleware]
    note: "`SummarizationMiddleware` scales its token estimate by the usage that the model reported, so summaries can come sooner. Pass `token_counter` to keep the old count."

event_stream:
  - unsupported: langgraph.stream
  - since: langchain 1.3.0
    observed: true
    impact: new
    note: "An agent supports `stream_events(version=\"v3\")`, which streams a run's messages, tool calls and values apart, and takes `transformers` that add to or change that stream."
  - since: langchain 1.3.15
    observed: false
    cause: internal-calls-are-marked
    impact: silent
    harm: cosmetic
    triggers:
      - SummarizationMiddleware and streaming
      - LLMToolSelectorMiddleware and streaming
      - LLMToolEmulator and streaming
    note: "The summary call's tokens are no longer in the v3 event stream. Use callbacks to see them."
    source: "https://github.com/langchain-ai/langchain/pull/39252"
