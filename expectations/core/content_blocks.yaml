text_and_tool_call:
  - observed: [{type: text, text: hi}, {type: tool_call, id: c1, name: pay, args: {amount: 5}}]

v1_with_string_content:
  - observed: hi
  - since: langchain-core 1.4.6
    observed: [{type: text, text: hi}]
    impact: fix
    harm: wrong result
    triggers: [content blocks and a special case]
    note: "`content_blocks` of a `v1` reply that holds a string is a list of blocks, where it was the string. Nothing to do."

reasoning_in_additional_kwargs:
  - observed: [{type: reasoning, reasoning: hmm}, {type: text, text: hi}]

unknown_block:
  - observed: [{type: non_standard, value: {type: widget, size: 1}}]

openai_image:
  - observed: [{type: image, base64: AAAA, mime_type: image/png, extras: {detail: low}}]

openai_short_forms:
  - observed: [non_standard, non_standard]
  - since: langchain-core 1.9.2
    observed: [image, image]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks, chat model and a special case]
    note: "`content_blocks` reads an `input_image`, and an `image_url` that is a string, as images, where they were `non_standard`. Remove code that unwrapped them."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

openai_file_type:
  - observed: application/pdf
  - since: langchain-core 1.9.2
    observed: text/csv
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks, chat model and a special case]
    note: "In `content_blocks`, an OpenAI file block has its real MIME type, where it was always `application/pdf`. Check code that branches on `mime_type`."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

old_style_blocks:
  - observed:
      - [{type: image, url: "https://example.org/a.png"}]
      - {$raised: TypeError}
      - {$raised: KeyError}
  - since: langchain-core 1.9.2
    observed:
      - [{type: image, url: "https://example.org/a.png"}]
      - [{type: image, id: b1, url: "https://example.org/a.png"}]
      - [{type: text-plain, text: notes, mime_type: text/plain}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: fix
    harm: wrong result
    triggers: [content blocks, chat model and a special case]
    note: "`content_blocks` reads a block with a `source_type` that also has an `id` or a `text`, where it raised TypeError or KeyError. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

anthropic_file_id:
  - observed: [{type: file, id: f1}]
  - since: langchain-core 1.9.2
    observed: [{type: file, file_id: f1}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks, chat model and a special case]
    note: "In `content_blocks`, an Anthropic file's id is under `file_id`, where it was under `id`. Read it from there."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

anthropic_incomplete_image:
  - observed: {$raised: KeyError}
  - since: langchain-core 1.5.5
    observed: [{type: image, source: {type: base64}}]
    cause: malformed-anthropic-blocks
    impact: fix
    harm: error
    triggers: [content blocks and a special case]
    note: "An Anthropic image or document with an incomplete source is passed through by `content_blocks`, where it raised KeyError. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/38670"
  - since: langchain-core 1.9.2
    observed: [{type: non_standard, value: {type: image, source: {type: base64}}}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks and a special case]
    note: "An Anthropic image with an incomplete source is read as `non_standard`, where it was read as an image with no data. Check code that branches on the type of a block."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

thinking:
  - observed:
      named: [{type: reasoning, reasoning: hmm, extras: {signature: s}}]
      unnamed: [{type: non_standard, value: {type: thinking, thinking: hmm, signature: s}}]
  - since: langchain-core 1.9.2
    observed:
      named: [{type: reasoning, reasoning: hmm, extras: {signature: s}}]
      unnamed: [{type: reasoning, reasoning: hmm, extras: {signature: s}}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks, chat model and a special case]
    note: "`content_blocks` reads a `thinking` block as `reasoning` also when the message names no provider, where it was `non_standard`. Remove code that unwrapped it."
    source: "https://github.com/langchain-ai/langchain/pull/42205"

anthropic_tool_use:
  - observed: [{type: tool_call, name: pay, args: {}, id: c1}]
  - since: langchain-core 1.2.0
    observed: [{type: tool_call, name: pay, args: {}, id: c1, extras: {caller: {type: direct}}}]
    impact: silent
    harm: cosmetic
    triggers: [content blocks and Anthropic]
    note: "An Anthropic tool call's `caller` is kept under `extras` in `content_blocks`. Allow for the key if you compare blocks."
  - since: langchain-core 1.6.6
    observed:
      - type: tool_call
        name: pay
        args: {}
        id: c1
        extras: {caller: {type: direct}, toolset_name: bank}
    impact: silent
    harm: cosmetic
    triggers: [content blocks and Anthropic]
    note: "An Anthropic tool call's `toolset_name` is kept under `extras` in `content_blocks`. Allow for the key if you compare blocks."

openai_function_call:
  - observed: [{type: tool_call, name: pay, args: {}, id: c1}]
  - since: langchain-core 1.2.18
    observed:
      - {type: tool_call, name: pay, args: {}, id: c1, extras: {status: completed, namespace: bank}}
    cause: openai-tool-search
    impact: silent
    harm: cosmetic
    triggers: [content blocks and OpenAI]
    note: "An OpenAI function call's `status` and `namespace` are kept under `extras` in `content_blocks`. Allow for the keys if you compare blocks."
  - since: langchain-core 1.6.2
    observed:
      - type: tool_call
        name: pay
        args: {}
        id: c1
        extras: {status: completed, namespace: bank, async: true}
    impact: silent
    harm: cosmetic
    triggers: [content blocks and OpenAI]
    note: "An OpenAI function call's `async` is kept under `extras` in `content_blocks`. Allow for the key if you compare blocks."

openai_reasoning:
  - observed: [{type: reasoning, id: rs_1, reasoning: a}, {type: reasoning, id: rs_1, reasoning: b}]

refusals:
  - observed: {openai: [], anthropic: [text], google: [text]}
  - since: langchain-core 1.7.5
    observed: {openai: [refusal], anthropic: [text, refusal], google: [text, refusal]}
    cause: standard-refusals
    impact: silent
    harm: error
    triggers:
      - ".with_structured_output"
      - create_agent(response_format=)
      - ".with_structured_output and a special case"
      - response_format= and a special case
      - content blocks and a special case
    note: "A model's refusal shows as a `refusal` block in `content_blocks`. Check code that branches on the type of a block."
    source: "https://github.com/langchain-ai/langchain/pull/41582"

reading_changes_the_message:
  - observed: {anthropic: [{type: widget}], bedrock: [{type: text, text: hi}]}
  - since: langchain-core 1.6.2
    observed: {anthropic: [{type: widget}], bedrock: hi}
    cause: reading-leaves-the-content
    impact: fix
    harm: wrong result
    triggers: [content blocks and Bedrock]
    note: "Reading `content_blocks` no longer rewrites the `content` of a Bedrock reply. Text content stays a string."
  - since: langchain-core 1.7.4
    observed: {anthropic: [{type: widget, index: 0}], bedrock: hi}
    impact: fix
    harm: wrong result
    triggers: [content blocks and Anthropic]
    note: "Reading `content_blocks` no longer removes `index` from an unknown block of an Anthropic reply. Nothing to do."

bedrock_redacted_reasoning:
  - observed: [{type: reasoning}]
  - since: langchain-core 1.6.7
    observed: [{type: reasoning, extras: {redacted_content: x}}]
    impact: fix
    harm: wrong result
    triggers: [content blocks and Bedrock]
    note: "Bedrock's redacted reasoning is kept under `extras` in `content_blocks`, where it was lost. Nothing to do."

google_text:
  - observed: [{type: non_standard, value: {type: text, text: hi}}]
  - since: langchain-core 1.0.2
    observed: [{type: text, text: hi}]
    cause: gemini-text-is-text
    impact: fix
    harm: wrong result
    triggers: [content blocks and Gemini]
    note: "A Gemini text block is read as `text`, where it was `non_standard`. Remove code that unwrapped it."

google_tool_call_index:
  - observed: [null]
  - since: langchain-core 1.6.1
    observed: [lc_tc_0]
    cause: gemini-blocks-have-an-index
    impact: fix
    harm: wrong result
    triggers: [content blocks and Gemini]
    note: "A streamed Gemini tool call has an `index` in `content_blocks`, which keeps parallel calls apart. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39964"

provider_with_a_hyphen:
  - observed: [{type: non_standard, value: {type: reasoning_content, reasoning_content: {text: hmm}}}]
    note: "No. They are `non_standard`."
  - since: langchain-core 1.9.2
    observed: [{type: reasoning, reasoning: hmm}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: silent
    harm: wrong result
    triggers: [content blocks and a special case, chat model and a special case]
    note: "`content_blocks` reads a provider's own blocks also when `model_provider` has a hyphen, as in `bedrock-converse`. Remove code that unwrapped them from `non_standard`."
    source: "https://github.com/langchain-ai/langchain/pull/42225"

reasoning_summary_without_provider:
  - observed: [{type: reasoning, id: r1, summary: [{type: summary_text, text: hmm}]}]
    note: "It is left as it is, with its `summary` list."
  - since: langchain-core 1.9.2
    observed: [{type: reasoning, id: r1, reasoning: hmm}]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    cause: more-standard-blocks
    impact: silent
    harm: wrong result
    triggers: [content blocks and a special case, chat model and a special case]
    note: "In a message that names no provider, `content_blocks` gives the text of OpenAI's reasoning `summary` under `reasoning`. Read it from there."

reading_grounded_text:
  - observed: [text, type]
    note: "No."
  - since: langchain-core 1.0.2
    observed: [annotations, text, type]
    cause: gemini-text-is-text
    impact: silent
    harm: cosmetic
    triggers: [content blocks and Gemini]
    note: "Reading `content_blocks` of a grounded Gemini reply writes `annotations` into the message's own content. Copy the message first."
  - since: langchain-core 1.6.2
    observed: [text, type]
    cause: reading-leaves-the-content
    impact: fix
    harm: cosmetic
    triggers: [content blocks and Gemini]
    note: "Reading `content_blocks` of a grounded Gemini reply no longer writes `annotations` into its `content`. Read citations from `content_blocks`."
