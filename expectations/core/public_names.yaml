missing:
  - observed: []

stream_v2:
  - unsupported: "langchain_core.runnables:Runnable.stream_v2"
  - since: langchain-core 1.3.2
    observed: true
    impact: new
    note: "Runnables have `stream_v2`, for streaming a chat model's reply as content block events. `stream_events(version=\"v3\")` replaces it in 1.4.0."
    source: "https://github.com/langchain-ai/langchain/pull/36834"
  - since: langchain-core 1.4.0
    unsupported: "langchain_core.runnables:Runnable.stream_v2"
    impact: loud
    harm: error
    triggers: [".stream_v2"]
    note: "`stream_v2` and `astream_v2` are gone. Use `stream_events(version=\"v3\")`."
