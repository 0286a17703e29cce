own_projection:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {projection: [a], raw: ["1 values", "2 custom:names", "3 values"], attribute: false}

hooks:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      finishes: ["/ init", "/sub init", "/sub finalize", "/ finalize"]
      fails: ["/ init", "/sub init", "/sub fail", "/ fail"]

before_builtins:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {"before_builtins=False": {log: [a]}, "before_builtins=True": {log: [a]}}
  - since: langgraph 1.2.1
    observed: {"before_builtins=False": {log: [a]}, "before_builtins=True": redacted}

mistakes:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      an instance: {$raised: TypeError}
      not callable: {$raised: TypeError}
      init returns no dict: {$raised: TypeError}
      key is taken: {$raised: ValueError}
      no process: {$raised: NotImplementedError}

hook_that_raises:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      process: {$raised: LookupError}
      finalize: {$raised: LookupError}
      "finalize, in a subgraph": {$raised: LookupError}
      fail: {$raised: ValueError}

async_transformers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      sync:
        aprocess: {$raised: RuntimeError}
        "aprocess, supports_sync": {log: [a]}
        requires_async: {$raised: RuntimeError}
      async: {aprocess: {log: [a]}, "aprocess, supports_sync": {log: [a]}, requires_async: {log: [a]}}

scheduled_work:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      sync: [{$raised: RuntimeError}]
      async:
        succeeds: [work done]
        "fails, logged": [work done]
        "fails, raised": [work done, {$raised: LookupError}]
        graph fails: [{$raised: ValueError}]
    logs: [ERROR langgraph.stream._types]

channel_misuse:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      "maxlen=0": {$raised: ValueError}
      read outside a run: [{$raised: TypeError}, {$raised: TypeError}]
      push after the end: {$raised: RuntimeError}
      used in two runs: {$raised: RuntimeError}
