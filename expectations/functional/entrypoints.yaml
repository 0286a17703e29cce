previous:
  - observed: [null, 1, 0, null]

final:
  - observed: {results: [previous was None, previous was 1], state: previous was 1}

falsy_input:
  - observed: {"0": [0], "{}": [{}], None: {$raised: EmptyInputError}}

returned_command:
  - observed: {$Command: {goto: elsewhere}}

schemas:
  - observed: {none: [Any, Any], plain: [int, str], final: [str, int], bare final: [list, Any]}

refused_functions:
  - observed:
      generator: {$raised: NotImplementedError}
      async generator: {$raised: NotImplementedError}
      no parameter: {$raised: ValueError}

async_function:
  - observed: {sync: {$raised: TypeError}, async: 1}

store_and_context:
  - observed:
      entrypoint: {store: true, context: {$Context: {user: ann}}}
      task: {store: true, context: {$Context: {user: ann}}}

old_keywords:
  - observed: {entrypoint: {log: [call 2]}, schema: {$class: Log}, task: {log: [call 2]}}
    warnings: [LangGraphDeprecatedSinceV05, LangGraphDeprecatedSinceV10]

retry_reruns_tasks:
  - observed: {task: {log: [call 2]}, entrypoint: {log: [call 2]}}

cache_policy:
  - observed: [[call 1], [call 2], [call 1]]

stream:
  - observed:
      - {$tuple: [updates, {echo: 1}]}
      - {$tuple: [updates, {echo: null}]}
      - {$tuple: [updates, {flow: [1, null]}]}
      - {$tuple: [values, [1, null]]}

update_state:
  - observed: [2, edited]
