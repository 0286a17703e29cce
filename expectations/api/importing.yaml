side_effects:
  - observed: {warnings: [], altered: []}
    note: "No."
  - since: langchain-core 0.3.85
    observed: {warnings: [LangChainPendingDeprecationWarning], altered: []}
    impact: deprecation
    harm: cosmetic
    triggers: [any graph]
    note: "Merely importing langgraph gives a pending deprecation warning from langchain-core, about the default of `allowed_objects`. Filter it if your tests treat warnings as errors."
  - since: langchain-core 1.0.0
    observed: {warnings: [], altered: []}
    cause: backported-warnings-are-absent
    impact: fix
    harm: cosmetic
    triggers: [any graph]
    note: "The pending deprecation warning that importing langgraph gives with langchain-core 0.3.85 is absent from 1.0.0 to 1.3.2. Keep any filter for it until langgraph-checkpoint is 4.1.0 or later."
  - since: langchain-core 1.3.3
    until: langgraph-checkpoint 4.1.0
    observed: {warnings: [LangChainPendingDeprecationWarning], altered: []}
    cause: allowed-objects-warns
    impact: deprecation
    harm: cosmetic
    triggers: [any graph]
    note: "Beside a langgraph-checkpoint older than 4.1.0, merely importing langgraph gives a pending deprecation warning from langchain-core. Filter it, or move to langgraph-checkpoint 4.1.0."

prebuilt_side_effects:
  - observed: {warnings: [], altered: []}
    note: "No."
  - since: langgraph-prebuilt 1.0.0
    observed: {warnings: [LangGraphDeprecatedSinceV10], altered: []}
    impact: deprecation
    harm: cosmetic
    triggers: [prebuilt, ToolNode]
    note: "Merely importing `langgraph.prebuilt` gives a deprecation warning, which fails a test suite that treats warnings as errors. Filter it, or move to langgraph-prebuilt 1.0.4."
  - since: langgraph-prebuilt 1.0.4
    observed: {warnings: [], altered: []}
    impact: fix
    harm: cosmetic
    triggers: [prebuilt, ToolNode]
    note: "Importing `langgraph.prebuilt` no longer gives a deprecation warning. Remove any filter for it."
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

imported_first:
  - observed: {}
    note: "None."
