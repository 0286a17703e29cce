outside_a_run:
  - observed: {$raised: RuntimeError}
    note: "No, it raises `RuntimeError`."

nested:
  - observed: [2, 4]
    note: Yes.

async_task_from_sync_code:
  - observed: {sync: {$raised: RuntimeError}, async: 0}
    note: "Not under `invoke`, which raises `RuntimeError`."

concurrent:
  - observed: [{after: 1}, {after: 2}, {after: 3}, {flow: {result: [3, 1, 2], seconds: 3.0}}]
    note: "Yes, and they are streamed as they finish."

never_awaited:
  - observed: {result: returned, seconds: 5.0}
    note: Yes.

caught_error:
  - observed: [{$raised: ConnectionError}, 2]
    note: Yes.

unread_error:
  - observed: 1
    note: No.

caller_fails:
  - observed: {result: {$raised: ConnectionError}, seconds: 1.0}
    note: "The run raises at once, and does not wait for it."

cancelled_by_the_caller:
  - observed: {result: [{$raised: TimeoutError}, 1], seconds: 3.0}
    note: Yes.

retry_policy:
  - observed: {caller: {log: [call 1]}, task: {log: [call 2]}}
    note: Yes.

reserved_keywords:
  - observed: {timeout: {timeout: 1}, retry_policy: {$raised: TypeError}, func: {$raised: TypeError}}
    note: "`timeout` works. `retry_policy` and `func` raise `TypeError`."
  - since: langgraph 1.2.0
    observed: {timeout: {timeout: 1}, retry_policy: {retry_policy: 1}, func: {func: 1}}
    impact: fix
    harm: error
    triggers: [task]
    note: "A task can now take arguments named `func` or `retry_policy`; before, they raised `TypeError`. Drop any workaround."

names:
  - observed: {streamed: [method, Worker, bound, renamed], function: renamed}
    note: "Under its function's or class's name. Naming a task renames the function too."

result_under_astream_events:
  - observed: [null, null]
    note: "No, both return `None`."
  - since: langgraph 1.2.19
    observed: [1, 2]
    impact: fix
    harm: wrong result
    triggers: [task and event stream, task and stream tap]
    note: "An awaited `@task` now returns its result under `astream_events`; before, it returned `None`. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/pull/9407"

traced_inputs:
  - observed: [{first: 1, second: 2, third: 3}]
    note: "Its arguments, by parameter name."

cache:
  - observed: {"a, b, a": [call 1, call 2, call 1], a after clearing: call 3}
    note: Yes.

cached_failure:
  - observed:
      sync: [{$raised: ConnectionError}, {$raised: Exception}]
      async: [{$raised: ConnectionError}, {log: [call 2]}]
    note: "Under `ainvoke`, yes. Under `invoke`, a plain `Exception` is raised in its place."
  - since: langgraph 1.2.15
    observed: [{$raised: ConnectionError}, {log: [call 2]}]
    impact: fix
    harm: wrong result
    triggers: [node cache]
    note: "A node or task is now cached only if it finished. Before, a sync one that failed or paused was cached too, as was any node whose router failed, so the next call skipped it or raised. Clear any cache that outlives the upgrade."
