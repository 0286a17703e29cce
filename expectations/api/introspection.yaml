config_specs:
  - observed: false
    note: "No."

unknown_module_attribute:
  - observed: {}
    note: "None."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

message_text:
  - observed: {is a string: false, called: hi, warns: false}
    note: "It is a method, and calling it does not warn."
  - since: langchain-core 1.0.0
    observed: {is a string: true, called: hi, warns: true}
    impact: deprecation
    harm: cosmetic
    triggers: [".text", a LangChain integration]
    note: "A message's `text` is now a property, and calling `message.text()` gives a deprecation warning. Drop the brackets."
