which_tools:
  - observed: {None: [], "[]": ["lookup(a)", "pay(5)"], "['pay']": ["lookup(a)"]}

prompt:
  - observed:
      - "human: You are emulating a tool call for testing purposes.\n\nTool: pay\nDescription: Pay an amount.\nArguments: {'amount': 5}\n\nGenerate a realistic response that this tool would return given these arguments.\nReturn ONLY the tool's output, no explanation or preamble. Introduce variation into your responses."

reply_in_blocks:
  - observed: [[{type: reasoning, reasoning: hm}, {type: text, text: "42"}]]
  - since: langchain 1.5.3
    observed: ["42"]
    impact: silent
    harm: wrong result
    triggers: [LLMToolEmulator]
    note: "An emulated tool result is the reply's text alone, without its other content blocks. Check code that expects blocks."

streamed:
  - observed: ["AIMessageChunk: emulated", "tool: emulated", "AIMessageChunk: done"]
  - since: langchain 1.4.10
    observed: ["tool: emulated", "AIMessageChunk: done"]
    cause: internal-calls-are-not-streamed
    impact: silent
    harm: wrong result
    triggers:
      - SummarizationMiddleware and streaming
      - LLMToolSelectorMiddleware and streaming
      - LLMToolEmulator and streaming
    note: "The model calls of the summarizer, the tool selector and the tool emulator are no longer in `stream_mode=\"messages\"`. Use callbacks to see them."

default_model:
  - observed: {model: "anthropic:claude-3-5-sonnet-latest", temperature: 1}
  - since: langchain 1.0.3
    observed: {model: "anthropic:claude-sonnet-4-5", temperature: 1}
    impact: silent
    harm: wrong result
    triggers: [LLMToolEmulator]
    note: "The default model of `LLMToolEmulator` is `claude-sonnet-4-5`, where it was `claude-3-5-sonnet-latest`. Pass `model` to keep yours."
  - since: langchain 1.0.4
    observed: {model: "anthropic:claude-sonnet-4-5-20250929", temperature: 1}
    impact: silent
    harm: wrong result
    triggers: [LLMToolEmulator]
    note: "The default model of `LLMToolEmulator` is pinned to `claude-sonnet-4-5-20250929`. Pass `model` to keep yours."
  - since: langchain 1.3.15
    observed: {model: "anthropic:claude-sonnet-4-5-20250929", temperature: 1}
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [LLMToolEmulator]
    note: "`LLMToolEmulator` warns if it is given no model. Pass `model`."
    source: "https://github.com/langchain-ai/langchain/pull/39290"
  - since: langchain 1.5.3
    observed: {model: "anthropic:claude-sonnet-4-6", temperature: 1}
    warnings: [DeprecationWarning]
    impact: silent
    harm: wrong result
    triggers: [LLMToolEmulator]
    note: "The default model of `LLMToolEmulator` is `claude-sonnet-4-6`. Pass `model` to keep yours."
