anthropic_citations:
  - observed:
      - type: text
        text: tea
        annotations:
          - {type: citation, cited_text: tea, url: "https://example.org/a", title: A}
          - {type: citation, cited_text: tea, title: B, extras: {start_char_index: 0}}

anthropic_citation_without_text:
  - observed: {$raised: KeyError}
  - since: langchain-core 1.5.5
    observed:
      - type: text
        text: tea
        annotations: [{type: non_standard_annotation, value: {type: page_location, document_title: B}}]
    cause: malformed-anthropic-blocks
    impact: fix
    harm: error
    triggers: [content blocks and Anthropic and a special case]
    note: "An Anthropic citation with no `cited_text` is read as a `non_standard_annotation`, where it raised KeyError. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/38670"

anthropic_server_tools:
  - observed:
      - {type: server_tool_call, name: web_search, args: {query: tea}, id: s1}
      - type: server_tool_result
        tool_call_id: s1
        status: success
        extras: {block_type: web_search_tool_result}
        output: [{url: "https://example.org/a"}]
      - type: server_tool_result
        tool_call_id: s2
        status: error
        extras: {block_type: code_execution_tool_result}
        output: {type: code_execution_tool_result_error, error_code: unavailable}
      - type: server_tool_call
        name: remote_mcp
        args: {}
        id: s3
        extras: {tool_name: find, server_name: docs}
      - type: server_tool_result
        tool_call_id: s3
        status: error
        extras: {block_type: mcp_tool_result}
        output: down
      - {type: non_standard, value: {type: redacted_thinking, data: x}}

openai_annotations:
  - observed:
      - type: text
        text: tea
        annotations:
          - {end_index: 3, start_index: 0, title: A, type: citation, url: "https://example.org/a"}
          - {type: citation, title: a.pdf, extras: {file_id: f1, index: 0}}
        phase: final_answer

openai_server_tools:
  - observed:
      - {type: server_tool_call, name: web_search, args: {type: search, query: tea}, id: s1}
      - {type: server_tool_result, tool_call_id: s1, status: success}
      - {type: server_tool_call, name: file_search, id: s2, args: {queries: [tea]}}
      - {type: server_tool_result, tool_call_id: s2, status: error}
      - {type: server_tool_call, name: code_interpreter, id: s3, args: {code: "1"}}
      - {type: server_tool_result, tool_call_id: s3, output: [], status: success}
      - type: server_tool_call
        name: remote_mcp
        id: s4
        args: {}
        extras: {tool_name: find, server_label: docs}
      - {type: server_tool_result, tool_call_id: s4, output: tea, status: success}
      - {type: image, base64: AAAA, mime_type: image/png, id: s5, extras: {output_format: png}}

openai_tool_search:
  - observed: [non_standard, non_standard]
  - since: langchain-core 1.2.18
    observed: [server_tool_call, server_tool_result]
    cause: openai-tool-search
    impact: silent
    harm: wrong result
    triggers: [content blocks and OpenAI and a special case]
    note: "A tool search that OpenAI runs is read as a server tool's call and result, where both were `non_standard`. Check code that branches on the type of a block."

openai_old_reasoning:
  - observed:
      - {type: non_standard, value: {id: rs_1, summary: [{type: summary_text, text: hmm}]}}
      - {type: text, text: tea}
  - since: langchain-core 1.2.29
    observed: [{id: rs_1, type: reasoning, reasoning: hmm}, {type: text, text: tea}]
    impact: fix
    harm: wrong result
    triggers: [content blocks and OpenAI and a special case]
    note: "Reasoning with no `type` in an OpenAI reply's `additional_kwargs` is read as `reasoning`, where it was `non_standard`. Nothing to do."

google_grounding:
  - observed:
      - type: citation
        id: "lc_<id1>"
        url: "https://example.org/a"
        title: A
        end_index: 3
        cited_text: tea
        extras:
          extras:
            google_ai_metadata: {web_search_queries: [], grounding_chunk_index: 0, confidence_scores: []}
      - type: citation
        id: "lc_<id2>"
        end_index: 3
        cited_text: tea
        extras:
          extras:
            google_ai_metadata: {web_search_queries: [], grounding_chunk_index: 1, confidence_scores: []}
  - since: langchain-core 1.1.2
    observed:
      - type: citation
        id: "lc_<id1>"
        url: "https://example.org/a"
        title: A
        end_index: 3
        cited_text: tea
        extras:
          google_ai_metadata: {web_search_queries: [], grounding_chunk_index: 0, confidence_scores: []}
      - type: citation
        id: "lc_<id2>"
        url: "https://example.org/a"
        title: Cafe
        end_index: 3
        cited_text: tea
        extras:
          google_ai_metadata: {web_search_queries: [], grounding_chunk_index: 1, confidence_scores: []}
    impact: silent
    harm: wrong result
    triggers: [content blocks and Gemini]
    note: "A Gemini citation has `google_ai_metadata` directly under `extras`, where it was under `extras` twice, and a citation of a map has its URL and title. Change code that reads that path."

google_parts:
  - observed:
      - {type: reasoning, reasoning: hmm, extras: {signature: s}}
      - {type: server_tool_call, name: code_interpreter, args: {code: "1", language: python}, id: s1}
      - type: server_tool_result
        tool_call_id: s1
        status: success
        output: "1"
        extras: {block_type: code_execution_result, outcome: 1}
      - {type: file, url: "https://example.org/a", mime_type: application/pdf}
      - {type: image, base64: AAAA, mime_type: image/png}

groq:
  - observed:
      - {type: reasoning, reasoning: hmm}
      - {type: server_tool_call, name: code_interpreter, id: "0", args: {code: "1"}}
      - {type: server_tool_result, tool_call_id: "0", output: "1", status: success}
      - {type: text, text: tea}

bedrock:
  - observed:
      bedrock_converse:
        - {type: reasoning, reasoning: hmm, extras: {signature: s}}
        - {type: tool_call, name: pay, args: {amount: 5}, id: c1}
      bedrock: [{type: text, text: tea}, {type: tool_call, name: pay, args: {amount: 5}, id: c1}]

streamed_tool_call:
  - observed:
      anthropic: [{name: pay, id: c1, args: "", type: tool_call_chunk, index: 1}]
      bedrock_converse: [{name: pay, id: c1, args: "", type: tool_call_chunk, index: 1}]
      openai: [{name: pay, args: "", id: c1, index: lc_tc_1, type: tool_call_chunk}]
      google_genai: [{type: tool_call, id: c1, name: pay, args: {}}]
      groq: [{type: tool_call, name: pay, args: {}, id: c1}]
  - since: langchain-core 1.6.1
    observed:
      anthropic: [{name: pay, id: c1, args: "", type: tool_call_chunk, index: 1}]
      bedrock_converse: [{name: pay, id: c1, args: "", type: tool_call_chunk, index: 1}]
      openai: [{name: pay, args: "", id: c1, index: lc_tc_1, type: tool_call_chunk}]
      google_genai: [{type: tool_call, id: c1, name: pay, args: {}, index: lc_tc_1}]
      groq: [{type: tool_call, name: pay, args: {}, id: c1}]
    cause: gemini-blocks-have-an-index
    impact: fix
    harm: wrong result
    triggers: [content blocks and Gemini]
    note: "A streamed Gemini tool call has an `index` in `content_blocks`, which keeps parallel calls apart. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39964"

invalid_tool_call:
  - observed:
      anthropic: [text]
      openai: [text]
      google_genai: [text]
      bedrock_converse: [text]
      groq: [text]
      other: [text]

google_streamed_thought:
  - observed: [{type: reasoning, reasoning: hmm}]
  - since: langchain-core 1.6.1
    observed: [{type: reasoning, reasoning: hmm, index: 0}]
    cause: gemini-blocks-have-an-index
    impact: fix
    harm: wrong result
    triggers: [content blocks and Gemini]
    note: "A streamed piece of Gemini's thinking keeps its `index` in `content_blocks`. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/39964"
