wrapped_node:
  - observed:
      bare: [config, store, writer, runtime]
      hiding_wrapper: []
      with_wraps: [config, store, writer, runtime]
      partial: [config, store, writer, runtime]

config_annotations:
  - observed: {optional: false, quoted: true, quoted_union: false, dict: false}
  - since: langgraph 0.6.1
    observed: {optional: true, quoted: true, quoted_union: false, dict: false}
  - since: langgraph 0.6.3
    observed: {optional: true, quoted: true, quoted_union: false, dict: false}
    warnings: [UserWarning]

store_without_a_store:
  - observed: {required: [null], optional: [null]}

other_parameter_names:
  - observed: {$raised: TypeError}

kinds_of_callable:
  - observed:
      sync:
        coroutine: {$raised: TypeError}
        async_object: {$raised: TypeError}
        generator: [second]
        runnable: [ran]
        returns_a_runnable: [ran]
        dict_of_functions: [ran]
        number: {$raised: TypeError}
      async:
        coroutine: [ran]
        async_object: [ran]
        generator: [second]
        runnable: [ran]
        returns_a_runnable: [ran]
        dict_of_functions: [ran]
        number: {$raised: TypeError}
