async_nodes:
  - observed: {"max_concurrency=None": 3, "max_concurrency=2": 2}
    note: "All three, and two."

subgraphs:
  - observed: 4
    note: "No, each has a limit of its own."

async_tasks:
  - observed: 1
    note: One.

sync_nodes:
  - observed: {order: [a, b, c], threads: 1}
    note: "On one thread, in name order."

custom_stream_with_one_worker:
  - observed: hangs
    note: "No, it hangs."
  - since: langgraph 1.3.1
    observed: runs
    not_run: [langgraph 1.3.0]
    impact: fix
    harm: error
    triggers: [max_concurrency and streaming, max_concurrency and entrypoint, max_concurrency and subgraphs=True]
    note: "A sync stream in `messages`, `custom` or `tools` mode, or with `subgraphs=True`, no longer hangs with `max_concurrency=1`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/10018"
