async_nodes:
  - observed: {"max_concurrency=None": 3, "max_concurrency=2": 2}

subgraphs:
  - observed: 4

async_tasks:
  - observed: 1

sync_nodes:
  - observed: {order: [a, b, c], threads: 1}

custom_stream_with_one_worker:
  - observed: hangs
  - since: langgraph 1.3.1
    observed: runs
    impact: fix
    note: "A sync `custom` stream no longer hangs with `max_concurrency=1`. Drop any workaround."
