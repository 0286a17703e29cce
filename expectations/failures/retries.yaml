attempts:
  - observed:
      no policy: {result: {$raised: ConnectionError}, calls: 1}
      default policy: {result: {$raised: ConnectionError}, calls: 3}
    note: "Once without a policy, and three times with the default one."

retried_by_default:
  - observed:
      Exception: true
      ConnectionResetError: true
      TimeoutError: false
      OSError: false
      ValueError: false
      TypeError: false
      KeyError: false
      RuntimeError: false
      ZeroDivisionError: false
      ImportError: false
      NameError: false
      SyntaxError: false
      ReferenceError: false
      StopIteration: false
      AttributeError: true
    note: "Connection errors, and any exception that it does not exclude, such as `AttributeError`. Not `TimeoutError`, `OSError` or `ValueError`."

http_errors_by_default:
  - observed: {httpx: [500, 503], requests: [404, 429, 500, 503]}
    note: "From httpx, only 5xx. From requests, 404 and 429 too."

retry_on_forms:
  - observed:
      class: {$raised: ValueError}
      list: {$raised: ValueError}
      function: {$raised: ValueError}
      number: {$raised: TypeError}
    note: "A class, a list of classes and a function. A number raises `TypeError`."

several_policies:
  - observed: {result: {$raised: ValueError}, calls: 4}
    note: "No, all attempts count against whichever policy matches."

backoff:
  - observed:
      plain: {sync: [1.0, 3.0, 5.0], async: [1.0, 3.0, 5.0]}
      jitter: {sync: [2.0, 4.0, 6.0], async: [2.0, 4.0, 6.0]}
    note: They grow by the factor up to the maximum. Jitter adds up to a second.

input_after_a_failed_attempt:
  - observed: {log: [in place, in place, call 2]}
    note: Yes.

stream_of_a_failed_attempt:
  - observed:
      - {$tuple: [custom, working]}
      - {$tuple: [custom, working]}
      - {$tuple: [updates, {node: {log: [call 2]}}]}
    note: "Its custom writes, and no update."

attempt_number:
  - unsupported: "langgraph.runtime:ExecutionInfo"
  - since: langgraph 1.1.3
    observed: {attempts: [1, 2, 3], first_attempt_times: ["<time>"]}
    impact: new
    note: "`runtime.execution_info` tells a node which retry attempt it is on."
    source: "https://github.com/langchain-ai/langgraph/commit/e9075b356ac1"

after_an_answered_interrupt:
  - observed: {log: [], asks: ["approve?"]}
    note: "No, it pauses again."
  - since: langgraph 1.2.20
    observed: {log: ["yes", call 2], asks: []}
    impact: fix
    harm: repeated work
    triggers: [interrupt and retry policy]
    note: "A node that is retried after its `interrupt()` was resumed now gets the same resume value; before, it paused again. The code after `interrupt()` can run twice on one approval, so make it safe to repeat."
    unannounced: true

interrupt_is_not_retried:
  - observed: {asks: ["?"], calls: 1}
    note: No.

subgraph:
  - observed: {no checkpointer: [call 2, call 2], checkpointer: [call 2, call 2]}
    note: "Yes, either way."

graph_wide_policy:
  - observed: {log: [call 2, b]}
    note: Yes.

httpx2_errors_by_default:
  - observed: [404, 429, 500, 503]
    note: "All of them, like any error that it does not know."
  - since: langgraph 1.3.7
    observed: [500, 503]
    impact: loud
    harm: error
    triggers: [retry policy]
    note: "The default `RetryPolicy` now retries an `HTTPStatusError` from httpx2 only for a 5xx status, as it does for httpx. A 429 is no longer retried. Pass your own `retry_on` if you rely on that."
    source: "https://github.com/langchain-ai/langgraph/pull/10276"
