old_arguments:
  - observed: 20
  - since: deepagents 0.7.58
    observed: 3000
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: silent
    harm: cost
    triggers: [deepagents]
    note: "Long arguments of old `write_file` and `edit_file` calls are sent to the model whole, where they were cut short. Expect larger prompts, or pass deepagents' `SummarizationMiddleware` with `truncate_args_settings` and a `trigger`."

large_user_messages:
  - observed: [true, false]

handoff_to_the_parent:
  - observed: stayed
  - since: deepagents 0.6.7
    observed: handed off
    impact: fix
    harm: wrong result
    triggers: [deepagents and Command]
    note: "A tool's `Command` keeps its `goto` and `graph` when it also has an update, where both were dropped. Check handoffs that did nothing until now."
    source: "https://github.com/langchain-ai/deepagents/pull/3391"

overflow_as_a_plain_error:
  - observed: {$raised: BadRequest}
  - since: deepagents 0.7.14
    observed: done
    cause: deepagents-overflow-recovery
    impact: fix
    harm: error
    triggers: [deepagents and a special case]
    note: "A provider's 400, 413 or 422 error that says the context is too long leads to a summary and a retry, where it ended the run. Catch `ContextOverflowError`, which is raised if the request still does not fit."
    source: "https://github.com/langchain-ai/deepagents/pull/6267"

overflow_from_the_last_result:
  - observed: true
  - since: deepagents 0.6.2
    observed: false
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "After a context overflow, a large tool result at the end of the history is shortened before the retry, where it was sent whole again. Expect the model to read it from a file."
    source: "https://github.com/langchain-ai/deepagents/pull/3405"

overflow_of_a_short_history:
  - observed: {calls: 2, result: {$raised: ContextOverflowError}}
  - since: deepagents 0.7.14
    observed: {calls: 1, result: {$raised: ContextOverflowError}}
    cause: deepagents-overflow-recovery
    impact: fix
    harm: cost
    triggers: [deepagents and a special case]
    note: "A request that overflows and cannot be made smaller is not sent a second time. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/6267"

files_of_a_summary:
  - observed: ["/conversation_history/*.md"]
  - since: deepagents 0.6.12
    observed: ["/conversation_history/*.md", "/conversation_history/media/*.png"]
    impact: silent
    harm: cost
    triggers: [deepagents and a special case]
    note: "A summary writes the inline images, audio, video and files of the messages that it replaces to `/conversation_history/media/`. Expect those files in the backend."
    source: "https://github.com/langchain-ai/deepagents/pull/3990"

summary_request:
  - observed: one message
  - since: deepagents 0.7.58
    observed: the history
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: silent
    harm: cost
    triggers: [deepagents]
    note: "An automatic summary is usually asked for with the agent's own prompt and history, through the middleware after it, where it was one message of its own. To keep the old way, pass deepagents' `SummarizationMiddleware` with `reuse_agent_prompt=False` and a `trigger`."

reasoning_after_a_summary:
  - observed: [thinking, text]
  - since: deepagents 0.7.30
    observed: [text]
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "Claude's thinking blocks, from Anthropic or Bedrock, are left out of the replies that a summary keeps. Run your evaluations of long threads again."

image_for_a_text_model:
  - observed: [image]
  - since: deepagents 0.7.2
    observed: [text]
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "An image, audio, video or PDF in a user's message or a tool's result is replaced by a line of text when the model's profile rules it out. So is any other inline file, unless the model is OpenAI's or Gemini, and from 0.7.17 unless OpenAI's Responses API takes its type. Check that your attachments still reach the model."
    source: "https://github.com/langchain-ai/deepagents/pull/5194"

malformed_call_in_the_history:
  - observed: {form: {$class: Overwrite}, results: [c2]}
  - since: deepagents 0.6.2
    observed: {form: {$class: Overwrite}, results: [c1, c2]}
    impact: fix
    harm: error
    triggers: [deepagents and a special case]
    note: "A malformed tool call in the history gets a result before the agent starts, where it was left unanswered. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/3386"
  - since: deepagents 0.6.11
    observed: {form: {$class: list}, results: [c1, c2]}
    impact: silent
    harm: wrong result
    triggers: [deepagents and streaming and a special case, deepagents and callbacks and a special case]
    note: "The update that repairs unanswered tool calls is a list that starts with a `RemoveMessage` for all messages, where it was an `Overwrite`. Check clients that read that update."
    source: "https://github.com/langchain-ai/deepagents/pull/4072"

compact_tool:
  - observed: [human, ai, human, ai, human, ai, tool]

turn_after_a_summary:
  - observed: {calls: 4, messages: 9, summary first: true}

notice_for_an_image:
  - observed: {human: "", tool: ""}
  - since: deepagents 0.7.2
    observed:
      human: "[read_file: the requested file was not attached because this model does not support image content (image/png).]"
      tool: "[read_file: the requested file was not attached because this model does not support image content (image/png).]"
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "An image, audio, video or PDF in a user's message or a tool's result is replaced by a line of text when the model's profile rules it out. So is any other inline file, unless the model is OpenAI's or Gemini, and from 0.7.17 unless OpenAI's Responses API takes its type. Check that your attachments still reach the model."
    source: "https://github.com/langchain-ai/deepagents/pull/5194"
  - since: deepagents 0.7.61
    observed:
      human: "[Part of this message was not attached because this model does not support image content (image/png).]"
      tool: "[draw: part of this tool result was not attached because this model does not support image content (image/png).]"
    not_run: [deepagents 0.7.60]
    impact: fix
    harm: cosmetic
    triggers: [deepagents]
    note: "The text that stands in for content which the model cannot take now names the tool or the message that it came from, where it always named `read_file`. Update tests that compare it."
    source: "https://github.com/langchain-ai/deepagents/pull/8886"
