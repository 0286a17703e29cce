match_after_line_break:
  - observed: {model_sees_number: true}
    note: "No. The blocks are scanned as their `repr`, in which the line break joins the number."
  - since: langchain 1.3.18
    observed: {model_sees_number: false}
    cause: redaction-by-block
    impact: fix
    harm: leak
    triggers: [PIIMiddleware]
    note: "`PIIMiddleware` finds a card number that starts a line of a text block; before, it reached the model. Check stored threads for such numbers."

tokens_of_model_in_tool:
  - observed: ["", "", inner, " reply", "", done, ""]
    note: "Yes."

result_in_command:
  - observed: {address_in_update: true}
    note: "No."
  - since: langchain 1.7.0
    observed: {address_in_update: false}
    cause: redaction-inside-the-call
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and apply_to_tool_results= and streaming]
    note: "With `apply_to_tool_results`, a result that a tool returns in a `Command` is redacted in the streamed update too. Nothing to do."

reply_before_jump:
  - observed: "ada@example.org"
    note: "No. The jump skips the redaction."
  - since: langchain 1.7.0
    observed: "[REDACTED_EMAIL]"
    cause: redaction-inside-the-call
    impact: fix
    harm: leak
    triggers: [PIIMiddleware and apply_to_output=]
    note: "With `apply_to_output`, a reply is redacted even when another `after_model` hook jumps to the end; before, the jump skipped the redaction. Check stored threads for such replies."
