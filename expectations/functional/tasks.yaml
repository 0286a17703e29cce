outside_a_run:
  - observed: {$raised: RuntimeError}

nested:
  - observed: [2, 4]

async_task_from_sync_code:
  - observed: {sync: {$raised: RuntimeError}, async: 0}

concurrent:
  - observed: [{after: 1}, {after: 2}, {after: 3}, {flow: {result: [3, 1, 2], seconds: 3.0}}]

never_awaited:
  - observed: {result: returned, seconds: 5.0}

caught_error:
  - observed: [{$raised: ConnectionError}, 2]

unread_error:
  - observed: 1

caller_fails:
  - observed: {result: {$raised: ConnectionError}, seconds: 1.0}

cancelled_by_the_caller:
  - observed: {result: [{$raised: TimeoutError}, 1], seconds: 3.0}

retry_policy:
  - observed: {caller: {log: [call 1]}, task: {log: [call 2]}}

reserved_keywords:
  - observed: {timeout: {timeout: 1}, retry_policy: {$raised: TypeError}, func: {$raised: TypeError}}
  - since: langgraph 1.2.0
    observed: {timeout: {timeout: 1}, retry_policy: {retry_policy: 1}, func: {func: 1}}
    impact: fix
    note: "A task can take arguments named `func` or `retry_policy`, which raised `TypeError`. Drop any workaround."

names:
  - observed: {streamed: [method, Worker, bound, renamed], function: renamed}

result_under_astream_events:
  - observed: [null, null]
  - since: langgraph 1.2.19
    observed: [1, 2]
    impact: fix
    note: "An awaited `@task` returns its result under `astream_events`, where it returned `None`. Drop any workaround."

traced_inputs:
  - observed: [{first: 1, second: 2, third: 3}]

cache:
  - observed: {"a, b, a": [call 1, call 2, call 1], a after clearing: call 3}

cached_failure:
  - observed:
      sync: [{$raised: ConnectionError}, {$raised: Exception}]
      async: [{$raised: ConnectionError}, {log: [call 2]}]
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2]}]
    impact: fix
    note: "Only a node or task that finished is cached. A sync one that failed or paused was cached too, and then skipped, so clear caches that outlive the upgrade."
